//! Tests of the rules, and the positions that other modules test with.

use std::collections::HashSet;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::*;

pub fn at(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Cells of the classic board from their digits.
pub fn numbered(digits: &str) -> impl Iterator<Item = Cell> {
    digits
        .split_whitespace()
        .map(|digit| Shape::CLASSIC.numbered_cell(digit.parse().unwrap()).unwrap())
}

/// Settings for a property test that runs the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn reachable_from(start: Position) -> Vec<Position> {
    let mut seen = HashSet::from([start]);
    let mut found = vec![start];
    let mut next = 0;
    while let Some(position) = found.get(next).copied() {
        found.extend(
            position.successors().map(|(_, after)| after).filter(|&after| seen.insert(after)),
        );
        next += 1;
    }
    found
}

/// Every position of a small board, with either starter.
pub fn every_position(shape: Shape) -> Vec<Position> {
    [Mark::X, Mark::O]
        .into_iter()
        .flat_map(|starter| reachable_from(Position::new(shape, starter)))
        .collect()
}

/// A position from random play on any board.
pub fn any_position() -> impl Strategy<Value = Position> {
    let shape = (3..=9usize, 3..=9usize, 3..=9usize)
        .prop_filter_map("no such board", |(w, h, k)| Shape::new(w, h, k).ok());
    (shape, any::<bool>(), prop::collection::vec(any::<Index>(), 0..64)).prop_map(
        |(shape, x_starts, picks)| {
            picks.iter().fold(
                Position::new(shape, if x_starts { Mark::X } else { Mark::O }),
                |position, pick| {
                    let moves: Vec<Cell> = position.legal_moves().collect();
                    if moves.is_empty() {
                        position
                    } else {
                        position.play(*pick.get(&moves)).unwrap()
                    }
                },
            )
        },
    )
}

fn tally(counts: &mut [usize; 3], outcome: Outcome) {
    counts[match outcome {
        Outcome::Won(mark) => mark as usize,
        Outcome::Tie => 2,
    }] += 1;
}

#[test]
fn the_game_tree_has_the_published_counts() {
    fn walk(position: Position, games: &mut [usize; 3]) -> usize {
        position.outcome().into_iter().for_each(|outcome| tally(games, outcome));
        1 + position.successors().map(|(_, after)| walk(after, games)).sum::<usize>()
    }
    let mut games = [0; 3];
    assert_eq!(walk(Position::default(), &mut games), 549_946);
    assert_eq!(games, [131_184, 77_904, 46_080]);
}

#[test]
fn the_positions_have_the_published_counts() {
    let positions = reachable_from(Position::default());
    assert_eq!(positions.len(), 5_478);

    let mut final_boards = [0; 3];
    positions
        .iter()
        .filter_map(Position::outcome)
        .for_each(|outcome| tally(&mut final_boards, outcome));
    assert_eq!(final_boards, [626, 316, 16]);

    let least_image = |position: &Position| {
        let image = |symmetry: u8| -> Vec<Option<Mark>> {
            let flip = |n: usize, bit: u8| if symmetry & bit == 0 { n } else { 2 - n };
            let moved = |c: Cell| (flip(c.column(), 1), flip(c.row(), 2));
            let turned = |(a, b)| if symmetry & 4 == 0 { Cell::at(a, b) } else { Cell::at(b, a) };
            Shape::CLASSIC.cells().map(|c| position.mark_at(turned(moved(c)))).collect()
        };
        (0..8).map(image).min()
    };
    assert_eq!(positions.iter().map(least_image).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn a_refused_move_says_why() {
    assert_eq!(at(".../.x./...").play(cell("b2")), Err(MoveError::Taken(cell("b2"), Mark::X)));
    assert_eq!(at(".../.x./...").play(cell("d1")), Err(MoveError::OffBoard(cell("d1"))));
    assert_eq!(at("xxx/oo./...").play(cell("c2")), Err(MoveError::GameOver));
}

#[test]
fn every_winning_line_is_found_at_its_full_length() {
    let ends = |position: Position| {
        position
            .winning_lines()
            .iter()
            .map(|l| format!("{}-{}", l.first(), l.last()))
            .collect::<Vec<_>>()
    };
    assert_eq!(ends(at("oxo/xxx/oxo")), ["b1-b3", "a2-c2"]);
    assert_eq!(ends(at("xx.xx/oo.oo/..... k3").play(cell("c1")).unwrap()), ["a1-e1"]);
    assert!(ends(at("..xx/x.../oo.o k3")).is_empty(), "a line does not wrap round the edge");
}

#[test]
fn cells_are_read_as_people_type_them() {
    for text in ["b2", "B2", "2b", " b 2 ", "(b,2)", "b2."] {
        assert_eq!(text.parse().ok(), Cell::new(1, 1), "{text}");
    }
    for text in ["", "b", "b0", "j1", "b22", "22", "é2"] {
        assert_eq!(text.parse::<Cell>(), Err(ParseCellError), "{text}");
    }
}

#[test]
fn boards_are_read_within_their_limits() {
    for (text, (w, h, k)) in [
        ("3x3", (3, 3, 3)),
        ("5X5K4", (5, 5, 4)),
        ("8 × 8", (8, 8, 5)),
        ("9x4", (9, 4, 4)),
        ("9x3k9", (9, 3, 9)),
    ] {
        assert_eq!(text.parse(), Shape::new(w, h, k));
        assert_eq!(text.parse::<Shape>().unwrap().to_string().parse(), Shape::new(w, h, k));
    }
    for text in ["2x3", "9x8", "10x3", "4x4k5", "4x4k2", "99999999999999999999x3"] {
        assert_eq!(text.parse::<Shape>(), Err(ShapeError::OutsideLimits), "{text}");
    }
    assert_eq!("big".parse::<Shape>(), Err(ShapeError::Unreadable));
}
