//! Which questions to put to the prover, and how to share the budget among them.

use super::{Inquiry, Move, Subject};
use crate::engine::{
    Value,
    search::{
        cells::first,
        finding::Limit,
        guess,
        knowledge::{Distance, Ending},
        team::{NODES_ALONE, Team},
    },
};

/// The nodes that each open question gets in the first round.
pub(super) const FIRST_SHARE: u64 = 64;
/// The same for the value of the position, which has no other question to wait for.
const FIRST_POSITION_SHARE: u64 = 8192;
/// The narrow searches get this fraction of the nodes that the full one gets.
const NARROW_PART: u64 = 4;
/// The nodes that the heuristic search may take.
const GUESS_NODES: u64 = 60_000;

impl Inquiry<'_> {
    /// Works on the position's value.
    pub fn prove_position(&mut self) {
        let mut share = FIRST_POSITION_SHARE;
        while self.value() == Value::Unknown && !self.prover.budget.is_exhausted() {
            self.ask_for_value(Subject::Position, share);
            share = share.saturating_mul(2);
        }
    }

    /// Works on finding a move that does not lose, or on proving that there is none.
    pub fn prove_safety(&mut self) {
        let mut share = FIRST_POSITION_SHARE;
        while self.known(Subject::Position).loss.is_open() && !self.prover.budget.is_exhausted() {
            self.ask_for_ending(Subject::Position, Ending::Loss, share);
            share = share.saturating_mul(2);
        }
    }

    /// Works on the value of every move in rounds of growing shares, so that the easy ones come first.
    pub fn prove_moves(&mut self, mut progress: impl FnMut(&Self)) {
        if !matches!(self.team, Team::Alone) {
            self.within(NODES_ALONE, |inquiry| inquiry.prove_moves_in_turn(&mut progress));
            let is_open = |it: &Move| it.known.value() == Value::Unknown;
            if self.moves.iter().any(is_open) && !self.prover.budget.is_exhausted() {
                self.prove_moves_side_by_side(&mut progress);
            }
        }
        self.prove_moves_in_turn(progress);
    }

    fn prove_moves_in_turn(&mut self, mut progress: impl FnMut(&Self)) {
        self.in_rounds(|inquiry, subject, share| {
            if inquiry.known(subject).value() != Value::Unknown {
                return false;
            }
            inquiry.ask_for_value(subject, share);
            if inquiry.known(subject).value() != Value::Unknown {
                progress(inquiry);
            }
            true
        });
    }

    /// Works on the distance of a position that is proven won or lost.
    pub fn measure_position(&mut self) {
        let mut share = FIRST_SHARE;
        while !self.prover.budget.is_exhausted() && self.ask_for_distance(Subject::Position, share)
        {
            share = share.saturating_mul(2);
        }
    }

    /// Works on the distance of each move that is proven to win or lose.
    pub fn measure_moves(&mut self) {
        self.in_rounds(Inquiry::ask_for_distance);
    }

    /// Looks for other moves that win as fast as the fastest known.
    pub fn find_equal_wins(&mut self) {
        self.in_rounds(|inquiry, subject, share| {
            let fastest = inquiry.known(Subject::Position).win.at_most;
            let win = inquiry.known(subject).win;
            let is_open = win.at_least <= fastest && fastest < win.at_most;
            if is_open {
                inquiry.ask(subject, Ending::Win, Limit::plies(fastest), share);
            }
            is_open
        });
    }

    /// Scores the unproven moves by a heuristic search, as deep as its nodes allow.
    pub fn guess(&mut self) {
        self.within(GUESS_NODES, |inquiry| {
            for depth in (1..inquiry.moves.len() as u8).step_by(2) {
                let score = |it: &Move| match it.known.value() {
                    Value::Unknown => guess::looking_ahead(
                        &inquiry.board,
                        it.cell,
                        depth,
                        &mut inquiry.prover.budget,
                    ),
                    _ => Ok(it.guess),
                };
                // Scores from different depths do not compare, so an unfinished round is dropped.
                let Ok(scores) = inquiry.moves.iter().map(score).collect::<Result<Vec<_>, _>>()
                else {
                    break;
                };
                inquiry.moves.iter_mut().zip(scores).for_each(|(it, score)| it.guess = score);
            }
        });
    }

    /// The place of one move from each set of mirror images, the likeliest first.
    pub(super) fn distinct_moves(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.moves.len()).collect();
        order.retain(|&index| {
            self.moves[index].cell == first(self.board.images(self.moves[index].cell))
        });
        order.sort_by_key(|&index| -self.moves[index].guess);
        order
    }

    /// Offers every move a share, and twice as much in the next round, until `work` wants no more.
    fn in_rounds(&mut self, mut work: impl FnMut(&mut Self, Subject, u64) -> bool) {
        let mut order = self.distinct_moves();
        let mut share = FIRST_SHARE;
        while !order.is_empty() && !self.prover.budget.is_exhausted() {
            order.retain(|&index| work(self, Subject::Move(index), share));
            share = share.saturating_mul(2);
        }
    }

    pub(super) fn ask_for_value(&mut self, subject: Subject, share: u64) {
        self.ask_for_ending(subject, Ending::Win, share);
        self.steal_strategy();
        self.ask_for_ending(subject, Ending::Loss, share);
    }

    /// The full search is the faster to a draw and the narrow ones to a win, so they take turns.
    fn ask_for_ending(&mut self, subject: Subject, ending: Ending, share: u64) {
        let is_open = |inquiry: &Self| inquiry.known(subject).of(ending).is_open();
        if is_open(self) {
            self.ask(subject, ending, Limit::NONE, share);
        }
        self.within(share / NARROW_PART, |inquiry| {
            for limit in (0..u8::MAX).map(Limit::detours) {
                if !is_open(inquiry) || !inquiry.ask(subject, ending, limit, share) {
                    break;
                }
            }
        });
    }

    /// **Strategy stealing.** If the starter cannot win from the empty board, no first move loses:
    /// the other side would be winning as a starter, and with a mark against it at that.
    fn steal_strategy(&mut self) {
        let is_empty = self.moves.len() == self.position.shape().cell_count();
        if is_empty && self.known(Subject::Position).win.is_impossible() {
            self.moves.iter_mut().for_each(|it| it.known.learn(Ending::Loss, Distance::IMPOSSIBLE));
        }
    }

    /// Closes in on a distance from below and from above. Returns whether it is still inexact.
    fn ask_for_distance(&mut self, subject: Subject, share: u64) -> bool {
        let Some(ending) = self.known(subject).forced() else { return false };
        let limits: [fn(Distance) -> u8; 2] = [|it| it.at_least, |it| it.at_most - 2];
        for limit in limits {
            loop {
                let distance = self.known(subject).of(ending);
                if distance.is_exact() {
                    return false;
                }
                if !self.ask(subject, ending, Limit::plies(limit(distance)), share) {
                    break;
                }
            }
        }
        true
    }
}
