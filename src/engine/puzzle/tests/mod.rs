mod finding;
mod judging;

use std::collections::HashMap;

use super::*;
use crate::{
    engine::Stop,
    rules::{Outcome, Shape},
};

fn finder(board: &str, moves: u8) -> PuzzleFinder {
    PuzzleFinder::new(board.parse::<Shape>().unwrap(), moves, 1, &Stop::default())
}

/// The definition of a win with so many moves, with no shortcut but a memory.
#[derive(Default)]
struct PlainSearch(HashMap<(Position, u8), bool>);

impl PlainSearch {
    fn wins(&mut self, position: &Position, moves: u8) -> bool {
        if moves <= 1 {
            return moves == 1 && position.winning_cells(position.to_move()).next().is_some();
        }
        if let Some(&known) = self.0.get(&(*position, moves)) {
            return known;
        }
        let wins = self.wins(position, moves - 1)
            || position.legal_moves().any(|cell| self.wins_by(position, cell, moves));
        self.0.insert((*position, moves), wins);
        wins
    }

    fn wins_by(&mut self, position: &Position, cell: Cell, moves: u8) -> bool {
        let after = position.play(cell).unwrap();
        match after.outcome() {
            Some(outcome) => outcome != Outcome::Tie,
            None => after.successors().all(|(_, next)| self.wins(&next, moves - 1)),
        }
    }
}
