//! The lines of one board that takes several.

use super::line::{InputLine, LineKind};
use crate::rules::{Outline, ParsePositionError, Piece, Position, PositionFault};

/// With the limit on a line, this bounds the memory. A 9x7 board with padding takes 30.
const MAX_LINES: usize = 100;

#[derive(Default)]
pub(super) struct Block {
    pub lines: Vec<InputLine>,
    /// `None` while there are no lines.
    pub outline: Option<Outline>,
}

impl Block {
    pub fn takes(&self, line: &InputLine) -> bool {
        let Some(outline) = self.outline.filter(|_| self.lines.len() < MAX_LINES) else {
            return false;
        };
        let is_position = matches!(line.kind, LineKind::Position(_));
        let is_filled = !line.text.trim().is_empty();
        match (outline, line.piece()) {
            (Outline::Rules, Some(Piece::Row(_) | Piece::Strokes | Piece::ColumnLetters)) => {
                // Strokes between walls are empty cells, so the drawing has begun.
                matches!(line.kind, LineKind::Piece(_))
                    || is_position && self.texts().concat().contains('|')
            }
            (Outline::InList, _) if is_position => {
                self.lines.len() == 1
                    && self.lines[0].text.trim_end().ends_with('[')
                    && !line.text.contains('/')
            }
            (Outline::InList, _) => is_filled,
            (Outline::BelowLetters, piece) => {
                piece.is_some() || is_filled && !line.text.contains('/')
            }
            (_, Some(Piece::Strokes)) => true,
            // A row that is one cell out is a mistake in this board, and not the start of another.
            (_, Some(Piece::Row(width))) => {
                let is_walled = |line: &InputLine| line.text.contains('|');
                let first = self.lines.iter().find_map(|line| match line.piece() {
                    Some(Piece::Row(width)) => Some((width, is_walled(line))),
                    _ => None,
                });
                first.is_none_or(|(first, walled)| {
                    first.abs_diff(width) <= 1 || walled && is_walled(line)
                })
            }
            _ => false,
        }
    }

    pub fn push(&mut self, line: InputLine) {
        self.lines.push(line);
        self.outline = Some(Outline::of(&self.texts()));
    }

    pub fn texts(&self) -> Vec<&str> {
        self.lines.iter().map(|line| line.text.as_str()).collect()
    }

    /// Whether it is rows of a spreadsheet that does not write its empty cells.
    pub fn has_blank_fields(&self) -> bool {
        let is_so =
            |text: &&str| text.contains([',', ';', '\t']) && !text.contains(['.', '0', '[']);
        self.texts().iter().all(is_so)
    }

    pub fn read(&self) -> Result<Position, ParsePositionError> {
        self.texts().join("\n").parse()
    }
}

/// Whether the lines did make a board, and the trouble is with what it holds.
pub(super) fn is_about_a_board(error: &ParsePositionError) -> bool {
    use PositionFault::{Ambiguous, Character, NoBoard, TooLong};
    !matches!(error.fault(), Ambiguous | Character(_) | NoBoard | TooLong)
}
