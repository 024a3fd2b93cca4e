//! A list of moves, as the history saves them: `b2 a1 c1`. It is a 3x3 game that X starts.

use super::{
    ParsePositionError,
    diagram::{Diagram, Reading},
    plain::SEPARATORS,
};
use crate::rules::{Cell, Mark, Position};

/// The cells named, if the text holds nothing else.
pub(super) fn cells(text: &str) -> Option<Vec<Cell>> {
    let words = text.split(|c| SEPARATORS.contains(&c) || "[]".contains(c));
    let cell = |word: &str| match word.as_bytes() {
        [b'a'..=b'i', b'1'..=b'9'] => word.parse().ok(),
        _ => None,
    };
    let cells: Vec<Cell> =
        words.filter(|word| !word.is_empty()).map(cell).collect::<Option<_>>()?;
    (!cells.is_empty()).then_some(cells)
}

pub(super) fn read(text: &str) -> Option<Reading> {
    let end =
        cells(text)?.into_iter().zip(1..).try_fold(Position::default(), |now, (cell, nth)| {
            now.play(cell).map_err(|error| ParsePositionError::IllegalMove(nth, error))
        });
    Some(end.map(|end| Diagram {
        width: 3,
        height: 3,
        marks: [Mark::X, Mark::O].map(|it| end.bits(it)),
    }))
}
