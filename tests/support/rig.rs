//! The rig's process and its commands, which `tests/rig/main.cpp` lists.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use super::build;
use super::conversations::Button;
use super::record::CYCLES_PER_MS;

const FIRST_ROW_PIN: u8 = 14;
const FIRST_COLUMN_PIN: u8 = 17;
const MENU_PIN: u8 = 12;
const GROUND: u8 = 20;

/// How long a button is down in an ordinary press, and how long it is then left up.
const PRESS_MS: f64 = 70.0;

pub type Events = Lines<BufReader<ChildStdout>>;

pub struct Rig {
    process: Child,
    commands: ChildStdin,
}

impl Rig {
    pub fn start(elf: &Path, options: &[&str]) -> (Self, Events) {
        let mut process = Command::new(build::rig())
            .arg(elf)
            .args(options)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the rig starts");
        let commands = process.stdin.take().unwrap();
        let events = BufReader::new(process.stdout.take().unwrap()).lines();
        (Self { process, commands }, events)
    }

    pub fn command(&mut self, name: &str, bytes: &[u8]) {
        let arguments: String = bytes.iter().map(|byte| format!(" {byte}")).collect();
        let line = format!("{name}{arguments}\n");
        let written = self.commands.write_all(line.as_bytes());
        written.expect("the rig is still running");
    }

    pub fn run(&mut self, ms: f64) {
        self.command(&format!("run {}", (ms * CYCLES_PER_MS) as u64), &[]);
    }

    pub fn set_contacts(&mut self, buttons: &[Button], closed: bool) {
        for button in buttons {
            let pins = match *button {
                Button::Menu => [MENU_PIN, GROUND],
                Button::Cell(number) => {
                    assert!((1..=9).contains(&number), "there is no cell {number}");
                    let (row, column) = ((number - 1) / 3, (number - 1) % 3);
                    [FIRST_ROW_PIN + row, FIRST_COLUMN_PIN + column]
                }
            };
            self.command(if closed { "close" } else { "open" }, &pins);
        }
    }

    /// Moves the buttons as a finger does: the contacts chatter for 13 ms before they settle.
    pub fn bounce(&mut self, buttons: &[Button], closed: bool) {
        for (there_ms, back_ms) in [(0.3, 0.9), (4.3, 4.4), (2.4, 0.7)] {
            self.set_contacts(buttons, closed);
            self.run(there_ms);
            self.set_contacts(buttons, !closed);
            self.run(back_ms);
        }
        self.set_contacts(buttons, closed);
    }

    pub fn hold(&mut self, buttons: &[Button], ms: f64) {
        self.bounce(buttons, true);
        self.run(ms);
        self.bounce(buttons, false);
        self.run(PRESS_MS);
    }

    pub fn press(&mut self, button: Button) {
        self.hold(&[button], PRESS_MS);
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        // It may have ended already, if the firmware crashed.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
