//! A move to suggest, and why. No reason claims more than was proven.

use super::{Analysis, NamedLine, Value};
use crate::rules::{Cell, Mark, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The position's value, which the move keeps.
    pub value: Value,
}

/// The plainest true thing to say for a move: what it does on the board or, where nothing shows
/// there yet, what is known of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Completes(NamedLine),
    Blocks(NamedLine),
    Forks,
    /// The other side, this mark, could have forked on that cell.
    StopsFork(Mark),
    Threatens(NamedLine),
    LeadsToWin,
    HoldsDraw,
    /// Every move loses, and all are proven to take equally long.
    AsGoodAsAny,
    /// Every move loses, and it is proven that none takes longer than this one.
    HoldsOutLongest,
    /// Every move loses. This one resisted best as far as the search went.
    Resists,
    /// The value is unknown.
    LooksStrongest,
}

impl Hint {
    /// For the first of the best moves.
    pub fn of(position: &Position, analysis: &Analysis) -> Hint {
        let Analysis { verdict, best, moves } = analysis;
        let mut hint = Hint::new(position, best[0], verdict.value);
        if hint.reason == Reason::Resists && verdict.plies.is_some() {
            let equals = moves.iter().filter(|(_, other)| other == verdict).count();
            let all_equal = equals == position.empty_count();
            hint.reason = if all_equal { Reason::AsGoodAsAny } else { Reason::HoldsOutLongest };
        }
        hint
    }

    /// For a move that keeps the position's `value`, where no distance is known.
    pub fn new(position: &Position, cell: Cell, value: Value) -> Hint {
        Hint { cell, reason: Reason::of(position, cell, value), value }
    }

    /// Whether the move may be a bad one, which the player must be told whatever the reason.
    pub fn is_guess(&self) -> bool {
        self.value == Value::Unknown
    }
}

impl Reason {
    fn of(position: &Position, cell: Cell, value: Value) -> Reason {
        let mover = position.to_move();
        let threat = || NamedLine::open_to(&position.play(cell).ok()?, mover);
        if let Some(line) = NamedLine::completed_by(position, cell, mover) {
            Reason::Completes(line)
        } else if let Some(line) = NamedLine::completed_by(position, cell, mover.other()) {
            Reason::Blocks(line)
        } else if forks(position, cell) {
            Reason::Forks
        } else if value == Value::Win {
            Reason::LeadsToWin
        } else if forks(&position.passed(), cell) {
            Reason::StopsFork(mover.other())
        } else if let Some((line, _)) = threat() {
            Reason::Threatens(line)
        } else {
            match value {
                Value::Draw => Reason::HoldsDraw,
                Value::Loss => Reason::Resists,
                _ => Reason::LooksStrongest,
            }
        }
    }
}

/// Whether playing `cell` leaves the mover two different cells to win on.
pub(super) fn forks(position: &Position, cell: Cell) -> bool {
    position.play(cell).is_ok_and(|after| after.winning_cells(position.to_move()).count() > 1)
}
