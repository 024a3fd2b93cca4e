//! Thousands of results through hundreds of unplugs. It is a program of its own, so that the
//! threads, descriptors and memory that it counts are the link's.
#![cfg(target_os = "linux")]

#[path = "support/pty.rs"]
#[allow(dead_code)]
mod pty;
#[path = "support/watch.rs"]
mod watch;

use std::{path::Path, thread};

use pty::Pty;
use tictactone::serial::{Link, Melody};
use watch::{process_figure, wait_until};

/// A reconnect takes a second, so several links go through their unplugs side by side.
const LINKS: usize = 8;
const UNPLUGS_EACH: usize = 25;
const RESULTS_PER_PLUG: usize = 50;

/// Plugs a board in, plays results through it, and pulls it out.
fn plug_and_play(link: &Link, port: &Path) {
    let mut board = Pty::at(port);
    let mut expected = String::new();
    for melody in Melody::ALL.into_iter().cycle().take(RESULTS_PER_PLUG) {
        link.send(melody);
        if expected.is_empty() {
            board.greet();
        }
        expected += &melody.to_string();
        assert_eq!(board.wait_for_results(expected.len()), expected);
        board.say(format!("OK {melody}\r\n").as_bytes());
    }
}

fn descriptors() -> usize {
    std::fs::read_dir("/proc/self/fd").unwrap().count()
}

#[test]
#[ignore = "slow: 200 reconnects in real time"]
fn ten_thousand_results_through_two_hundred_unplugs_leak_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let figure = |name| process_figure(std::process::id(), name);
    let (threads_before, descriptors_before) = (figure("Threads"), descriptors());
    let ports: Vec<_> = (0..LINKS).map(|number| folder.path().join(number.to_string())).collect();
    let links: Vec<Link> = ports.iter().map(|port| Link::open(port.to_str().unwrap())).collect();

    let mut memory = Vec::new();
    for _ in 0..UNPLUGS_EACH {
        thread::scope(|scope| {
            links
                .iter()
                .zip(&ports)
                .for_each(|(link, port)| _ = scope.spawn(|| plug_and_play(link, port)))
        });
        wait_until("every port is closed", || descriptors() == descriptors_before);
        wait_until("each link has one thread", || {
            figure("Threads") == threads_before + LINKS as u64
        });
        memory.push(figure("VmRSS"));
    }
    println!("resident kB after each round: {memory:?}");
    // By the middle the bounded logs are full.
    assert!(memory[UNPLUGS_EACH - 1] <= memory[UNPLUGS_EACH / 2] + 256, "{memory:?}");

    drop(links);
    wait_until("the links' threads have ended", || figure("Threads") == threads_before);
}
