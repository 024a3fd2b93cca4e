//! Puts one question to several threads.
//!
//! Each thread runs the whole search, and the first to finish answers. They share only finished
//! findings, through the table, and claims, which steer them to different moves. So each answer is
//! one thread's own complete proof, as it would be with no others.

use std::{num::NonZero, sync::LazyLock, thread};

use super::{
    budget::Exhausted,
    claims::Claims,
    prover::{Prover, Searched},
};
use crate::engine::Stop;

pub const MAX_THREADS: usize = 16;

/// Most questions are answered within this many nodes, in less time than threads would save.
const NODES_ALONE: u64 = 2048;

/// How many threads a search may use.
#[derive(Clone, Copy)]
pub enum Team {
    /// The same questions always get the same answers, for the same nodes.
    Alone,
    EveryCore,
    #[cfg(test)]
    Of(usize),
}

impl Team {
    fn size(self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
        match self {
            Team::Alone => 1,
            Team::EveryCore => MAX_THREADS.min(*CORES),
            #[cfg(test)]
            Team::Of(size) => size,
        }
    }

    /// Only the calling thread's nodes are charged, so a budget takes about as long with any team.
    pub fn search(
        self,
        prover: &mut Prover,
        search: impl Fn(&mut Prover) -> Searched + Sync,
    ) -> Searched {
        if matches!(self, Team::Alone) {
            return search(prover);
        }
        let limit = prover.budget.narrow(NODES_ALONE);
        let alone = search(prover);
        prover.budget.restore(limit);
        if alone.is_ok() || prover.budget.is_exhausted() {
            return alone;
        }

        let (claims, finished) = (Claims::new(), Stop::default());
        let work = || {
            let budget = prover.budget.until(&finished);
            let mut member = Prover { table: prover.table, budget, claims: Some(&claims) };
            let searched = search(&mut member);
            finished.raise();
            (searched, member.budget.spent())
        };
        let (searched, spent) = thread::scope(|scope| {
            // A thread that the system refuses is simply done without.
            let helpers: Vec<_> = (1..self.size())
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let (own, spent) = work();
            let found =
                own.ok().or_else(|| helpers.into_iter().find_map(|it| it.join().ok()?.0.ok()));
            (found.ok_or(Exhausted), spent)
        });
        prover.budget.charge(spent - prover.budget.spent());
        searched
    }
}
