//! `tone`: sends one result and reports each step, so that it shows where a silent board fails.

use std::{
    io::{self, Write},
    thread,
    time::{Duration, Instant},
};

use super::{Failure, args::PortArgs, tell, tell_notices};
use crate::{
    app::default_target,
    serial::{
        Fault, Link, LinkEvent, LinkState, Melody, Status, Target,
        mock::MockBoard,
        traffic::{Direction, Traffic},
        wire::Message,
    },
    sound::Speaker,
    store::Store,
    wake::{Bell, Wake},
    words::{Words, tr},
};

/// Longer than any step takes, unless a driver hangs.
const PATIENCE: Duration = Duration::from_secs(8);
/// From before the byte, and again from after it. A board at 9600 baud seldom prints more.
const LINES_SHOWN: usize = 100;

pub(super) fn run(melody: Melody, args: &PortArgs) -> Result<(), Failure> {
    let mut store = Store::of_this_user();
    let settings = store.load_settings();
    tell_notices(&mut store);
    let target = args.target().unwrap_or_else(|| default_target(&settings));
    let mut steps = ToneSteps::towards(&target);

    let bell = Bell::new();
    let mock = MockBoard::new(Speaker::new(Wake::default()));
    let link = Link::start(args.ports(), mock.clone(), target, bell.wake());
    link.watch_traffic(true);
    link.set_newline(args.newline || settings.newline);
    link.send(melody);

    let delivered = steps.follow(&link, &bell);
    steps.write_boards_lines();
    delivered.map_err(Failure::Because)?;
    let status = steps.status;
    if status.board.is_none() || status.mock_stands_in {
        thread::sleep(melody.length());
        mock.speaker().take_problem().inspect(|problem| tell(Words::english().no_sound(problem)));
    } else {
        tell(if status.needs_attention() {
            Words::english().status(&status)
        } else {
            tr!(Words::english(), "device-wrong-sound")
        });
    }
    Ok(steps.written?)
}

struct ToneSteps {
    status: Status,
    has_begun: bool,
    was_sent: bool,
    was_plain: bool,
    at_start: BoardLines,
    after_byte: Option<BoardLines>,
    /// Kept for the end, so that a closed pipe does not hide what became of the result.
    written: io::Result<()>,
}

#[derive(Default)]
struct BoardLines {
    shown: Vec<String>,
    is_cut: bool,
}

impl ToneSteps {
    fn towards(target: &Target) -> ToneSteps {
        ToneSteps {
            status: Status { board: target.board(), ..Status::default() },
            has_begun: false,
            was_sent: false,
            was_plain: false,
            at_start: BoardLines::default(),
            after_byte: None,
            written: Ok(()),
        }
    }

    /// Reports the link's steps until the result's fate is known. The error says what went wrong.
    fn follow(&mut self, link: &Link, bell: &Bell) -> Result<(), String> {
        let mut fate = None;
        while fate.is_none() {
            if !bell.wait(Some(Instant::now() + PATIENCE)) {
                return Err(self.explain(&Fault::Hung));
            }
            // Events first, so that the traffic reaches at least as far as they do.
            let events = link.take_events();
            self.collect(link.take_traffic());
            for event in events {
                match event {
                    LinkEvent::Changed(status) => self.change(status)?,
                    LinkEvent::Sent(melody) => {
                        self.write(&format!("sent {melody}"));
                        self.was_sent = true;
                        self.after_byte.get_or_insert_default();
                    }
                    LinkEvent::Pressed(_) => {}
                    // The change of status that explains it follows in the same batch.
                    event => fate = Some(event),
                }
            }
        }
        match fate {
            Some(LinkEvent::Acknowledged(melody)) => {
                self.write(&format!("acknowledged: {}", Message::Ok(melody)));
                Ok(())
            }
            Some(LinkEvent::Unacknowledged(_)) => {
                Err(tr!(Words::english(), "diagnosis-unacknowledged", name = self.name()))
            }
            Some(LinkEvent::Dropped(_, fault)) => Err(self.explain(&fault)),
            Some(LinkEvent::Interrupted(melody)) => {
                Err(tr!(Words::english(), "lost-interrupted", result = melody))
            }
            _ => Ok(()),
        }
    }

    fn change(&mut self, status: Status) -> Result<(), String> {
        let before = std::mem::replace(&mut self.status, status).state;
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        match &self.status.state {
            state if !is_first && *state == before => return Ok(()),
            LinkState::Unplugged if is_first && self.status.mock_stands_in => {
                tell(Words::english().status(&self.status))
            }
            LinkState::Unplugged => {
                return Err(self.explain(&Fault::Unplugged));
            }
            LinkState::Failed(fault) => return Err(self.explain(fault)),
            _ if is_first => self.write(&format!("opened {}", self.name())),
            _ => {}
        }
        match self.status.state {
            LinkState::Ready | LinkState::Mock if !self.was_sent => {
                self.write("greeted: the board runs the Tictactone sketch")
            }
            LinkState::Plain => {
                self.was_plain = true;
                self.write("no greeting: a plain board, so the result goes unconfirmed")
            }
            _ => {}
        }
        Ok(())
    }

    fn collect(&mut self, traffic: Traffic) {
        for entry in traffic.entries() {
            let lines = self.after_byte.as_mut().unwrap_or(&mut self.at_start);
            match entry.direction {
                Direction::Sent => _ = self.after_byte.get_or_insert_default(),
                Direction::Received if lines.shown.len() == LINES_SHOWN => lines.is_cut = true,
                Direction::Received => lines.shown.push(entry.text.clone()),
            }
        }
    }

    /// What the steps have not reported already. Of a plain board, that is all it said.
    fn write_boards_lines(&mut self) {
        let at_start = std::mem::take(&mut self.at_start);
        let after_byte = self.after_byte.take().unwrap_or_default();
        for (when, lines) in [("at start-up", at_start), ("after the byte", after_byte)] {
            for line in lines.shown {
                let message = Message::parse(line.as_bytes());
                if self.was_plain || !matches!(message, Some(Message::Greeting(1) | Message::Ok(_)))
                {
                    self.write(&format!("{when} the board said: {line}"));
                }
            }
            if lines.is_cut {
                self.write(&format!("{when} the board said more than these {LINES_SHOWN} lines"));
            }
        }
    }

    /// This command ends, so it does not wait for the board to come back as the window does.
    fn explain(&self, fault: &Fault) -> String {
        match fault {
            Fault::Unplugged => format!(
                "{} went away: the board is not plugged in. Check the cable, and run this again.",
                self.name()
            ),
            _ => Words::english().fault(fault, &self.name()),
        }
    }

    fn name(&self) -> String {
        Words::english().device(self.status.board.as_ref())
    }

    fn write(&mut self, line: &str) {
        if self.written.is_ok() {
            self.written = writeln!(io::stdout(), "{line}");
        }
    }
}
