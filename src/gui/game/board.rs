//! The board: one button for each cell, and everything that is drawn on them.

use std::time::Duration;

use egui::{Align2, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::{
    app::words,
    engine::{Value, Verdict},
    gui::{
        input::focus::cell_id,
        kit::{
            paint::{self, Grid},
            theme::{self, Palette},
        },
    },
    referee::CELEBRATION,
    rules::{Cell, Mark, Outcome, Position},
};

const DRAWING_TIME: Duration = Duration::from_millis(200);
/// Kept on both sides, so that the board stays centred.
const COORDINATE_MARGIN: f32 = 18.0;
/// In a smaller tile, a value is cut down to a letter and a number.
const TILE_FOR_WORDS: f32 = 74.0;
/// And in a smaller one still, to the letter.
const TILE_FOR_NUMBERS: f32 = 32.0;

/// The board as it is to be shown in one frame.
#[derive(Default)]
pub struct Board<'a> {
    pub position: Position,
    pub last_move: Option<Cell>,
    /// How long ago the last move was made. `None` shows everything at rest.
    pub age: Option<Duration>,
    pub takes_moves: bool,
    /// The one cell that Tab stops on. The arrow keys move it.
    pub cursor: Option<Cell>,
    /// In a review, the move is for the side that has just moved.
    pub suggested: Option<(Mark, Cell)>,
    pub values: &'a [(Cell, Verdict)],
}

impl Board<'_> {
    /// Returns the cell that was clicked.
    pub fn show(&self, ui: &mut Ui, room: Rect) -> Option<Cell> {
        let mut inner = room.shrink2(vec2(COORDINATE_MARGIN, 0.0));
        inner.min.y += COORDINATE_MARGIN;
        let grid = Grid::fit(self.position.shape(), inner);
        let winning: Vec<Cell> =
            self.position.winning_lines().into_iter().flat_map(|line| line.cells()).collect();

        let mut clicked = None;
        for cell in self.position.shape().cells() {
            let sense = if self.cursor == Some(cell) { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(grid.slot(cell), cell_id(cell), sense);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.label(cell)));
            clicked = clicked.or(response.clicked().then_some(cell));

            let is_offered =
                self.takes_moves && response.hovered() && self.position.mark_at(cell).is_none();
            if is_offered {
                ui.set_cursor_icon(CursorIcon::PointingHand);
            }
            self.paint_cell(
                ui,
                &grid,
                cell,
                is_offered,
                !winning.is_empty() && !winning.contains(&cell),
            );
        }
        self.paint_coordinates(ui, &grid);
        self.paint_winning_lines(ui, &grid);

        let motion = if winning.is_empty() { DRAWING_TIME } else { CELEBRATION };
        if self.age.is_some_and(|age| age < motion) {
            ui.request_repaint();
        }
        clicked
    }

    fn value(&self, cell: Cell) -> Option<Verdict> {
        self.values.iter().find(|&&(other, _)| other == cell).map(|&(_, verdict)| verdict)
    }

    fn suggestion(&self, cell: Cell) -> Option<Mark> {
        self.suggested.filter(|&(_, other)| other == cell).map(|(mark, _)| mark)
    }

    fn label(&self, cell: Cell) -> String {
        let value = self.value(cell).map(|verdict| format!(", {verdict}")).unwrap_or_default();
        let suggested =
            self.suggestion(cell).map(|mark| format!(", suggested for {mark}")).unwrap_or_default();
        format!("{}{value}{suggested}", words::cell(&self.position, cell))
    }

    fn paint_cell(&self, ui: &Ui, grid: &Grid, cell: Cell, is_offered: bool, is_faded: bool) {
        let (palette, painter, tile) = (Palette::of(ui), ui.painter(), grid.tile(cell));
        let fill = match self.position.outcome() {
            Some(Outcome::Tie) => palette.tint,
            _ if is_offered => palette.hovered,
            _ => palette.surface,
        };
        let outline = if self.suggestion(cell).is_some() {
            Stroke::new(4.0, palette.good)
        } else {
            Stroke::new(1.0, palette.outline)
        };
        painter.rect_filled(
            tile.translate(vec2(0.0, grid.pitch * 0.015)),
            grid.tile_radius(),
            palette.outline,
        );
        painter.rect(tile, grid.tile_radius(), fill, outline, StrokeKind::Inside);

        if let Some(mark) = self.position.mark_at(cell) {
            let is_last = self.last_move == Some(cell);
            let drawn =
                self.age.filter(|_| is_last).map_or(1.0, |age| age.div_duration_f32(DRAWING_TIME));
            let colour = palette.mark(mark).lerp_to_gamma(fill, if is_faded { 0.35 } else { 0.0 });
            paint::mark(painter, mark, tile, drawn.min(1.0), colour);
            if is_last {
                let inset = tile.width() * 0.12;
                painter.circle_filled(
                    tile.right_top() + vec2(-inset, inset),
                    (tile.width() * 0.035).max(2.5),
                    colour,
                );
            }
        } else if let Some(verdict) = self.value(cell) {
            paint_value(ui, tile, verdict);
        } else if let Some(mover) =
            self.suggestion(cell).or(is_offered.then(|| self.position.to_move()))
        {
            paint::mark(painter, mover, tile, 1.0, palette.mark(mover).lerp_to_gamma(fill, 0.75));
        }
    }

    fn paint_coordinates(&self, ui: &Ui, grid: &Grid) {
        let write = |at, text: String| {
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                text,
                theme::regular(theme::SMALL_TEXT),
                Palette::of(ui).quiet,
            )
        };
        let edge = grid.rect().min - vec2(COORDINATE_MARGIN, COORDINATE_MARGIN) * 0.4;
        for cell in self.position.shape().cells() {
            if cell.row() == 0 {
                write(pos2(grid.slot(cell).center().x, edge.y), cell.column_letter().to_string());
            }
            if cell.column() == 0 {
                write(pos2(edge.x, grid.slot(cell).center().y), (cell.row() + 1).to_string());
            }
        }
    }

    /// The strike swells once a second for as long as the celebration lasts.
    fn paint_winning_lines(&self, ui: &Ui, grid: &Grid) {
        let seconds =
            self.age.filter(|&age| age < CELEBRATION).map_or(0.0, |age| age.as_secs_f32());
        let pulse = (seconds * std::f32::consts::PI).sin().powi(2);
        paint::winning_lines(
            ui.painter(),
            grid,
            &self.position,
            grid.pitch * (0.055 + 0.045 * pulse),
            Palette::of(ui).ink,
        );
    }
}

fn paint_value(ui: &Ui, tile: Rect, verdict: Verdict) {
    let plies = verdict.plies.filter(|_| tile.width() >= TILE_FOR_NUMBERS);
    let plies = plies.map(|plies| plies.to_string()).unwrap_or_default();
    let (text, size) = match verdict.value {
        Value::Unknown => ("?".to_owned(), 0.3),
        _ if tile.width() >= TILE_FOR_WORDS => (verdict.to_string(), 0.18),
        Value::Win => (format!("W{plies}"), 0.4),
        Value::Draw => ("D".to_owned(), 0.4),
        Value::Loss => (format!("L{plies}"), 0.4),
    };
    let font = if verdict.value == Value::Win { theme::bold } else { theme::regular };
    let size = (tile.width() * size).round().max(theme::SMALL_TEXT);
    ui.painter().text(
        tile.center(),
        Align2::CENTER_CENTER,
        text,
        font(size),
        Palette::of(ui).value(verdict.value),
    );
}
