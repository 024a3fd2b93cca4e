//! The solver's answers against plain minimax and published values.

use std::{collections::HashSet, time::Duration};

use super::{every_shape, samples, shape};
use crate::{
    engine::{
        Solver, Stop, Value, Verdict,
        search::{Budget, Inquiry, Memory, geometry::Geometry, table::FindingTable},
        tests::PlainMinimax,
    },
    rules::{
        Mark, Position,
        tests::{at, every_position},
    },
};

fn patient() -> Solver {
    Solver::new().with_time_limit(Duration::MAX)
}

fn exact((value, plies): (Value, u8)) -> Verdict {
    Verdict { value, plies: Some(plies) }
}

/// Checks every value, distance and best move. Returns the values met.
fn compare_with_plain_minimax(positions: &[Position]) -> HashSet<Value> {
    let (mut plain, mut analyst, mut brief) = (PlainMinimax::default(), patient(), patient());
    let mut met = HashSet::new();
    for position in positions.iter().filter(|position| position.outcome().is_none()) {
        let truth = exact(plain.value(position));
        let moves: Vec<_> = position
            .legal_moves()
            .map(|cell| (cell, exact(plain.value_of_move(position, cell))))
            .collect();
        let best: Vec<_> = moves.iter().filter(|it| it.1 == truth).map(|it| it.0).collect();
        let analysis = analyst.analyze(position).unwrap();
        assert_eq!((analysis.verdict, &analysis.moves), (truth, &moves), "{position}");
        // Where every move loses at once, the blocks are singled out.
        let blocks: Vec<_> = position.winning_cells(position.to_move().other()).collect();
        let is_hopeless = truth == exact((Value::Loss, 2));
        let expected: Vec<_> = if is_hopeless { blocks } else { best.clone() };
        assert_eq!(analysis.best, expected, "{position}");

        let (verdict, cell) = brief.solve(position).unwrap();
        assert_eq!(verdict.value, truth.value, "{position}");
        assert_eq!(plain.value_of_move(position, cell).0, truth.value, "{position}");
        if verdict.plies.is_some() || truth.plies <= Some(3) {
            assert!(verdict == truth && best.contains(&cell), "{position}: {verdict} by {cell}");
        }
        met.insert(truth.value);
    }
    met
}

#[test]
fn every_4x3_position_agrees_with_plain_minimax() {
    let positions = every_position(shape("4x3"));
    assert_eq!(positions.len(), 2 * 111_973);
    assert_eq!(compare_with_plain_minimax(&positions).len(), 3);
}

#[test]
#[ignore = "slow: plain minimax on half a million positions"]
fn every_position_of_the_other_twelve_cell_boards_agrees_with_plain_minimax() {
    // With four in a row there is no room for a double threat, so no position is lost.
    for (board, values) in [("3x4", 3), ("4x3k4", 2)] {
        assert_eq!(compare_with_plain_minimax(&every_position(shape(board))).len(), values);
    }
}

const SAMPLED: [&str; 9] = ["4x4", "5x4", "5x5k4", "3x7", "6x6k4", "9x4", "7x7", "8x8", "7x9k6"];

fn compare_samples(empty: usize, count: usize) {
    let met: HashSet<Value> = SAMPLED
        .iter()
        .flat_map(|board| compare_with_plain_minimax(&samples(shape(board), empty, count)))
        .collect();
    assert_eq!(met.len(), 3);
}

#[test]
fn samples_of_larger_boards_agree_with_plain_minimax() {
    compare_samples(9, 20);
}

#[test]
#[ignore = "slow: plain minimax twelve plies deep"]
fn deeper_samples_of_larger_boards_agree_with_plain_minimax() {
    compare_samples(12, 12);
}

fn assert_empty_board(board: &str, value: Value) {
    let position = Position::new(shape(board), Mark::O);
    assert_eq!(patient().solve(&position).unwrap().0.value, value, "{board}");
}

#[test]
fn empty_boards_have_their_published_values() {
    for board in ["4x3k3", "4x4k3", "8x8k3", "6x5k4", "5x6k4", "6x6k4"] {
        assert_empty_board(board, Value::Win);
    }
    for board in ["4x4k4", "5x4k4", "5x5k4", "5x5k5", "6x6k5", "7x7k5"] {
        assert_empty_board(board, Value::Draw);
    }
}

#[test]
#[ignore = "slow: the hardest published values"]
fn four_rows_need_nine_columns_for_a_win() {
    assert_empty_board("8x4k4", Value::Draw);
    assert_empty_board("9x4k4", Value::Win);
}

#[test]
#[ignore = "slow: about a quarter of a minute of a core"]
fn eight_by_eight_is_a_draw_as_published() {
    assert_empty_board("8x8k5", Value::Draw);
}

#[test]
fn first_moves_are_worth_what_the_positions_after_them_are() {
    for board in ["4x4k3", "4x4k4", "5x4k4", "5x5k4"] {
        let start = Position::new(shape(board), Mark::X);
        for (cell, verdict) in patient().analyze(&start).unwrap().moves {
            let (after, _) = patient().solve(&start.play(cell).unwrap()).unwrap();
            assert_eq!(verdict.value, after.value.reversed(), "{board} {cell}");
        }
    }
}

#[test]
fn positions_that_clash_in_the_table_keep_their_own_values() {
    let (board, stop) = (shape("5x5k4"), Stop::default());
    let memory = Memory { geometry: Geometry::new(board), table: FindingTable::cramped() };
    let values = |moves: Vec<(_, Verdict)>| moves.iter().map(|it| it.1.value).collect::<Vec<_>>();
    for position in samples(board, 18, 100) {
        let mut inquiry = Inquiry::new(&memory, &position, Budget::new(&stop));
        inquiry.prove_moves(|_| {});
        let roomy = patient().analyze(&position).unwrap();
        assert_eq!(values(inquiry.analysis().moves), values(roomy.moves), "{position}");
    }
}

#[test]
fn one_solver_takes_every_shape_in_turn() {
    let mut solver = patient();
    // The same bits mean different boards, so anything carried over would show.
    for (position, value) in [("k3", Value::Win), ("k4", Value::Draw), ("k3", Value::Win)] {
        let position = at(&format!("x..../...../...../....o {position}"));
        assert_eq!(solver.solve(&position).unwrap().0.value, value);
    }
    let mut plain = PlainMinimax::default();
    for shape in every_shape().filter(|shape| shape.line_length() > 4) {
        let position = samples(shape, 6, 1)[0];
        assert_eq!(solver.analyze(&position).unwrap().verdict, exact(plain.value(&position)));
    }
}
