//! Finds the notices that a package carries for the fonts, the crates and the Arduino core.

use std::path::PathBuf;

const FILE: &str = "THIRD-PARTY-NOTICES.html";
/// From the program's folder: in a zip or a tarball, in a Debian package, and in a macOS app.
const PLACES: [&str; 3] = [".", "../share/doc/tictactone", "../Resources"];

/// `None` for a copy that its user has built.
pub(super) fn find() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let folder = program.parent()?;
    let files = PLACES.into_iter().map(|place| folder.join(place).join(FILE));
    files.filter(|file| file.is_file()).find_map(|file| std::path::absolute(file).ok())
}
