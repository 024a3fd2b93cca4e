//! The one place where the referee, the engine, the link and the store are wired together.
//! The window and the terminal both drive it, and neither decides or sends a result itself.

mod analyst;
mod claim;
mod computer;
mod launch;
mod task;
pub(crate) mod words;

use std::time::{Duration, Instant};

pub(crate) use analyst::{Analyst, Insight};
use computer::Computer;
pub(crate) use launch::{Flags, Front, default_target};
pub(crate) use task::Task;

use crate::{
    referee::{Command, Event, Game, Referee, Refusal, THINKING_PAUSE},
    serial::{Link, LinkEvent, Melody, Ports, Status, Target, mock::MockBoard, wire::Button},
    sound::Speaker,
    store::{Finished, History, Settings, Store},
    wake::Wake,
};

/// Something for the front end to show or say.
#[derive(Debug)]
pub(crate) enum News {
    /// An event, with the game as it stood just after the command that caused it.
    Game(Event, Game),
    Link(LinkEvent),
    /// A problem that does not stop play.
    Notice(String),
}

pub(crate) struct App {
    front: Front,
    /// What is saved, with this run's flags laid over it.
    settings: Settings,
    referee: Referee,
    computer: Computer,
    link: Link,
    status: Status,
    mock: MockBoard,
    /// Whether the port being opened was picked in the window, and so is to be remembered.
    remember_device: bool,
    store: Store,
    /// `None` until `loading` has read it.
    history: Option<History>,
    loading: Task<History>,
    news: Vec<News>,
}

impl App {
    pub fn new(
        front: Front,
        flags: &Flags,
        mut store: Store,
        desk: impl Ports + 'static,
        wake: &Wake,
        now: Instant,
    ) -> App {
        let settings = flags.laid_over(store.load_settings());
        let saved = if front == Front::Window { store.load_game() } else { None };
        let game = flags.first_game(&settings, saved);

        let mock = MockBoard::new(Speaker::new(wake.clone()));
        mock.speaker().set_muted(settings.mute);
        let target = flags.target.clone().unwrap_or_else(|| default_target(&settings));
        let link = Link::start(desk, mock.clone(), target, wake.clone());
        link.show(claim::of(&game));

        let mut history = store.history();
        let loading = Task::spawn(wake, move |_, publish| {
            history.catch_up();
            publish(history);
        });
        let pause = if front == Front::Script { Duration::ZERO } else { THINKING_PAUSE };
        App {
            front,
            settings,
            referee: Referee::new(game, pause, now),
            computer: Computer::new(flags.seed, wake.clone()),
            link,
            status: Status::default(),
            mock,
            remember_device: false,
            store,
            history: None,
            loading,
            news: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn mock(&self) -> &MockBoard {
        &self.mock
    }

    /// `None` while it is still being read.
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    pub fn command(&mut self, command: Command, now: Instant) -> Result<(), Refusal> {
        let events = self.referee.command(command, now)?;
        self.carry_out(events);
        Ok(())
    }

    pub fn new_game(&mut self, now: Instant) {
        self.start(self.settings.lineup().game_after(Some(self.game())), now);
    }

    pub fn start(&mut self, game: Game, now: Instant) {
        // Starting is the one command that is never refused.
        self.command(Command::Start(game), now).ok();
    }

    /// Changes and saves settings. A change to how games are played starts one that way.
    pub fn change_settings(&mut self, now: Instant, change: impl Fn(&mut Settings)) {
        let lineup = self.settings.lineup();
        change(&mut self.settings);
        self.store.change_settings(change);
        self.mock.speaker().set_muted(self.settings.mute);
        if self.settings.lineup() != lineup {
            self.start(self.settings.lineup().game_after(None), now);
        }
    }

    /// Opens the port that the user picked, and plays a test tone on it.
    pub fn connect(&mut self, path: &str) {
        self.remember_device = true;
        self.link.aim(Target::Picked(path.to_owned()));
    }

    /// Lets go of the port. The mock plays from here on.
    pub fn disconnect(&mut self) {
        self.remember_device = false;
        self.link.aim(Target::Mock);
    }

    /// Notes that a hint or the move values were shown, for the scoreboard.
    pub fn note_aid(&mut self) {
        if self.referee.note_aid() {
            self.save_game();
        }
    }

    pub fn reset_score(&mut self) {
        self.store.reset_score();
        self.with_fresh_history(History::reset_score);
    }

    /// Takes in the games that other programs have finished.
    pub fn refresh_history(&mut self) {
        if self.history.is_some() {
            self.with_fresh_history(|_| {});
        }
    }

    /// Does whatever is due. Call it after a command, on a wake, and at the referee's deadline.
    pub fn update(&mut self, now: Instant) -> Vec<News> {
        for event in self.link.take_events() {
            self.hear_link(event, now);
        }
        self.computer.serve(&mut self.referee);
        let events = self.referee.tick(now);
        self.carry_out(events);

        if let Some(history) = self.loading.take() {
            self.history = Some(history);
            self.refresh_history();
        }
        let notices =
            self.store.take_notices().into_iter().chain(self.mock.speaker().take_problem());
        self.news.extend(notices.map(News::Notice));
        std::mem::take(&mut self.news)
    }

    fn hear_link(&mut self, event: LinkEvent, now: Instant) {
        match &event {
            LinkEvent::Changed(status) => {
                self.status = status.clone();
                if self.remember_device && status.is_open() && self.settings.device != status.board
                {
                    self.change_settings(now, |settings| settings.device = status.board.clone());
                }
            }
            LinkEvent::Pressed(Button::NewGame) => self.new_game(now),
            // The board has already sounded a press that is no move.
            LinkEvent::Pressed(Button::Cell(number)) => {
                if let Some(cell) =
                    self.game().position().shape().numbered_cell(usize::from(*number))
                {
                    self.command(Command::Play(cell), now).ok();
                }
            }
            _ => {}
        }
        self.news.push(News::Link(event));
    }

    /// The port comes first, so that no tone waits for a disk.
    fn carry_out(&mut self, events: Vec<Event>) {
        if events.is_empty() {
            return;
        }
        let game = self.game().clone();
        self.link.show(claim::of(&game));
        if let Some(&Event::Ended { outcome, counts }) = events.last() {
            self.link.send(Melody::of(outcome, game.players.computer()));
            if counts {
                let finished = Finished { time: jiff::Timestamp::now(), game: game.clone() };
                self.store.add_finished(&finished);
                self.with_fresh_history(|history| history.add(finished));
            }
        }
        self.save_game();
        self.news.extend(events.into_iter().map(|event| News::Game(event, game.clone())));
    }

    fn save_game(&mut self) {
        if self.front == Front::Window {
            self.store.save_game(self.referee.game());
        }
    }

    /// Makes a change in memory too, so that the score is right even when the disk took nothing.
    fn with_fresh_history(&mut self, change: impl FnOnce(&mut History)) {
        let history = self.history.get_or_insert_with(|| self.loading.wait().unwrap_or_default());
        history.catch_up();
        change(history);
        self.store.report_on(history);
    }
}
