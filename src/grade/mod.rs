//! Marking someone's own 3x3 program. `docs/grading.md` says what the program must do.

mod defeat;
mod marks;
mod process_tree;
mod sitting;
mod symptom;
mod wording;

use std::collections::BTreeMap;

pub(crate) use defeat::{Defeat, Downfall};
pub(crate) use marks::{Marks, WrongAnswer};
pub(crate) use sitting::Sitting;
pub(crate) use symptom::Symptom;
pub(crate) use wording::why_not_started;

use crate::rules::{Mark, Position};

/// Every unfinished position of the games that X starts. The fullest boards come first, so that a
/// slow search has answered most of them when its time runs out.
pub(crate) fn questions() -> Vec<Position> {
    let mut layers = vec![vec![Position::default()]];
    while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
        let next: BTreeMap<_, _> = (layer.iter().flat_map(Position::successors))
            .filter(|(_, after)| after.outcome().is_none())
            .map(|(_, after)| ([Mark::X, Mark::O].map(|mark| after.bits(mark)), after))
            .collect();
        layers.push(next.into_values().collect());
    }
    layers.into_iter().rev().flatten().collect()
}

#[cfg(test)]
mod tests;
