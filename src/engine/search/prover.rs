//! The depth-first search that answers one question: can the attacker force a win?
//!
//! Everything rests on one fact: an extra mark never hurts its owner. So neither side gains by
//! passing, and a proof stands when the side that it favours is given more.

use super::{
    board::{Mover, SearchBoard},
    budget::{Budget, Exhausted},
    cells::{CellSet, EVERY_CELL, first, first_two, only, several},
    choices::Choices,
    finding::{
        Finding::{self, Held, NotWithin, Win},
        Limit,
    },
    pairing,
    table::{FindingTable, Key},
    zone::{Rings, guard_threats},
};

type Searched = Result<Finding, Exhausted>;

/// Stands in a finding that is bad for the side to move, which then has no move to recommend.
const NO_MOVE: u8 = 0;

/// How many defences `hold_by_pairing` tries, and up to what weight of the attacker's lines.
const GLANCES: usize = 4;
const MAX_WEIGHT_FOR_A_GLANCE: u32 = 1000;

pub struct Prover<'a> {
    pub table: &'a mut FindingTable,
    pub budget: Budget<'a>,
}

impl Prover<'_> {
    /// Whether the attacker, who is to move, wins within `limit`.
    pub fn attack(&mut self, board: &SearchBoard, limit: Limit) -> Searched {
        if board.attacker.wins != 0 && limit.plies >= 1 {
            let cell = first(board.attacker.wins) as u8;
            return Ok(Win { plies: 1, cell, zone: Rings::WHOLE_BOARD });
        }
        if limit.plies < 3 {
            return Ok(NotWithin { limit, cell: NO_MOVE });
        }
        if board.defender.wins != 0 {
            return self.forced_attack(board, limit);
        }
        if let Some(win) = win_by_fork(board) {
            return Ok(win);
        }
        if limit.plies < 5 {
            return Ok(NotWithin { limit, cell: NO_MOVE });
        }
        self.branch(board, Mover::Attacker, limit)
    }

    /// Whether the attacker wins within `limit` although the defender is to move.
    pub fn defend(&mut self, board: &SearchBoard, limit: Limit) -> Searched {
        if board.defender.wins != 0 {
            return Ok(Held { cell: first(board.defender.wins) as u8, zone: EVERY_CELL });
        }
        if limit.plies < 2 {
            return Ok(NotWithin { limit, cell: first(board.empty()) as u8 });
        }
        if board.attacker.wins != 0 {
            return self.forced_defence(board, limit);
        }
        self.branch(board, Mover::Defender, limit)
    }

    /// **Forced moves.** A side with no win in one must block the other's, and cannot block two.
    fn forced_attack(&mut self, board: &SearchBoard, limit: Limit) -> Searched {
        let threats = board.defender.wins;
        if several(threats) {
            return Ok(Held { cell: NO_MOVE, zone: guard_threats(board, first_two(threats)) });
        }
        let cell = first(threats);
        Ok(match self.defend(&board.after_attack(cell), limit.after_a_move())? {
            Win { plies, zone, .. } => win_starting_with(cell, plies, zone),
            Held { zone, .. } => Held { cell: NO_MOVE, zone: guard_threats(board, zone | threats) },
            NotWithin { .. } => NotWithin { limit, cell: NO_MOVE },
        })
    }

    fn forced_defence(&mut self, board: &SearchBoard, limit: Limit) -> Searched {
        let threats = board.attacker.wins;
        let cell = first(threats) as u8;
        if several(threats) {
            let zone = Rings::of(first_two(threats)).guard_threats(board);
            return Ok(Win { plies: 2, cell, zone });
        }
        Ok(match self.attack(&board.after_defence(cell.into()), limit.after_a_move())? {
            Win { plies, zone, .. } => {
                let zone = zone.and(Rings::of(threats)).guard_threats(board);
                Win { plies: plies + 1, cell, zone }
            }
            Held { zone, .. } => Held { cell, zone: zone | threats },
            NotWithin { .. } => NotWithin { limit, cell },
        })
    }

    /// Searches a position with a choice of moves. Only these count as nodes and are remembered.
    fn branch(&mut self, board: &SearchBoard, turn: Mover, limit: Limit) -> Searched {
        let reach = board.reach(&board.attacker);
        if reach == 0 {
            return Ok(Held { cell: first(board.empty()) as u8, zone: 0 });
        }
        self.budget.spend()?;
        let live = reach | board.reach(&board.defender);
        let key = Key::new(board, live, turn);
        if let Some(finding) = self.table.get(key, limit) {
            return Ok(finding);
        }
        let before = self.budget.spent();
        let finding = match turn {
            Mover::Attacker => self.try_attacks(board, live, limit)?,
            Mover::Defender => self.try_defences(board, live, limit)?,
        };
        let nodes = self.budget.spent() - before;
        if nodes > 0 {
            self.table.insert(key, finding, nodes);
        }
        Ok(finding)
    }

    fn try_attacks(&mut self, board: &SearchBoard, live: CellSet, limit: Limit) -> Searched {
        if let Some(zone) = pairing::find(board, &mut self.budget) {
            return Ok(Held { cell: NO_MOVE, zone });
        }
        let mut choices = Choices::new(board, Mover::Attacker, live);
        let (mut zone, mut is_held, mut tried) = (0, true, 0);
        while let Some(cell) = choices.next() {
            let Some(rest) = limit.after_a_move().after_passing_over(tried) else {
                return Ok(NotWithin { limit, cell: NO_MOVE });
            };
            tried += 1;
            match self.defend(&board.after_attack(cell), rest)? {
                Win { plies, zone, .. } => return Ok(win_starting_with(cell, plies, zone)),
                Held { zone: needed, cell: reply } => {
                    zone |= needed;
                    choices.refute(cell, needed);
                    choices.order.promote(reply);
                }
                NotWithin { .. } => {
                    is_held = false;
                    choices.refute(cell, EVERY_CELL);
                }
            }
        }
        let zone = zone | choices.relied_on;
        Ok(if is_held { Held { cell: NO_MOVE, zone } } else { NotWithin { limit, cell: NO_MOVE } })
    }

    fn try_defences(&mut self, board: &SearchBoard, live: CellSet, limit: Limit) -> Searched {
        let mut choices = Choices::new(board, Mover::Defender, live);
        let (mut zone, mut longest) = (Rings::of(0), 0);
        // If passing would lose to a fork, so does every move outside that fork's zone.
        if limit.plies >= 4
            && let Some(Win { plies, zone: needed, .. }) = win_by_fork(board)
        {
            choices.unrefuted &= needed.core();
            (zone, longest) = (needed.after_excusing_a_move(), plies);
        }
        if let Some(held) = self.hold_by_pairing(board, &choices) {
            return Ok(held);
        }
        while let Some(cell) = choices.next() {
            match self.attack(&board.after_defence(cell), limit.after_a_move())? {
                Win { plies, zone: needed, cell: reply } => {
                    let excuses_others = choices.unrefuted & !only(cell) & !needed.core() != 0;
                    zone = zone.and(if excuses_others {
                        needed.after_excusing_a_move()
                    } else {
                        needed
                    });
                    longest = longest.max(plies);
                    choices.refute(cell, needed.core());
                    choices.order.promote(reply);
                }
                Held { zone, .. } => return Ok(Held { cell: cell as u8, zone: zone | only(cell) }),
                NotWithin { .. } => return Ok(NotWithin { limit, cell: cell as u8 }),
            }
        }
        let zone = zone.and(Rings::of(choices.relied_on)).guard_threats(board);
        Ok(Win { plies: longest + 1, cell: NO_MOVE, zone })
    }

    /// Glances at the likeliest defences for one that leaves a pairing, before any is searched.
    fn hold_by_pairing(&mut self, board: &SearchBoard, choices: &Choices) -> Option<Finding> {
        if pairing::weight(board) > MAX_WEIGHT_FOR_A_GLANCE {
            return None;
        }
        choices.order.ranking(choices.unrefuted).take(GLANCES).find_map(|cell| {
            let paired = pairing::find(&board.after_defence(cell), &mut self.budget)?;
            Some(Held { cell: cell as u8, zone: paired | only(cell) })
        })
    }
}

/// The win that starts with `cell`, given the win that follows it.
fn win_starting_with(cell: usize, plies: u8, zone: Rings) -> Finding {
    Win { plies: plies + 1, cell: cell as u8, zone: zone.and(Rings::of(only(cell))) }
}

fn win_by_fork(board: &SearchBoard) -> Option<Finding> {
    let (cell, wins) = board.fork()?;
    let zone = Rings::of(first_two(wins)).guard_threats(&board.after_attack(cell));
    Some(win_starting_with(cell, 2, zone))
}
