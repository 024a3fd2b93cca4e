//! A journal stays in the encoding that an editor last saved it in.

use std::{
    fs::File,
    io::{self, Read},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum JournalEncoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl JournalEncoding {
    /// Reads the start of a file that has just been opened.
    pub fn of(file: &File) -> io::Result<JournalEncoding> {
        let mut start = Vec::new();
        file.take(2).read_to_end(&mut start)?;
        Ok(match start[..] {
            [0xFF, 0xFE] | [b'{', 0] => JournalEncoding::Utf16Little,
            [0xFE, 0xFF] | [0, b'{'] => JournalEncoding::Utf16Big,
            _ => JournalEncoding::Utf8,
        })
    }

    pub fn encode(self, text: String) -> Vec<u8> {
        let bytes = match self {
            JournalEncoding::Utf8 => return text.into_bytes(),
            JournalEncoding::Utf16Little => u16::to_le_bytes,
            JournalEncoding::Utf16Big => u16::to_be_bytes,
        };
        text.encode_utf16().flat_map(bytes).collect()
    }

    /// Records are ASCII, so UTF-16 without its zeros and its mark is UTF-8. Unlike a decoder, this
    /// also reads the UTF-8 lines that the first release added to a UTF-16 file.
    pub fn narrow(self, bytes: &mut [u8]) -> &[u8] {
        if self == JournalEncoding::Utf8 {
            return bytes;
        }
        let mut kept = 0;
        for index in 0..bytes.len() {
            bytes[kept] = bytes[index];
            kept += usize::from(!matches!(bytes[index], 0 | 0xFE | 0xFF));
        }
        &bytes[..kept]
    }
}
