//! The whole scoreboard, and resetting it.

use egui::Ui;

use crate::{
    gui::{
        action::{Action, Question},
        kit::widgets,
        scene::Scene,
    },
    words::tr,
};

pub fn show(ui: &mut Ui, scene: Scene<'_>) -> Option<Action> {
    let words = scene.words;
    widgets::section(ui, &tr!(words, "scoreboard"));
    let rows: Vec<_> =
        scene.app.history().into_iter().flat_map(|history| history.score().rows()).collect();
    if rows.is_empty() {
        widgets::note(ui, tr!(words, "no-games-yet"));
        return None;
    }
    for (shape, adversary, tally) in rows {
        ui.label(tr!(
            words,
            "scoreboard-row",
            opponent = words.opponent(adversary, shape),
            board = words.board(shape)
        ));
        widgets::note(ui, words.score(tally, adversary));
    }
    let (mut action, is_asking) = (None, scene.showing.question == Some(Question::ResetScore));
    // One button for asking and for keeping, so that a double click or a second Enter is harmless.
    ui.horizontal_wrapped(|ui| {
        let label = if is_asking { tr!(words, "scores-keep") } else { tr!(words, "scores-reset") };
        if widgets::button(ui, &label).clicked() {
            action = Some(Action::Ask((!is_asking).then_some(Question::ResetScore)));
        }
        if is_asking && widgets::button(ui, &tr!(words, "scores-reset-yes")).clicked() {
            action = Some(Action::ResetScore);
        }
    });
    if is_asking {
        ui.label(tr!(words, "scores-question")).scroll_to_me(None);
    }
    action
}
