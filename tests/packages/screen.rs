//! A private X display, with a real pointer and keyboard.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::{
    program::Running,
    support::{build::output_of, watch::wait_until},
};

pub const TITLE: &str = "^Tictactone$";

/// The middle of the board and the size of a cell, in a window as it first opens.
const CENTRE: (i32, i32) = (450, 345);
const CELL: i32 = 134;

/// Cells that beat `naive`, each with the moves that the saved game then holds.
const WINNING_MOVES: [(i32, &str); 3] = [(5, "b2 a1"), (3, "b2 a1 c1 b1"), (7, "b2 a1 c1 b1 a3")];

pub struct Screen {
    pub display: String,
    _server: Running,
}

impl Screen {
    pub fn start() -> Screen {
        let (reader, writer) = std::io::pipe().unwrap();
        let usual = ["-displayfd", "1", "-noreset", "-nolisten", "tcp"];
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(usual).args(["-screen", "0", "1280x900x24"]);
        let server = Running::start(xvfb.stdout(writer).stderr(Stdio::null()));
        drop(xvfb);
        let number = BufReader::new(reader).lines().next().expect("Xvfb starts").unwrap();
        Screen { display: format!(":{number}"), _server: server }
    }

    /// Waits for a window whose title or class matches, and has xdotool take these steps with it.
    pub fn on_window(&self, pattern: &str, steps: &str) {
        let mut xdotool = Command::new("timeout");
        xdotool.args(["10", "xdotool", "search", "--onlyvisible", "--name", "--class", pattern]);
        xdotool.args(steps.split_whitespace()).env("DISPLAY", &self.display);
        // Its own waiting is no use: it fails if any window closes while it looks.
        wait_until(&format!("{pattern} takes {steps}"), || {
            xdotool.output().unwrap().status.success() || {
                thread::sleep(Duration::from_millis(100));
                false
            }
        });
    }

    pub fn press(&self, keys: &str) {
        output_of(Command::new("xdotool").args(["key", keys]).env("DISPLAY", &self.display));
    }

    pub fn click_cell(&self, digit: i32) {
        let x = CENTRE.0 + CELL * ((digit - 1) % 3 - 1);
        // Low in the cell, since a notice can push the board down.
        let y = CENTRE.1 + CELL * ((digit - 1) / 3 - 1) + CELL / 4;
        self.on_window(TITLE, &format!("mousemove --window %1 {x} {y} sleep 0.2 click 1"));
    }
}

/// Plays each cell until the saved game shows it, since input that comes too soon does nothing.
pub fn win_a_game(data: &Path, play: impl Fn(i32)) {
    for (digit, moves) in WINNING_MOVES {
        let is_saved = || {
            let game = fs::read_to_string(data.join("game.json"));
            game.is_ok_and(|game| game.contains(&format!("\"{moves}\"")))
        };
        wait_until(moves, || {
            is_saved() || {
                play(digit);
                thread::sleep(Duration::from_millis(500));
                is_saved()
            }
        });
    }
}
