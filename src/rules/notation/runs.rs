//! Rows whose cells touch, with any separator between them: `O_X|X-X|.OO`, `011202012`.

use super::{
    ParsePositionError,
    diagram::{Diagram, Reading},
    plain::SEPARATORS,
    symbol::{Row, Symbol},
};

pub(super) fn read(text: &str) -> Option<Reading> {
    let is_drawing = text.trim().contains('\n') && !text.contains('/');
    let runs = || text.split(SEPARATORS).filter(|run| !run.is_empty());
    let is_run = |run: &str| Symbol::of_run(run).is_ok_and(|cells| cells.len() > 1);
    // `1.0` is a row of three cells only where there are too few of its kind to be a board.
    let is_table = runs().count() >= 9 && runs().all(|run| Symbol::of_field(run).is_ok());
    let is_several =
        text.lines().filter(|line| line.trim().trim_matches('/').contains('/')).count() > 1;
    if is_drawing || is_table || is_several || text.contains(['[', ']']) || !runs().any(is_run) {
        return None;
    }
    Some(runs().map(Symbol::of_run).collect::<Result<Vec<Row>, _>>().and_then(|rows| of(&rows)))
}

/// Whoever types `0` among touching letters more likely means an O than the first cell's number.
pub(super) fn of(rows: &[Row]) -> Reading {
    match rows.concat()[..] {
        [Symbol::Number(0), Symbol::Mark(_), ..] => Err(ParsePositionError::MixedForms),
        _ => Diagram::of(rows),
    }
}
