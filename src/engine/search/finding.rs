//! What a search for the attacker's win can find.

use super::{cells::Cells, zone::Rings};

/// A limit on plies that no game reaches.
pub const NO_LIMIT: u8 = u8::MAX;

/// In each case `cell` is the move to play, if the finding is good for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The attacker wins in at most `plies`.
    Win { plies: u8, cell: u8, zone: Rings },
    /// The attacker never wins, even if given every empty cell outside `zone`.
    Held { cell: u8, zone: Cells },
    /// The attacker does not win within `plies`. Only a search with a limit finds this.
    Delayed { plies: u8, cell: u8 },
}

impl Finding {
    /// Whether this says if the attacker wins within `limit` plies.
    pub fn settles(self, limit: u8) -> bool {
        match self {
            Finding::Win { plies, .. } => plies <= limit,
            Finding::Held { .. } => true,
            Finding::Delayed { plies, .. } => plies >= limit,
        }
    }
}
