//! Watching another process or thread.

use std::time::{Duration, Instant};

/// Only a fault takes this long, however busy the machine is.
pub const PATIENCE: Duration = Duration::from_secs(30);

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A figure of a process from `/proc`, such as `VmRSS` in kB or `Threads`.
pub fn process_figure(id: u32, name: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
