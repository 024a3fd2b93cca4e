use std::fmt;

use crate::rules::Cell;

/// What a position or a move leads to with best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Proven: a win can be forced.
    Win,
    /// Proven: neither side can force a win.
    Draw,
    /// Proven: the other side can force a win.
    Loss,
    /// The search ended before it had a proof.
    Unknown,
}

impl Value {
    /// The same result as the other side sees it.
    pub(crate) fn reversed(self) -> Value {
        match self {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            other => other,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Value::Win => "win",
            Value::Draw => "draw",
            Value::Loss => "loss",
            Value::Unknown => "unknown",
        })
    }
}

/// A value, and how far away the end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Verdict {
    /// The result for the side to move.
    pub value: Value,
    /// Moves by both sides until the end, when the winner hurries and the loser delays; in a draw,
    /// the empty cells. Always known on 3x3, and elsewhere only when proven.
    pub plies: Option<u8>,
}

impl Verdict {
    /// Higher is better for the side to move: by value, then by faster win or slower loss.
    pub(crate) fn rank(self) -> i16 {
        let plies = self.plies.map_or(100, i16::from);
        match self.value {
            Value::Win => 200 - plies,
            Value::Draw => 0,
            Value::Unknown => -1,
            Value::Loss => plies - 200,
        }
    }
}

impl fmt::Display for Verdict {
    /// Writes `win in 3`, `draw`, `loss` or `unknown`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.value, self.plies) {
            (Value::Win | Value::Loss, Some(plies)) => f.pad(&format!("{} in {plies}", self.value)),
            (value, _) => value.fmt(f),
        }
    }
}

/// A move's rank, from worst to best. Within each kind, a higher number is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MoveRank {
    Loses(i32),
    /// It may lose. The number is a guess.
    Unproven(i32),
    Draws,
    /// It does not lose, and may win. The number is a guess.
    Holds(i32),
    Wins(i32),
}

impl From<Verdict> for MoveRank {
    fn from(verdict: Verdict) -> MoveRank {
        match verdict.value {
            Value::Win => MoveRank::Wins(verdict.rank().into()),
            Value::Draw => MoveRank::Draws,
            Value::Loss => MoveRank::Loses(verdict.rank().into()),
            Value::Unknown => MoveRank::Unproven(0),
        }
    }
}

/// What the solver found out about a position that is still being played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position's own value.
    pub verdict: Verdict,
    /// The moves to play, in reading order and never empty. On 3x3 these are all the moves with the
    /// best value and distance. Elsewhere they are the best found, and proven as good as one another.
    /// Where the value is unknown they are the search's best guesses.
    pub best: Vec<Cell>,
    /// Each legal move in reading order, with its value for the side that makes it. The move itself
    /// counts among the plies.
    pub moves: Vec<(Cell, Verdict)>,
}
