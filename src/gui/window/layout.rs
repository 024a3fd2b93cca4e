//! Puts the parts of the window in their places.

use egui::{CentralPanel, Frame, Panel, Popup, Ui};

use super::{TITLE, Window, top_bar};
use crate::{
    gui::{
        action::{Action, Page},
        game,
        input::{
            focus::{self, cell_id},
            keys,
        },
        kit::{
            theme::{self, Palette},
            widgets::{self, banner},
        },
        pages,
    },
    serial::Status,
};

/// The game keeps this much beside the side panel. With less, the panel becomes a page.
const GAME_WIDTH: f32 = 360.0;
const PANEL_WIDTH: f32 = 380.0;
const TREE_PANEL_WIDTH: f32 = 820.0;

impl Window {
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        // A screen reader is not given the window's title otherwise.
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(TITLE));
        let is_narrow = ui.available_width() < GAME_WIDTH + PANEL_WIDTH;
        self.is_narrow = is_narrow;
        self.app.link().watch_traffic(self.page == Some(Page::Device));

        let is_unclaimed =
            ui.memory(|memory| memory.focused().is_none()) && !(is_narrow && self.page.is_some());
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
            bar.show(ui, |ui| top_bar::show(ui, self.app.status(), self.sent, self.page)).inner,
        );
        clicked.extend(self.show_banners(ui, frame));
        if let Some(page) = self.page.filter(|_| !is_narrow) {
            let width = if page == Page::Tree {
                (ui.available_width() - GAME_WIDTH).min(TREE_PANEL_WIDTH)
            } else {
                PANEL_WIDTH
            };
            let panel = Panel::right("page").frame(frame).resizable(false).exact_size(width);
            clicked.extend(panel.show(ui, |ui| self.show_page(ui, page)).inner);
        }
        let show_centre = |ui: &mut Ui| {
            if let Some(page) = self.page.filter(|_| is_narrow) {
                self.show_page(ui, page)
            } else {
                widgets::steady(ui, "game", |ui| self.show_game(ui))
            }
        };
        clicked.extend(CentralPanel::default().frame(frame).show(ui, show_centre).inner);

        self.carry_out(&ctx, clicked);
        let cursor = cell_id(self.focus.cursor(self.shown_position().shape()));
        self.focus.catch_if_lost(&ctx, self.page.and(self.close_button).unwrap_or(cursor));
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

    fn show_page(&mut self, ui: &mut Ui, page: Page) -> Vec<Action> {
        let (close, actions) =
            widgets::steady(ui, "open page", |ui| pages::show(ui, page, &self.scene()));
        // Someone who came by the keyboard is taken along, so that Tab goes on in the page.
        if std::mem::take(&mut self.page_has_just_opened)
            && ui.memory(|memory| memory.focused().is_some())
        {
            close.request_focus();
        }
        self.close_button = Some(close.id);
        actions
    }

    /// At most one of each: an offer to connect, the link's trouble, and a notice.
    fn show_banners(&self, ui: &mut Ui, frame: Frame) -> Vec<Action> {
        let mut actions = Vec::new();
        let status = self.app.status();
        let is_told_elsewhere = self.page == Some(Page::Device);
        let trouble = Some(status)
            .filter(|status| {
                status.needs_attention() && !self.trouble_is_dismissed && !is_told_elsewhere
            })
            .map(Status::explanation);
        let offer = self.ports.offer(status).filter(|_| !is_told_elsewhere).cloned();
        if trouble.is_none() && offer.is_none() && self.messages.notice().is_none() {
            return actions;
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
                        Some(0) => actions.push(Action::Connect(port.path)),
                        Some(_) => actions.push(Action::Decline(port)),
                        None => {}
                    }
                }
                if let Some(trouble) = trouble {
                    let dismissed =
                        banner(ui, &trouble, &[("OK", "Dismiss the message about the board")]);
                    actions.extend(dismissed.map(|_| Action::DismissTrouble));
                }
                if let Some(notice) = self.messages.notice() {
                    let dismissed = banner(ui, notice, &[("OK", "Dismiss the notice")]);
                    actions.extend(dismissed.map(|_| Action::DismissNotice));
                }
            },
        );
        actions
    }

    fn show_game(&mut self, ui: &mut Ui) -> Vec<Action> {
        let pressed = game::show(ui, &self.scene());
        self.new_game_button = pressed.new_game;
        let position = self.app.game().position();
        self.focus.tend_play_again(
            ui.ctx(),
            pressed.new_game,
            position.shape(),
            position.outcome().is_some(),
            self.now,
        );
        Vec::from_iter(pressed.action)
    }
}
