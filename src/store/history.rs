//! Every finished game, one a line in a file that is only ever added to. That is what lets two
//! programs share it, and what limits any damage to the line that it hits.

use std::{
    collections::HashSet,
    fs::{File, OpenOptions},
    io::{self, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{
    FORMAT_VERSION, Scoreboard,
    document::{Document, Unusable, is_absent},
    record::{Entry, Happening},
};
use crate::{
    referee::{Game, GameId},
    text::{Lines, TooLong},
};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub time: Timestamp,
    pub game: Game,
}

#[derive(Default)]
pub(crate) struct History {
    path: Option<PathBuf>,
    /// How much of the file has been read.
    offset: u64,
    lines_read: u64,
    games: Vec<Finished>,
    seen: HashSet<GameId>,
    score: Scoreboard,
    problems: Vec<String>,
    is_unreadable: bool,
}

impl History {
    pub(super) fn new(path: Option<PathBuf>) -> History {
        History { path, ..History::default() }
    }

    /// Oldest first.
    pub fn games(&self) -> &[Finished] {
        &self.games
    }

    pub fn score(&self) -> &Scoreboard {
        &self.score
    }

    /// Counts a game unless it is known already.
    pub fn add(&mut self, finished: Finished) {
        if self.seen.insert(finished.game.id) {
            self.score.count(&finished.game);
            self.games.push(finished);
        }
    }

    pub fn reset_score(&mut self) {
        self.score = Scoreboard::default();
    }

    /// Reads what any program has added since the last call. The first call reads everything.
    pub fn catch_up(&mut self) {
        let Some(path) = self.path.clone() else { return };
        let read = File::open(path).and_then(|file| self.read_on(file));
        let failure = read.err().filter(|error| !is_absent(error));
        self.is_unreadable = failure.is_some();
        self.problems.extend(failure.map(|error| Unusable::Unreadable(error).to_string()));
    }

    /// Whether there is a file that the last `catch_up` could not read.
    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    pub(super) fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    fn read_on(&mut self, mut file: File) -> io::Result<()> {
        // Only up to the present end, so that the offset is right whatever is being added meanwhile.
        let end = file.metadata()?.len();
        let start = file.seek(SeekFrom::Start(if self.offset <= end { self.offset } else { 0 }))?;
        let (mut damaged, mut newer) = (0, false);
        let mut first_damaged = None;
        for line in Lines::new(BufReader::new(file.take(end - start))) {
            self.lines_read += 1;
            match line? {
                Ok(line) if line.trim().is_empty() => {}
                Ok(line) => match parse(&line) {
                    Some(Happening::Finished(finished)) => self.add(finished),
                    Some(Happening::ScoreReset) => self.reset_score(),
                    None if is_newer_line(&line) => newer = true,
                    None => damaged += 1,
                },
                Err(TooLong) => damaged += 1,
            }
            first_damaged = first_damaged.or((damaged > 0).then_some(self.lines_read));
        }
        self.offset = end;
        if let Some(line) = first_damaged {
            let records = match damaged {
                1 => format!("a damaged record on line {line}"),
                _ => format!("{damaged} damaged records, the first on line {line}"),
            };
            self.problems.push(format!("has {records}, left in place. All the other games count"));
        }
        if newer {
            self.problems.push(
                "has games from a newer Tictactone, which are left in place and not counted"
                    .to_owned(),
            );
        }
        Ok(())
    }
}

fn parse(line: &str) -> Option<Happening> {
    let entry: Entry = serde_json::from_str(line.trim_start_matches(BYTE_ORDER_MARK)).ok()?;
    (entry.version <= FORMAT_VERSION).then_some(entry)?.into_happening()
}

fn is_newer_line(line: &str) -> bool {
    matches!(
        Document::from_bytes(line.trim_start_matches(BYTE_ORDER_MARK).as_bytes()),
        Err(Unusable::Newer)
    )
}

/// Whether a newer version started this file.
pub(super) fn is_newer(path: &Path) -> bool {
    let first_line =
        File::open(path).ok().and_then(|file| Lines::new(BufReader::new(file)).next()?.ok()?.ok());
    first_line.is_some_and(|line| is_newer_line(&line))
}

/// Adds a line with a single write, which the system keeps apart from other programs' writes.
pub(super) fn append(path: &Path, entry: &Entry) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    // A line that a full disk cut short must not swallow the next one.
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let fresh_line = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{fresh_line}{}\n", serde_json::to_string(entry)?).as_bytes())?;
    file.sync_data()
}
