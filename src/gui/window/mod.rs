//! The window's state, and how it follows the game. `layout` draws it and `actions` changes it.

mod actions;
mod layout;

use std::time::Instant;

pub use actions::Action;
use egui::{Context, Id};

use super::{
    double_click::DoubleClickGuard, focus::Focus, messages::Messages, pages::Pages,
    port_watch::PortWatch, study::Study, theme,
};
use crate::{
    app::{Analyst, App, Flags, Front, News, words},
    referee::{CELEBRATION, Event, Game},
    serial::{LinkEvent, LinkState, Melody, Ports},
    store::Store,
    wake::Wake,
};

pub struct Window {
    app: App,
    analyst: Analyst,
    study: Study,
    ports: PortWatch,
    pages: Pages,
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
            study: Study::default(),
            ports: PortWatch::start(desk, &wake),
            pages: Pages::default(),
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
                News::Notice(notice) => self.messages.notify(notice),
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

    /// When the next game starts by itself. It does not while the last one is being studied.
    fn next_game_at(&self) -> Option<Instant> {
        let ended_at = self.app.referee().ended_at()?;
        (self.app.settings().auto_next && !self.pages.is_teaching()).then(|| ended_at + CELEBRATION)
    }

    fn update_analysis(&mut self) {
        self.pages.update(&self.app, &self.analyst, &mut self.messages);
        let game = self.app.game();
        let is_open_to_advice = game.position().outcome().is_none()
            && !game.is_computers_turn()
            && self.pages.reviewed().is_none();
        if let Some(hint) =
            self.study.update(&self.analyst, is_open_to_advice.then(|| game.position()))
        {
            self.messages.say(format!("Hint: {hint}"));
        }
        if self.study.is_aiding() || self.pages.shows_values_of(game) {
            self.app.note_aid();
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
            self.pages.game_went_on();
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
                if status.state != LinkState::Mock || self.pages.open().is_some() {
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
