//! What a claimed board shows and sounds. What it says is in `support/conversations.rs`.

use crate::{
    ear::sounds,
    player::*,
    support::{
        record::Record,
        uno::{Button, Uno},
    },
};

/// Sends a position, and again each second as the app does.
fn show(uno: &mut Uno, position: &str, seconds: u32) -> Record {
    for _ in 0..seconds {
        uno.send(format!("={position}\n"));
        uno.run(1000.0);
    }
    let mut record = uno.take();
    record.lines.retain(|line| line.text != "SYNC");
    record
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn blocks_and_sounds_follow_moves_undo_and_new_games() {
    let steps: &[(&str, &[&str], &str)] = &[
        ("000000000Y", &[], "?????????"),
        ("000010000W", &["X5"], "????1????"),
        ("002010000Y", &["O3", "your turn"], "??2??????"),
        ("002010000Y", &[], "?????????"),
        ("000000000Y", &["new game"], "??0?0????"),
        // Two players, with O starting.
        ("000000020Y", &["O8"], "???????2?"),
        ("100000020Y", &["X1"], "1????????"),
        ("000000020Y", &["changed"], "0????????"),
        ("000000010Y", &["changed"], "???????1?"),
        ("200001010Y", &["changed"], "2????1???"),
    ];
    let mut uno = awake();
    for &(position, heard, blocks) in steps {
        let record = show(&mut uno, position, 2);
        assert_eq!(sounds(&record), heard, "{position}");
        assert_eq!(record.blocks(), blocks, "{position}");
        assert!(record.lines.is_empty(), "{position}");
    }
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn the_deciding_move_is_heard_before_the_one_melody() {
    let mut uno = awake();
    show(&mut uno, "110220100W", 3);
    uno.send("=110222100E\nc");
    let record = show(&mut uno, "110222100E", 3);
    assert_eq!(sounds(&record), ["O6", "c"]);
    assert_eq!(record.texts(), ["OK c"]);
    assert!((record.lines[0].start_ms - record.notes[3].start_ms).abs() < 3.0);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn a_game_sent_faster_than_it_can_be_sounded_still_ends_promptly() {
    let mut uno = awake();
    let sent_ms = uno.now_ms();
    uno.send("=002000000Y\n=102000000W\n=102002000Y\n=102102000W\n=102102002E\nc");
    // The next game begins at once, and does not push the ending aside.
    uno.send("=000000000Y\n=000010000W\n");
    let record = show(&mut uno, "000010000W", 4);
    assert_eq!(sounds(&record), ["O3", "O9", "c", "X5"]);
    assert!(record.lines[0].start_ms - sent_ms < 1500.0);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn two_results_behind_a_move_are_both_answered() {
    let mut uno = awake();
    uno.send("=001000000W\npt");
    let record = show(&mut uno, "001000000W", 2);
    assert_eq!(record.texts(), ["OK p", "OK t"]);
    assert_eq!(sounds(&record), ["X3", "t"]);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn after_a_reset_the_first_press_brings_the_blocks_to_the_apps_position() {
    let mut uno = awake();
    show(&mut uno, "102010000W", 1);
    uno.reset();
    uno.run(5.0);
    uno.take();
    let record = show(&mut uno, "102010002Y", 2);
    assert_eq!(record.texts(), ["TICTACTONE 1"]);
    assert!(record.notes.is_empty() && record.pulses.is_empty());

    uno.press(Button::Cell(2));
    let record = show(&mut uno, "102010002Y", 5);
    assert_eq!(record.blocks(), "102010002");
    assert!(record.lines.is_empty());
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn refused_presses_are_answered_by_ear_and_menu_takes_two_in_mid_game() {
    let position = "100020001W";
    let mut uno = awake();
    show(&mut uno, position, 2);
    for (cell, sound) in [(1, "held by X"), (5, "held by O"), (2, "ignored")] {
        uno.press(Button::Cell(cell));
        assert_eq!(sounds(&show(&mut uno, position, 1)), [sound]);
    }
    uno.hold(&[Button::Menu], 1100.0);
    let record = show(&mut uno, position, 1);
    assert_eq!(sounds(&record), ["ignored"]);
    assert!(record.lines.is_empty(), "the level is not the board's to change");

    uno.press(Button::Menu);
    let record = show(&mut uno, position, 5);
    assert_eq!((sounds(&record).len(), record.lines.len()), (9, 0));
    uno.press(Button::Menu);
    assert_eq!(show(&mut uno, position, 1).texts(), ["NEW"]);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn on_a_larger_board_the_blocks_are_left_alone() {
    let mut uno = awake();
    show(&mut uno, "100020000Y", 2);
    let record = show(&mut uno, "---------E", 2);
    assert!(record.pulses.is_empty() && record.notes.is_empty());
    assert_eq!(show(&mut uno, "000000000Y", 2).blocks(), "0???0????");
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn a_claim_ends_the_chips_game_and_three_misses_begin_a_new_one() {
    let mut uno = awake();
    press_and_wait(&mut uno, Button::Cell(5), 0.0);
    uno.send("=120000000Y\n");
    uno.run(6000.0);
    let record = uno.take();
    assert_eq!(record.texts(), ["SYNC", "SYNC", "SYNC", "BOARD 000000000"]);
    assert_eq!(sounds(&record).last().unwrap(), "new game");
    assert_eq!(record.blocks(), "00??0????");
    assert_eq!(boards(&take_turn(&mut uno, 1)).len(), 2);
}
