//! The one place where the referee, the engine, the link and the store are wired together.
//! The window and the terminal both drive it, and neither decides or sends a result itself.

mod analyst;
mod claim;
#[cfg(feature = "gui")]
mod coach;
mod computer;
mod launch;
#[cfg(feature = "gui")]
mod port_watch;
#[cfg(feature = "gui")]
mod reviewer;
mod task;
#[cfg(feature = "gui")]
pub(crate) mod words;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

pub(crate) use analyst::{Analyst, Insight};
use computer::Computer;
pub(crate) use launch::{Flags, Front, default_target};
pub(crate) use task::Task;
#[cfg(feature = "gui")]
pub(crate) use {coach::Coach, port_watch::PortWatch, reviewer::Reviewer};

use crate::{
    referee::{Command, Event, Game, GameKind, Referee, Refusal, THINKING_PAUSE},
    rules::Position,
    serial::{Link, LinkEvent, Melody, Ports, Status, Target, mock::MockBoard, wire::Button},
    sound::{NoSound, Speaker},
    store::{History, Saver, Settings, SolvedPuzzles, Store, StoreNotice},
    wake::Wake,
    words::Words,
};

/// Something for the front end to show or say.
#[derive(Debug)]
pub(crate) enum News {
    /// An event, with the game as it stood just after the command that caused it.
    Game(Event, Game),
    Link(LinkEvent),
    Saving(StoreNotice),
    NoSound(NoSound),
}

pub(crate) struct App {
    front: Front,
    /// What is saved, with this run's flags laid over it.
    settings: Settings,
    words: Words,
    referee: Referee,
    computer: Computer,
    link: Link,
    status: Status,
    mock: MockBoard,
    /// Whether the port being opened was picked in the window, and so is to be remembered.
    remember_device: bool,
    saver: Saver,
    backups: Option<PathBuf>,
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
        let saved_settings = store.load_settings();
        let settings = flags.laid_over(saved_settings.clone());
        let resumed = if front == Front::Window { store.resume_game() } else { None };
        let game = flags.first_game(&settings, resumed.clone());
        let backups = store.backups_folder();
        let saver = Saver::start(store, saved_settings, wake.clone());
        if game.kind == GameKind::Scored && resumed.as_ref() == Some(&game) {
            // It has a new id, by which a start after a kill tells whether it was counted.
            saver.save_game(&game);
        }

        let mock = MockBoard::new(Speaker::new(wake.clone()));
        mock.speaker().set_muted(settings.mute);
        let target = flags.target.clone().unwrap_or_else(|| default_target(&settings));
        let link = Link::start(desk, mock.clone(), target, wake.clone());
        link.show(claim::of(&game));

        let pause = if front == Front::Script { Duration::ZERO } else { THINKING_PAUSE };
        App {
            front,
            words: Words::chosen(settings.language.as_deref()),
            settings,
            referee: Referee::new(game, pause, now),
            computer: Computer::new(flags.seed, wake.clone()),
            link,
            status: Status::default(),
            mock,
            remember_device: false,
            saver,
            backups,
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

    pub fn words(&self) -> Words {
        self.words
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
        self.saver.history()
    }

    /// `None` while they are still being read.
    pub fn solved_puzzles(&self) -> Option<&SolvedPuzzles> {
        self.saver.solved_puzzles()
    }

    pub fn backups_folder(&self) -> Option<&Path> {
        self.backups.as_deref()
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
        self.saver.change_settings(&mut self.settings, change);
        self.mock.speaker().set_muted(self.settings.mute);
        self.words = Words::chosen(self.settings.language.as_deref());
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
        self.saver.reset_score();
    }

    /// Notes that the puzzle which starts from this position was solved.
    pub fn add_solved(&mut self, puzzle: Position) {
        self.saver.add_solved(puzzle);
    }

    /// Asks for the games that other programs have finished. A wake follows.
    pub fn refresh_history(&mut self) {
        self.saver.refresh();
    }

    /// Waits until everything is saved, as dropping the app does. Nothing is saved after it.
    pub fn finish_saving(&mut self) {
        self.saver.close();
    }

    /// Does whatever is due. Call it after a command, on a wake, and at the referee's deadline.
    pub fn update(&mut self, now: Instant) -> Vec<News> {
        for event in self.link.take_events() {
            self.hear_link(event, now);
        }
        self.computer.serve(&mut self.referee);
        let events = self.referee.tick(now);
        self.carry_out(events);

        self.news.extend(self.saver.update().into_iter().map(News::Saving));
        self.news.extend(self.mock.speaker().take_problem().map(News::NoSound));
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
        if let Some(&Event::Ended { outcome, kind }) = events.last() {
            self.link.send(Melody::of(outcome, game.players.computer()));
            if kind == GameKind::Scored {
                self.saver.add_finished(&game);
                // A terminal is often ended with Ctrl-C, so it announces only what is saved.
                if self.front != Front::Window {
                    self.saver.settle();
                }
            }
        }
        self.save_game();
        self.news.extend(events.into_iter().map(|event| News::Game(event, game.clone())));
    }

    fn save_game(&mut self) {
        if self.front == Front::Window {
            self.saver.save_game(self.referee.game());
        }
    }
}
