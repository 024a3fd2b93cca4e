//! Tests of the search, and the positions that they share.

mod limits;
mod play;
mod rules;
mod teams;
mod unbeatable;
mod values;
mod zones;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{
    board::SearchBoard,
    cells::{CellSet, each, only},
    zone::Zone,
};
use crate::rules::{Mark, Position, Shape};

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

fn every_shape() -> impl Iterator<Item = Shape> {
    let sizes = (3..=9).flat_map(|width| (3..=9).map(move |height| (width, height)));
    sizes.flat_map(|(width, height)| (3..=9).flat_map(move |line| Shape::new(width, height, line)))
}

/// Seeded positions with `empty` cells left, half of them started by each side. Moves that leave
/// a win in one are avoided, since they would make nearly every position trivial.
fn samples(shape: Shape, empty: usize, count: usize) -> Vec<Position> {
    let is_quiet = |after: &Position| {
        after.outcome().is_none() && after.winning_cells(after.to_move()).next().is_none()
    };
    let sample = |seed: u64| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut position = Position::new(shape, [Mark::X, Mark::O][seed as usize % 2]);
        while position.empty_count() > empty {
            let quiet = position.successors().map(|(_, after)| after).filter(is_quiet);
            position = quiet.choose(&mut random)?;
        }
        Some(position)
    };
    let found: Vec<Position> = (0..count as u64 * 100).filter_map(sample).take(count).collect();
    assert_eq!(found.len(), count, "games on {shape} end before {empty} cells are left");
    found
}

/// A random choice of as many extra marks as `zone` allows: one outside each ring in turn, and then
/// every cell outside the last.
fn extra_marks(board: &SearchBoard, mut zone: Zone, random: &mut Xoshiro256PlusPlus) -> CellSet {
    let mut given = 0;
    while let Some(cell) = each(board.empty() & !given & !zone.core()).choose(random) {
        (given, zone) = (given | only(cell), zone.after_excusing_a_move());
    }
    given
}
