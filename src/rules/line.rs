use super::Cell;

/// Steps right and down along a row, a column and the two diagonals.
pub(super) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A straight run of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub(super) first: Cell,
    pub(super) last: Cell,
}

impl Line {
    /// The end that comes first in reading order.
    pub fn first(self) -> Cell {
        self.first
    }

    /// The other end.
    pub fn last(self) -> Cell {
        self.last
    }

    /// Every cell from the first to the last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let right = self.last.column() as isize - self.first.column() as isize;
        let down = self.last.row() as isize - self.first.row() as isize;
        (0..=right.abs().max(down))
            .filter_map(move |n| self.first.offset(n * right.signum(), n * down.signum()))
    }
}
