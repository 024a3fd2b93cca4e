//! **Relevance zones.** A proof rarely needs the whole board. Each one carries the cells that it
//! relies on, and so refutes, without a search, every other move that lies outside them.

use super::{
    board::SearchBoard,
    cells::{CellSet, EVERY_CELL, first_two, several},
};

/// Widens the zone of a defence that counts on making threats.
///
/// The zone of a defence promises that it holds even if the attacker is given every empty cell
/// outside the zone. A threat forces only while the attacker has no win in one, so each of the
/// attacker's open lines must keep two cells inside.
pub fn guard_threats(board: &SearchBoard, mut zone: CellSet) -> CellSet {
    board.for_each_gap(&board.attacker, |gap| {
        if !several(gap & zone) {
            zone |= first_two(gap & !zone);
        }
    });
    zone
}

const RINGS: usize = 2;

/// The zone of a win, as rings that each contain the one before.
///
/// It promises that the win stands, and is no slower, if the defender is given extra marks: none in
/// ring 0, at most one in ring 1, and so on, and at most `RINGS` on the whole board. One set would
/// not do, because enough marks anywhere give the defender a line of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rings([CellSet; RINGS]);

impl Rings {
    pub const WHOLE_BOARD: Rings = Rings::of(EVERY_CELL);

    /// The zone of a win that needs these cells empty.
    pub const fn of(cells: CellSet) -> Rings {
        Rings([cells; RINGS])
    }

    /// The cells on which a single extra mark might spoil the win.
    pub fn core(self) -> CellSet {
        self.0[0]
    }

    /// The zone of a win that relies on both.
    pub fn and(self, other: Rings) -> Rings {
        Rings(std::array::from_fn(|ring| self.0[ring] | other.0[ring]))
    }

    /// What is left of the promise once it has excused one move outside the core: every ring has
    /// room for one mark fewer.
    pub fn after_excusing_a_move(self) -> Rings {
        Rings(std::array::from_fn(|ring| self.0.get(ring + 1).copied().unwrap_or(EVERY_CELL)))
    }

    /// Widens the zone so that extra marks cannot give the defender, who is to move, a win in one.
    /// A line that lacks `n` cells can take `n - 2` marks, so it belongs in ring `n - 2`.
    pub fn guard_threats(mut self, board: &SearchBoard) -> Rings {
        board.for_each_gap(&board.defender, |gap| {
            let room = (gap.count_ones() as usize).saturating_sub(2);
            for (ring, cells) in self.0.iter_mut().enumerate() {
                *cells |= if ring >= room { gap } else { 0 };
            }
        });
        self
    }
}
