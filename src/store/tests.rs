use std::fs;

use tempfile::TempDir;

use super::*;
use crate::{
    engine::Level,
    referee::{First, Players},
    rules::{
        Mark, Position, Shape,
        tests::{cell, numbered},
    },
};

const WIN: &str = "1 4 2 5 3";
const LOSS: &str = "1 4 2 5 9 6";
const TIE: &str = "1 5 9 2 8 7 3 6 4";
const EASY: Players = Players::AgainstComputer { level: Level::Novice, person: Mark::X };

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Folder {
        let folder = Folder::new();
        fs::write(folder.0.path().join(name), content).unwrap();
        folder
    }

    fn store(&self) -> Store {
        Store::new(Some(self.0.path().to_owned()))
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn finished(players: Players, moves: &str) -> Finished {
    let game = Game::new(players, Position::default())
        .with_moves(&numbered(moves).collect::<Vec<_>>(), &[])
        .unwrap();
    Finished { time: jiff::Timestamp::now(), game }
}

fn read_history(store: &mut Store) -> History {
    let mut history = store.history();
    history.catch_up();
    store.report_on(&mut history);
    history
}

fn totals(history: &History) -> [u64; 3] {
    let Counts { wins, losses, ties } = history.score().against_computer().all;
    [wins, losses, ties]
}

/// The folder is as the first release wrote it. It must open, whole, for ever: never edit it.
#[test]
fn a_folder_saved_in_format_1_opens_whole() {
    let folder = Folder::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
    }
    let mut store = folder.store();

    let settings = store.load_settings();
    let device = settings.device.clone().unwrap();
    assert_eq!(
        (device.name().as_str(), device.usb.clone().unwrap().serial_number.as_deref()),
        ("Arduino Uno on COM3", Some("75830333238351F0"))
    );
    let board = "5x5k4".parse().unwrap();
    let (level, mark, first, theme) = (Level::Safe, Mark::O, First::Alternate, Theme::Dark);
    assert_eq!(
        settings,
        Settings {
            level,
            two_player: true,
            mark,
            first,
            board,
            auto_next: true,
            mute: true,
            reduced_motion: true,
            theme,
            device: Some(device)
        }
    );

    let game = store.load_game().unwrap();
    assert_eq!(
        (game.position().to_string().as_str(), game.undone()),
        ("...../...../..o../..x../..... o k4", &[cell("b2"), cell("d4")][..])
    );
    assert_eq!(
        (game.players, game.counts, game.aided),
        (Players::AgainstComputer { level, person: mark }, true, true)
    );

    let history = read_history(&mut store);
    assert_eq!((history.games().len(), totals(&history)), (6, [2, 1, 1]));
    assert_eq!(history.score().tally(Shape::CLASSIC, Some(Level::Naive)).aided.wins, 1);
    assert_eq!(history.score().tally(Shape::CLASSIC, None).all.losses, 1);
    assert_eq!(history.score().tally(board, Some(Level::Naive)).all.wins, 1);
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn what_is_saved_comes_back() {
    let folder = Folder::new();
    let game = Game::practice(Players::TwoPeople, "..../.x../..../.... k3".parse().unwrap())
        .with_moves(&[cell("a1")], &[cell("d4")])
        .unwrap();
    let ended = finished(EASY, TIE);
    let mut store = folder.store();
    store.save_game(&game);
    store.add_finished(&ended);
    store.change_settings(|settings| settings.level = Level::Master);

    let mut later = folder.store();
    assert_eq!(later.load_game(), Some(game));
    assert_eq!(later.load_settings(), Settings { level: Level::Master, ..Settings::default() });
    assert_eq!(read_history(&mut later).games(), [ended]);
    assert_eq!([store.take_notices(), later.take_notices()].concat(), [""; 0]);
}

#[test]
fn the_score_counts_each_game_once_and_follows_streaks_and_resets() {
    let folder = Folder::new();
    let (mut window, mut terminal) = (folder.store(), folder.store());
    let mut history = read_history(&mut window);
    let twice = finished(EASY, LOSS);
    for game in [
        &twice,
        &twice,
        &finished(EASY, WIN),
        &finished(Players::TwoPeople, TIE),
        &finished(EASY, WIN),
    ] {
        terminal.add_finished(game);
    }
    history.catch_up();
    assert_eq!(totals(&history), [2, 1, 0]);
    assert_eq!(
        history.score().tally(Shape::CLASSIC, Some(Level::Novice)).streak,
        Some((Standing::Won, 2))
    );

    window.reset_score();
    terminal.add_finished(&finished(EASY, TIE));
    history.catch_up();
    assert_eq!((totals(&history), history.games().len()), ([0, 0, 1], 5));
}

#[test]
fn settings_edited_by_hand_load_and_keep_their_unknown_keys() {
    let text = "\u{feff}{\r\n  \"version\": \"1\",\r\n  \"level\": \"Master\",\r\n  \"mine\": [1],\r\n  \"mute\": \"loud\"\r\n}\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()]
    {
        let folder = Folder::with(SETTINGS, bytes);
        let mut store = folder.store();
        assert_eq!(store.load_settings(), Settings { level: Level::Master, ..Settings::default() });
        assert!(store.take_notices().concat().contains("\"mute\""));
        store.change_settings(|settings| settings.theme = Theme::Dark);
        assert!(["mine", "Master", "dark"].iter().all(|kept| folder.text(SETTINGS).contains(kept)));
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_told_of() {
    let illegal = r#"{"game":{"id":"1","opponent":"two-player","start":".../.../...","moves":"b2 b2","aided":false},"undone":"","counts":true}"#;
    for (name, content) in
        [(SETTINGS, "{\"level\": \"ma"), (SETTINGS, "[]"), (GAME, "\0\0\0"), (GAME, illegal)]
    {
        let folder = Folder::new();
        for round in 1..=2 {
            fs::write(folder.0.path().join(name), content).unwrap();
            let mut store = folder.store();
            assert!(if name == GAME {
                store.load_game().is_none()
            } else {
                store.load_settings() == Settings::default()
            });
            store.save_game(&finished(EASY, "").game);
            store.change_settings(|settings| settings.mute = true);
            let aside = format!("{name}.damaged-{round}");
            assert!(matches!(&store.take_notices()[..], [notice] if notice.contains(&aside)));
            assert_eq!(folder.text(&aside), content);
        }
    }
}

#[test]
fn a_cut_at_any_byte_of_the_history_costs_only_that_record() {
    let whole = Folder::new();
    [WIN, LOSS].iter().for_each(|moves| whole.store().add_finished(&finished(EASY, moves)));
    let text = whole.text(HISTORY);
    let next = serde_json::to_string(&Entry::of(&finished(EASY, TIE))).unwrap();
    for cut in (text.find('\n').unwrap() + 2..text.len() - 1).step_by(7) {
        let folder = Folder::with(HISTORY, &text[..cut]);
        let mut store = folder.store();
        store.append(&serde_json::from_str(&next).unwrap());
        assert_eq!(totals(&read_history(&mut store)), [1, 0, 1]);
        assert!(store.take_notices().concat().contains("damaged record on line 2"));
        assert!(folder.text(HISTORY).starts_with(&text[..cut]));
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    for name in [SETTINGS, GAME, HISTORY] {
        let content = "{\"version\":2,\"level\":{\"new\":true}}\n";
        let folder = Folder::with(name, content);
        let mut store = folder.store();
        assert_eq!((store.load_settings(), store.load_game()), (Settings::default(), None));
        store.change_settings(|settings| settings.mute = true);
        store.save_game(&finished(EASY, "").game);
        store.add_finished(&finished(EASY, WIN));
        assert!(matches!(&store.take_notices()[..], [notice] if notice.contains("newer")));
        assert_eq!(folder.text(name), content);
    }
}

#[test]
fn a_folder_that_takes_nothing_gives_one_message() {
    let folder = Folder::with("in the way", "");
    for place in [Some(folder.0.path().join("in the way/data")), None] {
        let mut store = Store::new(place);
        for _ in 0..2 {
            store.change_settings(|settings| settings.mute = true);
            store.save_game(&finished(EASY, "").game);
            store.add_finished(&finished(EASY, WIN));
        }
        read_history(&mut store);
        assert!(matches!(&store.take_notices()[..], [notice] if notice.starts_with("Cannot save")));
    }
}
