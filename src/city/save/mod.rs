//! A city as one JSON document.

mod checks;
mod format;
mod layout;
mod traits;

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::City;
use format::{Document, FORMAT, VERSION};

/// In MiB.
pub const LARGEST_SAVE: u64 = 64;

/// Why a text isn't a city.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Damage {
    #[error("it is over the limit of {LARGEST_SAVE} MiB; name a file made by `harbour city new`")]
    TooLarge,
    #[error("it is cut short at line {0}; restore it from a copy")]
    Truncated(usize),
    #[error("it isn't JSON ({0}); mend it there, or name a file made by `harbour city new`")]
    NotJson(String),
    #[error("it isn't a city, since its \"format\" isn't \"{FORMAT}\"; name a file made by `harbour city new`")]
    NotACity,
    #[error("it is version {0}, which is newer than the version {VERSION} that this harbour reads; upgrade harbour")]
    Newer(u64),
    #[error("it is inconsistent: {0}; undo the edit, or restore it from a copy")]
    Inconsistent(String),
}

impl City {
    /// Equal cities give equal text.
    pub fn to_json(&self) -> String {
        layout::to_text(&Document::of(self))
    }

    /// An editor may have saved it as UTF-16, which a byte-order mark then shows.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        if bytes.len() as u64 > LARGEST_SAVE << 20 {
            return Err(Damage::TooLarge);
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        match Self::from_json(&text) {
            Ok(_) if is_garbled => Err(Damage::NotJson("its text is not UTF-8".into())),
            loaded => loaded,
        }
    }

    pub fn from_json(text: &str) -> Result<Self, Damage> {
        /// Read first, since a later version may differ in everything else.
        #[derive(Deserialize)]
        struct Heading {
            format: Option<Box<RawValue>>,
            version: Option<Box<RawValue>>,
        }

        let text = text.trim_start_matches('\u{feff}');
        let heading: Heading = serde_json::from_str(text).map_err(|error| match error.classify() {
            Category::Eof => Damage::Truncated(error.line()),
            Category::Data if text.trim_start().starts_with('{') => Damage::Inconsistent(error.to_string()),
            Category::Data => Damage::NotACity,
            Category::Syntax | Category::Io => Damage::NotJson(error.to_string()),
        })?;
        if heading.format.and_then(|format| serde_json::from_str::<String>(format.get()).ok()).as_deref()
            != Some(FORMAT)
        {
            return Err(Damage::NotACity);
        }
        match heading.version.and_then(|version| version.get().parse().ok()) {
            Some(1..=VERSION) => {}
            Some(version) if version > VERSION => return Err(Damage::Newer(version)),
            _ => return Err(Damage::Inconsistent(format!("its \"version\" should be from 1 to {VERSION}"))),
        }
        let document = serde_json::from_str(text).map_err(|error| Damage::Inconsistent(error.to_string()))?;
        checks::restore(document).map_err(Damage::Inconsistent)
    }
}
