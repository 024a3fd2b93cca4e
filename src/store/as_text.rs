//! Saves a value in the notation that people type, for `#[serde(with = "as_text")]`.

use std::{borrow::Cow, fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.to_string().to_lowercase())
}

pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Cow::<str>::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

/// For `#[serde(with = "as_text::position")]`. `FromStr` would take a damaged `b2` for a position.
pub mod position {
    pub use super::serialize;
    use super::{Cow, Deserialize, Deserializer, Error};
    use crate::rules::Position;

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        Position::from_standard(&Cow::<str>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
