//! Stars, and the suggestions of another opponent.

use super::*;

fn again_and_again(player: &mut Player, moves: &str, games: usize) {
    for _ in 0..games {
        assert!(!player.shows("Play Easy") && !player.shows("Play Beginner"));
        player.press(Modifiers::COMMAND, Key::N).play(moves);
    }
}

#[test]
fn the_third_star_offers_the_next_opponent_once() {
    let mut player = Player::new(naive());
    again_and_again(&mut player, "5 3 7", 3);
    assert!(player.shows("Naive, O, 0 wins. 3 of 3 stars") && player.has_heard("All three stars!"));
    assert!(player.click("Play Easy").shows("Easy, O, 0 wins. 0 of 3 stars"));
    again_and_again(player.pick(&["More opponents", "Naive"]), "5 3 7", 1);
    assert!(!player.shows("Play Easy"));
}

#[test]
fn a_hint_or_practice_earns_no_star() {
    let mut player = Player::new(naive());
    player.click("Hint").until_shown("Hint: ").play("5 3 7").click("Undo").play("7");
    assert!(player.shows("Naive, O, 0 wins. 0 of 3 stars") && !player.has_heard("star"));
}

#[test]
fn three_losses_running_offer_an_easier_opponent_without_counting_them() {
    let mut player = Player::new(naive());
    again_and_again(&mut player, "4 5 9", 3);
    assert!(player.shows("This one is tough.") && !player.click("Settings").has_heard("in a row"));
    assert!(player.click("Play Beginner").shows("Beginner, O"));
}
