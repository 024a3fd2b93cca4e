//! A position as the search sees it: one side attacks, and the other only has to stop it.

use super::{
    cells::{CellSet, MAX_CELLS, each, first_two, only, several, without_first},
    geometry::{Geometry, LineSet, Symmetry},
    zone::Zone,
};
use crate::rules::{Mark, Position};

/// The fork, the block of one winning cell, and the win on the other.
pub const FORK_PLIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Attacker,
    Defender,
}

#[derive(Clone, Copy)]
pub struct Side {
    pub marks: CellSet,
    /// The empty cells that would complete a line.
    pub wins: CellSet,
    /// The lines that hold no mark of the other side, but for needless ones.
    open: LineSet,
}

impl Side {
    pub fn line_count(&self) -> u32 {
        self.open.iter().map(|word| word.count_ones()).sum()
    }
}

#[derive(Clone, Copy)]
pub struct SearchBoard<'a> {
    pub geometry: &'a Geometry,
    pub attacker: Side,
    pub defender: Side,
}

impl<'a> SearchBoard<'a> {
    pub fn new(geometry: &'a Geometry, position: &Position, attacker: Mark) -> SearchBoard<'a> {
        let side = Side { marks: 0, wins: 0, open: geometry.lines };
        let board = SearchBoard { geometry, attacker: side, defender: side };
        let board = each(position.bits(attacker)).fold(board, |it, cell| it.after_attack(cell));
        each(position.bits(attacker.other())).fold(board, |it, cell| it.after_defence(cell))
    }

    /// The same marks with the roles exchanged.
    pub fn swapped(&self) -> SearchBoard<'a> {
        SearchBoard { attacker: self.defender, defender: self.attacker, ..*self }
    }

    #[inline]
    pub fn after_attack(&self, cell: usize) -> SearchBoard<'a> {
        let (attacker, defender) = self.after_move(self.attacker, self.defender, cell);
        SearchBoard { attacker, defender, ..*self }
    }

    #[inline]
    pub fn after_defence(&self, cell: usize) -> SearchBoard<'a> {
        let (defender, attacker) = self.after_move(self.defender, self.attacker, cell);
        SearchBoard { attacker, defender, ..*self }
    }

    #[inline]
    fn after_move(&self, mut mover: Side, mut other: Side, cell: usize) -> (Side, Side) {
        mover.marks |= only(cell);
        let (open, wins) = self.geometry.tighten(mover.open, mover.marks, cell);
        (mover.open, mover.wins) = (open, mover.wins & !only(cell) | wins);
        other.wins &= !only(cell);
        other.open = self.geometry.avoiding(other.open, cell);
        (mover, other)
    }

    /// The same board with only the lines through `cells`, for ordering those moves and nothing else.
    pub fn around(&self, cells: CellSet) -> SearchBoard<'a> {
        let narrowed =
            |side: Side| Side { open: self.geometry.crossing_any(side.open, cells), ..side };
        SearchBoard {
            attacker: narrowed(self.attacker),
            defender: narrowed(self.defender),
            ..*self
        }
    }

    pub fn empty(&self) -> CellSet {
        self.geometry.cells & !(self.attacker.marks | self.defender.marks)
    }

    /// Hands `visit` the gap of each line open to `side`: the cells that it still lacks.
    #[inline(always)]
    pub fn for_each_gap(&self, side: &Side, mut visit: impl FnMut(CellSet)) {
        self.geometry.for_each(side.open, |line| visit(line.cells & !side.marks));
    }

    /// Adds to every cell of each line open to `side` the `weight` for the size of its gap.
    #[inline(always)]
    pub fn weigh(&self, side: &Side, weight: impl Fn(u32) -> u32, sums: &mut [u32; MAX_CELLS]) {
        let length = self.geometry.shape.line_length();
        self.geometry.for_each(side.open, |line| {
            let weight = weight((line.cells & !side.marks).count_ones());
            for &cell in &line.list[..length] {
                sums[usize::from(cell) % MAX_CELLS] += weight;
            }
        });
    }

    /// Every cell, marked or not, of the lines open to `side`.
    pub fn reach(&self, side: &Side) -> CellSet {
        let mut reach = 0;
        self.geometry.for_each(side.open, |line| reach |= line.cells);
        reach
    }

    /// **Forks.** A move that gives the attacker two winning cells, where neither side has a win in
    /// one. It wins in three plies, and comes with that win's zone.
    pub fn fork(&self) -> Option<(usize, Zone)> {
        // No two lines lack the same two cells, since one of them would be needless.
        let (mut once, mut twice) = (0, 0);
        self.for_each_gap(&self.attacker, |gap| {
            let short = if several(without_first(gap)) { 0 } else { gap };
            twice |= once & short;
            once |= short;
        });
        let cell = each(twice).next()?;
        let after = self.after_attack(cell);
        let needed = first_two(after.attacker.wins) | only(cell);
        Some((cell, Zone::of(needed).guard_threat(&after, &after.defender)))
    }

    /// The move and those that mirror it.
    pub fn images(&self, cell: usize) -> CellSet {
        self.symmetries().fold(only(cell), |cells, it| cells | it.image(only(cell)))
    }

    /// **Symmetry.** The symmetries that leave every mark in place. A move and its image under one
    /// of them lead to the same game.
    pub fn symmetries(&self) -> impl Iterator<Item = &'a Symmetry> + use<'a> {
        let (attacker, defender) = (self.attacker.marks, self.defender.marks);
        let symmetries = self.geometry.symmetries.iter();
        symmetries.filter(move |it| it.preserves(attacker) && it.preserves(defender))
    }
}
