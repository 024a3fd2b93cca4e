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
    DEFAULT_BAUD, LinkEvent, Melody, SystemPorts, Target,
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

/// How often the port is read. A command never waits for this.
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
    commands: Sender<Command>,
    news: Arc<Mutex<News>>,
    speaker: Speaker,
}

/// A result did not reach the board, or the board did not acknowledge it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DeliveryError(String);

enum Command {
    Aim(Target),
    Send(Melody),
    Show(Claim),
    /// Asks for the sender to be dropped once no result is on its way.
    Settle {
        done: Sender<()>,
        wait_for_port: bool,
    },
}

#[derive(Default)]
struct News {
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
        self.command(Command::Send(melody));
    }

    /// Waits for every result to arrive or be dropped, then closes the port.
    pub fn close(self) -> Result<(), DeliveryError> {
        self.settle(true);
        lock(&self.news).first_loss.take().map_or(Ok(()), Err)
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
        let (commands, inbox) = mpsc::channel();
        let link = Link { commands, news: Arc::default(), speaker: mock.speaker().clone() };
        link.aim(target);
        let news = Arc::clone(&link.news);
        thread::spawn(move || run(Machine::new(Box::new(desk), mock), &inbox, &news, &wake));
        link
    }

    pub(crate) fn aim(&self, target: Target) {
        self.command(Command::Aim(target));
    }

    /// Claims a board that greets, now and after each reconnect, and has it show this position.
    pub(crate) fn show(&self, claim: Claim) {
        self.command(Command::Show(claim));
    }

    pub(crate) fn take_events(&self) -> VecDeque<LinkEvent> {
        std::mem::take(&mut lock(&self.news).events)
    }

    pub(crate) fn traffic(&self) -> Traffic {
        lock(&self.news).traffic.clone()
    }

    /// Traffic alone wakes nobody unless it is being looked at.
    pub(crate) fn watch_traffic(&self, watched: bool) {
        lock(&self.news).traffic_is_watched = watched;
    }

    /// Waits until no result is on its way and the mock is quiet. With `wait_for_port`, a port that
    /// is not open gets its full time to appear. A thread that is stuck in a driver is left behind.
    pub(crate) fn settle(&self, wait_for_port: bool) {
        let (done, settled) = mpsc::channel();
        self.command(Command::Settle { done, wait_for_port });
        let for_port = if wait_for_port { DELIVER_WITHIN } else { Duration::ZERO };
        settled.recv_timeout(for_port + BOOT_SILENCE + ACKNOWLEDGE_WITHIN).ok();
        self.speaker.finish();
    }

    fn command(&self, command: Command) {
        if self.commands.send(command).is_err() {
            log::error!("the serial thread has stopped");
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.settle(false);
    }
}

fn run(mut machine: Machine, inbox: &Receiver<Command>, news: &Mutex<News>, wake: &Wake) {
    let mut settling = None;
    loop {
        let command =
            inbox.recv_timeout(if machine.awaits_board() { BUSY_POLL } else { IDLE_POLL });
        let now = Instant::now();
        match command {
            Ok(Command::Aim(target)) => machine.aim(target, now),
            Ok(Command::Send(melody)) => machine.send(melody, now),
            Ok(Command::Show(claim)) => machine.show(claim),
            Ok(Command::Settle { done, wait_for_port }) => settling = Some((done, wait_for_port)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if let Some((_, false)) = settling {
            machine.drop_unreachable(None);
        }
        let report = machine.step(now);
        if lock(news).add(report) {
            wake.wake();
        }
        settling.take_if(|_| !machine.is_busy());
    }
}

impl News {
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
