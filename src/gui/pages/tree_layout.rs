//! Which positions of the minimax tree are on show, and where each stands.

use crate::{
    engine::{Solver, Verdict},
    rules::{Cell, Position},
};

pub struct Node {
    /// The moves from the root to here.
    pub path: Vec<Cell>,
    pub position: Position,
    /// For the side to move. `None` where the game is over.
    pub verdict: Option<Verdict>,
    pub is_on_best_line: bool,
    pub is_open: bool,
    /// Its place in the row above.
    pub parent: usize,
    /// From the left edge to its middle, in node widths.
    pub x: f32,
}

/// One row for each depth. `is_open` says which paths show their moves.
pub fn rows(
    root: Position,
    solver: &mut Solver,
    is_open: impl Fn(&[Cell]) -> bool,
) -> Vec<Vec<Node>> {
    let node =
        |solver: &mut Solver, path: Vec<Cell>, position: Position, is_on_best_line, parent| {
            let verdict = solver.solve(&position).map(|(verdict, _)| verdict);
            Node {
                is_open: verdict.is_some() && is_open(&path),
                path,
                position,
                verdict,
                is_on_best_line,
                parent,
                x: 0.0,
            }
        };
    let mut rows = vec![vec![node(solver, Vec::new(), root, true, 0)]];
    while let Some(above) = rows.last().filter(|row| row.iter().any(|node| node.is_open)) {
        let mut row = Vec::new();
        for (index, parent) in above.iter().enumerate().filter(|(_, parent)| parent.is_open) {
            let best = solver
                .solve(&parent.position)
                .map(|(_, cell)| cell)
                .filter(|_| parent.is_on_best_line);
            for (cell, after) in parent.position.successors() {
                row.push(node(
                    solver,
                    [&parent.path[..], &[cell]].concat(),
                    after,
                    best == Some(cell),
                    index,
                ));
            }
        }
        rows.push(row);
    }
    rows
}

/// Puts each family under its parent, then pushes nodes apart and back inside `width`.
pub fn place(rows: &mut [Vec<Node>], width: f32) {
    let mut above = vec![width / 2.0];
    for row in rows {
        for family in row.chunk_by_mut(|a, b| a.parent == b.parent) {
            let first = above[family[0].parent] - (family.len() - 1) as f32 / 2.0;
            family.iter_mut().enumerate().for_each(|(index, node)| node.x = first + index as f32);
        }
        let mut edge = 0.5;
        for node in row.iter_mut() {
            node.x = node.x.max(edge);
            edge = node.x + 1.0;
        }
        edge = width - 0.5;
        for node in row.iter_mut().rev() {
            node.x = node.x.min(edge);
            edge = node.x - 1.0;
        }
        above = row.iter().map(|node| node.x).collect();
    }
}
