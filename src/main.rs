//! The `tictactone` program.

// The Windows package holds the program twice: with a console for a shell, and without for a click.
#![cfg_attr(no_console, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    tictactone::run()
}
