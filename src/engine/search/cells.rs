//! Sets of cells as bits.

/// A set of cells, one bit each in reading order.
pub type CellSet = u64;

/// The most cells that a board has.
pub const MAX_CELLS: usize = CellSet::BITS as usize;

pub const EVERY_CELL: CellSet = CellSet::MAX;

pub fn only(cell: usize) -> CellSet {
    1 << cell
}

/// The first cell in reading order, of a set that is not empty.
pub fn first(cells: CellSet) -> usize {
    cells.trailing_zeros() as usize % MAX_CELLS
}

pub fn without_first(cells: CellSet) -> CellSet {
    cells & cells.wrapping_sub(1)
}

pub fn several(cells: CellSet) -> bool {
    without_first(cells) != 0
}

pub fn first_two(cells: CellSet) -> CellSet {
    cells ^ without_first(without_first(cells))
}

/// The members of a set, in order.
pub fn each(mut cells: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| first(cells));
        cells = without_first(cells);
        cell
    })
}
