//! Why a good move is good, in a few words.

use std::fmt;

use super::Value;
use crate::rules::{Cell, Line, Mark, Position, Shape};

/// A line as a person would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedLine(pub Line, pub Shape);

impl NamedLine {
    /// The first line that `mark` would complete on `cell`.
    pub fn completed_by(position: &Position, cell: Cell, mark: Mark) -> Option<NamedLine> {
        position.lines_completed_by(cell, mark).next().map(|line| NamedLine(line, position.shape()))
    }

    /// The first line that `mark` could complete with one move, and that move.
    pub fn open_to(position: &Position, mark: Mark) -> Option<(NamedLine, Cell)> {
        position
            .legal_moves()
            .find_map(|cell| Some((NamedLine::completed_by(position, cell, mark)?, cell)))
    }
}

impl fmt::Display for NamedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = (self.0.first(), self.0.last());
        let kind = match (first.row() == last.row(), first.column() == last.column()) {
            (true, _) if self.1 == Shape::CLASSIC => {
                return write!(f, "the {} row", ["top", "middle", "bottom"][first.row()]);
            }
            (_, true) if self.1 == Shape::CLASSIC => {
                return write!(f, "the {} column", ["left", "middle", "right"][first.column()]);
            }
            (true, _) => "row",
            (_, true) => "column",
            _ => "diagonal",
        };
        write!(f, "the {kind} from {first} to {last}")
    }
}

/// Displays as the rest of a sentence that starts with the move: "b1 *blocks the top row*".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Completes(NamedLine),
    Blocks(NamedLine),
    Forks,
    /// The other side, this mark, could have forked on that cell.
    StopsFork(Mark),
    Threatens(NamedLine),
    /// Nothing shows on the board yet, so the value is all there is to say.
    Leads(Value),
}

impl Reason {
    /// The plainest true thing to say for a best move whose value is `value`.
    pub fn of(position: &Position, cell: Cell, value: Value) -> Reason {
        let mover = position.to_move();
        if let Some(line) = NamedLine::completed_by(position, cell, mover) {
            Reason::Completes(line)
        } else if let Some(line) = NamedLine::completed_by(position, cell, mover.other()) {
            Reason::Blocks(line)
        } else if forks(position, cell) {
            Reason::Forks
        } else if value == Value::Win {
            Reason::Leads(value)
        } else if forks(&position.passed(), cell) {
            Reason::StopsFork(mover.other())
        } else {
            let threat =
                position.play(cell).ok().and_then(|after| NamedLine::open_to(&after, mover));
            threat.map_or(Reason::Leads(value), |(line, _)| Reason::Threatens(line))
        }
    }
}

/// Whether playing `cell` leaves the mover two different cells to win on.
pub(super) fn forks(position: &Position, cell: Cell) -> bool {
    position.play(cell).is_ok_and(|after| after.winning_cells(position.to_move()).count() > 1)
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::Completes(line) => write!(f, "completes {line}"),
            Reason::Blocks(line) => write!(f, "blocks {line}"),
            Reason::Forks => f.write_str("makes two threats at once"),
            Reason::StopsFork(mark) => {
                write!(f, "takes the cell where {mark} could make two threats")
            }
            Reason::Threatens(line) => write!(f, "threatens {line}"),
            Reason::Leads(Value::Win) => f.write_str("leads to a forced win"),
            Reason::Leads(Value::Draw) => f.write_str("holds the draw"),
            Reason::Leads(Value::Loss) => {
                f.write_str("is as good as any: every move can be beaten")
            }
            Reason::Leads(Value::Unknown) => f.write_str("looks strongest"),
        }
    }
}

/// A move to suggest. Displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    pub value: Value,
}

impl Hint {
    pub fn new(position: &Position, cell: Cell, value: Value) -> Hint {
        Hint { cell, reason: Reason::of(position, cell, value), value }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let caution = if self.value == Value::Unknown { " (a guess, not proven)" } else { "" };
        write!(f, "{} {}{caution}.", self.cell, self.reason)
    }
}
