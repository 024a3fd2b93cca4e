//! Steps through a finished game, starting at the move that decided it.

use egui::{Button, Sense, Ui, Vec2};
use jiff::tz::TimeZone;

use super::Scene;
use crate::{
    app::{Analyst, Task, words},
    engine::{Review, Step},
    gui::{
        messages::Messages,
        paint,
        theme::{self, Palette},
        widgets,
        window::Action,
    },
    referee::Game,
    store::Finished,
};

const GAMES_A_PAGE: usize = 8;
const SMALL_BOARD: f32 = 150.0;

#[derive(Default)]
pub struct ReviewPage {
    /// Set once the page has looked at the game on the board, so that a game which ends later
    /// keeps the board for its celebration.
    has_opened: bool,
    game: Option<Game>,
    task: Option<Task<Review>>,
    review: Option<Review>,
    index: usize,
    /// How many pages back the list of earlier games is.
    history_page: usize,
}

impl ReviewPage {
    /// The move on show, with its number.
    pub fn selected(&self) -> Option<(usize, Step)> {
        Some((self.index + 1, *self.review.as_ref()?.steps.get(self.index)?))
    }

    pub fn put_away(&mut self) {
        *self = ReviewPage {
            has_opened: true,
            history_page: self.history_page,
            ..ReviewPage::default()
        };
    }

    pub fn update(&mut self, current: &Game, analyst: &Analyst, messages: &mut Messages) {
        let is_reviewable = current.position().outcome().is_some() && !current.moves().is_empty();
        if !std::mem::replace(&mut self.has_opened, true) && is_reviewable {
            self.game = Some(current.clone());
        }
        let Some(game) = &self.game else { return };
        if let Some(review) = self.task.get_or_insert_with(|| analyst.review(game.clone())).take() {
            let turning_point = review.turning_point(game.players.person());
            if turning_point.is_none() {
                messages.say(review.without_mistakes());
            }
            let index = turning_point.unwrap_or(review.steps.len().saturating_sub(1));
            self.review = Some(review);
            self.select(index, messages);
        }
    }

    /// `with_board` is for when the page covers the real one.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, with_board: bool) -> Option<Action> {
        let mut action = None;
        match (&self.game, self.selected()) {
            (None, _) => {
                _ = ui.label(
                    "After a game, press Review to see where it was won and lost. Or pick an earlier one.",
                )
            }
            (Some(_), None) => _ = ui.label("Working it out…"),
            (Some(_), Some((_, step))) => {
                if with_board {
                    let (room, _) = ui.allocate_exact_size(
                        Vec2::new(ui.available_width(), SMALL_BOARD),
                        Sense::hover(),
                    );
                    paint::small_board(
                        ui.painter(),
                        room,
                        &step.after(),
                        Some(step.cell),
                        Palette::of(ui),
                    );
                }
                action = self.show_steps(ui, scene.messages, step);
            }
        }
        let games = scene.app.history().map_or(&[][..], |history| history.games());
        widgets::steady(ui, "earlier games", |ui| self.show_history(ui, games));
        action
    }

    fn select(&mut self, index: usize, messages: &mut Messages) {
        self.index = index;
        if let Some((number, step)) = self.selected() {
            messages.say(format!("Move {number}. {step}"));
        }
    }

    fn show_steps(&mut self, ui: &mut Ui, messages: &mut Messages, step: Step) -> Option<Action> {
        let (game, review) = (self.game.as_ref()?, self.review.as_ref()?);
        let (mut picked, mut retry) = (None, false);
        ui.horizontal(|ui| {
            let button = |label| Button::new(label).min_size(Vec2::new(0.0, theme::BUTTON_HEIGHT));
            for (label, index) in [
                ("Back", self.index.checked_sub(1)),
                ("Next", Some(self.index + 1).filter(|&next| next < review.steps.len())),
            ] {
                if widgets::named(
                    ui.add_enabled(index.is_some(), button(label)),
                    &format!("{label} one move"),
                )
                .clicked()
                {
                    picked = index;
                }
            }
            retry = widgets::button(ui, "Try again from here").clicked();
        });
        ui.label(step.to_string());
        if review.turning_point(None).is_none() {
            widgets::note(ui, review.without_mistakes());
        }

        widgets::section(ui, "Moves");
        ui.horizontal_wrapped(|ui| {
            for (index, step) in review.steps.iter().enumerate() {
                let cost =
                    step.mistake.map(|mistake| format!(" {}", mistake.cost)).unwrap_or_default();
                let label = format!("{}. {} {}{cost}", index + 1, step.before.to_move(), step.cell);
                if ui.add(widgets::option(&label, index == self.index)).clicked() {
                    picked = Some(index);
                }
            }
        });
        let practice = retry.then(|| game.retried_from(self.index));
        if let Some(index) = picked {
            self.select(index, messages);
        }
        practice.map(Action::Practise)
    }

    fn show_history(&mut self, ui: &mut Ui, games: &[Finished]) {
        widgets::section(ui, "Earlier games");
        if games.is_empty() {
            return widgets::note(ui, "None yet.");
        }
        for Finished { time, game } in
            games.iter().rev().skip(self.history_page * GAMES_A_PAGE).take(GAMES_A_PAGE)
        {
            let when = time.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %H:%M");
            let shape = game.start().shape();
            let label = format!(
                "{when}: {}, {}, {shape}",
                words::headline(game),
                words::opponent(game.players.level(), shape)
            );
            let is_shown = self
                .game
                .as_ref()
                .is_some_and(|shown| shown.id == game.id && shown.moves() == game.moves());
            if ui.add(widgets::option(&label, is_shown).wrap()).clicked() {
                self.put_away();
                self.game = Some(game.clone());
                ui.request_repaint();
            }
        }
        ui.horizontal(|ui| {
            if self.history_page > 0 && widgets::button(ui, "Newer games").clicked() {
                self.history_page -= 1;
            }
            if (self.history_page + 1) * GAMES_A_PAGE < games.len()
                && widgets::button(ui, "Older games").clicked()
            {
                self.history_page += 1;
            }
        });
    }
}
