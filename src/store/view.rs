//! How large the window was left. A value from the file that would make it unusable is refused.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

const SIDES: RangeInclusive<u16> = 100..=8192;
const PERCENTS: RangeInclusive<u16> = 20..=500;

/// Width and height in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u16; 2]")]
pub(crate) struct WindowSize([u16; 2]);

#[cfg(any(test, feature = "gui"))]
impl WindowSize {
    pub fn nearest(points: [f32; 2]) -> WindowSize {
        WindowSize(points.map(|side| nearest(side, SIDES)))
    }

    pub fn points(self) -> [f32; 2] {
        self.0.map(f32::from)
    }
}

impl TryFrom<[u16; 2]> for WindowSize {
    type Error = String;

    fn try_from([width, height]: [u16; 2]) -> Result<WindowSize, String> {
        Ok(WindowSize([within(width, SIDES)?, within(height, SIDES)?]))
    }
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub(crate) struct Zoom(u16);

#[cfg(any(test, feature = "gui"))]
impl Zoom {
    pub fn nearest(factor: f32) -> Zoom {
        Zoom(nearest(factor * 100.0, PERCENTS))
    }

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl Default for Zoom {
    fn default() -> Zoom {
        Zoom(100)
    }
}

impl TryFrom<u16> for Zoom {
    type Error = String;

    fn try_from(percent: u16) -> Result<Zoom, String> {
        within(percent, PERCENTS).map(Zoom)
    }
}

#[cfg(any(test, feature = "gui"))]
fn nearest(number: f32, range: RangeInclusive<u16>) -> u16 {
    (number.round() as u16).clamp(*range.start(), *range.end())
}

fn within(number: u16, range: RangeInclusive<u16>) -> Result<u16, String> {
    let refusal = || format!("{number} is not from {} to {}", range.start(), range.end());
    range.contains(&number).then_some(number).ok_or_else(refusal)
}
