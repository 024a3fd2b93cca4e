//! Text as editors and spreadsheets save it, read in bounded memory.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

const MAX_LINE_BYTES: usize = 4096;

/// UTF-8 without a byte-order mark, from UTF-8 or UTF-16. It waits for the first bytes.
pub(crate) fn decoded<'a>(source: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let mut source = BufReader::new(source);
    let unmarked_utf16: &[u8] = match source.fill_buf()? {
        [0xEF | 0xFE | 0xFF, ..] => &[],
        [1..=0x7F, 0, ..] => &[0xFF, 0xFE],
        [0, 1..=0x7F, ..] => &[0xFE, 0xFF],
        // Nothing was typed before the end, and a terminal would be asked again.
        [] => return Ok(Box::new(io::empty())),
        // The decoder waits for three bytes, and a typed move may be only two.
        _ => return Ok(Box::new(source)),
    };
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(Box::new(BufReader::new(decoder.strip_bom(true).build(unmarked_utf16.chain(source)))))
}

/// Stands for a line over the limit.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("too long: a line is at most 4 KiB")]
pub(crate) struct TooLong;

/// Lines that end in LF, CRLF or CR. One that is too long is reported at once and then skipped.
pub(crate) struct Lines<R> {
    source: R,
    /// What has come of the next line. It outlasts a read that times out.
    line: Vec<u8>,
    after_carriage_return: bool,
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines { source, line: Vec::new(), after_carriage_return: false, skipping: false }
    }

    pub fn source_mut(&mut self) -> &mut R {
        &mut self.source
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, TooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = &mut self.line;
        let text = |line: &mut Vec<u8>| {
            let text = String::from_utf8_lossy(line).into_owned();
            line.clear();
            Ok(Ok(text))
        };
        loop {
            let buffer = match self.source.fill_buf() {
                Ok([]) => return (!line.is_empty()).then(|| text(line)),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Some(Err(error)),
            };
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &buffer[..end.unwrap_or(buffer.len())];
            if !self.skipping {
                if line.len() + part.len() > MAX_LINE_BYTES {
                    self.skipping = true;
                    line.clear();
                    return Some(Ok(Err(TooLong)));
                }
                line.extend(part);
            }
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.source.consume(used);
            if end.is_some() && !std::mem::take(&mut self.skipping) {
                return Some(text(line));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<Result<String, TooLong>> {
        Lines::new(BufReader::with_capacity(2, decoded(bytes).unwrap()))
            .map(Result::unwrap)
            .collect()
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            "\u{feff}a\r\n\r\n×\r\n".encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        for bytes in [
            "a\n\n×".into(),
            "a\r\r×\r".into(),
            "\u{feff}a\r\n\r\n×\r\n".into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            utf16(u16::to_le_bytes)[2..].to_vec(),
        ] {
            assert_eq!(lines(&bytes), ["a", "", "×"].map(|line| Ok(line.to_owned())), "{bytes:?}");
        }
    }

    #[test]
    fn a_long_line_costs_only_itself() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        assert_eq!(
            lines(format!("{longest}x\r\n{longest}\nb").as_bytes()),
            [Err(TooLong), Ok(longest), Ok("b".to_owned())]
        );
    }

    #[test]
    fn an_endless_line_is_refused_without_reading_it_all() {
        assert_eq!(
            Lines::new(BufReader::new(io::repeat(b'x'))).next().unwrap().unwrap(),
            Err(TooLong)
        );
    }
}
