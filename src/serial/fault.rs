//! What can be wrong between the app and a board, each with its cause and its cure.

/// What to try when no Arduino is among the ports.
pub(crate) const NOTHING_LISTED: &str = if cfg!(target_os = "linux") {
    "Try another USB cable: some only charge. \"sudo dmesg\" shows whether the board was noticed. \
     If it names brltty, upgrade brltty: old versions take CH340 boards. Do not remove it, as braille displays need it."
} else if cfg!(windows) {
    "Try another USB cable: some only charge. A clone may need the CH340 driver: look under Ports in Device Manager."
} else {
    "Try another USB cable: some only charge. A clone may need the CH340 driver: look under USB in System Information."
};

/// What to try when the board acknowledges and the melody is still not right.
pub(crate) const WRONG_SOUND: &str = "If it was silent, check the piezo between D8 and GND. If every note sounded the same, \
     the buzzer is an active one (it beeps on plain 5 V): use a passive piezo.";

/// Displays as the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("there is no such port")]
    Missing,
    #[error("the board is not plugged in")]
    Unplugged,
    #[error("the port is busy: another program has it open")]
    Busy,
    #[error("permission denied")]
    Denied { group: Option<String> },
    #[error("it is not a serial port")]
    NotAPort,
    #[error("the port takes no more bytes")]
    Stuck,
    #[error("the board sends unreadable bytes")]
    Garbled,
    #[error("the board greeted but did not acknowledge")]
    Unacknowledged,
    #[error("the port is in use for an upload")]
    Lent,
    #[error("the port's driver does not answer")]
    Hung,
    #[error("{0}")]
    Other(String),
}

impl Fault {
    pub fn cure(&self) -> String {
        match self {
            Fault::Missing | Fault::NotAPort => "Plug the board in and check the name: \"tictactone ports\" lists the ports.",
            Fault::Unplugged => "Plug it in, and it connects by itself.",
            Fault::Busy if cfg!(target_os = "linux") => {
                "Close the Arduino IDE's Serial Monitor, or another Tictactone. ModemManager lets go of a new board after about 10 s."
            }
            Fault::Busy => "Close the Arduino IDE's Serial Monitor, or another Tictactone.",
            Fault::Denied { group: Some(group) } => {
                return format!("Join the port's group with \"sudo usermod -aG {group} $USER\", then log out and in again.");
            }
            Fault::Denied { group: None } => "Ask an administrator to let you use this port.",
            Fault::Garbled => "The sketch's Serial.begin() must match --baud, which is 9600 unless you set it.",
            Fault::Unacknowledged => "Press its reset button. If that does not help, upload the sketch again.",
            Fault::Lent => "Wait until the upload has ended.",
            Fault::Stuck | Fault::Hung | Fault::Other(_) => "Unplug the board and plug it in again.",
        }
        .to_owned()
    }
}
