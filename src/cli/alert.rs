//! Reaches someone who started the program with a click, and so cannot read standard error.

use std::io::{self, IsTerminal};

use native_dialog::{DialogBuilder, MessageLevel};

/// Shows `text` in a dialog and waits until that is closed, unless a terminal shows it already.
pub(super) fn show(text: &str) {
    // Windows gives a clicked console program a terminal of its own, which closes with it.
    if io::stderr().is_terminal() && !cfg!(windows) {
        return;
    }
    // In a terminal the text follows "error:". Here it starts a sentence.
    let mut letters = text.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    let text: String = capital.chain(letters).collect();
    let dialog = DialogBuilder::message().set_level(MessageLevel::Error).set_title("Tictactone");
    if let Err(cause) = dialog.set_text(text).alert().show() {
        log::debug!("no dialog: {cause}");
    }
}
