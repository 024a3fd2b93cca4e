//! Zones at depths that an exhaustive search cannot reach. A zone that is too small seldom changes
//! a value, but here it shows at once: the side that lost is given what the zone allows, and the
//! search runs again.

use super::{samples, shape};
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
            zone::Rings,
        },
    },
    rules::{Position, tests::every_position},
};

/// Whether the win stands with every choice of extra marks that `zone` allows the defender.
fn win_survives(
    board: &SearchBoard,
    zone: Rings,
    wins: &mut impl FnMut(&SearchBoard) -> bool,
) -> bool {
    each(board.empty() & !zone.core()).all(|cell| {
        let given = board.after_defence(cell);
        board.defender.wins & only(cell) == 0
            && wins(&given)
            && win_survives(&given, zone.after_excusing_a_move(), wins)
    })
}

/// Checks the finding for each side as the attacker, and returns how many zones left a cell out.
fn check(positions: &[Position]) -> usize {
    let (stop, geometry) = (Stop::default(), Geometry::new(positions[0].shape()));
    let mut prover = Prover { table: &mut FindingTable::new(), budget: Budget::new(&stop) };
    let mut checked = 0;
    for position in positions.iter().filter(|position| position.outcome().is_none()) {
        let board = SearchBoard::new(&geometry, position, position.to_move());
        for (board, attacking) in [(board, true), (board.swapped(), false)] {
            let search = if attacking { Prover::attack } else { Prover::defend };
            let finding = search(&mut prover, &board, Limit::NONE).unwrap();
            let mut wins = |board: &SearchBoard| {
                matches!(search(&mut prover, board, Limit::NONE), Ok(Finding::Win { .. }))
            };
            let zone = match finding {
                Finding::Win { zone, .. } => {
                    assert!(win_survives(&board, zone, &mut wins), "{position}");
                    zone.core()
                }
                Finding::Held { zone, .. } => {
                    let given = each(board.empty() & !zone).fold(board, |board, cell| {
                        assert_eq!(board.attacker.wins & only(cell), 0, "{position}");
                        board.after_attack(cell)
                    });
                    assert!(!wins(&given), "{position}");
                    zone
                }
                Finding::NotWithin { .. } => panic!("{position}: there was no limit"),
            };
            checked += usize::from(board.empty() & !zone != 0);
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
