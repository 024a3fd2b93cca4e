//! The move values switch, and copying and pasting a position.

use egui::Ui;

use crate::gui::{action::Action, kit::widgets, scene::Scene};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) -> Option<Action> {
    let toggled = ui.checkbox(&mut { scene.coach.shows_values }, "Show move values").changed();
    widgets::note(
        ui,
        "Each empty cell shows what it leads to if both sides then play their best. \"Win in 3\" counts the moves of both sides: \
             yours, theirs, yours. Small cells show W, D and L. A question mark is not proven.",
    );
    widgets::note(ui, "The scoreboard notes games played with hints, values or the tree.");

    widgets::section(ui, "This position");
    ui.monospace(scene.app.game().position().to_string());
    let buttons = ui.horizontal(|ui| {
        [("Copy", Action::Copy), ("Paste", Action::AskForPaste)].map(|(label, action)| {
            widgets::named(widgets::button(ui, label), &format!("{label} the position"))
                .clicked()
                .then_some(action)
        })
    });

    widgets::section(ui, "Practise another");
    let entered = widgets::with_draft(ui, "position", String::new, |ui, typed| {
        widgets::field_with_button(ui, typed, "Position to practise", "o.x/x.x/.oo", "Set up")
            .then(|| Action::Paste(typed.clone()))
    });
    widgets::note(ui, "Write the rows with / between them, and a dot for an empty cell.");

    let others = [toggled.then_some(Action::ToggleValues), entered];
    buttons.inner.into_iter().chain(others).flatten().next()
}
