//! The line above the board: whose turn it is, or the result, with a picture to match.

use egui::{Color32, Painter, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::{
    gui::kit::{
        paint,
        theme::{self, Palette},
    },
    referee::Game,
    rules::{Mark, Outcome},
    serial::Melody,
};

#[derive(Clone, Copy)]
pub enum Emblem {
    /// The side to move.
    Mark(Mark),
    /// A smile, a frown or a straight mouth, so that results differ in shape as well as in colour.
    Face(Melody),
}

impl Emblem {
    pub fn of(game: &Game) -> Emblem {
        let face = |outcome: Outcome| Emblem::Face(Melody::of(outcome, game.players.computer()));
        game.position().outcome().map_or(Emblem::Mark(game.position().to_move()), face)
    }
}

pub fn show(ui: &mut Ui, room: Rect, emblem: Emblem, text: &str) {
    let palette = Palette::of(ui);
    let colour = match emblem {
        Emblem::Face(Melody::PlayerWon) => palette.good,
        Emblem::Face(Melody::ComputerWon) => palette.bad,
        _ => palette.ink,
    };
    let size = (room.height() * 0.85).min(theme::HEADLINE_TEXT).round();
    let words = ui.painter().layout_no_wrap(text.to_owned(), theme::bold(size), colour);
    let whole =
        Rect::from_center_size(room.center(), vec2(size + theme::GAP + words.size().x, size));
    let picture = Rect::from_min_size(whole.min, Vec2::splat(size));

    ui.interact(whole, ui.make_persistent_id("headline"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    match emblem {
        Emblem::Mark(mark) => {
            paint::mark(ui.painter(), mark, picture.expand(size * 0.1), 1.0, palette.mark(mark))
        }
        Emblem::Face(melody) => face(ui.painter(), picture, melody, colour),
    }
    ui.painter().galley(
        pos2(picture.right() + theme::GAP, room.center().y - words.size().y / 2.0),
        words,
        colour,
    );
}

fn face(painter: &Painter, room: Rect, melody: Melody, colour: Color32) {
    let (centre, size) = (room.center(), room.width());
    let width = size * 0.08;
    painter.circle_stroke(centre, size * 0.4, Stroke::new(width, colour));
    for side in [-1.0, 1.0] {
        painter.circle_filled(centre + size * vec2(side * 0.15, -0.11), width * 0.75, colour);
    }
    let mouth = match melody {
        Melody::PlayerWon => paint::arc(centre, size * 0.22, 0.35, 0.65),
        Melody::ComputerWon => {
            paint::arc(centre + vec2(0.0, size * 0.32), size * 0.22, -0.12, 0.12)
        }
        Melody::Tie => vec![centre + size * vec2(-0.16, 0.15), centre + size * vec2(0.16, 0.15)],
    };
    paint::stroke(painter, mouth, width, colour);
}
