//! One row of a table, with a field for each cell: `x,o,,,x,,,,o`, `x o . / . x . / . . o`.

use super::{
    ParsePositionError,
    diagram::{Diagram, Reading},
    drawing::{is_blank_row, is_stroke_line},
    plain::SEPARATORS,
    symbol::{Row, Symbol},
};

/// Between two of these, nothing at all is an empty cell, as in a spreadsheet.
pub(super) const FIELD_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The separator between the fields of a row, which may hold others of a later kind.
pub(super) fn separator_in(text: &str) -> Option<char> {
    FIELD_SEPARATORS.into_iter().find(|&separator| text.contains(separator))
}

pub(super) fn read(text: &str) -> Vec<Reading> {
    if text.contains(['[', ']']) {
        return Vec::new();
    }
    let text = text.trim_matches([' ', '\n']);
    let mut readings = match fields(text) {
        Ok(row) if text.contains('\n') && !is_wrapped(text, &row) => Vec::new(),
        Ok(row) => flat(row),
        Err(error) => vec![Err(error)],
    };
    // Only a slash is sure to be between rows, so only then does its error come first.
    if text.contains('/') {
        readings.insert(0, in_rows(text, '/'));
    }
    if !text.contains('\n') && !readings.iter().any(Result::is_ok) {
        let between_rows = FIELD_SEPARATORS.into_iter().filter(|&it| text.contains(it));
        readings.extend(between_rows.map(|separator| in_rows(text, separator)));
        // A space may be a blank cell too, so it parts only rows that are all written alike.
        let mut walls = text.split_whitespace().map(|row| row.matches(FIELD_SEPARATORS).count());
        let are_alike = walls.next().is_some_and(|first| walls.all(|it| it == first));
        let is_empty_drawn_row = is_blank_row(text) && text.contains("|   |");
        if (are_alike || text.contains('\t')) && !is_empty_drawn_row && !is_enclosed(text) {
            readings.extend(in_rows(text, ' ').ok().map(Ok));
        }
    }
    readings
}

/// Whether it is nine fields with a separator at both ends.
pub(super) fn is_enclosed(text: &str) -> bool {
    text.trim().starts_with(FIELD_SEPARATORS)
        && text.matches(FIELD_SEPARATORS).count() == 10
        && !text.trim().contains(['\n', '/'])
}

/// A row that runs over several lines is told from a drawing by having every cell written.
fn is_wrapped(text: &str, row: &[Symbol]) -> bool {
    let has_blank = row.iter().rev().skip(1).any(|&symbol| symbol == Symbol::Blank);
    let lines: Vec<&str> = text.lines().collect();
    // A blank cell at the start of a line would merge with the last cell of the line above.
    let hides_blank = lines.iter().any(|line| line.starts_with(FIELD_SEPARATORS))
        && !row.iter().any(Symbol::spells_out_empties);
    let is_ruled = matches!(lines[..], [top, _, _, .., bottom]
        if top == bottom.trim() && top.contains("-  ") && is_stroke_line(top));
    !(text.contains('|') || has_blank || hides_blank || is_ruled)
}

fn fields(text: &str) -> Result<Row, ParsePositionError> {
    let Some(separator) = separator_in(text) else {
        let words = text.split(SEPARATORS).filter(|word| !word.is_empty());
        return words.map(Symbol::of_field).collect();
    };
    let framed = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let text = framed.filter(|inner| inner.matches('|').count() >= 2).unwrap_or(text);
    let text = text.trim_matches(|c| c != separator && SEPARATORS.contains(&c));
    text.split(separator).map(Symbol::of_field).collect()
}

/// Nine fields, or ten where a separator follows the last cell.
fn flat(row: Row) -> Vec<Reading> {
    let of = |row: &[Symbol]| Diagram::of(&[row.to_vec()]);
    match (Diagram::of_padded(std::slice::from_ref(&row)), &row[..]) {
        (Some(diagram), _) => vec![Ok(diagram)],
        (None, [Symbol::Blank, .., Symbol::Blank]) if row.len() == 10 => {
            match (of(&row[..9]), of(&row[1..])) {
                (Ok(one), Ok(other)) if one != other => vec![Ok(one), Ok(other)],
                _ => vec![Err(ParsePositionError::ExtraBlank)],
            }
        }
        (None, [cells @ .., Symbol::Blank]) if cells.len() == 9 => vec![of(cells)],
        _ => vec![of(&row)],
    }
}

fn in_rows(text: &str, separator: char) -> Reading {
    let rows = text.split(separator).filter(|row| !row.trim_matches([' ', '\n']).is_empty());
    let rows: Vec<Row> = rows.map(fields).collect::<Result<_, _>>()?;
    Diagram::of_fields(&rows)
}
