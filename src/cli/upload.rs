//! `upload`.

use super::Failure;

#[derive(clap::Args)]
pub(super) struct UploadArgs {}

pub(super) fn run(_: &UploadArgs) -> Result<(), Failure> {
    Err(Failure::Because("this command is not built yet".to_owned()))
}
