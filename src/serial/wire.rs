//! The messages that cross the cable, apart from the result bytes. `docs/protocol.md` describes them.

use std::fmt;

use super::Melody;

const GREETING: &str = "TICTACTONE ";

/// A line from the board that the app acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    /// The board has started, and speaks this version of the protocol.
    Greeting(u32),
    /// This melody has started.
    Ok(Melody),
    /// A claimed board asks for the position.
    Sync,
    Button(Button),
}

/// A button on a claimed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    /// From 1 to 9, in reading order.
    Cell(u8),
    NewGame,
}

impl Message {
    pub fn parse(line: &[u8]) -> Option<Message> {
        let line = String::from_utf8_lossy(line);
        // A reset leaves noise or half a line in front, and a newer board may add words behind.
        if let Some((_, rest)) = line.rsplit_once(GREETING) {
            let version = rest.split(|c: char| !c.is_ascii_digit()).next()?;
            return version.parse().ok().map(Message::Greeting);
        }
        match line.trim().as_bytes() {
            b"SYNC" => Some(Message::Sync),
            b"NEW" => Some(Message::Button(Button::NewGame)),
            &[b'O', b'K', b' ', byte] => Melody::from_byte(byte).map(Message::Ok),
            &[b'K', b'E', b'Y', b' ', digit @ b'1'..=b'9'] => {
                Some(Message::Button(Button::Cell(digit - b'0')))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Message::Greeting(version) => write!(f, "{GREETING}{version}"),
            Message::Ok(melody) => write!(f, "OK {melody}"),
            Message::Sync => f.write_str("SYNC"),
            Message::Button(Button::Cell(number)) => write!(f, "KEY {number}"),
            Message::Button(Button::NewGame) => f.write_str("NEW"),
        }
    }
}

/// What a claimed board's buttons may do. The values are the letters on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ClaimState {
    Yours = b'Y',
    Wait = b'W',
    Ended = b'E',
}

/// The line with which the app takes over the board's game and tells it what to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardClaim {
    /// In reading order: 0 empty, 1 X, 2 O. `None` for a game that nine blocks cannot show.
    pub cells: Option<[u8; 9]>,
    pub turn: ClaimState,
}

impl BoardClaim {
    pub const LENGTH: usize = 12;
    pub const TONES_ONLY: BoardClaim = BoardClaim { cells: None, turn: ClaimState::Ended };

    pub fn to_bytes(self) -> Vec<u8> {
        let cells = self.cells.map_or([b'-'; 9], |cells| cells.map(|cell| b'0' + cell));
        [b"=".as_slice(), &cells, &[self.turn as u8, b'\n']].concat()
    }

    pub fn parse(line: &[u8]) -> Option<BoardClaim> {
        let &[b'=', ref cells @ .., turn, b'\n'] = line else { return None };
        let turn = [ClaimState::Yours, ClaimState::Wait, ClaimState::Ended]
            .into_iter()
            .find(|&known| known as u8 == turn)?;
        let cells = <[u8; 9]>::try_from(cells).ok()?;
        if cells == [b'-'; 9] {
            return (turn == ClaimState::Ended).then_some(BoardClaim::TONES_ONLY);
        }
        let readable = cells.iter().all(|cell| b"012".contains(cell));
        readable.then(|| BoardClaim { cells: Some(cells.map(|cell| cell - b'0')), turn })
    }
}
