//! Holds every sentence of a hint or a review against the board, by counting marks on its lines.

use super::*;
use crate::{
    engine::{Solver, reason::Reason, tests::PlainMinimax},
    rules::{
        Shape,
        tests::{at, every_position, numbered},
    },
};

fn review(start: Position, moves: &[Cell], solver: &mut Solver) -> Review {
    Review::of(start, moves, |position| {
        solver.solve(position).map(|(verdict, cell)| (verdict.value, cell))
    })
}

fn sentences(moves: &str) -> Vec<String> {
    let review =
        review(Position::default(), &numbered(moves).collect::<Vec<_>>(), &mut Solver::new());
    review.steps.iter().filter(|step| step.mistake.is_some()).map(Step::to_string).collect()
}

/// The one empty cell of a line whose other cells all hold `mark`.
fn gap(position: &Position, line: crate::rules::Line, mark: Mark) -> Option<Cell> {
    let others: Vec<Cell> =
        line.cells().filter(|&cell| position.mark_at(cell) != Some(mark)).collect();
    (others.len() == 1 && position.mark_at(others[0]).is_none()).then(|| others[0])
}

fn threats(position: &Position, mark: Mark) -> usize {
    position
        .shape()
        .lines()
        .filter_map(|line| gap(position, line, mark))
        .collect::<std::collections::HashSet<_>>()
        .len()
}

fn check_hint(position: &Position, hint: Hint, plain: &mut PlainMinimax) {
    let (mover, after) = (position.to_move(), position.play(hint.cell).unwrap());
    assert_eq!(
        plain.value_of_move(position, hint.cell).0,
        plain.value(position).0,
        "{position}: {hint}"
    );
    let is_true = match hint.reason {
        Reason::Completes(line) => gap(position, line.0, mover) == Some(hint.cell),
        Reason::Blocks(line) => gap(position, line.0, mover.other()) == Some(hint.cell),
        Reason::Forks => threats(&after, mover) >= 2 && threats(position, mover) < 2,
        Reason::StopsFork(mark) => {
            mark != mover && threats(&position.passed().play(hint.cell).unwrap(), mark) >= 2
        }
        Reason::Threatens(line) => {
            gap(&after, line.0, mover).is_some() && line.0.cells().any(|cell| cell == hint.cell)
        }
        Reason::Leads(value) => value == plain.value(position).0,
    };
    assert!(is_true, "{position}: {hint}");
}

#[test]
fn every_hint_is_true() {
    let (mut solver, mut plain) = (Solver::new(), PlainMinimax::default());
    for position in every_position(Shape::CLASSIC) {
        let Some(analysis) = solver.analyze(&position) else { continue };
        for cell in analysis.best {
            check_hint(&position, Hint::new(&position, cell, analysis.verdict.value), &mut plain);
        }
    }
}

#[test]
fn every_move_is_a_mistake_exactly_where_the_value_drops_and_for_the_reason_given() {
    let (mut solver, mut plain) = (Solver::new(), PlainMinimax::default());
    for position in every_position(Shape::CLASSIC) {
        for (cell, after) in position.successors() {
            let step = review(position, &[cell], &mut solver).steps[0];
            let (best, played) = (plain.value(&position).0, plain.value_of_move(&position, cell).0);
            assert_eq!(
                (step.value, step.mistake.is_some()),
                (played, played != best),
                "{position}: {step}"
            );
            let Some(mistake) = step.mistake else { continue };
            check_hint(&position, mistake.better, &mut plain);
            let other = after.to_move();
            let mut wins = |reply| plain.value_of_move(&after, reply).0 == Value::Win;
            let is_true = match mistake.flaw {
                Flaw::LeavesOpen(line) => gap(&after, line.0, other).is_some(),
                Flaw::AllowsFork(reply) => {
                    wins(reply) && threats(&after.play(reply).unwrap(), other) >= 2
                }
                Flaw::AllowsWin(reply) => wins(reply),
                Flaw::AllowsDraw => played == Value::Draw,
            };
            assert!(
                is_true && (mistake.cost == Cost::AWin) == (best == Value::Win),
                "{position}: {step}"
            );
        }
    }
}

#[test]
fn in_every_game_the_losers_last_mistake_is_the_one_that_lost() {
    fn walk(position: Position, moves: &mut Vec<Cell>, solver: &mut Solver) {
        if let Some(outcome) = position.outcome() {
            let steps = review(Position::default(), moves, solver).steps;
            let by_loser = |step: &&Step| {
                step.mistake.is_some() && outcome == Outcome::Won(step.before.to_move().other())
            };
            let blamed: Vec<&Step> = steps
                .iter()
                .filter(|step| step.mistake.is_some_and(|m| m.cost == Cost::TheGame))
                .collect();
            assert_eq!(blamed, Vec::from_iter(steps.iter().rfind(by_loser)), "{moves:?}");
        }
        // The other openings mirror these three.
        for (cell, after) in position
            .successors()
            .filter(|(cell, _)| position.empty_count() < 9 || numbered("1 2 5").any(|c| c == *cell))
        {
            moves.push(cell);
            walk(after, moves, solver);
            moves.pop();
        }
    }
    walk(Position::default(), &mut Vec::new(), &mut Solver::new());
}

#[test]
fn the_sentences_read_well() {
    assert_eq!(
        sentences("1 5 2 4 3"),
        ["O on a2 lost the game: it left the top row open to X. Better: c1 blocks the top row."]
    );
    assert_eq!(
        sentences("1 5 9 3 7 4 8"),
        [
            "O on c1 lost the game: it let X make two threats at once on a3. Better: b1 threatens the middle column."
        ]
    );
    assert!(sentences("1 5 9 2 8 7 3 6 4").is_empty());
    let on_larger_board = at("xxx./oo../o.../....");
    assert_eq!(
        Hint::new(&on_larger_board, "d1".parse().unwrap(), Value::Win).to_string(),
        "d1 completes the row from a1 to d1."
    );
}
