//! One line on the terminal that shows a long analysis to be alive.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use crate::{
    engine::{Analysis, Value},
    rules::{Position, Shape},
};

const TICK: Duration = Duration::from_secs(1);

/// Runs `work`, which may report what it has found so far. From its first second on, standard error
/// shows how far it is, if that is a terminal. The line is wiped before this returns.
pub(super) fn shown<T>(
    position: &Position,
    limit: Duration,
    work: impl FnOnce(&mut dyn FnMut(&Analysis)) -> T,
) -> T {
    if position.shape() == Shape::CLASSIC || !io::stderr().is_terminal() {
        return work(&mut |_| {});
    }
    let (sender, reports) = mpsc::channel();
    thread::scope(|scope| {
        // The analysis matters more than its display.
        thread::Builder::new().spawn_scoped(scope, move || tick(&reports, limit)).ok();
        work(&mut move |analysis| drop(sender.send(analysis.clone())))
    })
}

fn tick(reports: &Receiver<Analysis>, limit: Duration) {
    let (started, mut due) = (Instant::now(), TICK);
    let (mut moves_proven, mut width) = (String::new(), 0);
    loop {
        match reports.recv_timeout(due.saturating_sub(started.elapsed())) {
            Ok(Analysis { moves, .. }) => {
                let proven = moves.iter().filter(|(_, it)| it.value != Value::Unknown).count();
                moves_proven = format!(", {proven} of {} moves proven", moves.len());
            }
            Err(RecvTimeoutError::Timeout) => {
                let (seconds, limit) = (started.elapsed().as_secs(), limit.as_secs_f64());
                let line = format!("Searching: {seconds} s of at most {limit}{moves_proven}");
                write!(io::stderr(), "\r{line}").ok();
                (width, due) = (line.len(), Duration::from_secs(seconds) + TICK);
            }
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if width > 0 {
        write!(io::stderr(), "\r{:width$}\r", "").ok();
    }
}
