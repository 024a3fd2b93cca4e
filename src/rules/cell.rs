use std::{fmt, str::FromStr};

use super::Shape;

/// A square, named as in a spreadsheet: `a1` is the top left. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at a column and row counted from 0, or `None` if no board is that large.
    pub fn new(column: usize, row: usize) -> Option<Cell> {
        (column < Shape::MAX_SIDE && row < Shape::MAX_SIDE).then(|| Cell::at(column, row))
    }

    /// For coordinates that are known to lie on a board.
    pub(super) fn at(column: usize, row: usize) -> Cell {
        Cell { row: row as u8, column: column as u8 }
    }

    /// The column, from 0 on the left.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    pub(crate) fn column_letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// The cell so many steps away, which may still be off a given board.
    pub(crate) fn offset(self, right: isize, down: isize) -> Option<Cell> {
        Cell::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text names no cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as b2")]
#[non_exhaustive]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    /// Reads `b2`, `B2`, `2b`, `b 2` and `(b,2)` alike.
    fn from_str(text: &str) -> Result<Cell, ParseCellError> {
        let mut symbols =
            text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
        match (symbols.next(), symbols.next(), symbols.next()) {
            (Some(column @ 'a'..='i'), Some(row @ '1'..='9'), None)
            | (Some(row @ '1'..='9'), Some(column @ 'a'..='i'), None) => {
                Ok(Cell { row: row as u8 - b'1', column: column as u8 - b'a' })
            }
            _ => Err(ParseCellError),
        }
    }
}
