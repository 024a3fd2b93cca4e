//! The thread that owns the port: a thin shell round `Machine`.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    BoardId, DEFAULT_BAUD, Fault, LinkEvent, Loan, Melody, SystemPorts, Target,
    connection::{ACKNOWLEDGE_WITHIN, BOOT_SILENCE, Report},
    machine::{DELIVER_WITHIN, Machine},
    mock::MockBoard,
    system::Ports,
    traffic::Traffic,
    wire::Claim,
};
use crate::{
    sound::Speaker,
    wake::{Wake, lock},
};

/// How often the port is read. A request never waits for this.
const IDLE_POLL: Duration = Duration::from_millis(50);
const BUSY_POLL: Duration = Duration::from_millis(2);
/// Events that nobody collects are forgotten beyond this many, oldest first.
const MAX_EVENTS: usize = 1024;

/// A connection to a board that looks after itself.
///
/// It opens the port on a thread of its own, waits out the reset that opening causes, and
/// reconnects after an unplug. Each result is written at most once. Dropping the link lets a
/// result that is on its way arrive first; [`Link::close`] also says whether it did.
pub struct Link {
    requests: Arc<Sender<LinkRequest>>,
    outbox: Arc<Mutex<LinkOutbox>>,
    speaker: Speaker,
}

/// A result did not reach the board, or the board did not acknowledge it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DeliveryError(String);

pub(super) enum LinkRequest {
    Aim(Target),
    Send(Melody),
    Show(Claim),
    Lend(Sender<Result<BoardId, Fault>>),
    TakeBack {
        test_tone: bool,
    },
    /// Asks for the sender to be dropped once no result is on its way.
    Settle {
        done: Sender<()>,
        wait_for_port: bool,
    },
}

#[derive(Default)]
struct LinkOutbox {
    events: VecDeque<LinkEvent>,
    traffic: Traffic,
    traffic_is_watched: bool,
    first_loss: Option<DeliveryError>,
}

impl Link {
    /// Starts connecting to the port at `path`, at 9600 baud.
    pub fn open(path: &str) -> Link {
        Link::unwatched(Target::Port(path.to_owned()))
    }

    /// A link to a mock board, which plays the melodies on this computer's speaker.
    pub fn mock() -> Link {
        Link::unwatched(Target::Mock)
    }

    /// Sends a result as soon as the board can take it. After 10 s without a port it is dropped.
    pub fn send(&self, melody: Melody) {
        self.request(LinkRequest::Send(melody));
    }

    /// Waits for every result to arrive or be dropped, then closes the port.
    pub fn close(self) -> Result<(), DeliveryError> {
        self.settle(true);
        lock(&self.outbox).first_loss.take().map_or(Ok(()), Err)
    }

    fn unwatched(target: Target) -> Link {
        let mock = MockBoard::new(Speaker::default());
        Link::start(SystemPorts { baud: DEFAULT_BAUD }, mock, target, Wake::default())
    }

    pub(crate) fn start(
        desk: impl Ports + 'static,
        mock: MockBoard,
        target: Target,
        wake: Wake,
    ) -> Link {
        let (requests, inbox) = mpsc::channel();
        let link = Link {
            requests: Arc::new(requests),
            outbox: Arc::default(),
            speaker: mock.speaker().clone(),
        };
        link.aim(target);
        let outbox = Arc::clone(&link.outbox);
        thread::spawn(move || run(Machine::new(Box::new(desk), mock), &inbox, &outbox, &wake));
        link
    }

    pub(crate) fn aim(&self, target: Target) {
        self.request(LinkRequest::Aim(target));
    }

    /// Claims a board that greets, now and after each reconnect, and has it show this position.
    pub(crate) fn show(&self, claim: Claim) {
        self.request(LinkRequest::Show(claim));
    }

    /// Has the port closed for an upload. This returns at once; [`Loan::wait`] does the waiting.
    pub(crate) fn lend(&self) -> Loan {
        Loan::ask(Arc::downgrade(&self.requests))
    }

    pub(crate) fn take_events(&self) -> VecDeque<LinkEvent> {
        std::mem::take(&mut lock(&self.outbox).events)
    }

    pub(crate) fn traffic(&self) -> Traffic {
        lock(&self.outbox).traffic.clone()
    }

    /// Traffic alone wakes nobody unless it is being looked at.
    pub(crate) fn watch_traffic(&self, watched: bool) {
        lock(&self.outbox).traffic_is_watched = watched;
    }

    /// Waits until no result is on its way and the mock is quiet. With `wait_for_port`, a port that
    /// is not open gets its full time to appear. A thread that is stuck in a driver is left behind.
    pub(crate) fn settle(&self, wait_for_port: bool) {
        let (done, settled) = mpsc::channel();
        self.request(LinkRequest::Settle { done, wait_for_port });
        let for_port = if wait_for_port { DELIVER_WITHIN } else { Duration::ZERO };
        settled.recv_timeout(for_port + BOOT_SILENCE + ACKNOWLEDGE_WITHIN).ok();
        self.speaker.finish();
    }

    fn request(&self, request: LinkRequest) {
        if self.requests.send(request).is_err() {
            log::error!("the serial thread has stopped");
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.settle(false);
    }
}

fn run(
    mut machine: Machine,
    inbox: &Receiver<LinkRequest>,
    outbox: &Mutex<LinkOutbox>,
    wake: &Wake,
) {
    let mut settling = None;
    loop {
        let request =
            inbox.recv_timeout(if machine.awaits_board() { BUSY_POLL } else { IDLE_POLL });
        let now = Instant::now();
        match request {
            Ok(LinkRequest::Aim(target)) => machine.aim(target, now),
            Ok(LinkRequest::Send(melody)) => machine.send(melody, now),
            Ok(LinkRequest::Show(claim)) => machine.show(claim),
            Ok(LinkRequest::Lend(closed)) => _ = closed.send(machine.lend()),
            Ok(LinkRequest::TakeBack { test_tone }) => machine.take_back(test_tone, now),
            Ok(LinkRequest::Settle { done, wait_for_port }) => {
                settling = Some((done, wait_for_port))
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if let Some((_, false)) = settling {
            machine.drop_unreachable(None);
        }
        let report = machine.step(now);
        if lock(outbox).add(report) {
            wake.wake();
        }
        settling.take_if(|_| !machine.is_busy());
    }
}

impl LinkOutbox {
    /// Returns whether there is anything worth waking for.
    fn add(&mut self, Report { events, traffic }: Report) -> bool {
        let worth_waking = !events.is_empty() || (self.traffic_is_watched && !traffic.is_empty());
        traffic.iter().for_each(|(direction, bytes)| self.traffic.record(*direction, bytes));
        if self.first_loss.is_none() {
            self.first_loss = events.iter().find_map(LinkEvent::loss).map(DeliveryError);
        }
        for event in events {
            if self.events.len() == MAX_EVENTS {
                self.events.pop_front();
            }
            self.events.push_back(event);
        }
        worth_waking
    }
}
