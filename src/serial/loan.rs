//! The link's port, lent out for an upload.

use std::{
    sync::{
        Weak,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use super::{BoardId, Fault, worker::LinkRequest};

/// Closing a port takes no time, unless its driver hangs.
const CLOSED_WITHIN: Duration = Duration::from_secs(5);

/// While this lives the link opens no port. Dropping it gives the port back.
pub(crate) struct Loan {
    /// Weak, so that a loan that outlives its link opens nothing.
    link: Weak<Sender<LinkRequest>>,
    handover: Receiver<Result<BoardId, Fault>>,
    board: Option<Result<BoardId, Fault>>,
    test_tone: bool,
}

impl Loan {
    pub(super) fn ask(link: Weak<Sender<LinkRequest>>) -> Loan {
        let (closed, handover) = mpsc::channel();
        let loan = Loan { link, handover, board: None, test_tone: false };
        loan.request(LinkRequest::Lend(closed));
        loan
    }

    /// Blocks until the link has closed the port, and returns the board with the path to open.
    ///
    /// The fault is `Unplugged` if the chosen board is not there, `Missing` if none is chosen, and
    /// `Lent` while another loan lives.
    pub fn wait(&mut self) -> Result<BoardId, Fault> {
        let handed_over = || self.handover.recv_timeout(CLOSED_WITHIN).unwrap_or(Err(Fault::Hung));
        self.board.get_or_insert_with(handed_over).clone()
    }

    /// Has the link play the test tone once it has the port back and the board has started.
    pub fn play_test_tone_on_return(&mut self) {
        self.test_tone = true;
    }

    fn request(&self, request: LinkRequest) {
        if let Some(link) = self.link.upgrade() {
            link.send(request).ok();
        }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.request(LinkRequest::TakeBack { test_tone: self.test_tone });
    }
}
