//! The buttons under the board: the choice of opponent, then New game, Undo and Hint.

use egui::{Button, Id, Popup, Rect, Response, RichText, Role, Ui, WidgetInfo, vec2};

use crate::{
    app::words,
    engine::Level,
    gui::{
        action::Action,
        kit::{
            theme::{self, Palette},
            widgets,
        },
    },
    referee::Game,
};

const MAIN_OPPONENTS: [Option<Level>; 5] =
    [Some(Level::Novice), Some(Level::Blocker), Some(Level::Safe), Some(Level::Master), None];
const MORE_OPPONENTS: [Level; 2] = [Level::Random, Level::Naive];
const WIDEST: f32 = 660.0;
/// Any narrower, and the opponents take two rows.
const FOR_ONE_ROW: f32 = 650.0;

pub struct Controls<'a> {
    pub game: &'a Game,
    pub is_cramped: bool,
}

pub struct Pressed {
    pub action: Option<Action>,
    /// The button that reads New game or Play again.
    pub new_game: Id,
}

impl Controls<'_> {
    pub fn height(&self, width: f32) -> f32 {
        self.opponent_rows(width) as f32 * (self.opponent_height() + theme::GAP)
            + self.action_height()
    }

    pub fn show(&self, ui: &mut Ui, room: Rect) -> Pressed {
        let rows = self.opponent_rows(room.width());
        let room =
            Rect::from_center_size(room.center(), vec2(room.width().min(WIDEST), room.height()));
        let row = |index: usize, height| {
            Rect::from_min_size(
                room.min + vec2(0.0, index as f32 * (self.opponent_height() + theme::GAP)),
                vec2(room.width(), height),
            )
        };
        let slots: Vec<Rect> = (0..rows)
            .flat_map(|index| split(row(index, self.opponent_height()), 6 / rows))
            .collect();

        let picked = self.opponents(ui, &slots);
        let outcome = self.actions(ui, &split(row(rows, self.action_height()), 3));
        Pressed { action: picked.or(outcome.action), ..outcome }
    }

    fn opponent_rows(&self, width: f32) -> usize {
        if width >= FOR_ONE_ROW { 1 } else { 2 }
    }

    fn opponent_height(&self) -> f32 {
        theme::BUTTON_HEIGHT + if self.is_cramped { 0.0 } else { theme::TIGHT }
    }

    fn action_height(&self) -> f32 {
        theme::LARGE_BUTTON_HEIGHT - if self.is_cramped { theme::GAP } else { 0.0 }
    }

    fn opponents(&self, ui: &mut Ui, slots: &[Rect]) -> Option<Action> {
        let (current, shape) = (self.game.players.level(), self.game.start().shape());
        let mut picked = None;
        let mut offer = |response: Response, level: Option<Level>| {
            let description = words::opponent_description(level, shape);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::RadioButton,
                    true,
                    level == current,
                    words::opponent(level, shape),
                )
            });
            response.ctx.accesskit_node_builder(response.id, |node| {
                node.set_description(description.as_str())
            });
            if response.on_hover_text(description).clicked() && level != current {
                picked = Some(Action::ChooseOpponent(level));
            }
        };
        ui.spacing_mut().button_padding.x = theme::TIGHT;
        for (&slot, level) in slots.iter().zip(MAIN_OPPONENTS) {
            offer(
                ui.place(
                    slot,
                    widgets::option(words::opponent(level, shape), level == current).truncate(),
                ),
                level,
            );
        }

        let hidden = current.filter(|level| MORE_OPPONENTS.contains(level));
        let label = hidden.map_or("More", |level| words::opponent(Some(level), shape));
        let more = ui.place(
            slots[MAIN_OPPONENTS.len()],
            widgets::option(&format!("{label}…"), hidden.is_some()),
        );
        let more = widgets::named(
            more,
            &hidden.map_or("More opponents".to_owned(), |_| format!("More opponents: {label}")),
        );
        Popup::menu(&more).show(|ui| {
            for level in MORE_OPPONENTS.map(Some) {
                let text = words::opponent_description(level, shape);
                offer(ui.add(widgets::option(&text, level == current)), level);
            }
        });
        picked
    }

    fn actions(&self, ui: &mut Ui, slots: &[Rect]) -> Pressed {
        let palette = Palette::of(ui);
        let is_over = self.game.position().outcome().is_some();
        let large = |label: &str| {
            Button::new(RichText::new(label).font(theme::bold(theme::BODY_TEXT + 1.5)))
                .corner_radius(theme::RADIUS)
        };
        let again = RichText::new("Play again")
            .font(theme::bold(theme::BODY_TEXT + 1.5))
            .color(palette.background);
        let first = if is_over {
            Button::new(again).fill(palette.good).corner_radius(theme::RADIUS)
        } else {
            large("New game")
        };
        let last = if is_over {
            (large("Review"), true, Action::Review)
        } else {
            (large("Hint"), true, Action::Hint)
        };

        let buttons = [
            (first, true, Action::NewGame),
            (large("Undo"), self.game.can_undo(), Action::Undo),
            last,
        ];
        let mut place =
            |((button, enabled, action), &slot): ((Button<'_>, bool, Action), &Rect)| {
                (ui.place(slot, |ui: &mut Ui| ui.add_enabled(enabled, button)), action)
            };
        let placed: Vec<(Response, Action)> =
            buttons.into_iter().zip(slots).map(&mut place).collect();
        let new_game = placed[0].0.id;
        Pressed {
            action: placed
                .into_iter()
                // Twice New game would skip a turn at starting.
                .filter(|(response, _)| !(response.id == new_game && response.double_clicked()))
                .find(|(response, _)| response.clicked())
                .map(|(_, action)| action),
            new_game,
        }
    }
}

fn split(row: Rect, count: usize) -> Vec<Rect> {
    let pitch = (row.width() + theme::GAP) / count as f32;
    (0..count)
        .map(|index| {
            Rect::from_min_size(
                row.min + vec2(index as f32 * pitch, 0.0),
                vec2(pitch - theme::GAP, row.height()),
            )
        })
        .collect()
}
