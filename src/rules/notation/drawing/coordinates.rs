//! Column letters above a drawing, and row numbers beside it.

use super::{is_blank_row, is_stroke_line};
use crate::rules::notation::table::FIELD_SEPARATORS;

/// Drops blank lines, a line of column letters, and the number before each row below that.
pub fn without_coordinates<'a>(lines: &[&'a str]) -> (Option<usize>, Vec<&'a str>) {
    let mut lines: Vec<&str> = lines.to_vec();
    lines.retain(|line| line.contains(|c| c != ' '));
    let top = lines.iter().position(|line| !is_stroke_line(line));
    let Some((top, width)) = top.and_then(|top| Some((top, column_letters(lines[top])?))) else {
        return (None, lines);
    };
    let below = &lines[top + 1..];
    let mut numbers = '1'..='9';
    let unnumbered = below.iter().map(|&line| match is_stroke_line(line) || is_blank_row(line) {
        true => Some(line),
        false => {
            let rest = line.trim_start_matches([' ', '|']).strip_prefix(numbers.next()?)?;
            // One wall more than the cells need is the one after the number.
            let after_wall = rest.trim_start_matches(' ').strip_prefix(FIELD_SEPARATORS);
            Some(
                after_wall
                    .filter(|_| rest.matches(FIELD_SEPARATORS).count() == width)
                    .unwrap_or(rest),
            )
        }
    });
    (Some(width), unnumbered.collect::<Option<_>>().unwrap_or_else(|| below.to_vec()))
}

pub fn column_letters(line: &str) -> Option<usize> {
    let letters: String = line.matches(|c: char| !" \t|,;".contains(c)).collect();
    (letters.len() >= 3 && "abcdefghi".starts_with(&letters)).then_some(letters.len())
}
