//! The board that the user chose, as it is saved from one run to the next.

use serde::{Deserialize, Serialize};

use super::{PortInfo, ports::UsbId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardId {
    /// Where it was last seen.
    pub path: String,
    pub label: Option<String>,
    pub usb: Option<UsbId>,
}

impl BoardId {
    /// The port at `path`, with its USB identity if it is listed.
    pub fn at(path: &str, listed: &[PortInfo]) -> BoardId {
        let port = listed.iter().find(|port| port.usb.is_some() && port.is_at(path));
        BoardId {
            path: path.to_owned(),
            label: port.map(|port| port.label.clone()),
            usb: port.and_then(|port| port.usb.clone()),
        }
    }
}
