//! Each notice in English.

use std::fmt;

use super::StoreNotice;
use crate::text::printable;

impl fmt::Display for StoreNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&match self {
            StoreNotice::NoFolder => "Cannot save without a home folder: set TICTACTONE_DATA_DIR. \
                You can play on, but games and settings are not being kept."
                .to_owned(),
            StoreNotice::CannotSave { folder, cause } => format!(
                "Cannot save in {}: {cause}. You can play on, but games and settings are not \
                being kept.",
                folder.display()
            ),
            StoreNotice::Unreadable { file, cause } => {
                format!("{} cannot be read: {cause}.", file.display())
            }
            StoreNotice::NewerFile { file } => format!(
                "{} is from a newer Tictactone, so it is left untouched and nothing is saved to it.",
                file.display()
            ),
            StoreNotice::NewerLines { file } => format!(
                "{} has records from a newer Tictactone, which are left in place and not counted.",
                file.display()
            ),
            StoreNotice::SetAside { file, cause, aside } => {
                format!("{} is damaged ({cause}) and was set aside as {aside}.", file.display())
            }
            StoreNotice::LeftDamaged { file, cause } => {
                format!("{} is damaged ({cause}) and was left as it is.", file.display())
            }
            StoreNotice::DamagedLines { file, count: 1, first_line } => format!(
                "{} has a damaged record on line {first_line}, left in place. All the others count.",
                file.display()
            ),
            StoreNotice::DamagedLines { file, count, first_line } => format!(
                "{} has {count} damaged records, the first on line {first_line}, left in place. \
                All the others count.",
                file.display()
            ),
            StoreNotice::IgnoredSetting { file, key, cause } => {
                format!("{} has a setting that was ignored: \"{key}\": {cause}.", file.display())
            }
        }))
    }
}
