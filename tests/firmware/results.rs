//! The sketches with only a piezo attached.

use tictactone::serial::Melody;

use crate::player::booted;
use crate::support::uno::{Sketch, Uno};

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn each_melody_has_the_mocks_pitches_and_lengths() {
    for melody in Melody::ALL {
        let mut uno = booted();
        uno.send([melody.byte()]);
        uno.run(2000.0);

        let record = uno.take();
        let notes = &record.notes;
        assert_eq!(notes.len(), melody.notes().len(), "{notes:?}");
        for (heard, note) in notes.iter().zip(melody.notes()) {
            assert!(heard.is(note.hertz, note.millis), "{heard:?} for {note:?}");
        }
        for pair in notes.windows(2) {
            let rest = pair[1].start_ms - pair[0].end_ms();
            assert!((rest - 30.0).abs() < 4.0, "a rest of {rest} ms");
        }
        assert!(notes.last().unwrap().end_ms() - notes[0].start_ms <= 1500.0);
        assert_eq!(record.texts(), [format!("OK {}", melody.byte() as char)]);
        assert!((record.lines[0].start_ms - notes[0].start_ms).abs() < 3.0);
    }
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn a_new_result_cuts_the_melody_short() {
    let mut uno = booted();
    uno.send("c");
    uno.run(300.0);
    uno.send("p");
    uno.run(2000.0);

    let record = uno.take();
    assert_eq!(record.melodies_started(), "cp");
    assert_eq!(record.melodies(), "p");
    assert_eq!(record.notes.len(), 2 + 4);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn with_no_button_pressed_a_whole_game_is_one_melody_and_nothing_else() {
    let mut uno = booted();
    for position in ["000000000Y", "100000000W", "110220000Y"] {
        uno.send(format!("={position}\n"));
        uno.run(500.0);
    }
    uno.send("=111220000E\np");
    uno.run(8000.0);

    let record = uno.take();
    assert_eq!((record.melodies().as_str(), record.notes.len()), ("p", 4));
    let mut said = record.texts();
    said.retain(|&line| line != "SYNC");
    assert_eq!(said, ["OK p"]);
    let servo_pins = 0b1110_1111_1100;
    assert!(record.drives.iter().all(|d| d.outputs & servo_pins == 0));
    assert!(uno.eeprom().iter().all(|&byte| byte == 0xff));
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn the_minimal_sketch_rises_falls_and_stays_level_without_a_word() {
    let mut uno = Uno::new(Sketch::Minimal);
    uno.run(10.0);
    uno.send("AT?pct");
    uno.run(1600.0);

    let record = uno.take();
    let pitches = [523, 784, 659, 330, 587, 587];
    assert_eq!(record.notes.len(), pitches.len(), "{:?}", record.notes);
    for (note, hertz) in record.notes.iter().zip(pitches) {
        assert!(note.is(hertz, 200), "{note:?} for {hertz} Hz");
    }
    assert!(record.lines.is_empty());
    assert!(uno.status().baud.abs_diff(9600) < 50);
}
