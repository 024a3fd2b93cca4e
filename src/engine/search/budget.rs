//! When a search has to give up.

use std::time::{Duration, Instant};

use crate::engine::Stop;

/// The search ran out of nodes or time, or was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

/// Nodes between two looks at the clock and the stop flag: well under a millisecond.
const NODES_PER_LOOK: u64 = 128;

pub struct Budget<'a> {
    stop: &'a Stop,
    /// Raised when another thread has ended the same search.
    finished: Option<&'a Stop>,
    deadline: Option<Instant>,
    spent: u64,
    /// The value of `spent` at which the present piece of work ends.
    limit: u64,
    next_look: u64,
    interrupted: bool,
}

impl<'a> Budget<'a> {
    /// A budget that only `stop` ends.
    pub fn new(stop: &'a Stop) -> Budget<'a> {
        Budget {
            stop,
            finished: None,
            deadline: None,
            spent: 0,
            limit: u64::MAX,
            next_look: 0,
            interrupted: false,
        }
    }

    /// A time too long for the clock to express is no limit.
    pub fn with_time_limit(self, time: Duration) -> Budget<'a> {
        Budget { deadline: Instant::now().checked_add(time), ..self }
    }

    /// A copy for one thread of a team, which `finished` ends too.
    pub fn until(&self, finished: &'a Stop) -> Budget<'a> {
        Budget { finished: Some(finished), ..*self }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Allows at most `nodes` more, and returns the earlier limit for `restore`.
    pub fn narrow(&mut self, nodes: u64) -> u64 {
        let narrower = self.limit.min(self.spent.saturating_add(nodes));
        std::mem::replace(&mut self.limit, narrower)
    }

    pub fn restore(&mut self, limit: u64) {
        self.limit = limit;
    }

    pub fn is_exhausted(&self) -> bool {
        self.interrupted || self.spent >= self.limit
    }

    /// Pays for work that is already done.
    pub fn charge(&mut self, nodes: u64) {
        self.spent += nodes;
    }

    /// Pays for one node, if there is anything left.
    pub fn spend(&mut self) -> Result<(), Exhausted> {
        if self.spent >= self.next_look {
            self.next_look = self.spent + NODES_PER_LOOK;
            self.interrupted = self.stop.is_raised()
                || self.finished.is_some_and(Stop::is_raised)
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        if self.is_exhausted() {
            return Err(Exhausted);
        }
        self.spent += 1;
        Ok(())
    }
}
