//! Cuts whatever a device sends into lines, in bounded memory.

use super::wire::Message;

pub(super) const MAX_LINE: usize = 128;
/// The end of an over-long line is kept, because a greeting may follow noise without a break.
const KEPT_TAIL: usize = 32;

/// Bytes that have not been handed out before, and the message that they complete.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct LinePiece {
    pub bytes: Vec<u8>,
    pub message: Option<Message>,
}

#[derive(Default)]
pub(super) struct LineReader {
    line: Vec<u8>,
    /// How much of `line` has been handed out already.
    shown: usize,
}

impl LineReader {
    pub fn push(&mut self, byte: u8) -> Option<LinePiece> {
        self.line.push(byte);
        let ended = byte == b'\n';
        if !ended && self.line.len() < MAX_LINE {
            return None;
        }
        let message = if ended { Message::parse(&self.line) } else { None };
        let piece = LinePiece { bytes: self.line[self.shown..].to_vec(), message };
        self.shown = if ended { 0 } else { KEPT_TAIL };
        self.line.drain(..self.line.len() - self.shown);
        Some(piece)
    }

    /// The start of a line that seems to have no end coming, so that it can be shown.
    pub fn unfinished(&mut self) -> Option<LinePiece> {
        let bytes = self.line[std::mem::replace(&mut self.shown, self.line.len())..].to_vec();
        (!bytes.is_empty()).then_some(LinePiece { bytes, message: None })
    }
}
