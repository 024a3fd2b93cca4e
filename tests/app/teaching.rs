//! `puzzles` and `trace`.
