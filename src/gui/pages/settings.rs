//! The settings. Each is saved as it changes.

use egui::Ui;

use super::Scene;
use crate::{
    app::words,
    gui::widgets::{self, choices},
    referee::First,
    rules::{Mark, Shape},
    store::{Settings, Theme},
};

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Switch); 3] = [
    ("Start the next game by itself", |settings| &mut settings.auto_next),
    ("Mute", |settings| &mut settings.mute),
    ("Reduced motion", |settings| &mut settings.reduced_motion),
];

pub fn show(ui: &mut Ui, Scene { app, now, .. }: &mut Scene<'_>) {
    let mut current = app.settings().clone();

    let boards = Shape::PRESETS.map(|shape| (shape, words::board(shape)));
    if let Some(board) = choices(ui, "Board", current.board, &boards) {
        app.change_settings(*now, |settings| settings.board = board);
    }
    if let Some(mark) = choices(ui, "Your mark", current.mark, &[(Mark::X, "X"), (Mark::O, "O")]) {
        app.change_settings(*now, |settings| settings.mark = mark);
    }
    let starters =
        [(First::You, "You"), (First::Computer, "Computer"), (First::Alternate, "Alternating")];
    if let Some(first) = choices(ui, "Who starts", current.first, &starters) {
        app.change_settings(*now, |settings| settings.first = first);
    }
    widgets::note(
        ui,
        match current.two_player {
            true => {
                "Changing the board starts a new game. The mark and the start are for games against the computer: two players take turns to start."
            }
            false => "Changing one of these starts a new game.",
        },
    );

    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    if let Some(theme) = choices(ui, "Theme", current.theme, &themes) {
        app.change_settings(*now, |settings| settings.theme = theme);
    }
    for (label, switch) in SWITCHES {
        let is_on = switch(&mut current);
        if ui.checkbox(is_on, label).changed() {
            app.change_settings(*now, |settings| *switch(settings) = *is_on);
        }
    }
    if *app.settings() != current {
        ui.request_repaint();
    }
}
