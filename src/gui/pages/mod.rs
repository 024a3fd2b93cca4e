//! The side panel, which in a narrow window is a page of its own.

mod device;
mod help;
mod mock_board;
mod review;
mod scores;
mod settings;
mod tree;
mod tree_layout;
mod values;

use std::time::Instant;

use egui::{Align, Id, Layout, ScrollArea, Ui};

use super::{focus, messages::Messages, port_watch::PortWatch, theme, widgets, window::Action};
use crate::{
    app::{Analyst, App},
    engine::Step,
    referee::Game,
    rules::Shape,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Device,
    Values,
    Review,
    Tree,
    Settings,
    Help,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Page::Device => "Arduino",
            Page::Values | Page::Review | Page::Tree => "Learn",
            Page::Settings => "Settings",
            Page::Help => "Help",
        }
    }
}

const LEARNING_PAGES: [(Page, &str); 3] =
    [(Page::Values, "Position"), (Page::Review, "Game review"), (Page::Tree, "Tree")];

/// What a page may look at and change.
pub struct Scene<'a> {
    pub app: &'a mut App,
    pub ports: &'a PortWatch,
    pub messages: &'a mut Messages,
    pub shows_values: bool,
    pub now: Instant,
}

#[derive(Default)]
pub struct Pages {
    /// Whether an open page covers the game.
    pub is_whole_window: bool,
    open: Option<Page>,
    has_just_opened: bool,
    close_button: Option<Id>,
    device: device::DevicePage,
    values: values::ValuesPage,
    review: review::ReviewPage,
    tree: tree::TreePage,
    scores: scores::Scores,
}

impl Pages {
    pub fn open(&self) -> Option<Page> {
        self.open
    }

    pub fn show_page(&mut self, page: Page) {
        self.has_just_opened = self.open.is_none_or(|open| open.title() != page.title());
        self.close();
        self.open = Some(page);
    }

    /// Returns whether a page was open.
    pub fn close(&mut self) -> bool {
        (self.review, self.scores) = Default::default();
        self.open.take().is_some()
    }

    pub fn close_button(&self) -> Option<Id> {
        self.open.and(self.close_button)
    }

    pub fn make_way_for_board(&mut self) {
        if self.is_whole_window {
            self.close();
        }
    }

    /// Gives the board back to the game, if a review had it.
    pub fn game_went_on(&mut self) {
        self.review.put_away();
    }

    /// The move that the board shows in place of the game, with its number.
    pub fn reviewed(&self) -> Option<(usize, Step)> {
        self.review.selected()
    }

    pub fn hides_game(&self) -> bool {
        self.reviewed().is_some() || (self.is_whole_window && self.open.is_some())
    }

    pub fn is_teaching(&self) -> bool {
        matches!(self.open, Some(Page::Review | Page::Tree))
    }

    pub fn shows_values_of(&self, game: &Game) -> bool {
        self.open == Some(Page::Tree) && game.start().shape() == Shape::CLASSIC
    }

    pub fn update(&mut self, app: &App, analyst: &Analyst, messages: &mut Messages) {
        if self.open == Some(Page::Review) {
            self.review.update(app.game(), analyst, messages);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) -> Option<Action> {
        let page = self.open?;
        let closed = self.show_header(ui, page);
        let scroll =
            ScrollArea::vertical().id_salt(page).auto_shrink(false).content_margin(theme::TIGHT);
        let content = scroll.show(ui, |ui| {
            let action = self.show_content(ui, page, scene);
            focus::keep_in_view(ui);
            action
        });
        closed.or(content.inner)
    }

    fn show_content(&mut self, ui: &mut Ui, page: Page, scene: &mut Scene<'_>) -> Option<Action> {
        match page {
            Page::Values => return self.values.show(ui, scene),
            Page::Review => return self.review.show(ui, scene, self.is_whole_window),
            Page::Tree => self.tree.show(ui, scene.app.game().position()),
            Page::Device => self.device.show(ui, scene),
            Page::Help => help::show(ui),
            Page::Settings => {
                settings::show(ui, scene);
                self.scores.show(ui, scene);
            }
        }
        None
    }

    fn show_header(&mut self, ui: &mut Ui, page: Page) -> Option<Action> {
        let mut action = None;
        ui.horizontal(|ui| {
            ui.add_space(theme::TIGHT);
            ui.heading(page.title());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = widgets::named(
                    widgets::button(ui, "Close"),
                    &format!("Close {}", page.title()),
                );
                // Someone who came by the keyboard is taken along, so that Tab goes on in the page.
                if std::mem::take(&mut self.has_just_opened)
                    && ui.memory(|memory| memory.focused().is_some())
                {
                    close.request_focus();
                }
                self.close_button = Some(close.id);
                action = close.clicked().then_some(Action::ClosePage);
            });
        });
        if LEARNING_PAGES.iter().any(|&(tab, _)| tab == page) {
            ui.horizontal(|ui| {
                ui.add_space(theme::TIGHT);
                for (tab, label) in LEARNING_PAGES {
                    if ui.add(widgets::option(label, tab == page)).clicked() && tab != page {
                        action = Some(Action::Toggle(tab));
                    }
                }
            });
        }
        action
    }
}
