//! The game screen.

mod board;
mod controls;
mod headline;

use board::Board;
use controls::{Controls, Pressed};
use egui::{Rect, Ui, vec2};
use headline::Emblem;

use super::{
    action::Action,
    kit::{
        theme::{self, Palette},
        widgets,
    },
    scene::Scene,
};
use crate::app::words;

/// Below this height, the text and the buttons give up some room to the board.
const CRAMPED_HEIGHT: f32 = 520.0;
const LINE_HEIGHT: f32 = 22.0;

/// From the top: headline, caption, board, score and buttons. The board takes what is left.
pub fn show(ui: &mut Ui, scene: &Scene<'_>) -> Pressed {
    let mut room = ui.available_rect_before_wrap();
    let is_cramped = room.height() < CRAMPED_HEIGHT;
    if !is_cramped {
        room.max.y -= theme::GAP;
    }
    let game = scene.app.game();
    let controls = Controls { game, is_cramped };
    let (palette, controls_height) = (Palette::of(ui), controls.height(room.width()));

    // In a tall window the parts stay together round the board.
    let headline_height = if is_cramped { 30.0 } else { 42.0 };
    let needed =
        headline_height + 2.0 * LINE_HEIGHT + 3.0 * theme::GAP + controls_height + room.width();
    room = Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(needed)));
    let (headline_room, room) = room.split_top_bottom_at_y(room.top() + headline_height);
    let (caption_room, room) = room.split_top_bottom_at_y(room.top() + LINE_HEIGHT);
    let (room, controls_room) = room.split_top_bottom_at_y(room.bottom() - controls_height);
    let (board_room, score_room) =
        room.split_top_bottom_at_y(room.bottom() - LINE_HEIGHT - theme::GAP);

    let (emblem, headline) = headline(scene);
    headline::show(ui, headline_room, emblem, &headline);
    let hint = scene.coach.hint().map(|hint| format!("Hint: {hint}"));
    let colour = if hint.is_some() { palette.good } else { palette.quiet };
    widgets::centred_line(ui, caption_room, &hint.unwrap_or_else(|| caption(scene)), colour);
    let clicked = board(scene).show(ui, board_room).map(Action::Click);
    widgets::centred_line(ui, score_room, &score(scene), palette.quiet);
    let outcome = controls.show(ui, controls_room);

    Pressed { action: clicked.or(outcome.action), ..outcome }
}

pub fn headline(scene: &Scene<'_>) -> (Emblem, String) {
    match scene.reviewer.selected() {
        Some((index, step)) => {
            (Emblem::Mark(step.before.to_move()), format!("Review: move {}", index + 1))
        }
        None => (Emblem::of(scene.app.game()), words::headline(scene.app.game())),
    }
}

fn caption(scene: &Scene<'_>) -> String {
    let game = scene.app.game();
    match scene.remark {
        Some(caption) => caption.to_owned(),
        None if scene.reviewer.selected().is_some() => "Close the review to play on.".to_owned(),
        None if scene.coach.is_working() => "Working it out…".to_owned(),
        None if game.position().outcome().is_some() => words::how_it_ended(&game.position()),
        None if game.kind == crate::referee::GameKind::Practice => match game.players.person() {
            Some(mark) => format!("Practice as {mark}: it does not count."),
            None => "Practice: it does not count.".to_owned(),
        },
        None if game.start().shape().line_length() > 3 => {
            format!("Get {} in a row.", game.start().shape().line_length())
        }
        None => words::opponent_description(game.players.level(), game.start().shape()),
    }
}

fn score(scene: &Scene<'_>) -> String {
    let adversary = scene.app.game().players.adversary();
    let (shape, level) = (scene.app.game().start().shape(), scene.app.game().players.level());
    let tally = scene.app.history().map(|history| history.score().tally(shape, adversary));
    tally.map_or("Counting the score…".to_owned(), |tally| {
        words::score(tally, level).join("  ·  ")
    })
}

fn board<'a>(scene: &Scene<'a>) -> Board<'a> {
    let position = scene.position();
    let board = Board { position, cursor: Some(scene.cursor), ..Board::default() };
    if let Some((_, step)) = scene.reviewer.selected() {
        return Board {
            last_move: Some(step.cell),
            suggested: step.mistake.map(|mistake| (step.before.to_move(), mistake.better.cell)),
            ..board
        };
    }
    let game = scene.app.game();
    Board {
        last_move: game.moves().last().copied(),
        age: scene
            .moved_at
            .filter(|_| !scene.app.settings().reduced_motion)
            .map(|moved_at| scene.now - moved_at),
        takes_moves: position.outcome().is_none() && !game.is_computers_turn(),
        suggested: scene.coach.hint().map(|hint| (position.to_move(), hint.cell)),
        values: scene.coach.values(),
        ..board
    }
}
