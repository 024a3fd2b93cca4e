//! What can be filled into a message.

use std::path::{Path, PathBuf};

use fluent_bundle::FluentValue;

use crate::{
    rules::{Cell, Mark},
    text::printable,
};

/// A number stays a number, so that a message can choose its plural by it.
pub(crate) trait Variable {
    fn filled_in(&self) -> FluentValue<'static>;
}

macro_rules! variables {
    ($($kind:ty),+ => $value:expr) => {
        $(impl Variable for $kind {
            fn filled_in(&self) -> FluentValue<'static> {
                $value(self).into()
            }
        })+
    };
}

variables!(u8, u16, u32, u64, usize => Clone::clone);
variables!(str, String, char, Cell, Mark => ToString::to_string);
variables!(Path, PathBuf => shown);

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl<T: Variable + ?Sized> Variable for &T {
    fn filled_in(&self) -> FluentValue<'static> {
        (*self).filled_in()
    }
}
