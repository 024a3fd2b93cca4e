//! Games as they are written down.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, Finished, as_text};
use crate::{
    referee::{Game, GameId, Players},
    rules::{Cell, Mark, Position},
};

const TWO_PLAYERS: &str = "two-player";

/// What a finished game and the game in progress both have.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    #[serde(with = "as_text")]
    id: GameId,
    /// A level, or `two-player`.
    opponent: String,
    /// The person's mark against the computer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mark: Option<char>,
    #[serde(with = "as_text")]
    start: Position,
    moves: String,
    aided: bool,
}

impl Record {
    fn of(game: &Game) -> Record {
        Record {
            id: game.id,
            opponent: game
                .players
                .level()
                .map_or(TWO_PLAYERS.to_owned(), |level| level.to_string()),
            mark: game.players.person().map(Mark::letter),
            start: game.start(),
            moves: write_moves(game.moves()),
            aided: game.aided,
        }
    }

    /// Replays the moves, so that nothing illegal comes in from a file.
    fn into_game(self, undone: &str) -> Result<Game, Box<dyn std::error::Error>> {
        let players = match self.mark {
            _ if self.opponent == TWO_PLAYERS => Players::TwoPeople,
            mark => Players::AgainstComputer {
                level: self.opponent.parse()?,
                person: String::from_iter(mark).parse()?,
            },
        };
        let read = |moves: &str| {
            moves.split_whitespace().map(str::parse).collect::<Result<Vec<Cell>, _>>()
        };
        let mut game =
            Game::new(players, self.start).with_moves(&read(&self.moves)?, &read(undone)?)?;
        (game.id, game.aided) = (self.id, self.aided);
        Ok(game)
    }
}

fn write_moves(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameInProgress {
    game: Record,
    undone: String,
    counts: bool,
}

impl GameInProgress {
    pub fn of(game: &Game) -> GameInProgress {
        GameInProgress {
            game: Record::of(game),
            undone: write_moves(game.undone()),
            counts: game.counts,
        }
    }

    pub fn into_game(self) -> Result<Game, String> {
        let mut game = self.game.into_game(&self.undone).map_err(|error| error.to_string())?;
        game.counts = self.counts;
        Ok(game)
    }
}

/// One line of the history: a finished game, or a reset of the score.
#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub version: u64,
    time: Timestamp,
    /// `x-won`, `o-won`, `tie`, or `score-reset` on a line without a game.
    result: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<Record>,
}

pub(super) enum Happening {
    Finished(Finished),
    ScoreReset,
}

const SCORE_RESET: &str = "score-reset";

impl Entry {
    pub fn of(Finished { time, game }: &Finished) -> Entry {
        let result = game.position().status().to_owned();
        Entry { version: FORMAT_VERSION, time: *time, result, game: Some(Record::of(game)) }
    }

    pub fn reset() -> Entry {
        Entry {
            version: FORMAT_VERSION,
            time: Timestamp::now(),
            result: SCORE_RESET.to_owned(),
            game: None,
        }
    }

    /// `None` if the line contradicts itself.
    pub fn into_happening(self) -> Option<Happening> {
        let Some(record) = self.game else {
            return (self.result == SCORE_RESET).then_some(Happening::ScoreReset);
        };
        let game = record.into_game("").ok()?;
        let agrees = game.position().outcome().is_some() && game.position().status() == self.result;
        agrees.then_some(Happening::Finished(Finished { time: self.time, game }))
    }
}
