//! The moves of a careless game, in which puzzles turn up.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::lookahead::sides;
use crate::rules::{Cell, Position};

/// How many times likelier each mark in an open line makes a move there. So the marks gather as
/// they do between people. Long lines get built only by players who seldom block.
pub(super) struct Temper {
    building: f64,
    blocking: f64,
}

impl Temper {
    pub fn random(rng: &mut impl Rng) -> Temper {
        let building = rng.random_range(2.0..8.0);
        Temper { building, blocking: rng.random_range(0.5..building) }
    }

    /// The position after a random move, or `None` if the game is over.
    pub fn play(&self, position: &Position, lines: &[u64], rng: &mut impl Rng) -> Option<Position> {
        let (own, other) = sides(position);
        // Unlike `powi`, this rounds alike on every system, which seeds rely on.
        let power = |base: f64, marks: u64| (0..marks.count_ones()).map(|_| base).product::<f64>();
        let worth = |&line: &u64| match (line & own, line & other) {
            (marks, 0) => Some((line, power(self.building, marks))),
            (0, marks) => Some((line, power(self.blocking, marks))),
            _ => None,
        };
        let open: Vec<(u64, f64)> = lines.iter().filter_map(worth).collect();
        let appeal = |cell: Cell| {
            let bit = 1 << position.shape().index(cell);
            let through = open.iter().filter(|(line, _)| line & bit != 0);
            (cell, 1.0 + through.map(|(_, worth)| worth).sum::<f64>())
        };
        let moves: Vec<(Cell, f64)> = position.legal_moves().map(appeal).collect();
        let &(cell, _) = moves.choose_weighted(rng, |&(_, appeal)| appeal).ok()?;
        position.play(cell).ok()
    }
}
