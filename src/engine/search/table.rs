//! Remembers findings. Each is stored with its whole position, so a clash of hashes can lose a
//! finding but never pass one off for another position's.

use std::{mem::discriminant, ops::Range};

use super::{
    board::{Mover, SearchBoard},
    cells::CellSet,
    finding::{Finding, Limit},
};

/// The table is split so that growing a part takes little time and little spare memory.
const PARTS: usize = 64;
const MAX_SLOTS_PER_PART: usize = 1 << 15;
/// A position may sit in any slot of one bucket.
const BUCKET: usize = 8;

// An opponent and an analysis share 256 MB. The extra parts allow for one that is growing.
const _: () = assert!(
    (PARTS + 2) * MAX_SLOTS_PER_PART * (size_of::<Slot>() + size_of::<Remembered>()) <= 128_000_000
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    attacker: CellSet,
    defender: CellSet,
    turn: Mover,
}

impl Key {
    /// **Dead cells.** A cell outside `live` is on no open line of either side, so what it holds
    /// cannot matter. The key counts it for both sides, which keeps its lines closed and lets
    /// positions that differ only there share a finding.
    pub fn new(board: &SearchBoard, live: CellSet, turn: Mover) -> Key {
        Key { attacker: board.attacker.marks | !live, defender: board.defender.marks | !live, turn }
    }

    /// Separate bits of it choose the part, the bucket and the tag.
    fn hash(self) -> u64 {
        let mix = |bits: u64| {
            let product = u128::from(bits) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        };
        mix(mix(self.attacker) ^ self.defender).wrapping_add((self.turn as u64) << 56)
    }
}

fn tag(hash: u64) -> u8 {
    (hash >> 56) as u8
}

#[derive(Clone, Copy)]
struct Remembered {
    key: Key,
    finding: Finding,
}

/// Stands for an entry. It is small so that most failed look-ups stay in the processor's cache.
#[derive(Clone, Copy, Default)]
struct Slot {
    entry: u16,
    tag: u8,
    /// Grows with the nodes that the finding took, and is zero in a free slot. The least in a full
    /// bucket is forgotten first.
    worth: u8,
}

#[derive(Clone, Default)]
struct Part {
    slots: Vec<Slot>,
    entries: Vec<Remembered>,
}

/// It starts empty and grows with use.
pub struct FindingTable {
    parts: Vec<Part>,
    max_slots_per_part: usize,
}

impl FindingTable {
    pub fn new() -> FindingTable {
        FindingTable { parts: vec![Part::default(); PARTS], max_slots_per_part: MAX_SLOTS_PER_PART }
    }

    /// A table in which positions clash all the time.
    #[cfg(test)]
    pub fn cramped() -> FindingTable {
        FindingTable { max_slots_per_part: BUCKET, ..FindingTable::new() }
    }

    /// A finding that says whether the attacker wins within `limit`.
    pub fn get(&self, key: Key, limit: Limit) -> Option<Finding> {
        let hash = key.hash();
        let part = &self.parts[hash as usize % PARTS];
        let slots = part.slots.get(part.bucket(hash))?;
        let mut findings = slots.iter().filter_map(|&slot| part.finding_in(slot, key, hash));
        findings.find(|finding| finding.settles(limit))
    }

    pub fn insert(&mut self, key: Key, finding: Finding, nodes: u64) {
        let hash = key.hash();
        let part = &mut self.parts[hash as usize % PARTS];
        if part.entries.len() * 2 >= part.slots.len() && part.slots.len() < self.max_slots_per_part
        {
            part.grow();
        }
        part.insert(Remembered { key, finding }, hash, nodes.max(1).ilog2() as u8 + 1);
    }
}

impl Part {
    fn bucket(&self, hash: u64) -> Range<usize> {
        let start = (hash as usize / PARTS) & self.slots.len().wrapping_sub(BUCKET);
        start..start + BUCKET
    }

    fn finding_in(&self, slot: Slot, key: Key, hash: u64) -> Option<Finding> {
        if slot.tag != tag(hash) || slot.worth == 0 {
            return None;
        }
        let entry = &self.entries[usize::from(slot.entry)];
        (entry.key == key).then_some(entry.finding)
    }

    /// Doubles the slots. Each bucket splits in two, so everything finds room.
    fn grow(&mut self) {
        let larger = vec![Slot::default(); BUCKET.max(self.slots.len() * 2)];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|it| it.worth > 0)
        {
            let bucket = self.bucket(self.entries[usize::from(slot.entry)].key.hash());
            if let Some(free) = self.slots[bucket].iter_mut().find(|it| it.worth == 0) {
                *free = slot;
            }
        }
    }

    fn insert(&mut self, entry: Remembered, hash: u64, worth: u8) {
        // A win and a failure to find one bound the distance from either side, so a position keeps one of each.
        let is_outdated = |&place: &usize| {
            self.finding_in(self.slots[place], entry.key, hash)
                .is_some_and(|old| discriminant(&old) == discriminant(&entry.finding))
        };
        let cheapest = || self.bucket(hash).min_by_key(|&place| self.slots[place].worth);
        let Some(place) = self.bucket(hash).find(is_outdated).or_else(cheapest) else { return };
        let slot = &mut self.slots[place];
        if slot.worth == 0 {
            slot.entry = self.entries.len() as u16;
            self.entries.push(entry);
        } else {
            self.entries[usize::from(slot.entry)] = entry;
        }
        (slot.tag, slot.worth) = (tag(hash), worth);
    }
}
