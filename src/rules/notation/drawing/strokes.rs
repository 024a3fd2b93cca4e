//! Lines of dashes and underscores, which are either rules or rows of empty cells.

use super::{cells_of, width_of};
use crate::rules::notation::symbol::{Row, STROKES, Symbol};

/// A rule, or a row of empty cells that are written as strokes.
pub fn is_stroke_line(line: &str) -> bool {
    line.contains(['-', '_', '=']) && line.chars().all(|c| " -_=+|:".contains(c))
}

pub fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| " -|:".contains(c))
}

pub fn is_blank_row(line: &str) -> bool {
    line.contains('|') && line.chars().all(|c| " |".contains(c))
}

/// How a drawing's other rows are written, which tells what its lines of strokes are.
pub struct Handwriting<'a> {
    lines: Vec<&'a str>,
    cells: Vec<Row>,
    has_walled_strokes: bool,
    /// Beside `---|---|---`, a line such as `- | - | -` is no rule.
    has_long_rules: bool,
}

impl<'a> Handwriting<'a> {
    pub fn of(lines: &[&'a str]) -> Handwriting<'a> {
        let has_walled_strokes =
            lines.iter().any(|line| line.contains('|') && !is_underlined(line));
        let has_long_rules = lines.iter().any(|line| is_stroke_line(line) && is_underlined(line));
        let lines: Vec<&str> = lines.iter().copied().filter(|line| !is_stroke_line(line)).collect();
        Handwriting {
            cells: cells_of(&lines).unwrap_or_default(),
            lines,
            has_walled_strokes,
            has_long_rules,
        }
    }

    pub fn is_rule(&self, line: &str) -> bool {
        is_stroke_line(line) && (is_sure_rule(line) || !self.is_empty_row(line))
    }

    fn is_empty_row(&self, line: &str) -> bool {
        let Some(width) = self.cells.first().map(Vec::len) else {
            return !is_underlined(line)
                && line.contains('|') == self.has_walled_strokes
                && width_of(&[line]).is_some_and(|width| width < 9);
        };
        let is_in_rows = |c: char| self.lines.iter().any(|row| row.contains(c));
        if line.contains('|') != is_in_rows('|') || width_of(&[line]) != Some(width) {
            return false;
        }
        let is_spelt_alike = STROKES.into_iter().any(|it| line.contains(it) && is_in_rows(it));
        let mut cells = self.cells.iter().flatten();
        match is_underlined(line) {
            // `___|___|___` is a row among such as `_x_|___|_o_`, but not among ` x | _ | o `.
            true => is_spelt_alike && !cells.any(|&cell| cell == Symbol::Empty),
            false if is_spelt_alike || self.has_long_rules && line.contains('|') => true,
            // Full rows do not show how an empty cell is written, but may be a board already.
            false => cells.all(|cell| matches!(cell, Symbol::Mark(_))) && self.lines.len() != width,
        }
    }
}

/// Whether it has walls, with more than one stroke between them.
fn is_underlined(stroke_line: &str) -> bool {
    let inside = stroke_line.trim().trim_matches('|');
    inside.contains('|') && inside.split('|').any(|field| field.trim().len() > 1)
}

/// No cell is written with these.
pub fn is_sure_rule(stroke_line: &str) -> bool {
    stroke_line.contains(['+', '=', ':'])
}
