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

/// The last cell in reading order, of a set that is not empty.
pub fn last(cells: CellSet) -> usize {
    (cells | 1).ilog2() as usize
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

/// Stirs two sets into one number, every bit of which depends on both.
pub fn hash(one: CellSet, other: CellSet) -> u64 {
    let mix = |bits: u64| {
        let product = u128::from(bits) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    };
    mix(mix(one) ^ other)
}
