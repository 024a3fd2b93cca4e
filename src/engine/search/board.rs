//! A position as the search sees it: one side attacks, and the other only has to stop it.

use super::{
    cells::{Cells, EVERY_CELL, only, several, without_first},
    geometry::{Geometry, Lines, Symmetry},
};
use crate::rules::{Mark, Position};

#[derive(Clone, Copy)]
pub struct Side {
    pub marks: Cells,
    /// The lines that hold no mark of the other side.
    open: Lines,
}

/// What one side's open lines offer it.
#[derive(Clone, Copy, Default)]
pub struct Prospects {
    /// Every cell of an open line, marked or not.
    pub reach: Cells,
    /// The cells that complete a line.
    pub wins: Cells,
    /// The cells that leave a line one short.
    pub threats: Cells,
    /// The cells that leave several lines one short. Two of those may still share their last cell.
    pub forks: Cells,
}

#[derive(Clone, Copy)]
pub struct Board<'a> {
    geometry: &'a Geometry,
    pub attacker: Side,
    pub defender: Side,
}

impl<'a> Board<'a> {
    pub fn new(geometry: &'a Geometry, position: &Position, attacker: Mark) -> Board<'a> {
        let side = |mark: Mark| Side {
            marks: position.bits(mark),
            open: super::cells::each(position.bits(mark.other()))
                .fold(geometry.lines, |open, cell| geometry.avoiding(open, cell)),
        };
        Board { geometry, attacker: side(attacker), defender: side(attacker.other()) }
    }

    /// The same marks with the roles exchanged.
    pub fn swapped(&self) -> Board<'a> {
        Board { attacker: self.defender, defender: self.attacker, ..*self }
    }

    pub fn after_attack(&self, cell: usize) -> Board<'a> {
        let mut next = *self;
        next.attacker.marks |= only(cell);
        next.defender.open = self.geometry.avoiding(self.defender.open, cell);
        next
    }

    pub fn after_defence(&self, cell: usize) -> Board<'a> {
        self.swapped().after_attack(cell).swapped()
    }

    pub fn empty(&self) -> Cells {
        self.geometry.cells & !(self.attacker.marks | self.defender.marks)
    }

    /// Hands `visit` the gap of each line open to `side`: the cells that it still lacks.
    #[inline(always)]
    pub fn for_each_gap(&self, side: &Side, mut visit: impl FnMut(Cells)) {
        self.geometry.for_each(side.open, |line| visit(line & !side.marks));
    }

    pub fn prospects(&self, side: &Side) -> Prospects {
        let mut found = Prospects::default();
        self.geometry.for_each(side.open, |line| {
            let gap = line & !side.marks;
            let rest = without_first(gap);
            let short = if several(rest) { 0 } else { gap };
            found.reach |= line;
            found.wins |= if rest == 0 { gap } else { 0 };
            found.forks |= found.threats & short;
            found.threats |= short;
        });
        found
    }

    /// The cells on which `side` could win next, through `cell`, once it has marked `cell`.
    pub fn wins_after(&self, side: &Side, cell: usize) -> Cells {
        let mut wins = 0;
        self.geometry.for_each(self.geometry.crossing(side.open, cell), |line| {
            let gap = line & !side.marks & !only(cell);
            wins |= if several(gap) { 0 } else { gap };
        });
        wins
    }

    /// **Domination.** The other empty cells that lie on every open line, of either side, through
    /// `cell`. Each is at least as good a move as `cell`: exchange the two cells in any game that
    /// follows, and the mover completes every line as soon as before, the opponent none sooner.
    pub fn dominating(&self, cell: usize) -> Cells {
        let mut common = EVERY_CELL;
        for side in [&self.attacker, &self.defender] {
            self.geometry.for_each(self.geometry.crossing(side.open, cell), |line| common &= line);
        }
        common & self.empty() & !only(cell)
    }

    /// **Symmetry.** The symmetries that leave every mark in place. A move and its image under one
    /// of them lead to the same game.
    pub fn symmetries(&self) -> impl Iterator<Item = &'a Symmetry> + use<'a> {
        let (attacker, defender) = (self.attacker.marks, self.defender.marks);
        let symmetries = self.geometry.symmetries.iter();
        symmetries.filter(move |it| it.preserves(attacker) && it.preserves(defender))
    }
}
