//! Every finished game, and all that is counted from them.

use std::collections::VecDeque;

use jiff::Timestamp;

use super::{Scoreboard, stars::Stars};
use crate::referee::Game;
#[cfg(any(test, feature = "gui"))]
use crate::{engine::Level, referee::Adversary, rules::Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub time: Timestamp,
    pub game: Game,
}

/// What one line of the history tells.
#[derive(Clone, Debug)]
pub(super) enum Deed {
    Finished(Finished),
    ScoreReset(Timestamp),
}

#[derive(Clone, Debug, Default)]
pub(super) struct HistoryTotals {
    score: Scoreboard,
    stars: Stars,
}

impl HistoryTotals {
    /// Counts a deed, and returns its game.
    pub fn count(&mut self, deed: Deed) -> Option<Finished> {
        let Deed::Finished(finished) = deed else {
            self.score = Scoreboard::default();
            return None;
        };
        self.score.count(&finished.game);
        self.stars.count(&finished.game);
        Some(finished)
    }
}

/// How the file differs from the last time that it was read.
#[derive(Default)]
pub(super) struct HistoryChange {
    /// How many of the games that were read before still stand.
    pub kept: usize,
    pub added: Vec<Finished>,
    pub totals: HistoryTotals,
}

/// What the file held when it was last read, followed by our own deeds that it did not hold yet.
#[derive(Default)]
pub(crate) struct History {
    games: Vec<Finished>,
    totals: HistoryTotals,
    unconfirmed: VecDeque<Deed>,
}

impl History {
    /// Oldest first.
    #[cfg(any(test, feature = "gui"))]
    pub fn games(&self) -> &[Finished] {
        &self.games
    }

    pub fn score(&self) -> &Scoreboard {
        &self.totals.score
    }

    /// From 0 to `MOST_STARS`. They outlast a reset of the score.
    #[cfg(any(test, feature = "gui"))]
    pub fn stars(&self, level: Level, shape: Shape) -> u8 {
        self.totals.stars.against(level, shape)
    }

    /// How many of the latest games against this level on this board were lost, one after another.
    #[cfg(any(test, feature = "gui"))]
    pub fn losses_running(&self, level: Level, shape: Shape) -> u64 {
        match self.score().tally(shape, Adversary::Computer(level)).streak {
            Some((super::Standing::Lost, length)) => length,
            _ => 0,
        }
    }

    /// Counts a deed at once, so that the score is right even if the disk is slow or takes nothing.
    pub(super) fn anticipate(&mut self, deed: Deed) {
        self.games.extend(self.totals.count(deed.clone()));
        self.unconfirmed.push_back(deed);
    }

    /// `confirmed` is how many more of the anticipated deeds had been written by then.
    pub(super) fn follow(&mut self, change: HistoryChange, confirmed: usize) {
        if change.kept == 0 {
            self.games = change.added;
        } else {
            self.games.truncate(change.kept);
            self.games.extend(change.added);
        }
        self.totals = change.totals;
        for deed in std::mem::take(&mut self.unconfirmed).into_iter().skip(confirmed) {
            self.anticipate(deed);
        }
    }
}
