//! A rectangle of marks, before it is known that a game could get there.

use super::{
    ParsePositionError,
    ending::TypedEnding,
    reachable,
    symbol::{Row, Symbol, without_blank_ends},
};
use crate::rules::{Mark, Position, Shape};

/// One way to read a text, or why that way fails.
pub(super) type Reading = Result<Diagram, ParsePositionError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Diagram {
    pub width: usize,
    pub height: usize,
    /// The cells of X, then of O, one bit each in reading order.
    pub marks: [u64; 2],
}

impl Diagram {
    /// A single row of nine cells is a 3x3 board.
    pub fn of(rows: &[Row]) -> Reading {
        let (width, height) = match rows {
            [row] if row.len() == 9 => (3, 3),
            [] => return Err(ParsePositionError::WrongLength(0)),
            [row] => return Err(ParsePositionError::WrongLength(row.len())),
            [first, ..] => match rows.iter().find(|row| row.len() != first.len()) {
                Some(other) => {
                    return Err(ParsePositionError::UnevenRows(first.len(), other.len()));
                }
                None => (first.len(), rows.len()),
            },
        };
        Shape::new(width, height, 3)?;
        let symbols = rows.concat();
        let has_letters = symbols.iter().any(|symbol| matches!(symbol, Symbol::Mark(_)));
        let is_numbered = is_numbered(&symbols);
        let mut diagram = Diagram { width, height, marks: [0; 2] };
        for (index, &symbol) in symbols.iter().enumerate() {
            match symbol {
                Symbol::Mark(mark) => diagram.put(mark, index),
                Symbol::Number(_) if is_numbered => {}
                Symbol::Number(digit @ 3..=9) => {
                    return Err(ParsePositionError::UnknownCharacter(char::from(b'0' + digit)));
                }
                Symbol::Number(10..) => return Err(ParsePositionError::MixedForms),
                Symbol::Number(_) if has_letters => return Err(ParsePositionError::MixedForms),
                Symbol::Number(1) => diagram.put(Mark::X, index),
                Symbol::Number(2) => diagram.put(Mark::O, index),
                Symbol::Number(_) | Symbol::Empty | Symbol::Blank => {}
            }
        }
        Ok(diagram)
    }

    /// For rows that were split at separators, and so may have blank fields around them.
    pub fn of_fields(rows: &[Row]) -> Reading {
        Diagram::of_padded(rows).map_or_else(|| Diagram::of(rows), Ok)
    }

    /// Where empty cells are spelt out, a blank field at the end of a row is no cell.
    pub fn of_padded(rows: &[Row]) -> Option<Diagram> {
        rows.iter().flatten().find(|symbol| symbol.spells_out_empties())?;
        let trimmed = rows.iter().map(|row| without_blank_ends(row).to_vec());
        Diagram::of(&trimmed.filter(|row| !row.is_empty()).collect::<Vec<_>>()).ok()
    }

    /// A mark beyond the largest board is dropped; `position` refuses that size.
    pub fn put(&mut self, mark: Mark, index: usize) {
        self.marks[mark as usize] |= if index < 64 { 1 << index } else { 0 };
    }

    pub fn position(self, ending: TypedEnding) -> Result<Position, ParsePositionError> {
        let usual = Shape::usual_line_length(self.width, self.height);
        let shape = Shape::new(self.width, self.height, ending.line_length.unwrap_or(usual))?;
        reachable::position(shape, self.marks, ending.to_move)
    }
}

/// Whether every cell without a mark shows its own number: from 0, from 1, or as on a keypad.
fn is_numbered(symbols: &[Symbol]) -> bool {
    let follows = |number_of: fn(usize) -> usize| {
        symbols.iter().enumerate().all(|(index, symbol)| match *symbol {
            Symbol::Mark(_) => true,
            Symbol::Number(number) => usize::from(number) == number_of(index),
            Symbol::Empty | Symbol::Blank => false,
        })
    };
    follows(|index| index)
        || follows(|index| index + 1)
        || symbols.len() == 9 && follows(|index| 7 - index / 3 * 3 + index % 3)
}
