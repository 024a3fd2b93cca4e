//! What the tests do with a board again and again.

use crate::support::uno::{Sketch, Uno};

/// The full sketch just after its greeting, with nothing in the record.
pub fn booted() -> Uno {
    let mut uno = Uno::new(Sketch::Full);
    boot(&mut uno);
    uno
}

pub fn boot(uno: &mut Uno) {
    uno.run(50.0);
    assert_eq!(uno.take().texts(), ["TICTACTONE 1"]);
}
