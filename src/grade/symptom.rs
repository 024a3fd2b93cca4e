//! The usual ways in which a program goes wrong, apart from playing badly.

use std::{process::ExitStatus, time::Duration};

use super::{Marks, Sitting, marks::named_cell, sitting::Departure};
use crate::rules::{Cell, Mark, Position};

/// Fewer answers than this may fit a pattern by chance.
const TELLING: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    /// `next` is the first position without an answer.
    Crashed {
        status: ExitStatus,
        next: Option<Position>,
    },
    StoppedEarly {
        answered: usize,
    },
    OutOfTime {
        limit: Duration,
        answered: usize,
        next: Position,
    },
    Lingered,
    Flooded,
    NeverRead,
    CountsFromZero,
    SwapsRowsAndColumns,
    /// Lines such as `1 2`.
    PrintsCoordinates {
        line: String,
    },
    /// The first line that names no cell, and its number.
    NotACell {
        number: usize,
        line: String,
    },
    ExtraLines(usize),
    /// Every wrong answer came when this mark was to move.
    WrongOnlyAs(Mark),
}

impl Symptom {
    pub fn all(questions: &[Position], sitting: &Sitting, marks: &Marks) -> Vec<Symptom> {
        let has_crashed = matches!(sitting.departure, Departure::Exited(it) if !it.success());
        // A crash before the first read, such as at a syntax error, is the whole story.
        let never_read = (!sitting.has_read_input && !has_crashed).then_some(Symptom::NeverRead);
        let misnaming = Symptom::of_lines(questions, &sitting.printout.answers);
        let departure = Symptom::of_departure(questions, sitting).filter(|symptom| {
            never_read.is_none() || !matches!(symptom, Symptom::StoppedEarly { .. })
        });
        let extra = Some(sitting.printout.extra_lines)
            .filter(|&count| count > 0 && departure != Some(Symptom::Flooded))
            .map(Symptom::ExtraLines);
        let one_sided = [Mark::X, Mark::O].into_iter().find(|&mark| {
            marks.unanswered == 0
                && marks.wrong.len() >= TELLING
                && marks.wrong.iter().all(|answer| answer.position.to_move() == mark)
        });
        let found = [never_read, misnaming, extra, departure, one_sided.map(Symptom::WrongOnlyAs)];
        found.into_iter().flatten().collect()
    }

    fn of_departure(questions: &[Position], sitting: &Sitting) -> Option<Symptom> {
        let answered = sitting.printout.answers.len();
        let next = questions.get(answered).copied();
        match sitting.departure {
            Departure::Exited(status) if status.success() => {
                next.map(|_| Symptom::StoppedEarly { answered })
            }
            Departure::Exited(status) => Some(Symptom::Crashed { status, next }),
            Departure::OutOfTime(limit) => {
                Some(Symptom::OutOfTime { limit, answered, next: next? })
            }
            // A slow flood runs out of grace before it reaches the bound on output.
            Departure::Lingered if sitting.printout.extra_lines >= TELLING => {
                Some(Symptom::Flooded)
            }
            Departure::Lingered => Some(Symptom::Lingered),
            Departure::Flooded => Some(Symptom::Flooded),
        }
    }

    /// Whether the lines make better sense when they are read in another way.
    fn of_lines(questions: &[Position], lines: &[String]) -> Option<Symptom> {
        let legal = |read: fn(&str) -> Option<Cell>| {
            let is_legal = |(position, line): &(&Position, &String)| {
                read(line).is_some_and(|cell| position.play(cell).is_ok())
            };
            questions.iter().zip(lines).filter(is_legal).count()
        };
        let explains = |read| {
            let count = legal(read);
            count >= TELLING && count > legal(named_cell) && count * 10 >= lines.len() * 9
        };
        if explains(counted_from_zero) {
            return Some(Symptom::CountsFromZero);
        } else if explains(swapped) {
            return Some(Symptom::SwapsRowsAndColumns);
        }
        let index = lines.iter().position(|line| named_cell(line).is_none())?;
        let line = lines[index].clone();
        Some(match lines.iter().all(|line| is_pair_of_digits(line)) {
            true => Symptom::PrintsCoordinates { line },
            false => Symptom::NotACell { number: index + 1, line },
        })
    }
}

/// Reads `0` and `a0` as the top left.
fn counted_from_zero(line: &str) -> Option<Cell> {
    let raised = |c: char| c.to_digit(10).map_or(c.to_string(), |digit| (digit + 1).to_string());
    named_cell(&line.chars().map(raised).collect::<String>())
}

fn swapped(line: &str) -> Option<Cell> {
    named_cell(line).and_then(|cell| Cell::new(cell.row(), cell.column()))
}

fn is_pair_of_digits(line: &str) -> bool {
    let symbols: Vec<char> = line.chars().filter(|c| c.is_alphanumeric()).collect();
    matches!(symbols[..], ['0'..='3', '0'..='3'])
}
