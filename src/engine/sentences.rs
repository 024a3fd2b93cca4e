//! Hints and reviews in English.

use std::fmt;

use super::{Cost, Flaw, Hint, LineName, Mistake, NamedLine, Reason, Remark, Review, Step};

impl fmt::Display for NamedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            LineName::TopRow => f.write_str("the top row"),
            LineName::MiddleRow => f.write_str("the middle row"),
            LineName::BottomRow => f.write_str("the bottom row"),
            LineName::LeftColumn => f.write_str("the left column"),
            LineName::MiddleColumn => f.write_str("the middle column"),
            LineName::RightColumn => f.write_str("the right column"),
            LineName::Row { from, to } => write!(f, "the row from {from} to {to}"),
            LineName::Column { from, to } => write!(f, "the column from {from} to {to}"),
            LineName::Diagonal { from, to } => write!(f, "the diagonal from {from} to {to}"),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.cell)?;
        match self.reason {
            Reason::Completes(line) => write!(f, "completes {line}"),
            Reason::Blocks(line) => write!(f, "blocks {line}"),
            Reason::Forks => f.write_str("makes two threats at once"),
            Reason::StopsFork(mark) => {
                write!(f, "takes the cell where {mark} could make two threats")
            }
            Reason::Threatens(line) => write!(f, "threatens {line}"),
            Reason::LeadsToWin => f.write_str("leads to a forced win"),
            Reason::HoldsDraw => f.write_str("holds the draw"),
            Reason::AsGoodAsAny => f.write_str("is as good as any: every move can be beaten"),
            Reason::HoldsOutLongest => {
                f.write_str("holds out longest, though every move can be beaten")
            }
            Reason::Resists => f.write_str("looks the best try, though every move can be beaten"),
            Reason::LooksStrongest => f.write_str("looks strongest"),
        }?;
        f.write_str(if self.is_guess() { " (a guess, not proven)." } else { "." })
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
        let Mistake { cost, flaw, better } = match self.remark() {
            Remark::Completed(line) => return write!(f, "completed {line}."),
            Remark::KeptWin => return f.write_str("kept a forced win."),
            Remark::HeldDraw => return f.write_str("held the draw."),
            Remark::StayedLost => return write!(f, "left {other} with a forced win."),
            Remark::Unjudged => return f.write_str("was too hard to judge."),
            Remark::Mistake(mistake) => mistake,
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

impl Review {
    /// What to say of a game in which no mistake was found.
    pub fn without_mistakes(&self) -> &'static str {
        if self.is_complete() {
            "Nobody made a mistake: every move kept the best result there was."
        } else {
            "No mistake was proven, but some moves were too hard to judge."
        }
    }
}
