use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{Level, Solver, Stop};
use crate::rules::{Cell, Position};

/// The computer as a player.
pub struct Opponent {
    level: Level,
    /// Named outright, because rand may change its default generator and a seed must keep its game.
    random: Xoshiro256PlusPlus,
    /// Its own, so that hints and analysis cannot change what it plays.
    solver: Solver,
}

impl Opponent {
    /// An opponent that plays differently each time.
    pub fn new(level: Level) -> Opponent {
        Opponent::with_seed(level, rand::random())
    }

    /// An opponent that answers the same positions with the same moves for the same seed.
    pub fn with_seed(level: Level, seed: u64) -> Opponent {
        Opponent { level, random: Xoshiro256PlusPlus::seed_from_u64(seed), solver: Solver::new() }
    }

    /// Picks a move for the side to move, or `None` if the game is over. It takes about a second
    /// at most.
    pub fn choose(&mut self, position: &Position) -> Option<Cell> {
        self.choose_until(position, &Stop::default())
    }

    /// As `choose`, but settles for what it has found once `stop` is raised.
    pub(crate) fn choose_until(&mut self, position: &Position, stop: &Stop) -> Option<Cell> {
        let verdicts = || {
            self.solver
                .analyze_until(position, stop, |_| {})
                .map(|analysis| analysis.moves)
                .unwrap_or_default()
        };
        let chances = self.level.chances(position, verdicts);
        chances.choose_weighted(&mut self.random, |&(_, chance)| chance).ok().map(|&(cell, _)| cell)
    }
}
