//! For a reader of many positions: which lines belong to a board that takes several, and when that
//! board is whole. What it holds is for `Position::from_str` to say.

use super::{
    drawing::{self, DrawnRows, column_letters, is_blank_row, is_markdown_rule, is_stroke_line},
    heading::is_word,
    list,
    plain::plain,
    symbol::Symbol,
    table::FIELD_SEPARATORS,
};

/// What one line could be in a board that takes several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// About this many cells.
    Row(usize),
    /// A rule, or empty cells that are written as strokes.
    Strokes,
    ColumnLetters,
    /// The start of a list that is not closed on this line.
    OpenList,
}

impl Piece {
    /// A row with one wrong character is still a row, or the boards after it would be out of step.
    pub(crate) fn of(line: &str) -> Option<Piece> {
        let line = plain(line);
        if is_stroke_line(&line) {
            return Some(Piece::Strokes);
        } else if column_letters(&line).is_some() {
            return Some(Piece::ColumnLetters);
        } else if is_open(&line) {
            return Some(Piece::OpenList);
        }
        let is_slip = |c: char| {
            !"[] ".contains(c)
                && !FIELD_SEPARATORS.contains(&c)
                && Symbol::of_run(&c.to_string()).is_err()
        };
        let has_words = line.split(|c: char| !c.is_alphabetic()).any(is_word);
        let mended = match line.matches(is_slip).count() {
            1 if !has_words && !line.contains('/') => line.replace(is_slip, "x"),
            _ => line,
        };
        let width = match mended.contains('[') {
            true => list::rows_so_far(&mended).filter(|rows| rows.len() == 1)?[0].len(),
            false => drawing::cuts(&[&mended], None).swap_remove(0).ok()?[0].len(),
        };
        (2..=9)
            .contains(&width)
            .then_some(Piece::Row(width))
            .filter(|_| width < 9 || mended.contains('|'))
    }
}

/// How far the lines of one board have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    /// Only rules so far.
    Rules,
    /// Inside brackets, where any line belongs.
    InList,
    /// Below column letters, where any line belongs.
    BelowLetters,
    Partial,
    /// As many rows as columns, or a frame that is closed.
    Whole,
    /// Whole, but its first row is blank and may turn out to be padding or a table's header.
    WholeUnlessPadded,
    /// Whole, but a last line of padding may follow.
    WholeButForPadding,
}

impl Outline {
    pub(crate) fn of(lines: &[&str]) -> Outline {
        let text = plain(&lines.join("\n"));
        if text.contains('[') {
            return Outline::of_list(&text);
        }
        let lines: Vec<&str> = text.lines().collect();
        let drawn = DrawnRows::so_far(&lines);
        let widths = drawing::cuts(&drawn.rows, drawn.width).swap_remove(0);
        let width = widths.ok().and_then(|rows| rows.iter().map(Vec::len).min());
        let height = drawn.width.or(width).or_else(|| narrowest(&drawn.rows)).unwrap_or(0).max(3);
        let ends_with_rule = lines.last().is_some_and(|line| {
            is_stroke_line(line) && drawn.bands.last().and_then(|it| it.last()) != Some(line)
        });
        let is_all_strokes = lines.iter().all(|line| is_stroke_line(line));
        match &drawn.bands[..] {
            _ if is_all_strokes && drawn.rows.len() < height => Outline::Rules,
            [band] if ends_with_rule && is_closed(band) => Outline::Whole,
            _ if drawn.rows.len() < height && drawn.width.is_some() => Outline::BelowLetters,
            _ if drawn.rows.len() < height => Outline::Partial,
            [.., above, last] if drawn.is_banded => match (last.len() < above.len(), above.len()) {
                (true, _) if !ends_with_rule => Outline::Partial,
                (_, 2) => Outline::WholeButForPadding,
                _ => Outline::Whole,
            },
            [band] if is_blank_row(band[0]) && is_blank_row(band[band.len() - 1]) => {
                Outline::WholeUnlessPadded
            }
            [header, _] if is_blank_row(header[0]) => Outline::WholeUnlessPadded,
            _ => Outline::Whole,
        }
    }

    fn of_list(text: &str) -> Outline {
        let is_nested = text.split(']').next().is_some_and(|first| first.matches('[').count() > 1);
        let rows: Vec<&str> = text.lines().collect();
        match narrowest(&rows) {
            _ if is_open(text) => Outline::InList,
            Some(width) if !is_nested && !is_open(rows[0]) && rows.len() < width.max(3) => {
                Outline::Partial
            }
            _ => Outline::Whole,
        }
    }

    /// How many of the lines that follow a board that is `WholeUnlessPadded` belong to it.
    pub(crate) fn padded_rest(
        lines: &[&str],
        mut ahead: impl FnMut(usize) -> Option<String>,
    ) -> usize {
        let mut is = |nth, kind: fn(&str) -> bool| ahead(nth).is_some_and(|it| kind(&plain(&it)));
        let is_row = |line: &str| line.contains('|') && !is_stroke_line(line);
        if lines.get(1).is_some_and(|line| is_markdown_rule(&plain(line)))
            && is_blank_row(&plain(lines[0]))
        {
            // A rule after the next row would make that the top of another table.
            return usize::from(is(0, is_row) && !is(1, is_markdown_rule));
        }
        let next_band = [is_stroke_line, is_blank_row, is_row, is_blank_row, is_stroke_line];
        if next_band.into_iter().enumerate().all(|(nth, kind)| is(nth, kind)) { 4 } else { 0 }
    }

    pub(crate) fn is_padding(line: &str) -> bool {
        is_blank_row(&plain(line))
    }
}

/// Whether the lines above a rule are a whole board, and not one row with its padding.
fn is_closed(band: &[&str]) -> bool {
    let has_no_walls = |line: &&str| line.starts_with('|') && line.matches('|').count() == 2;
    let marked = band.iter().filter(|line| !is_blank_row(line)).count();
    band.len() >= 3 && (marked > 1 || band.iter().all(has_no_walls))
}

fn narrowest(rows: &[&str]) -> Option<usize> {
    let width = |row: &&str| match Piece::of(row) {
        Some(Piece::Row(width)) => Some(width),
        _ => None,
    };
    rows.iter().filter_map(width).min()
}

fn is_open(text: &str) -> bool {
    text.matches('[').count() > text.matches(']').count()
}
