//! Everything that a view may look at. None of it can be changed from there.

use std::time::Instant;

use crate::{
    app::{App, Coach, PortWatch, Reviewer},
    rules::{Cell, Position},
};

pub struct Scene<'a> {
    pub app: &'a App,
    pub coach: &'a Coach,
    pub reviewer: &'a Reviewer,
    pub ports: &'a PortWatch,
    pub now: Instant,
    /// When the last move was made, if it was seen being made.
    pub moved_at: Option<Instant>,
    /// The cell that the keyboard is on.
    pub cursor: Cell,
    /// A passing remark for the line under the headline.
    pub remark: Option<&'a str>,
    /// Whether an open page covers the game.
    pub is_narrow: bool,
    pub is_asking_to_reset: bool,
    /// What came of the last try to save the sketch.
    pub sketch_saved: Option<&'a str>,
}

impl Scene<'_> {
    pub fn position(&self) -> Position {
        self.reviewer.position().unwrap_or(self.app.game().position())
    }
}
