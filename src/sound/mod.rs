//! Notes out of the speaker.
mod note;
pub use note::Note;
