//! Sets of cells as bits.

/// A set of cells, one bit each in reading order.
pub type Cells = u64;

/// The most cells that a board has.
pub const MAX_CELLS: usize = Cells::BITS as usize;

pub const EVERY_CELL: Cells = Cells::MAX;

pub fn only(cell: usize) -> Cells {
    1 << cell
}

/// The first cell in reading order, of a set that is not empty.
pub fn first(cells: Cells) -> usize {
    cells.trailing_zeros() as usize % MAX_CELLS
}

pub fn without_first(cells: Cells) -> Cells {
    cells & cells.wrapping_sub(1)
}

pub fn several(cells: Cells) -> bool {
    without_first(cells) != 0
}

pub fn first_two(cells: Cells) -> Cells {
    cells ^ without_first(without_first(cells))
}

/// The members of a set, in order.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| first(cells));
        cells = without_first(cells);
        cell
    })
}
