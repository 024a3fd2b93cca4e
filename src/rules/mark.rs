use std::{fmt, str::FromStr};

/// One side of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// The cross.
    X,
    /// The ring.
    O,
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }

    /// The mark as positions and JSON write it.
    pub(crate) fn letter(self) -> char {
        match self {
            Mark::X => 'x',
            Mark::O => 'o',
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().to_ascii_uppercase().fmt(f)
    }
}

/// The text was neither `x` nor `o`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mark is x or o")]
#[non_exhaustive]
pub struct ParseMarkError;

impl FromStr for Mark {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Mark, ParseMarkError> {
        match text.trim() {
            "x" | "X" => Ok(Mark::X),
            "o" | "O" => Ok(Mark::O),
            _ => Err(ParseMarkError),
        }
    }
}
