//! The conversation over one open port, from the reset to the last byte.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use super::{
    Fault, LinkEvent, LinkState, Melody,
    line_reader::{LineReader, Piece},
    system::Port,
    traffic::Direction,
    wire::{Claim, Message},
};

/// Opening resets most boards, and a byte sent during the bootloader is lost or delays it.
pub(super) const BOOT_SILENCE: Duration = Duration::from_millis(2500);
/// The board sounds the deciding move before it starts the melody and acknowledges.
pub(super) const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
const UNFINISHED_LINE_AFTER: Duration = Duration::from_millis(300);
/// One read a step, so that a flood cannot hold up a result.
const READ_SIZE: usize = 4096;

/// What happened during one step of the link.
#[derive(Debug, Default)]
pub(super) struct Report {
    pub events: Vec<LinkEvent>,
    pub traffic: Vec<(Direction, Vec<u8>)>,
}

pub(super) struct Connection {
    port: Box<dyn Port>,
    reader: LineReader,
    opened: Instant,
    last_heard: Instant,
    greeted: bool,
    /// The claim that the board was last sent. A greeting means that it has forgotten.
    claimed: Option<Claim>,
    asked_for_claim: bool,
    unacknowledged: VecDeque<(Melody, Instant)>,
    pub trouble: Option<Fault>,
}

impl Connection {
    pub fn new(port: Box<dyn Port>, now: Instant) -> Connection {
        Connection {
            port,
            reader: LineReader::default(),
            opened: now,
            last_heard: now,
            greeted: false,
            claimed: None,
            asked_for_claim: false,
            unacknowledged: VecDeque::new(),
            trouble: None,
        }
    }

    pub fn state(&self, now: Instant) -> LinkState {
        match self.greeted {
            true => LinkState::Ready,
            false if now < self.opened + BOOT_SILENCE => LinkState::Starting,
            false => LinkState::Plain,
        }
    }

    pub fn awaits_acknowledgement(&self) -> bool {
        !self.unacknowledged.is_empty()
    }

    /// Acts on what the board has said, and on what it has failed to say in time.
    pub fn listen(&mut self, now: Instant, report: &mut Report) -> Result<(), Fault> {
        let mut buffer = [0; READ_SIZE];
        let count = self.port.read(&mut buffer, now)?;
        for &byte in &buffer[..count] {
            if let Some(piece) = self.reader.push(byte) {
                self.hear(piece, report);
            }
        }
        if count > 0 {
            self.last_heard = now;
        } else if now >= self.last_heard + UNFINISHED_LINE_AFTER
            && let Some(piece) = self.reader.unfinished()
        {
            self.hear(piece, report);
        }
        while let Some((melody, _)) =
            self.unacknowledged.pop_front_if(|(_, sent)| now >= *sent + ACKNOWLEDGE_WITHIN)
        {
            self.trouble = Some(Fault::Unacknowledged);
            report.events.push(LinkEvent::Unacknowledged(melody));
        }
        Ok(())
    }

    /// Sends the claim if the board lacks it. A board that has not greeted never gets one.
    pub fn claim(&mut self, claim: Claim, now: Instant, report: &mut Report) -> Result<(), Fault> {
        let is_news = self.claimed != Some(claim);
        if !self.greeted || !(std::mem::take(&mut self.asked_for_claim) || is_news) {
            return Ok(());
        }
        let bytes = claim.to_bytes();
        bytes.iter().try_for_each(|&byte| self.port.write(byte, now))?;
        self.claimed = Some(claim);
        if is_news {
            report.traffic.push((Direction::Sent, bytes));
        }
        Ok(())
    }

    pub fn send(&mut self, melody: Melody, now: Instant, report: &mut Report) -> Result<(), Fault> {
        self.port.write(melody.byte(), now)?;
        report.traffic.push((Direction::Sent, vec![melody.byte()]));
        report.events.push(LinkEvent::Sent(melody));
        if self.greeted {
            self.unacknowledged.push_back((melody, now));
        }
        Ok(())
    }

    /// Closes the port. Acknowledgements that are still due can no longer come.
    pub fn close(self, report: &mut Report) {
        report.events.extend(
            self.unacknowledged.into_iter().map(|(melody, _)| LinkEvent::Unacknowledged(melody)),
        );
    }

    fn hear(&mut self, Piece { bytes, message }: Piece, report: &mut Report) {
        match message {
            Some(Message::Sync) => return self.asked_for_claim = true,
            Some(Message::Greeting(_)) => {
                (self.greeted, self.claimed, self.trouble) = (true, None, None)
            }
            Some(Message::Ok(melody)) => {
                if let Some(index) =
                    self.unacknowledged.iter().position(|&(sent, _)| sent == melody)
                {
                    self.unacknowledged.remove(index);
                    self.trouble = None;
                    report.events.push(LinkEvent::Acknowledged(melody));
                }
            }
            Some(Message::Button(button)) if self.claimed.is_some() => {
                report.events.push(LinkEvent::Pressed(button))
            }
            None if !self.greeted && looks_like_wrong_baud(&bytes) => {
                self.trouble = Some(Fault::Garbled)
            }
            Some(Message::Button(_)) | None => {}
        }
        report.traffic.push((Direction::Received, bytes));
    }
}

/// A reset alone can leave one stray byte, so it takes more than that.
fn looks_like_wrong_baud(bytes: &[u8]) -> bool {
    let unreadable =
        |c: &char| *c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
    String::from_utf8_lossy(bytes).chars().filter(unreadable).count() > 1
}
