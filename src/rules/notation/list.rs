//! Lists and arrays as programs print them: `[0, 1, 1, ...]`, `[['x', None, 'o'], ...]`.

use super::{
    ParsePositionError,
    diagram::{Diagram, Reading},
    drawing,
    plain::SEPARATORS,
    runs,
    symbol::{Row, Symbol},
    table::{self, FIELD_SEPARATORS},
};

pub(super) fn read(text: &str) -> Vec<Reading> {
    if !text.contains(['[', ']']) {
        return Vec::new();
    }
    match groups(text)[..] {
        [group] => {
            let flat = group.replace('\n', " ");
            let mut readings: Vec<Reading> = Vec::new();
            if !is_drawn(group) {
                readings.extend(runs::read(&flat).into_iter().chain(table::read(&flat)));
            }
            if !readings.iter().any(Result::is_ok) {
                readings.extend(
                    drawing::read(group)
                        .into_iter()
                        .chain(runs::read(group))
                        .chain(table::read(group)),
                );
            }
            readings
        }
        ref groups => vec![
            rows(groups)
                .and_then(|rows| Diagram::of_padded(&rows).map_or_else(|| Diagram::of(&rows), Ok)),
        ],
    }
}

/// Whether line breaks end rows, and do not merely follow commas.
fn is_drawn(group: &str) -> bool {
    group.trim().lines().rev().skip(1).any(|line| !line.trim_end().ends_with(','))
}

/// The rows in one line or several, as far as they go.
pub(super) fn rows_so_far(text: &str) -> Option<Vec<Row>> {
    rows(&groups(text)).ok()
}

/// What the innermost brackets hold.
fn groups(text: &str) -> Vec<&str> {
    let mut groups = Vec::new();
    for (nth, opened) in without_name(text).split('[').enumerate() {
        for (closings, part) in opened.split(']').enumerate() {
            let is_inside = nth > 0 && closings == 0 && opened.contains(']');
            let is_blank_row = is_inside && part.matches(FIELD_SEPARATORS).count() > 1;
            if is_blank_row || part.contains(|c| !SEPARATORS.contains(&c)) {
                groups.push(part);
            }
        }
    }
    groups
}

/// Drops the `board =` or the `np.array` before the first bracket.
fn without_name(text: &str) -> &str {
    match text.split_once('[') {
        Some((name, _)) if name.contains(['=', ':']) || name.ends_with("array") => {
            // A line above the name, or a mark in it, may say something about the position.
            let is_mere_name = !name.trim().contains(['\n', ',', '/'])
                && !name.split(|c: char| !c.is_alphabetic()).any(|word| ["x", "o"].contains(&word));
            if is_mere_name { &text[name.len()..] } else { text }
        }
        _ => text,
    }
}

fn rows(groups: &[&str]) -> Result<Vec<Row>, ParsePositionError> {
    let row = |group: &&str| match FIELD_SEPARATORS.into_iter().find(|&c| group.contains(c)) {
        Some(separator) => group.split(separator).map(Symbol::of_field).collect(),
        None => Symbol::of_words(&group.replace('\n', " ")),
    };
    groups.iter().map(row).collect()
}
