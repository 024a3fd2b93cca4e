//! Tic-tac-toe.
pub mod engine;
pub mod rules;
pub mod serial;
mod sound;
