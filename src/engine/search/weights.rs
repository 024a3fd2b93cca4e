//! How much each cell matters, judged by the open lines through it.

use super::{
    board::{Board, Side},
    cells::{Cells, MAX_CELLS, each},
};

/// The weight of a complete line. Each cell that a line lacks halves its weight.
const COMPLETE: u32 = 1 << 9;

/// The weights of one side's open lines.
pub struct Weights {
    pub total: u32,
    /// For each empty cell, the sum over the lines through it.
    pub of_cell: [u32; MAX_CELLS],
}

impl Weights {
    pub fn new(board: &Board, side: &Side) -> Weights {
        let mut weights = Weights { total: 0, of_cell: [0; MAX_CELLS] };
        board.for_each_gap(side, |gap| {
            let weight = COMPLETE >> gap.count_ones();
            weights.total += weight;
            each(gap).for_each(|cell| weights.of_cell[cell] += weight);
        });
        weights
    }

    /// **The Erdős–Selfridge bound.** Whether this side cannot complete a line although it is to
    /// move. Its move adds at most the heaviest cell's weight to the total. From then on the other
    /// side always takes the heaviest cell, which removes at least as much as the next move can
    /// add. So a total that is still below a complete line's weight never reaches it.
    pub fn are_too_light(&self, empty: Cells) -> bool {
        self.total < COMPLETE && each(empty).all(|cell| self.total + self.of_cell[cell] < COMPLETE)
    }
}

/// The cell that `score` rates highest; of equals, the first.
pub fn best_of(cells: Cells, score: impl Fn(usize) -> u32) -> Option<usize> {
    each(cells).min_by_key(|&cell| std::cmp::Reverse(score(cell)))
}
