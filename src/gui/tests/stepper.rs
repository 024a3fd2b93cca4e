//! Minimax, step by step.

use Key::*;

use super::*;
use crate::{engine::trace::Trace, words::Words};

fn stepping(position: &str) -> Player {
    let mut player = Player::from(position);
    player.click("Learn").click("Minimax").until_shown("Call 1 starts");
    player
}

#[test]
fn each_step_of_the_engines_trace_is_shown_and_heard() {
    let mut player = stepping("o.x/x.x/.oo");
    for step in &Trace::of(&at("o.x/x.x/.oo"), false).unwrap().steps {
        let sentence = Words::english().trace_step(step);
        assert!(player.shows(&sentence) && player.has_heard(&sentence), "{sentence}");
        player.keys(&[ArrowRight]);
    }
    assert!(player.has_heard("X plays b2, which scores +10: a win."));
    assert!(player.keys(&[Home, ArrowRight, ArrowRight, ArrowLeft]).shows("Call 2 tries X on b1"));
}

#[test]
fn the_buttons_step_and_play_and_the_switch_prunes() {
    let mut player = stepping("o.x/x.x/.oo");
    assert!(player.shows("Minimax: 9 calls") && player.shows("Alpha-beta: 8 calls"));
    assert!(player.click("Step").click("Step").click("Back").shows("Call 2 tries"));
    player.harness.get_by_role_and_label(egui::Role::Button, "Play").click();
    assert!(player.frames().wait(Duration::from_secs(2)).shows("Call 3 returns"));
    assert!(player.click("Pause").wait(Duration::from_secs(2)).shows("Call 3 returns"));
    assert!(player.click("To the end").shows("Call 1 returns +10"));
    assert!(
        player
            .click("Alpha-beta")
            .shows("Call 1 starts with X to play, so it maximises, with alpha -inf")
    );
}

#[test]
fn the_empty_board_has_exact_counts_and_says_where_its_steps_stop() {
    let mut player = stepping(".../.../...");
    assert!(player.shows("Minimax: 549,946 calls") && player.shows("Alpha-beta: 18,297 calls"));
    assert!(player.keys(&[End]).has_heard("cut short"));
}
