//! Zones at depths that an exhaustive search cannot reach. A zone that is too small seldom changes
//! a value, but here it shows at once: the side that lost is given what the zone allows, and the
//! search runs again.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{extra_marks, samples, shape};
use crate::{
    engine::{
        Stop,
        search::{
            Budget,
            board::SearchBoard,
            cells::{each, only},
            finding::{Finding, Limit},
            geometry::Geometry,
            prover::Prover,
            table::FindingTable,
        },
    },
    rules::{Position, tests::every_position},
};

/// How many choices of extra marks each finding must survive.
const TRIES: usize = 12;

/// Checks the finding for each side as the attacker, and returns how many zones left a cell out.
fn check(positions: &[Position]) -> usize {
    let (stop, geometry) = (Stop::default(), Geometry::new(positions[0].shape()));
    let (table, mut random) = (FindingTable::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut prover = Prover::new(&table, Budget::new(&stop));
    let mut checked = 0;
    for position in positions.iter().filter(|position| position.outcome().is_none()) {
        let board = SearchBoard::new(&geometry, position, position.to_move());
        for (board, attacking) in [(board, true), (board.swapped(), false)] {
            let search = if attacking { Prover::attack } else { Prover::defend };
            let mut wins = |board: &SearchBoard| match search(&mut prover, board, Limit::NONE) {
                Ok(Finding::Win { zone, .. }) => (true, zone),
                Ok(Finding::Held { zone, .. }) => (false, zone),
                _ => panic!("{position}: there was no limit"),
            };
            let (is_won, zone) = wins(&board);
            let loser_attacking = if is_won { board.swapped() } else { board };
            for _ in 0..TRIES {
                let given = each(extra_marks(&board, zone, &mut random)).fold(
                    loser_attacking,
                    |it, cell| {
                        assert_eq!(it.attacker.wins & only(cell), 0, "{position}");
                        it.after_attack(cell)
                    },
                );
                assert_eq!(
                    wins(&if is_won { given.swapped() } else { given }).0,
                    is_won,
                    "{position}"
                );
            }
            checked += usize::from(board.empty() & !zone.core() != 0);
        }
    }
    checked
}

#[test]
fn zones_hold_in_every_4x3_position() {
    assert!(check(&every_position(shape("4x3"))) > 10_000);
}

#[test]
fn zones_hold_in_the_middle_of_larger_games() {
    for (board, empty) in [("5x4", 15), ("5x5k4", 18), ("6x5k4", 20), ("8x4", 22), ("7x7", 25)] {
        assert!(check(&samples(shape(board), empty, 1500)) > 1000, "{board}");
    }
}
