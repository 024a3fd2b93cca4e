//! The game in words, the same in the window, through a screen reader and in the terminal.

use crate::{
    engine::{Level, NamedLine},
    referee::{Event, Game, Players},
    rules::{Cell, Mark, Outcome, Position, Shape},
    store::{Standing, Tally},
    text::listed,
};

/// The name on an opponent's button. No level means two players.
pub(crate) fn opponent(level: Option<Level>, shape: Shape) -> &'static str {
    match level {
        None => "Two players",
        Some(Level::Random) => "Random",
        Some(Level::Naive) => "Naive",
        Some(Level::Novice) => "Easy",
        Some(Level::Blocker) => "Medium",
        Some(Level::Tricky) => "Tricky",
        Some(Level::Safe) => "Hard",
        Some(Level::Master) if Level::Master.is_unbeatable_on(shape) => "Unbeatable",
        Some(Level::Master) => "Master",
    }
}

/// One line that starts with the opponent's name.
pub(crate) fn opponent_description(level: Option<Level>, shape: Shape) -> String {
    let habit = match level {
        None => "take turns at this computer",
        Some(Level::Random) => "plays any empty cell",
        Some(Level::Naive) => "always plays the first empty cell",
        Some(Level::Novice) => "often plays its second-best move",
        Some(Level::Blocker) => "wins and blocks, but never plans",
        Some(Level::Tricky) => "plans ahead, but slips now and then",
        Some(Level::Safe) => "avoids losing, but may miss a win",
        Some(Level::Master) if Level::Master.is_unbeatable_on(shape) => {
            "never loses: play for a tie"
        }
        Some(Level::Master) => "plays the best move that it can find",
    };
    format!("{} {habit}.", opponent(level, shape))
}

/// Such as `5x5, 4 in a row`.
pub(crate) fn board(shape: Shape) -> String {
    format!("{}x{}, {} in a row", shape.width(), shape.height(), shape.line_length())
}

/// Whose turn it is, or the result.
pub(crate) fn headline(game: &Game) -> String {
    let position = game.position();
    match (position.outcome(), game.players.person()) {
        (Some(Outcome::Tie), _) => "Tie game".to_owned(),
        (Some(Outcome::Won(winner)), None) => format!("{winner} wins"),
        (Some(Outcome::Won(winner)), Some(person)) if winner == person => "You win".to_owned(),
        (Some(Outcome::Won(_)), Some(_)) => "Computer wins".to_owned(),
        (None, None) => format!("{}'s turn", position.to_move()),
        (None, Some(_)) if game.is_computers_turn() => "Computer is thinking".to_owned(),
        (None, Some(_)) => "Your turn".to_owned(),
    }
}

/// The sentence for an event. `game` is the game just after it.
pub(crate) fn event(event: &Event, game: &Game) -> String {
    let position = game.position();
    match event {
        Event::Started => introduction(game),
        Event::Moved(mark, cell) => match game.players.person() {
            None => format!("{mark} plays {cell}."),
            Some(person) if person == *mark => format!("You play {mark} on {cell}."),
            Some(_) => format!("Computer plays {mark} on {cell}."),
        },
        Event::Undone(cells) => format!("Took back {}.", listed(cells)),
        Event::Ended { .. } => format!("{}. {}", headline(game), how_it_ended(&position)),
    }
}

/// Such as `X has the top row.`, for a finished game.
pub(crate) fn how_it_ended(position: &Position) -> String {
    let lines = position.winning_lines().into_iter().map(|line| NamedLine(line, position.shape()));
    match position.outcome() {
        Some(Outcome::Won(winner)) => format!("{winner} has {}.", listed(lines)),
        _ => "The board is full.".to_owned(),
    }
}

pub(crate) fn refusal(cause: impl std::fmt::Display) -> String {
    format!("Sorry, {cause}.")
}

fn introduction(game: &Game) -> String {
    let shape = game.start().shape();
    let kind =
        if game.kind == crate::referee::GameKind::Scored { "New game" } else { "Practice game" };
    let size =
        if shape == Shape::CLASSIC { String::new() } else { format!(" on {},", board(shape)) };
    match game.players {
        Players::TwoPeople => format!("{kind}{size} for two players."),
        Players::AgainstComputer { level, person } => {
            format!("{kind}{size} against {}. You are {person}.", opponent(Some(level), shape))
        }
    }
}

/// Such as `b2, X` or `b2, empty`.
pub(crate) fn cell(position: &Position, cell: Cell) -> String {
    format!(
        "{cell}, {}",
        position.mark_at(cell).map_or("empty".to_owned(), |mark| mark.to_string())
    )
}

/// The whole position, for someone who cannot see it.
pub(crate) fn position(position: &Position) -> String {
    let shape = position.shape();
    if position.empty_count() == shape.cell_count() {
        return "The board is empty.".to_owned();
    }
    let held = [Mark::X, Mark::O].map(|mark| match listed(position.cells_of(mark)) {
        cells if cells.is_empty() => format!("{mark} has none."),
        cells => format!("{mark} has {cells}."),
    });
    let free = match listed(shape.cells().filter(|&cell| position.mark_at(cell).is_none())) {
        _ if position.empty_count() > Shape::CLASSIC.cell_count() => {
            "The rest is empty.".to_owned()
        }
        cells if cells.is_empty() => "The board is full.".to_owned(),
        cells => format!("Empty: {cells}."),
    };
    format!("{} {free}", held.join(" "))
}

/// Such as `3 wins in a row`. Empty before the first game.
pub(crate) fn streak(tally: Tally, level: Option<Level>) -> String {
    let Some((standing, length)) = tally.streak else { return String::new() };
    let (one, many) = match (standing, level) {
        (Standing::Tied, _) => ("tie", "ties"),
        (Standing::Won, Some(_)) => ("win", "wins"),
        (Standing::Lost, Some(_)) => ("loss", "losses"),
        (Standing::Won, None) => ("for X", "for X"),
        (Standing::Lost, None) => ("for O", "for O"),
    };
    if length == 1 { format!("1 {one}") } else { format!("{length} {many} in a row") }
}

/// One opponent's score, as phrases to put in a row.
pub(crate) fn score(tally: Tally, level: Option<Level>) -> Vec<String> {
    let (first, second) = if level.is_some() { ("You", "Computer") } else { ("X", "O") };
    let mut parts = vec![
        format!("{first} {}", tally.all.wins),
        format!("{second} {}", tally.all.losses),
        format!("Tied {}", tally.all.ties),
    ];
    parts.extend(tally.streak.filter(|&(_, length)| length > 1).map(|_| streak(tally, level)));
    parts.extend((tally.aided.games() > 0).then(|| format!("{} with hints", tally.aided.games())));
    parts
}
