//! The `tictactone` program.

fn main() -> std::process::ExitCode {
    tictactone::run()
}
