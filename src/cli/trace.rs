//! `trace`.

use super::Failure;

#[derive(clap::Args)]
pub(super) struct TraceArgs {}

pub(super) fn run(_: &TraceArgs) -> Result<(), Failure> {
    Err(Failure::Because("this command is not built yet".to_owned()))
}
