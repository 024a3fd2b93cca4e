//! The moves of a careless game, in which puzzles turn up.

use rand::{Rng, seq::IndexedRandom};

use super::lookahead::sides;
use crate::rules::{Cell, Position};

/// Plays a random move, most likely one that lengthens or blocks a line. So the marks gather as
/// they do between people, and long lines get built at all. The higher `zeal`, the likelier.
pub(super) fn play_on(
    position: &Position,
    lines: &[u64],
    zeal: f64,
    rng: &mut impl Rng,
) -> Option<Position> {
    let (own, other) = sides(position);
    let appeal = |cell: Cell| {
        let bit = 1 << position.shape().index(cell);
        let through = lines.iter().filter(|&line| line & bit != 0);
        let worth = through.map(|line| match (line & own, line & other) {
            (marks, 0) | (0, marks) => (0..marks.count_ones()).map(|_| zeal).product(),
            _ => 0.0,
        });
        (cell, 1.0 + worth.sum::<f64>())
    };
    let moves: Vec<(Cell, f64)> = position.legal_moves().map(appeal).collect();
    let &(cell, _) = moves.choose_weighted(rng, |&(_, appeal)| appeal).ok()?;
    position.play(cell).ok()
}
