//! What comes back when the time or the patience runs out.

use std::time::Duration;

use super::{every_shape, samples, shape};
use crate::{
    engine::{
        Analysis, Level, Opponent, Solver, Stop, Value,
        search::{Budget, Search},
        tests::PlainMinimax,
    },
    rules::{
        Mark, Position,
        tests::{at, cell},
    },
};

/// Far beyond any budget that these tests give.
fn too_hard() -> Position {
    Position::new(shape("8x8"), Mark::X)
}

#[test]
fn no_time_at_all_gives_a_legal_guess_and_no_proof() {
    let mut solver = Solver::new().with_time_limit(Duration::ZERO);
    for shape in every_shape().filter(|shape| shape.cell_count() > 9) {
        let position = Position::new(shape, Mark::X);
        let (verdict, guess) = solver.solve(&position).unwrap();
        assert_eq!((verdict.value, verdict.plies), (Value::Unknown, None));
        assert!(position.play(guess).is_ok());
        let analysis = solver.analyze(&position).unwrap();
        assert!(analysis.best.contains(&guess));
        assert!(analysis.moves.iter().all(|(_, other)| *other == verdict));
    }
}

#[test]
fn short_endings_are_exact_with_no_time_at_all() {
    let mut solver = Solver::new().with_time_limit(Duration::ZERO);
    let mut solved = |position| {
        let (verdict, cell) = solver.solve(&at(position)).unwrap();
        format!("{verdict} by {cell}")
    };
    assert_eq!(solved("xxx../ooo../...../..... k4"), "win in 1 by d1");
    assert_eq!(solved(".xxx./oo.../...../..... k4"), "loss in 2 by a1");
    assert_eq!(solved(".xx../o..../...../....o k4"), "win in 3 by d1");
    assert_eq!(solved("xxx../oo.../...../..... k4"), "unknown by d1");
}

#[test]
fn a_search_cut_short_anywhere_claims_nothing_false() {
    let (stop, mut plain, mut partial) = (Stop::default(), PlainMinimax::default(), 0);
    for position in samples(shape("5x5k4"), 10, 20) {
        let mut search = Search::default();
        for nodes in 0..40 {
            let mut inquiry = search.study(&position, Budget::new(&stop));
            inquiry.within(nodes, |inquiry| {
                inquiry.prove_position();
                inquiry.prove_moves(|_| {});
                inquiry.measure_moves();
            });
            let moves = inquiry.analysis().moves;
            partial += usize::from(moves.iter().any(|(_, verdict)| verdict.plies.is_none()));
            for (cell, verdict) in moves {
                let (value, plies) = plain.value_of_move(&position, cell);
                assert!([value, Value::Unknown].contains(&verdict.value), "{position} {cell}");
                assert!([Some(plies), None].contains(&verdict.plies), "{position} {cell}");
            }
        }
    }
    assert!(partial > 50, "{partial}");
}

#[test]
fn a_raised_stop_ends_a_search_that_has_no_other_limit() {
    let (stop, mut solver) = (Stop::default(), Solver::new().with_time_limit(Duration::MAX));
    let analysis = solver.analyze_until(&too_hard(), &stop, |_| stop.raise()).unwrap();
    assert_eq!(analysis.verdict.value, Value::Unknown);
    assert_eq!(solver.solve_until(&too_hard(), &stop).unwrap().0.value, Value::Unknown);
    for &level in Level::ALL {
        assert!(Opponent::with_seed(level, 0).choose_until(&too_hard(), &stop).is_some());
    }
}

#[test]
fn progress_only_adds_to_what_is_known() {
    let mut reports: Vec<Analysis> = Vec::new();
    let position = at("...../...../..x../...../..... k4");
    let last = Solver::new()
        .with_time_limit(Duration::MAX)
        .analyze_until(&position, &Stop::default(), |report| reports.push(report.clone()))
        .unwrap();
    assert!(reports.len() > 2);
    assert_eq!(reports[0].verdict.value, Value::Draw);
    assert_eq!(reports.last(), Some(&last));
    assert!(last.best.contains(&cell("b2")));
    for pair in reports.windows(2) {
        for (before, after) in pair[0].moves.iter().zip(&pair[1].moves) {
            assert!([Value::Unknown, after.1.value].contains(&before.1.value));
        }
    }
}
