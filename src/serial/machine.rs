//! Decides what to open and when a result may go. It is handed the time, and never waits.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use super::{
    BoardId, Fault, LinkEvent, LinkState, Melody, Status,
    connection::{Connection, Report},
    mock::MockBoard,
    system::{Port, Ports},
    wire::Claim,
};

/// A tone that came much later than its game would only confuse.
pub(super) const DELIVER_WITHIN: Duration = Duration::from_secs(10);
pub(super) const RETRY_EVERY: Duration = Duration::from_secs(1);

/// Where results should go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Mock,
    /// This path and nothing in its place, as `--port` asks.
    Port(String),
    /// A path that the user has just picked. It plays a test tone once it is open.
    Picked(String),
    /// The board from an earlier run.
    Remembered(BoardId),
}

/// The real board that the link is after.
struct Wanted {
    choice: BoardId,
    mock_may_stand_in: bool,
    owed_test_tone: bool,
    /// See `BoardId::locate`.
    bystanders: Option<Vec<String>>,
    /// Why the port is not open.
    fault: Option<Fault>,
    was_open: bool,
    next_try: Instant,
}

pub(super) struct Machine {
    desk: Box<dyn Ports>,
    mock: MockBoard,
    wanted: Option<Wanted>,
    /// To the wanted board if that has no fault, and otherwise to the mock.
    connection: Option<Connection>,
    waiting: VecDeque<(Melody, Instant)>,
    claim: Option<Claim>,
    loans: usize,
    reported: Option<Status>,
    report: Report,
}

impl Machine {
    pub fn new(desk: Box<dyn Ports>, mock: MockBoard) -> Machine {
        let (waiting, report) = Default::default();
        Machine {
            desk,
            mock,
            wanted: None,
            connection: None,
            waiting,
            claim: None,
            loans: 0,
            reported: None,
            report,
        }
    }

    pub fn aim(&mut self, target: Target, now: Instant) {
        self.disconnect();
        let (mock_may_stand_in, owed_test_tone) =
            (!matches!(target, Target::Port(_)), matches!(target, Target::Picked(_)));
        let (choice, bystanders) = match target {
            Target::Mock => return self.wanted = None,
            Target::Remembered(choice) => (choice, None),
            Target::Port(path) | Target::Picked(path) => {
                (BoardId::at(&path, &self.desk.list()), Some(self.ports_other_than(&path)))
            }
        };
        let fault = Some(Fault::Missing);
        self.wanted = Some(Wanted {
            choice,
            mock_may_stand_in,
            owed_test_tone,
            bystanders,
            fault,
            was_open: false,
            next_try: now,
        });
    }

    pub fn send(&mut self, melody: Melody, now: Instant) {
        self.waiting.push_back((melody, now));
    }

    pub fn show(&mut self, claim: Claim) {
        self.claim = Some(claim);
    }

    /// Closes the port, and opens none until each `lend` has had its `take_back`.
    pub fn lend(&mut self) -> Result<BoardId, Fault> {
        self.loans += 1;
        if self.loans > 1 {
            return Err(Fault::Lent);
        }
        let wanted = self.wanted.as_mut().ok_or(Fault::Missing)?;
        let board = match wanted.fault.replace(Fault::Lent) {
            Some(Fault::Unplugged) => Err(Fault::Unplugged),
            _ => Ok(wanted.choice.clone()),
        };
        self.disconnect();
        board
    }

    pub fn take_back(&mut self, test_tone: bool, now: Instant) {
        self.loans -= 1;
        if let Some(wanted) = &mut self.wanted {
            wanted.owed_test_tone = test_tone;
            wanted.next_try = now;
        }
    }

    /// Whether a result has yet to be written or acknowledged.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || self.awaits_board()
    }

    /// Whether the board owes an acknowledgement.
    pub fn awaits_board(&self) -> bool {
        self.connection.as_ref().is_some_and(Connection::awaits_acknowledgement)
    }

    /// Drops the waiting results that no open port can take: all of them, or only the overdue.
    pub fn drop_unreachable(&mut self, only_overdue_at: Option<Instant>) {
        let is_due =
            |since: Instant| only_overdue_at.is_none_or(|now| now >= since + DELIVER_WITHIN);
        let fault = self.fault().unwrap_or(&Fault::Unplugged).clone();
        while let Some((melody, _)) =
            self.waiting.pop_front_if(|(_, since)| self.connection.is_none() && is_due(*since))
        {
            self.report.events.push(LinkEvent::Dropped(melody, fault.clone()));
        }
    }

    /// Does all that is due, and says what happened since the last step.
    pub fn step(&mut self, now: Instant) -> Report {
        self.drop_unreachable(Some(now));
        self.connect(now);
        if let Err(fault) = self.converse(now) {
            self.lose_connection(fault, now);
        }
        self.report_status(now);
        std::mem::take(&mut self.report)
    }

    fn fault(&self) -> Option<&Fault> {
        self.wanted.as_ref()?.fault.as_ref()
    }

    fn is_lent(&self) -> bool {
        self.loans > 0 && self.wanted.is_some()
    }

    fn connect(&mut self, now: Instant) {
        if self.is_lent() {
            return;
        }
        if let Some(port) = self.try_wanted_board(now) {
            self.disconnect();
            self.connection = Some(Connection::new(port, now));
        } else if self.connection.is_none()
            && self.wanted.as_ref().is_none_or(|wanted| wanted.mock_may_stand_in)
        {
            self.connection = self.mock.open().map(|port| Connection::new(port, now));
        }
    }

    fn try_wanted_board(&mut self, now: Instant) -> Option<Box<dyn Port>> {
        let wanted = self
            .wanted
            .as_mut()
            .filter(|wanted| wanted.fault.is_some() && now >= wanted.next_try)?;
        wanted.next_try = now + RETRY_EVERY;
        let listed = self.desk.list();
        let found = wanted.choice.locate(&listed, wanted.bystanders.as_deref());
        let path =
            found.or_else(|| (!wanted.mock_may_stand_in).then(|| wanted.choice.path.clone()));
        match path.ok_or(Fault::Unplugged).and_then(|path| Ok((self.desk.open(&path)?, path))) {
            Ok((port, path)) => {
                (wanted.choice, wanted.fault, wanted.was_open) =
                    (BoardId::at(&path, &listed), None, true);
                if std::mem::take(&mut wanted.owed_test_tone) {
                    self.waiting.push_back((Melody::PlayerWon, now));
                }
                Some(port)
            }
            Err(fault) => {
                let is_known_to_exist = wanted.was_open || wanted.bystanders.is_none();
                wanted.fault = Some(if fault == Fault::Missing && is_known_to_exist {
                    Fault::Unplugged
                } else {
                    fault
                });
                None
            }
        }
    }

    fn converse(&mut self, now: Instant) -> Result<(), Fault> {
        let Some(connection) = &mut self.connection else { return Ok(()) };
        connection.listen(now, &mut self.report)?;
        // So that "ready" is told before the results that waited for it.
        self.report_status(now);
        let Some(connection) =
            self.connection.as_mut().filter(|open| open.state(now) != LinkState::Starting)
        else {
            return Ok(());
        };
        if let Some(claim) = self.claim {
            connection.claim(claim, now, &mut self.report)?;
        }
        // Taken off the queue first: a write that fails may still have got through.
        while let Some((melody, _)) = self.waiting.pop_front() {
            let sent = connection.send(melody, now, &mut self.report);
            sent.inspect_err(|fault| {
                self.report.events.push(LinkEvent::Dropped(melody, fault.clone()))
            })?;
        }
        Ok(())
    }

    fn lose_connection(&mut self, fault: Fault, now: Instant) {
        self.disconnect();
        if let Some(wanted) = self.wanted.take_if(|wanted| wanted.fault.is_none()) {
            let bystanders = Some(self.ports_other_than(&wanted.choice.path));
            self.wanted = Some(Wanted {
                fault: Some(fault),
                bystanders,
                next_try: now + RETRY_EVERY,
                ..wanted
            });
        }
    }

    fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close(&mut self.report);
        }
    }

    fn ports_other_than(&mut self, path: &str) -> Vec<String> {
        self.desk
            .list()
            .into_iter()
            .filter(|port| !port.is_at(path))
            .map(|port| port.path)
            .collect()
    }

    fn report_status(&mut self, now: Instant) {
        let state = match (self.fault(), self.connection.as_ref().map(|open| open.state(now))) {
            _ if self.is_lent() => LinkState::Starting,
            (Some(Fault::Unplugged), _) | (None, None) => LinkState::Unplugged,
            (Some(fault), _) => LinkState::Failed(fault.clone()),
            (None, Some(LinkState::Ready)) if self.wanted.is_none() => LinkState::Mock,
            (None, Some(state)) => state,
        };
        let status = Status {
            state,
            board: self.wanted.as_ref().map(|wanted| wanted.choice.clone()),
            is_lent: self.is_lent(),
            mock_stands_in: !self.is_lent()
                && self
                    .wanted
                    .as_ref()
                    .is_some_and(|wanted| wanted.fault.is_some() && wanted.mock_may_stand_in),
            trouble: self.connection.as_ref().and_then(|open| open.trouble.clone()),
        };
        if self.reported.as_ref() != Some(&status) {
            self.report.events.push(LinkEvent::Changed(self.reported.insert(status).clone()));
        }
    }
}
