//! **Pairing.** If there are disjoint pairs of empty cells such that each of the attacker's open
//! lines holds a whole pair, the attacker cannot win: the defender answers a move on one cell of a
//! pair by taking the other. The search for pairs may miss some, which costs time but no truth.

use super::{
    board::Board,
    cells::{Cells, MAX_CELLS, each, first, only, without_first},
};

/// A set of the attacker's open lines, numbered afresh for each position.
type Lines = u64;

/// For each line, how many of its cells are in no pair yet: entry `n` has those with more than `n`.
#[derive(Clone, Copy)]
struct Room([Lines; 6]);

impl Room {
    fn without_a_cell_of(self, lines: Lines) -> Room {
        Room(std::array::from_fn(|n| self.0[n] & !lines | self.0.get(n + 1).copied().unwrap_or(0)))
    }

    /// One of the `lines` with the least room.
    fn tightest(self, lines: Lines) -> usize {
        first(self.0[2..].iter().map(|more| lines & !more).find(|&it| it != 0).unwrap_or(lines))
    }
}

pub struct Pairing {
    gaps: [Cells; Lines::BITS as usize],
    through: [Lines; MAX_CELLS],
    pub steps: u64,
}

impl Pairing {
    /// The paired cells, if pairs were found, and the steps taken.
    pub fn find(board: &Board) -> (Option<Cells>, u64) {
        let mut pairing = Pairing { gaps: [0; _], through: [0; _], steps: 0 };
        let mut count = 0;
        board.for_each_gap(&board.attacker, |gap| {
            pairing.gaps[count % 64] = gap;
            count += 1;
        });
        if count > 64 {
            return (None, 0);
        }
        let mut room = Room([0; _]);
        for (line, &gap) in pairing.gaps[..count].iter().enumerate() {
            for (n, cell) in each(gap).enumerate() {
                pairing.through[cell] |= 1 << line;
                room.0[n.min(5)] |= 1 << line;
            }
        }
        (pairing.cover(room.0[0], room, 0), pairing.steps)
    }

    fn cover(&mut self, lines: Lines, room: Room, paired: Cells) -> Option<Cells> {
        if lines == 0 {
            return Some(paired);
        }
        if self.steps >= 40 {
            return None;
        }
        self.steps += 1;
        let free = self.gaps[room.tightest(lines)] & !paired;
        let mut best = [(i32::MIN, 0, 0); 2];
        let mut rest = free;
        while rest != 0 {
            let a = first(rest);
            rest = without_first(rest);
            for b in each(rest) {
                let (ta, tb) = (self.through[a] & lines, self.through[b] & lines);
                let crowded = ta ^ tb;
                if crowded & !room.0[2] != 0 {
                    continue;
                }
                let score = 3 * (ta & tb).count_ones() as i32
                    - crowded.count_ones() as i32
                    - 1 * (crowded & !room.0[3]).count_ones() as i32;
                if score > best[0].0 {
                    best = [(score, a, b), best[0]];
                } else if score > best[1].0 {
                    best[1] = (score, a, b);
                }
            }
        }
        best.into_iter().filter(|&(score, ..)| score > i32::MIN).find_map(|(_, a, b)| {
            let (ta, tb) = (self.through[a], self.through[b]);
            self.cover(
                lines & !(ta & tb),
                room.without_a_cell_of(ta ^ tb),
                paired | only(a) | only(b),
            )
        })
    }
}
