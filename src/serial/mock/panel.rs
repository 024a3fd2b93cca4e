//! The mock as the device panel sees it: its cable, its buttons and how it looks.

use std::time::{Duration, Instant};

use super::{Chip, MockBoard};
use crate::{
    serial::{
        Note,
        wire::{Button, ClaimState, Message},
    },
    wake::lock,
};

/// As long as an Uno takes from a reset to its sketch.
const BOOT_TIME: Duration = Duration::from_millis(1400);

/// How the mock looks at one moment.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct MockView {
    pub plugged: bool,
    /// In reading order: 0 smooth, 1 cross, 2 ring.
    pub blocks: [u8; 9],
    pub note: Option<Note>,
    /// True through the rests between notes as well.
    pub playing: bool,
}

impl MockBoard {
    pub fn unplug(&self) {
        *lock(&self.chip) = None;
        self.speaker.stop();
    }

    pub fn plug_in(&self, now: Instant) {
        lock(&self.chip).get_or_insert_with(|| Chip {
            booting_until: Some(now + BOOT_TIME),
            ..Chip::default()
        });
    }

    /// Like a claimed board, it reports a cell only when that would be a move.
    pub fn press(&self, button: Button) {
        let mut chip = lock(&self.chip);
        let Some((claim, chip)) =
            chip.as_mut().and_then(|chip| Some((chip.claimed.as_ref()?.claim, chip)))
        else {
            return;
        };
        let counts = match (button, claim.cells) {
            (Button::Cell(number), Some(cells)) => {
                claim.turn == ClaimState::Yours && cells[usize::from(number - 1)] == 0
            }
            (Button::Cell(_), None) => false,
            (Button::NewGame, _) => true,
        };
        if counts {
            chip.say(Message::Button(button));
        }
    }

    pub fn view(&self, now: Instant) -> MockView {
        let chip = lock(&self.chip);
        let Some(chip) = chip.as_ref() else { return MockView::default() };
        let playing = chip.melody.filter(|&(melody, started)| now < started + melody.length());
        MockView {
            plugged: true,
            blocks: chip
                .claimed
                .as_ref()
                .and_then(|claimed| claimed.claim.cells)
                .unwrap_or_default(),
            note: playing.and_then(|(melody, started)| {
                melody.note_after(now.saturating_duration_since(started))
            }),
            playing: playing.is_some(),
        }
    }
}
