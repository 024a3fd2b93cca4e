//! **Pairing.** If there are disjoint pairs of empty cells such that each of the attacker's open
//! lines holds a whole pair, the attacker cannot win: the defender answers a move on one cell of a
//! pair by taking the other. The search for pairs may miss some, which costs time but no truth.

use super::{
    board::SearchBoard,
    budget::Budget,
    cells::{CellSet, MAX_CELLS, each, first, only},
};

/// A set of the attacker's open lines, numbered afresh for each position.
type OpenLines = u64;
const MAX_LINES: usize = OpenLines::BITS as usize;

/// A pairing that exists is nearly always found early.
const MAX_STEPS: u64 = 40;
/// About so many steps take as long as a node of the search.
const STEPS_PER_NODE: u64 = 8;

/// Lines with more unpaired cells than this are counted as having just one more.
const ROOMY: usize = 5;

/// Entry `n` holds lines that have more than `n` cells in no pair yet.
#[derive(Clone, Copy)]
struct Room([OpenLines; ROOMY + 1]);

impl Room {
    fn without_a_cell_of(self, lines: OpenLines) -> Room {
        Room(std::array::from_fn(|n| self.0[n] & !lines | self.0.get(n + 1).unwrap_or(&0)))
    }

    /// One of the `lines` with the least room.
    fn tightest(self, lines: OpenLines) -> usize {
        first(self.0[2..].iter().map(|more| lines & !more).find(|&it| it != 0).unwrap_or(lines))
    }
}

/// The attacker's lines, laid out once for any number of searches.
pub struct PairSearch {
    gaps: [CellSet; MAX_LINES],
    through: [OpenLines; MAX_CELLS],
    room: Room,
    steps: u64,
}

impl PairSearch {
    /// Whether a search is worth its time. Pairs are seldom found for more lines than empty cells,
    /// and no board has more than `MAX_LINES` cells.
    pub fn is_hopeful(board: &SearchBoard) -> bool {
        board.attacker.line_count() <= board.empty().count_ones()
    }

    /// For a board that `is_hopeful`.
    #[inline(always)]
    pub fn new(board: &SearchBoard) -> PairSearch {
        let mut search = PairSearch { gaps: [0; _], through: [0; _], room: Room([0; _]), steps: 0 };
        let mut line = 0;
        board.for_each_gap(&board.attacker, |gap| {
            search.gaps[line] = gap;
            for (place, cell) in each(gap).enumerate() {
                search.through[cell] |= 1 << line;
                search.room.0[place.min(ROOMY)] |= 1 << line;
            }
            line += 1;
        });
        search
    }

    /// The cells of a pairing, if one is found, once the defender has taken `defence`.
    pub fn find(&mut self, defence: Option<usize>, budget: &mut Budget) -> Option<CellSet> {
        let blocked = defence.map_or(0, |cell| self.through[cell]);
        self.steps = 0;
        let paired = self.cover(self.room.0[0] & !blocked, self.room, 0);
        budget.charge((self.steps + STEPS_PER_NODE / 2) / STEPS_PER_NODE);
        paired
    }

    /// Adds pairs to the cells already `paired` until each of `lines` holds one.
    fn cover(&mut self, lines: OpenLines, room: Room, paired: CellSet) -> Option<CellSet> {
        if lines == 0 {
            return Some(paired);
        }
        if self.steps >= MAX_STEPS {
            return None;
        }
        self.steps += 1;
        let free = self.gaps[room.tightest(lines)] & !paired;
        self.best_two_pairs(free, lines, room).into_iter().flatten().find_map(|(_, a, b)| {
            let uncovered = lines & !(self.through[a] & self.through[b]);
            let room = room.without_a_cell_of(self.through[a] ^ self.through[b]);
            self.cover(uncovered, room, paired | only(a) | only(b))
        })
    }

    /// The pairs among `free` that cover the most lines and crowd the fewest, with their scores.
    fn best_two_pairs(
        &self,
        free: CellSet,
        lines: OpenLines,
        room: Room,
    ) -> [Option<(i32, usize, usize)>; 2] {
        let mut best = [None; 2];
        let score_of = |pair: Option<(i32, _, _)>| pair.map_or(i32::MIN, |(score, ..)| score);
        for b in each(free) {
            for a in each(free & (only(b) - 1)) {
                let covered = self.through[a] & self.through[b] & lines;
                let crowded = (self.through[a] ^ self.through[b]) & lines;
                if crowded & !room.0[2] != 0 {
                    // Some line would be left without room for a pair of its own.
                    continue;
                }
                let count = |lines: OpenLines| lines.count_ones() as i32;
                let score = 3 * count(covered) - count(crowded) - count(crowded & !room.0[3]);
                if score > score_of(best[0]) {
                    best = [Some((score, a, b)), best[0]];
                } else if score > score_of(best[1]) {
                    best[1] = Some((score, a, b));
                }
            }
        }
        best
    }
}
