//! Proves several moves at once, a thread to each. Moves need little from one another, so this
//! wastes less than putting every thread on one question.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use super::{Inquiry, Subject, rounds::FIRST_SHARE};
use crate::engine::{
    Stop, Value,
    search::{
        cells::only,
        knowledge::Knowledge,
        prover::Prover,
        team::{Team, joined},
    },
};

/// A move that waits for its next share of nodes.
#[derive(Clone, Copy)]
struct OpenMove {
    index: usize,
    known: Knowledge,
    share: u64,
}

impl Inquiry<'_> {
    /// Works until the budget ends, or there are fewer open moves than threads.
    pub(super) fn prove_moves_side_by_side(&mut self, mut progress: impl FnMut(&Self)) {
        let (queue, finished) = (Mutex::new(self.open_moves()), Stop::default());
        let (sender, news) = mpsc::channel();
        let spent = thread::scope(|scope| {
            let start = |_| {
                let prover = Prover::new(self.prover.table, self.prover.budget.until(&finished));
                let mut copy =
                    Inquiry { prover, team: Team::Alone, moves: self.moves.clone(), ..*self };
                let (queue, finished, sender) = (&queue, &finished, sender.clone());
                let work = move || {
                    copy.work_through(queue, &sender);
                    finished.raise();
                    copy.prover.budget.spent()
                };
                thread::Builder::new().spawn_scoped(scope, work).ok()
            };
            let workers: Vec<_> = (0..self.team.size()).filter_map(start).collect();
            drop(sender);
            for OpenMove { index, known, .. } in news {
                let images = self.board.images(self.moves[index].cell);
                for it in self.moves.iter_mut().filter(|it| images & only(it.cell) != 0) {
                    it.known = known;
                }
                if known.value() != Value::Unknown {
                    progress(self);
                }
            }
            workers.into_iter().map(joined).max()
        });
        self.prover.budget.charge(spent.map_or(0, |spent| spent - self.prover.budget.spent()));
    }

    fn open_moves(&self) -> VecDeque<OpenMove> {
        let is_open = |&index: &usize| self.moves[index].known.value() == Value::Unknown;
        let open = self.distinct_moves().into_iter().filter(is_open);
        open.map(|index| OpenMove { index, known: self.moves[index].known, share: FIRST_SHARE })
            .collect()
    }

    fn work_through(&mut self, queue: &Mutex<VecDeque<OpenMove>>, news: &mpsc::Sender<OpenMove>) {
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        while !self.prover.budget.is_exhausted() {
            let Some(OpenMove { index, known, share }) = queue().pop_front() else { return };
            self.moves[index].known = known;
            self.ask_for_value(Subject::Move(index), share);
            let worked =
                OpenMove { index, known: self.moves[index].known, share: share.saturating_mul(2) };
            // News goes first, so that it cannot arrive after later news of the same move.
            if news.send(worked).is_ok() && worked.known.value() == Value::Unknown {
                queue().push_back(worked);
            }
        }
    }
}
