//! The moves of one position that are not refuted yet, and the rules that cross them off unsearched.

use super::{
    board::{Mover, SearchBoard},
    cells::{CellSet, first, only},
    order::Order,
};

pub struct Choices<'a> {
    board: &'a SearchBoard<'a>,
    pub order: Order,
    pub unrefuted: CellSet,
    /// The cells that must stay empty for the crossing-off to stand. They belong in the zone.
    pub relied_on: CellSet,
}

impl<'a> Choices<'a> {
    /// Only `live` cells are moves: a mark on a dead cell is a pass, and passing never gains.
    pub fn new(board: &'a SearchBoard, turn: Mover, live: CellSet) -> Choices<'a> {
        let order = Order::new(board, turn);
        Choices { board, order, unrefuted: live & board.empty(), relied_on: 0 }
    }

    /// The likeliest move that no refuted move dominates.
    pub fn next(&mut self) -> Option<usize> {
        loop {
            let cell = self.order.best_of(self.unrefuted)?;
            let refuted_betters = self.board.dominating(cell) & !self.unrefuted;
            if refuted_betters == 0 {
                return Some(cell);
            }
            self.unrefuted &= !only(cell);
            self.relied_on |= only(first(refuted_betters));
        }
    }

    /// Crosses off `cell`, every move outside the `zone` of its refutation, and their mirror images.
    pub fn refute(&mut self, cell: usize, zone: CellSet) {
        let spared = zone & self.board.empty() & !only(cell);
        self.unrefuted &= spared;
        for symmetry in self.board.symmetries() {
            self.unrefuted &= symmetry.image(spared);
            // One more mark anywhere could break the symmetry.
            self.relied_on = self.board.empty();
        }
    }
}
