//! The `tictactone` program from outside, as people and scripts use it.

mod commands;
mod play;
mod program;
mod saving;

#[cfg(target_os = "linux")]
mod cable;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod sound;
#[cfg(target_os = "linux")]
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod uno;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod window;
