//! Everything that is said about an upload, in English.

use std::path::Path;

use super::{HexFlaw, Interruption, UploadFailure, UploadStage, chip_name};
use crate::{serial::Fault, text::printable};

pub(crate) const WAITING_FOR_GREETING: &str = "Waiting for the board to start.";
pub(crate) const SKETCH_IS_ON: &str = "The Tictactone sketch is on the board.";
pub(crate) const TONE_PLAYED: &str = "The board played the test tone.";
pub(crate) const NO_GREETING: &str = "The sketch is on the board, but the board has not answered. \
    Unplug it, plug it in again, and send a test tone.";
pub(crate) const DECLINED: &str = "Nothing was uploaded.";
pub(crate) const YES_OR_NO: &str = "Type y for yes or n for no:";
pub(crate) const CANNOT_ASK: &str = "Uploading replaces the program on the board, and there is no \
    terminal in which to ask you first. To upload without the question, add --yes.";
/// Follows the question for a board that has the sketch already, or may have it.
pub(crate) const CHANGES_ARE_REPLACED: &str = "If you changed the sketch's tunes, pins or servo \
    calibration, your changes are replaced.";
/// Follows each failure for which `UploadFailure::calls_for_ide` holds, in the terminal.
pub(crate) const SAVE_SKETCH_BY_COMMAND: &str =
    "To save the sketch for the Arduino IDE, run: tictactone firmware .";

pub(crate) fn sketch_question(board: &str) -> String {
    format!(
        "Put the Tictactone sketch on {board}? It replaces the program that is there now. \
         That program is saved first, so you can put it back."
    )
}

pub(crate) fn file_question(board: &str, file: &Path) -> String {
    let file = shown(file);
    format!(
        "Put {file} on {board}? It replaces the program that is there now, which is saved first."
    )
}

pub(crate) fn stage(stage: UploadStage) -> &'static str {
    match stage {
        UploadStage::Finding => "Looking for the board.",
        UploadStage::Saving => "Saving the program that is on the board.",
        UploadStage::Writing => "Writing to the board. Leave it plugged in.",
        UploadStage::Checking => "Checking what was written.",
    }
}

pub(crate) fn saved_as(backup: &Path) -> String {
    format!("The board's program is saved as {}", shown(backup))
}

pub(crate) fn file_is_on(file: &Path) -> String {
    format!("The program in {} is on the board.", shown(file))
}

pub(crate) fn put_back_by_command(port: &str, backup: &Path) -> String {
    let (port, backup) = (printable(port), shown(backup));
    format!(
        "To put back the earlier program, run: tictactone upload --port {port} --hex \"{backup}\""
    )
}

/// The cause and the way on. `board` is the board's name, such as `Arduino Uno on COM3`.
pub(crate) fn failure(failure: &UploadFailure, board: &str) -> String {
    match failure {
        UploadFailure::NeedsIde => format!(
            "Tictactone can upload only to a classic Uno or Nano, and {board} is another kind of \
             board. Save the sketch, and upload it with the Arduino IDE."
        ),
        UploadFailure::BadFile { path, flaw } => bad_file(&shown(path), flaw),
        UploadFailure::Port(Fault::Busy) => format!(
            "{board} is busy: another program has it open. Close the Arduino IDE's Serial Monitor, \
             or another Tictactone, and try again."
        ),
        UploadFailure::Port(fault) => format!("Cannot open {board}: {fault}. {}", fault.cure()),
        UploadFailure::NoBootloader => format!(
            "No bootloader answered on {board}, so nothing was written. The bootloader is the part \
             of an Uno or Nano that takes in new programs. Check that this is the right port, take \
             any wires off pins 0 and 1, and try again. For another kind of board, use the Arduino IDE."
        ),
        UploadFailure::OtherChip { signature } => {
            let [a, b, c] = signature;
            let code = format!("{a:02X} {b:02X} {c:02X}");
            let chip = chip_name(*signature).map_or(code.clone(), |name| format!("{name}, {code}"));
            format!(
                "This board has another chip ({chip}) than the ATmega328P of an Uno or Nano, so \
                 nothing was written. Save the sketch, and upload it with the Arduino IDE."
            )
        }
        UploadFailure::ReachesBootloader { address } => format!(
            "This program is too big: at address {address:#06X} it would change the space that is \
             kept for the bootloader. Nothing was written. Choose a smaller program, or a backup of \
             this very board."
        ),
        UploadFailure::UnsteadyReading => "The board's program was read twice and the two copies \
            differ, so no backup was saved and nothing was written. Try again with another USB cable."
            .to_owned(),
        UploadFailure::NoBackupFolder => "There is no folder in which to save a backup of the \
            board's program, so nothing was written. Set TICTACTONE_DATA_DIR to a folder, and try again."
            .to_owned(),
        UploadFailure::BackupNotSaved { folder, cause } => format!(
            "The backup of the board's program cannot be saved in {}: {}. Nothing was written to \
             the board. Check that this is a folder you may write to and that the disk has room, \
             and try again.",
            shown(folder),
            printable(cause)
        ),
        UploadFailure::Interrupted { cause, backup } => interrupted(*cause, backup.is_some()).to_owned(),
        UploadFailure::ReadBackDiffers { address, .. } => format!(
            "What was read back from the board differs from what was written, at address \
             {address:#06X}. The earlier program is saved. Try again with another USB cable. If it \
             happens again, the chip may be worn out."
        ),
    }
}

fn interrupted(cause: Interruption, was_writing: bool) -> &'static str {
    match (cause, was_writing) {
        (Interruption::Unplugged, false) => {
            "The board was unplugged before anything was written. Check the cable, and try again."
        }
        (Interruption::Unplugged, true) => {
            "The board was unplugged before the upload was finished. It is not harmed, and the \
             earlier program is saved. Check the cable, and try again."
        }
        (Interruption::NoAnswer, false) => {
            "The board stopped answering before anything was written. Check the cable, and try again."
        }
        (Interruption::NoAnswer, true) => {
            "The board stopped answering before the upload was finished. It is not harmed, and the \
             earlier program is saved. Check the cable, and try again."
        }
    }
}

fn bad_file(file: &str, flaw: &HexFlaw) -> String {
    const ANOTHER_COPY: &str = "Nothing was written. Use another copy of the file.";
    const RIGHT_FILE: &str = "Nothing was written. Choose a backup, or the .hex file that \
        Export Compiled Binary makes in the Arduino IDE.";
    let (cause, way_on) = match flaw {
        HexFlaw::Unreadable(cause) => {
            (format!("Cannot read {file}: {}.", printable(cause)), RIGHT_FILE)
        }
        HexFlaw::NotHex => (format!("{file} is not a HEX file."), RIGHT_FILE),
        HexFlaw::Empty => (format!("{file} holds no program."), RIGHT_FILE),
        HexFlaw::TooManyLines => {
            (format!("{file} is far too long for an Uno or Nano."), RIGHT_FILE)
        }
        HexFlaw::BadLine(line) => {
            (format!("{file} is damaged: line {line} is not a line of HEX."), ANOTHER_COPY)
        }
        HexFlaw::BadChecksum(line) => {
            (format!("{file} is damaged: the checksum of line {line} is wrong."), ANOTHER_COPY)
        }
        HexFlaw::Contradiction(line) => (
            format!("{file} is damaged: line {line} disagrees with an earlier line."),
            ANOTHER_COPY,
        ),
        HexFlaw::AfterEnd(line) => (
            format!("{file} is damaged: line {line} comes after the end of the program."),
            ANOTHER_COPY,
        ),
        HexFlaw::CutShort => (format!("{file} is damaged: its end is missing."), ANOTHER_COPY),
        HexFlaw::TooHigh(address) => (
            format!(
                "{file} reaches address {address:#06X}, which is in the bootloader or beyond it."
            ),
            "Nothing was written. Choose a program for an Uno or Nano, without \"with_bootloader\" \
             in its name.",
        ),
    };
    format!("{cause} {way_on}")
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}
