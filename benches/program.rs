//! The `tictactone` program measured from outside, on Linux: the time from the final move to the
//! byte on the port, the rate of `analyze --json`, and reading a long history.
//!
//! `cargo bench --no-default-features --bench program`

#[cfg(target_os = "linux")]
#[path = "../tests/support/pty.rs"]
#[allow(dead_code)]
mod pty;
#[cfg(target_os = "linux")]
#[path = "../tests/support/watch.rs"]
mod watch;

fn main() {
    #[cfg(target_os = "linux")]
    {
        let folder = tempfile::tempdir().unwrap();
        measure::move_to_byte(folder.path());
        measure::analyze_rate(folder.path());
        measure::long_history(folder.path());
    }
}

#[cfg(target_os = "linux")]
mod measure {
    use std::{
        collections::HashSet,
        fs,
        io::{BufRead, BufReader, Write},
        path::Path,
        process::{Command, Stdio},
        thread,
        time::{Duration, Instant},
    };

    use tictactone::rules::Position;

    use crate::{pty::Pty, watch::process_figure};

    fn tictactone(folder: &Path, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactone"));
        command
            .args(args)
            .env("TICTACTONE_DATA_DIR", folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    /// From writing the winning move to `play`, until its byte can be read from the port.
    pub fn move_to_byte(folder: &Path) {
        const GAMES: usize = 1000;
        let mut board = Pty::at(&folder.join("port"));
        let mut game =
            tictactone(folder, &["play", "--two-player", "--port", board.path()]).spawn().unwrap();
        let mut keyboard = game.stdin.take().unwrap();
        board.greet();
        let mut times: Vec<Duration> = Vec::new();
        for _ in 0..GAMES {
            keyboard.write_all(b"1\n4\n2\n5\n").unwrap();
            // A person's last move finds the program at rest.
            thread::sleep(Duration::from_millis(20));
            board.received();
            board.forget_received();
            let started = Instant::now();
            keyboard.write_all(b"3\n").unwrap();
            board.wait_for_results(1);
            times.push(started.elapsed());
            board.say(b"OK p\r\n");
            keyboard.write_all(b"y\n").unwrap();
        }
        drop(keyboard);
        game.wait().unwrap();
        times.sort();
        println!(
            "move to byte over {GAMES} games: median {:.2?}, 99th percentile {:.2?}",
            times[GAMES / 2],
            times[GAMES * 99 / 100]
        );
    }

    /// Every 3x3 position, 200 times over.
    pub fn analyze_rate(folder: &Path) {
        const ROUNDS: usize = 200;
        let mut positions = HashSet::new();
        let mut unseen = vec![Position::default()];
        while let Some(position) = unseen.pop() {
            if positions.insert(position) {
                unseen.extend(position.legal_moves().flat_map(|cell| position.play(cell)));
            }
        }
        let lines: String = positions.iter().map(|position| format!("{position}\n")).collect();

        let started = Instant::now();
        let mut analyze =
            tictactone(folder, &["analyze", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = analyze.stdin.take().unwrap();
        let feeder = thread::spawn(move || {
            (0..ROUNDS).try_for_each(|_| input.write_all(lines.as_bytes())).map(|()| input)
        });
        let mut answers = BufReader::new(analyze.stdout.take().unwrap()).split(b'\n');
        let mut peak_after = |rounds: usize| {
            answers.nth(rounds * positions.len() - 1).unwrap().unwrap();
            process_figure(analyze.id(), "VmHWM")
        };
        let (early, late) = (peak_after(10), peak_after(ROUNDS - 10));
        let rate = (ROUNDS * positions.len()) as f64 / started.elapsed().as_secs_f64();
        drop(feeder.join().unwrap());
        analyze.wait().unwrap();
        println!(
            "analyze --json: {rate:.0} positions a second; peak {early} kB after 10 rounds and {late} kB after {ROUNDS}"
        );
    }

    /// Copies of a game that `move_to_byte` saved, each under its own id.
    pub fn long_history(folder: &Path) {
        const GAMES: usize = 100_000;
        let file = folder.join("history.jsonl");
        let mut game: serde_json::Value =
            serde_json::from_str(fs::read_to_string(&file).unwrap().lines().next().unwrap())
                .unwrap();
        let copy = |id: usize| {
            game["game"]["id"] = format!("{id:016x}").into();
            format!("{game}\n")
        };
        fs::write(&file, (0..GAMES).map(copy).collect::<String>()).unwrap();

        let started = Instant::now();
        let score =
            tictactone(folder, &["score", "--json"]).stdout(Stdio::piped()).output().unwrap();
        let time = started.elapsed();
        assert!(String::from_utf8_lossy(&score.stdout).contains(&GAMES.to_string()));
        println!("score over {GAMES} games: {time:.0?}");
    }
}
