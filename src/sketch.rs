//! The Arduino sketch, carried inside the program for people who have no checkout.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::text::printable;

static FILES: include_dir::Dir<'_> =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/firmware/tictactone");

/// The sketch compiled for an ATmega328P at 16 MHz, as Intel HEX. `firmware/build-hex` rebuilds it.
pub(crate) const HEX: &str = include_str!("../assets/tictactone.hex");

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("{0} already exists, so nothing was written: move it, or choose another folder")]
    Exists(String),
    #[error("cannot write {0}: {1}")]
    Io(String, io::Error),
}

/// Writes the sketch to `parent/tictactone/`, and returns the file to open in the Arduino IDE.
pub(crate) fn save(parent: &Path) -> Result<PathBuf, SaveError> {
    let folder = parent.join("tictactone");
    let shown = printable(&folder.display().to_string());
    fs::create_dir_all(parent).map_err(|error| SaveError::Io(shown.clone(), error))?;
    // Creating the folder is also the test for it, so nothing can appear in between.
    fs::create_dir(&folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => SaveError::Exists(shown.clone()),
        _ => SaveError::Io(shown.clone(), error),
    })?;
    FILES.extract(&folder).map_err(|error| {
        // Half a sketch would not compile, and would stand in the way of the next try.
        fs::remove_dir_all(&folder).ok();
        SaveError::Io(shown, error)
    })?;
    Ok(folder.join("tictactone.ino"))
}
