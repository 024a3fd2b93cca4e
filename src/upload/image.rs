//! Bytes for the ATmega328P's flash, and which pages must change to hold them.

use std::collections::BTreeMap;

pub(super) const PAGE_SIZE: usize = 128;
/// A Nano keeps everything from here for its bootloader, whichever one it has.
pub(super) const WRITABLE_END: usize = 0x7800;
/// Where the smallest bootloader starts.
pub(super) const OPTIBOOT_START: usize = 0x7E00;

/// The bytes that a HEX file gives, by address. There may be gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FlashImage(pub BTreeMap<usize, u8>);

impl FlashImage {
    /// `flash` with this image laid over it, or the first address that would harm the bootloader.
    pub fn laid_over(&self, flash: &[u8]) -> Result<Vec<u8>, usize> {
        let mut wanted = flash.to_vec();
        for (&address, &byte) in &self.0 {
            match wanted.get_mut(address) {
                Some(held) if *held == byte || address < WRITABLE_END => *held = byte,
                _ => return Err(address),
            }
        }
        Ok(wanted)
    }

    /// The bytes from address 0 up to the first gap.
    pub fn start(&self) -> Vec<u8> {
        let unbroken = self.0.iter().enumerate().take_while(|&(index, (&at, _))| index == at);
        unbroken.map(|(_, (_, &byte))| byte).collect()
    }
}

/// The address of each page in which the two differ.
pub(super) fn differing_pages(one: &[u8], other: &[u8]) -> Vec<usize> {
    (0..one.len()).step_by(PAGE_SIZE).filter(|&at| page(one, at) != page(other, at)).collect()
}

pub(super) fn page(flash: &[u8], address: usize) -> &[u8] {
    &flash[address..address + PAGE_SIZE]
}
