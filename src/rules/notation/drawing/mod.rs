//! A board drawn over several lines, read in four steps:
//!
//! 1. `coordinates` drops the names of the columns and the numbers of the rows.
//! 2. `rows` keeps one line for each row of cells. `strokes` tells it which lines are rules.
//! 3. `columns` cuts those lines at their walls, or `boxed` by place where there are none.
//! 4. `padding` adds the smaller board that the same cells could be, so that both are named.

mod boxed;
mod columns;
mod coordinates;
mod padding;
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
    table::{FIELD_SEPARATORS, separator_in},
};

use padding::without_padding;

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
    for reading in &mut readings {
        if let (Ok(diagram), Some(named)) = (&reading, drawn.width)
            && diagram.width != named
        {
            *reading = Err(ParsePositionError::UnevenRows(named, diagram.width));
        }
    }
    readings.extend(boxed::between_dashes(&lines).map(|rows| Diagram::of(&rows)));
    // Among rows of padding, what was taken for a rule may be a row of empty cells.
    if drawn.rows.len() < lines.len()
        && drawn.rows.len() > 3
        && let Some(all) = cells_of(&lines)
    {
        let has_strokes = |rows: &Vec<Row>| rows.concat().contains(&Symbol::Empty);
        readings.extend(without_padding(&all).filter(has_strokes).map(|rows| Diagram::of(&rows)));
    }
    readings
}

/// The ways to cut rows into cells, the likeliest first. Frames are told from cells partly by
/// the `width` that is expected.
fn cuts(rows: &[&str], width: Option<usize>) -> Vec<Cut> {
    if let Some(insides) = boxed::insides(rows).filter(|it| it.concat().contains(FIELD_SEPARATORS))
    {
        return cuts(&insides, width);
    }
    let boxed = boxed::cut(rows, width);
    match (boxed, separator_in(&rows.concat())) {
        (Some(cut), _) if !boxed::could_be_middle_column(rows) => vec![Ok(cut)],
        (boxed, Some(wall)) => {
            boxed.map(Ok).into_iter().chain(columns::cut(rows, wall, width)).collect()
        }
        (_, None) => vec![rows.iter().map(|row| Symbol::of_words(row)).collect()],
    }
}

/// The likeliest cut, where nothing says how wide the board is.
pub(super) fn cells_of(rows: &[&str]) -> Option<Vec<Row>> {
    cuts(rows, None).into_iter().next()?.ok()
}

pub(super) fn width_of(rows: &[&str]) -> Option<usize> {
    cells_of(rows)?.first().map(Vec::len)
}
