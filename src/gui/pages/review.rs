//! Steps through a finished game, starting at the move that decided it.

use egui::{Button, Sense, Ui, Vec2};
use jiff::tz::TimeZone;

use crate::{
    app::{Reviewer, words},
    engine::Step,
    gui::{
        action::Action,
        kit::{
            paint,
            theme::{self, Palette},
            widgets,
        },
        scene::Scene,
    },
    store::Finished,
};

const GAMES_A_PAGE: usize = 8;
const SMALL_BOARD: f32 = 150.0;

pub fn show(ui: &mut Ui, scene: &Scene<'_>) -> Option<Action> {
    let mut action = None;
    match (scene.reviewer.game(), scene.reviewer.selected()) {
        (None, _) => _ = ui.label(
            "After a game, press Review to see where it was won and lost. Or pick an earlier one.",
        ),
        (Some(_), None) => _ = ui.label("Working it out…"),
        (Some(_), Some((index, step))) => {
            if scene.is_narrow {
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
            action = show_steps(ui, scene.reviewer, index, step);
        }
    }
    let games = scene.app.history().map_or(&[][..], |history| history.games());
    let picked = widgets::steady(ui, "earlier games", |ui| {
        widgets::with_draft(
            ui,
            "history page",
            || 0,
            |ui, page| show_history(ui, games, scene.reviewer, page),
        )
    });
    action.or(picked)
}

fn show_steps(ui: &mut Ui, reviewer: &Reviewer, shown: usize, step: Step) -> Option<Action> {
    let (game, review) = (reviewer.game()?, reviewer.review()?);
    let (mut picked, mut retry) = (None, false);
    ui.horizontal(|ui| {
        let button = |label| Button::new(label).min_size(Vec2::new(0.0, theme::BUTTON_HEIGHT));
        for (label, index) in [
            ("Back", shown.checked_sub(1)),
            ("Next", Some(shown + 1).filter(|&next| next < review.steps.len())),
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
            let cost = step.mistake.map(|mistake| format!(" {}", mistake.cost)).unwrap_or_default();
            let label = format!("{}. {} {}{cost}", index + 1, step.before.to_move(), step.cell);
            if ui.add(widgets::option(&label, index == shown)).clicked() {
                picked = Some(index);
            }
        }
    });
    let practice = retry.then(|| game.retried_from(shown));
    practice.map(Action::Practise).or(picked.map(Action::ReviewMove))
}

/// `page` is how many pages back the list is.
fn show_history(
    ui: &mut Ui,
    games: &[Finished],
    reviewer: &Reviewer,
    page: &mut usize,
) -> Option<Action> {
    let mut action = None;
    widgets::section(ui, "Earlier games");
    if games.is_empty() {
        widgets::note(ui, "None yet.");
        return None;
    }
    for Finished { time, game } in games.iter().rev().skip(*page * GAMES_A_PAGE).take(GAMES_A_PAGE)
    {
        let when = time.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %H:%M");
        let shape = game.start().shape();
        let label = format!(
            "{when}: {}, {}, {shape}",
            words::headline(game),
            words::opponent(game.players.level(), shape)
        );
        let is_shown = reviewer
            .game()
            .is_some_and(|shown| shown.id == game.id && shown.moves() == game.moves());
        if ui.add(widgets::option(&label, is_shown).wrap()).clicked() {
            action = Some(Action::ReviewGame(game.clone()));
        }
    }
    ui.horizontal(|ui| {
        if *page > 0 && widgets::button(ui, "Newer games").clicked() {
            *page -= 1;
        }
        if (*page + 1) * GAMES_A_PAGE < games.len() && widgets::button(ui, "Older games").clicked()
        {
            *page += 1;
        }
    });
    action
}
