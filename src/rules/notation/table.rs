//! One row of a table, with a field for each cell: `x,o,,,x,,,,o`, `x o . / . x . / . . o`.

use super::{
    ParsePositionError,
    diagram::{Diagram, Reading},
    plain::SEPARATORS,
    symbol::{Row, Symbol},
};

/// Between two of these, nothing at all is an empty cell, as in a spreadsheet.
pub(super) const FIELD_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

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
        // A space beside a separator may be a blank cell, so it parts the rows only of a square.
        let is_clear = text.split(' ').all(|row| row.trim_matches(FIELD_SEPARATORS) == row);
        let spaced = in_rows(text, ' ')
            .ok()
            .filter(|it| is_clear || it.width == it.height && !text.contains("|   |"));
        readings.extend(spaced.map(Ok));
    }
    readings
}

/// A row that runs over several lines is told from a drawing by having every cell written.
fn is_wrapped(text: &str, row: &[Symbol]) -> bool {
    !text.contains('|') && !row.iter().rev().skip(1).any(|&symbol| symbol == Symbol::Blank)
}

fn fields(text: &str) -> Result<Row, ParsePositionError> {
    let Some(separator) = FIELD_SEPARATORS.into_iter().find(|&c| text.contains(c)) else {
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
    Diagram::of_padded(&rows).map_or_else(|| Diagram::of(&rows), Ok)
}
