//! `trace`.

mod json;
use std::{
    ffi::OsString,
    io::{self, BufWriter, Write},
};

use super::{Failure, board, write_json};
use crate::{
    engine::trace::{StepKind, Trace},
    rules::Position,
    words::Words,
};

const DETAILS: &str = "\
Cells are tried in reading order. A finished game scores +10 if X has won, -10 if O has won and
0 for a tie, at any depth. So X maximises and O minimises. After 10,000 calls the steps are cut
short, but the result and the count stay exact.

Examples:
  tictactone trace o.x/x.x/.oo            Nine calls, few enough to follow on paper
  tictactone trace o.x/x.x/.oo --prune    The same with alpha-beta
  tictactone trace .../.../... --json     The whole game";

#[derive(clap::Args)]
#[command(after_help = DETAILS)]
pub(super) struct TraceArgs {
    /// A 3x3 position: its rows, then optionally the side to move
    // Without quotes, a shell makes several arguments of one position.
    #[arg(value_name = "POSITION", required = true)]
    position: Vec<OsString>,
    /// Use alpha-beta: skip a call's remaining moves once alpha >= beta
    #[arg(long)]
    prune: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &TraceArgs) -> Result<(), Failure> {
    let position = read(&args.position)?;
    let trace = Trace::of(&position, args.prune).ok_or_else(|| {
        Failure::Because(format!(
            "trace follows 3x3 only, and this board is {}. For its value, use analyze",
            position.shape()
        ))
    })?;
    let out = &mut BufWriter::new(io::stdout().lock());
    match args.json {
        true => write_json(out, &json::TraceJson::new(&trace, args.prune))?,
        false => write_for_people(out, &trace, args.prune)?,
    }
    Ok(out.flush()?)
}

fn read(arguments: &[OsString]) -> Result<Position, Failure> {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    // Two whole positions could otherwise pass for the two rows of one.
    let is_board = |word: &str| word.len() >= 9 && word.parse::<Position>().is_ok();
    if words.iter().filter(|word| is_board(word)).count() > 1 {
        return Err(Failure::Because("trace follows one position at a time".to_owned()));
    }
    words.join(" ").parse::<Position>().map_err(|error| Failure::Because(error.to_string()))
}

fn write_for_people(out: &mut impl Write, trace: &Trace, prune: bool) -> io::Result<()> {
    writeln!(out, "{}", board::draw(&trace.position, false, |_| None))?;
    for step in &trace.steps {
        let indent = 2 * usize::from(step.depth);
        write!(out, "{:indent$}{}", "", Words::english().trace_step(step))?;
        match step.kind {
            StepKind::Call => writeln!(out, "  [{}]", step.position)?,
            StepKind::Return { .. } => writeln!(out)?,
        }
    }
    if trace.is_cut_short() {
        writeln!(out, "\n{}", Words::english().trace_cut_short())?;
    }
    let search = if prune { "Alpha-beta" } else { "Minimax" };
    let calls = if trace.visited == 1 { "call" } else { "calls" };
    writeln!(
        out,
        "\n{}\n{search} made {} {calls}.",
        Words::english().trace_result(trace),
        trace.visited
    )
}
