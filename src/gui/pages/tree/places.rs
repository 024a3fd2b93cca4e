//! Which calls are on show, and where each stands.

use crate::engine::trace::Trace;

/// With this many empty cells a tree has at most 24 leaves, which fit across a projector.
const UNFOLDED_UP_TO: usize = 4;

pub struct Places {
    /// Each node's index, with the distance from the left edge to its middle, in node widths.
    /// A parent comes before its children.
    pub nodes: Vec<(usize, f32)>,
    pub columns: f32,
    pub rows: usize,
}

impl Places {
    /// A small tree is shown whole. A larger one shows only the moves of the calls that lead to `current`.
    pub fn of(trace: &Trace, current: usize) -> Places {
        if trace.position.empty_count() <= UNFOLDED_UP_TO {
            Places::whole(trace)
        } else {
            Places::folded(trace, current)
        }
    }

    fn whole(trace: &Trace) -> Places {
        let mut places = vec![0.0; trace.nodes.len()];
        let mut columns = 0.0;
        for (index, _) in
            trace.nodes.iter().enumerate().filter(|(_, node)| node.children.is_empty())
        {
            places[index] = columns + 0.5;
            columns += 1.0;
        }
        for (index, node) in trace.nodes.iter().enumerate().rev() {
            if let Some((&first, &last)) = node.children.first().zip(node.children.last()) {
                places[index] = f32::midpoint(places[first], places[last]);
            }
        }
        let deepest = trace.nodes.iter().map(|node| usize::from(node.depth)).max().unwrap_or(0);
        Places { nodes: places.into_iter().enumerate().collect(), columns, rows: deepest + 1 }
    }

    fn folded(trace: &Trace, current: usize) -> Places {
        let columns = trace.position.empty_count() as f32;
        let path: Vec<usize> =
            std::iter::successors(Some(current), |&index| trace.nodes[index].parent).collect();
        let mut nodes = vec![(0, columns / 2.0)];
        for children in path.iter().rev().map(|&index| &trace.nodes[index].children) {
            let first = (columns - children.len() as f32) / 2.0 + 0.5;
            nodes.extend(
                children.iter().enumerate().map(|(place, &child)| (child, first + place as f32)),
            );
        }
        Places { nodes, columns, rows: trace.position.empty_count() + 1 }
    }
}
