//! Stars against each opponent on each board. Like the score, they are counted and never saved.

use std::collections::BTreeMap;

use super::Standing;
use crate::{engine::Level, referee::Game, rules::Shape};

pub(crate) const MOST_STARS: u8 = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Stars(BTreeMap<(Level, Shape), u8>);

impl Stars {
    pub fn count(&mut self, game: &Game) {
        let Some(level) = game.players.level().filter(|_| !game.aided) else { return };
        if let (Some(Standing::Won), _) | (Some(Standing::Tied), Level::Master) =
            (Standing::in_game(game), level)
        {
            let stars = self.0.entry((level, game.start().shape())).or_default();
            *stars = MOST_STARS.min(*stars + 1);
        }
    }

    #[cfg(any(test, feature = "gui"))]
    pub fn against(&self, level: Level, shape: Shape) -> u8 {
        self.0.get(&(level, shape)).copied().unwrap_or(0)
    }
}
