//! What the mouse and the keyboard can ask for. Views return these, and `window` carries them out.

use crate::{
    engine::Level,
    referee::{First, Game},
    rules::{Cell, Mark, Shape},
    serial::{Melody, PortInfo, wire::Button},
    store::{Settings, Theme},
};

#[derive(Clone, Debug)]
pub enum Action {
    Click(Cell),
    PlayNumber(usize),
    PlayCursor,
    /// Steps right and down.
    MoveCursor(isize, isize),
    NewGame,
    Undo,
    Redo,
    Hint,
    Review,
    /// No level means two players.
    ChooseOpponent(Option<Level>),
    Practise(Game),
    SpeakPosition,
    ToggleValues,
    ToggleMute,
    Copy,
    AskForPaste,
    Paste(String),
    Toggle(Page),
    ClosePage,
    ReviewGame(Game),
    /// The index of a move in the game under review.
    ReviewMove(usize),
    Change(Setting),
    /// Puts the question, or withdraws it.
    AskToReset(bool),
    ResetScore,
    Connect(String),
    Decline(PortInfo),
    Disconnect,
    UseMock,
    TryTone(Melody),
    PressMock(Button),
    PlugMock(bool),
    /// The folder, as it was typed.
    SaveSketch(String),
    DismissTrouble,
    DismissNotice,
    Quit,
}

/// One setting with its new value.
#[derive(Clone, Debug)]
pub enum Setting {
    Board(Shape),
    Mark(Mark),
    First(First),
    Theme(Theme),
    AutoNext(bool),
    Mute(bool),
    ReducedMotion(bool),
}

impl Setting {
    pub fn apply(&self, settings: &mut Settings) {
        match *self {
            Setting::Board(shape) => settings.board = shape,
            Setting::Mark(mark) => settings.mark = mark,
            Setting::First(first) => settings.first = first,
            Setting::Theme(theme) => settings.theme = theme,
            Setting::AutoNext(is_on) => settings.auto_next = is_on,
            Setting::Mute(is_on) => settings.mute = is_on,
            Setting::ReducedMotion(is_on) => settings.reduced_motion = is_on,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Device,
    Values,
    Review,
    Tree,
    Settings,
    Help,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Page::Device => "Arduino",
            Page::Values | Page::Review | Page::Tree => "Learn",
            Page::Settings => "Settings",
            Page::Help => "Help",
        }
    }
}
