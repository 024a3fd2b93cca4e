//! `tone`: sends one result and reports each step, so that it shows where a silent board fails.

use std::{
    io::{self, Write},
    thread,
    time::{Duration, Instant},
};

use super::{Failure, args::PortArgs, tell};
use crate::{
    app::default_target,
    serial::{
        Fault, Link, LinkEvent, LinkState, Melody, Status, WRONG_SOUND, mock::MockBoard,
        traffic::Direction, wire::Message,
    },
    sound::Speaker,
    store::Store,
    wake::{Bell, Wake},
};

/// Longer than any step takes, unless a driver hangs.
const PATIENCE: Duration = Duration::from_secs(8);
/// A plain board does not acknowledge, but it may print something of its own.
const PLAIN_BOARD_REPLY: Duration = Duration::from_millis(400);
const OTHER_LINES_SHOWN: usize = 5;

pub(super) fn run(melody: Melody, args: &PortArgs) -> Result<(), Failure> {
    let target = args.target().unwrap_or_else(|| {
        let mut store = Store::of_this_user();
        let settings = store.load_settings();
        store.take_notices().into_iter().for_each(tell);
        default_target(&settings)
    });
    let bell = Bell::new();
    let mock = MockBoard::new(Speaker::new(Wake::default()));
    let link = Link::start(args.ports(), mock.clone(), target, bell.wake());
    link.send(melody);

    let out = &mut io::stdout().lock();
    let delivered = follow(&link, &bell, out);
    let is_plain = delivered.as_ref().is_ok_and(|status| status.state == LinkState::Plain);
    write_other_lines(&link, is_plain, out)?;
    let status = delivered?;
    if status.board.is_none() || status.mock_stands_in {
        thread::sleep(melody.length());
        mock.speaker().take_problem().into_iter().for_each(tell);
    } else {
        tell(status.trouble.map_or(WRONG_SOUND.to_owned(), |fault| {
            format!("Note that {fault}. {}", fault.cure())
        }));
    }
    Ok(())
}

/// Reports the link's steps until the result has arrived, and returns the link's state then.
fn follow(link: &Link, bell: &Bell, out: &mut impl Write) -> Result<Status, Failure> {
    let mut known: Option<Status> = None;
    while bell.wait(Some(Instant::now() + PATIENCE)) {
        for event in link.take_events() {
            match event {
                LinkEvent::Changed(status) => {
                    write_step(&status, known.as_ref(), out)?;
                    known = Some(status);
                }
                LinkEvent::Sent(melody) => {
                    writeln!(out, "sent {melody}")?;
                    if let Some(status) = known.take_if(|status| status.state == LinkState::Plain) {
                        thread::sleep(PLAIN_BOARD_REPLY);
                        return Ok(status);
                    }
                }
                LinkEvent::Acknowledged(melody) => {
                    writeln!(out, "acknowledged: {}", Message::Ok(melody))?;
                    return Ok(known.unwrap_or_default());
                }
                LinkEvent::Unacknowledged(_) => return Err(failed(Fault::Unacknowledged)),
                LinkEvent::Dropped(_, fault) => return Err(failed(fault)),
                LinkEvent::Pressed(_) => {}
            }
        }
    }
    Err(Failure::Because(
        "the port's driver does not answer. Unplug the board and plug it in again.".to_owned(),
    ))
}

fn failed(fault: Fault) -> Failure {
    Failure::Because(match fault {
        // The usual cure promises a reconnect, which this command does not wait for.
        Fault::Unplugged => format!("{fault}. Check the cable, and run this again."),
        _ => format!("{fault}. {}", fault.cure()),
    })
}

fn write_step(
    status: &Status,
    before: Option<&Status>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match &status.state {
        _ if before.is_some_and(|before| before.state == status.state) => return Ok(()),
        LinkState::Unplugged if status.mock_stands_in && before.is_none() => {
            tell(status.explanation())
        }
        LinkState::Unplugged => return Err(failed(Fault::Unplugged)),
        LinkState::Failed(_) => {
            return Err(Failure::Because(
                Status { mock_stands_in: false, ..status.clone() }.explanation(),
            ));
        }
        _ if before.is_none() => writeln!(out, "opened {}", status.name())?,
        _ => {}
    }
    match status.state {
        LinkState::Ready | LinkState::Mock => {
            writeln!(out, "greeted: the board runs the Tictactone sketch")?
        }
        LinkState::Plain => {
            writeln!(out, "no greeting: a plain board, so the result goes unconfirmed")?
        }
        _ => {}
    }
    Ok(())
}

/// What the steps have not reported already. Of a plain board, that is all it said.
fn write_other_lines(link: &Link, is_plain: bool, out: &mut impl Write) -> io::Result<()> {
    let traffic = link.traffic();
    let is_expected = |text: &str| {
        !is_plain
            && matches!(
                Message::parse(text.as_bytes()),
                Some(Message::Greeting(1) | Message::Ok(_))
            )
    };
    let others = traffic
        .entries()
        .filter(|entry| entry.direction == Direction::Received && !is_expected(&entry.text));
    others
        .take(OTHER_LINES_SHOWN)
        .try_for_each(|entry| writeln!(out, "the board said: {}", entry.text))
}
