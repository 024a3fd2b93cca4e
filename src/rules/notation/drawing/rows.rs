//! Tells a drawing's rows of cells from its rules, padding and coordinates.

use super::{
    coordinates::without_coordinates,
    strokes::{Handwriting, is_blank_row, is_markdown_rule, is_stroke_line, is_sure_rule},
    width_of,
};

pub struct DrawnRows<'a> {
    /// One line for each row of cells.
    pub rows: Vec<&'a str>,
    /// The number of column names above them.
    pub width: Option<usize>,
    /// The lines between one rule and the next, with their padding.
    pub bands: Vec<Vec<&'a str>>,
    /// Whether each band is one row, however high it is drawn.
    pub is_banded: bool,
}

impl<'a> DrawnRows<'a> {
    /// For a drawing that may go on.
    pub fn so_far(lines: &[&'a str]) -> DrawnRows<'a> {
        let (width, lines) = without_coordinates(lines);
        let handwriting = Handwriting::of(&lines);
        DrawnRows::between(&lines, width, |line| handwriting.is_rule(line))
    }

    pub fn of_whole(lines: &[&'a str]) -> DrawnRows<'a> {
        let drawn = DrawnRows::so_far(lines);
        if drawn.rows.len() >= 3 && (drawn.is_banded || drawn.bands.len() == 1) {
            return drawn;
        }
        let (width, lines) = without_coordinates(lines);
        let rows = match &drawn.bands[..] {
            // A Markdown table needs a header, so a board often gets a blank one.
            [header, rows]
                if header.len() == 1
                    && is_blank_row(header[0])
                    && Some(rows.len()) == width_of(rows) =>
            {
                rows.clone()
            }
            _ if drawn.rows.len() >= 3 => return drawn,
            // There are too few rows, unless some of the strokes are empty cells after all.
            _ => {
                let has_walls = drawn.rows.iter().any(|row| row.contains('|'));
                let is_rule = |line: &str| {
                    is_stroke_line(line) && (is_sure_rule(line) || has_walls && !line.contains('|'))
                };
                lines.into_iter().filter(|line| !is_rule(line)).collect()
            }
        };
        DrawnRows { rows, width, ..drawn }
    }

    fn between(lines: &[&'a str], width: Option<usize>, is_rule: impl Fn(&str) -> bool) -> Self {
        let bands = lines.split(|line| is_rule(line)).filter(|band| !band.is_empty());
        let bands: Vec<Vec<&str>> = bands.map(<[_]>::to_vec).collect();
        let row_of = |band: &Vec<&'a str>| {
            let mut marked = band.iter().filter(|line| !is_blank_row(line));
            let row = marked.next().unwrap_or(&band[0]);
            marked.next().is_none().then_some(*row)
        };
        let is_markdown =
            bands.len() == 2 && bands[0].len() == 1 && lines.iter().any(|it| is_markdown_rule(it));
        let banded: Option<Vec<&str>> = bands.iter().map(row_of).collect();
        let banded = banded.filter(|_| bands.len() >= 2 && !is_markdown);
        let is_banded = banded.is_some();
        DrawnRows { rows: banded.unwrap_or_else(|| bands.concat()), width, bands, is_banded }
    }
}
