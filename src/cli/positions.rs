//! Feeds positions from the arguments or from standard input to a command, one answer each.

use std::{
    cell::RefCell,
    ffi::OsString,
    io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write},
};

use super::{Failure, tell};
use crate::{
    rules::{Position, Shape},
    text::{Lines, decoded},
};

/// These look like comments, but each stands where a position was: `-xx/o-o/-xo` is taken for a
/// formula and saved as `#NAME?`. Skipping one would put the later answers out of step.
const SPREADSHEET_ERRORS: [&str; 6] = ["#NAME?", "#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!"];

pub(super) type Output = BufWriter<StdoutLock<'static>>;

/// A command that answers positions.
pub(super) trait Answerer {
    /// The inner error is the cause for refusing this position.
    fn answer(&mut self, position: &Position, out: &mut Output) -> io::Result<Result<(), String>>;
    /// Writes what stands in the place of an answer.
    fn refuse(&mut self, cause: &str, out: &mut Output) -> io::Result<()>;
}

pub(super) fn answer_all(
    arguments: &[OsString],
    mut answerer: impl Answerer,
) -> Result<(), Failure> {
    let out = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let mut all_good = true;
    let mut answer =
        |place: &str, number: usize, position: Result<Position, String>| -> io::Result<()> {
            let out = &mut *out.borrow_mut();
            // A larger board may take seconds, and the answers so far should not wait for it.
            if position.as_ref().is_ok_and(|position| position.shape() != Shape::CLASSIC) {
                out.flush()?;
            }
            if let Err(cause) = position
                .map_or_else(|cause| Ok(Err(cause)), |position| answerer.answer(&position, out))?
            {
                all_good = false;
                answerer.refuse(&cause, out)?;
                out.flush()?;
                tell(format_args!("{place} {number}: {cause}"));
            }
            Ok(())
        };

    if arguments.is_empty() {
        if io::stdin().is_terminal() {
            tell("Type one position a line, such as o.x/x.x/.oo");
        }
        for (line, number) in Lines::new(decoded(FlushingInput(&out))?).zip(1..) {
            match line? {
                Ok(line) => read(&line).map_or(Ok(()), |read| answer("line", number, read))?,
                Err(too_long) => answer("line", number, Err(too_long.to_string()))?,
            }
        }
    }
    for (text, number) in rejoined(arguments).iter().zip(1..) {
        answer("position", number, parse(text))?;
    }
    out.borrow_mut().flush()?;
    if all_good { Ok(()) } else { Err(Failure::AlreadyTold) }
}

fn parse(text: &str) -> Result<Position, String> {
    text.parse::<Position>().map_err(|error| error.to_string())
}

/// The position on a line, or `None` for a blank line, a comment, a Markdown fence, or a
/// spreadsheet's empty row or `sep=` line.
fn read(line: &str) -> Option<Result<Position, String>> {
    let (text, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    if let Some(error) = SPREADSHEET_ERRORS.iter().find(|error| comment.starts_with(*error)) {
        return Some(Err(format!("{error} is a spreadsheet's error: format its cells as text")));
    }
    let language = text.trim().strip_prefix("```");
    let is_fence = language.is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase()));
    if is_fence || text.starts_with("sep=") {
        return None;
    }
    let is_filler = |c: char| c.is_whitespace() || ",;\"'\u{feff}".contains(c);
    // Nine empty fields are the empty board, and any other number of them is an empty row.
    Some(parse(text)).filter(|position| position.is_ok() || !text.chars().all(is_filler))
}

/// Without quotes, a shell makes separate arguments of the `o` and the `k4` after a position.
fn rejoined(arguments: &[OsString]) -> Vec<String> {
    let mut positions: Vec<String> = Vec::new();
    for argument in arguments {
        let text = argument.to_string_lossy();
        let is_suffix =
            matches!(text.to_lowercase().as_bytes(), [b'x' | b'o'] | [b'k', b'0'..=b'9']);
        match positions.last_mut() {
            Some(position) if is_suffix => *position += &format!(" {text}"),
            _ => positions.push(text.into_owned()),
        }
    }
    positions
}

/// Standard input that sends the answers so far before it waits. A program that asks one position
/// at a time gets each answer at once, and a long file is still answered in large writes.
struct FlushingInput<'a>(&'a RefCell<Output>);

impl Read for FlushingInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().flush()?;
        io::stdin().read(buffer)
    }
}
