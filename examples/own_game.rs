//! A game of your own making that ends in a tone.
//!
//! `cargo run --example own_game` plays it on the computer's speaker, and
//! `cargo run --example own_game -- /dev/ttyACM0` on an Arduino.

use std::error::Error;

use tictactone::{
    engine::{Level, Opponent},
    rules::{Mark, Position},
    serial::{Link, Melody},
};

fn main() -> Result<(), Box<dyn Error>> {
    // Opened first, so that the board starts up while the game is played.
    let link = std::env::args().nth(1).map_or_else(Link::mock, |port| Link::open(&port));

    // Put your own player here: buttons, a sensor, a strategy.
    let mut player = Opponent::new(Level::Blocker);
    let mut computer = Opponent::new(Level::Novice);

    let mut position = Position::default();
    let outcome = loop {
        if let Some(outcome) = position.outcome() {
            break outcome;
        }
        let mover = position.to_move();
        let side = if mover == Mark::X { &mut player } else { &mut computer };
        let cell = side.choose(&position).ok_or("no move")?;
        position = position.play(cell)?;
        println!("{mover} plays {cell}: {position}");
    };

    let melody = Melody::of(outcome, Some(Mark::O));
    println!("{outcome:?}, so the board gets '{melody}'.");
    link.send(melody);
    Ok(link.close()?)
}
