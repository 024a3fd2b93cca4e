//! The parts of the sketch that need no Arduino, compiled for this computer. The game is compared
//! with the Rust engine.

use std::{
    collections::{HashMap, HashSet},
    io::{Seek, Write},
    process::Command,
};

use tictactone::{
    engine::Solver,
    rules::{Cell, Mark, Outcome, Position, Shape},
};

use crate::{
    player::{array_form, cell, number},
    support::build,
};

const CHECKED: &[&str] = &["-O2", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

struct Answer {
    outcome: Option<Outcome>,
    /// What random, blocker and master play as O.
    moves: Vec<Vec<Cell>>,
}

/// Every position that can arise, whoever starts, with the sketch's answer for it.
fn answers() -> HashMap<Position, Answer> {
    let mut positions = Vec::from([Mark::X, Mark::O].map(|x| Position::new(Shape::CLASSIC, x)));
    let mut seen = HashSet::new();
    let mut input = tempfile::tempfile().unwrap();
    let mut done = 0;
    while let Some(&position) = positions.get(done) {
        writeln!(input, "{}", array_form(&position)).unwrap();
        let next = position.legal_moves().map(|cell| position.play(cell).unwrap());
        positions.extend(next.filter(|&next| seen.insert(next)));
        done += 1;
    }
    input.rewind().unwrap();

    let program = build::probe("host_game", "g++", CHECKED);
    let output = build::output_of(Command::new(program).stdin(input));
    let answers: HashMap<_, _> = positions.into_iter().zip(output.lines().map(parse)).collect();
    assert_eq!(answers.len(), 2 * 5478);
    answers
}

fn parse(line: &str) -> Answer {
    let mut words = line.split(' ');
    let outcome = match words.next().unwrap() {
        "X" => Some(Outcome::Won(Mark::X)),
        "O" => Some(Outcome::Won(Mark::O)),
        "T" => Some(Outcome::Tie),
        _ => None,
    };
    let cells = |word: &str| word.bytes().map(|digit| cell(digit - b'0')).collect();
    Answer { outcome, moves: words.map(cells).collect() }
}

/// What `blocker` may play, found by trying each move and each reply.
fn blockers_moves(position: &Position) -> Vec<Cell> {
    let moves: Vec<_> = position.legal_moves().collect();
    let wins = |from: &Position, cell| {
        from.play(cell).is_ok_and(|next| matches!(next.outcome(), Some(Outcome::Won(_))))
    };
    let threatened = |cell| moves.iter().any(|&other| wins(&position.play(other).unwrap(), cell));
    let winning: Vec<_> = moves.iter().copied().filter(|&cell| wins(position, cell)).collect();
    let blocking: Vec<_> = moves.iter().copied().filter(|&cell| threatened(cell)).collect();
    [winning, blocking, moves].into_iter().find(|cells| !cells.is_empty()).unwrap()
}

/// The number of games that can follow, none of which the master may lose.
fn games_against_the_master(position: Position, answers: &HashMap<Position, Answer>) -> usize {
    if let Some(outcome) = position.outcome() {
        assert_ne!(outcome, Outcome::Won(Mark::X), "{position}");
        return 1;
    }
    let moves = match position.to_move() {
        Mark::X => position.legal_moves().collect(),
        Mark::O => answers[&position].moves[2].clone(),
    };
    moves.iter().map(|&cell| games_against_the_master(position.play(cell).unwrap(), answers)).sum()
}

#[test]
#[ignore = "needs g++"]
fn the_sketch_agrees_with_the_engine_on_every_position_and_its_master_never_loses() {
    let answers = answers();
    let mut solver = Solver::new();
    for (position, answer) in &answers {
        assert_eq!(answer.outcome, position.outcome(), "{position}");
        if position.outcome().is_none() && position.to_move() == Mark::O {
            let mut best = solver.analyze(position).unwrap().best;
            best.sort_by_key(|&cell| number(cell));
            let expected = [position.legal_moves().collect(), blockers_moves(position), best];
            assert_eq!(answer.moves, expected, "{position}");
        }
    }
    assert!(games_against_the_master(Position::new(Shape::CLASSIC, Mark::X), &answers) > 1000);
}

#[test]
#[ignore = "needs g++"]
fn a_native_usb_board_greets_a_quarter_second_after_each_opening() {
    let program = build::probe("usb_greeting", "g++", CHECKED);
    // The second opening is too brief to be greeted.
    let changes = ["1000", "3000", "4000", "4100", "5000", "9000"];
    let output = build::output_of(Command::new(program).args(changes));
    assert_eq!(Vec::from_iter(output.lines()), ["1249", "5249"]);
}
