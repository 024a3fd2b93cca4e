//! Plays every possible game against the program's answers.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::rules::{Cell, Mark, Outcome, Position};

/// The most telling comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Downfall {
    Lost,
    Illegal,
    Unanswered,
}

/// A game from the empty board that goes wrong for the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Defeat {
    pub program: Mark,
    pub moves: Vec<Cell>,
    pub end: Position,
    pub downfall: Downfall,
}

impl Defeat {
    /// A shortest game that the program loses or, failing that, cannot go on with. An answer of
    /// `None` named no cell.
    pub(super) fn shortest(answers: &HashMap<Position, Option<Cell>>) -> Option<Defeat> {
        let start = |program| (program, Position::default(), Vec::new());
        let mut games = VecDeque::from([Mark::X, Mark::O].map(start));
        let (mut seen, mut defeats) = (HashSet::new(), Vec::new());
        while let Some((program, position, moves)) = games.pop_front() {
            let onward = match position.outcome() {
                Some(Outcome::Won(winner)) if winner != program => Err(Downfall::Lost),
                Some(_) => Ok(Vec::new()),
                None if position.to_move() != program => Ok(position.successors().collect()),
                None => answers.get(&position).ok_or(Downfall::Unanswered).and_then(|&answer| {
                    let played = position.successors().find(|&(cell, _)| Some(cell) == answer);
                    played.map(|played| vec![played]).ok_or(Downfall::Illegal)
                }),
            };
            match onward {
                Ok(onward) => games.extend(
                    (onward.into_iter())
                        .filter(|&(_, after)| seen.insert((program, after)))
                        .map(|(cell, after)| (program, after, [&moves[..], &[cell]].concat())),
                ),
                Err(downfall) => defeats.push(Defeat { program, moves, end: position, downfall }),
            }
        }
        defeats.into_iter().min_by_key(|defeat| (defeat.downfall, defeat.moves.len()))
    }
}
