//! Goes through a game and finds the moves where the value dropped.

use std::fmt;

use super::{
    Hint, Value,
    reason::{NamedLine, forks},
};
use crate::rules::{Cell, Mark, Outcome, Position};

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub before: Position,
    pub cell: Cell,
    /// What the move leads to with best play, for the side that made it.
    pub value: Value,
    pub mistake: Option<Mistake>,
}

impl Step {
    pub fn after(&self) -> Position {
        self.before.play(self.cell).unwrap_or(self.before)
    }
}

/// A move that is proven worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub cost: Cost,
    pub flaw: Flaw,
    /// What would have held.
    pub better: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    /// The mover lost, and never had another chance.
    TheGame,
    AWin,
    /// It should have lost, but the other side let the mover off.
    Nothing,
}

/// What the move allowed the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    LeavesOpen(NamedLine),
    AllowsFork(Cell),
    AllowsWin(Cell),
    AllowsDraw,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Review {
    pub steps: Vec<Step>,
}

impl Review {
    /// `solve` gives a position's value and a best move, or `None` if the game is over there.
    pub fn of(
        start: Position,
        moves: &[Cell],
        mut solve: impl FnMut(&Position) -> Option<(Value, Cell)>,
    ) -> Review {
        let mut positions = vec![start];
        positions.extend(moves.iter().scan(start, |position, &cell| {
            *position = position.play(cell).ok()?;
            Some(*position)
        }));
        let end = positions.pop().unwrap_or(start);

        // From the end, where proofs are quick and help with the earlier ones.
        let mut steps = Vec::new();
        let (mut after, mut reply) = (end, solve(&end));
        let mut doomed = match end.outcome() {
            Some(Outcome::Won(winner)) => Some(winner.other()),
            _ => None,
        };
        for (&before, &cell) in positions.iter().zip(moves).rev() {
            let value = match after.outcome() {
                Some(Outcome::Won(_)) => Value::Win,
                Some(Outcome::Tie) => Value::Draw,
                None => reply.map_or(Value::Unknown, |(value, _)| value.reversed()),
            };
            let best = solve(&before);
            let is_doomed = doomed == Some(before.to_move());
            let mistake =
                best.filter(|&(best, _)| dropped(best, value)).map(|(best, better)| Mistake {
                    cost: match (value, best) {
                        (Value::Loss, _) if is_doomed => Cost::TheGame,
                        (_, Value::Win) => Cost::AWin,
                        _ => Cost::Nothing,
                    },
                    flaw: Flaw::of(&after, reply),
                    better: Hint::new(&before, better, best),
                });
            doomed.take_if(|_| is_doomed && best.is_none_or(|(best, _)| best != Value::Loss));
            steps.push(Step { before, cell, value, mistake });
            (after, reply) = (before, best);
        }
        steps.reverse();
        Review { steps }
    }

    /// The move to look at first: the one that lost the game, or else the last mistake. Those of
    /// `favoured` come before the other side's.
    pub fn turning_point(&self, favoured: Option<Mark>) -> Option<usize> {
        let weight = |step: &Step| {
            Some((Some(step.before.to_move()) == favoured, step.mistake?.cost == Cost::TheGame))
        };
        let mistakes =
            self.steps.iter().enumerate().filter_map(|(index, step)| Some((weight(step)?, index)));
        mistakes.max().map(|(_, index)| index)
    }

    /// What to say of a game in which no mistake was found.
    pub fn without_mistakes(&self) -> &'static str {
        if self.steps.iter().any(|step| step.value == Value::Unknown) {
            "No mistake was proven, but some moves were too hard to judge."
        } else {
            "Nobody made a mistake: every move kept the best result there was."
        }
    }
}

fn dropped(best: Value, played: Value) -> bool {
    matches!((best, played), (Value::Win, Value::Draw | Value::Loss) | (Value::Draw, Value::Loss))
}

impl Flaw {
    fn of(after: &Position, reply: Option<(Value, Cell)>) -> Flaw {
        match (reply, NamedLine::open_to(after, after.to_move())) {
            (_, Some((line, _))) => Flaw::LeavesOpen(line),
            (Some((Value::Win, cell)), _) if forks(after, cell) => Flaw::AllowsFork(cell),
            (Some((Value::Win, cell)), _) => Flaw::AllowsWin(cell),
            _ => Flaw::AllowsDraw,
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Cost::TheGame => "lost the game",
            Cost::AWin => "let a win slip",
            Cost::Nothing => "could have lost the game",
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mover, other) = (self.before.to_move(), self.before.to_move().other());
        write!(f, "{mover} on {} ", self.cell)?;
        let Some(Mistake { cost, flaw, better }) = self.mistake else {
            return match (NamedLine::completed_by(&self.before, self.cell, mover), self.value) {
                (Some(line), _) => write!(f, "completed {line}."),
                (_, Value::Win) => f.write_str("kept a forced win."),
                (_, Value::Draw) => f.write_str("held the draw."),
                (_, Value::Loss) => write!(f, "left {other} with a forced win."),
                (_, Value::Unknown) => f.write_str("was too hard to judge."),
            };
        };
        match flaw {
            Flaw::LeavesOpen(line) => write!(f, "{cost}: it left {line} open to {other}."),
            Flaw::AllowsFork(cell) => {
                write!(f, "{cost}: it let {other} make two threats at once on {cell}.")
            }
            Flaw::AllowsWin(cell) => {
                write!(f, "{cost}: it let {other} force a win, starting on {cell}.")
            }
            Flaw::AllowsDraw => write!(f, "{cost}: it let {other} hold the draw."),
        }?;
        write!(f, " Better: {better}")
    }
}

#[cfg(test)]
mod tests;
