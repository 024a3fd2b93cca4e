//! Numbered lines from a file or a pipe, with a look at those to come.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
    time::{Duration, Instant},
};

use crate::text::{Feed, Lines, TooLong};

/// Called before each wait for input, to send the answers so far.
pub(super) type Flush<'a> = &'a dyn Fn() -> io::Result<()>;

pub(super) struct LineSource<'a> {
    lines: Lines<Feed<Flush<'a>>>,
    ahead: VecDeque<Result<String, TooLong>>,
    /// The number of the line that `take` gave last.
    pub number: usize,
    /// The next line of a file is sure to come, so its answers never depend on timing.
    is_file: bool,
}

impl<'a> LineSource<'a> {
    pub fn standard_input(flush: Flush<'a>) -> io::Result<LineSource<'a>> {
        #[cfg(unix)]
        let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
        #[cfg(windows)]
        let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
        LineSource::new(io::stdin(), handle.is_ok_and(|it| is_file(&File::from(it))), flush)
    }

    pub fn file(path: &Path, flush: Flush<'a>) -> io::Result<LineSource<'a>> {
        let file = File::open(path)?;
        let is_file = is_file(&file);
        LineSource::new(file, is_file, flush)
    }

    fn new(
        source: impl Read + Send + 'static,
        is_file: bool,
        flush: Flush<'a>,
    ) -> io::Result<Self> {
        let lines = Lines::new(Feed::new(source, flush)?);
        Ok(LineSource { lines, ahead: VecDeque::new(), number: 0, is_file })
    }

    pub fn take(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        self.number += 1;
        self.lines.source_mut().deadline = None;
        self.ahead.pop_front().map(Ok).or_else(|| self.lines.next()).transpose()
    }

    /// A deadline for `peek`.
    pub fn within(&self, patience: Duration) -> Option<Instant> {
        (!self.is_file).then(|| Instant::now() + patience)
    }

    /// The line after `skipped` others, if it comes in time.
    pub fn peek(&mut self, skipped: usize, deadline: Option<Instant>) -> io::Result<Option<&str>> {
        self.lines.source_mut().deadline = deadline;
        while self.ahead.len() <= skipped {
            match self.lines.next() {
                Some(Ok(line)) => self.ahead.push_back(line),
                Some(Err(error)) if error.kind() != ErrorKind::TimedOut => return Err(error),
                _ => return Ok(None),
            }
        }
        Ok(self.ahead[skipped].as_deref().ok())
    }
}

fn is_file(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}
