//! The puzzles that have been solved, each known by the position that it starts from.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, as_text};
use crate::rules::Position;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SolvedPuzzles(pub(super) HashSet<Position>);

#[cfg(any(test, feature = "gui"))]
impl SolvedPuzzles {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    #[cfg(test)]
    pub fn contains(&self, position: &Position) -> bool {
        self.0.contains(position)
    }

    /// In no order.
    #[cfg(feature = "gui")]
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.0.iter().copied()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct PuzzleLine {
    version: u64,
    time: Timestamp,
    #[serde(with = "as_text::position")]
    position: Position,
}

impl PuzzleLine {
    pub fn of(position: Position) -> PuzzleLine {
        PuzzleLine { version: FORMAT_VERSION, time: Timestamp::now(), position }
    }

    pub fn parse(line: &str) -> Option<Position> {
        let line: PuzzleLine = serde_json::from_str(line).ok()?;
        (line.version <= FORMAT_VERSION).then_some(line.position)
    }
}
