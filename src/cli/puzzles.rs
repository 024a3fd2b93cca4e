//! `puzzles`.

use super::Failure;

#[derive(clap::Args)]
pub(super) struct PuzzlesArgs {}

pub(super) fn run(_: &PuzzlesArgs) -> Result<(), Failure> {
    Err(Failure::Because("this command is not built yet".to_owned()))
}
