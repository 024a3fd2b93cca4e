//! The window's state, and how it follows the game. `layout` draws it and `actions` changes it.

mod actions;
mod layout;
mod messages;
mod top_bar;

use std::time::Instant;

use egui::{Context, Id};
use messages::Messages;

use super::{
    action::Page,
    input::{double_click::DoubleClickGuard, focus::Focus},
    kit::theme,
    scene::Scene,
};
use crate::{
    app::{Analyst, App, Coach, Flags, Front, News, PortWatch, Reviewer, words},
    referee::{CELEBRATION, Event, Game},
    rules::{Position, Shape},
    serial::{LinkEvent, LinkState, Melody, Ports},
    store::Store,
    wake::Wake,
};

pub const TITLE: &str = "Tictactone";

pub struct Window {
    app: App,
    analyst: Analyst,
    coach: Coach,
    reviewer: Reviewer,
    ports: PortWatch,
    page: Option<Page>,
    page_has_just_opened: bool,
    close_button: Option<Id>,
    /// Whether an open page covers the game.
    is_narrow: bool,
    is_asking_to_reset: bool,
    sketch_saved: Option<String>,
    messages: Messages,
    focus: Focus,
    now: Instant,
    /// When the last move was made, if it was seen being made.
    moved_at: Option<Instant>,
    /// The byte that went out for this game.
    sent: Option<Melody>,
    /// Whether the user has put away the explanation of the link's present trouble.
    trouble_is_dismissed: bool,
    new_game_button: Id,
}

impl Window {
    pub fn new(
        ctx: &Context,
        flags: &Flags,
        store: Store,
        desk: impl Ports + Clone + 'static,
        now: Instant,
    ) -> Window {
        theme::install(ctx);
        ctx.add_plugin(DoubleClickGuard::default());
        let repaint = ctx.clone();
        let wake = Wake::new(move || repaint.request_repaint());
        let app = App::new(Front::Window, flags, store, desk.clone(), &wake, now);
        theme::follow(ctx, app.settings());
        Window {
            app,
            analyst: Analyst::new(wake.clone()),
            coach: Coach::default(),
            reviewer: Reviewer::default(),
            ports: PortWatch::start(desk, &wake),
            page: None,
            page_has_just_opened: false,
            close_button: None,
            is_narrow: false,
            is_asking_to_reset: false,
            sketch_saved: None,
            messages: Messages::default(),
            focus: Focus::default(),
            now,
            moved_at: None,
            sent: None,
            trouble_is_dismissed: false,
            new_game_button: Id::NULL,
        }
    }

    /// Everything but drawing. It asks for another frame only when something will be due.
    pub fn update(&mut self, ctx: &Context, now: Instant) {
        self.now = now;
        if self.next_game_at().is_some_and(|due| now >= due) {
            self.app.new_game(now);
        }
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.app.refresh_history();
        }
        for news in self.app.update(now) {
            match news {
                News::Game(event, game) => self.follow_game(ctx, &event, &game),
                News::Link(event) => self.follow_link(&event),
                News::Saving(notice) => {
                    self.messages.notify(self.app.words().store_notice(&notice))
                }
                News::NoSound(problem) => self.messages.notify(self.app.words().no_sound(&problem)),
            }
        }
        if self.ports.update()
            && let Some(port) = self.ports.offer(self.app.status())
        {
            self.messages.say(format!("{} found.", port.label));
        }
        self.update_analysis();
        theme::follow(ctx, self.app.settings());
        for due in self.app.referee().deadline().into_iter().chain(self.next_game_at()) {
            ctx.request_repaint_after(due.saturating_duration_since(now));
        }
    }

    pub fn finish(&mut self) {
        self.app.finish_saving();
    }

    /// When the next game starts by itself. It does not while the last one is being studied.
    fn next_game_at(&self) -> Option<Instant> {
        let ended_at = self.app.referee().ended_at()?;
        (self.app.settings().auto_next && !matches!(self.page, Some(Page::Review | Page::Tree)))
            .then(|| ended_at + CELEBRATION)
    }

    fn update_analysis(&mut self) {
        if let Some(review) = self.reviewer.update(&self.analyst) {
            if review.turning_point(None).is_none() {
                self.messages.say(review.without_mistakes());
            }
            self.say_reviewed_move();
        }
        let game = self.app.game();
        let is_open_to_advice = game.position().outcome().is_none()
            && !game.is_computers_turn()
            && self.reviewer.selected().is_none();
        if let Some(hint) =
            self.coach.update(&self.analyst, is_open_to_advice.then(|| game.position()))
        {
            self.messages.say(format!("Hint: {hint}"));
        }
        let shows_tree = self.page == Some(Page::Tree) && game.start().shape() == Shape::CLASSIC;
        if self.coach.is_aiding() || shows_tree {
            self.app.note_aid();
        }
    }

    fn say_reviewed_move(&mut self) {
        if let Some((index, step)) = self.reviewer.selected() {
            self.messages.say(format!("Move {}. {step}", index + 1));
        }
    }

    fn shown_position(&self) -> Position {
        self.scene().position()
    }

    fn scene(&self) -> Scene<'_> {
        let position = self.reviewer.position().unwrap_or(self.app.game().position());
        Scene {
            app: &self.app,
            coach: &self.coach,
            reviewer: &self.reviewer,
            ports: &self.ports,
            now: self.now,
            moved_at: self.moved_at,
            cursor: self.focus.cursor(position.shape()),
            remark: self.messages.caption.as_deref(),
            is_narrow: self.is_narrow,
            is_asking_to_reset: self.is_asking_to_reset,
            sketch_saved: self.sketch_saved.as_deref(),
        }
    }

    fn follow_game(&mut self, ctx: &Context, event: &Event, game: &Game) {
        self.messages.game_changed();
        self.messages.say(words::event(event, game));
        match event {
            Event::Moved(..) => self.moved_at = Some(self.now),
            Event::Ended { .. } => self.focus.game_ended(self.now),
            Event::Started | Event::Undone(_) => {
                (self.moved_at, self.sent) = (None, None);
                self.focus.leave(ctx, self.new_game_button, game.start().shape());
            }
        }
        if !matches!(event, Event::Ended { .. }) {
            self.reviewer = Reviewer::default();
        }
        let is_latest =
            !matches!(event, Event::Moved(_, cell) if game.moves().last() != Some(cell));
        if is_latest && game.position().outcome().is_none() && !game.is_computers_turn() {
            self.messages.say(format!("{}.", words::headline(game)));
        }
    }

    fn follow_link(&mut self, event: &LinkEvent) {
        match event {
            LinkEvent::Changed(status) => {
                self.trouble_is_dismissed = false;
                // The mock at start-up is no news.
                if status.state != LinkState::Mock || self.page.is_some() {
                    self.messages.say(status.explanation());
                }
            }
            LinkEvent::Sent(melody) => self.sent = Some(*melody),
            _ => event.loss().into_iter().for_each(|loss| self.messages.notify(loss)),
        }
    }

    #[cfg(test)]
    pub fn app(&self) -> &App {
        &self.app
    }
}
