//! `safe` and `master` on 7x7, where each of their moves must come with a proof.

use std::time::Duration;

use super::shape;
use crate::{
    engine::{Level, Opponent, Solver, Value},
    rules::{Mark, Outcome, Position},
};

/// Plays O at `level` against an X that wins whenever it can be done, and otherwise takes the move
/// that leaves O the fewest replies that hold. O starts afresh for every move, as after a restart.
fn withstand(level: Level, seed: u64) {
    let mut solver = Solver::new().with_time_limit(Duration::MAX);
    let mut position = Position::new(shape("7x7"), [Mark::X, Mark::O][seed as usize % 2]);
    while position.outcome().is_none() {
        position = if position.to_move() == Mark::O {
            position.play(Opponent::with_seed(level, seed).choose(&position).unwrap()).unwrap()
        } else {
            let moves = solver.analyze(&position).unwrap().moves;
            assert!(moves.iter().all(|(_, it)| it.value != Value::Win), "{level} in {position}");
            let sound = moves.iter().filter(|(_, it)| it.value == Value::Draw);
            let mut replies_that_hold = |after: &Position| {
                let replies = solver.analyze(after).map_or(Vec::new(), |it| it.moves);
                replies.iter().filter(|(_, it)| it.value != Value::Loss).count()
            };
            let afters = sound.map(|&(cell, _)| position.play(cell).unwrap());
            afters
                .min_by_key(|after| replies_that_hold(after))
                .unwrap_or_else(|| position.play(moves[0].0).unwrap())
        };
    }
    assert_ne!(position.outcome(), Some(Outcome::Won(Mark::X)), "{level}: {position}");
}

#[test]
#[ignore = "slow: values every reply to every move of whole games on 7x7"]
fn an_attacker_that_sees_everything_never_gets_a_win() {
    for seed in 0..2 {
        withstand(Level::Safe, seed);
        withstand(Level::Master, seed);
    }
}
