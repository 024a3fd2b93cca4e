//! The work on one position: putting questions to the prover, and keeping what it proves.

mod results;
mod rounds;
mod side_by_side;

use super::{
    Memory,
    board::SearchBoard,
    budget::Budget,
    cells::{each, only, several},
    finding::{Finding, Limit},
    guess,
    knowledge::{Distance, Ending, Knowledge},
    prover::Prover,
    team::Team,
};
use crate::{engine::Value, rules::Position};

/// What a question is about.
#[derive(Clone, Copy)]
enum Subject {
    Position,
    /// The move at this place in `Inquiry::moves`.
    Move(usize),
}

#[derive(Clone)]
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
    team: Team,
    /// In reading order, and never empty.
    moves: Vec<Move>,
}

impl<'a> Inquiry<'a> {
    /// Starts on a game that is not over. Endings within three plies are known at once, whatever
    /// the budget.
    pub(super) fn new(memory: &'a Memory, position: &Position, budget: Budget<'a>) -> Self {
        let board = SearchBoard::new(&memory.geometry, position, position.to_move());
        let glance = guess::at_a_glance(&board);
        let start =
            |cell| Move { cell, known: short_endings(&board, cell), guess: glance[cell] as i32 };
        let moves = each(board.empty()).map(start).collect();
        Inquiry {
            position: *position,
            board,
            prover: Prover::new(&memory.table, budget),
            team: Team::Alone,
            moves,
        }
    }

    pub fn with_team(self, team: Team) -> Self {
        Inquiry { team, ..self }
    }

    /// Does `work` with at most `nodes` of the budget.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.prover.budget.narrow(nodes);
        let result = work(self);
        self.prover.budget.restore(limit);
        result
    }

    #[cfg(test)]
    pub fn nodes_spent(&self) -> u64 {
        self.prover.budget.spent()
    }

    pub fn value(&self) -> Value {
        self.known(Subject::Position).value()
    }

    fn known(&self, subject: Subject) -> Knowledge {
        match subject {
            Subject::Position => {
                self.moves.iter().fold(self.moves[0].known, |best, it| best.or(it.known))
            }
            Subject::Move(index) => self.moves[index].known,
        }
    }

    /// Asks whether `ending` is forced within `limit`. Returns whether `nodes` were enough.
    fn ask(&mut self, subject: Subject, ending: Ending, limit: Limit, nodes: u64) -> bool {
        let (board, played) = match subject {
            Subject::Position => (self.board, 0),
            Subject::Move(index) => (self.board.after_attack(self.moves[index].cell), 1),
        };
        let board = if ending == Ending::Win { board } else { board.swapped() };
        let attacker_moves = (ending == Ending::Win) == (played == 0);
        let rest = if played == 1 { limit.after_a_move() } else { limit };
        let search = |prover: &mut Prover| match attacker_moves {
            true => prover.attack(&board, rest),
            false => prover.defend(&board, rest),
        };
        let Ok(finding) = self.within(nodes, |it| it.team.search(&mut it.prover, search)) else {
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
            Subject::Move(index) => self.board.images(self.moves[index].cell),
            Subject::Position if bounds.is_forced() == attacker_moves => {
                self.board.images(cell.into())
            }
            Subject::Position => self.board.empty(),
        };
        for it in self.moves.iter_mut().filter(|it| concerned & only(it.cell) != 0) {
            it.known.learn(ending, bounds);
        }
        true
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
