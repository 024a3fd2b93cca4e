//! Column letters or numbers above a drawing, and row numbers beside it.

use super::{is_blank_row, is_stroke_line};
use crate::rules::notation::table::FIELD_SEPARATORS;

/// The number of columns that are named, and the lines without any names or blank lines.
pub fn without_coordinates<'a>(lines: &[&'a str]) -> (Option<usize>, Vec<&'a str>) {
    let mut lines: Vec<&str> = lines.to_vec();
    lines.retain(|line| line.contains(|c| c != ' '));
    let Some(top) = lines.iter().position(|line| !is_stroke_line(line)) else {
        return (None, lines);
    };
    let (header, below) = (lines[top], &lines[top + 1..]);
    if let Some(width) = column_letters(header) {
        return (Some(width), unnumbered(below, '1', width).unwrap_or_else(|| below.to_vec()));
    }
    match below_column_numbers(header, below) {
        Some((width, rows)) => (Some(width), rows),
        None => (None, lines),
    }
}

pub fn column_letters(line: &str) -> Option<usize> {
    count_of_names(line, "abcdefghi")
}

/// `0 1 2` could be cells, so it names columns only above rows whose numbers stand further left.
fn below_column_numbers<'a>(header: &str, below: &[&'a str]) -> Option<(usize, Vec<&'a str>)> {
    let (first, width) = count_of_names(header, "012345678")
        .map(|width| ('0', width))
        .or_else(|| Some(('1', count_of_names(header, "123456789")?)))?;
    let row = below.iter().find(|line| !is_stroke_line(line) && !is_blank_row(line))?;
    let is_array_row = row.matches(|c: char| c.is_ascii_digit()).count() == width;
    if is_array_row || row.find(first)? >= header.find(first)? {
        return None;
    }
    Some((width, unnumbered(below, first, width)?))
}

fn count_of_names(line: &str, all_names: &str) -> Option<usize> {
    let names: String = line.matches(|c: char| !" \t|,;".contains(c)).collect();
    (names.len() >= 3 && all_names.starts_with(&names)).then_some(names.len())
}

/// `None` unless every row starts with its number.
fn unnumbered<'a>(lines: &[&'a str], first: char, width: usize) -> Option<Vec<&'a str>> {
    let mut numbers = first..='9';
    let without_number = |&line: &&'a str| {
        if is_stroke_line(line) || is_blank_row(line) {
            return Some(line);
        }
        let rest = line.trim_start_matches([' ', '|']).strip_prefix(numbers.next()?)?;
        // One wall more than the cells need is the one after the number.
        let has_extra_wall = rest.matches(FIELD_SEPARATORS).count() == width;
        let after_wall = rest.trim_start_matches(' ').strip_prefix(FIELD_SEPARATORS);
        Some(after_wall.filter(|_| has_extra_wall).unwrap_or(rest))
    };
    lines.iter().map(without_number).collect()
}
