//! The real window on a private display, clicked with a real pointer.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::{
    program::{Home, LOSS, PLAY_NAIVE, Running},
    support::{
        build::{Sketch, output_of},
        live::LiveUno,
        pty::Pty,
        watch::{PATIENCE, wait_until},
    },
    uno::BOOT,
};

/// The middle of the board and the size of a cell, in a window as it first opens.
const CENTRE: (i32, i32) = (450, 345);
const CELL: i32 = 134;

struct Desktop {
    home: Home,
    display: String,
    _server: Running,
}

impl Desktop {
    fn new() -> Desktop {
        let (reader, writer) = std::io::pipe().unwrap();
        let arguments =
            ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x900x24"];
        let server = Running::start(
            Command::new("Xvfb").args(arguments).stdout(writer).stderr(Stdio::null()),
        );
        let number = BufReader::new(reader).lines().next().unwrap().unwrap();
        Desktop { home: Home::new(), display: format!(":{number}"), _server: server }
    }

    fn open(&self, flags: &[&str]) -> Running {
        let mut command = self.home.command(&[&["--level", "naive"], flags].concat());
        let window = Running::start(
            command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1"),
        );
        self.on_window(&["windowfocus", "--sync"]);
        window
    }

    fn on_window(&self, steps: &[&str]) {
        let find = ["30", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Tictactone$"];
        output_of(Command::new("timeout").args(find).args(steps).env("DISPLAY", &self.display));
    }

    /// Clicks a cell until the saved game has these moves. A click that comes too soon does nothing.
    fn click(&self, digit: i32, moves_after: &str) {
        let (x, y) =
            (CENTRE.0 + CELL * ((digit - 1) % 3 - 1), CENTRE.1 + CELL * ((digit - 1) / 3 - 1));
        wait_until(moves_after, || {
            self.on_window(&[
                "mousemove",
                "--window",
                "%1",
                &x.to_string(),
                &y.to_string(),
                "sleep",
                "0.1",
                "click",
                "1",
            ]);
            std::fs::read_to_string(self.home.path("data/game.json"))
                .is_ok_and(|game| game.contains(&format!("\"{moves_after}\"")))
        });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, the AVR toolchain and simavr"]
fn mouse_clicks_end_in_the_winning_melody_on_pin_8() {
    let (desktop, uno) = (Desktop::new(), LiveUno::start(Sketch::Full, BOOT));
    let _window = desktop.open(&["--port", uno.path()]);
    desktop.click(5, "b2 a1");
    desktop.click(3, "b2 a1 c1 b1");
    assert!(uno.record().notes.is_empty());
    desktop.click(7, "b2 a1 c1 b1 a3");
    assert_eq!(uno.wait_for(PATIENCE, |record| !record.melodies().is_empty()).melodies(), "p");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_window_reopens_and_quitting_at_once_loses_neither_tone_nor_point() {
    let desktop = Desktop::new();
    let window = desktop.open(&[]);
    desktop.click(5, "b2 a1");
    desktop.click(3, "b2 a1 c1 b1");
    desktop.home.run(&PLAY_NAIVE, LOSS);
    drop(window);

    let mut board = Pty::at(&desktop.home.path("port"));
    let window = desktop.open(&["--port", board.path()]);
    desktop.click(7, "b2 a1 c1 b1 a3");
    output_of(Command::new("xdotool").args(["key", "ctrl+q"]).env("DISPLAY", &desktop.display));
    assert_eq!(window.finish().status, Some(0));
    assert_eq!((board.received(), desktop.home.totals()), (&b"p"[..], [1, 1, 0]));
}
