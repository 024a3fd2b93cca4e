//! **Relevance zones.** A proof rarely needs the whole board. Each one carries the cells that it
//! relies on, and so refutes, without a search, every other move that lies outside them.

use super::{
    board::{SearchBoard, Side},
    cells::{CellSet, EVERY_CELL, several, without_first},
};

const RINGS: usize = 3;

/// The zone of a proof, as rings that each contain the one before.
///
/// It promises that the proof stands, and a win is no slower, if the side that it goes against is
/// given extra marks: none in ring 0, at most one in ring 1, at most two in ring 2, and any number
/// outside. A single set would have to span the board, since enough marks anywhere make a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone([CellSet; RINGS]);

impl Zone {
    pub const EMPTY: Zone = Zone::of(0);
    pub const WHOLE_BOARD: Zone = Zone::of(EVERY_CELL);

    /// The zone of a proof that needs these cells empty, and no others.
    pub const fn of(cells: CellSet) -> Zone {
        Zone([cells; RINGS])
    }

    /// The cells on which a single extra mark might spoil the proof.
    pub fn core(self) -> CellSet {
        self.0[0]
    }

    /// The zone of a proof that relies on both.
    pub fn and(self, other: Zone) -> Zone {
        Zone(std::array::from_fn(|ring| self.0[ring] | other.0[ring]))
    }

    /// The zone of a proof that also needs these cells empty.
    pub fn with(self, cells: CellSet) -> Zone {
        self.and(Zone::of(cells))
    }

    /// What is left of the promise once it has excused one move outside the core: every ring has
    /// room for one mark fewer.
    pub fn after_excusing_a_move(self) -> Zone {
        let [_, middle, outer] = self.0;
        Zone([middle, outer, outer])
    }

    /// Widens the zone of a proof that counts on a threat. A threat forces only while `threatened`
    /// has no win in one, so extra marks must leave two empty cells in each of its lines. A line
    /// that lacks `n` cells can take `n - 2` marks, and so belongs in ring `n - 2`.
    pub fn guard_threat(self, board: &SearchBoard, threatened: &Side) -> Zone {
        let [mut core, mut middle, mut outer] = self.0;
        board.for_each_gap(threatened, |gap| {
            if !several(gap & core) {
                let spare = without_first(without_first(gap));
                core |= if spare == 0 { gap } else { 0 };
                middle |= if several(spare) { 0 } else { gap };
                outer |= gap;
            }
        });
        Zone([core, middle, outer])
    }
}
