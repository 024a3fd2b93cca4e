//! Tells the threads of one search which moves the others are working on. That changes only the
//! order in which a thread takes its moves, so a claim that is lost or mistaken costs time but no truth.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    board::SearchBoard,
    cells::{CellSet, hash},
};

const PLACES: usize = 4096;
const FREE: u64 = 0;

/// Each place holds the hash of a position and a move.
pub struct Claims(Vec<AtomicU64>);

/// Lasts until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Claims {
        Claims((0..PLACES).map(|_| AtomicU64::new(FREE)).collect())
    }

    /// Claims a move with its mirror `images`, unless another thread has.
    pub fn claim(&self, board: &SearchBoard, images: CellSet) -> Option<Claim<'_>> {
        let claimed = hash(hash(board.attacker.marks, board.defender.marks), images);
        let place = &self.0[claimed as usize % PLACES];
        (place.load(Relaxed) != claimed).then(|| {
            place.store(claimed, Relaxed);
            Claim(place)
        })
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(FREE, Relaxed);
    }
}
