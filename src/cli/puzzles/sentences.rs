//! What a worksheet says, in English. Each sentence is whole, so that it can be translated.

use crate::engine::puzzle::worksheet::WorksheetText;

pub(super) fn worksheet(text: WorksheetText) -> String {
    match text {
        WorksheetText::Title => "Tic-tac-toe puzzles".to_owned(),
        WorksheetText::Name => "Name".to_owned(),
        WorksheetText::Instructions => "Find the one first move that wins in time, however well \
            the other side defends. Count only your own moves, including the one that completes \
            the line."
            .to_owned(),
        // "Win in 3" is kept for values, which count the moves of both sides.
        WorksheetText::Task { mark, moves: 1 } => format!("{mark} to play: win with 1 move"),
        WorksheetText::Task { mark, moves } => format!("{mark} to play: win with {moves} moves"),
        WorksheetText::Goal { line_length } => format!("{line_length} in a row wins."),
        WorksheetText::FirstMove => "First move".to_owned(),
        WorksheetText::AnswersTitle => "Answers".to_owned(),
        WorksheetText::AnswersKey => "The black square is the only right first move. Any later \
            moves, numbered for each side, show one way to finish against the longest defence. The \
            winning line is shaded."
            .to_owned(),
        WorksheetText::Solution { mark, cell } => format!("{mark} plays {cell}"),
    }
}
