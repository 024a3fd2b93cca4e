//! The best that the loser of a puzzle can do.

use std::cmp::Reverse;

use super::{Lookahead, Puzzle};
use crate::rules::{Cell, Position};

/// The reply that loses last, and what it leaves, if every reply loses to at most `moves` moves.
pub(super) fn longest_defence(
    lookahead: &Lookahead,
    position: &Position,
    moves: u8,
) -> Option<(Cell, Puzzle)> {
    if position.outcome().is_some() || !lookahead.is_lost(position, moves) {
        return None;
    }
    let defences = position.successors().filter_map(|(defence, position)| {
        let (moves, solution) = lookahead.fastest_win(&position, moves)?;
        Some((defence, Puzzle { position, moves, solution }))
    });
    // Among equals it leaves the fewest ways to win, so it blocks half of a fork, as people do.
    defences.min_by_key(|(_, rest)| {
        (Reverse(rest.moves), lookahead.winning_moves(&rest.position, rest.moves).count())
    })
}
