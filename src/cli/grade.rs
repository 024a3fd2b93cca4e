//! `grade`.

use super::Failure;

#[derive(clap::Args)]
pub(super) struct GradeArgs {}

pub(super) fn run(_: &GradeArgs) -> Result<(), Failure> {
    Err(Failure::Because("this command is not built yet".to_owned()))
}
