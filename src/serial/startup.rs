//! Whether the board behind a port that was just opened is ready for a byte, and which kind it is.

use std::time::{Duration, Instant};

use super::LinkState;

/// Opening resets most boards, and a byte sent during the bootloader is lost or delays it.
pub(super) const BOOT_SILENCE: Duration = Duration::from_millis(2500);
/// For this long a USB chip may still hand over what the board said before its reset. A board
/// that does not reset greets well after that, at 250 ms.
const OLD_INPUT_WITHIN: Duration = Duration::from_millis(100);

pub(super) struct Startup {
    opened: Instant,
    /// Set at the first step after the one that opened the port, since opening can be slow.
    fresh_from: Option<Instant>,
    /// Of the latest greeting, fresh or old.
    pub version: Option<u32>,
    pub state: LinkState,
}

impl Startup {
    pub fn new(may_hold_old_input: bool, now: Instant) -> Startup {
        let fresh_from = (!may_hold_old_input).then_some(now);
        Startup { opened: now, fresh_from, version: None, state: LinkState::Starting }
    }

    pub fn advance(&mut self, now: Instant) {
        if now > self.opened {
            self.fresh_from.get_or_insert(now + OLD_INPUT_WITHIN);
        }
        if self.state == LinkState::Starting && now >= self.opened + BOOT_SILENCE {
            self.state = if self.version.is_some() { LinkState::Ready } else { LinkState::Plain };
        }
    }

    pub fn input_may_be_old(&self, now: Instant) -> bool {
        self.fresh_from.is_none_or(|from| now < from)
    }

    /// A greeting that may be old says which sketch this is, but not that it has started.
    pub fn hear_greeting(&mut self, version: u32, now: Instant) {
        self.version = Some(version);
        if !self.input_may_be_old(now) {
            self.state = LinkState::Ready;
        }
    }
}
