//! Rows with no walls between their cells, as in `| x   o |`, where only its place shows which
//! cell a mark is in.

use crate::rules::notation::symbol::{Row, Symbol};

/// Spaces before the first cell, the step from cell to cell, and spaces after the last cell.
type Spacing = (usize, usize, usize);

/// These are known without knowing how many cells to expect.
const USUAL: [Spacing; 4] = [(1, 2, 1), (0, 2, 0), (0, 2, 1), (1, 2, 0)];
const RARER: [Spacing; 5] = [(0, 1, 0), (1, 3, 1), (0, 3, 0), (1, 4, 1), (2, 4, 2)];

/// The cells of rows that each stand between two bars and hold no other.
pub(super) fn cut(rows: &[&str], width: Option<usize>) -> Option<Vec<Row>> {
    let insides = insides(rows)?;
    let written: Option<Vec<Row>> = insides.iter().map(|it| Symbol::of_words(it).ok()).collect();
    let has_touching_cells = insides.iter().all(|inside| !inside.trim().contains(' '));
    let is_whole = |rows: &Vec<Row>| {
        let leaves_no_blank =
            has_touching_cells || rows.iter().flatten().any(Symbol::spells_out_empties);
        leaves_no_blank && rows.iter().all(|row| row.len() >= 3)
    };
    let spaced = |spacing: &Spacing| by_place(&insides, *spacing);
    let is_expected = |rows: &Vec<Row>| Some(rows[0].len()) == width;
    written
        .filter(is_whole)
        .or_else(|| USUAL.iter().chain(&RARER).filter_map(spaced).find(is_expected))
        .or_else(|| USUAL.iter().chain(&RARER[..2]).find_map(spaced))
}

/// Whether the two bars could as well be the walls around the middle one of three columns.
pub(super) fn could_be_middle_column(rows: &[&str]) -> bool {
    rows.iter().all(|row| row.find('|') == inside(row).map(str::len))
}

/// Three lines with nothing around them, whose blanks at both ends have all been kept.
pub(super) fn unframed(lines: &[&str]) -> Option<Vec<Row>> {
    let rows = [(0, 2, 0), (0, 2, 1), (0, 1, 0)]
        .into_iter()
        .find_map(|it| by_place(lines, it).filter(|rows| rows.len() == 3 && rows[0].len() == 3))?;
    let is_bare = |symbol: &Symbol| !symbol.spells_out_empties();
    rows.iter().flatten().all(is_bare).then_some(rows)
}

/// A square between two lines of `-  -  -`, which is how Python's tabulate draws its rules.
pub(super) fn between_dashes(lines: &[&str]) -> Option<Vec<Row>> {
    let [top, inner @ .., bottom] = lines else { return None };
    if top != bottom || *top != vec!["-"; inner.len()].join("  ") {
        return None;
    }
    let untrimmed: Vec<String> = inner.iter().map(|it| format!("{it:0$}", top.len())).collect();
    by_place(&untrimmed.iter().map(String::as_str).collect::<Vec<_>>(), (0, 3, 0))
}

pub(super) fn insides<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    rows.iter().map(|row| inside(row)).collect()
}

fn inside(row: &str) -> Option<&str> {
    row.trim().strip_prefix('|')?.strip_suffix('|').filter(|inside| !inside.contains('|'))
}

fn by_place(lines: &[&str], (before, step, after): Spacing) -> Option<Vec<Row>> {
    let length = lines.first()?.len();
    let span = length.checked_sub(before + after + 1).filter(|span| span % step == 0)?;
    let is_place =
        |at: usize| (before..=before + span).contains(&at) && (at - before).is_multiple_of(step);
    let row = |line: &&str| {
        let fits =
            line.is_ascii() && !line.contains('\t') && line.len() == length && span / step >= 2;
        if !fits || line.char_indices().any(|(at, c)| c != ' ' && !is_place(at)) {
            return None;
        }
        (0..length)
            .filter(|&at| is_place(at))
            .map(|at| Symbol::of_field(&line[at..=at]).ok())
            .collect()
    };
    lines.iter().map(row).collect()
}
