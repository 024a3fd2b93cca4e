//! Hints, move values, the review and the tree.

use super::*;

fn from(position: &str) -> Player {
    Player::new(Flags { from: Some(at(position)), ..naive() })
}

#[test]
fn a_hint_marks_a_move_gives_its_reason_and_shows_on_the_scoreboard() {
    let mut player = Player::new(naive());
    player.play("5 9").click("Hint").until_shown("Hint: c1 blocks the top row.");
    assert!(player.shows("c1, empty, suggested for X") && player.has_heard("blocks the top row"));
    assert!(!player.play("3").shows("Hint: "));
    assert!(player.play("7").shows("You 1  ·  Computer 0  ·  Tied 0  ·  1 with hints"));
}

#[test]
fn move_values_reach_screen_readers_and_practice_leaves_the_score_alone() {
    let mut player = from("o.x/x.x/.oo");
    player.click("Learn").click("Show move values").until_shown("b2, empty, win in 1");
    assert!(player.shows("b1, empty, loss in 2") && player.shows("a3, empty, loss in 2"));
    player.play("5").until_shown("Mock Arduino · sent p");
    assert!(player.shows("You 0"));
}

#[test]
fn values_fill_in_on_a_larger_board() {
    from("..../..../..../.... k3").keys(&[Key::V]).until_shown("b2, empty, win");
}

#[test]
fn the_review_opens_on_the_losing_move_and_resumes_there_as_practice() {
    let mut player = Player::new(naive());
    player.play("4 5 9").click("Review").until_shown("X on c3 lost the game: it left the top row open to O. Better: c2 completes the middle row.");
    assert!(
        player.shows("Review: move 5")
            && player.shows("c1, empty")
            && player.shows("c2, empty, suggested for X")
    );
    assert!(
        player.click("Back one move").shows("c3, empty")
            && player.click("Next one move").shows("c3, X")
    );

    assert_eq!(player.click("Try again from here").position(), "oo./xx./...");
    assert!(player.play("6").shows("You win") && player.shows("You 0  ·  Computer 1"));
}

#[test]
fn an_earlier_game_can_be_picked_without_disturbing_the_present_one() {
    let mut player = Player::new(naive());
    player.play("4 5 9").click("Play again").play("1").click("Learn").click("Game review");
    player.harness.get_by_label_contains("Computer wins, Naive, 3x3").click();
    player.until_shown("Review: move 5").click("a3, empty").click("Close Learn");
    assert_eq!(player.position(), "xo./.../...");
}

#[test]
fn the_teaching_tree_fits_on_one_screen_with_its_best_line_and_counts() {
    let mut player = from("o.x/x.x/.oo");
    player.click("Learn").click("Tree");
    for node in [
        "Now: X wins in 1, X picks, on the best line",
        "After b2: X won, game over, on the best line",
        "After b1: O wins in 1, O picks",
        "After a3 b1 b2: X won, game over",
        "Positions visited: plain minimax 9,",
    ] {
        assert!(player.find(node).unwrap().rect().bottom() <= crate::gui::SIZE[1], "{node}");
    }
}

#[test]
fn a_large_tree_opens_level_by_level() {
    let mut player = Player::new(naive());
    assert!(!player.click("Learn").click("Tree").shows("After b2 a1"));
    assert!(player.shows("Positions visited: plain minimax 549,946, alpha-beta 18,297,"));
    assert!(player.click("After b2:").shows("After b2 b1: X wins in 5, X picks"));
    assert!(!player.click("After b2:").shows("After b2 b1"));
}

#[test]
fn a_position_is_copied_and_pasted_and_a_bad_one_is_explained() {
    let mut player = from("x../.o./...");
    player.harness.event(egui::Event::Copy);
    player.harness.step();
    assert_eq!(
        player.harness.output().platform_output.commands,
        [egui::OutputCommand::CopyText("x../.o./...".to_owned())]
    );

    assert!(
        player
            .event(egui::Event::Paste("xxx/ooo/...".to_owned()))
            .shows("That is not a position: two winners")
    );
    player.event(egui::Event::Paste("X..\r\n...\r\n...\r\n".to_owned())).wait(THINKING_PAUSE);
    assert!(!player.shows("That is not a position"));
    assert_eq!(player.play("5").position(), "xx./.o./...");
}
