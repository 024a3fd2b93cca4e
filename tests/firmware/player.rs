//! What the tests do with a board again and again.

use tictactone::rules::{Cell, Mark, Position};

use crate::{
    SKETCH,
    support::{
        record::Record,
        uno::{Button, Uno},
    },
};

/// By this time after a press, the chip has answered and all is still.
pub const TURN_MS: f64 = 2800.0;

/// Time for all nine blocks to turn.
pub const WIPE_MS: f64 = 5000.0;

/// The full sketch just after its greeting, with nothing in the record.
pub fn booted() -> Uno {
    let mut uno = Uno::new(SKETCH);
    boot(&mut uno);
    uno
}

pub fn boot(uno: &mut Uno) {
    uno.run(50.0);
    assert_eq!(uno.take().texts(), ["TICTACTONE 1"]);
}

/// A board whose blocks have woken and come to rest, with nothing in the record.
pub fn awake() -> Uno {
    let mut uno = booted();
    press_and_wait(&mut uno, Button::Cell(1), WIPE_MS);
    uno
}

pub fn press_and_wait(uno: &mut Uno, button: Button, ms: f64) -> Record {
    uno.press(button);
    uno.run(ms);
    uno.take()
}

/// Presses a cell and waits out the chip's answer.
pub fn take_turn(uno: &mut Uno, cell: u8) -> Record {
    press_and_wait(uno, Button::Cell(cell), TURN_MS)
}

pub fn hold_menu(uno: &mut Uno) -> Record {
    uno.hold(&[Button::Menu], 1100.0);
    uno.run(1000.0);
    uno.take()
}

/// The digits of each `BOARD` line.
pub fn boards(record: &Record) -> Vec<&str> {
    record.texts().into_iter().filter_map(|line| line.strip_prefix("BOARD ")).collect()
}

pub fn cell(number: u8) -> Cell {
    let index = usize::from(number - 1);
    Cell::new(index % 3, index / 3).unwrap()
}

pub fn number(cell: Cell) -> u8 {
    (cell.row() * 3 + cell.column() + 1) as u8
}

pub fn array_form(position: &Position) -> String {
    let digit = |number| match position.mark_at(cell(number)) {
        None => '0',
        Some(Mark::X) => '1',
        Some(Mark::O) => '2',
    };
    (1..=9).map(digit).collect()
}

/// The move that turns `position` into the board in `digits`, which must be a legal one.
pub fn move_to(position: &Position, digits: &str) -> Cell {
    let leads_there = |&cell: &Cell| array_form(&position.play(cell).unwrap()) == digits;
    let found = position.legal_moves().find(leads_there);
    found.unwrap_or_else(|| panic!("no move leads from {position} to {digits}"))
}
