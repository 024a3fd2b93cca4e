//! Searches that are long enough to use every core. Run under `taskset -c 0` for the times on one.

use std::time::Duration;

use tictactone::engine::{Solver, Value};

use crate::{empty_board, median, timed};

fn patient() -> Solver {
    Solver::new().with_time_limit(Duration::from_secs(600))
}

pub fn empty_boards() {
    println!("\n{:<22} value {:>10}", "empty board", "time");
    for board in ["8x4k4", "4x8k4", "9x4k4", "4x9k4", "8x7k5", "7x8k5", "8x8k5", "9x7k5"] {
        let mut value = Value::Unknown;
        let time = median(|| {
            let (solved, time) = timed(|| patient().solve(&empty_board(board)));
            value = solved.expect("the game is not over").0.value;
            time
        });
        println!("{board:<20} {value:>7} {time:>10.2?}");
    }
}

pub fn every_move() {
    println!("\n{:<28} {:>10}", "every move's value", "time");
    for (board, moves) in [
        ("7x7k5", "d4"),
        ("7x7k5", "c3"),
        ("8x7k5", "d4 e4"),
        ("8x8k5", "d4 e5 e4 d5"),
        ("8x8k5", "d4 e5 e4 f4"),
        ("8x4k4", "d2"),
        ("9x4k4", "e2 e3"),
        ("9x4k4", "e2"),
    ] {
        let position = moves.split(' ').fold(empty_board(board), |position, cell| {
            position.play(cell.parse().expect("a valid cell")).expect("a legal move")
        });
        let time = median(|| timed(|| patient().analyze(&position)).1);
        println!("{:<28} {time:>10.2?}", format!("{board} after {moves}"));
    }
}
