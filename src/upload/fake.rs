//! A board with a bootloader, for tests that need no simulator. It never makes anyone wait.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard},
    time::Instant,
};

use super::{
    Payload, UploadPorts,
    image::PAGE_SIZE,
    port::UploadPort,
    stk500::{self, END, IN_SYNC, OK},
};
use crate::{serial::Fault, wake::lock};

/// Clones are the same board. While a test holds `chip()`, an upload stands still.
#[derive(Clone)]
pub(crate) struct FakeUno(Arc<Mutex<FakeChip>>);

pub(crate) struct FakeChip {
    pub flash: Vec<u8>,
    pub signature: [u8; 3],
    /// The speed at which the bootloader answers, or `None` if there is no bootloader.
    pub baud: Option<u32>,
    pub major_version: u8,
    /// Why the port does not open.
    pub refusal: Option<Fault>,
    /// After so many more pages, the next is erased and the cable comes out, once.
    pub unplug_after_writes: Option<usize>,
    /// After so many more pages are read, the bootloader falls silent, once.
    pub silent_after_reads: Option<usize>,
    /// After so many more pages are read, the next arrives with a wrong bit, once.
    pub noise_after_reads: Option<usize>,
    /// Addresses that take the opposite of what is written.
    pub worn: Vec<usize>,
    /// Said at each opening, before any answer.
    pub last_words: Vec<u8>,
    /// The address of each page that was written.
    pub written: Vec<usize>,
    pub openings: usize,
    pub calls: usize,
}

impl FakeUno {
    /// An Uno with Optiboot and a program of its owner's.
    pub fn new() -> FakeUno {
        let mut flash: Vec<u8> = (0..3000).map(|index| (index % 251) as u8).collect();
        flash.resize(0x8000, 0xFF);
        FakeUno(Arc::new(Mutex::new(FakeChip {
            flash,
            signature: stk500::ATMEGA328P,
            baud: Some(115_200),
            major_version: 4,
            refusal: None,
            unplug_after_writes: None,
            silent_after_reads: None,
            noise_after_reads: None,
            worn: Vec::new(),
            last_words: Vec::new(),
            written: Vec::new(),
            openings: 0,
            calls: 0,
        })))
    }

    pub fn chip(&self) -> MutexGuard<'_, FakeChip> {
        lock(&self.0)
    }

    pub fn holds_sketch(&self) -> bool {
        self.chip().flash.starts_with(&Payload::sketch().image.start())
    }
}

impl UploadPorts for FakeUno {
    fn open(&self, _: &str, baud: u32) -> Result<Box<dyn UploadPort>, Fault> {
        let mut chip = self.chip();
        chip.refusal.clone().map_or(Ok(()), Err)?;
        chip.openings += 1;
        Ok(Box::new(FakeBootloader {
            uno: self.clone(),
            is_listening: chip.baud == Some(baud),
            address: None,
            answers: chip.last_words.iter().copied().collect(),
        }))
    }
}

struct FakeBootloader {
    uno: FakeUno,
    is_listening: bool,
    address: Option<usize>,
    answers: VecDeque<u8>,
}

impl UploadPort for FakeBootloader {
    fn send(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let mut chip = self.uno.chip();
        if !self.is_listening {
            return Ok(());
        }
        let answer = match *bytes {
            [stk500::GET_SYNC, END] => {
                chip.calls += 1;
                Vec::new()
            }
            [stk500::LEAVE, END] => Vec::new(),
            [stk500::READ_SIGNATURE, END] => chip.signature.to_vec(),
            [stk500::GET_PARAMETER, stk500::MAJOR_VERSION, END] => vec![chip.major_version],
            [stk500::LOAD_ADDRESS, low, high, END] => {
                self.address = Some(2 * usize::from(u16::from_le_bytes([low, high])));
                Vec::new()
            }
            [stk500::READ_PAGE, 0, 128, b'F', END] => {
                if is_due(&mut chip.silent_after_reads) {
                    self.is_listening = false;
                    return Ok(());
                }
                chip.read(self.address.take().expect("an address before each page"))
            }
            [stk500::WRITE_PAGE, 0, 128, b'F', ref page @ .., END] => {
                chip.write(self.address.take().expect("an address before each page"), page)?;
                Vec::new()
            }
            _ => panic!("the bootloader was sent {bytes:02X?}"),
        };
        self.answers.extend([&[IN_SYNC], &answer[..], &[OK]].concat());
        Ok(())
    }

    fn receive(&mut self, _: Instant) -> Result<Option<u8>, Fault> {
        Ok(self.answers.pop_front())
    }
}

impl FakeChip {
    fn read(&mut self, address: usize) -> Vec<u8> {
        let mut page = self.flash[address..address + PAGE_SIZE].to_vec();
        page[0] ^= u8::from(is_due(&mut self.noise_after_reads));
        page
    }

    fn write(&mut self, address: usize, bytes: &[u8]) -> Result<(), Fault> {
        let page = address..address + PAGE_SIZE;
        self.written.push(address);
        if is_due(&mut self.unplug_after_writes) {
            self.flash[page].fill(0xFF);
            return Err(Fault::Unplugged);
        }
        self.flash[page.clone()].copy_from_slice(bytes);
        for &worn in self.worn.iter().filter(|worn| page.contains(worn)) {
            self.flash[worn] ^= 0xFF;
        }
        Ok(())
    }
}

/// Counts down, and is true once.
fn is_due(countdown: &mut Option<usize>) -> bool {
    let is_due = *countdown == Some(0);
    *countdown = countdown.and_then(|left| left.checked_sub(1));
    is_due
}
