//! A small, versioned JSON file that is always replaced whole.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::FORMAT_VERSION;
use crate::text::decoded;

const MAX_BYTES: u64 = 1 << 20;

/// Why a file cannot be used. Displays as the rest of a sentence that starts with its name.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unusable {
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("is from a newer Tictactone, so it is left untouched and nothing is saved to it")]
    Newer,
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
}

/// The file's keys and values, without its version.
#[derive(Clone, Debug, Default)]
pub(super) struct Document(pub Map<String, Value>);

impl Document {
    pub fn of(value: &impl Serialize) -> Document {
        match serde_json::to_value(value) {
            Ok(Value::Object(fields)) => Document(fields),
            _ => Document::default(),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        T::deserialize(&self.0).map_err(|error| error.to_string())
    }

    /// An absent file is an empty document.
    pub fn read(path: &Path) -> Result<Document, Unusable> {
        let mut bytes = Vec::new();
        match File::open(path)
            .and_then(|file| decoded(file)?.take(MAX_BYTES).read_to_end(&mut bytes))
        {
            Ok(_) => Document::from_bytes(&bytes),
            Err(error) if is_absent(&error) => Ok(Document::default()),
            Err(error) => Err(Unusable::Unreadable(error)),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Document, Unusable> {
        let mut fields: Map<String, Value> =
            serde_json::from_slice(bytes).map_err(|error| Unusable::Damaged(error.to_string()))?;
        let version = match fields.remove("version") {
            None | Some(Value::Null) => Some(0.0),
            Some(Value::String(typed)) => typed.trim().parse().ok(),
            Some(other) => other.as_f64(),
        };
        // A version that is no number may be a later release's, so the file is not risked.
        match version {
            Some(version) if version <= FORMAT_VERSION as f64 => Ok(Document(fields)),
            _ => Err(Unusable::Newer),
        }
    }

    /// Writes beside the file and then renames, so that a kill leaves the old file or the new one.
    pub fn write(mut self, path: &Path) -> io::Result<()> {
        self.0.insert("version".to_owned(), FORMAT_VERSION.into());
        let mut file =
            tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path)).map_err(without_path)?;
        file.as_file_mut().write_all(format!("{:#}\n", Value::Object(self.0)).as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(path)?;
        Ok(())
    }
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// tempfile adds its random file name to an error, which would mean nothing to the user.
fn without_path(error: io::Error) -> io::Error {
    error.kind().into()
}

/// Renames a file to a name that is not in use, and returns that name.
pub(super) fn set_aside(path: &Path) -> io::Result<String> {
    let names = (1..1000).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.into_iter().find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside)?;
    Ok(aside.file_name().unwrap_or_default().display().to_string())
}
