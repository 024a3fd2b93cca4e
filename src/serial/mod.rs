//! The link.
mod melody;
pub use crate::sound::Note;
pub use melody::Melody;
