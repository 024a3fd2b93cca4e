//! Keys, the keyboard's focus, and double clicks.

pub mod double_click;
pub mod focus;
pub mod keys;
