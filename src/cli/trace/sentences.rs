//! What a trace says, in English. Each sentence is whole, so that it can be translated.

use crate::{
    engine::{
        Value,
        trace::{AlphaBeta, Because, Points, StepKind, Trace, TraceStep},
    },
    rules::{Mark, Outcome},
    text::listed,
};

pub(super) fn step(step: &TraceStep) -> String {
    match &step.kind {
        StepKind::Call => calling(step),
        StepKind::Return { score, because } => returning(step, *score, because),
    }
}

fn calling(step: &TraceStep) -> String {
    let (call, mover) = (step.call, step.position.to_move());
    if step.position.outcome().is_some() {
        return match step.played {
            None => format!("Call {call} starts with a game that is already over."),
            Some(cell) => {
                format!("Call {call} tries {} on {cell}, which ends the game.", mover.other())
            }
        };
    }
    match (step.played, mover, step.bounds) {
        (None, Mark::X, None) => format!("Call {call} starts with X to play, so it maximises."),
        (None, Mark::O, None) => format!("Call {call} starts with O to play, so it minimises."),
        (None, Mark::X, Some(AlphaBeta { alpha, beta })) => format!(
            "Call {call} starts with X to play, so it maximises, with alpha {alpha} and beta {beta}."
        ),
        (None, Mark::O, Some(AlphaBeta { alpha, beta })) => format!(
            "Call {call} starts with O to play, so it minimises, with alpha {alpha} and beta {beta}."
        ),
        (Some(cell), Mark::X, None) => {
            format!("Call {call} tries O on {cell}; X is next, so it maximises.")
        }
        (Some(cell), Mark::O, None) => {
            format!("Call {call} tries X on {cell}; O is next, so it minimises.")
        }
        (Some(cell), Mark::X, Some(AlphaBeta { alpha, beta })) => format!(
            "Call {call} tries O on {cell}; X is next, so it maximises, with alpha {alpha} and beta {beta}."
        ),
        (Some(cell), Mark::O, Some(AlphaBeta { alpha, beta })) => format!(
            "Call {call} tries X on {cell}; O is next, so it minimises, with alpha {alpha} and beta {beta}."
        ),
    }
}

fn returning(step: &TraceStep, score: Points, because: &Because) -> String {
    let call = step.call;
    match (because, step.position.to_move()) {
        (Because::Finished(Outcome::Won(winner)), _) => {
            format!("Call {call} returns {score}, because {winner} has won.")
        }
        (Because::Finished(Outcome::Tie), _) => {
            format!("Call {call} returns {score}, because the game is a tie.")
        }
        (Because::BestMove(best), Mark::X) => {
            format!("Call {call} returns {score} from {best}, the highest score among X's moves.")
        }
        (Because::BestMove(best), Mark::O) => {
            format!("Call {call} returns {score} from {best}, the lowest score among O's moves.")
        }
        (Because::Cut { best, cut, bounds: AlphaBeta { alpha, beta } }, Mark::X) => format!(
            "Call {call} returns {score} from {best} and cuts {}, because O can do at least as well elsewhere (alpha {alpha} >= beta {beta}).",
            listed(cut)
        ),
        (Because::Cut { best, cut, bounds: AlphaBeta { alpha, beta } }, Mark::O) => format!(
            "Call {call} returns {score} from {best} and cuts {}, because X can do at least as well elsewhere (alpha {alpha} >= beta {beta}).",
            listed(cut)
        ),
    }
}

pub(super) fn cut_short(calls: u32) -> String {
    format!(
        "The steps are cut short here, after {calls} calls. The result and the count are exact."
    )
}

pub(super) fn result(trace: &Trace) -> String {
    let (mover, score) = (trace.position.to_move(), trace.score);
    match trace.best.zip(trace.value()) {
        None => format!("The game is over, and its score is {score}."),
        Some((best, Value::Win)) => format!("{mover} plays {best}, which scores {score}: a win."),
        Some((best, Value::Loss)) => {
            format!("{mover} plays {best}, which scores {score}: every move loses.")
        }
        Some((best, _)) => format!("{mover} plays {best}, which scores {score}: a tie."),
    }
}

pub(super) fn count(calls: u32, pruned: bool) -> String {
    match (calls, pruned) {
        (1, false) => "Minimax made 1 call.".to_owned(),
        (1, true) => "Alpha-beta made 1 call.".to_owned(),
        (_, false) => format!("Minimax made {calls} calls."),
        (_, true) => format!("Alpha-beta made {calls} calls."),
    }
}
