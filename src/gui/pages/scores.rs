//! The whole scoreboard, and resetting it.

use egui::Ui;

use crate::{
    app::words,
    gui::{action::Action, kit::widgets, scene::Scene},
};

pub const RESET_QUESTION: &str = "Set every score back to zero? The games stay in the history.";

pub fn show(ui: &mut Ui, scene: &Scene<'_>) -> Option<Action> {
    widgets::section(ui, "Scoreboard");
    let rows: Vec<_> =
        scene.app.history().into_iter().flat_map(|history| history.score().rows()).collect();
    if rows.is_empty() {
        widgets::note(ui, "No games yet.");
        return None;
    }
    for (shape, adversary, tally) in rows {
        let level = match adversary {
            crate::referee::Adversary::Computer(level) => Some(level),
            crate::referee::Adversary::Person => None,
        };
        ui.label(format!("{} on {}", words::opponent(level, shape), words::board(shape)));
        widgets::note(ui, words::score(tally, level).join(", "));
    }
    let (mut action, is_asking) = (None, scene.is_asking_to_reset);
    // One button for asking and for keeping, so that a double click or a second Enter is harmless.
    ui.horizontal(|ui| {
        if widgets::button(ui, if is_asking { "Keep the scores" } else { "Reset the scores…" })
            .clicked()
        {
            action = Some(Action::AskToReset(!is_asking));
        }
        if is_asking && widgets::button(ui, "Yes, reset").clicked() {
            action = Some(Action::ResetScore);
        }
    });
    if is_asking {
        ui.label(RESET_QUESTION).scroll_to_me(None);
    }
    action
}
