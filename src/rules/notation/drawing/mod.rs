//! A board drawn over several lines. `rows` finds the lines that hold cells, and `columns` and
//! `boxed` cut those into cells.

mod boxed;
mod columns;
mod coordinates;
mod rows;
mod strokes;

pub(super) use {
    coordinates::column_letters,
    rows::DrawnRows,
    strokes::{is_blank_row, is_markdown_rule, is_stroke_line},
};

use super::{
    ParsePositionError,
    diagram::{Diagram, Reading},
    runs,
    symbol::{Row, Symbol},
    table::FIELD_SEPARATORS,
};

/// One way to cut lines into cells.
type Cut = Result<Vec<Row>, ParsePositionError>;

pub(super) fn read(text: &str) -> Vec<Reading> {
    if !text.trim_matches('\n').contains('\n') || text.contains(['[', ']', '/']) {
        return Vec::new();
    }
    let lines: Vec<&str> = text.lines().collect();
    if let Some(rows) = boxed::unframed(&lines) {
        return vec![Diagram::of(&rows)];
    }
    let drawn = DrawnRows::of_whole(&lines);
    let has_walls = text.contains(FIELD_SEPARATORS);
    let mut readings = Vec::new();
    for cut in cuts(&drawn.rows, drawn.width.or(Some(drawn.rows.len()))) {
        match cut {
            Ok(rows) if has_walls => {
                readings.push(Diagram::of(&rows));
                readings.extend(without_padding(&rows).map(|rows| Diagram::of(&rows)));
            }
            Ok(rows) if text.contains(' ') => readings.push(Diagram::of(&rows)),
            _ => readings.push(cut.and_then(|rows| runs::of(&rows))),
        }
    }
    // Among rows of padding, what was taken for a rule may be a row of empty cells.
    if drawn.rows.len() < lines.len()
        && drawn.rows.len() > 3
        && let Ok(all) = &cuts(&lines, None)[0]
    {
        let has_strokes = |rows: &Vec<Row>| rows.concat().contains(&Symbol::Empty);
        readings.extend(without_padding(all).filter(has_strokes).map(|rows| Diagram::of(&rows)));
    }
    readings
}

/// The ways to cut rows into cells, the likeliest first. Frames are told from cells partly by
/// the `width` that is expected.
pub(super) fn cuts(rows: &[&str], width: Option<usize>) -> Vec<Cut> {
    if let Some(insides) = boxed::insides(rows).filter(|it| it.concat().contains(FIELD_SEPARATORS))
    {
        return cuts(&insides, width);
    }
    let boxed = boxed::cut(rows, width);
    let wall = FIELD_SEPARATORS.into_iter().find(|&wall| rows.iter().any(|row| row.contains(wall)));
    match (boxed, wall) {
        (Some(cut), _) if !boxed::could_be_middle_column(rows) => vec![Ok(cut)],
        (boxed, Some(wall)) => {
            boxed.map(Ok).into_iter().chain(columns::cut(rows, wall, width)).collect()
        }
        (_, None) => vec![rows.iter().map(|row| Symbol::of_words(row)).collect()],
    }
}

fn width_of(rows: &[&str]) -> Option<usize> {
    cuts(rows, None).swap_remove(0).ok()?.first().map(Vec::len)
}

/// The square board that is left if evenly spaced blank rows or columns are only there for air.
fn without_padding(rows: &[Row]) -> Option<Vec<Row>> {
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
