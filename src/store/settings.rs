use serde::{Deserialize, Serialize};

use super::{as_text, document::Document};
use crate::{
    engine::Level,
    referee::{First, Lineup, Players},
    rules::{Mark, Shape},
    serial::BoardId,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    #[serde(with = "as_text")]
    pub level: Level,
    pub two_player: bool,
    #[serde(with = "as_text")]
    pub mark: Mark,
    pub first: First,
    #[serde(with = "as_text")]
    pub board: Shape,
    /// Start the next game by itself after the celebration.
    pub auto_next: bool,
    pub mute: bool,
    pub reduced_motion: bool,
    pub theme: Theme,
    /// The Arduino that was last chosen in the window.
    pub device: Option<BoardId>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            level: Level::default(),
            two_player: false,
            mark: Mark::X,
            first: First::default(),
            board: Shape::CLASSIC,
            auto_next: false,
            mute: false,
            reduced_motion: false,
            theme: Theme::default(),
            device: None,
        }
    }
}

impl Settings {
    pub fn lineup(&self) -> Lineup {
        let players = match self.two_player {
            true => Players::TwoPeople,
            false => Players::AgainstComputer { level: self.level, person: self.mark },
        };
        Lineup { players, shape: self.board, first: self.first }
    }

    /// Reads key by key, so that one mistyped value costs only itself. Also returns what was wrong.
    pub(super) fn from_document(mut document: Document) -> (Settings, Vec<String>) {
        let mut rejected = Vec::new();
        document.0.retain(|key, value| {
            let alone = Document([(key.clone(), value.clone())].into_iter().collect());
            alone
                .parse::<Settings>()
                .map_err(|cause| rejected.push(format!("\"{key}\": {cause}")))
                .is_ok()
        });
        (document.parse().unwrap_or_default(), rejected)
    }
}
