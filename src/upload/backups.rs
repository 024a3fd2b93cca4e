//! The folder of programs that were on boards. A file's name says all that is known about it, as
//! in `0003_2026-05-01_2341-0043-85734323_own.hex`: its number, day, board and whose work it is.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{hex, ledger::Authorship};
use crate::serial::BoardId;

const MAX_SERIAL_NUMBER: usize = 40;

/// The backup that "Put back the earlier program" restores: the last one from this board that
/// holds neither the sketch as the app uploads it, nor the remains of a failed upload.
///
/// Boards with the same USB chip and no serial number cannot be told apart.
pub(crate) fn earlier_program(folder: &Path, board: &BoardId) -> Option<PathBuf> {
    let ending = name_ending(board, Authorship::Owner);
    let own = numbered_files(folder).filter(|(_, name)| name.ends_with(&ending));
    own.max().map(|(_, name)| folder.join(name))
}

/// Saves the flash under a new name. When this returns, the file is whole and on the disk.
pub(super) fn save(
    folder: &Path,
    board: &BoardId,
    authorship: Authorship,
    flash: &[u8],
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    // Numbered, because a clock can go back.
    let last = numbered_files(folder).map(|(number, _)| number).max().unwrap_or(0);
    let (day, ending) = (jiff::ZonedDateTime::now().date(), name_ending(board, authorship));
    let path_of = |number: u64| folder.join(format!("{number:04}_{day}{ending}"));
    let mut number = u64::from(last) + 1;
    let mut file = write_whole(&path_of(number), hex::write(flash).as_bytes())?;
    loop {
        match file.persist_noclobber(path_of(number)) {
            Ok(_) => return Ok(path_of(number)),
            // Another upload, to another board, was quicker.
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
        number += 1;
    }
}

/// A finished file beside `path`, which only has to be renamed.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // tempfile adds its random file name to an error, which would mean nothing to the user.
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))
        .map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn numbered_files(folder: &Path) -> impl Iterator<Item = (u32, String)> {
    fs::read_dir(folder).into_iter().flatten().filter_map(|entry| {
        let name = entry.ok()?.file_name().into_string().ok()?;
        Some((name.split_once('_')?.0.parse().ok()?, name))
    })
}

fn name_ending(board: &BoardId, authorship: Authorship) -> String {
    let board = board.usb.as_ref().map_or("board".to_owned(), |usb| {
        // The device chooses its serial number, so it is not trusted as part of a path.
        let characters = usb.serial_number.iter().flat_map(|number| number.chars());
        let serial: String =
            characters.filter(char::is_ascii_alphanumeric).take(MAX_SERIAL_NUMBER).collect();
        format!("{:04x}-{:04x}-{serial}", usb.vendor, usb.product).trim_end_matches('-').to_owned()
    });
    let whose = match authorship {
        Authorship::Owner => "own",
        Authorship::Sketch => "tictactone",
        Authorship::Unfinished => "unfinished",
    };
    format!("_{board}_{whose}.hex")
}
