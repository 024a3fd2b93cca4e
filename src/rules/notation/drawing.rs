//! Boards that are drawn over several lines, with coordinates or with lines between the cells.

/// These may draw a line, or stand for an empty cell.
pub(super) const STROKES: [char; 2] = ['-', '_'];
const MARKS: [char; 4] = ['x', 'o', '1', '2'];

/// Leaves one line of cells for each row. Text that is no drawing comes back as it is.
pub(super) fn rows_only(text: String) -> String {
    if !text.contains('\n') {
        return text;
    }
    let lines: Vec<&str> = text.lines().filter(|line| line.contains(|c| c != ' ')).collect();
    let unlabelled = without_coordinates(&lines);
    let lines = unlabelled.as_ref().unwrap_or(&lines);
    if lines.iter().filter(|line| line.contains('|')).count() < 3 {
        return unlabelled.map_or_else(|| text.clone(), |lines| lines.join("\n"));
    }
    if !has_strokes_in_its_rows(lines) {
        return between_rules(lines).join("\n");
    }
    let rows = lines.iter().filter(|line| line.contains('|')).map(|row| {
        // In `_x_|___|_o_` the strokes pad the cells, and in `|x--|` they are cells.
        let has_cell_walls = row.matches('|').count() > 2 || !row.trim().starts_with('|');
        if has_cell_walls { row.replace(STROKES, " ") } else { (*row).to_owned() }
    });
    rows.collect::<Vec<_>>().join("\n")
}

/// Drops a first line of column letters, and the number before each row.
fn without_coordinates<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let (header, rest) = lines.split_first()?;
    let letters: String = header.matches(|c: char| !" \t|,;".contains(c)).collect();
    if letters.len() < 3 || !"abcdefghi".starts_with(&letters) {
        return None;
    }
    let mut numbers = ('1'..='9').peekable();
    let unnumbered = rest.iter().map(|line| {
        let number = numbers.next_if(|&number| line.trim_start().starts_with(number));
        number.map_or(*line, |_| &line.trim_start()[1..])
    });
    Some(unnumbered.collect())
}

/// Whether a line such as `___|___|___` is an empty row, and not a rule between two rows.
fn has_strokes_in_its_rows(lines: &[&str]) -> bool {
    let touch = |(a, b): (char, char)| MARKS.contains(&a) && STROKES.contains(&b);
    let stroke_touches_mark = |line: &&str| {
        line.chars().zip(line.chars().skip(1)).any(|(a, b)| touch((a, b)) || touch((b, a)))
    };
    let is_barred_rule = |line: &&str| is_rule(line) && line.contains('|');
    lines.iter().filter(|line| !is_rule(line)).count() < 3
        || lines.iter().any(stroke_touches_mark)
        || lines.windows(2).any(|two| two.iter().all(is_barred_rule))
}

fn is_rule(line: &str) -> bool {
    let drawn = line.chars().all(|c| " -_+=|:".contains(c) || ('─'..='╿').contains(&c));
    drawn && (line.contains("--") || line.contains("__") || line.contains(['+', '=', '─']))
}

/// Where rules part all the rows, a row may be several lines high, and its other lines are padding.
fn between_rules<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let bands: Vec<&[&str]> =
        lines.split(|line| is_rule(line)).filter(|band| !band.is_empty()).collect();
    if bands.len() < 3 {
        return bands.concat();
    }
    let without_padding = |band: &[&'a str]| {
        let mut rows = band.to_vec();
        rows.retain(|line| line.contains(|c| c != ' ' && c != '|'));
        if rows.is_empty() { vec![band[0]] } else { rows }
    };
    bands.into_iter().flat_map(without_padding).collect()
}
