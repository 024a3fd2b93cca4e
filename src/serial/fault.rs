//! Why a port cannot be used.

/// It displays as the English cause inside a `DeliveryError`. People get `words`.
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
    #[error("the port is in use for an upload")]
    Lent,
    #[error("the port's driver does not answer")]
    Hung,
    #[error("{0}")]
    Other(String),
}
