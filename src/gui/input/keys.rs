//! The keyboard. The help sheet is made from the same table that the keys are read by.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::gui::action::{Action, Page};

pub struct Shortcut {
    pub keys: &'static [KeyboardShortcut],
    pub does: &'static str,
    action: Action,
}

const fn alone(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const REDO: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

pub const SHORTCUTS: &[Shortcut] = &[
    Shortcut { keys: &[alone(Key::B)], does: "Say the whole board", action: Action::SpeakPosition },
    Shortcut { keys: &[alone(Key::H)], does: "Hint", action: Action::Hint },
    Shortcut {
        keys: &[alone(Key::V)],
        does: "Move values on or off",
        action: Action::ToggleValues,
    },
    Shortcut { keys: &[alone(Key::M)], does: "Mute on or off", action: Action::ToggleMute },
    Shortcut { keys: &[command(Key::N)], does: "New game", action: Action::NewGame },
    Shortcut { keys: &[command(Key::Z)], does: "Undo", action: Action::Undo },
    Shortcut { keys: &[command(Key::Y), REDO], does: "Redo", action: Action::Redo },
    Shortcut { keys: &[command(Key::C)], does: "Copy the position", action: Action::Copy },
    Shortcut { keys: &[command(Key::V)], does: "Paste a position", action: Action::AskForPaste },
    Shortcut { keys: &[alone(Key::F1)], does: "This help", action: Action::Toggle(Page::Help) },
    Shortcut { keys: &[alone(Key::Escape)], does: "Close the panel", action: Action::ClosePage },
    Shortcut { keys: &[command(Key::Q)], does: "Quit", action: Action::Quit },
];

/// Takes the keys that mean something to the game out of this frame's input, in the order typed.
/// `board_has_keys` is whether the arrows, Enter and Space are the board's and not some control's.
pub fn take_actions(ctx: &Context, mut board_has_keys: bool) -> Vec<Action> {
    if ctx.text_edit_focused() {
        return Vec::new();
    }
    let mut actions = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let action = match event {
                // A key that is held down must not run on into Play again.
                Event::Key { key: Key::Enter | Key::Space, repeat: true, .. }
                    if !board_has_keys =>
                {
                    return false;
                }
                &Event::Key { key, pressed: true, modifiers, .. } => {
                    read(key, modifiers, board_has_keys)
                }
                // As text, because on some keyboards a digit needs Shift.
                Event::Text(text) => text.parse().ok().map(Action::PlayNumber),
                Event::Copy => Some(Action::Copy),
                Event::Paste(text) => Some(Action::Paste(text.clone())),
                _ => None,
            };
            board_has_keys |= matches!(action, Some(Action::PlayNumber(_)));
            action.map(|action| actions.push(action)).is_none()
        });
    });
    actions
}

fn read(key: Key, modifiers: Modifiers, board_has_keys: bool) -> Option<Action> {
    let on_board = match key {
        Key::ArrowLeft => Some(Action::MoveCursor(-1, 0)),
        Key::ArrowRight => Some(Action::MoveCursor(1, 0)),
        Key::ArrowUp => Some(Action::MoveCursor(0, -1)),
        Key::ArrowDown => Some(Action::MoveCursor(0, 1)),
        Key::Enter | Key::Space => Some(Action::PlayCursor),
        _ => None,
    };
    let is_pressed = |keys: &KeyboardShortcut| {
        keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
    };
    let shortcut = || {
        SHORTCUTS
            .iter()
            .find(|shortcut| shortcut.keys.iter().any(is_pressed))
            .map(|shortcut| shortcut.action.clone())
    };
    on_board.filter(|_| board_has_keys && modifiers.is_none()).or_else(shortcut)
}
