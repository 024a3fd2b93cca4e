//! Seeing that a game is a tie before the board is full.

use crate::rules::{Line, Mark, Position};

/// Whether the game goes on, but ends in a tie whatever either side plays: every line is blocked, or
/// lacks more marks than its owner has moves left.
pub(crate) fn is_certain_tie(position: &Position) -> bool {
    let can_fill = |line: Line, mark: Mark| {
        let moves_left = (position.empty_count() + usize::from(mark == position.to_move())) / 2;
        line.cells().all(|cell| position.mark_at(cell) != Some(mark.other()))
            && line.cells().filter(|&cell| position.mark_at(cell).is_none()).count() <= moves_left
    };
    position.outcome().is_none()
        && !position.shape().lines().any(|line| can_fill(line, Mark::X) || can_fill(line, Mark::O))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Outcome, tests::every_position};

    fn can_be_won(position: &Position) -> bool {
        matches!(position.outcome(), Some(Outcome::Won(_)))
            || position.successors().any(|(_, after)| can_be_won(&after))
    }

    #[test]
    fn a_tie_is_certain_exactly_when_no_way_of_playing_on_makes_a_line() {
        for board in ["3x3", "4x3k3"] {
            let mut certain = 0;
            for position in every_position(board.parse().unwrap()) {
                let expected = position.outcome().is_none() && !can_be_won(&position);
                assert_eq!(is_certain_tie(&position), expected, "{position}");
                certain += usize::from(expected);
            }
            assert!(certain > 100, "{board}: {certain}");
        }
    }
}
