//! Scores as minimax sees them: always from X's side.

use std::fmt;

use crate::{
    engine::Value,
    rules::{Mark, Outcome},
};

/// Only alpha and beta are ever infinite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Points {
    MinusInfinity,
    OWins,
    Tie,
    XWins,
    PlusInfinity,
}

impl Points {
    pub fn of(outcome: Outcome) -> Points {
        match outcome {
            Outcome::Won(Mark::X) => Points::XWins,
            Outcome::Won(Mark::O) => Points::OWins,
            Outcome::Tie => Points::Tie,
        }
    }

    /// +10, -10 or 0, and `None` for an infinity.
    pub fn number(self) -> Option<i8> {
        match self {
            Points::OWins => Some(-10),
            Points::Tie => Some(0),
            Points::XWins => Some(10),
            Points::MinusInfinity | Points::PlusInfinity => None,
        }
    }

    pub(super) fn is_better(self, than: Points, for_mark: Mark) -> bool {
        match for_mark {
            Mark::X => self > than,
            Mark::O => self < than,
        }
    }

    pub(super) fn value_for(self, mark: Mark) -> Value {
        match self {
            Points::Tie => Value::Draw,
            _ if self.is_better(Points::Tie, mark) => Value::Win,
            _ => Value::Loss,
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Points::MinusInfinity => "-inf",
            Points::OWins => "-10",
            Points::Tie => "0",
            Points::XWins => "+10",
            Points::PlusInfinity => "+inf",
        })
    }
}

/// X is already sure of at least `alpha`, and O of at most `beta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AlphaBeta {
    pub alpha: Points,
    pub beta: Points,
}

impl AlphaBeta {
    pub(super) const WIDEST: AlphaBeta =
        AlphaBeta { alpha: Points::MinusInfinity, beta: Points::PlusInfinity };

    /// After `mark` has found a move that scores `score`.
    pub(super) fn narrowed(self, mark: Mark, score: Points) -> AlphaBeta {
        match mark {
            Mark::X => AlphaBeta { alpha: self.alpha.max(score), ..self },
            Mark::O => AlphaBeta { beta: self.beta.min(score), ..self },
        }
    }

    pub(super) fn is_closed(self) -> bool {
        self.alpha >= self.beta
    }
}
