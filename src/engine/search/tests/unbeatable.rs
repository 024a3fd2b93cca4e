//! `safe` and `master` on 7x7, where each of their moves must come with a proof.

use super::{samples, shape};
use crate::{
    engine::{
        Level, Opponent, Stop, Value,
        search::{Budget, Search},
        tests::PlainMinimax,
        verdict::MoveRank,
    },
    rules::{Cell, Mark, Outcome, Position},
};

/// Under a second's work.
const TOLERABLE_NODES: u64 = 1_500_000;

/// The moves that `prove_safety` shows not to lose, and the nodes that took with nothing remembered.
fn safe_moves(position: &Position) -> (Vec<Cell>, u64) {
    let (mut search, stop) = (Search::default(), Stop::default());
    let mut inquiry = search.study(position, Budget::new(&stop));
    inquiry.prove_safety();
    let safe = inquiry.ranks().into_iter().filter(|&(_, rank)| rank >= MoveRank::Draws);
    (safe.map(|(cell, _)| cell).collect(), inquiry.nodes_spent())
}

#[test]
fn a_safe_move_is_found_exactly_where_there_is_one() {
    let (mut plain, mut lost) = (PlainMinimax::default(), 0);
    for position in [samples(shape("7x7"), 9, 40), samples(shape("5x5k4"), 9, 40)].concat() {
        let (safe, _) = safe_moves(&position);
        assert_eq!(safe.is_empty(), plain.value(&position).0 == Value::Loss, "{position}");
        for &cell in &safe {
            assert_ne!(plain.value_of_move(&position, cell).0, Value::Loss, "{position} {cell}");
        }
        lost += usize::from(safe.is_empty());
    }
    assert!(lost > 0);
}

/// Plays O at `level`, starting afresh for every move as after a restart. X tries each of its moves:
/// none may leave O without a safe answer, and it plays the one whose answer is hardest to prove.
/// Returns the most nodes that any answer took.
fn withstand(level: Level, seed: u64) -> u64 {
    let mut position = Position::new(shape("7x7"), [Mark::X, Mark::O][seed as usize % 2]);
    let mut most_nodes = 0;
    let mut difficulty = |after: &Position| {
        assert_ne!(after.outcome(), Some(Outcome::Won(Mark::X)), "{level}: {after}");
        if after.outcome().is_some() {
            return 0;
        }
        let (safe, nodes) = safe_moves(after);
        assert!(!safe.is_empty(), "{level}: {after}");
        most_nodes = most_nodes.max(nodes);
        nodes
    };
    while position.outcome().is_none() {
        position = if position.to_move() == Mark::O {
            position.play(Opponent::with_seed(level, seed).choose(&position).unwrap()).unwrap()
        } else {
            position.successors().map(|(_, after)| after).max_by_key(&mut difficulty).unwrap()
        };
    }
    most_nodes
}

#[test]
#[ignore = "slow: answers every move of the attacker through whole games on 7x7"]
fn an_attacker_that_tries_everything_finds_no_win_and_no_slow_answer() {
    for level in [Level::Safe, Level::Master] {
        let most_nodes = (0..4).map(|seed| withstand(level, seed)).max();
        println!("{level}: at most {most_nodes:?} nodes");
        assert!(most_nodes <= Some(TOLERABLE_NODES));
    }
}
