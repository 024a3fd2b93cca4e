//! How far an upload has come.

use std::path::PathBuf;

/// In the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UploadStage {
    Finding,
    Saving,
    Writing,
    Checking,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UploadProgress {
    pub stage: UploadStage,
    /// Of the whole upload, from 0 to 1. It never falls.
    pub fraction: f32,
    /// Known from the start of `Writing`, before the first page is written.
    pub backup: Option<PathBuf>,
}

impl UploadStage {
    /// The fraction of the whole upload when `part` of this stage is done. The shares follow the
    /// time that the sketch takes.
    pub(super) fn overall(self, part: f32) -> f32 {
        let (start, end) = match self {
            UploadStage::Finding => (0.0, 0.05),
            UploadStage::Saving => (0.05, 0.7),
            UploadStage::Writing => (0.7, 0.875),
            UploadStage::Checking => (0.875, 1.0),
        };
        f32::min(start + (end - start) * part, end)
    }
}
