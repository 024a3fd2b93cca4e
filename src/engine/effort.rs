//! How many positions each way of searching looks at, for teaching on 3x3.

use std::collections::HashMap;

use super::classic::Classic;
use crate::rules::{Outcome, Position};

/// Each count includes the position that the search starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub minimax: u64,
    pub alpha_beta: u64,
    pub solver: u64,
}

impl Effort {
    /// For a position on 3x3.
    pub fn of(position: &Position) -> Effort {
        let mut alpha_beta_visits = 0;
        alpha_beta(position, -i8::MAX, i8::MAX, &mut alpha_beta_visits);
        let mut solver = Classic::default();
        if position.outcome().is_none() {
            solver.moves(position);
        }
        Effort {
            minimax: tree_size(position, &mut HashMap::new()),
            alpha_beta: alpha_beta_visits,
            solver: 1 + solver.visited(),
        }
    }
}

/// Plain minimax visits the whole tree, so the tree's size is its count.
fn tree_size(position: &Position, known: &mut HashMap<Position, u64>) -> u64 {
    if let Some(&size) = known.get(position) {
        return size;
    }
    let size = 1 + position.successors().map(|(_, after)| tree_size(&after, known)).sum::<u64>();
    known.insert(*position, size);
    size
}

/// The textbook search: moves in reading order, scored 1, 0 or -1 for the side to move.
fn alpha_beta(position: &Position, mut alpha: i8, beta: i8, visits: &mut u64) -> i8 {
    *visits += 1;
    match position.outcome() {
        Some(Outcome::Won(_)) => return -1,
        Some(Outcome::Tie) => return 0,
        None => {}
    }
    for (_, after) in position.successors() {
        alpha = alpha.max(-alpha_beta(&after, -beta, -alpha, visits));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::at;

    #[test]
    fn the_empty_board_costs_the_whole_tree_or_each_position_once() {
        assert_eq!(
            Effort::of(&Position::default()),
            Effort { minimax: 549_946, alpha_beta: 18_297, solver: 765 }
        );
    }

    #[test]
    fn a_small_tree_can_be_counted_on_paper() {
        assert_eq!(Effort::of(&at("o.x/x.x/.oo")).minimax, 9);
        assert_eq!(Effort::of(&at("xxx/oo./...")), Effort { minimax: 1, alpha_beta: 1, solver: 1 });
    }
}
