//! The settings. Each is saved as it changes.

use egui::Ui;

use crate::{
    app::words,
    gui::{
        action::{Action, Setting},
        kit::widgets::{self, choices},
        scene::Scene,
    },
    referee::First,
    rules::{Mark, Shape},
    store::Theme,
};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) -> Vec<Action> {
    let current = scene.app.settings();
    let mut changes = Vec::new();

    let boards = Shape::PRESETS.map(|shape| (shape, words::board(shape)));
    changes.extend(choices(ui, "Board", current.board, &boards).map(Setting::Board));
    changes.extend(
        choices(ui, "Your mark", current.mark, &[(Mark::X, "X"), (Mark::O, "O")])
            .map(Setting::Mark),
    );
    let starters =
        [(First::You, "You"), (First::Computer, "Computer"), (First::Alternate, "Alternating")];
    changes.extend(choices(ui, "Who starts", current.first, &starters).map(Setting::First));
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
    changes.extend(choices(ui, "Theme", current.theme, &themes).map(Setting::Theme));
    let mut switch = |label: &str, mut is_on: bool, setting: fn(bool) -> Setting| {
        changes.extend(ui.checkbox(&mut is_on, label).changed().then(|| setting(is_on)));
    };
    switch("Start the next game by itself", current.auto_next, Setting::AutoNext);
    switch("Mute", current.mute, Setting::Mute);
    switch("Reduced motion", current.reduced_motion, Setting::ReducedMotion);
    changes.into_iter().map(Action::Change).collect()
}
