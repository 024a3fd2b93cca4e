//! The side to move and the line length, which may be stated beside any form.

use super::{
    drawing::is_stroke_line,
    plain::SEPARATORS,
    table::{FIELD_SEPARATORS, is_enclosed, separator_in},
};
use crate::rules::Mark;

/// Each follows a mark. `xs turn` is `X's turn` without its quote.
const TURN_PHRASES: [&str; 3] = [" to move", " to play", "s turn"];

#[derive(Clone, Copy, Debug)]
pub(super) struct TypedEnding {
    pub to_move: Option<Mark>,
    pub line_length: Option<usize>,
}

impl TypedEnding {
    /// Takes `k4`, `k=4` and `o to move` out of the text.
    pub fn take_from(text: &mut String) -> TypedEnding {
        TypedEnding { line_length: take_line_length(text), to_move: take_turn(text) }
    }
}

fn take_line_length(text: &mut String) -> Option<usize> {
    let (start, end, digits) = text.match_indices('k').find_map(|(start, _)| {
        let number = text[start + 1..].trim_start_matches(['=', ' ']);
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let ends_word = text[..start].ends_with(|c: char| c.is_alphabetic() && !"xo".contains(c));
        let digits = &number[..number.len() - rest.len()];
        (!digits.is_empty() && !ends_word).then_some((start, text.len() - rest.len(), digits))
    })?;
    let line_length = digits.parse().unwrap_or(usize::MAX);
    remove(text, start, end);
    Some(line_length)
}

fn take_turn(text: &mut String) -> Option<Mark> {
    let (start, end, mark) = TURN_PHRASES.into_iter().find_map(|phrase| {
        let at = text.find(phrase)?;
        let start = at.checked_sub(1)?;
        Some((start, at + phrase.len(), text.get(start..at)?.parse().ok()?))
    })?;
    let bracket = usize::from(text[..start].ends_with('[') && text[end..].starts_with(']'));
    let stop = usize::from(text[end..].starts_with(['.', ':']));
    remove(text, start - bracket, end + bracket + stop);
    Some(mark)
}

/// The separator before the part goes with it, or it would leave a blank field.
fn remove(text: &mut String, start: usize, end: usize) {
    let separator = usize::from(text[..start].ends_with(SEPARATORS));
    text.replace_range(start - separator..end, "");
}

/// Drops a comma or semicolon that follows the last cell, unless one precedes the first too.
pub(super) fn without_last_separator(text: &str) -> Option<&str> {
    if is_enclosed(text) {
        return None;
    }
    [',', ';'].into_iter().find_map(|separator| {
        text.trim_end().strip_suffix(separator).filter(|rest| !rest.trim_end().ends_with(separator))
    })
}

/// An `x` or `o` that stands alone at the end of a text.
pub(super) struct LoneMark<'a> {
    pub mark: Mark,
    pub before: &'a str,
    /// On a line of its own, or further out than a last cell would be.
    pub stands_apart: bool,
    /// As in `| x | o | x | o`, below rows that are framed alike.
    pub follows_frame: bool,
}

impl LoneMark<'_> {
    pub fn ending(text: &str) -> Option<LoneMark<'_>> {
        if is_enclosed(text) {
            return None;
        }
        let trimmed = text.trim_end_matches(|c| SEPARATORS.contains(&c) || c == ']');
        let (before, last) =
            trimmed.rsplit_once(|c| SEPARATORS.contains(&c) || "[]".contains(c))?;
        let (lead, tail) = (&text[before.len()..], text[trimmed.len()..].trim_matches([' ', '\n']));
        // In `x,o,/,x,/o,,` it starts a row.
        let starts_row = |wall| before.contains(wall) && !lead.starts_with(wall);
        if separator_in(tail).is_some_and(starts_row) && !text.contains('[') {
            return None;
        }
        let is_last = tail.is_empty();
        Some(LoneMark {
            mark: last.parse().ok()?,
            before,
            stands_apart: is_last && (lead.starts_with('\n') || follows_blank_cell(trimmed)),
            follows_frame: is_last && is_framed(before),
        })
    }
}

/// Whether the spaces before the last mark are more than padding, and so hold a blank cell.
fn follows_blank_cell(text: &str) -> bool {
    let rows = text.split(['\n', '/']).filter(|line| !is_stroke_line(line));
    let fields = rows.flat_map(|row| row.split(FIELD_SEPARATORS).skip(1));
    let mut fields: Vec<&str> = fields.collect();
    let spaces = |field: &str| field.len() - field.trim_start().len();
    let Some(gap) = fields.pop().map(spaces) else { return false };
    gap >= 2 && fields.iter().all(|it| spaces(it) < gap || it.len() == gap && it.trim().is_empty())
}

fn is_framed(drawing: &str) -> bool {
    let is_in_frame = |line: &str| {
        line.starts_with('|') && line.trim_end().ends_with('|') && line.matches('|').count() != 3
    };
    let mut lines = drawing.trim_matches('\n').lines().rev();
    lines.next().is_some_and(is_in_frame) && lines.all(|it| is_in_frame(it) || is_stroke_line(it))
}
