//! Everything that the link has to say to people. A text is whole sentences, never parts of one.

use super::{BoardId, Diagnosis, Fault, LinkEvent, LinkState, Melody, Status};
use crate::text::printable;

/// What to try when no Arduino is among the ports.
pub(crate) const NOTHING_LISTED: &str = if cfg!(target_os = "linux") {
    "Try another USB cable: some only charge. \"sudo dmesg\" shows whether the board was noticed. \
     If it names brltty, upgrade brltty: old versions take CH340 boards. Do not remove it, as braille displays need it."
} else if cfg!(windows) {
    "Try another USB cable: some only charge. A clone may need the CH340 driver: look under Ports in Device Manager."
} else {
    "Try another USB cable: some only charge. A clone may need the CH340 driver: look under USB in System Information."
};

/// What to try when the board answers and the melody is still not right.
pub(crate) const WRONG_SOUND: &str = "If it was silent, check the piezo between D8 and GND. If every note sounded the same, \
     the buzzer is an active one (it beeps on plain 5 V): use a passive piezo.";

pub(crate) fn no_arduino_found() -> String {
    format!("No Arduino found. {NOTHING_LISTED}")
}

/// Such as `Arduino Uno on COM3`. `None` is the mock.
pub(crate) fn board_name(board: Option<&BoardId>) -> String {
    let Some(BoardId { path, label, .. }) = board else { return "Mock Arduino".to_owned() };
    // Spaces at an end cannot be seen without quotes.
    let quote = if path.is_empty() || path.trim() != path { "\"" } else { "" };
    let path = format!("{quote}{}{quote}", printable(path));
    match label {
        Some(label) => format!("{} on {path}", printable(label)),
        None => path,
    }
}

/// The state, with the cause and the cure of anything that is wrong.
pub(crate) fn status(status: &Status) -> String {
    let name = board_name(status.board.as_ref());
    let state = match &status.state {
        _ if status.is_lent => fault(&Fault::Lent, &name),
        _ if let Some(found) = &status.diagnosis => diagnosis(found, &name),
        _ if status.misses_results => unacknowledged(&name),
        LinkState::Mock => "The mock plays the results on this computer's speaker.".to_owned(),
        LinkState::Starting => format!("{name} is starting."),
        LinkState::Ready => format!("{name} is ready."),
        LinkState::Plain => diagnosis(&Diagnosis::Silent, &name),
        LinkState::Unplugged if status.mock_stands_in => format!("{name} is not connected."),
        LinkState::Unplugged => fault(&Fault::Unplugged, &name),
        LinkState::Failed(cause) => fault(cause, &name),
    };
    match status.mock_stands_in {
        true => format!("{state} The mock plays the results meanwhile."),
        false => state,
    }
}

/// Why the board called `name` cannot be used, and what to do.
pub(crate) fn fault(fault: &Fault, name: &str) -> String {
    let cause = match fault {
        Fault::Missing => format!("Cannot use {name}: there is no such port."),
        Fault::NotAPort => format!("Cannot use {name}: it is not a serial port."),
        Fault::Unplugged => format!("{name} is unplugged."),
        Fault::Busy => format!("Cannot use {name}: the port is busy: another program has it open."),
        Fault::Denied { .. } => format!("Cannot use {name}: permission denied."),
        Fault::Stuck => format!("Cannot use {name}: the port takes no more bytes."),
        Fault::Hung => format!("Cannot use {name}: the port's driver does not answer."),
        Fault::Lent => format!("{name} is busy with an upload."),
        Fault::Other(cause) => format!("Cannot use {name}: {cause}."),
    };
    format!("{cause} {}", cure(fault))
}

pub(crate) fn cure(fault: &Fault) -> String {
    match fault {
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
        Fault::Lent => "Wait until it has ended.",
        Fault::Stuck | Fault::Hung | Fault::Other(_) => "Unplug the board and plug it in again.",
    }
    .to_owned()
}

/// The same for a command that ends, and so does not wait for the board to come back.
pub(crate) fn final_fault(cause: &Fault, name: &str) -> String {
    match cause {
        Fault::Unplugged => {
            format!(
                "{name} went away: the board is not plugged in. Check the cable, and run this again."
            )
        }
        _ => fault(cause, name),
    }
}

/// What was seen of the board called `name`, which has not greeted, and what to try.
pub(crate) fn diagnosis(diagnosis: &Diagnosis, name: &str) -> String {
    match diagnosis {
        Diagnosis::Silent => format!(
            "No answer from {name}. It may be blank, or run another sketch: upload the Tictactone sketch. \
             A plain board, which plays without answering, still gets each result."
        ),
        Diagnosis::SilentAfterResult => format!(
            "No answer from {name}. If you heard the tone, it is a plain board and all is well. \
             If not, it may be blank, or run another sketch: upload the Tictactone sketch. \
             If your own sketch waits for a line ending, turn on the line ending (--newline). \
             Close any other program that reads the port, too."
        ),
        Diagnosis::OtherSketch { said } => format!(
            "No answer from {name}. It printed \"{said}\", so it runs another sketch: upload the Tictactone sketch. \
             A plain board, which plays without answering, still gets each result."
        ),
        Diagnosis::WaitsForLineEnding { said } => format!(
            "No answer from {name}. It printed \"{said}\", so it runs another sketch. \
             If you heard the tone, it is a plain board and all is well. If not, the sketch may wait for a line ending. \
             Turn on the line ending (--newline), or upload the Tictactone sketch."
        ),
        Diagnosis::WrongSpeed => format!(
            "{name} sends unreadable bytes, so its baud rate is probably different. \
             The number in the sketch's Serial.begin() must match --baud, which is 9600 unless you set it."
        ),
        Diagnosis::SharedPort { program } => format!(
            "No answer from {name}. Another program, \"{program}\", has the port open and may be taking the answers. \
             Close it and try again. If that does not help, upload the Tictactone sketch. \
             A plain board with your own sketch may need the line ending (--newline)."
        ),
        Diagnosis::BrokenGreeting => format!(
            "Only part of a greeting came from {name}. Another program is probably reading the port too. \
             Close it and try again."
        ),
        Diagnosis::Answers { said } => {
            format!("{name} is a plain board with a sketch of its own. It answered \"{said}\".")
        }
    }
}

pub(crate) fn unacknowledged(name: &str) -> String {
    format!(
        "{name} greeted but did not acknowledge. Press its reset button, and close any other program \
         that reads the port. If that does not help, upload the sketch again."
    )
}

/// What to tell the user if this event means that a tone was lost. The status gives the cause.
pub(crate) fn loss(event: &LinkEvent) -> Option<String> {
    Some(match event {
        LinkEvent::Unacknowledged(melody) => {
            format!("The board did not acknowledge the result '{melody}'.")
        }
        LinkEvent::Dropped(melody, _) => {
            format!("The result '{melody}' was dropped, because the board could not be reached.")
        }
        LinkEvent::Interrupted(melody) => interrupted(*melody),
        _ => return None,
    })
}

pub(crate) fn interrupted(melody: Melody) -> String {
    format!(
        "The board went away just after the result '{melody}' was sent, so it may not have played."
    )
}

impl Status {
    #[cfg(feature = "gui")]
    pub fn name(&self) -> String {
        board_name(self.board.as_ref())
    }

    /// The name of whatever gets the results now.
    pub fn receiver(&self) -> String {
        board_name(self.board.as_ref().filter(|_| !self.mock_stands_in))
    }

    pub fn explanation(&self) -> String {
        status(self)
    }
}

impl LinkEvent {
    pub fn loss(&self) -> Option<String> {
        loss(self)
    }
}

impl Fault {
    pub fn cure(&self) -> String {
        cure(self)
    }
}

impl BoardId {
    pub fn name(&self) -> String {
        board_name(Some(self))
    }
}
