//! A trace as JSON.

use serde::Serialize;

use crate::{
    engine::{
        Value,
        trace::{Because, StepKind, Trace, TraceStep},
    },
    rules::{Cell, Position},
    text::AsText,
};

#[derive(Serialize)]
pub(super) struct TraceJson {
    position: AsText<Position>,
    value: Option<AsText<Value>>,
    best: Option<AsText<Cell>>,
    visited: u32,
    score: Option<i8>,
    prune: bool,
    truncated: bool,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    step: &'static str,
    call: u32,
    parent: Option<u32>,
    depth: u8,
    #[serde(rename = "move")]
    played: Option<AsText<Cell>>,
    position: AsText<Position>,
    maximising: bool,
    #[serde(flatten)]
    bounds: Option<BoundsJson>,
    #[serde(flatten)]
    returned: Option<ReturnJson>,
}

/// JSON has no infinity, so that is null.
#[derive(Serialize)]
struct BoundsJson {
    alpha: Option<i8>,
    beta: Option<i8>,
}

#[derive(Serialize)]
struct ReturnJson {
    score: Option<i8>,
    why: &'static str,
    best: Option<AsText<Cell>>,
    cut: Vec<AsText<Cell>>,
}

impl TraceJson {
    pub fn new(trace: &Trace, prune: bool) -> TraceJson {
        TraceJson {
            position: AsText(trace.position),
            value: trace.value().map(AsText),
            best: trace.best.map(AsText),
            visited: trace.visited,
            score: trace.score.number(),
            prune,
            truncated: trace.is_cut_short(),
            steps: trace.steps.iter().map(StepJson::new).collect(),
        }
    }
}

impl StepJson {
    fn new(step: &TraceStep) -> StepJson {
        let returned = match &step.kind {
            StepKind::Call => None,
            StepKind::Return { score, because } => Some(ReturnJson {
                score: score.number(),
                why: match because {
                    Because::Finished(_) => "finished",
                    Because::BestMove(_) => "best",
                    Because::Cut { .. } => "cut",
                },
                best: because.best().map(AsText),
                cut: because.cut().iter().copied().map(AsText).collect(),
            }),
        };
        StepJson {
            step: if returned.is_some() { "return" } else { "call" },
            call: step.call,
            parent: step.parent,
            depth: step.depth,
            played: step.played.map(AsText),
            position: AsText(step.position),
            maximising: step.is_maximising(),
            bounds: step.bounds.map(|bounds| BoundsJson {
                alpha: bounds.alpha.number(),
                beta: bounds.beta.number(),
            }),
            returned,
        }
    }
}
