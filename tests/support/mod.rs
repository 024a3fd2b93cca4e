//! Helpers that several test programs share: a simulated Arduino Uno, and the conversations that
//! it and the mock must both hold.

// Each test program uses its own part.
#![allow(dead_code)]

pub mod build;
pub mod conversations;
pub mod live;
pub mod record;
mod rig;
pub mod uno;
