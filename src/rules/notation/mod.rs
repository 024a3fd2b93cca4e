//! Positions as text. One form is written; reading goes through three steps: `tidy` (with
//! `drawing`) removes decoration, `grid` finds the rows, and `reachable` checks that a game could
//! get there.

mod drawing;
mod grid;
mod reachable;
mod tidy;

use std::{fmt, fmt::Write as _, str::FromStr};

use super::{Mark, Position, Shape, ShapeError};
use grid::Grid;

/// Longer text is refused unread.
const MAX_TEXT_BYTES: usize = 4096;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text is over 4 KiB.
    #[error("too long: a position is at most 4 KiB of text")]
    TooLong,
    /// A character that stands for nothing.
    #[error("unknown character {0:?}: write x, o, and . for an empty cell")]
    UnknownCharacter(char),
    /// Letters and digits together, where `0` could be an O or an empty cell.
    #[error(
        "ambiguous mix of letters and digits (0 could be O or empty): write x, o and ., or 1, 2 and 0"
    )]
    MixedForms,
    /// An array with -1, which some programs use for O and others for empty.
    #[error("ambiguous: -1 could be O or empty (write 1 for X, 2 for O and 0 for empty)")]
    MinusOne,
    /// Ten fields, of which either the first or the last is one too many.
    #[error(
        "ambiguous: 10 fields with a blank at both ends, where 3x3 has 9 (write . for an empty cell)"
    )]
    ExtraBlank,
    /// One run of this many cells, which is not nine.
    #[error("wrong length: {0} cells, where 3x3 has 9 (on a larger board, put / between the rows)")]
    WrongLength(usize),
    /// Rows of these two lengths.
    #[error("wrong length: one row has {0} cells and another has {1} (write . for an empty cell)")]
    UnevenRows(usize, usize),
    /// The rows make a board outside the limits.
    #[error("wrong size: {0}")]
    Shape(#[from] ShapeError),
    /// This mark is two or more ahead of the other.
    #[error("too many {0} marks: the sides take turns, so one is never more than one ahead")]
    TooMany(Mark),
    /// This mark is said to be on the move but has just moved.
    #[error("it cannot be {0}'s turn: {0} moved last")]
    WrongTurn(Mark),
    /// Both marks have a line.
    #[error("two winners: both X and O have a line")]
    TwoWinners,
    /// More moves were made after this mark had won.
    #[error("play after a win: the game went on after {0} had won")]
    PlayAfterWin(Mark),
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ParsePositionError::TooLong);
        }
        if text.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c)).any(|it| it == "-1") {
            return Err(ParsePositionError::MinusOne);
        }
        let (text, line_length) = tidy::take_line_length(tidy::tidy(text));
        let (grid, to_move) = grid_and_side(&text)?;
        let line_length = line_length.unwrap_or(Shape::usual_line_length(grid.width, grid.height));
        reachable::position(Shape::new(grid.width, grid.height, line_length)?, &grid.cells, to_move)
    }
}

/// A lone mark at the end is the last cell if the grid needs it, and the side to move otherwise.
fn grid_and_side(text: &str) -> Result<(Grid, Option<Mark>), ParsePositionError> {
    tidy::check_characters(text)?;
    let whole = Grid::read(text).map(|grid| (grid, None));
    let Some((rest, side)) = tidy::split_side(text).filter(|_| whole.is_err()) else {
        return whole;
    };
    match Grid::read(rest) {
        Ok(grid) => Ok((grid, Some(side))),
        Err(error) if grid::has_joined_cells(rest) => Err(error),
        Err(_) => whole,
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape();
        for cell in shape.cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark_at(cell).map_or('.', Mark::letter))?;
        }
        let level = self.bits(Mark::X).count_ones() == self.bits(Mark::O).count_ones();
        if level
            && self.to_move() == Mark::O
            && self.outcome() != Some(super::Outcome::Won(Mark::X))
        {
            f.write_str(" o")?;
        }
        if shape.line_length() != Shape::usual_line_length(shape.width(), shape.height()) {
            write!(f, " k{}", shape.line_length())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests;
