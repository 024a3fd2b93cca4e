//! Whole games with the mouse.

use super::*;
use crate::rules::{Mark, Shape};

#[test]
fn a_win_a_loss_and_a_tie_each_put_their_byte_on_the_port() {
    for (moves, headline, byte, score) in [
        ("5 3 7", "You win", "p", "You 1  ·  Computer 0  ·  Tied 0"),
        ("4 5 9", "Computer wins", "c", "You 0  ·  Computer 1  ·  Tied 0"),
        ("2 4 5 7 9", "Tie game", "t", "You 0  ·  Computer 0  ·  Tied 1"),
    ] {
        let mut player = Player::with_board(naive());
        player.play(moves).until_shown(&format!("Arduino Uno on COM3 · sent {byte}"));
        assert!(
            player.shows(headline) && player.shows(score) && player.shows("Play again"),
            "{moves}"
        );
        assert_eq!(player.results(), byte);
    }
}

#[test]
fn between_two_people_either_win_is_p_and_the_start_alternates() {
    let mut player = Player::with_board(naive());
    assert!(player.click("Two players").play("1 4 2 5 9 6").shows("O wins"));
    assert!(player.click("Play again").shows("O's turn"));
    assert!(player.play("1 4 2 5 9 6").shows("X wins"));
    assert_eq!(player.results(), "pp");
}

#[test]
fn the_mock_is_the_default_and_the_window_shows_its_byte() {
    let mut player = Player::new(naive());
    player.play("5 3 7").until_shown("Mock Arduino · sent p");
    assert!(player.click("Play again").shows("Mock Arduino. ") && player.shows("b2, empty"));
}

#[test]
fn clicks_on_a_taken_cell_in_the_pause_or_after_the_end_do_nothing() {
    let mut player = Player::with_board(naive());
    player.click("b2, empty").click("b2, X").click("c3, empty");
    assert!(player.shows("Computer is thinking"));
    assert_eq!(player.wait(THINKING_PAUSE / 2).position(), ".../.x./...");
    assert_eq!(player.let_it_think().click("a1, O").wait(THINKING_PAUSE).position(), "o../.x./...");
    assert_eq!(player.play("3 7 9 9").position(), "oox/.x./x..");
    assert_eq!(player.results(), "p");
}

#[test]
fn the_second_half_of_a_double_click_lands_on_nothing_new() {
    let mut player = Player::new(naive());
    player.click("More opponents").double_click("Random");
    assert!(player.shows("More opponents: Random"));
    assert_eq!(player.position(), ".../.../...");

    let mut player = Player::new(Flags { two_player: true, ..naive() });
    assert!(player.play("1 4 2 5 3").double_click("Play again").shows("O's turn"));
}

#[test]
fn the_player_can_be_o_and_let_the_computer_start() {
    let mut player = Player::new(naive());
    player.click("Settings").click("Your mark: O").click("Who starts: Computer").let_it_think();
    assert_eq!(player.play("5").position(), "xx./.o./...");
}

#[test]
fn every_level_can_be_picked() {
    let mut player = Player::new(naive());
    for (names, level) in [
        (&["Easy"][..], Level::Novice),
        (&["Medium"], Level::Blocker),
        (&["Hard"], Level::Safe),
        (&["Unbeatable"], Level::Master),
        (&["More opponents", "Random"], Level::Random),
        (&["More opponents", "Naive"], Level::Naive),
    ] {
        names.iter().for_each(|name| _ = player.click(name));
        assert_eq!(player.window().app().game().players.level(), Some(level));
    }
}

#[test]
fn all_nine_clicks_land_in_any_window() {
    for (size, scale) in [
        ([360.0, 480.0], 1.0),
        ([360.0, 480.0], 2.0),
        ([3000.0, 480.0], 1.0),
        ([360.0, 2000.0], 2.0),
    ] {
        let flags = Flags { two_player: true, ..naive() };
        let mut player =
            Player::with(flags, FakePorts::default(), TempDir::new().unwrap(), size.into(), scale);
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, size.into());
        assert!(
            ["a1", "c3", "Hint", "Help", "More"]
                .iter()
                .all(|name| screen.contains_rect(player.find(name).unwrap().rect())),
            "{size:?}"
        );
        assert_eq!(
            player.play("1 5 9 2 8 7 3 6 4").position(),
            "xox/xoo/oxx",
            "{size:?} at {scale}"
        );
    }
}

#[test]
fn a_larger_board_has_its_own_score_and_is_not_called_unbeatable() {
    let mut player = Player::with_board(naive());
    player.play("5 3 7").click("Settings").click("Board: 7x7");
    assert!(player.shows("You 0") && player.shows("Master") && !player.shows("Unbeatable"));
    ["g3", "g4", "g5", "g6", "g7"].iter().for_each(|cell| _ = player.click(cell).let_it_think());
    assert!(player.shows("X has the column from g3 to g7") && player.shows("You 1"));
    assert_eq!(player.results(), "pp");
    assert!(player.desk.written().contains("=---------E\n"));
    let game = player.window().app().game();
    assert_eq!((game.start().shape(), game.players.person()), (Shape::PRESETS[4], Some(Mark::X)));
}
