//! A pseudo-terminal whose far end is the test. Dropping it pulls the cable out.

use std::{
    io::{Read, Write},
    os::fd::AsFd,
    path::{Path, PathBuf},
    time::Instant,
};

use nix::{
    fcntl::{OFlag, open},
    poll::{PollFd, PollFlags, PollTimeout, poll},
    pty::{PtyMaster, grantpt, posix_openpt, ptsname_r, unlockpt},
    sys::{stat::Mode, termios},
};

use super::watch::{PATIENCE, wait_until};

pub const GREETING: &[u8] = b"TICTACTONE 1\r\n";

pub struct Pty {
    master: PtyMaster,
    /// A link to the terminal, so that another can take its place under the same name.
    path: PathBuf,
    received: Vec<u8>,
}

impl Pty {
    pub fn at(path: &Path) -> Pty {
        let flags = OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC | OFlag::O_NONBLOCK;
        let master = posix_openpt(flags).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let device = ptsname_r(&master).unwrap();
        // Raw from the start, or the terminal would echo what the board says back to it.
        let terminal = open(device.as_str(), flags, Mode::empty()).unwrap();
        let mut settings = termios::tcgetattr(&terminal).unwrap();
        termios::cfmakeraw(&mut settings);
        termios::tcsetattr(&terminal, termios::SetArg::TCSANOW, &settings).unwrap();
        drop(terminal);
        std::os::unix::fs::symlink(device, path).unwrap();
        Pty { master, path: path.to_owned(), received: Vec::new() }
    }

    pub fn path(&self) -> &str {
        self.path.to_str().unwrap()
    }

    /// The near end, for a program that is to run in this terminal.
    pub fn terminal(&self) -> std::os::fd::OwnedFd {
        open(self.path(), OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC, Mode::empty())
            .unwrap()
    }

    /// Writes what fits, as a wire would.
    pub fn say(&mut self, bytes: &[u8]) {
        self.master.write_all(bytes).ok();
    }

    /// Writes all of it, as fast as the other end reads.
    pub fn pour(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let mut watched = [PollFd::new(self.master.as_fd(), PollFlags::POLLOUT)];
            let ready = poll(&mut watched, PollTimeout::try_from(PATIENCE).unwrap()).unwrap();
            assert!(ready > 0, "nobody reads the port");
            assert!(!watched[0].revents().unwrap().contains(PollFlags::POLLHUP), "it was closed");
            bytes = &bytes[self.master.write(bytes).unwrap_or(0)..];
        }
    }

    /// Greets until a byte comes back, since the app throws away what is there when it opens.
    pub fn greet(&mut self) {
        let before = self.received().len();
        wait_until("the greeting is answered", || {
            self.say(GREETING);
            self.wait_for_input(100);
            self.received().len() > before
        });
    }

    /// Every byte so far.
    pub fn received(&mut self) -> &[u8] {
        self.master.read_to_end(&mut self.received).ok();
        &self.received
    }

    /// The result bytes so far.
    pub fn results(&mut self) -> String {
        self.received()
            .iter()
            .filter(|byte| b"pct".contains(byte))
            .map(|&byte| char::from(byte))
            .collect()
    }

    /// Returns as soon as there are this many result bytes.
    #[track_caller]
    pub fn wait_for_results(&mut self, count: usize) -> String {
        let started = Instant::now();
        while self.results().len() < count {
            assert!(started.elapsed() < PATIENCE, "only {:?} came", self.results());
            self.wait_for_input(100);
        }
        self.results()
    }

    pub fn forget_received(&mut self) {
        self.received.clear();
    }

    fn wait_for_input(&self, millis: u8) {
        let mut watched = [PollFd::new(self.master.as_fd(), PollFlags::POLLIN)];
        poll(&mut watched, PollTimeout::from(millis)).unwrap();
        // While nobody has the port open, the poll ends at once.
        if watched[0].revents().unwrap().contains(PollFlags::POLLHUP) {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }
}

impl Drop for Pty {
    /// The link goes first: the terminal's number may be somebody else's a moment later.
    fn drop(&mut self) {
        std::fs::remove_file(&self.path).ok();
    }
}
