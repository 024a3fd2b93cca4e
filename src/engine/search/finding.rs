//! What a search for the attacker's win can find.

use super::{cells::only, zone::Zone};

/// Which wins a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// Only those that take at most this long.
    pub plies: u8,
    /// Only those in which the attacker strays at most so far from its likeliest moves. This finds
    /// most wins without first refuting each plausible attack that fails.
    pub detours: u8,
}

const UNLIMITED: u8 = u8::MAX;

impl Limit {
    pub const NONE: Limit = Limit { plies: UNLIMITED, detours: UNLIMITED };

    pub fn plies(plies: u8) -> Limit {
        Limit { plies, ..Limit::NONE }
    }

    pub fn detours(detours: u8) -> Limit {
        Limit { detours, ..Limit::NONE }
    }

    pub fn after_a_move(self) -> Limit {
        Limit { plies: self.plies - u8::from(self.plies != UNLIMITED), ..self }
    }

    /// What is left once the attacker passes over so many likelier moves, if that is allowed. It
    /// takes one detour to leave the likeliest, and one more for every four.
    pub fn after_passing_over(self, moves: u8) -> Option<Limit> {
        let cost = if self.detours == UNLIMITED { 0 } else { moves.min(1) + moves / 4 };
        Some(Limit { detours: self.detours.checked_sub(cost)?, ..self })
    }
}

/// Stands in a finding that is bad for the side to move, which then has no move to recommend.
pub const NO_MOVE: u8 = 0;

/// In each case `cell` is the move to play, if the finding is good for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The attacker wins in at most `plies`.
    Win { plies: u8, cell: u8, zone: Zone },
    /// The attacker never wins.
    Held { cell: u8, zone: Zone },
    /// No win was found within `limit`. That is a proof only for a limit on plies alone.
    NotWithin { limit: Limit, cell: u8 },
}

impl Finding {
    /// The win that starts with `cell`, given the win that follows it.
    pub fn win_starting_with(cell: usize, plies: u8, zone: Zone) -> Finding {
        Finding::Win { plies: plies + 1, cell: cell as u8, zone: zone.with(only(cell)) }
    }

    /// Whether this says if the attacker wins within `limit`.
    pub fn settles(self, limit: Limit) -> bool {
        match self {
            Finding::Win { plies, .. } => plies <= limit.plies,
            Finding::Held { .. } => true,
            Finding::NotWithin { limit: searched, .. } => {
                searched.plies >= limit.plies && searched.detours >= limit.detours
            }
        }
    }
}
