//! Solving positions, and the opponents that play by it.
//!
//! ```
//! use tictactone::engine::{Level, Opponent, Solver, Value};
//!
//! let position = "o.x/x.x/.oo".parse()?;
//! let analysis = Solver::new().analyze(&position).expect("the game is not over");
//! assert_eq!(analysis.verdict.value, Value::Win);
//!
//! let cell = Opponent::new(Level::Master).choose(&position);
//! assert_eq!(cell, Some("b2".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classic;
mod effort;
mod level;
mod odds;
mod opponent;
pub(crate) mod puzzle;
mod reason;
mod review;
mod search;
mod solver;
mod stop;
pub(crate) mod trace;
mod verdict;

pub(crate) use effort::Effort;
pub use level::{Level, ParseLevelError};
pub(crate) use odds::Odds;
pub use opponent::Opponent;
pub(crate) use reason::{Hint, NamedLine};
pub(crate) use review::{Review, Step};
pub use solver::Solver;
pub(crate) use stop::Stop;
pub use verdict::{Analysis, Value, Verdict};

#[cfg(test)]
mod tests;
