//! The tarball and the `.deb`.

use std::process::Command;

use crate::{
    package::{self, NOTICES, assert_notices_are_whole, command_at},
    program::{Home, Running},
    screen::{Screen, win_a_game},
    support::{build::output_of, watch::wait_until},
};

#[test]
fn the_deb_holds_a_menu_entry_manuals_completions_and_notices() {
    let home = Home::new();
    output_of(Command::new("dpkg-deb").arg("-x").arg(package::find(".deb")).arg(home.path("root")));
    let share = home.path("root/usr/share");

    let menu_entry = share.join("applications/tictactone.desktop");
    assert_eq!(output_of(Command::new("desktop-file-validate").arg(menu_entry)), "");
    assert!(share.join("icons/hicolor/scalable/apps/tictactone.svg").is_file());
    assert_notices_are_whole(&share.join("doc/tictactone").join(NOTICES));

    let manual = output_of(Command::new("zcat").arg(share.join("man/man1/tictactone-tone.1.gz")));
    assert!(manual.contains("Send one result"), "{manual}");
    let press_tab = r#". "$0"; COMP_WORDS=(tictactone ana) COMP_CWORD=1
        _tictactone tictactone ana tictactone; echo -n "${COMPREPLY[*]}""#;
    let completions = share.join("bash-completion/completions/tictactone");
    assert_eq!(output_of(Command::new("bash").args(["-c", press_tab]).arg(completions)), "analyze");
}

#[test]
fn the_tarballs_program_plays_a_game_under_wayland() {
    let (home, screen) = (Home::new(), Screen::start());
    let program = package::unpack_tarball(&home).join("bin/tictactone");
    // Weston is a window on the X display, so that it has a keyboard.
    let mut weston = command_at(&home, "weston");
    weston.args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--no-config"]);
    let _weston = Running::start(weston.arg("--socket=wayland").env("DISPLAY", &screen.display));
    screen.on_window("^Weston", "windowfocus --sync");
    wait_until("Weston listens", || home.path("wayland").exists());

    let mut command = command_at(&home, program);
    let game = Running::start(command.args(["--level", "naive"]).env("WAYLAND_DISPLAY", "wayland"));
    win_a_game(&home.path("data"), |digit| screen.press(&digit.to_string()));
    screen.press("ctrl+q");
    assert_eq!((game.finish().status, home.totals()), (Some(0), [1, 0, 0]));
}
