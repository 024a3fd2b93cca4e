//! Remembers findings. Each is stored with its whole position, so a clash of hashes can lose a
//! finding but never pass one off for another position's.

use super::{board::Board, cells::Cells, finding::Finding};

/// The table is split so that growing a part takes little time and little spare memory.
const PARTS: usize = 256;
const MAX_SLOTS_PER_PART: usize = 8192;
/// A position may sit in any slot of one bucket.
const BUCKET: usize = 4;

// An opponent and an analysis share 256 MB.
const _: () = assert!((PARTS + 1) * MAX_SLOTS_PER_PART * size_of::<Slot>() <= 128_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Attacker,
    Defender,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    attacker: Cells,
    defender: Cells,
    turn: Turn,
}

impl Key {
    /// **Dead cells.** A cell outside `live` is on no open line of either side, so what it holds
    /// cannot matter. The key counts it for both sides, which keeps its lines closed and lets
    /// positions that differ only there share a finding.
    pub fn new(board: &Board, live: Cells, turn: Turn) -> Key {
        Key { attacker: board.attacker.marks | !live, defender: board.defender.marks | !live, turn }
    }

    fn hash(self) -> usize {
        let mix = |bits: u64| {
            let product = u128::from(bits) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        };
        mix(mix(self.attacker ^ self.turn as u64) ^ self.defender) as usize
    }
}

#[derive(Clone, Copy)]
struct Entry {
    key: Key,
    finding: Finding,
    /// The nodes that the finding took. The cheapest in a full bucket is forgotten first.
    cost: u32,
}

type Slot = Option<Entry>;

#[derive(Clone, Default)]
struct Part {
    slots: Vec<Slot>,
    used: usize,
}

/// It starts empty and grows with use.
pub struct Table {
    parts: Vec<Part>,
    max_slots_per_part: usize,
}

impl Table {
    pub fn new() -> Table {
        Table { parts: vec![Part::default(); PARTS], max_slots_per_part: MAX_SLOTS_PER_PART }
    }

    /// A table in which positions clash all the time.
    #[cfg(test)]
    pub fn cramped() -> Table {
        Table { max_slots_per_part: BUCKET, ..Table::new() }
    }

    /// A finding that says whether the attacker wins within `limit` plies.
    pub fn get(&self, key: Key, limit: u8) -> Option<Finding> {
        let part = &self.parts[key.hash() % PARTS];
        let mut entries = part.slots.get(part.bucket(key))?.iter().flatten();
        entries.find(|entry| entry.key == key && entry.finding.settles(limit)).map(|it| it.finding)
    }

    pub fn insert(&mut self, key: Key, finding: Finding, cost: u64) {
        let part = &mut self.parts[key.hash() % PARTS];
        if part.used * 2 >= part.slots.len() && part.slots.len() < self.max_slots_per_part {
            part.grow();
        }
        part.insert(Entry { key, finding, cost: cost.try_into().unwrap_or(u32::MAX) });
    }
}

impl Part {
    fn bucket(&self, key: Key) -> std::ops::Range<usize> {
        let start = (key.hash() / PARTS) & self.slots.len().wrapping_sub(BUCKET);
        start..start + BUCKET
    }

    fn grow(&mut self) {
        let slots = vec![None; BUCKET.max(self.slots.len() * 2)];
        let old = std::mem::replace(self, Part { slots, used: 0 });
        old.slots.into_iter().flatten().for_each(|entry| self.insert(entry));
    }

    fn insert(&mut self, entry: Entry) {
        // A win and a delay bound the distance from either side, so a position keeps one of each.
        let is_outdated = |old: &Entry| {
            old.key == entry.key
                && std::mem::discriminant(&old.finding) == std::mem::discriminant(&entry.finding)
        };
        let worth = |slot: &&mut Slot| match slot {
            Some(old) if is_outdated(old) => 0,
            None => 1,
            Some(old) => 2 + u64::from(old.cost),
        };
        let bucket = self.bucket(entry.key);
        if let Some(slot) = self.slots[bucket].iter_mut().min_by_key(worth) {
            self.used += usize::from(slot.replace(entry).is_none());
        }
    }
}
