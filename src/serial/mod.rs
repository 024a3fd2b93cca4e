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

// From the top down: `link` is the handle and `worker` its thread, `machine` decides what is open
// and when to send, `wanted` and `finder` keep to the chosen board, `connection` talks over one
// open port, and `system` is the operating system or `mock`.
mod board_id;
mod connection;
mod delivery_error;
mod diagnosis;
mod family;
mod fault;
mod finder;
mod line_reader;
mod link;
#[cfg(any(feature = "gui", test))]
mod loan;
mod machine;
mod melody;
pub(crate) mod mock;
mod other_program;
mod ports;
mod startup;
mod status;
mod system;
pub(crate) mod traffic;
mod wanted;
pub(crate) mod wire;
mod worker;

pub use crate::sound::Note;
pub(crate) use board_id::BoardId;
pub use delivery_error::DeliveryError;
pub(crate) use diagnosis::Diagnosis;
pub(crate) use family::BoardFamily;
pub(crate) use fault::Fault;
pub use link::Link;
#[cfg(any(feature = "gui", test))]
pub(crate) use loan::Loan;
pub use melody::Melody;
pub use ports::{PortInfo, ports};
pub(crate) use status::{LinkEvent, LinkState, Status};
pub(crate) use system::{DEFAULT_BAUD, Ports, SystemPorts, open_fault};
pub(crate) use wanted::Target;

#[cfg(test)]
pub(crate) mod tests;
