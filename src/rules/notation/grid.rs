//! Finds the rows and cells in tidied text.

use super::{Mark, ParsePositionError, tidy::SEPARATORS};

/// Between two of these, nothing at all is an empty cell, as in a spreadsheet.
const FIELD_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

type Row = Vec<char>;

/// A rectangle of cells in reading order.
pub(super) struct Grid {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<Option<Mark>>,
}

impl Grid {
    pub fn read(text: &str) -> Result<Grid, ParsePositionError> {
        if has_joined_cells(text) {
            let rows = text.split(SEPARATORS).filter(|row| !row.is_empty());
            return Grid::from_rows(&rows.map(|row| row.chars().collect()).collect::<Vec<_>>());
        }
        // Cells stand apart, so some separator must be the one between rows. Every reading keeps
        // the cells in order, so the first that makes a board is the only sensible one.
        let mut first_error = None;
        for rows in readings(text) {
            match Grid::from_rows(&rows) {
                Ok(grid) => return Ok(grid),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(ParsePositionError::WrongLength(
            text.matches(|c| !SEPARATORS.contains(&c)).count(),
        )))
    }

    fn from_rows(rows: &[Row]) -> Result<Grid, ParsePositionError> {
        let symbols = rows.concat();
        let has_any = |set: &str| symbols.iter().any(|&c| set.contains(c));
        if has_any("xo") && has_any("012") {
            return Err(ParsePositionError::MixedForms);
        }
        let (width, height) = match rows {
            [row] if row.len() == 9 => (3, 3),
            // A separator after the last cell, unless the extra blank could as well be the first.
            [row] if row.len() == 10 && row[9] == ' ' => match row[0] {
                ' ' => return Err(ParsePositionError::ExtraBlank),
                _ => return Grid::from_rows(&[row[..9].to_vec()]),
            },
            [] | [_] => return Err(ParsePositionError::WrongLength(symbols.len())),
            [first, ..] => match rows.iter().find(|row| row.len() != first.len()) {
                Some(other) => {
                    return Err(ParsePositionError::UnevenRows(first.len(), other.len()));
                }
                None => (first.len(), rows.len()),
            },
        };
        super::Shape::new(width, height, 3)?;
        let mark = |symbol: &char| match symbol {
            'x' | '1' => Some(Mark::X),
            'o' | '2' => Some(Mark::O),
            _ => None,
        };
        Ok(Grid { width, height, cells: symbols.iter().map(mark).collect() })
    }
}

/// Whether two cells touch, as in `o.x`. Then every separator ends a row.
pub(super) fn has_joined_cells(text: &str) -> bool {
    text.split(SEPARATORS).any(|run| run.len() > 1)
}

/// The ways to cut the text into rows of cells, the likeliest first.
fn readings(text: &str) -> impl Iterator<Item = Vec<Row>> {
    let by_rows = SEPARATORS.into_iter().filter(|&separator| text.contains(separator)).map(Some);
    let mut cuts: Vec<Option<char>> = by_rows.collect();
    let has_plain_rows = text.trim().contains(['\n', '/']);
    cuts.insert(if has_plain_rows { cuts.len() } else { 0 }, None);

    // Where empty cells are written out, a blank field at the edge is padding and not a cell.
    let padded = text.contains(['.', '0', '1', '2']);
    cuts.into_iter().flat_map(move |cut| {
        [padded, !padded].into_iter().filter_map(move |drop_edges| {
            let rows = text
                .split(|c| Some(c) == cut)
                .filter(|row| !row.trim_matches([' ', '\n']).is_empty());
            let rows: Option<Vec<Row>> = rows.map(|row| cells(row, drop_edges)).collect();
            Some(rows?.into_iter().filter(|row| !row.is_empty()).collect())
        })
    })
}

/// One row's cells, with a space for each blank field, or `None` if a field holds several.
fn cells(row: &str, drop_edges: bool) -> Option<Row> {
    let symbols = |text: &str| text.chars().filter(|c| !SEPARATORS.contains(c)).collect::<Row>();
    let Some(separator) = FIELD_SEPARATORS.into_iter().find(|&separator| row.contains(separator))
    else {
        return Some(symbols(row));
    };
    let framed = row.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let row = framed.filter(|inner| inner.matches('|').count() >= 2).unwrap_or(row);
    let field = |text: &str| match symbols(text)[..] {
        [] => Some(' '),
        [symbol] => Some(symbol),
        _ => None,
    };
    let fields: String = row.split(separator).map(field).collect::<Option<_>>()?;
    Some(if drop_edges { fields.trim() } else { &fields }.chars().collect())
}
