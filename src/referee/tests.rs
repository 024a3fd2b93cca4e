use super::*;
use crate::{
    engine::Level,
    rules::{
        Shape,
        tests::{at, cell, numbered},
    },
};

const AS_X: Players = Players::AgainstComputer { level: Level::Naive, person: Mark::X };
const X_WINS: Outcome = Outcome::Won(Mark::X);

/// A referee with a clock that only the test moves.
struct Table {
    referee: Referee,
    now: Instant,
    endings: Vec<(Outcome, bool)>,
}

impl Table {
    fn new(players: Players, starter: Mark) -> Table {
        Table::with(Game::new(players, Position::new(Shape::CLASSIC, starter)))
    }

    fn with(game: Game) -> Table {
        let now = Instant::now();
        Table { referee: Referee::new(game, THINKING_PAUSE, now), now, endings: Vec::new() }
    }

    fn note(&mut self, events: Vec<Event>) {
        self.endings.extend(events.into_iter().filter_map(|event| match event {
            Event::Ended { outcome, kind } => Some((outcome, kind == GameKind::Scored)),
            _ => None,
        }));
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.referee.command(command, self.now).map(|events| self.note(events))
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        let events = self.referee.tick(self.now);
        self.note(events);
    }

    /// Makes these moves, whoever's turn each is.
    fn moves(&mut self, digits: &str) -> &mut Table {
        for cell in numbered(digits) {
            if let Some((request, _)) = self.referee.wanted_move() {
                self.referee.answer(request, cell);
                self.wait(THINKING_PAUSE);
            } else {
                self.command(Command::Play(cell)).unwrap();
            }
        }
        self
    }

    fn shown(&self) -> String {
        self.referee.game().position().to_string()
    }
}

#[test]
fn each_ending_is_announced_once_and_nobody_moves_again() {
    for (moves, outcome, lines) in [
        ("2 1 4 3 5 6 9 7 8", X_WINS, 1),
        ("1 5 9 2 8 7 3 6 4", Outcome::Tie, 0),
        ("7 1 8 2 9", X_WINS, 1),
        ("2 1 4 3 6 7 8 9 5", X_WINS, 2),
        ("1 2 5 3 9", X_WINS, 1),
        ("4 6 2 1 5 9 8", X_WINS, 1),
        ("1 4 2 5 9 6", Outcome::Won(Mark::O), 1),
    ] {
        for players in [AS_X, Players::TwoPeople] {
            let mut table = Table::new(players, Mark::X);
            table.moves(moves).wait(CELEBRATION);
            assert_eq!(table.command(Command::Play(cell("c1"))), Err(MoveError::GameOver.into()));
            assert_eq!(table.endings, [(outcome, true)], "{moves}");
            assert_eq!(table.referee.wanted_move(), None);
            assert_eq!(table.referee.game().position().winning_lines().len(), lines, "{moves}");
        }
    }
}

#[test]
fn a_taken_cell_keeps_the_turn() {
    let mut table = Table::new(Players::TwoPeople, Mark::X);
    assert_eq!(
        table.moves("5").command(Command::Play(cell("b2"))),
        Err(MoveError::Taken(cell("b2"), Mark::X).into())
    );
    assert_eq!(table.referee.game().position().to_move(), Mark::O);
}

#[test]
fn a_new_game_forgets_the_old_marks() {
    let mut table = Table::new(Players::TwoPeople, Mark::X);
    table
        .moves("1 4 2 5 3")
        .command(Command::Start(Game::new(Players::TwoPeople, Position::default())))
        .unwrap();
    assert_eq!(table.moves("9 6").shown(), ".../..o/..x");
    assert_eq!(table.endings.len(), 1);
}

#[test]
fn the_computer_pauses_and_a_move_meanwhile_is_not_queued() {
    let mut table = Table::new(AS_X, Mark::X);
    let (request, _) = table.moves("5").referee.wanted_move().unwrap();
    table.referee.answer(request, cell("a1"));
    assert_eq!(table.command(Command::Play(cell("c3"))), Err(Refusal::Thinking));
    table.wait(THINKING_PAUSE - Duration::from_millis(1));
    assert_eq!(table.shown(), ".../.x./...");
    table.wait(Duration::from_millis(1));
    table.wait(CELEBRATION);
    assert_eq!(table.shown(), "o../.x./...");
}

#[test]
fn undo_or_a_new_game_cancels_the_pending_move() {
    for command in [Command::Undo, Command::Start(Game::new(AS_X, Position::default()))] {
        let mut table = Table::new(AS_X, Mark::X);
        let (stale, _) = table.moves("5").referee.wanted_move().unwrap();
        table.command(command).unwrap();
        table.moves("9").referee.answer(stale, cell("a1"));
        table.wait(CELEBRATION);
        assert_eq!(table.shown(), ".../.../..x");
    }
}

#[test]
fn undo_goes_back_to_a_persons_turn_and_redo_returns() {
    for (players, starter, moves, after_undo) in [
        (AS_X, Mark::X, "5 1 9 3", "o../.x./..."),
        (Players::TwoPeople, Mark::X, "5 1 9 3", "o../.x./..x"),
        (AS_X, Mark::O, "1 5 2", "o../.../..."),
    ] {
        let mut table = Table::new(players, starter);
        let before = table.moves(moves).shown();
        table.command(Command::Undo).unwrap();
        assert_eq!(table.shown(), after_undo);
        table.command(Command::Redo).unwrap();
        assert_eq!(table.shown(), before);
        assert_eq!(table.command(Command::Redo), Err(Refusal::NothingToRedo));
    }
}

#[test]
fn undo_stops_at_your_first_turn_and_another_move_ends_redo() {
    let mut table = Table::new(AS_X, Mark::O);
    table.moves("1 5 2").command(Command::Undo).unwrap();
    assert_eq!(table.command(Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(table.moves("9 2").command(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn a_game_counts_only_at_its_first_ending() {
    let mut table = Table::new(AS_X, Mark::X);
    table.moves("7 1 8 2 9");
    for command in [Command::Undo, Command::Redo, Command::Undo] {
        table.command(command).unwrap();
    }
    table.moves("5 3");
    assert_eq!(table.endings, [(X_WINS, true), (X_WINS, false), (Outcome::Won(Mark::O), false)]);
}

#[test]
fn practice_ends_without_counting_and_a_finished_game_opens_in_silence() {
    let mut practice = Table::with(Game::practice(AS_X, at("o.x/x.x/.oo")));
    assert_eq!(practice.moves("5").endings, [(X_WINS, false)]);

    let mut reopened = Table::with(practice.referee.game().clone());
    reopened.wait(CELEBRATION);
    assert!(reopened.endings.is_empty());
}

#[test]
fn the_start_goes_where_it_was_asked() {
    let as_o = Players::AgainstComputer { level: Level::Safe, person: Mark::O };
    for (players, first, starters) in [
        (as_o, First::You, "OOO"),
        (as_o, First::Computer, "XXX"),
        (as_o, First::Alternate, "OXO"),
        (Players::TwoPeople, First::Computer, "XOX"),
    ] {
        let lineup = Lineup { players, shape: Shape::CLASSIC, first };
        let games = std::iter::successors(Some(lineup.game_after(None)), |game| {
            Some(lineup.game_after(Some(game)))
        });
        assert_eq!(
            games.take(3).map(|game| game.start().to_move().to_string()).collect::<String>(),
            starters
        );
    }
}
