//! `upload`, to the real bootloaders on a simulated chip. avrdude and objcopy are the witnesses.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use crate::{
    program::{Finished, Home, Running},
    support::{
        build::output_of,
        pty::Pty,
        stock::{Bootloader, StockUno},
        watch::wait_until,
    },
};

const SKETCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tictactone.hex");
const END: &str = ":00000001FF\n";

/// Uploads run in real time, so two simulations must not compete for the processor.
fn one_at_a_time() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn upload(home: &Home, port: &str, hex: Option<&Path>) -> Finished {
    let mut command = home.command(&["upload", "--yes", "--port", port]);
    hex.inspect(|file| _ = command.arg("--hex").arg(file));
    Running::start(&mut command).finish()
}

#[track_caller]
fn assert_ends(finished: &Finished, status: i32, words: &str) {
    let said = format!("{}{}", finished.out, finished.err);
    assert!(finished.status == Some(status) && said.contains(words), "{finished:#?}");
}

fn backups(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path("data/backups")).into_iter().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn bytes_in(hex: impl AsRef<Path>, home: &Home) -> Vec<u8> {
    let binary = home.path("bytes.bin");
    let mut objcopy = Command::new("avr-objcopy");
    output_of(objcopy.args(["-I", "ihex", "-O", "binary"]).arg(hex.as_ref()).arg(&binary));
    fs::read(binary).unwrap()
}

fn there_and_back(bootloader: Bootloader, backup_size: usize) {
    let _turn = one_at_a_time();
    let (mut uno, home) = (StockUno::start(bootloader), Home::new());
    // The sketch keeps its own few bytes at the start.
    let notes: Vec<u8> = (0..1024).map(|at| if at < 64 { 0xFF } else { at as u8 }).collect();
    uno.fill_eeprom(&notes);
    let before = uno.flash_by_avrdude();

    let finished = upload(&home, uno.path(), None);
    assert_ends(&finished, 0, "played the test tone");
    uno.wait_for_melodies("p");
    let [backup] = &backups(&home)[..] else { panic!("{:?}", backups(&home)) };
    assert!(finished.out.contains(backup.to_str().unwrap()), "{finished:#?}");
    assert!(bytes_in(backup, &home) == before[..backup_size]);
    let sketch = bytes_in(SKETCH, &home);
    assert!(uno.flash_by_avrdude() == [&sketch, &before[sketch.len()..]].concat());

    let notes_so_far = uno.record().notes.len();
    assert_ends(&upload(&home, uno.path(), Some(backup)), 0, "is on the board");
    assert!(uno.flash_by_avrdude() == before);
    assert_eq!((uno.record().notes.len(), uno.eeprom()), (notes_so_far, notes));
}

#[test]
#[ignore = "needs the AVR toolchain, simavr and avrdude"]
fn optiboot_takes_the_sketch_and_then_the_backup() {
    there_and_back(Bootloader::Optiboot, 0x7E00);
}

#[test]
#[ignore = "needs the AVR toolchain, simavr and avrdude"]
fn the_older_bootloader_takes_the_sketch_and_then_the_backup() {
    there_and_back(Bootloader::AtmegaBoot, 0x7800);
}

#[test]
#[ignore = "needs the AVR toolchain, simavr and avrdude"]
fn after_a_pulled_cable_a_retry_works_and_the_first_backup_is_still_the_one_to_put_back() {
    let _turn = one_at_a_time();
    for bootloader in [Bootloader::Optiboot, Bootloader::AtmegaBoot] {
        let (mut uno, home) = (StockUno::start(bootloader), Home::new());
        uno.pull_cable_at(0x400);
        assert_ends(
            &upload(&home, uno.path(), None),
            1,
            "unplugged before the upload was finished",
        );
        let own = backups(&home).remove(0);

        uno.plug_in_again();
        assert_ends(&upload(&home, uno.path(), None), 0, &format!("--hex {own:?}"));
        uno.wait_for_melodies("p");
        assert!(uno.flash_by_avrdude().starts_with(&bytes_in(SKETCH, &home)));
    }
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn a_worn_byte_is_found_by_reading_back() {
    let _turn = one_at_a_time();
    let (mut uno, home) = (StockUno::start(Bootloader::Optiboot), Home::new());
    let sketch = bytes_in(SKETCH, &home);
    // Behind the earlier program, so it stays erased.
    let address = sketch.iter().rposition(|&byte| byte != 0xFF).unwrap();
    uno.wear_out(address);
    let finished = upload(&home, uno.path(), None);
    assert_ends(&finished, 1, &format!("differs from what was written, at address {address:#06X}"));
    assert!(finished.out.contains(backups(&home)[0].to_str().unwrap()), "{finished:#?}");
}

#[test]
#[ignore = "needs the AVR toolchain, simavr and avrdude"]
fn nothing_is_written_without_a_backup_or_from_a_file_that_reaches_0x7800() {
    let _turn = one_at_a_time();
    let (uno, home) = (StockUno::start(Bootloader::Optiboot), Home::new());
    let before = uno.flash_by_avrdude();
    let file = home.path("high.hex");
    fs::write(&file, format!(":0100000055AA\n:017800005532\n{END}")).unwrap();
    assert_ends(&upload(&home, uno.path(), Some(&file)), 1, "at address 0x7800");

    fs::write(home.path("data"), "a file in the way").unwrap();
    assert_ends(&upload(&home, uno.path(), None), 1, "cannot be saved");
    assert!(uno.flash_by_avrdude() == before);
}

#[test]
#[ignore = "a benchmark, which needs the AVR toolchain, simavr and avrdude"]
fn time_to_the_tone_beside_avrdude() {
    let _turn = one_at_a_time();
    for bootloader in [Bootloader::Optiboot, Bootloader::AtmegaBoot] {
        let home = Home::new();
        let time_to_tone = |way: &str, prepare: &dyn Fn(&StockUno), command: &[&str]| {
            let (uno, started) = (StockUno::start(bootloader), Instant::now());
            prepare(&uno);
            let running = home.start(&[command, &["--port", uno.path()]].concat());
            wait_until("a note has sounded", || uno.has_sounded());
            println!("{bootloader:?}, {way}: {:.1?}", started.elapsed());
            assert_eq!(running.finish().status, Some(0));
            uno.wait_for_melodies("p");
        };
        let write = format!("-Uflash:w:{SKETCH}:i");
        let save = format!("-Uflash:r:{}:i", home.path("saved.hex").display());
        time_to_tone("upload", &|_| {}, &["upload", "--yes"]);
        for (way, steps) in
            [("avrdude saves and writes", &[&save, &write][..]), ("avrdude only writes", &[&write])]
        {
            time_to_tone(way, &|uno| _ = output_of(uno.avrdude().args(steps)), &["tone", "p"]);
        }
    }
}

#[test]
fn a_bad_file_is_refused_before_the_port_is_opened() {
    let home = Home::new();
    let mut board = Pty::at(&home.path("port"));
    let (file, sketch) = (home.path("program.hex"), fs::read_to_string(SKETCH).unwrap());
    assert_ends(&upload(&home, board.path(), Some(&file)), 1, "Cannot read");
    for (text, cause) in [
        (sketch.replacen(":10001000", ":10001100", 1), "the checksum of line 2 is wrong"),
        (sketch.replace(END, ""), "its end is missing"),
        (sketch.replace(END, &format!(":017E0000552C\n{END}")), "reaches address 0x7E00"),
        ("void setup() {}".to_owned(), "is not a HEX file"),
    ] {
        fs::write(&file, text).unwrap();
        assert_ends(&upload(&home, board.path(), Some(&file)), 1, cause);
    }
    assert_eq!((board.received(), backups(&home)), (&[][..], vec![]));
}

#[test]
#[ignore = "waits for seven seconds"]
fn a_board_that_only_chatters_is_given_up_and_gets_nothing_but_calls() {
    let home = Home::new();
    let mut board = Pty::at(&home.path("port"));
    let mut running = home.start(&["upload", "--yes", "--port", board.path()]);
    wait_until("the upload has ended", || {
        board.say(b"temperature 21\r\n");
        running.child.try_wait().unwrap().is_some()
    });
    assert_ends(&running.finish(), 1, "No bootloader answered");
    assert!(board.received().starts_with(b"0 0 "));
    assert!(board.received().chunks(2).all(|call| call == b"0 "));
}

#[test]
fn a_busy_port_and_a_missing_one_are_named() {
    let home = Home::new();
    let board = Pty::at(&home.path("port"));
    let _monitor = serialport::new(board.path(), 9600).open().unwrap();
    assert_ends(&upload(&home, board.path(), None), 1, "Serial Monitor");
    assert_ends(&upload(&home, home.path("none").to_str().unwrap(), None), 1, "no such port");
}

#[test]
fn without_a_terminal_even_a_piped_yes_is_bad_usage() {
    let home = Home::new();
    let mut board = Pty::at(&home.path("port"));
    assert_ends(&home.run(&["upload", "--port", board.path()], "y\n"), 2, "add --yes");
    assert_eq!(board.received(), b"");
}

#[test]
fn in_a_terminal_only_a_yes_opens_the_port() {
    let home = Home::new();
    let port = home.path("no port");
    for (typed, is_yes) in [("y\n", true), ("what?\n Yes. \n", true), ("n\n", false), ("\n", false)]
    {
        let mut keyboard = Pty::at(&home.path("terminal"));
        let mut command = home.command(&["upload", "--port", port.to_str().unwrap()]);
        let running = Running::start(command.stdin(Stdio::from(keyboard.terminal())));
        running.wait_for("your changes are replaced");
        keyboard.say(typed.as_bytes());
        let words = if is_yes { "no such port" } else { "Nothing was uploaded" };
        assert_ends(&running.finish(), 1, words);
    }
}
