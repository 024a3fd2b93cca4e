//! The whole scoreboard, and resetting it.

use egui::Ui;

use super::Scene;
use crate::{app::words, gui::widgets};

#[derive(Default)]
pub struct Scores {
    is_asking: bool,
}

impl Scores {
    pub fn show(&mut self, ui: &mut Ui, Scene { app, messages, .. }: &mut Scene<'_>) {
        const QUESTION: &str = "Set every score back to zero? The games stay in the history.";
        widgets::section(ui, "Scoreboard");
        let rows: Vec<_> =
            app.history().into_iter().flat_map(|history| history.score().rows()).collect();
        if rows.is_empty() {
            return widgets::note(ui, "No games yet.");
        }
        for (shape, level, tally) in rows {
            ui.label(format!("{} on {}", words::opponent(level, shape), words::board(shape)));
            widgets::note(ui, words::score(tally, level).join(", "));
        }
        // One button for asking and for keeping, so that a double click or a second Enter is harmless.
        ui.horizontal(|ui| {
            if widgets::button(
                ui,
                if self.is_asking { "Keep the scores" } else { "Reset the scores…" },
            )
            .clicked()
            {
                self.is_asking ^= true;
                messages.say(if self.is_asking { QUESTION } else { "Scores kept." });
            }
            if self.is_asking && widgets::button(ui, "Yes, reset").clicked() {
                self.is_asking = false;
                app.reset_score();
                messages.say("Scores reset.");
            }
        });
        if self.is_asking {
            ui.label(QUESTION).scroll_to_me(None);
        }
    }
}
