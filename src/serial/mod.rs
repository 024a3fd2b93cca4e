//! Sending results to an Arduino, or to a mock of one.
//!
//! ```no_run
//! use tictactone::serial::{Link, Melody};
//!
//! let link = Link::open("/dev/ttyACM0");
//! link.send(Melody::Tie);
//! link.close()?; // Waits for the board to start and take the byte.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// From the top down: `link` is the thread, `machine` decides what to open and when to send,
// `connection` talks over one open port, and `system` is the operating system or `mock`.
mod board_id;
mod connection;
mod family;
mod fault;
mod line_reader;
mod link;
mod loan;
mod machine;
mod melody;
pub(crate) mod mock;
mod ports;
mod status;
mod system;
pub(crate) mod traffic;
pub(crate) mod wire;

pub use crate::sound::Note;
pub(crate) use board_id::BoardId;
pub(crate) use family::BoardFamily;
pub(crate) use fault::{Fault, NOTHING_LISTED, WRONG_SOUND};
pub use link::{DeliveryError, Link};
pub(crate) use loan::Loan;
pub(crate) use machine::Target;
pub use melody::Melody;
pub use ports::{PortInfo, ports};
pub(crate) use status::{LinkEvent, LinkState, Status};
pub(crate) use system::{DEFAULT_BAUD, Ports, SystemPorts, open_fault};

#[cfg(test)]
pub(crate) mod tests;
