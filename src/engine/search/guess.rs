//! The heuristic search, for when there is no proof. Its scores only ever order moves.

use super::{
    board::{Mover, SearchBoard, Side},
    budget::{Budget, Exhausted},
    cells::{MAX_CELLS, first, several},
    order::Order,
};

/// How many moves are tried in each position, the likeliest first.
const WIDTH: usize = 6;
/// Above any score that counts lines.
const WON: i32 = 1 << 24;

/// What a line is worth by the size of its gap. Each mark on it triples that.
const WORTH_BY_GAP: [u32; 10] = [19683, 6561, 2187, 729, 243, 81, 27, 9, 3, 1];

/// How good each cell looks for the attacker, who is to move, with no search at all: what a mark
/// there adds to its own lines and takes from the defender's.
pub fn at_a_glance(board: &SearchBoard) -> [u32; MAX_CELLS] {
    let (mut gains, worth) = ([0; MAX_CELLS], |gap| WORTH_BY_GAP[gap as usize]);
    board.weigh(&board.attacker, |gap| 2 * worth(gap), &mut gains);
    board.weigh(&board.defender, worth, &mut gains);
    gains
}

/// How good `cell` looks for the attacker after `depth` more moves that are not forced.
pub fn looking_ahead(
    board: &SearchBoard,
    cell: usize,
    depth: u8,
    budget: &mut Budget,
) -> Result<i32, Exhausted> {
    Ok(-negamax(&board.after_attack(cell).swapped(), depth, -WON, WON, budget)?)
}

/// Alpha-beta search. The score is for the attacker, who is to move.
fn negamax(
    board: &SearchBoard,
    depth: u8,
    mut alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Result<i32, Exhausted> {
    budget.spend()?;
    if board.attacker.wins != 0 {
        return Ok(WON);
    }
    let threats = board.defender.wins;
    if several(threats) {
        return Ok(-WON);
    }
    if threats != 0 {
        let blocked = board.after_attack(first(threats)).swapped();
        return Ok(-negamax(&blocked, depth, -beta, -alpha, budget)?);
    }
    if depth == 0 || board.empty() == 0 {
        return Ok(standing(board));
    }
    for cell in Order::new(board, Mover::Attacker).ranking(board.empty()).take(WIDTH) {
        let next = board.after_attack(cell).swapped();
        alpha = alpha.max(-negamax(&next, depth - 1, -beta, -alpha, budget)?);
        if alpha >= beta {
            break;
        }
    }
    Ok(alpha)
}

/// The attacker's open lines less the defender's.
fn standing(board: &SearchBoard) -> i32 {
    let worth = |side: &Side| {
        let mut sum = 0;
        board.for_each_gap(side, |gap| sum += WORTH_BY_GAP[gap.count_ones() as usize] as i32);
        sum
    };
    worth(&board.attacker) - worth(&board.defender)
}
