//! How to play, and the keys.

use egui::{Grid, RichText, Ui};

use crate::gui::{
    input::keys::SHORTCUTS,
    kit::{theme, widgets},
};

const ON_THE_BOARD: [(&str, &str); 4] = [
    ("Arrow keys", "Move round the board"),
    ("Enter or Space", "Place your mark"),
    ("1 to 9", "Play that cell, on 3x3"),
    ("Tab", "Go to the next control"),
];

pub fn show(ui: &mut Ui) {
    ui.label("Take turns to place a mark. The first to fill a line across, down or corner to corner wins.");
    widgets::note(
        ui,
        "Columns are letters and rows are numbers, so a1 is the top left. The digits 1 to 9 count the cells in reading order.",
    );
    widgets::section(ui, "Keys");
    let shortcuts = SHORTCUTS.iter().map(|shortcut| {
        let keys: Vec<String> = shortcut.keys.iter().map(|keys| ui.format_shortcut(keys)).collect();
        (keys.join(" or\n"), shortcut.does)
    });
    let rows: Vec<(String, &str)> = ON_THE_BOARD
        .map(|(keys, does)| (keys.to_owned(), does))
        .into_iter()
        .chain(shortcuts)
        .collect();
    Grid::new("keys").min_row_height(0.0).spacing([theme::WIDE, theme::GAP]).show(ui, |ui| {
        for (keys, does) in rows {
            ui.label(RichText::new(keys).font(theme::bold(theme::BODY_TEXT)));
            ui.label(does);
            ui.end_row();
        }
    });
    widgets::note(ui, concat!("Tictactone ", env!("CARGO_PKG_VERSION")));
}
