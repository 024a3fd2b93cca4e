//! Which move to try first. The order decides how long a proof takes, never what it says.

use super::{
    board::{Mover, SearchBoard},
    cells::{CellSet, MAX_CELLS, each},
};

/// What an open line adds to each of its cells when it lacks two, three, four, or more of them.
/// The figures were fitted to the node counts of seeded positions. Both sides try threats first.
struct Worth {
    attackers_line: [u32; 4],
    defenders_line: [u32; 4],
}

const TO_ATTACK: Worth = Worth { attackers_line: [192, 64, 16, 8], defenders_line: [44, 12, 6, 4] };
const TO_DEFEND: Worth =
    Worth { attackers_line: [44, 32, 24, 12], defenders_line: [176, 36, 8, 6] };
const REFUTATION: u32 = 64;
/// One point of those counts as much as this many of a cell's centrality.
const SCALE: u32 = 16;

pub struct Order([u32; MAX_CELLS]);

impl Order {
    pub fn new(board: &SearchBoard, turn: Mover) -> Order {
        let worth = if turn == Mover::Attacker { &TO_ATTACK } else { &TO_DEFEND };
        let column = |lacking: u32| lacking.clamp(2, 5) as usize - 2;
        let mut order = Order(board.geometry.centrality);
        board.weigh(
            &board.attacker,
            |lacking| SCALE * worth.attackers_line[column(lacking)],
            &mut order.0,
        );
        board.weigh(
            &board.defender,
            |lacking| SCALE * worth.defenders_line[column(lacking)],
            &mut order.0,
        );
        order
    }

    /// Moves up the cell with which the other side refuted a move: taking it first often works.
    pub fn promote(&mut self, cell: u8) {
        self.0[usize::from(cell)] += SCALE * REFUTATION;
    }

    /// The likeliest of `cells`; of equals, the last.
    pub fn best_of(&self, cells: CellSet) -> Option<usize> {
        let ranked = each(cells).map(|cell| self.0[cell] as usize * MAX_CELLS + cell);
        ranked.max().map(|best| best % MAX_CELLS)
    }

    /// All of `cells`, the likeliest first.
    pub fn ranking(&self, mut cells: CellSet) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.best_of(cells).inspect(|cell| cells ^= 1 << cell))
    }
}
