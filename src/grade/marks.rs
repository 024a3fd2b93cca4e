//! Which answers were wrong.

use std::collections::HashMap;

use super::{Defeat, Sitting};
use crate::{
    engine::{Analysis, Hint, Review, Solver, Step},
    rules::{Cell, Position, Shape},
};

const EXAMPLES: usize = 3;

/// The cell that a line names, as `b2` or as a digit from 1 to 9.
pub(super) fn named_cell(line: &str) -> Option<Cell> {
    let numbered = line.trim_matches(['"', '\'']).parse().ok();
    (numbered.and_then(|number| Shape::CLASSIC.numbered_cell(number)))
        .or(line.parse().ok().filter(|&cell| Shape::CLASSIC.contains(cell)))
}

pub(crate) struct WrongAnswer {
    pub position: Position,
    /// The line as the program printed it.
    pub line: String,
    pub cell: Option<Cell>,
    pub is_legal: bool,
    pub analysis: Analysis,
}

impl WrongAnswer {
    /// What a legal move gave away, and what would have held.
    pub fn step(&self) -> Option<Step> {
        let mut solver = Solver::new();
        let solve = |position: &Position| {
            solver.analyze(position).map(|analysis| (analysis.verdict.value, analysis.best[0]))
        };
        Review::of(self.position, &[self.cell.filter(|_| self.is_legal)?], solve).steps.pop()
    }

    pub fn hint(&self) -> Hint {
        Hint::of(&self.position, &self.analysis)
    }
}

pub(crate) struct Marks {
    pub positions: usize,
    pub unanswered: usize,
    /// In the order of the questions, so the fewest empty cells come first.
    pub wrong: Vec<WrongAnswer>,
    /// `None` if the program is unbeatable.
    pub defeat: Option<Defeat>,
}

impl Marks {
    pub fn of(questions: &[Position], sitting: &Sitting) -> Marks {
        let answers = &sitting.printout.answers;
        let mut solver = Solver::new();
        let (mut wrong, mut moves) = (Vec::new(), HashMap::new());
        for (&position, line) in questions.iter().zip(answers) {
            let cell = named_cell(line);
            moves.insert(position, cell);
            let Some(analysis) = solver.analyze(&position) else { continue };
            let played = analysis.moves.iter().find(|&&(legal, _)| Some(legal) == cell);
            if played.is_none_or(|(_, verdict)| verdict.value != analysis.verdict.value) {
                let (line, is_legal) = (line.clone(), played.is_some());
                wrong.push(WrongAnswer { position, line, cell, is_legal, analysis });
            }
        }
        Marks {
            positions: questions.len(),
            unanswered: questions.len() - answers.len(),
            wrong,
            defeat: Defeat::shortest(&moves),
        }
    }

    /// Legal moves that give away a win or a draw.
    pub fn mistakes(&self) -> usize {
        self.wrong.iter().filter(|answer| answer.is_legal).count()
    }

    pub fn illegal(&self) -> usize {
        self.wrong.len() - self.mistakes()
    }

    pub fn right(&self) -> usize {
        self.positions - self.unanswered - self.wrong.len()
    }

    pub fn is_perfect(&self) -> bool {
        self.right() == self.positions
    }

    /// The simplest wrong answers, with both a mistake and an illegal one if there are both.
    pub fn examples(&self) -> Vec<&WrongAnswer> {
        let mut examples: Vec<_> = self.wrong.iter().take(EXAMPLES).collect();
        let is_new_kind =
            |it: &&WrongAnswer| examples.iter().all(|old| old.is_legal != it.is_legal);
        if let Some(other_kind) = self.wrong.iter().find(is_new_kind) {
            examples.pop();
            examples.push(other_kind);
        }
        examples
    }
}
