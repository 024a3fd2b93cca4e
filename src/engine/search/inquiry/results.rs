//! What an inquiry has found, as ranks and as an analysis.

use super::{Inquiry, Move, Subject};
use crate::{
    engine::{
        Analysis,
        search::{cells::only, knowledge::Knowledge},
        verdict::MoveRank,
    },
    rules::Cell,
};

impl Inquiry<'_> {
    /// Each move with its rank.
    pub fn ranks(&self) -> Vec<(Cell, MoveRank)> {
        self.moves.iter().map(|it| (self.cell(it), self.rank(it))).collect()
    }

    pub fn analysis(&self) -> Analysis {
        let verdict = |known: Knowledge| known.verdict(self.moves.len() as u8);
        Analysis {
            verdict: verdict(self.known(Subject::Position)),
            best: self.best_moves(),
            moves: self.moves.iter().map(|it| (self.cell(it), verdict(it.known))).collect(),
        }
    }

    /// The moves of the highest rank. Wins or losses whose distances are not exact may still differ,
    /// so of those only the likeliest is named, with its mirror images.
    fn best_moves(&self) -> Vec<Cell> {
        let top = self.moves.iter().map(|it| self.rank(it)).max();
        let mut best: Vec<&Move> =
            self.moves.iter().filter(|it| Some(self.rank(it)) == top).collect();
        let is_inexact =
            |it: &&Move| it.known.forced().is_some_and(|end| !it.known.of(end).is_exact());
        if best.iter().any(is_inexact) {
            let likeliest =
                best.iter().min_by_key(|it| -it.guess).map_or(0, |it| self.board.images(it.cell));
            best.retain(|it| likeliest & only(it.cell) != 0);
        }
        best.into_iter().map(|it| self.cell(it)).collect()
    }

    fn rank(&self, it: &Move) -> MoveRank {
        let blocks = self.board.defender.wins & only(it.cell) != 0;
        match it.known.rank(it.guess) {
            // Against two threats every move loses at once, but a block does not look like giving up.
            MoveRank::Loses(delay) if blocks => MoveRank::Loses(delay + 1),
            rank => rank,
        }
    }

    fn cell(&self, it: &Move) -> Cell {
        self.position.shape().cell(it.cell)
    }
}
