//! One table of conversations that the mock and the compiled sketch must both hold, so that they
//! cannot drift apart. It uses only `std`, since the library's own tests include it too.

use Step::{Melodies, Press, Says, Send, Syncs, Wait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// 1 to 9, in reading order.
    Cell(u8),
    Menu,
}

/// A board that has booted, and whose first greeting has been taken.
pub trait Board {
    fn send(&mut self, bytes: &[u8]);
    fn wait(&mut self, ms: u64);
    /// One short press that counts, so a board that needs waking wakes itself first.
    fn press(&mut self, button: Button);
    /// The lines said since the last call, without their `\r\n`.
    fn take_lines(&mut self) -> Vec<String>;
    /// The letter of every result melody started so far, whether or not it was cut short.
    fn melodies_started(&mut self) -> String;
}

/// Time for a line to cross the wire each way.
const REPLY_MS: u64 = 100;

#[derive(Debug)]
enum Step {
    /// Sends the bytes, and waits for any reply.
    Send(&'static [u8]),
    /// Presses the button, and waits for any reply.
    Press(Button),
    Wait(u64),
    /// Exactly these lines were said since the last `Says`, `SYNC` aside.
    Says(&'static [&'static str]),
    /// `SYNC` was said this often since the last `Syncs`.
    Syncs(usize),
    /// These are all the melodies so far.
    Melodies(&'static str),
}

const GREETING: &str = "TICTACTONE 1";

const fn cell(number: u8) -> Step {
    Press(Button::Cell(number))
}

#[rustfmt::skip]
const CONVERSATIONS: &[(&str, &[Step])] = &[
    ("a board that is left alone is silent", &[
        Wait(2500), Says(&[]), Syncs(0), Melodies(""),
    ]),
    ("each question mark is greeted", &[
        Send(b"?"), Says(&[GREETING]), Send(b"??"), Says(&[GREETING, GREETING]),
    ]),
    ("each result is acknowledged and played", &[
        Send(b"p"), Says(&["OK p"]), Wait(1500),
        Send(b"c"), Says(&["OK c"]), Wait(1500),
        Send(b"t"), Says(&["OK t"]), Wait(1500), Melodies("pct"),
    ]),
    ("a new result does not wait for the last", &[
        Send(b"c"), Send(b"t"), Says(&["OK c", "OK t"]), Wait(1500), Melodies("ct"),
    ]),
    ("unknown bytes are ignored, capitals included", &[
        Send(b"AT+GCAP\r\nPCT\0\xff\x80 x\n"), Wait(1500), Says(&[]), Syncs(0), Melodies(""),
    ]),
    ("results and questions act inside a broken line", &[
        Send(b"=01p?\n"), Says(&["OK p", GREETING]), Wait(1500), Syncs(0), Melodies("p"),
    ]),
    ("a result in the middle of a position spoils neither", &[
        Send(b"=0000t00000Y\n"), Says(&["OK t"]), Wait(1400), Syncs(1), Melodies("t"),
    ]),
    ("a broken position claims nothing", &[
        Send(b"=000000000Y\r\n=---------Y\n=-00000000E\n"),
        Send(b"=00000000Y\n=0000000000Y\n=000030000Y\n"),
        Send(b"=000000000Q\n=000000000YY\n=0000-0000E\n000000000Y\n"),
        Wait(1500), Says(&[]), Syncs(0),
    ]),
    ("a good line is read after an endless one", &[
        Send(b"=000000000000000000000000000000000000000000000000000000000000\n"),
        Send(b"=000000000Y\n"), Wait(1400), Syncs(1),
    ]),
    ("a claimed board asks once a second, for as long as it is answered", &[
        Send(b"=000000000Y\n"), Wait(700), Syncs(0), Wait(500), Syncs(1),
        Send(b"=000000000Y\n"), Wait(900), Syncs(1),
        Send(b"=000000000Y\n"), Wait(900), Syncs(1),
        Send(b"=000000000Y\n"), Wait(900), Syncs(1),
        Send(b"=000000000Y\n"), Wait(900), Syncs(1), Says(&[]),
    ]),
    ("it stops asking after three misses, until it is claimed again", &[
        Send(b"=000000000Y\n"), Wait(6500), Syncs(3),
        Send(b"=000000000Y\n"), Wait(1400), Syncs(1),
    ]),
    ("each button names its cell", &[
        Send(b"=000000000Y\n"), cell(1), cell(2), cell(3), Says(&["KEY 1", "KEY 2", "KEY 3"]),
        Send(b"=000000000Y\n"), cell(4), cell(5), cell(6), Says(&["KEY 4", "KEY 5", "KEY 6"]),
        Send(b"=000000000Y\n"), cell(7), cell(8), cell(9), Says(&["KEY 7", "KEY 8", "KEY 9"]),
    ]),
    ("a taken cell is no move", &[
        Send(b"=100020000Y\n"), cell(1), cell(5), Says(&[]), cell(9), Says(&["KEY 9"]),
    ]),
    ("a press out of turn is neither sent nor kept", &[
        Send(b"=100000000W\n"), cell(2), Send(b"=100020000Y\n"), Says(&[]),
        Send(b"=111220000E\n"), cell(9), Says(&[]),
    ]),
    ("a broken line leaves the position as it was", &[
        Send(b"=000000000Y\n"), Send(b"=10002000W\n"), cell(1), Says(&["KEY 1"]),
    ]),
    ("Menu asks for a new game", &[
        Send(b"=000000000Y\n"), Press(Button::Menu), Says(&["NEW"]),
        Send(b"=111220000E\n"), Press(Button::Menu), Says(&["NEW"]),
    ]),
    ("a claimed board leaves the result to the app", &[
        Send(b"=110220000Y\n"), Send(b"=111220000E\n"), Wait(1500), Says(&[]), Melodies(""),
        Send(b"=111220000E\np"), Says(&["OK p"]), Wait(1500), Melodies("p"),
    ]),
    ("for a larger board there are only tones and Menu", &[
        Send(b"=---------E\n"), cell(5), Says(&[]), Press(Button::Menu), Says(&["NEW"]),
        Send(b"=---------E\nt"), Says(&["OK t"]), Wait(1500), Melodies("t"),
    ]),
];

/// Holds every conversation, each with a fresh board, and panics at the first wrong answer.
pub fn check_all<B: Board>(mut new_board: impl FnMut() -> B) {
    for (title, steps) in CONVERSATIONS {
        check(&mut new_board(), title, steps);
    }
}

fn check(board: &mut impl Board, title: &str, steps: &[Step]) {
    let mut lines = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        lines.extend(board.take_lines());
        let place = format!("in \"{title}\", step {}", index + 1);
        match *step {
            Send(bytes) => {
                board.send(bytes);
                board.wait(REPLY_MS);
            }
            Press(button) => {
                board.press(button);
                board.wait(REPLY_MS);
            }
            Wait(ms) => board.wait(ms),
            Says(expected) => {
                let said: Vec<_> = lines.extract_if(.., |line| line != "SYNC").collect();
                assert_eq!(said, expected, "{place}");
            }
            Syncs(expected) => {
                let syncs = lines.extract_if(.., |line| line == "SYNC").count();
                assert_eq!(syncs, expected, "SYNC lines {place}");
            }
            Melodies(expected) => assert_eq!(board.melodies_started(), expected, "{place}"),
        }
    }
}
