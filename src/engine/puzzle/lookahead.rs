//! An exact search that looks only a few moves ahead. The solver proves who wins, but beyond 3x3
//! it need not find how soon, and a puzzle is about how soon.

use std::{cell::Cell as Counter, iter};

use crate::rules::{Cell, Position, Shape};

/// Sets of cells are `u64`s, with one bit a cell in reading order.
pub(super) struct Lookahead {
    shape: Shape,
    all_cells: u64,
    lines: Vec<u64>,
    work: Counter<u64>,
}

/// What one side can make of the lines that the other has not blocked.
struct Prospects {
    /// The fewest marks that any such line still needs.
    fewest_needed: u32,
    /// The cells that complete a line.
    wins: u64,
    /// The cells that leave a line one short.
    threats: u64,
    /// The cells that leave two lines one short.
    forks: u64,
}

impl Lookahead {
    pub fn new(shape: Shape) -> Lookahead {
        let bit = |cell| 1 << shape.index(cell);
        Lookahead {
            shape,
            all_cells: shape.cells().map(bit).sum(),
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
        let wins = self.prospects(mover, other).wins;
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

    /// With the attacker to move: a cell that starts a win with at most `moves` moves.
    fn attack(&self, attacker: u64, defender: u64, moves: u8) -> Option<u64> {
        let own = self.prospects(attacker, defender);
        if own.fewest_needed > moves.into() {
            return None;
        }
        if own.wins != 0 {
            return singly(own.wins).next();
        }
        let must_block = self.prospects(defender, attacker).wins;
        let tries = match must_block.count_ones() {
            // With one move to follow, anything short of a fork is blocked.
            0 if moves == 2 => own.forks,
            0 => self.all_cells & !(attacker | defender),
            1 => must_block,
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
        if self.prospects(defender, attacker).wins != 0 {
            return false;
        }
        let loses = |bit| self.attack(attacker, defender | bit, moves).is_some();
        let must_block = self.prospects(attacker, defender).wins != 0;
        let others = self.all_cells & !(attacker | defender | plan);
        loses(plan) && (must_block || singly(others).all(loses))
    }

    fn prospects(&self, own: u64, other: u64) -> Prospects {
        self.work.set(self.work.get() + self.lines.len() as u64);
        let mut found = Prospects { fewest_needed: u32::MAX, wins: 0, threats: 0, forks: 0 };
        for line in self.lines.iter().filter(|&line| line & other == 0) {
            let missing = line & !own;
            let needed = missing.count_ones();
            found.fewest_needed = found.fewest_needed.min(needed);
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
