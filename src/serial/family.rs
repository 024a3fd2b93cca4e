//! Which board a USB id belongs to.

use super::{BoardId, ports::UsbId};

/// Boards that take a sketch in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardFamily {
    /// An Uno up to R3.
    Atmega328p,
    /// An adapter, or a port that says nothing of its board. Only the chip's signature can tell.
    MaybeAtmega328p,
    Mega,
    /// The Leonardo and the Micro.
    Leonardo,
    UnoR4,
    /// Known to be none of the above.
    Other,
}

/// The name and family of a board that has a USB id of its own.
pub(super) fn known_board(vendor: u16, product: u16) -> Option<(&'static str, BoardFamily)> {
    use BoardFamily::*;
    Some(match (vendor, product) {
        (0x2341 | 0x2A03, 0x0043 | 0x0001 | 0x0243 | 0x006A) => ("Arduino Uno", Atmega328p),
        (0x2341 | 0x2A03, 0x0010 | 0x0042 | 0x0210 | 0x0242) => ("Arduino Mega", Mega),
        (0x2341 | 0x2A03, 0x8036) => ("Arduino Leonardo", Leonardo),
        (0x2341 | 0x2A03, 0x8037) => ("Arduino Micro", Leonardo),
        (0x2341, 0x0069) => ("Arduino Uno R4 Minima", UnoR4),
        (0x2341, 0x1002 | 0x006D) => ("Arduino Uno R4 WiFi", UnoR4),
        (0x2341, 0x0058) => ("Arduino Nano Every", Other),
        (0x2341, 0x0070) => ("Arduino Nano ESP32", Other),
        (0x2E8A, 0x0005 | 0x000A | 0x000F | 0x00C0 | 0xF00A | 0xF00F) => {
            ("Raspberry Pi Pico", Other)
        }
        (0x303A, 0x0002 | 0x1001) => ("ESP32", Other),
        _ => return None,
    })
}

fn family_of(usb: Option<&UsbId>) -> BoardFamily {
    usb.and_then(|usb| known_board(usb.vendor, usb.product))
        .map_or(BoardFamily::MaybeAtmega328p, |(_, family)| family)
}

#[cfg(test)]
impl super::PortInfo {
    pub(crate) fn family(&self) -> BoardFamily {
        family_of(self.usb.as_ref())
    }
}

impl BoardId {
    pub fn family(&self) -> BoardFamily {
        family_of(self.usb.as_ref())
    }
}
