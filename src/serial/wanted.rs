//! The real board that the link is after, and the tries to open it.

use std::time::{Duration, Instant};

use super::{
    BoardId, Fault,
    finder::BoardFinder,
    system::{Port, Ports},
};

const RETRY_EVERY: Duration = Duration::from_secs(1);

/// Where results should go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Mock,
    /// The device at this path and nothing in its place, as `--port` asks.
    Port(String),
    /// A path that the user has just picked. It plays a test tone once it is open.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window picks a port"))]
    Picked(String),
    /// The board from an earlier run.
    Remembered(BoardId),
}

impl Target {
    /// The board, as far as it is known before any port has been listed. `None` is the mock.
    pub fn board(&self) -> Option<BoardId> {
        match self {
            Target::Mock => None,
            Target::Port(path) | Target::Picked(path) => Some(BoardId::at(path, &[])),
            Target::Remembered(board) => Some(board.clone()),
        }
    }
}

pub(super) struct Wanted {
    finder: BoardFinder,
    pub mock_may_stand_in: bool,
    pub owed_test_tone: bool,
    /// Why the port is not open.
    pub fault: Option<Fault>,
    pub next_try: Instant,
}

impl Wanted {
    /// `None` for the mock.
    pub fn new(target: Target, now: Instant) -> Option<Wanted> {
        let (finder, mock_may_stand_in, owed_test_tone) = match target {
            Target::Mock => return None,
            Target::Port(path) => (BoardFinder::chosen(path, true), false, false),
            Target::Picked(path) => (BoardFinder::chosen(path, false), true, true),
            Target::Remembered(board) => (BoardFinder::remembered(board), true, false),
        };
        let fault = Some(Fault::Missing);
        Some(Wanted { finder, mock_may_stand_in, owed_test_tone, fault, next_try: now })
    }

    pub fn board(&self) -> BoardId {
        self.finder.board()
    }

    /// Looks for the board, if its port is closed and a look is due. This opens nothing.
    pub fn look(&mut self, ports: &mut dyn Ports, now: Instant) -> Option<String> {
        if self.fault.is_none() || now < self.next_try {
            return None;
        }
        self.next_try = now + RETRY_EVERY;
        let path = self.finder.locate(&ports.list());
        if path.is_none() {
            self.fault = Some(Fault::Unplugged);
        }
        path
    }

    pub fn open(&mut self, ports: &mut dyn Ports, path: &str) -> Option<Box<dyn Port>> {
        let opened = ports.open(path);
        self.fault = match &opened {
            Ok(_) => None,
            Err(Fault::Missing) if self.finder.is_known() => Some(Fault::Unplugged),
            Err(fault) => Some(fault.clone()),
        };
        opened.ok().inspect(|_| self.finder.note_opened())
    }

    pub fn lose(&mut self, fault: Fault, ports: &mut dyn Ports, now: Instant) {
        if fault == Fault::Unplugged {
            self.finder.note_unplugged(&ports.list());
        }
        (self.fault, self.next_try) = (Some(fault), now + RETRY_EVERY);
    }

    /// Takes the port to be closed, and returns the board if it is there.
    pub fn lend(&mut self, ports: &mut dyn Ports, now: Instant) -> Result<BoardId, Fault> {
        (self.fault, self.owed_test_tone, self.next_try) = (Some(Fault::Lent), false, now);
        self.look(ports, now).map(|_| self.board()).ok_or(Fault::Unplugged)
    }
}
