//! What the link tells people: its state, and what became of each result.

use super::{BoardId, Fault, Melody, wire::Button};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum LinkState {
    #[default]
    Mock,
    /// The port is open, and the board may still be in its bootloader.
    Starting,
    /// The board has greeted.
    Ready,
    /// The board has never greeted, so results go out unconfirmed.
    Plain,
    Unplugged,
    Failed(Fault),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    pub state: LinkState,
    /// The real board that the link is after. `None` is the mock.
    pub board: Option<BoardId>,
    /// The board cannot be reached, and the mock plays its results meanwhile.
    pub mock_stands_in: bool,
    /// The port is lent out for an upload. The state is `Starting` meanwhile.
    pub is_lent: bool,
    /// Something that is wrong although the port is open.
    pub trouble: Option<Fault>,
}

impl Status {
    pub fn is_open(&self) -> bool {
        self.board.is_some()
            && matches!(self.state, LinkState::Starting | LinkState::Ready | LinkState::Plain)
    }

    /// Whether the user has something to put right.
    pub fn needs_attention(&self) -> bool {
        self.trouble.is_some() || matches!(self.state, LinkState::Unplugged | LinkState::Failed(_))
    }

    pub fn name(&self) -> String {
        self.board.as_ref().map_or("Mock Arduino".to_owned(), BoardId::name)
    }

    /// The name of whatever gets the results now.
    pub fn receiver(&self) -> String {
        if self.mock_stands_in { Status::default().name() } else { self.name() }
    }

    /// The state in sentences, with the cause and the cure of any fault.
    pub fn explanation(&self) -> String {
        let name = self.name();
        let mut text = match &self.state {
            LinkState::Mock => "The mock plays the results on this computer's speaker.".to_owned(),
            LinkState::Starting => format!("{name} is starting."),
            LinkState::Ready => format!("{name} is ready."),
            LinkState::Plain => format!(
                "{name} is a plain board: it has not greeted, so results are sent unconfirmed."
            ),
            LinkState::Unplugged if self.mock_stands_in => format!("{name} is not connected."),
            LinkState::Unplugged => format!("{name} is unplugged. {}", Fault::Unplugged.cure()),
            LinkState::Failed(fault) => format!("Cannot use {name}: {fault}. {}", fault.cure()),
        };
        if let Some(fault) = &self.trouble {
            text += &format!(" However, {fault}. {}", fault.cure());
        }
        if self.mock_stands_in {
            text += " The mock plays the results meanwhile.";
        }
        text
    }
}

/// Each result ends in `Sent` or `Dropped`. On a board that greeted, `Sent` is followed by
/// `Acknowledged` or `Unacknowledged`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkEvent {
    Changed(Status),
    Sent(Melody),
    Acknowledged(Melody),
    Unacknowledged(Melody),
    Dropped(Melody, Fault),
    Pressed(Button),
}

impl LinkEvent {
    /// What to tell the user if this event means that a tone was lost.
    pub fn loss(&self) -> Option<String> {
        match self {
            LinkEvent::Unacknowledged(melody) => {
                Some(format!("The board did not acknowledge the result '{melody}'."))
            }
            LinkEvent::Dropped(melody, fault) => {
                Some(format!("The result '{melody}' was dropped: {fault}."))
            }
            _ => None,
        }
    }
}
