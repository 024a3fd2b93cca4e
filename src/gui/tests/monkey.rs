//! Seeded random clicks and keys. Nothing may panic, and memory must level off.
//!
//! Each run is a process of its own, whose home is a temporary folder and which has no sound
//! server. The ports are fake, and the harness neither opens links nor quits.

use std::{env, fs, process::Command, thread};

use egui::{Event, PointerButton, Pos2, accesskit::Role, pos2};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;

/// Set for the inner process.
const SANDBOX: &str = "MONKEY_SANDBOX";
const REPORT_EVERY: usize = 1000;
const FULL_GLYPH_ATLAS_MIB: f64 = 16.0;

const PLAIN_KEYS: &[Key] = {
    use Key::*;
    &[
        Tab, Tab, Tab, Enter, Enter, Enter, Space, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Home,
        End, Escape, Backspace, B, H, V, M, F1,
    ]
};
const COMMAND_KEYS: &[Key] =
    &[Key::N, Key::Z, Key::Z, Key::Y, Key::A, Key::Plus, Key::Minus, Key::Num0];
const TYPED: &[&str] =
    &["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "x", "ñ", " ", "{", "COM3"];
const PASTED: &[&str] =
    &["x../.o./...", "xx./oo./...", "xxx/oo./...", "120000000", "b2 a1", "xxxx", "", "a\n\tb"];
const SIZES: &[[f32; 2]] = &[[360.0, 480.0], crate::gui::SIZE, crate::gui::SIZE, [1920.0, 1080.0]];
const BOARD_SAYS: &[&[u8]] = &[b"TICTACTONE 1\r\n", b"OK p\r\n", b"SYNC\r\n", b"\xFF\x00?\n"];

struct Monkey {
    player: Player,
    dice: StdRng,
    home: String,
}

impl Monkey {
    fn new(seed: u64, home: String) -> Monkey {
        let player = Player::new(Flags { seed: Some(seed), ..unflagged() });
        player.ports.plug_uno("COM3", "A100").world().opening_words = b"TICTACTONE 1\r\n";
        Monkey { player, dice: StdRng::seed_from_u64(seed), home }
    }

    /// One click or key, in one frame. Now and then the world changes too.
    fn step(&mut self) {
        if self.dice.random_ratio(1, 50) {
            self.disturb();
        }
        if self.sketch_folder_field().is_some() {
            // The focus can be a frame behind the key that moved it.
            self.player.harness.step();
        }
        let events = match self.dice.random_range(0..100) {
            0..45 => click(self.some_control()),
            45..50 => click(self.some_place()),
            50..53 => vec![self.scroll()],
            // Editing it could name a folder outside the sandbox.
            _ if self.sketch_folder_field().is_some_and(|field| field.is_focused()) => {
                press(Modifiers::NONE, Key::Tab)
            }
            53..78 => press(Modifiers::NONE, self.one_of(PLAIN_KEYS)),
            78..80 => press(Modifiers::SHIFT, Key::Tab),
            80..85 => press(Modifiers::COMMAND, self.one_of(COMMAND_KEYS)),
            85..98 => vec![Event::Text(self.one_of(TYPED).to_owned())],
            98 => vec![Event::Paste(self.one_of(PASTED).to_owned())],
            _ => vec![Event::Copy],
        };
        let pause = Duration::from_millis(self.dice.random_range(0..600));
        let harness = &mut self.player.harness;
        harness.state_mut().as_mut().unwrap().now += pause;
        harness.input_mut().events.extend(events);
        harness.step();
    }

    fn disturb(&mut self) {
        let (size, line) = (self.one_of(SIZES), self.one_of(BOARD_SAYS));
        let ports = &self.player.ports;
        match self.dice.random_range(0..4) {
            0 => _ = self.player.harness.set_size(size.into()),
            1 => {
                ports.unplug("COM3");
                if self.dice.random() {
                    ports.plug_uno("COM3", "A100");
                }
            }
            _ => ports.say(line),
        }
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.dice).unwrap()
    }

    fn some_control(&mut self) -> Pos2 {
        let clickable =
            By::new().predicate(|node| node.data().supports_action(egui::accesskit::Action::Click));
        let zoom = self.player.harness.ctx.pixels_per_point();
        let places: Vec<Pos2> = (self.player.harness.query_all(clickable))
            .filter_map(|node| node.accesskit_node().bounding_box())
            .map(|it| pos2((it.x0 + it.x1) as f32, (it.y0 + it.y1) as f32) / (2.0 * zoom))
            .collect();
        self.one_of(&places)
    }

    fn some_place(&mut self) -> Pos2 {
        let window = self.player.harness.ctx.viewport_rect();
        window.lerp_inside([self.dice.random(), self.dice.random()])
    }

    fn scroll(&mut self) -> Event {
        Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: Vec2::new(0.0, self.dice.random_range(-600.0..300.0)),
            source: egui::MouseWheelSource::Wheel,
            phase: egui::TouchPhase::Move,
            modifiers: Modifiers::NONE,
        }
    }

    /// It is known by what it holds, which is the same in every language.
    fn sketch_folder_field(&self) -> Option<Node<'_>> {
        let mut fields = self.player.harness.query_all_by_role(Role::TextInput);
        fields.find(|field| field.value().is_some_and(|text| text.starts_with(&self.home)))
    }

    /// Prints what could be growing, and returns the resident memory in MiB.
    fn report(&self, step: usize) -> f64 {
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let figure = |name| -> f64 {
            let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
            line.trim_end_matches("kB").trim().parse().unwrap()
        };
        let (ctx, resident) = (&self.player.harness.ctx, figure("RssAnon:") / 1024.0);
        let history = fs::read_to_string(self.player.folder.path().join("history.jsonl"));
        println!(
            "{step}: {resident:.1} MiB, {} threads, {} entries of widget state, glyphs {:?}, {} games",
            figure("Threads:"),
            ctx.data(|data| data.len()),
            ctx.fonts(|fonts| fonts.font_image_resolution()),
            history.unwrap_or_default().lines().count(),
        );
        resident
    }
}

fn click(pos: Pos2) -> Vec<Event> {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    vec![Event::PointerMoved(pos), press(true), press(false)]
}

fn press(modifiers: Modifiers, key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![event(true), event(false)]
}

/// Runs the calling test again in the sandbox, where `test` is given the home folder.
fn in_sandbox(test: impl FnOnce(String)) {
    if let Ok(home) = env::var(SANDBOX) {
        return test(home);
    }
    let home = TempDir::new().unwrap();
    let mut inner = Command::new(env::current_exe().unwrap());
    inner.args([thread::current().name().unwrap(), "--exact", "--include-ignored", "--nocapture"]);
    inner.env_clear().envs(env::vars_os().filter(|(name, _)| name == "RUST_BACKTRACE"));
    inner.envs([SANDBOX, "HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path())));
    inner.env("PULSE_SERVER", format!("unix:{}/no-server", home.path().display()));
    // Or glibc keeps large blocks that were freed, and they look like a leak.
    inner.env("MALLOC_MMAP_THRESHOLD_", "131072");
    // A thread in the background can panic without failing the test.
    let output = inner.current_dir(home.path()).output().unwrap();
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    println!("{out}");
    assert!(out.contains("1 passed") && !err.contains("panicked"), "{err}");
}

#[test]
fn random_clicks_and_keys_never_panic() {
    in_sandbox(|home| {
        let mut monkey = Monkey::new(1, home);
        (0..400).for_each(|_| monkey.step());
    });
}

#[test]
#[ignore = "takes minutes"]
fn memory_levels_off_over_20_000_clicks_and_keys() {
    in_sandbox(|home| {
        let mut monkey = Monkey::new(7, home);
        let resident: Vec<f64> = (1..=20)
            .map(|round| {
                (0..REPORT_EVERY).for_each(|_| monkey.step());
                monkey.report(round * REPORT_EVERY)
            })
            .collect();
        // The glyphs and a search's table fill up and are let go, so the floor shows a leak.
        let floor = |rounds: &[f64]| rounds.iter().copied().fold(f64::INFINITY, f64::min);
        let (before, after) = (floor(&resident[5..10]), floor(&resident[15..]));
        assert!(after < before + FULL_GLYPH_ATLAS_MIB, "from {before:.1} to {after:.1} MiB");
    });
}
