//! Minimax itself, and the notes that it takes as it runs.

use super::{AlphaBeta, Because, Points, StepKind, Trace, TraceNode, TraceStep, tree::NodeState};
use crate::rules::{Cell, Outcome, Position};

pub(super) fn run(position: &Position, prune: bool) -> Trace {
    let mut recorder = Recorder::default();
    let (score, best) = recorder.minimax(position, None, prune.then_some(AlphaBeta::WIDEST));
    let Recorder { visited, steps, nodes, .. } = recorder;
    Trace { position: *position, score, best, visited, steps, nodes }
}

#[derive(Default)]
struct Recorder {
    visited: u32,
    steps: Vec<TraceStep>,
    nodes: Vec<TraceNode>,
    /// The steps that made the calls still open, outermost first.
    open: Vec<TraceStep>,
}

impl Recorder {
    fn minimax(
        &mut self,
        position: &Position,
        played: Option<Cell>,
        mut bounds: Option<AlphaBeta>,
    ) -> (Points, Option<Cell>) {
        self.visited += 1;
        self.note_call(position, played, bounds);
        let mover = position.to_move();
        let mut best: Option<(Cell, Points)> = None;
        let mut moves = position.successors();
        for (cell, after) in moves.by_ref() {
            let (score, _) = self.minimax(&after, Some(cell), bounds);
            if best.is_none_or(|(_, so_far)| score.is_better(so_far, mover)) {
                best = Some((cell, score));
            }
            bounds = bounds.map(|bounds| bounds.narrowed(mover, score));
            self.note_state(NodeState::Open { best, bounds });
            if bounds.is_some_and(AlphaBeta::is_closed) {
                break;
            }
        }

        let cut: Vec<Cell> = moves.map(|(cell, _)| cell).collect();
        let (score, because) = match (best, bounds) {
            (Some((best, score)), Some(bounds)) if !cut.is_empty() => {
                (score, Because::Cut { best, cut, bounds })
            }
            (Some((best, score)), _) => (score, Because::BestMove(best)),
            (None, _) => {
                let outcome = position.outcome().unwrap_or(Outcome::Tie);
                (Points::of(outcome), Because::Finished(outcome))
            }
        };
        let best = because.best();
        self.note_return(score, because, bounds);
        (score, best)
    }

    fn note_call(&mut self, position: &Position, played: Option<Cell>, bounds: Option<AlphaBeta>) {
        if self.visited > Trace::MAX_CALLS {
            // With no call open, nothing later is noted either.
            self.open.clear();
            return;
        }
        let step = TraceStep {
            node: self.add_node(position, played, Some(self.visited)),
            call: self.visited,
            parent: self.open.last().map(|parent| parent.call),
            depth: self.open.len() as u8,
            played,
            position: *position,
            bounds,
            kind: StepKind::Call,
        };
        self.steps.push(step.clone());
        self.open.push(step);
        self.note_state(NodeState::Open { best: None, bounds });
    }

    fn note_return(&mut self, score: Points, because: Because, bounds: Option<AlphaBeta>) {
        let Some(call) = self.open.last().cloned() else { return };
        let this_step = self.steps.len();
        for (cell, after) in call.position.successors() {
            if because.cut().contains(&cell) {
                let node = self.add_node(&after, Some(cell), None);
                self.nodes[node].history.push((this_step, NodeState::Cut));
            }
        }
        let best = because.best();
        self.steps.push(TraceStep { bounds, kind: StepKind::Return { score, because }, ..call });
        self.note_state(NodeState::Returned { score, best });
        self.open.pop();
    }

    /// The innermost open call is in this state from the latest step on.
    fn note_state(&mut self, state: NodeState) {
        if let Some(call) = self.open.last() {
            self.nodes[call.node].history.push((self.steps.len() - 1, state));
        }
    }

    /// Adds a child to the innermost open call.
    fn add_node(&mut self, position: &Position, played: Option<Cell>, call: Option<u32>) -> usize {
        let (node, parent) = (self.nodes.len(), self.open.last().map(|parent| parent.node));
        if let Some(parent) = parent {
            self.nodes[parent].children.push(node);
        }
        self.nodes.push(TraceNode {
            parent,
            children: Vec::new(),
            depth: self.open.len() as u8,
            played,
            position: *position,
            call,
            history: Vec::new(),
        });
        node
    }
}
