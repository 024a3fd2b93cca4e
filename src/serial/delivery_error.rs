//! What the library's caller hears of a lost result.

use super::{Fault, LinkEvent};

/// A result did not reach the board, or the board did not acknowledge it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DeliveryError(String);

impl DeliveryError {
    /// The error, if this event means that a tone was lost.
    pub(super) fn of(event: &LinkEvent) -> Option<DeliveryError> {
        Some(DeliveryError(match event {
            LinkEvent::Unacknowledged(melody) => {
                format!("The board did not acknowledge the result '{melody}'.")
            }
            LinkEvent::Dropped(melody, fault) => {
                format!("The result '{melody}' was dropped: {fault}.")
            }
            LinkEvent::Interrupted(melody) => {
                format!("The board went away just after the result '{melody}' was sent.")
            }
            _ => return None,
        }))
    }

    pub(super) fn timed_out() -> DeliveryError {
        DeliveryError(format!("It is not known whether every result arrived: {}.", Fault::Hung))
    }
}
