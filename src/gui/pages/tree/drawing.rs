//! Paints the calls as they stand at one step.

use egui::{Align2, Id, Rect, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::places::{Place, Places};
use crate::{
    engine::trace::{AlphaBeta, NodeState, Points, Trace},
    gui::kit::{
        paint, prizes, text,
        theme::{self, Palette},
    },
    rules::Mark,
    words::{Words, tr},
};

const LABEL_WIDTH: f32 = 52.0;
const NARROWEST_COLUMN: f32 = 30.0;
const LOWEST_ROW: f32 = 54.0;
const FOLDED_ROWS_IN_VIEW: f32 = 5.5;
const LARGEST_BOARD: f32 = 104.0;

/// The tree at a step, with a board's room for each place.
struct Drawing<'a> {
    places: &'a [Place],
    boards: Vec<Rect>,
    /// The size of the writing round a board.
    text_size: f32,
    words: Words,
}

pub fn show(ui: &mut Ui, trace: &Trace, step: usize, words: Words) {
    let (places, room) = (Places::at(trace, step), ui.available_size());
    let rows_in_view = if places.is_folded { FOLDED_ROWS_IN_VIEW } else { places.rows as f32 };
    let height = (room.y / rows_in_view).clamp(LOWEST_ROW, LARGEST_BOARD * 1.7).floor();
    let scrolls = height * places.rows as f32 > room.y;
    let free = room.x - LABEL_WIDTH - if scrolls { theme::WIDE } else { 0.0 };
    let pitch = (free / places.columns).clamp(NARROWEST_COLUMN, LARGEST_BOARD * 2.0).floor();
    let side = (pitch - 3.0).min(height * 0.56).min(LARGEST_BOARD);
    let size = vec2(LABEL_WIDTH + free.max(pitch * places.columns), height * places.rows as f32);

    ScrollArea::both().id_salt("tree").auto_shrink(false).show(ui, |ui| {
        let (canvas, _) = ui.allocate_exact_size(size, Sense::hover());
        let left = f32::midpoint(canvas.left() + LABEL_WIDTH, canvas.right())
            - pitch * places.columns / 2.0;
        let board = |place: &Place| {
            let centre =
                pos2(left + place.x * pitch, canvas.top() + (place.row as f32 + 0.42) * height);
            Rect::from_center_size(centre, Vec2::splat(side))
        };
        let text_size = (side * 0.3).clamp(12.0, 20.0).round();
        let drawing = Drawing {
            places: &places.all,
            boards: places.all.iter().map(board).collect(),
            text_size,
            words,
        };
        for depth in 0..places.rows {
            let row = Rect::from_min_size(
                canvas.min + vec2(0.0, depth as f32 * height),
                vec2(canvas.width(), height),
            );
            let first = trace.position.to_move();
            drawing.paint_row(ui, row, if depth % 2 == 0 { first } else { first.other() });
        }
        places.all.iter().for_each(|place| drawing.paint_branch(ui, place, board(place)));
        places.all.iter().for_each(|place| drawing.paint_call(ui, place, board(place)));
        places.all.iter().for_each(|place| drawing.paint_tag(ui, place, board(place), canvas));

        // Only when the step changes, so that the user can scroll away.
        let followed = ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Option<usize>>(Id::unique("followed step")).replace(step)
        });
        if let Some(current) =
            places.all.iter().find(|place| place.is_current && followed != Some(step))
        {
            ui.scroll_to_rect(
                board(current).expand2(vec2(pitch, height * 1.2)).intersect(canvas),
                None,
            );
        }
    });
}

impl Drawing<'_> {
    fn paint_row(&self, ui: &Ui, row: Rect, mark: Mark) {
        let palette = Palette::of(ui);
        ui.painter().rect_filled(
            row.shrink2(vec2(0.0, 1.0)),
            theme::GAP,
            palette.background.lerp_to_gamma(palette.mark(mark), 0.06),
        );
        let role = if mark == Mark::X {
            tr!(self.words, "tree-row-max")
        } else {
            tr!(self.words, "tree-row-min")
        };
        let font = theme::bold(theme::SMALL_TEXT);
        text::centred(
            ui.painter(),
            row.with_max_x(row.left() + LABEL_WIDTH),
            &format!("{mark}\n{role}"),
            font,
            palette.mark(mark),
        );
    }

    fn paint_branch(&self, ui: &Ui, node: &Place, board: Rect) {
        let (Some(parent), palette) = (node.parent, Palette::of(ui)) else { return };
        let ends = [
            self.boards[parent].center_bottom() + vec2(0.0, self.text_size + 3.0),
            board.center_top(),
        ];
        let is_chosen = match self.places[parent].state {
            NodeState::Open { best, .. } => best.map(|(cell, _)| cell) == node.played,
            NodeState::Returned { best, .. } => best == node.played,
            _ => false,
        };
        let stroke = match node.state {
            NodeState::Cut => {
                return ui.painter().extend(Shape::dashed_line(
                    &ends,
                    Stroke::new(1.2, palette.bad),
                    3.0,
                    3.0,
                ));
            }
            NodeState::Waiting => Stroke::new(1.0, palette.outline),
            NodeState::Open { .. } => Stroke::new(2.5, palette.ink),
            NodeState::Returned { .. } if is_chosen => Stroke::new(3.0, palette.good),
            NodeState::Returned { .. } => Stroke::new(1.0, palette.quiet),
        };
        ui.painter().line_segment(ends, stroke);
    }

    fn paint_call(&self, ui: &Ui, node: &Place, board: Rect) {
        let (palette, state, mut painter) = (Palette::of(ui), node.state, ui.painter().clone());
        if node.is_current {
            let glow = board.expand(board.width() * 0.04 + 1.0);
            painter.rect(
                glow,
                5.0,
                prizes::GOLD,
                Stroke::new(1.5, palette.ink),
                StrokeKind::Outside,
            );
        }
        let (caption, colour) = match state {
            NodeState::Returned { score, .. } => (score.to_string(), score_colour(score, palette)),
            NodeState::Cut => (tr!(self.words, "tree-cut"), palette.bad),
            NodeState::Open { .. } => ("?".to_owned(), palette.ink),
            NodeState::Waiting => (String::new(), palette.quiet),
        };
        let under = board.center_bottom()
            + vec2(0.0, self.text_size / 2.0 + if node.is_current { 3.0 } else { 1.0 });
        painter.text(under, Align2::CENTER_CENTER, caption, theme::bold(self.text_size), colour);
        if matches!(state, NodeState::Waiting | NodeState::Cut) {
            painter.multiply_opacity(0.35);
        }
        paint::small_board(&painter, board, &node.position, node.played, palette);
        if state == NodeState::Cut {
            ui.painter().line_segment(
                [board.left_bottom(), board.right_top()],
                Stroke::new(2.0, palette.bad),
            );
        }
    }

    /// The number of an open call, with its alpha and beta. It lies over moves that are still to come.
    fn paint_tag(&self, ui: &Ui, node: &Place, board: Rect, canvas: Rect) {
        let bounds = match node.state {
            NodeState::Open { bounds, .. } => bounds,
            _ if node.is_current => None,
            _ => return,
        };
        let mut tag = tr!(self.words, "tree-call", call = node.call.unwrap_or(0));
        if let Some(AlphaBeta { alpha, beta }) = bounds {
            tag += &format!("\nα {alpha}  β {beta}");
        }
        let palette = Palette::of(ui);
        let galley = ui.painter().layout_no_wrap(
            tag,
            theme::bold(self.text_size.min(16.0)),
            palette.surface,
        );
        let (size, apart) =
            (galley.size() + vec2(10.0, 2.0), vec2(board.width() * 0.05 + 6.0, 0.0));
        let mut room = Align2::LEFT_CENTER.anchor_size(board.right_center() + apart, size);
        if room.right() > canvas.right() {
            room = Align2::RIGHT_CENTER.anchor_size(board.left_center() - apart, size);
        }
        ui.painter().rect_filled(
            room,
            5.0,
            if node.is_current { palette.ink } else { palette.quiet },
        );
        ui.painter().galley(room.min + vec2(5.0, 1.0), galley, palette.surface);
    }
}

fn score_colour(score: Points, palette: &Palette) -> egui::Color32 {
    match score {
        Points::XWins => palette.x,
        Points::OWins => palette.o,
        _ => palette.ink,
    }
}
