//! The work on one position: which questions to put to the prover, and how to share the budget.

use super::{
    Memory,
    board::SearchBoard,
    budget::Budget,
    cells::{CellSet, each, only, several},
    finding::{Finding, Limit},
    guess,
    knowledge::{Distance, Ending, Knowledge},
    prover::Prover,
};
use crate::{
    engine::{Analysis, Value, verdict::MoveRank},
    rules::{Cell, Position},
};

/// The nodes that each open question gets in the first round.
const FIRST_SHARE: u64 = 64;
/// The same for the value of the position, which has no other question to wait for.
const FIRST_POSITION_SHARE: u64 = 8192;
/// The nodes that the heuristic search may take.
const GUESS_NODES: u64 = 60_000;

/// What a question is about.
#[derive(Clone, Copy)]
enum Subject {
    Position,
    /// The move at this place in `Inquiry::moves`.
    Move(usize),
}

struct Move {
    cell: usize,
    known: Knowledge,
    guess: i32,
}

pub struct Inquiry<'a> {
    position: Position,
    /// With the side to move as the attacker.
    board: SearchBoard<'a>,
    prover: Prover<'a>,
    /// In reading order, and never empty.
    moves: Vec<Move>,
}

impl<'a> Inquiry<'a> {
    /// Starts on a game that is not over. Endings within three plies are known at once, whatever
    /// the budget.
    pub(super) fn new(memory: &'a mut Memory, position: &Position, budget: Budget<'a>) -> Self {
        let board = SearchBoard::new(&memory.geometry, position, position.to_move());
        let start = |cell| Move {
            cell,
            known: short_endings(&board, cell),
            guess: guess::at_a_glance(&board, cell),
        };
        let moves = each(board.empty()).map(start).collect();
        Inquiry {
            position: *position,
            board,
            prover: Prover { table: &mut memory.table, budget },
            moves,
        }
    }

    /// Does `work` with at most `nodes` of the budget.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.prover.budget.narrow(nodes);
        let result = work(self);
        self.prover.budget.restore(limit);
        result
    }

    pub fn value(&self) -> Value {
        self.known(Subject::Position).value()
    }

    /// Works on the position's value.
    pub fn prove_position(&mut self) {
        let mut share = FIRST_POSITION_SHARE;
        while self.value() == Value::Unknown && !self.prover.budget.is_exhausted() {
            self.ask_for_value(Subject::Position, share);
            share = share.saturating_mul(2);
        }
    }

    /// Works on the value of every move in rounds of growing shares, so that the easy ones come first.
    pub fn prove_moves(&mut self, mut progress: impl FnMut(&Self)) {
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
                best.iter().min_by_key(|it| -it.guess).map_or(0, |it| self.images(it.cell));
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

    fn known(&self, subject: Subject) -> Knowledge {
        match subject {
            Subject::Position => {
                self.moves.iter().fold(self.moves[0].known, |best, it| best.or(it.known))
            }
            Subject::Move(index) => self.moves[index].known,
        }
    }

    /// Offers every move a share, and twice as much in the next round, until `work` wants no more.
    fn in_rounds(&mut self, mut work: impl FnMut(&mut Self, Subject, u64) -> bool) {
        let mut order: Vec<usize> = (0..self.moves.len()).collect();
        order.sort_by_key(|&index| -self.moves[index].guess);
        let mut share = FIRST_SHARE;
        while !order.is_empty() && !self.prover.budget.is_exhausted() {
            order.retain(|&index| work(self, Subject::Move(index), share));
            share = share.saturating_mul(2);
        }
    }

    /// The full search is the faster to a draw and the narrow ones to a win, so they take turns.
    fn ask_for_value(&mut self, subject: Subject, share: u64) {
        for ending in [Ending::Win, Ending::Loss] {
            let is_open = |inquiry: &Self| inquiry.known(subject).of(ending).is_open();
            if is_open(self) {
                self.ask(subject, ending, Limit::NONE, share);
            }
            self.within(share, |inquiry| {
                for limit in (0..u8::MAX).map(Limit::detours) {
                    if !is_open(inquiry) || !inquiry.ask(subject, ending, limit, share) {
                        break;
                    }
                }
            });
            self.steal_strategy();
        }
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

    /// Asks whether `ending` is forced within `limit`. Returns whether `nodes` were enough.
    fn ask(&mut self, subject: Subject, ending: Ending, limit: Limit, nodes: u64) -> bool {
        let (board, played) = match subject {
            Subject::Position => (self.board, 0),
            Subject::Move(index) => (self.board.after_attack(self.moves[index].cell), 1),
        };
        let board = if ending == Ending::Win { board } else { board.swapped() };
        let attacker_moves = (ending == Ending::Win) == (played == 0);
        let search = if attacker_moves { Prover::attack } else { Prover::defend };
        let Ok(finding) = self.within(nodes, |it| {
            search(&mut it.prover, &board, if played == 1 { limit.after_a_move() } else { limit })
        }) else {
            return false;
        };
        let (bounds, cell) = match finding {
            Finding::Win { plies, cell, .. } => (Distance::at_most(plies + played), cell),
            Finding::Held { cell, .. } => (Distance::IMPOSSIBLE, cell),
            Finding::NotWithin { .. } if limit != Limit::plies(limit.plies) => return true,
            Finding::NotWithin { cell, .. } => (Distance::at_least(limit.plies + 2), cell),
        };
        // Good news for the side to move is about the move found; bad news is about every move.
        let concerned = match subject {
            Subject::Move(index) => self.images(self.moves[index].cell),
            Subject::Position if bounds.is_forced() == attacker_moves => self.images(cell.into()),
            Subject::Position => self.board.empty(),
        };
        for it in self.moves.iter_mut().filter(|it| concerned & only(it.cell) != 0) {
            it.known.learn(ending, bounds);
        }
        true
    }

    /// The move and those that mirror it.
    fn images(&self, cell: usize) -> CellSet {
        self.board.symmetries().fold(only(cell), |cells, it| cells | it.image(only(cell)))
    }
}

/// What a move does within three plies.
fn short_endings(board: &SearchBoard, cell: usize) -> Knowledge {
    let mut known = Knowledge { win: Distance::at_least(1), loss: Distance::at_least(2) };
    if board.attacker.wins & only(cell) != 0 {
        known.learn(Ending::Win, Distance::exactly(1));
    } else if board.defender.wins & !only(cell) != 0 {
        known.learn(Ending::Loss, Distance::exactly(2));
    } else if several(board.after_attack(cell).attacker.wins) {
        known.learn(Ending::Win, Distance::exactly(3));
    } else {
        known = Knowledge { win: Distance::at_least(5), loss: Distance::at_least(4) };
    }
    known
}
