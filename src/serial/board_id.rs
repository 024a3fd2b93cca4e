//! The board that the user chose, and how it is found again without opening anything else.

use serde::{Deserialize, Serialize};

use super::{PortInfo, ports::UsbId};
use crate::text::printable;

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
        let port = listed.iter().find(|port| port.is_at(path) && port.usb.is_some());
        BoardId {
            path: path.to_owned(),
            label: port.map(|port| port.label.clone()),
            usb: port.and_then(|port| port.usb.clone()),
        }
    }

    /// Such as `Arduino Uno on COM3`.
    pub fn name(&self) -> String {
        printable(&match &self.label {
            Some(label) => format!("{label} on {}", self.path),
            None => self.path.clone(),
        })
    }

    /// The path of this board now, if it can be told from every other device.
    ///
    /// `bystanders` are the other ports that were there when the user chose it or it vanished, and
    /// `None` if it was chosen in an earlier run. Without a serial number it looks just like a
    /// printer with the same adapter, so then only a port that has come since can be it.
    pub(super) fn locate(
        &self,
        listed: &[PortInfo],
        bystanders: Option<&[String]>,
    ) -> Option<String> {
        let Some(usb) = &self.usb else { return Some(self.path.clone()) };
        let could_be_it = |port: &&PortInfo| {
            let is_newcomer = bystanders.is_some_and(|others| !others.contains(&port.path));
            port.usb.as_ref() == Some(usb) && (usb.serial_number.is_some() || is_newcomer)
        };
        listed
            .iter()
            .filter(could_be_it)
            .min_by_key(|port| port.path != self.path)
            .map(|port| port.path.clone())
    }
}
