//! The depth-first search that answers one question: can the attacker force a win?
//!
//! Everything rests on one fact: an extra mark never hurts its owner. So neither side gains by
//! passing, and a proof stands when the side that it favours is given more.

use super::{
    board::{Board, Prospects},
    budget::{Budget, Exhausted},
    cells::{Cells, EVERY_CELL, each, first, first_two, only, several},
    finding::Finding::{self, Delayed, Held, Win},
    pairing::Pairing,
    table::{Key, Table, Turn},
    weights::{Weights, best_of},
    zone::{Rings, guard_threats},
};

type Searched = Result<Finding, Exhausted>;

pub struct Prover<'a> {
    pub table: &'a mut Table,
    pub budget: Budget<'a>,
}

impl Prover<'_> {
    /// Whether the attacker, who is to move, wins within `limit` plies.
    pub fn attack(&mut self, board: &Board, limit: u8) -> Searched {
        self.budget.spend()?;
        let attacker = board.prospects(&board.attacker);
        if attacker.reach == 0 {
            return Ok(Held { cell: 0, zone: 0 });
        }
        if attacker.wins != 0 && limit >= 1 {
            return Ok(Win {
                plies: 1,
                cell: first(attacker.wins) as u8,
                zone: Rings::WHOLE_BOARD,
            });
        }
        if limit < 3 {
            return Ok(Delayed { plies: limit, cell: 0 });
        }
        let defender = board.prospects(&board.defender);
        if defender.wins != 0 {
            return self.forced_attack(board, defender.wins, limit);
        }
        if let Some(win) = fork(board, &attacker) {
            return Ok(win);
        }
        if limit < 5 {
            return Ok(Delayed { plies: limit, cell: 0 });
        }
        let live = attacker.reach | defender.reach;
        self.remembered(Key::new(board, live, Turn::Attacker), limit, |prover| {
            prover.try_attacks(board, &attacker, &defender, limit)
        })
    }

    /// Whether the attacker wins within `limit` plies although the defender is to move.
    pub fn defend(&mut self, board: &Board, limit: u8) -> Searched {
        self.budget.spend()?;
        let attacker = board.prospects(&board.attacker);
        let defender = board.prospects(&board.defender);
        let any_cell = first(board.empty()) as u8;
        if defender.wins != 0 {
            return Ok(Held { cell: first(defender.wins) as u8, zone: EVERY_CELL });
        }
        if attacker.reach == 0 {
            return Ok(Held { cell: any_cell, zone: 0 });
        }
        if limit < 2 {
            return Ok(Delayed { plies: limit, cell: any_cell });
        }
        if attacker.wins != 0 {
            return self.forced_defence(board, attacker.wins, limit);
        }
        let live = attacker.reach | defender.reach;
        self.remembered(Key::new(board, live, Turn::Defender), limit, |prover| {
            prover.try_defences(board, &attacker, &defender, limit)
        })
    }

    fn remembered(
        &mut self,
        key: Key,
        limit: u8,
        search: impl FnOnce(&mut Self) -> Searched,
    ) -> Searched {
        if let Some(finding) = self.table.get(key, limit) {
            return Ok(finding);
        }
        let before = self.budget.spent();
        let finding = search(self)?;
        self.table.insert(key, finding, self.budget.spent() - before);
        Ok(finding)
    }

    /// **Forced moves.** An attacker with no win in one must block the defender's, and cannot block two.
    fn forced_attack(&mut self, board: &Board, threats: Cells, limit: u8) -> Searched {
        if several(threats) {
            return Ok(Held { cell: 0, zone: guard_threats(board, first_two(threats)) });
        }
        let cell = first(threats);
        Ok(match self.defend(&board.after_attack(cell), limit - 1)? {
            Win { plies, zone, .. } => attacking(cell, plies, zone),
            Held { zone, .. } => Held { cell: 0, zone: guard_threats(board, zone | threats) },
            Delayed { .. } => Delayed { plies: limit, cell: 0 },
        })
    }

    /// The same rule for a defender with no win in one.
    fn forced_defence(&mut self, board: &Board, threats: Cells, limit: u8) -> Searched {
        let cell = first(threats) as u8;
        if several(threats) {
            let zone = Rings::of(first_two(threats)).guard_threats(board);
            return Ok(Win { plies: 2, cell, zone });
        }
        Ok(match self.attack(&board.after_defence(cell.into()), limit - 1)? {
            Win { plies, zone, .. } => {
                let zone = zone.and(Rings::of(threats)).guard_threats(board);
                Win { plies: plies + 1, cell, zone }
            }
            Held { zone, .. } => Held { cell, zone: zone | threats },
            Delayed { .. } => Delayed { plies: limit, cell },
        })
    }

    fn try_attacks(
        &mut self,
        board: &Board,
        attacker: &Prospects,
        defender: &Prospects,
        limit: u8,
    ) -> Searched {
        let own = Weights::new(board, &board.attacker);
        if own.total < 1000 {
            let (paired, steps) = Pairing::find(board);
            self.budget.charge(steps / 4);
            if let Some(zone) = paired {
                return Ok(Held { cell: 0, zone });
            }
        }
        if own.are_too_light(board.empty()) {
            return Ok(Held { cell: 0, zone: attacker.reach & board.empty() });
        }
        let other = Weights::new(board, &board.defender);
        let score = |cell: usize| 4 * own.of_cell[cell] + 2 * other.of_cell[cell];

        let mut untried = (attacker.reach | defender.reach) & board.empty();
        let (mut zone, mut delayed) = (0, false);
        while let Some(cell) = best_of(untried, score) {
            let better = board.dominating(cell) & !untried;
            untried &= !only(cell);
            if better != 0 {
                zone |= only(first(better));
                continue;
            }
            let unrefuted = match self.defend(&board.after_attack(cell), limit - 1)? {
                Win { plies, zone, .. } => return Ok(attacking(cell, plies, zone)),
                Held { zone: needed, .. } => {
                    zone |= needed;
                    needed & board.empty() & !only(cell)
                }
                Delayed { .. } => {
                    delayed = true;
                    board.empty() & !only(cell)
                }
            };
            untried &= unrefuted;
            for symmetry in board.symmetries() {
                untried &= symmetry.image(unrefuted);
                zone = EVERY_CELL;
            }
        }
        Ok(if delayed { Delayed { plies: limit, cell: 0 } } else { Held { cell: 0, zone } })
    }

    fn try_defences(
        &mut self,
        board: &Board,
        attacker: &Prospects,
        defender: &Prospects,
        limit: u8,
    ) -> Searched {
        let mut untried = (attacker.reach | defender.reach) & board.empty();
        let (mut zone, mut longest) = (Rings::of(0), 0);
        if let Some(Win { plies, zone: needed, .. }) = fork(board, attacker).filter(|_| limit >= 4)
        {
            untried &= needed.core();
            (zone, longest) = (needed.after_excusing_a_move(), plies);
        }
        let (own, other) =
            (Weights::new(board, &board.defender), Weights::new(board, &board.attacker));
        let score = |cell: usize| 2 * own.of_cell[cell] + 4 * other.of_cell[cell];
        while let Some(cell) = best_of(untried, score) {
            let better = board.dominating(cell) & !untried;
            untried &= !only(cell);
            if better != 0 {
                zone = zone.and(Rings::of(only(first(better))));
                continue;
            }
            let needed = match self.attack(&board.after_defence(cell), limit - 1)? {
                Win { plies, zone, .. } => {
                    longest = longest.max(plies);
                    zone
                }
                Held { zone, .. } => return Ok(Held { cell: cell as u8, zone: zone | only(cell) }),
                Delayed { .. } => return Ok(Delayed { plies: limit, cell: cell as u8 }),
            };
            let excuses_others = untried & !needed.core() != 0;
            zone = zone.and(if excuses_others { needed.after_excusing_a_move() } else { needed });
            let unrefuted = needed.core() & board.empty() & !only(cell);
            untried &= unrefuted;
            for symmetry in board.symmetries() {
                untried &= symmetry.image(unrefuted);
                zone = Rings::WHOLE_BOARD;
            }
        }
        Ok(Win { plies: longest + 1, cell: 0, zone: zone.guard_threats(board) })
    }
}

/// The win that starts with `cell`, given the win that follows it.
fn attacking(cell: usize, plies: u8, zone: Rings) -> Finding {
    Win { plies: plies + 1, cell: cell as u8, zone: zone.and(Rings::of(only(cell))) }
}

/// **Forks.** When neither side has a win in one, a move that makes two wins in three plies.
fn fork(board: &Board, attacker: &Prospects) -> Option<Finding> {
    each(attacker.forks).find_map(|cell| {
        let wins = board.wins_after(&board.attacker, cell);
        let zone = || Rings::of(first_two(wins)).guard_threats(&board.after_attack(cell));
        several(wins).then(|| attacking(cell, 2, zone()))
    })
}
