//! Remembers findings. Each is stored with its whole position, so a clash of hashes can lose a
//! finding but never pass one off for another position's.

use std::{
    mem::discriminant,
    ops::Range,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    board::SearchBoard,
    cells::{CellSet, hash},
    finding::{Finding, Limit},
    team::MAX_THREADS,
};

/// The table is split so that growing a part takes little time and little spare memory, and so
/// that two threads seldom want the same lock.
const PARTS: usize = 64;
const MAX_SLOTS_PER_PART: usize = 1 << 15;
/// A position may sit in any slot of one bucket.
const BUCKET: usize = 8;

// An opponent and an analysis share 256 MB. The extra parts allow for each thread growing one,
// which keeps its old half until the new is ready.
const _: () = assert!(
    (PARTS + MAX_THREADS / 2) * MAX_SLOTS_PER_PART * (size_of::<Slot>() + size_of::<Remembered>())
        <= 128_000_000
);

/// A position with the attacker to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    attacker: CellSet,
    defender: CellSet,
}

impl Key {
    /// **Dead cells.** A cell outside `live` is on no open line of either side, so what it holds
    /// cannot matter. The key counts it for both sides, which keeps its lines closed and lets
    /// positions that differ only there share a finding.
    pub fn new(board: &SearchBoard, live: CellSet) -> Key {
        Key { attacker: board.attacker.marks | !live, defender: board.defender.marks | !live }
    }

    /// Separate bits of it choose the part, the bucket and the tag.
    fn hash(self) -> u64 {
        hash(self.attacker, self.defender)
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

#[derive(Default)]
struct Part {
    slots: Vec<Slot>,
    entries: Vec<Remembered>,
}

/// It starts empty and grows with use.
pub struct FindingTable {
    parts: Vec<Mutex<Part>>,
    max_slots_per_part: usize,
}

impl FindingTable {
    pub fn new() -> FindingTable {
        let parts = (0..PARTS).map(|_| Mutex::default()).collect();
        FindingTable { parts, max_slots_per_part: MAX_SLOTS_PER_PART }
    }

    /// A table in which positions clash all the time.
    #[cfg(test)]
    pub fn cramped() -> FindingTable {
        FindingTable { max_slots_per_part: BUCKET, ..FindingTable::new() }
    }

    /// A finding that says whether the attacker wins within `limit`.
    pub fn get(&self, key: Key, limit: Limit) -> Option<Finding> {
        let hash = key.hash();
        let part = self.part(hash);
        let slots = part.slots.get(part.bucket(hash))?;
        let mut findings = slots.iter().filter_map(|&slot| part.finding_in(slot, key, hash));
        findings.find(|finding| finding.settles(limit))
    }

    pub fn insert(&self, key: Key, finding: Finding, nodes: u64) {
        let hash = key.hash();
        let mut part = self.part(hash);
        if part.entries.len() * 2 >= part.slots.len() && part.slots.len() < self.max_slots_per_part
        {
            part.grow();
        }
        part.insert(Remembered { key, finding }, hash, nodes.max(1).ilog2() as u8 + 1);
    }

    fn part(&self, hash: u64) -> MutexGuard<'_, Part> {
        self.parts[hash as usize % PARTS].lock().unwrap_or_else(PoisonError::into_inner)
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
