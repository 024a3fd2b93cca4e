//! Settings, the game in progress and every finished game. `docs/saved-data.md` gives the format.
//!
//! Nothing here fails: a problem becomes a notice for the user, and play goes on without the file.

mod as_text;
mod document;
mod history;
mod record;
mod score;
mod settings;

use std::{
    io,
    path::{Path, PathBuf},
};

use document::{Document, Unusable};
pub(crate) use history::{Finished, History};
use record::{Entry, GameInProgress};
pub(crate) use score::{Counts, Scoreboard, Standing, Tally};
pub(crate) use settings::{Settings, Theme};

use crate::{referee::Game, text::printable};

/// Written into every file and every line of the history.
const FORMAT_VERSION: u64 = 1;

const SETTINGS: &str = "settings.json";
const GAME: &str = "game.json";
const HISTORY: &str = "history.jsonl";

pub(crate) struct Store {
    /// `None` if the system names no folder for this user.
    folder: Option<PathBuf>,
    told: Vec<String>,
    untold: Vec<String>,
    has_failed_to_write: bool,
}

impl Store {
    /// The store in `TICTACTONE_DATA_DIR`, or else in the platform's data folder.
    pub fn of_this_user() -> Store {
        let chosen = std::env::var_os("TICTACTONE_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        Store::new(
            chosen.or_else(|| Some(directories::BaseDirs::new()?.data_dir().join("tictactone"))),
        )
    }

    pub fn new(folder: Option<PathBuf>) -> Store {
        Store { folder, told: Vec::new(), untold: Vec::new(), has_failed_to_write: false }
    }

    /// Problems that the user has not been told of. Each is handed out once.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.told.extend(self.untold.iter().cloned());
        std::mem::take(&mut self.untold)
    }

    pub fn load_settings(&mut self) -> Settings {
        let (settings, rejected) = Settings::from_document(self.read(SETTINGS).unwrap_or_default());
        for problem in rejected {
            self.tell(SETTINGS, &format!("has a setting that was ignored: {problem}"));
        }
        settings
    }

    /// Changes the file as it is now and writes only what differs. That keeps a run's flags out of
    /// it, and keeps unknown keys and another program's changes in it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let Some(mut document) = self.read(SETTINGS) else { return };
        let (mut settings, _) = Settings::from_document(document.clone());
        let before = Document::of(&settings).0;
        change(&mut settings);
        document.0.extend(
            Document::of(&settings)
                .0
                .into_iter()
                .filter(|(key, value)| before.get(key) != Some(value)),
        );
        self.write(SETTINGS, |path| document.write(path));
    }

    pub fn load_game(&mut self) -> Option<Game> {
        let document = self.read(GAME).filter(|document| !document.0.is_empty())?;
        let game = document.parse::<GameInProgress>().and_then(GameInProgress::into_game);
        game.inspect_err(|cause| _ = self.set_aside(GAME, cause)).ok()
    }

    pub fn save_game(&mut self, game: &Game) {
        // Read first, so that a damaged or newer file is never written over.
        if self.read(GAME).is_some() {
            self.write(GAME, |path| Document::of(&GameInProgress::of(game)).write(path));
        }
    }

    /// The history, not yet read: see `History::catch_up`.
    pub fn history(&self) -> History {
        History::new(self.path(HISTORY))
    }

    pub fn add_finished(&mut self, finished: &Finished) {
        self.append(&Entry::of(finished));
    }

    /// Starts the score afresh. The games stay in the history.
    pub fn reset_score(&mut self) {
        self.append(&Entry::reset());
    }

    /// Turns what went wrong in reading the history into notices.
    pub fn report_on(&mut self, history: &mut History) {
        history.take_problems().iter().for_each(|problem| self.tell(HISTORY, problem));
    }

    fn append(&mut self, entry: &Entry) {
        if self.path(HISTORY).is_some_and(|path| history::is_newer(&path)) {
            return self.tell(HISTORY, &Unusable::Newer.to_string());
        }
        self.write(HISTORY, |path| history::append(path, entry));
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// The file's content, empty if it is absent, or `None` if it must be left alone.
    fn read(&mut self, name: &str) -> Option<Document> {
        match self.path(name).map_or(Ok(Document::default()), |path| Document::read(&path)) {
            Ok(document) => Some(document),
            Err(Unusable::Damaged(cause)) => self.set_aside(name, &cause).then(Document::default),
            Err(unusable) => {
                self.tell(name, &unusable.to_string());
                None
            }
        }
    }

    /// Returns whether the file is out of the way.
    fn set_aside(&mut self, name: &str, cause: &str) -> bool {
        let moved = self.path(name).and_then(|path| document::set_aside(&path).ok());
        let fate = moved
            .as_ref()
            .map_or("left as it is".to_owned(), |aside| format!("set aside as {aside}"));
        self.tell(name, &format!("is damaged ({cause}) and was {fate}"));
        moved.is_some()
    }

    fn write(&mut self, name: &str, write: impl FnOnce(&Path) -> io::Result<()>) {
        let written = match &self.folder {
            Some(folder) => std::fs::create_dir_all(folder)
                .and_then(|()| write(&folder.join(name)))
                .map_err(|error| format!("in {}: {error}", folder.display())),
            None => Err("without a home folder: set TICTACTONE_DATA_DIR".to_owned()),
        };
        if let Err(cause) = written
            && !std::mem::replace(&mut self.has_failed_to_write, true)
        {
            self.untold.push(printable(&format!(
                "Cannot save {cause}. You can play on, but games and settings are not being kept."
            )));
        }
    }

    fn tell(&mut self, name: &str, problem: &str) {
        let notice =
            printable(&format!("{} {problem}.", self.path(name).unwrap_or_default().display()));
        if !self.told.contains(&notice) && !self.untold.contains(&notice) {
            self.untold.push(notice);
        }
    }
}

#[cfg(test)]
mod tests;
