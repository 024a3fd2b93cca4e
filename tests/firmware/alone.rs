//! Games on the board alone, played through the key matrix.

use std::collections::BTreeSet;

use tictactone::{
    engine::{Level, Opponent},
    rules::{Mark, Outcome, Position, Shape},
    serial::Melody,
};

use crate::{
    ear::sounds,
    player::*,
    support::uno::{Button, Uno},
};

/// Plays as X at `level`, and checks every line, sound and block on the way.
fn play_game(uno: &mut Uno, level: Level, seed: u64) -> Outcome {
    let mut player = Opponent::with_seed(level, seed);
    let mut position = Position::new(Shape::CLASSIC, Mark::X);
    loop {
        let pressed_ms = uno.now_ms();
        let mine = player.choose(&position).unwrap();
        let record = press_and_wait(uno, Button::Cell(number(mine)), 3500.0);

        position = position.play(mine).unwrap();
        let mut lines = vec![format!("BOARD {}", array_form(&position))];
        let mut heard = vec![format!("X{}", number(mine))];
        let mut blocks = vec!['?'; 9];
        blocks[usize::from(number(mine) - 1)] = '1';
        if position.outcome().is_none() {
            let reply = move_to(&position, boards(&record)[1]);
            position = position.play(reply).unwrap();
            lines.push(format!("BOARD {}", array_form(&position)));
            heard.push(format!("O{}", number(reply)));
            blocks[usize::from(number(reply) - 1)] = '2';
        }
        if let Some(outcome) = position.outcome() {
            let melody = Melody::of(outcome, Some(Mark::O));
            lines.push(format!("OK {melody}"));
            heard.push(melody.to_string());
        } else {
            heard.push("your turn".to_owned());
            assert!(record.notes.last().unwrap().end_ms() - pressed_ms < 3000.0);
        }

        assert_eq!(record.texts(), lines);
        assert_eq!(sounds(&record), heard);
        assert_eq!(record.blocks(), String::from_iter(blocks));
        assert!(record.pulses.last().unwrap().start_ms - pressed_ms < 3000.0);
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
    }
}

fn start_again(uno: &mut Uno) {
    let record = press_and_wait(uno, Button::Menu, WIPE_MS);
    assert_eq!(record.texts(), ["BOARD 000000000"]);
    assert_eq!(sounds(&record), ["new game"]);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn the_master_draws_with_a_perfect_player_and_beats_a_careless_one() {
    let mut uno = awake();
    assert_eq!(hold_menu(&mut uno).texts(), ["LEVEL master"]);
    assert_eq!(play_game(&mut uno, Level::Master, 1), Outcome::Tie);
    start_again(&mut uno);
    assert_eq!(play_game(&mut uno, Level::Naive, 1), Outcome::Won(Mark::O));
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn the_default_level_can_be_beaten_and_then_nobody_moves_again() {
    let mut uno = awake();
    let won = (0..12).any(|seed| {
        start_again(&mut uno);
        play_game(&mut uno, Level::Master, seed) == Outcome::Won(Mark::X)
    });
    assert!(won);

    let mut heard = BTreeSet::new();
    for cell in 1..=9 {
        let record = press_and_wait(&mut uno, Button::Cell(cell), 400.0);
        assert!(record.lines.is_empty() && record.pulses.is_empty());
        heard.extend(sounds(&record));
    }
    assert_eq!(Vec::from_iter(heard), ["held by O", "held by X", "ignored"]);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn a_taken_cell_tells_who_holds_it_and_the_turn_is_kept() {
    let mut uno = awake();
    let board = boards(&take_turn(&mut uno, 5))[1].to_owned();
    let first = |digit| board.find(digit).unwrap() as u8 + 1;

    for (digit, sound) in [('1', "held by X"), ('2', "held by O")] {
        let record = take_turn(&mut uno, first(digit));
        assert_eq!(sounds(&record), [sound]);
        assert!(record.lines.is_empty());
    }
    assert_eq!(boards(&take_turn(&mut uno, first('0'))).len(), 2);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn in_mid_game_menu_sounds_out_the_board_and_a_second_press_restarts() {
    let mut uno = awake();
    let board = boards(&take_turn(&mut uno, 5))[1].to_owned();

    let record = press_and_wait(&mut uno, Button::Menu, 5000.0);
    // One beep at the row's pitch is the sound of a move in the row's first cell.
    let expected = board.chars().enumerate().map(|(index, digit)| match digit {
        '0' => "empty".to_owned(),
        '1' => format!("X{}", index / 3 * 3 + 1),
        _ => format!("O{}", index / 3 * 3 + 1),
    });
    assert_eq!(sounds(&record), Vec::from_iter(expected));
    assert!(record.lines.is_empty());
    start_again(&mut uno);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn pressing_a_cell_after_the_read_out_keeps_the_game_safe() {
    let mut uno = awake();
    take_turn(&mut uno, 5);
    uno.press(Button::Menu);
    let record = take_turn(&mut uno, 5);
    assert_eq!(sounds(&record)[1..], ["held by X"], "the read-out stops");

    let record = press_and_wait(&mut uno, Button::Menu, 5000.0);
    assert!(record.lines.is_empty());
    assert_eq!(sounds(&record).len(), 9);
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn a_restart_during_the_pause_cancels_the_chips_move() {
    let mut uno = awake();
    uno.press(Button::Cell(5));
    uno.press(Button::Menu);
    let record = press_and_wait(&mut uno, Button::Menu, TURN_MS);
    assert_eq!(boards(&record), ["000010000", "000000000"]);
    assert_eq!(record.blocks(), "????0????");
}

#[test]
#[ignore = "needs the AVR toolchain and simavr"]
fn a_read_out_that_the_chips_move_interrupts_starts_again() {
    let mut uno = awake();
    uno.press(Button::Cell(5));
    let heard = sounds(&press_and_wait(&mut uno, Button::Menu, 6000.0));
    let after_move = heard.split(|sound| sound == "your turn").nth(1).unwrap();
    assert_eq!((after_move.len(), after_move[4].as_str()), (9, "X4"));
    start_again(&mut uno);
}
