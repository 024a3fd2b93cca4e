use super::*;
use crate::{
    engine::Solver,
    rules::{
        Outcome,
        tests::{at, cell, every_position},
    },
};

fn trace(position: &str, prune: bool) -> Trace {
    Trace::of(&at(position), prune).unwrap()
}

fn is_call(step: &&TraceStep) -> bool {
    step.kind == StepKind::Call
}

#[test]
fn the_empty_board_has_the_published_counts_and_is_cut_short() {
    for (prune, visited) in [(false, 549_946), (true, 18_297)] {
        let trace = trace(".../.../...", prune);
        assert_eq!((trace.visited, trace.best), (visited, Some(cell("a1"))));
        assert_eq!(trace.value(), Some(Value::Draw));
        assert!(trace.is_cut_short());
        assert!(trace.steps.iter().filter(is_call).map(|step| step.call).eq(1..=10_000));
        // The root never returns within the steps, so it must not be shown as if it had.
        assert!(matches!(trace.nodes[0].state_at(usize::MAX), NodeState::Open { .. }));
    }
}

#[test]
fn a_small_tree_is_the_one_worked_out_on_paper() {
    let brief = |step: &TraceStep| match &step.kind {
        StepKind::Call => format!("{}:{}", step.call, step.played.unwrap_or(cell("i9"))),
        StepKind::Return { score, because } => format!("{}={score}{:?}", step.call, because.cut()),
    };
    let steps = |prune| {
        let steps: Vec<String> = trace("o.x/x.x/.oo", prune).steps[1..].iter().map(brief).collect();
        steps.join(" ").replace("[]", "")
    };
    let first_two = "2:b1 3:b2 3=-10 4:a3 4=-10 2=-10 5:b2 5=+10 6:a3";
    assert_eq!(steps(false), format!("{first_two} 7:b1 8:b2 8=+10 7=+10 9:b2 9=-10 6=-10 1=+10"));
    assert_eq!(steps(true), format!("{first_two} 7:b1 8:b2 8=+10 7=+10 6=+10[b2] 1=+10"));
}

#[test]
fn the_tree_follows_the_steps() {
    use Points::{MinusInfinity, OWins, PlusInfinity, XWins};
    let trace = trace("o.x/x.x/.oo", true);
    let open = |best: Option<(&str, Points)>, alpha| NodeState::Open {
        best: best.map(|(name, score)| (cell(name), score)),
        bounds: Some(AlphaBeta { alpha, beta: PlusInfinity }),
    };
    let root = &trace.nodes[0];
    assert_eq!(root.state_at(5), open(None, MinusInfinity));
    assert_eq!(root.state_at(6), open(Some(("b1", OWins)), OWins));
    assert_eq!(root.state_at(8), open(Some(("b2", XWins)), XWins));
    assert_eq!(root.state_at(15), NodeState::Returned { score: XWins, best: Some(cell("b2")) });

    let last_move = &trace.nodes[root.children[2]];
    assert_eq!([8, 9].map(|n| last_move.state_at(n)), [NodeState::Waiting, open(None, XWins)]);
    let cut = &trace.nodes[last_move.children[1]];
    assert_eq!((cut.call, cut.depth, cut.position), (None, 2, at("o.x/xox/xoo")));
    assert_eq!([13, 14].map(|n| cut.state_at(n)), [NodeState::Waiting, NodeState::Cut]);
}

#[test]
fn every_position_agrees_with_the_solver_and_its_calls_nest() {
    let mut solver = Solver::new();
    let late = every_position(Shape::CLASSIC).into_iter().filter(|it| it.empty_count() <= 6);
    for (position, prune) in late.flat_map(|position| [(position, false), (position, true)]) {
        let trace = Trace::of(&position, prune).unwrap();
        let analysis = solver.analyze(&position);
        let value = analysis.as_ref().map(|analysis| analysis.verdict.value);
        let moves = analysis.map(|analysis| analysis.moves).unwrap_or_default();
        let best = moves.iter().find(|(_, verdict)| Some(verdict.value) == value);
        assert_eq!((trace.value(), trace.best), (value, best.map(|it| it.0)), "{position}");
        assert_eq!(trace.steps.len(), 2 * trace.visited as usize);

        let mut open = Vec::new();
        for step in &trace.steps {
            if !is_call(&step) {
                assert_eq!(open.pop(), Some(step.call));
            }
            assert_eq!((step.parent, step.depth), (open.last().copied(), open.len() as u8));
            open.extend(is_call(&step).then_some(step.call));
        }
        for node in trace.nodes.iter().filter(|node| node.call.is_some()) {
            let children = node.children.iter().map(|&child| &trace.nodes[child]);
            let moves = children.map(|child| (child.played.unwrap(), child.position));
            assert!(moves.eq(node.position.successors()), "{position}");
        }
    }
}

#[test]
fn a_finished_game_is_one_call_and_a_larger_board_is_none() {
    let over = trace("xxx/oo./...", true);
    assert_eq!((over.visited, over.value(), over.best), (1, None, None));
    let because = Because::Finished(Outcome::Won(crate::rules::Mark::X));
    assert_eq!(over.steps[1].kind, StepKind::Return { score: Points::XWins, because });
    assert!(Trace::of(&at("..../..../..../...."), false).is_none());
}
