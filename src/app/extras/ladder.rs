//! The five opponents in order, and when to suggest another.

use crate::{
    app::App,
    engine::Level,
    referee::{Event, GameKind},
    store::MOST_STARS,
};

pub(crate) const LADDER: [Level; 5] =
    [Level::Random, Level::Novice, Level::Blocker, Level::Tricky, Level::Master];
const LOSSES_BEFORE_EASIER: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    Harder(Level),
    Easier(Level),
}

#[derive(Default)]
pub(crate) struct Ladder {
    /// Against the present opponent, when `update` last looked.
    stars: Option<u8>,
    /// Whether the game on the board has just earned a star.
    pub has_new_star: bool,
    pub suggestion: Option<Suggestion>,
}

impl Ladder {
    pub fn follow(&mut self, event: &Event, app: &App) {
        (self.has_new_star, self.suggestion) = (false, None);
        let (Event::Ended { kind: GameKind::Scored, .. }, Some(level), Some(history)) =
            (event, app.game().players.level(), app.history())
        else {
            return;
        };
        let shape = app.game().start().shape();
        let (stars, losses) = (history.stars(level, shape), history.losses_running(level, shape));
        self.has_new_star = self.stars.is_some_and(|before| stars > before);
        if self.has_new_star && stars == MOST_STARS {
            self.suggestion = LADDER.into_iter().find(|&rung| rung > level).map(Suggestion::Harder);
        } else if losses > 0 && losses.is_multiple_of(LOSSES_BEFORE_EASIER) {
            self.suggestion =
                LADDER.into_iter().rfind(|&rung| rung < level).map(Suggestion::Easier);
        }
    }

    /// Call it after the events, so that the next ending has something to compare with.
    pub fn update(&mut self, app: &App) {
        let against = app.game().players.level().zip(app.history());
        self.stars =
            against.map(|(level, history)| history.stars(level, app.game().start().shape()));
    }

    /// `None` between two people, and while the history is being read.
    pub fn stars(&self) -> Option<u8> {
        self.stars
    }
}
