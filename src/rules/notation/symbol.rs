//! What is written for one cell.

use super::ParsePositionError;
use crate::rules::Mark;

/// These may draw a line, or stand for an empty cell.
pub(super) const STROKES: [char; 2] = ['-', '_'];

/// `b` is for "blank" in the UCI Tic-Tac-Toe Endgame data.
const EMPTY_WORDS: [&str; 7] = ["b", "blank", "empty", "nil", "none", "null", "undefined"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Mark(Mark),
    /// A cell that is written as empty.
    Empty,
    /// Nothing at all, which may be an empty cell or mere padding.
    Blank,
    /// A mark in the array form, or an empty cell that shows its own number.
    Number(u8),
}

pub(super) type Row = Vec<Symbol>;

impl Symbol {
    /// A cell that has a field to itself.
    pub fn of_field(field: &str) -> Result<Symbol, ParsePositionError> {
        let field = field.trim();
        let mut chars = field.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Ok(Symbol::Blank),
            _ if EMPTY_WORDS.contains(&field) => Ok(Symbol::Empty),
            (Some(c), None) => Symbol::of_char(c),
            _ => match whole_number(field) {
                Some(number) => Ok(Symbol::Number(number)),
                None => Err(ParsePositionError::WrongLength(Symbol::of_run(field)?.len())),
            },
        }
    }

    /// Cells that touch, as in `o.x`.
    pub fn of_run(run: &str) -> Result<Row, ParsePositionError> {
        run.chars().map(Symbol::of_char).collect()
    }

    /// Cells with spaces between them, or else cells that touch.
    pub fn of_words(text: &str) -> Result<Row, ParsePositionError> {
        match text.trim() {
            spaced if spaced.contains(' ') => {
                spaced.split_whitespace().map(Symbol::of_field).collect()
            }
            run => Symbol::of_run(run),
        }
    }

    pub fn of_char(c: char) -> Result<Symbol, ParsePositionError> {
        match c {
            'x' => Ok(Symbol::Mark(Mark::X)),
            'o' => Ok(Symbol::Mark(Mark::O)),
            '.' | '-' | '_' => Ok(Symbol::Empty),
            '0'..='9' => Ok(Symbol::Number(c as u8 - b'0')),
            _ => Err(ParsePositionError::UnknownCharacter(c)),
        }
    }

    /// Whether this shows that the writer spells out empty cells, and does not leave them blank.
    pub fn spells_out_empties(&self) -> bool {
        matches!(self, Symbol::Empty | Symbol::Number(_))
    }
}

/// Data tools print 1 as `1.0`, `1.` or `1.000e+00`, where the dot is no cell.
fn whole_number(field: &str) -> Option<u8> {
    let number: f32 = field.parse().ok()?;
    // `000` and `01.` are rows of cells.
    let digits = field.bytes().take_while(u8::is_ascii_digit).count();
    let is_number = digits == 1 || digits == 2 && !field.starts_with('0');
    (is_number && number.fract() == 0.0 && number <= 64.0).then_some(number as u8)
}

pub(super) fn without_blank_ends(mut row: &[Symbol]) -> &[Symbol] {
    while let [Symbol::Blank, rest @ ..] | [rest @ .., Symbol::Blank] = row {
        row = rest;
    }
    row
}
