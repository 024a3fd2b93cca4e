use std::{fmt, time::Duration};

use crate::{
    rules::{Mark, Outcome},
    sound::Note,
};

/// A game's result as the board hears it: one byte, which it plays as a tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Melody {
    /// `p`: a person won. The tune rises.
    PlayerWon,
    /// `c`: the computer won. The tune falls.
    ComputerWon,
    /// `t`: a tie. One pitch, repeated.
    Tie,
}

impl Melody {
    /// All three.
    pub const ALL: [Melody; 3] = [Melody::PlayerWon, Melody::ComputerWon, Melody::Tie];

    /// The melody for an ending. `computer` is the mark that the computer played, if it played.
    pub fn of(outcome: Outcome, computer: Option<Mark>) -> Melody {
        match outcome {
            Outcome::Won(winner) if Some(winner) == computer => Melody::ComputerWon,
            Outcome::Won(_) => Melody::PlayerWon,
            Outcome::Tie => Melody::Tie,
        }
    }

    /// The byte on the wire.
    pub fn byte(self) -> u8 {
        match self {
            Melody::PlayerWon => b'p',
            Melody::ComputerWon => b'c',
            Melody::Tie => b't',
        }
    }

    /// The notes, as the sketch and the mock both play them.
    pub fn notes(self) -> &'static [Note] {
        const RISING: &[Note] =
            &[Note::new(523, 120), Note::new(659, 120), Note::new(784, 120), Note::new(1047, 400)];
        const FALLING: &[Note] =
            &[Note::new(659, 200), Note::new(523, 200), Note::new(440, 200), Note::new(330, 450)];
        const LEVEL: &[Note] = &[Note::new(587, 200); 3];
        match self {
            Melody::PlayerWon => RISING,
            Melody::ComputerWon => FALLING,
            Melody::Tie => LEVEL,
        }
    }

    pub(crate) fn from_byte(byte: u8) -> Option<Melody> {
        Melody::ALL.into_iter().find(|melody| melody.byte() == byte)
    }

    /// The note that sounds this long after the start, unless it is a rest or the end.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn note_after(self, mut elapsed: Duration) -> Option<Note> {
        for &note in self.notes() {
            if elapsed < note.sounding() {
                return Some(note);
            }
            elapsed = elapsed.checked_sub(note.with_rest())?;
        }
        None
    }

    pub(crate) fn length(self) -> Duration {
        self.notes().iter().map(|note| note.with_rest()).sum()
    }
}

impl fmt::Display for Melody {
    /// Writes the byte as a letter.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.byte()).fmt(f)
    }
}
