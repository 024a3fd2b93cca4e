//! A row of a data set: a position in nine fields or in one, with a name or number before it, or
//! labels after it. `x,x,x,x,o,o,o,b,b,positive` is a row of the UCI Tic-Tac-Toe Endgame data.

use super::{
    diagram::{Diagram, Reading},
    heading::{is_counting, is_word, tells_the_turn},
    runs,
    symbol::{Row, Symbol},
    table::{FIELD_SEPARATORS, separator_in},
};

pub(super) fn read(text: &str) -> Vec<Reading> {
    let text = text.trim_matches([' ', '\n']);
    let fields: Vec<&str> = match separator_in(text) {
        _ if text.contains(['\n', '[']) => return Vec::new(),
        Some(separator) => text.split(separator).map(str::trim).collect(),
        None => text.split_whitespace().collect(),
    };
    // A word after a position and a mere space is no column, and may be a slip for `o` or `k4`.
    let has_columns = text.contains(FIELD_SEPARATORS);
    let places = [(0, 9), (1, 9), (0, 1), (1, 1)]
        .into_iter()
        .filter(|&(_, count)| count == 9 || has_columns);
    places.filter_map(|(start, count)| at(&fields, start, count)).collect()
}

/// The position in `count` fields from `start`, if all the other fields are labels.
fn at(fields: &[&str], start: usize, count: usize) -> Option<Reading> {
    let (before, rest) = fields.split_at_checked(start)?;
    let (cells, mut after) = rest.split_at_checked(count)?;
    while let [labels @ .., ""] = after {
        after = labels;
    }
    // Beside cells that are digits or left blank, a stray number could be a cell out of place.
    let allows_numbers =
        cells.iter().all(|cell| !cell.is_empty() && !cell.contains(|c: char| c.is_ascii_digit()));
    let is_extra = |field: &&str| is_label(field) || allows_numbers && is_number(field);
    if before.len() + after.len() == 0 || !before.iter().chain(after).all(is_extra) {
        return None;
    }
    // A spreadsheet saves a title with an empty field for each other column.
    if after.is_empty() && cells.iter().all(|cell| cell.is_empty()) {
        return None;
    }
    // The nine numbers in order name the columns.
    if is_counting(cells) {
        return None;
    }
    match cells {
        [position] => runs::read(position).filter(|_| position.len() >= 9),
        _ => {
            let row: Option<Row> = cells.iter().map(|cell| Symbol::of_field(cell).ok()).collect();
            Some(Diagram::of(&[row?]))
        }
    }
}

fn is_label(field: &str) -> bool {
    let mut words = field.split(|c: char| !c.is_alphabetic());
    !field.contains(['.', '/'])
        && !tells_the_turn(field)
        && words.any(|word| is_word(word) || word == "no")
}

/// Nine digits would be a second position.
fn is_number(field: &str) -> bool {
    field.len() < 9 && field.parse::<f64>().is_ok()
}
