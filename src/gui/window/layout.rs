//! Puts the parts of the window in their places.

use egui::{CentralPanel, Frame, Panel, Popup, Rect, Ui, vec2};

use super::{Action, Window};
use crate::{
    app::words,
    gui::{
        TITLE,
        board::{Board, cell_id},
        controls::Controls,
        focus,
        headline::{self, Emblem},
        keys,
        messages::banner,
        pages::{Page, Scene},
        theme::{self, Palette},
        top_bar, widgets,
    },
    rules::Position,
    serial::Status,
};

/// The game keeps this much beside the side panel. With less, the panel becomes a page.
const GAME_WIDTH: f32 = 360.0;
const PANEL_WIDTH: f32 = 380.0;
const TREE_PANEL_WIDTH: f32 = 820.0;
/// Below this height, the text and the buttons give up some room to the board.
const CRAMPED_HEIGHT: f32 = 520.0;
const LINE_HEIGHT: f32 = 22.0;

impl Window {
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        // A screen reader is not given the window's title otherwise.
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(TITLE));
        let is_narrow = ui.available_width() < GAME_WIDTH + PANEL_WIDTH;
        self.pages.is_whole_window = is_narrow;
        self.app.link().watch_traffic(self.pages.open() == Some(Page::Device));

        let is_unclaimed = ui.memory(|memory| memory.focused().is_none())
            && !(is_narrow && self.pages.open().is_some());
        let board_has_keys =
            is_unclaimed || self.focus.is_on_board(&ctx, self.shown_position().shape());
        let typed = if Popup::is_any_open(&ctx) {
            Vec::new()
        } else {
            keys::take_actions(&ctx, board_has_keys)
        };
        self.carry_out(&ctx, typed);

        let frame = Frame::new().fill(Palette::of(ui).background).inner_margin(theme::GAP);
        let bar = Panel::top("bar").frame(frame).resizable(false).show_separator_line(false);
        let mut clicked = Vec::from_iter(
            bar.show(ui, |ui| top_bar::show(ui, self.app.status(), self.sent, self.pages.open()))
                .inner,
        );
        self.show_banners(ui, frame);
        if let Some(page) = self.pages.open().filter(|_| !is_narrow) {
            let width = if page == Page::Tree {
                (ui.available_width() - GAME_WIDTH).min(TREE_PANEL_WIDTH)
            } else {
                PANEL_WIDTH
            };
            let panel = Panel::right("page").frame(frame).resizable(false).exact_size(width);
            clicked.extend(panel.show(ui, |ui| self.show_page(ui)).inner);
        }
        let show_centre = |ui: &mut Ui| {
            if is_narrow && self.pages.open().is_some() {
                self.show_page(ui)
            } else {
                widgets::steady(ui, "game", |ui| self.show_game(ui))
            }
        };
        clicked.extend(CentralPanel::default().frame(frame).show(ui, show_centre).inner);

        self.carry_out(&ctx, clicked);
        let cursor = cell_id(self.focus.cursor(self.shown_position().shape()));
        self.focus.catch_if_lost(&ctx, self.pages.close_button().unwrap_or(cursor));
        self.messages.announce(ui);
        focus::paint_ring(ui);
    }

    fn carry_out(&mut self, ctx: &egui::Context, actions: Vec<Action>) {
        for action in actions {
            self.act(ctx, action);
            self.update(ctx, self.now);
            ctx.request_repaint();
        }
    }

    fn show_page(&mut self, ui: &mut Ui) -> Option<Action> {
        let Window { app, ports, messages, study, now, .. } = self;
        let mut scene = Scene { app, ports, messages, shows_values: study.shows_values, now: *now };
        widgets::steady(ui, "open page", |ui| self.pages.show(ui, &mut scene))
    }

    /// At most one of each: an offer to connect, the link's trouble, and a notice.
    fn show_banners(&mut self, ui: &mut Ui, frame: Frame) {
        let status = self.app.status();
        let is_told_elsewhere = self.pages.open() == Some(Page::Device);
        let trouble = Some(status)
            .filter(|status| {
                status.needs_attention() && !self.trouble_is_dismissed && !is_told_elsewhere
            })
            .map(Status::explanation);
        let offer = self.ports.offer(status).filter(|_| !is_told_elsewhere).cloned();
        if trouble.is_none() && offer.is_none() && !self.messages.has_notice() {
            return;
        }
        Panel::bottom("banners").frame(frame).resizable(false).show_separator_line(false).show(
            ui,
            |ui| {
                if let Some(port) = offer {
                    let text = format!("{} found", port.label);
                    match banner(
                        ui,
                        &text,
                        &[("Connect", &format!("{text}: Connect")), ("Not now", "Not now")],
                    ) {
                        Some(0) => self.app.connect(&port.path),
                        Some(_) => self.ports.decline(port),
                        None => {}
                    }
                }
                if let Some(trouble) = trouble {
                    self.trouble_is_dismissed =
                        banner(ui, &trouble, &[("OK", "Dismiss the message about the board")])
                            .is_some();
                }
                self.messages.show_notice(ui);
            },
        );
    }

    /// From the top: headline, caption, board, score and buttons. The board takes what is left.
    fn show_game(&mut self, ui: &mut Ui) -> Option<Action> {
        let mut room = ui.available_rect_before_wrap();
        let is_cramped = room.height() < CRAMPED_HEIGHT;
        if !is_cramped {
            room.max.y -= theme::GAP;
        }
        let game = self.app.game();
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

        let (emblem, headline) = self.headline();
        headline::show(ui, headline_room, emblem, &headline);
        let hint = self.study.hint().map(|hint| format!("Hint: {hint}"));
        let colour = if hint.is_some() { palette.good } else { palette.quiet };
        widgets::centred_line(ui, caption_room, &hint.unwrap_or_else(|| self.caption()), colour);
        let clicked = self.board().show(ui, board_room).map(Action::Click);
        widgets::centred_line(ui, score_room, &self.score(), palette.quiet);
        let outcome = controls.show(ui, controls_room);

        self.new_game_button = outcome.new_game;
        let position = game.position();
        self.focus.tend_play_again(
            ui.ctx(),
            outcome.new_game,
            position.shape(),
            position.outcome().is_some(),
            self.now,
        );
        clicked.or(outcome.action)
    }

    pub(super) fn shown_position(&self) -> Position {
        self.pages.reviewed().map_or(self.app.game().position(), |(_, step)| step.after())
    }

    pub(super) fn headline(&self) -> (Emblem, String) {
        match self.pages.reviewed() {
            Some((number, step)) => {
                (Emblem::Mark(step.before.to_move()), format!("Review: move {number}"))
            }
            None => (Emblem::of(self.app.game()), words::headline(self.app.game())),
        }
    }

    fn caption(&self) -> String {
        let game = self.app.game();
        match &self.messages.caption {
            Some(caption) => caption.clone(),
            None if self.pages.reviewed().is_some() => "Close the review to play on.".to_owned(),
            None if self.study.is_working() => "Working it out…".to_owned(),
            None if game.position().outcome().is_some() => words::how_it_ended(&game.position()),
            None if !game.counts => match game.players.person() {
                Some(mark) => format!("Practice as {mark}: it does not count."),
                None => "Practice: it does not count.".to_owned(),
            },
            None if game.start().shape().line_length() > 3 => {
                format!("Get {} in a row.", game.start().shape().line_length())
            }
            None => words::opponent_description(game.players.level(), game.start().shape()),
        }
    }

    fn score(&self) -> String {
        let (shape, level) = (self.app.game().start().shape(), self.app.game().players.level());
        let tally = self.app.history().map(|history| history.score().tally(shape, level));
        tally.map_or("Counting the score…".to_owned(), |tally| {
            words::score(tally, level).join("  ·  ")
        })
    }

    fn board(&self) -> Board<'_> {
        let position = self.shown_position();
        let board = Board {
            position,
            cursor: Some(self.focus.cursor(position.shape())),
            ..Board::default()
        };
        if let Some((_, step)) = self.pages.reviewed() {
            return Board {
                last_move: Some(step.cell),
                suggested: step.mistake.map(|mistake| (step.before.to_move(), mistake.better.cell)),
                ..board
            };
        }
        let game = self.app.game();
        Board {
            last_move: game.moves().last().copied(),
            age: self
                .moved_at
                .filter(|_| !self.app.settings().reduced_motion)
                .map(|moved_at| self.now - moved_at),
            takes_moves: position.outcome().is_none() && !game.is_computers_turn(),
            suggested: self.study.hint().map(|hint| (position.to_move(), hint.cell)),
            values: self.study.values(),
            ..board
        }
    }
}
