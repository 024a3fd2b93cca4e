//! The mock's sound, recorded from a private PulseAudio server.

use std::{fs, process::Command};

use tictactone::serial::Melody;

use crate::{
    program::{Home, PLAY_NAIVE, Running, WIN},
    support::watch::wait_until,
};

const RATE: usize = 44_100;
/// Longer than a zero crossing, and shorter than the rest between two notes.
const REST: usize = RATE / 100;

/// Runs the program, and returns the pitch in Hz and length in ms of each note that it played.
fn record(args: &[&str], input: &str) -> Vec<(f64, f64)> {
    let home = Home::new();
    let socket = home.path("pulse");
    let server = format!("unix:{}", socket.display());
    let private = |program: &str| {
        let mut command = Command::new(program);
        command
            .env("HOME", home.path(""))
            .env("XDG_RUNTIME_DIR", home.path("run"))
            .env("PULSE_SERVER", &server);
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", home.path("no-bus").display()),
        );
        command
    };
    fs::create_dir(home.path("run")).unwrap();
    let protocol =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let options =
        ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-target=stderr", "--log-level=0"];
    let modules = ["-L", "module-null-sink sink_name=tape norewinds=1", "-L", &protocol];
    let _server = Running::start(private("pulseaudio").args(options).args(modules));
    wait_until("the server is up", || socket.exists());

    let tape = home.path("tape");
    let format = [
        "--device=tape.monitor",
        "--format=s16le",
        "--channels=1",
        "--rate=44100",
        "--latency-msec=50",
    ];
    let _recorder =
        Running::start(private("parec").args(format).stdout(fs::File::create(&tape).unwrap()));
    let recorded = || fs::metadata(&tape).unwrap().len();
    wait_until("the tape runs", || recorded() > 0);

    let mut running = Running::start(home.command(args).env("PULSE_SERVER", &server));
    running.type_in(input);
    let finished = running.finish();
    assert!(finished.status == Some(0) && !finished.err.contains("No sound"), "{finished:?}");
    let at_exit = recorded();
    wait_until("the tape has caught up", || recorded() > at_exit + RATE as u64);
    notes(&fs::read(&tape).unwrap())
}

fn notes(tape: &[u8]) -> Vec<(f64, f64)> {
    let samples: Vec<i16> =
        tape.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]])).collect();
    let rises: Vec<usize> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 200 && samples[at] >= 200).collect();
    let measure = |note: &[usize]| {
        let seconds = (note[note.len() - 1] - note[0]) as f64 / RATE as f64;
        ((note.len() - 1) as f64 / seconds, seconds * 1000.0)
    };
    rises.chunk_by(|a, b| b - a < REST).map(measure).collect()
}

fn assert_is(heard: &[(f64, f64)], melody: Melody) {
    assert_eq!(heard.len(), melody.notes().len(), "{heard:?}");
    for (&(hertz, millis), note) in heard.iter().zip(melody.notes()) {
        assert!(
            (hertz / f64::from(note.hertz) - 1.0).abs() < 0.01
                && (millis - f64::from(note.millis)).abs() < 10.0,
            "{heard:?}"
        );
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_mock_plays_each_melody_at_its_pitches_and_lengths() {
    for melody in Melody::ALL {
        assert_is(&record(&["tone", &melody.to_string(), "--mock"], ""), melody);
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn quitting_lets_the_melody_end_and_mute_silences_it() {
    let input = format!("{WIN}quit\n");
    assert_is(&record(&PLAY_NAIVE, &input), Melody::PlayerWon);
    assert_eq!(record(&[&PLAY_NAIVE[..], &["--mute"]].concat(), &input), []);
}
