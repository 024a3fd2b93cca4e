//! The game itself: marks, cells, boards, positions and how they are written.
//!
//! ```
//! use tictactone::rules::{Mark, Outcome, Position};
//!
//! let position: Position = "o.x/x.x/.oo".parse()?;
//! assert_eq!(position.to_move(), Mark::X);
//!
//! let after = position.play("b2".parse()?)?;
//! assert_eq!(after.outcome(), Some(Outcome::Won(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod line;
mod mark;
mod notation;
mod position;
mod shape;

pub use cell::{Cell, ParseCellError};
pub use line::Line;
pub use mark::{Mark, ParseMarkError};
pub use notation::ParsePositionError;
pub(crate) use notation::{Heading, Outline, Piece, PositionFault};
pub use position::{MoveError, Outcome, Position};
pub use shape::{Shape, ShapeError};

#[cfg(test)]
pub(crate) mod tests;
