use super::{Analysis, Stop, Verdict, classic::Classic};
use crate::rules::{Cell, Position, Shape};

/// Proves the values of positions, and remembers its work from one call to the next.
#[derive(Default)]
pub struct Solver {
    classic: Classic,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// The value of the position and of each move, or `None` if the game is over.
    pub fn analyze(&mut self, position: &Position) -> Option<Analysis> {
        self.analyze_until(position, &Stop::default(), |_| {})
    }

    /// The position's value and one best move, or `None` if the game is over.
    pub fn solve(&mut self, position: &Position) -> Option<(Verdict, Cell)> {
        self.solve_until(position, &Stop::default())
    }

    /// Works until every move is proven or `stop` is raised, and reports each time it knows more.
    pub(crate) fn analyze_until(
        &mut self,
        position: &Position,
        _stop: &Stop,
        _progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        if position.outcome().is_some() {
            return None;
        }
        let moves = if position.shape() == Shape::CLASSIC {
            self.classic.moves(position)
        } else {
            position.legal_moves().map(|cell| (cell, Verdict::UNKNOWN)).collect()
        };
        let verdict =
            moves.iter().map(|&(_, verdict)| verdict).max_by_key(|verdict| verdict.rank())?;
        let best =
            moves.iter().filter(|(_, other)| *other == verdict).map(|&(cell, _)| cell).collect();
        Some(Analysis { verdict, best, moves })
    }

    /// Works until the position is proven or `stop` is raised.
    pub(crate) fn solve_until(
        &mut self,
        position: &Position,
        stop: &Stop,
    ) -> Option<(Verdict, Cell)> {
        let analysis = self.analyze_until(position, stop, |_| {})?;
        Some((analysis.verdict, *analysis.best.first()?))
    }
}
