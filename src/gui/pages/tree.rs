//! The minimax tree of the position on the board, to open level by level.

use egui::{
    Align2, Pos2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::tree_layout::{self, Node};
use crate::{
    engine::{Effort, Solver, Value},
    gui::{
        input::focus,
        kit::{
            paint,
            theme::{self, Palette},
            widgets,
        },
    },
    rules::{Cell, Mark, Outcome, Position, Shape},
};

/// A tree of at most this many positions starts fully open.
const SMALL_TREE: u64 = 16;
const NODE_WIDTH: std::ops::RangeInclusive<f32> = 46.0..=92.0;
/// In a narrower node the words are cut short.
const FOR_FULL_WORDS: f32 = 76.0;
const LARGEST_BOARD: f32 = 60.0;
const TEXT_LINE: f32 = 15.0;
const BETWEEN_ROWS: f32 = 16.0;

pub fn show(ui: &mut Ui, position: Position) {
    widgets::with_draft(ui, "tree", TreePage::default, |ui, tree| tree.show(ui, position));
}

#[derive(Clone, Default)]
struct TreePage {
    root: Option<(Position, Effort)>,
    /// The one branch that is open. `None` opens everything.
    branch: Option<Vec<Cell>>,
}

impl TreePage {
    fn show(&mut self, ui: &mut Ui, position: Position) {
        if position.shape() != Shape::CLASSIC {
            ui.label("The tree is for 3x3. On a larger board it has too many branches to draw.");
            return;
        }
        let effort = match self.root {
            Some((root, effort)) if root == position => effort,
            _ => self.plant(position),
        };
        widgets::note(
            ui,
            "Each side picks the branch that is best for itself. The thick line is best play. Click a board to open its moves.",
        );
        self.show_tree(ui, position);
        let [minimax, alpha_beta, solver] =
            [effort.minimax, effort.alpha_beta, effort.solver].map(with_comma);
        ui.label(format!("Positions visited: plain minimax {minimax}, alpha-beta {alpha_beta}, this solver {solver}."));
        widgets::note(
            ui,
            "Alpha-beta skips branches that cannot change the choice. This solver values every move, but works out each position only once, with its mirror images.",
        );
    }

    fn plant(&mut self, position: Position) -> Effort {
        let effort = Effort::of(&position);
        self.root = Some((position, effort));
        self.branch = (effort.minimax > SMALL_TREE).then(Vec::new);
        effort
    }

    fn show_tree(&mut self, ui: &mut Ui, root: Position) {
        let mut rows = tree_layout::rows(root, &mut Solver::new(), |path| {
            self.branch.as_ref().is_none_or(|branch| branch.starts_with(path))
        });
        let widest = rows.iter().map(Vec::len).max().unwrap_or(1) as f32;
        let pitch =
            (ui.available_width() / widest).clamp(*NODE_WIDTH.start(), *NODE_WIDTH.end()).floor();
        let width = ui.available_width().max(widest * pitch);
        tree_layout::place(&mut rows, width / pitch);
        let size = vec2(
            pitch - theme::TIGHT,
            (pitch - theme::GAP).min(LARGEST_BOARD) + 2.0 * TEXT_LINE + theme::GAP,
        );

        ScrollArea::horizontal().show(ui, |ui| {
            let (canvas, _) = ui.allocate_exact_size(
                vec2(width, rows.len() as f32 * (size.y + BETWEEN_ROWS) - BETWEEN_ROWS),
                Sense::hover(),
            );
            let card = |node: &Node| {
                Rect::from_min_size(
                    canvas.min
                        + vec2(
                            node.x * pitch - size.x / 2.0,
                            node.path.len() as f32 * (size.y + BETWEEN_ROWS),
                        ),
                    size,
                )
            };
            for (above, row) in rows.iter().zip(&rows[1..]) {
                row.iter().for_each(|node| {
                    paint_branch(
                        ui,
                        card(&above[node.parent]).center_bottom(),
                        card(node).center_top(),
                        node,
                    )
                });
            }
            for node in rows.iter().flatten() {
                if show_node(ui, card(node), node) {
                    let depth = if node.is_open {
                        node.path.len().saturating_sub(1)
                    } else {
                        node.path.len()
                    };
                    self.branch = Some(node.path[..depth].to_vec());
                }
            }
            focus::keep_in_view(ui);
        });
    }
}

fn paint_branch(ui: &Ui, from: Pos2, to: Pos2, node: &Node) {
    let palette = Palette::of(ui);
    ui.painter().line_segment(
        [from, to],
        if node.is_on_best_line {
            Stroke::new(3.5, palette.good)
        } else {
            Stroke::new(1.0, palette.quiet)
        },
    );
}

/// Who wins from here with best play, and in how many moves.
fn winner(node: &Node) -> Option<(Mark, Option<u8>)> {
    match (node.position.outcome(), node.verdict.map(|verdict| (verdict.value, verdict.plies))) {
        (Some(Outcome::Won(mark)), _) => Some((mark, None)),
        (_, Some((Value::Win, plies))) => Some((node.position.to_move(), plies)),
        (_, Some((Value::Loss, plies))) => Some((node.position.to_move().other(), plies)),
        _ => None,
    }
}

/// The node's value and whose choice it is.
fn captions(node: &Node, in_full: bool) -> [String; 2] {
    let value = match winner(node) {
        Some((mark, Some(plies))) if in_full => format!("{mark} wins in {plies}"),
        Some((mark, Some(plies))) => format!("{mark} in {plies}"),
        Some((mark, None)) => format!("{mark} won"),
        None => "Draw".to_owned(),
    };
    let chooser =
        node.verdict.map_or(if in_full { "game over" } else { "over" }.to_owned(), |_| {
            format!("{} picks", node.position.to_move())
        });
    [value, chooser]
}

/// Returns whether it was clicked to open or close.
fn show_node(ui: &mut Ui, card: Rect, node: &Node) -> bool {
    let can_open = node.verdict.is_some();
    let response = ui.interact(card, ui.make_persistent_id(&node.path), Sense::click());
    response.widget_info(|| {
        let moves: Vec<String> = node.path.iter().map(Cell::to_string).collect();
        let place =
            if moves.is_empty() { "Now".to_owned() } else { format!("After {}", moves.join(" ")) };
        let best = if node.is_on_best_line { ", on the best line" } else { "" };
        WidgetInfo::labeled(
            Role::Button,
            true,
            format!("{place}: {}{best}", captions(node, true).join(", ")),
        )
    });
    if can_open {
        ui.accesskit_node_builder(response.id, |described| described.set_expanded(node.is_open));
    }

    let palette = Palette::of(ui);
    let fill = if can_open && response.hovered() { palette.hovered } else { palette.surface };
    let outline = if node.is_on_best_line {
        Stroke::new(2.5, palette.good)
    } else {
        Stroke::new(1.0, palette.outline)
    };
    ui.painter().rect(card, theme::GAP, fill, outline, StrokeKind::Inside);
    let (board, text) = card
        .shrink(theme::TIGHT)
        .split_top_bottom_at_y(card.bottom() - theme::TIGHT - 2.0 * TEXT_LINE);
    paint::small_board(ui.painter(), board, &node.position, node.path.last().copied(), palette);

    let in_full = card.width() >= FOR_FULL_WORDS;
    let size = theme::SMALL_TEXT - if in_full { 0.0 } else { 2.0 };
    let styles = [
        (theme::bold(size), winner(node).map_or(palette.ink, |(mark, _)| palette.mark(mark))),
        (theme::regular(size), palette.quiet),
    ];
    for ((caption, (font, colour)), line) in
        captions(node, in_full).into_iter().zip(styles).zip([0.5, 1.5])
    {
        ui.painter().text(
            pos2(text.center().x, text.top() + line * TEXT_LINE),
            Align2::CENTER_CENTER,
            caption,
            font,
            colour,
        );
    }
    can_open && response.clicked()
}

/// No count on 3x3 reaches a million.
fn with_comma(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", count / 1000, count % 1000) }
}
