use std::time::Duration;

/// The silence after each note, which keeps repeated pitches apart.
const REST: Duration = Duration::from_millis(30);

/// A pitch held for a time. A rest of 30 ms follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The pitch.
    pub hertz: u16,
    /// How long it sounds.
    pub millis: u16,
}

impl Note {
    pub(crate) const fn new(hertz: u16, millis: u16) -> Note {
        Note { hertz, millis }
    }

    pub(crate) fn sounding(self) -> Duration {
        Duration::from_millis(self.millis.into())
    }

    pub(crate) fn with_rest(self) -> Duration {
        self.sounding() + REST
    }
}
