//! Checks that a board could arise in a game, whichever mark started.

use std::cmp::Ordering;

use super::ParsePositionError;
use crate::rules::{Mark, Position, Shape};

pub(super) fn position(
    shape: Shape,
    marks: [u64; 2],
    stated_turn: Option<Mark>,
) -> Result<Position, ParsePositionError> {
    let (x_count, o_count) = (marks[0].count_ones(), marks[1].count_ones());
    let ahead = match x_count.cmp(&o_count) {
        Ordering::Greater => Some(Mark::X),
        Ordering::Less => Some(Mark::O),
        Ordering::Equal => None,
    };
    if let Some(mark) = ahead.filter(|_| x_count.abs_diff(o_count) > 1) {
        return Err(ParsePositionError::TooMany(mark));
    }

    let winner = winner(shape, marks)?;
    if let Some(winner) = winner.filter(|winner| ahead == Some(winner.other())) {
        return Err(ParsePositionError::PlayAfterWin(winner));
    }
    let moved_last = ahead.or(winner);
    match stated_turn {
        Some(mark) if moved_last == Some(mark) => Err(ParsePositionError::WrongTurn(mark)),
        _ => {
            let to_move = stated_turn.or(moved_last.map(Mark::other)).unwrap_or(Mark::X);
            Ok(Position::from_parts(shape, marks, to_move, winner))
        }
    }
}

/// The mark with a line. One move ended the game, so all of its lines must share a cell.
fn winner(shape: Shape, marks: [u64; 2]) -> Result<Option<Mark>, ParsePositionError> {
    let mut shared_cells = [None::<u64>; 2];
    for line in shape.lines() {
        let line = line.cells().fold(0, |bits, cell| bits | 1 << shape.index(cell));
        for (held, shared) in marks.iter().zip(&mut shared_cells) {
            if held & line == line {
                *shared = Some(shared.unwrap_or(line) & line);
            }
        }
    }
    match shared_cells {
        [None, None] => Ok(None),
        [Some(_), Some(_)] => Err(ParsePositionError::TwoWinners),
        [Some(0), None] => Err(ParsePositionError::PlayAfterWin(Mark::X)),
        [None, Some(0)] => Err(ParsePositionError::PlayAfterWin(Mark::O)),
        [Some(_), None] => Ok(Some(Mark::X)),
        [None, Some(_)] => Ok(Some(Mark::O)),
    }
}
