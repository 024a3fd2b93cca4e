//! What a person would call a line.

use crate::rules::{Cell, Line, Mark, Position, Shape};

/// A line, with the board that decides its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedLine(pub Line, pub Shape);

/// Only 3x3 has a word for each row and column. Any other line goes by its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineName {
    TopRow,
    MiddleRow,
    BottomRow,
    LeftColumn,
    MiddleColumn,
    RightColumn,
    Row { from: Cell, to: Cell },
    Column { from: Cell, to: Cell },
    Diagonal { from: Cell, to: Cell },
}

impl NamedLine {
    pub fn name(self) -> LineName {
        use LineName::*;
        let (from, to, is_classic) = (self.0.first(), self.0.last(), self.1 == Shape::CLASSIC);
        match (from.row() == to.row(), from.column() == to.column()) {
            (true, _) if is_classic => [TopRow, MiddleRow, BottomRow][from.row()],
            (_, true) if is_classic => [LeftColumn, MiddleColumn, RightColumn][from.column()],
            (true, _) => Row { from, to },
            (_, true) => Column { from, to },
            _ => Diagonal { from, to },
        }
    }

    /// The first line that `mark` would complete on `cell`.
    pub fn completed_by(position: &Position, cell: Cell, mark: Mark) -> Option<NamedLine> {
        position.lines_completed_by(cell, mark).next().map(|line| NamedLine(line, position.shape()))
    }

    /// The first line that `mark` could complete with one move, and that move.
    pub fn open_to(position: &Position, mark: Mark) -> Option<(NamedLine, Cell)> {
        position
            .legal_moves()
            .find_map(|cell| Some((NamedLine::completed_by(position, cell, mark)?, cell)))
    }
}
