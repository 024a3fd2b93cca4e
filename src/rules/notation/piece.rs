//! For a reader of many positions: whether one line, taken alone, is part of a larger board.

use super::{
    drawing::{column_letters, is_stroke_line, width_of},
    heading::is_word,
    list::{self, is_open},
    plain::plain,
    symbol::Symbol,
    table::FIELD_SEPARATORS,
};

/// What one line could be in a board that takes several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// About this many cells.
    Row(usize),
    /// A rule, or empty cells that are written as strokes.
    Strokes,
    ColumnLetters,
    /// The start of a list that is not closed on this line.
    OpenList,
}

impl Piece {
    pub(crate) fn of(line: &str) -> Option<Piece> {
        let line = plain(line);
        if is_stroke_line(&line) {
            Some(Piece::Strokes)
        } else if column_letters(&line).is_some() {
            Some(Piece::ColumnLetters)
        } else if is_open(&line) {
            Some(Piece::OpenList)
        } else {
            row_width(&mended(line)).map(Piece::Row)
        }
    }
}

fn row_width(line: &str) -> Option<usize> {
    let width = match line.contains('[') {
        true => list::rows_so_far(line).filter(|rows| rows.len() == 1)?[0].len(),
        false => width_of(&[line])?,
    };
    // Nine cells without walls are a whole board.
    let widest = if line.contains('|') { 9 } else { 8 };
    (2..=widest).contains(&width).then_some(width)
}

/// A row with one wrong character is still a row, or the boards after it would be out of step.
fn mended(line: String) -> String {
    let is_slip = |c: char| {
        !"[] ".contains(c) && !FIELD_SEPARATORS.contains(&c) && Symbol::of_char(c).is_err()
    };
    let has_words = line.split(|c: char| !c.is_alphabetic()).any(is_word);
    match line.matches(is_slip).count() {
        1 if !has_words && !line.contains('/') => line.replace(is_slip, "x"),
        _ => line,
    }
}
