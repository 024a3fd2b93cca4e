//! What an upload writes.

use std::{fs::File, path::Path};

use super::{
    HexFlaw, UploadFailure, hex,
    image::{FlashImage, WRITABLE_END},
};
use crate::sketch;

const GREETING: &[u8] = b"TICTACTONE ";

#[derive(Clone, Debug)]
pub(crate) struct Payload {
    pub(super) image: FlashImage,
}

impl Payload {
    /// The sketch that this program carries.
    pub fn sketch() -> Payload {
        let image = hex::read(sketch::HEX.as_bytes()).expect("the built-in sketch is sound");
        Payload { image }
    }

    /// A backup, or any other program in Intel HEX.
    pub fn read(path: &Path) -> Result<Payload, UploadFailure> {
        let file = File::open(path).map_err(|error| HexFlaw::Unreadable(error.to_string()));
        match file.and_then(hex::read) {
            Ok(image) => Ok(Payload { image }),
            Err(flaw) => Err(UploadFailure::BadFile { path: path.to_owned(), flaw }),
        }
    }

    /// Whether this is some build of the sketch. In a backup, the greeting may be a leftover.
    pub(super) fn is_sketch(&self) -> bool {
        let bytes = self.image.start();
        bytes.len() < WRITABLE_END && bytes.windows(GREETING.len()).any(|text| text == GREETING)
    }
}
