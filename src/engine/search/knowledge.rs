//! What has been proven about a move or a position so far.

use crate::engine::{Value, Verdict, verdict::MoveRank};

/// The distance of a win that cannot be forced.
pub const NEVER: u8 = u8::MAX;

/// Proven bounds on the plies that one side needs to force a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub at_least: u8,
    pub at_most: u8,
}

impl Distance {
    pub const IMPOSSIBLE: Distance = Distance::exactly(NEVER);

    pub const fn exactly(plies: u8) -> Distance {
        Distance { at_least: plies, at_most: plies }
    }

    pub const fn at_least(plies: u8) -> Distance {
        Distance { at_least: plies, at_most: NEVER }
    }

    pub const fn at_most(plies: u8) -> Distance {
        Distance { at_least: 0, at_most: plies }
    }

    pub fn is_forced(self) -> bool {
        self.at_most != NEVER
    }

    pub fn is_impossible(self) -> bool {
        self.at_least == NEVER
    }

    /// Whether the win is neither proven nor ruled out.
    pub fn is_open(self) -> bool {
        !self.is_forced() && !self.is_impossible()
    }

    pub fn is_exact(self) -> bool {
        self.at_least == self.at_most
    }

    /// The bounds when both hold.
    fn and(self, other: Distance) -> Distance {
        Distance {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.min(other.at_most),
        }
    }

    fn combine(self, other: Distance, pick: fn(u8, u8) -> u8) -> Distance {
        Distance {
            at_least: pick(self.at_least, other.at_least),
            at_most: pick(self.at_most, other.at_most),
        }
    }
}

/// The two results that the side to move may be able to force or be forced into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win,
    Loss,
}

/// Plies count from the position, so a win takes an odd number and a loss an even one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub win: Distance,
    pub loss: Distance,
}

impl Knowledge {
    pub fn of(self, ending: Ending) -> Distance {
        match ending {
            Ending::Win => self.win,
            Ending::Loss => self.loss,
        }
    }

    pub fn learn(&mut self, ending: Ending, bounds: Distance) {
        let (learnt, opposite) = match ending {
            Ending::Win => (&mut self.win, &mut self.loss),
            Ending::Loss => (&mut self.loss, &mut self.win),
        };
        *learnt = learnt.and(bounds);
        debug_assert!(learnt.at_least <= learnt.at_most, "two proofs disagree");
        if learnt.is_forced() {
            *opposite = Distance::IMPOSSIBLE;
        }
    }

    /// What is known of a choice between two moves: the faster win and the slower loss.
    pub fn or(self, other: Knowledge) -> Knowledge {
        Knowledge {
            win: self.win.combine(other.win, u8::min),
            loss: self.loss.combine(other.loss, u8::max),
        }
    }

    pub fn value(self) -> Value {
        if self.win.is_forced() {
            Value::Win
        } else if self.loss.is_forced() {
            Value::Loss
        } else if self.win.is_impossible() && self.loss.is_impossible() {
            Value::Draw
        } else {
            Value::Unknown
        }
    }

    /// The ending that is proven, unless that is a draw.
    pub fn forced(self) -> Option<Ending> {
        [Ending::Win, Ending::Loss].into_iter().find(|&ending| self.of(ending).is_forced())
    }

    pub fn verdict(self, empty_cells: u8) -> Verdict {
        let value = self.value();
        let plies = match self.forced().map(|ending| self.of(ending)) {
            Some(distance) => distance.is_exact().then_some(distance.at_most),
            None => (value == Value::Draw).then_some(empty_cells),
        };
        Verdict { value, plies }
    }

    /// Where a move ranks. `guess` orders only moves that the proofs leave open.
    pub fn rank(self, guess: i32) -> MoveRank {
        match self.value() {
            Value::Win => MoveRank::Wins(-i32::from(self.win.at_most)),
            Value::Draw => MoveRank::Draws,
            Value::Unknown if self.loss.is_impossible() => MoveRank::Holds(guess),
            Value::Unknown => MoveRank::Unproven(guess),
            // A proven delay counts before one that only failed to be refuted.
            Value::Loss => {
                MoveRank::Loses(i32::from(self.loss.at_least) << 8 | i32::from(self.loss.at_most))
            }
        }
    }
}
