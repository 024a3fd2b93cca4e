//! The saving thread. Writing comes first: even a long read makes way for it between lines.

use std::{
    collections::VecDeque,
    ops::ControlFlow,
    sync::mpsc::{Receiver, Sender},
};

use super::{
    SolvedPuzzles, Store, StoreNotice,
    document::Document,
    history::{Deed, HistoryChange},
    history_reader::HistoryReader,
};
use crate::{referee::Game, rules::Position, wake::Wake};

pub(super) enum Errand {
    /// The keys that changed.
    Settings(Document),
    Game(Game),
    Record(Deed),
    #[cfg(any(test, feature = "gui"))]
    Solved(Position),
    /// The sender is dropped when the reports have been sent.
    Read(Option<Sender<()>>),
    Quit,
}

pub(super) enum ScribeReport {
    Notice(StoreNotice),
    Solved(SolvedPuzzles),
    /// `change` is `None` if the file cannot be read. See `History::follow` for `confirmed`.
    History {
        change: Option<HistoryChange>,
        confirmed: usize,
    },
}

/// What is still to be written. What the disk refuses stays, and is tried again with the next save.
#[derive(Default)]
struct Backlog {
    settings: Document,
    /// Only the latest matters, so a slow disk never falls further behind.
    game: Option<Game>,
    deeds: VecDeque<Deed>,
    puzzles: Vec<Position>,
}

pub(super) struct Scribe {
    store: Store,
    inbox: Receiver<Errand>,
    outbox: Sender<ScribeReport>,
    wake: Wake,
    backlog: Backlog,
    /// Deeds that are written, which no report has confirmed yet.
    written: usize,
    should_read: bool,
    waiting: Vec<Sender<()>>,
    should_quit: bool,
}

impl Scribe {
    pub fn new(
        store: Store,
        inbox: Receiver<Errand>,
        outbox: Sender<ScribeReport>,
        wake: Wake,
    ) -> Scribe {
        Scribe {
            store,
            inbox,
            outbox,
            wake,
            backlog: Backlog::default(),
            written: 0,
            should_read: true,
            waiting: Vec::new(),
            should_quit: false,
        }
    }

    pub fn run(mut self) {
        self.store.sweep();
        let mut reader = HistoryReader::default();
        while !self.should_quit {
            if std::mem::take(&mut self.should_read) {
                self.read(&mut reader);
            } else {
                self.work_from(self.inbox.recv().unwrap_or(Errand::Quit));
            }
        }
    }

    /// Does this errand and all that wait behind it.
    fn work_from(&mut self, first: Errand) {
        for errand in std::iter::once(first).chain(self.inbox.try_iter()) {
            match errand {
                Errand::Settings(changed) => self.backlog.settings.0.extend(changed.0),
                Errand::Game(game) => self.backlog.game = Some(game),
                Errand::Record(deed) => self.backlog.deeds.push_back(deed),
                #[cfg(any(test, feature = "gui"))]
                Errand::Solved(puzzle) => self.backlog.puzzles.push(puzzle),
                Errand::Read(waiting) => {
                    self.should_read = true;
                    self.waiting.extend(waiting);
                }
                Errand::Quit => self.should_quit = true,
            }
        }
        self.write();
        self.pass_on_notices();
    }

    /// The history comes before the game, which would otherwise claim to have been counted.
    fn write(&mut self) {
        let Scribe { store, backlog, .. } = self;
        while backlog.deeds.pop_front_if(|deed| store.record(deed)).is_some() {
            self.written += 1;
            self.should_read = true;
        }
        backlog.game.take_if(|game| store.save_game(game));
        backlog.puzzles.retain(|&puzzle| !store.add_solved(puzzle));
        if !backlog.settings.0.is_empty() && store.merge_settings(&backlog.settings) {
            backlog.settings.0.clear();
        }
    }

    fn read(&mut self, reader: &mut HistoryReader) {
        let _waiting = std::mem::take(&mut self.waiting);
        let solved = self.store.load_solved();
        // What is written during this read lies beyond its end.
        let confirmed = self.written;
        let read = self.store.history_path().map(|path| {
            let change = reader.catch_up(&path, || {
                if let Ok(errand) = self.inbox.try_recv() {
                    self.work_from(errand);
                }
                if self.should_quit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            self.store.report_on(&path, reader, change)
        });
        let change = read.flatten();
        if change.is_some() {
            self.written -= confirmed;
        }
        self.pass_on_notices();
        self.outbox.send(ScribeReport::Solved(solved)).ok();
        self.report(ScribeReport::History { change, confirmed });
    }

    fn pass_on_notices(&mut self) {
        for notice in self.store.take_notices() {
            self.report(ScribeReport::Notice(notice));
        }
    }

    fn report(&self, report: ScribeReport) {
        if self.outbox.send(report).is_ok() && !self.should_quit {
            self.wake.wake();
        }
    }
}
