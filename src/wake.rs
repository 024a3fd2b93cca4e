//! How background threads reach the thread that shows things.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, SyncSender},
    },
    time::Instant,
};

/// How a background thread tells the window or the terminal that there is news to collect.
#[derive(Clone)]
pub(crate) struct Wake(Arc<dyn Fn() + Send + Sync>);

impl Wake {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Wake {
        Wake(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}

impl Default for Wake {
    /// Wakes nobody.
    fn default() -> Wake {
        Wake::new(|| {})
    }
}

/// What a program without a window sleeps on.
pub(crate) struct Bell(SyncSender<()>, Receiver<()>);

impl Bell {
    pub fn new() -> Bell {
        let (ring, rung) = mpsc::sync_channel(1);
        Bell(ring, rung)
    }

    pub fn wake(&self) -> Wake {
        let ring = self.0.clone();
        // If the channel is full, a ring is waiting already.
        Wake::new(move || _ = ring.try_send(()))
    }

    /// Sleeps until a wake or the deadline, and returns whether it was woken.
    pub fn wait(&self, deadline: Option<Instant>) -> bool {
        match deadline {
            Some(deadline) => {
                self.1.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok()
            }
            None => self.1.recv().is_ok(),
        }
    }
}

/// Locks the news. It stays readable even if a thread died holding it, so that the game goes on.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
