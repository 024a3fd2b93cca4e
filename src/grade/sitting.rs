//! One run of the program, within bounds on time and memory whatever it does.

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, PipeReader, Read, Write},
    process::{Command, ExitStatus},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::process_tree::ProcessTree;
use crate::{
    engine::Stop,
    rules::Position,
    text::{Lines, TooLong, decoded},
    wake::lock,
};

/// Over a hundred times what the answers need.
const MAX_OUTPUT_BYTES: u64 = 2 << 20;
const KEPT_CHARS_A_LINE: usize = 60;
const KEPT_ERROR_BYTES: usize = 2000;
/// For a program to end once it has answered, and for its output to end once it has.
const GRACE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Departure {
    Exited(ExitStatus),
    /// It answered everything, and was stopped because it did not end.
    Lingered,
    OutOfTime(Duration),
    Flooded,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Printout {
    /// The start of each line, for as many lines as there were questions.
    pub answers: Vec<String>,
    /// Those that came after the answers, blank ones aside.
    pub extra_lines: usize,
    pub is_flood: bool,
    pub end_of_errors: VecDeque<u8>,
}

pub(crate) struct Sitting {
    pub(super) printout: Printout,
    pub(super) departure: Departure,
    pub(super) has_read_input: bool,
}

impl Sitting {
    /// `progress` is told how many answers have come. Gives `None` if `stop` was raised.
    pub fn hold(
        mut command: Command,
        questions: &[Position],
        limit: Duration,
        stop: &Stop,
        mut progress: impl FnMut(usize),
    ) -> io::Result<Option<Sitting>> {
        let (input, mut feed) = io::pipe()?;
        let ((output, its_output), (errors, its_errors)) = (io::pipe()?, io::pipe()?);
        command.stdin(input.try_clone()?).stdout(its_output).stderr(its_errors);
        // Python would hold its answers back, and hide where it hangs.
        command.env("PYTHONUNBUFFERED", "1");
        let mut program = ProcessTree::start(command)?;

        let text: String = questions.iter().map(|position| format!("{position}\n")).collect();
        let (sent, wanted) = (text.len(), questions.len());
        thread::spawn(move || feed.write_all(text.as_bytes()));
        let printout = Arc::new(Mutex::new(Printout::default()));
        let readers = [
            listen(&printout, move |printout| keep_answers(output, wanted, printout)),
            listen(&printout, move |printout| keep_errors(errors, printout)),
        ];

        let started = Instant::now();
        let mut done_at = None;
        let departure = loop {
            let status = program.status()?;
            let is_silent = readers.iter().all(JoinHandle::is_finished);
            let (answered, is_flood) = {
                let printout = lock(&printout);
                (printout.answers.len(), printout.is_flood)
            };
            progress(answered);
            if status.is_some() || answered == wanted {
                done_at.get_or_insert_with(Instant::now);
            }
            let is_late =
                started.elapsed() >= limit || done_at.is_some_and(|at| at.elapsed() >= GRACE);
            match status {
                _ if stop.is_raised() => return Ok(None),
                _ if is_flood => break Departure::Flooded,
                Some(status) if is_silent || is_late => break Departure::Exited(status),
                None if is_late && answered == wanted => break Departure::Lingered,
                None if is_late => break Departure::OutOfTime(limit),
                _ => thread::sleep(POLL),
            }
        };
        // Before the kill, which would turn half a line into an answer.
        let printout = lock(&printout).clone();
        drop(program);
        Ok(Some(Sitting { printout, departure, has_read_input: count_unread(input) < sent }))
    }

    /// The last of what the program wrote to standard error, as it wrote it.
    pub fn end_of_errors(&self) -> String {
        let bytes = Vec::from(self.printout.end_of_errors.clone());
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

fn listen(
    printout: &Arc<Mutex<Printout>>,
    keep: impl FnOnce(&Mutex<Printout>) + Send + 'static,
) -> JoinHandle<()> {
    let printout = Arc::clone(printout);
    thread::spawn(move || keep(&printout))
}

fn keep_answers(output: PipeReader, wanted: usize, printout: &Mutex<Printout>) {
    let mut output = output.take(MAX_OUTPUT_BYTES);
    for line in decoded(&mut output).into_iter().flat_map(Lines::new).map_while(Result::ok) {
        let line = line.unwrap_or_else(|TooLong| "(a line of over 4 KiB)".to_owned());
        let mut printout = lock(printout);
        if printout.answers.len() < wanted {
            printout.answers.push(shortened(line.trim()));
        } else if !line.trim().is_empty() {
            printout.extra_lines += 1;
        }
    }
    lock(printout).is_flood = output.limit() == 0;
}

/// A line that is cut ends in a word, so that its start is never taken for a cell.
fn shortened(line: &str) -> String {
    match line.char_indices().nth(KEPT_CHARS_A_LINE) {
        Some((end, _)) => format!("{} (and more)", &line[..end]),
        None => line.to_owned(),
    }
}

fn keep_errors(errors: PipeReader, printout: &Mutex<Printout>) {
    drain(errors, |bytes| {
        let kept = &mut lock(printout).end_of_errors;
        kept.extend(bytes);
        kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
    });
}

/// The questions fit in a pipe, so writing them succeeds whether or not they are read.
fn count_unread(input: PipeReader) -> usize {
    let mut unread = 0;
    drain(input, |bytes| unread += bytes.len());
    unread
}

fn drain(mut pipe: PipeReader, mut take: impl FnMut(&[u8])) {
    let mut buffer = [0; 8192];
    loop {
        match pipe.read(&mut buffer) {
            Ok(count @ 1..) => take(&buffer[..count]),
            // Node makes its input non-blocking, and so our copy of it too.
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
            {
                thread::sleep(POLL);
            }
            _ => return,
        }
    }
}
