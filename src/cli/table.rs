//! Lines text up in columns.

use std::io::{self, Write};

pub(super) fn write(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|text| text.chars().count())
            .max()
            .unwrap_or(0)
    };
    rows.iter().try_for_each(|row| {
        let line: String = row
            .iter()
            .enumerate()
            .map(|(column, text)| format!("{text:<0$}  ", width(column)))
            .collect();
        writeln!(out, "{}", line.trim_end())
    })
}
