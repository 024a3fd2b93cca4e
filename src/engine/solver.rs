use std::time::Duration;

use super::{
    Analysis, Stop, Value, Verdict,
    classic::Classic,
    search::{Budget, Inquiry, Search, Team},
};
use crate::rules::{Cell, Position, Shape};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);
/// Most positions are proven within this many nodes, and then need no guess.
const NODES_BEFORE_GUESSING: u64 = 200_000;
/// With nobody watching, a guess can wait for so many nodes of each second allowed, which take about
/// a tenth of it.
const UNWATCHED_NODES_PER_SECOND: f64 = 200_000.0;
/// What an analysis spends on the distance of the position, and again on those of its moves.
const DISTANCE_NODES: u64 = 200_000;

/// Proves the values of positions, and remembers its work from one call to the next.
///
/// 3x3 is always solved exactly. On larger boards, whatever is not proven within the time limit is
/// [`Value::Unknown`], and the memory in use grows with the work done, to 128 MB at most. A hard
/// position is searched on every core, so which of several equally good moves is named may vary.
pub struct Solver {
    classic: Classic,
    search: Search,
    time_limit: Duration,
}

impl Solver {
    /// A solver that knows nothing yet, and spends at most 10 seconds on each call.
    pub fn new() -> Solver {
        Solver {
            classic: Classic::default(),
            search: Search::default(),
            time_limit: DEFAULT_TIME_LIMIT,
        }
    }

    /// Sets how long each call may search. Even with no time at all, it answers with a legal move.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Solver {
        Solver { time_limit, ..self }
    }

    /// The value of the position and of each move, or `None` if the game is over.
    pub fn analyze(&mut self, position: &Position) -> Option<Analysis> {
        self.analyze_until(position, &Stop::default(), |_| {})
    }

    /// The position's value and one best move, or `None` if the game is over. Beyond 3x3 the move
    /// keeps the value, but need not be the fastest win or the slowest loss unless `plies` is given.
    pub fn solve(&mut self, position: &Position) -> Option<(Verdict, Cell)> {
        self.solve_until(position, &Stop::default())
    }

    /// Works until every move is proven, time is up or `stop` is raised. Beyond 3x3 it reports each
    /// time it knows more.
    pub(crate) fn analyze_until(
        &mut self,
        position: &Position,
        stop: &Stop,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        if position.outcome().is_some() {
            return None;
        }
        if position.shape() == Shape::CLASSIC {
            return self.analyze_classic(position);
        }
        let mut reported = None;
        let mut report = |inquiry: &Inquiry| {
            let analysis = inquiry.analysis();
            if reported.as_ref() != Some(&analysis) {
                progress(reported.insert(analysis));
            }
        };
        let mut inquiry = self.study(position, stop);
        prove_value(&mut inquiry, NODES_BEFORE_GUESSING, &mut report);
        report(&inquiry);
        inquiry.within(DISTANCE_NODES, Inquiry::measure_position);
        report(&inquiry);
        inquiry.prove_moves(&mut report);
        inquiry.within(DISTANCE_NODES, Inquiry::measure_moves);
        report(&inquiry);
        reported
    }

    /// Works until the position is proven, time is up or `stop` is raised.
    pub(crate) fn solve_until(
        &mut self,
        position: &Position,
        stop: &Stop,
    ) -> Option<(Verdict, Cell)> {
        let analysis = self.find_best(position, stop, &[])?;
        Some((analysis.verdict, *analysis.best.first()?))
    }

    /// As `solve_until`, but goes on to look for the fastest win or the slowest loss.
    pub(crate) fn advise_until(&mut self, position: &Position, stop: &Stop) -> Option<Analysis> {
        self.find_best(position, stop, &[Value::Win, Value::Loss])
    }

    /// As `solve`, but goes on to look for the slowest loss. The proof of a win comes with a winning
    /// move, while that of a loss singles none out.
    pub(crate) fn analyze_briefly(&mut self, position: &Position) -> Option<Analysis> {
        self.find_best(position, &Stop::default(), &[Value::Loss])
    }

    /// Works on the position's value, and on its distance if the value is one of those `measured`.
    fn find_best(
        &mut self,
        position: &Position,
        stop: &Stop,
        measured: &[Value],
    ) -> Option<Analysis> {
        if position.outcome().is_some() {
            return None;
        }
        if position.shape() == Shape::CLASSIC {
            return self.analyze_classic(position);
        }
        let patience = (self.time_limit.as_secs_f64() * UNWATCHED_NODES_PER_SECOND) as u64;
        let mut inquiry = self.study(position, stop);
        prove_value(&mut inquiry, patience.max(NODES_BEFORE_GUESSING), |_| {});
        if measured.contains(&inquiry.value()) {
            inquiry.within(DISTANCE_NODES, Inquiry::measure_position);
        }
        Some(inquiry.analysis())
    }

    fn study<'a>(&'a mut self, position: &Position, stop: &'a Stop) -> Inquiry<'a> {
        let budget = Budget::new(stop).with_time_limit(self.time_limit);
        self.search.study(position, budget).with_team(Team::EveryCore)
    }

    fn analyze_classic(&mut self, position: &Position) -> Option<Analysis> {
        let moves = self.classic.moves(position);
        let verdict =
            moves.iter().map(|&(_, verdict)| verdict).max_by_key(|verdict| verdict.rank())?;
        let best =
            moves.iter().filter(|(_, other)| *other == verdict).map(|&(cell, _)| cell).collect();
        Some(Analysis { verdict, best, moves })
    }
}

/// Works on the position's value. If `patience` nodes do not bring it, it first makes sure of a guess.
fn prove_value(inquiry: &mut Inquiry, patience: u64, mut report: impl FnMut(&Inquiry)) {
    inquiry.within(patience, Inquiry::prove_position);
    if inquiry.value() == Value::Unknown {
        // The position may take all the time there is, so the easy moves cannot wait for it.
        inquiry.guess();
        report(inquiry);
        inquiry.within(NODES_BEFORE_GUESSING, |inquiry| inquiry.prove_moves(report));
        inquiry.prove_position();
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}
