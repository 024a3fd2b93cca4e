//! An exact search that looks only a few moves ahead. The solver proves who wins, but beyond 3x3
//! it need not find how soon, and a puzzle is about how soon.

use std::{cell::Cell as Counter, iter};

use crate::rules::{Cell, Position, Shape};

/// Sets of cells are `u64`s, with one bit a cell in reading order.
pub(super) struct Lookahead {
    shape: Shape,
    lines: Vec<u64>,
    work: Counter<u64>,
}

/// What one side can make of the lines that the other has not blocked.
struct Prospects {
    /// The empty cells of the lines that it has enough moves left to complete.
    in_reach: u64,
    /// The cells that complete a line.
    wins: u64,
    /// The cells that leave a line one short.
    threats: u64,
    /// The cells that leave two lines one short.
    forks: u64,
}

impl Lookahead {
    pub fn new(shape: Shape) -> Lookahead {
        let bit = |cell| 1_u64 << shape.index(cell);
        Lookahead {
            shape,
            lines: shape.lines().map(|line| line.cells().map(bit).sum()).collect(),
            work: Counter::new(0),
        }
    }

    /// Every run of the winning length.
    pub fn lines(&self) -> &[u64] {
        &self.lines
    }

    /// How many lines have been looked at: a clock that runs alike on every computer.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    /// The fewest moves, up to `most`, with which the side to move wins, and a first one.
    pub fn fastest_win(&self, position: &Position, most: u8) -> Option<(u8, Cell)> {
        if position.outcome().is_some() {
            return None;
        }
        let (mover, other) = sides(position);
        let (moves, bit) =
            (1..=most).find_map(|moves| Some((moves, self.attack(mover, other, moves)?)))?;
        Some((moves, self.shape.cell(bit.trailing_zeros() as usize)))
    }

    /// Each first move of a win with at most `moves` moves, which is 1 or more.
    pub fn winning_moves(&self, position: &Position, moves: u8) -> impl Iterator<Item = Cell> {
        let (mover, other) = sides(position);
        let wins = self.prospects(mover, other, 1).wins;
        position.legal_moves().filter(move |&cell| {
            let bit = 1 << self.shape.index(cell);
            wins & bit != 0 || self.beats_every_defence(mover | bit, other, moves - 1)
        })
    }

    /// Whether the side to move in an unfinished game loses to at most `moves` moves of the other.
    pub fn is_lost(&self, position: &Position, moves: u8) -> bool {
        let (mover, other) = sides(position);
        self.beats_every_defence(other, mover, moves)
    }

    /// Whether the side that has just moved threatens to win at once.
    pub fn must_block(&self, position: &Position) -> bool {
        let (mover, other) = sides(position);
        self.prospects(other, mover, 1).wins != 0
    }

    /// With the attacker to move: a cell that starts a win with at most `moves` moves.
    fn attack(&self, attacker: u64, defender: u64, moves: u8) -> Option<u64> {
        let own = self.prospects(attacker, defender, moves);
        if own.in_reach == 0 {
            return None;
        }
        if own.wins != 0 {
            return singly(own.wins).next();
        }
        let against = self.prospects(defender, attacker, moves - 1);
        let tries = match against.wins.count_ones() {
            // With one move to follow, anything short of a fork is blocked.
            0 if moves == 2 => own.forks,
            // A cell that neither side can use in time is as good as a pass.
            0 => own.in_reach | against.in_reach,
            1 => against.wins,
            _ => 0,
        };
        singly(tries & own.threats)
            .chain(singly(tries & !own.threats))
            .find(|bit| self.beats_every_defence(attacker | bit, defender, moves - 1))
    }

    /// With the defender to move: whether the attacker still wins with at most `moves` moves.
    fn beats_every_defence(&self, attacker: u64, defender: u64, moves: u8) -> bool {
        // A mark never harms its owner, so what fails against a pass fails against every move.
        let Some(plan) = self.attack(attacker, defender, moves) else { return false };
        let against = self.prospects(defender, attacker, moves);
        if against.wins != 0 {
            return false;
        }
        let loses = |bit| self.attack(attacker, defender | bit, moves).is_some();
        let own = self.prospects(attacker, defender, moves);
        let others = if own.wins == 0 { (own.in_reach | against.in_reach) & !plan } else { 0 };
        loses(plan) && singly(others).all(loses)
    }

    fn prospects(&self, own: u64, other: u64, moves: u8) -> Prospects {
        self.work.set(self.work.get() + self.lines.len() as u64);
        let mut found = Prospects { in_reach: 0, wins: 0, threats: 0, forks: 0 };
        for line in self.lines.iter().filter(|&line| line & other == 0) {
            let missing = line & !own;
            let needed = missing.count_ones();
            if needed > moves.into() {
                continue;
            }
            found.in_reach |= missing;
            if needed == 1 {
                found.wins |= missing;
            } else if needed == 2 {
                found.forks |= found.threats & missing;
                found.threats |= missing;
            }
        }
        found
    }
}

/// The cells of the side to move, and of the other.
pub(super) fn sides(position: &Position) -> (u64, u64) {
    (position.bits(position.to_move()), position.bits(position.to_move().other()))
}

/// Each cell of a set, as a set of its own.
fn singly(mut cells: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
