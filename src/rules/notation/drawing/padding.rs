//! Rows and columns that are blank from end to end, and may hold no cells.

use crate::rules::notation::symbol::{Row, Symbol};

/// The square board that is left if evenly spaced blank rows or columns are only there for air.
pub(super) fn without_padding(rows: &[Row]) -> Option<Vec<Row>> {
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let turned = |rows: &[Row]| -> Vec<Row> {
        (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
    };
    match width {
        0..3 => None,
        _ if rows.len() > width => thinned(rows, width),
        _ if rows.len() >= 3 => thinned(&turned(rows), rows.len()).map(|columns| turned(&columns)),
        _ => None,
    }
}

fn thinned(rows: &[Row], count: usize) -> Option<Vec<Row>> {
    let is_blank = |row: &Row| row.iter().all(|&symbol| symbol == Symbol::Blank);
    [(0, 2), (1, 2), (1, 3)].into_iter().find_map(|(first, step)| {
        let is_kept = |index: usize| index % step == first;
        let kept: Vec<Row> = rows.iter().skip(first).step_by(step).cloned().collect();
        let mut numbered = rows.iter().enumerate();
        (kept.len() == count && numbered.all(|(index, row)| is_kept(index) || is_blank(row)))
            .then_some(kept)
    })
}
