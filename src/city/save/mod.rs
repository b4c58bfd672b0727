//! A city as one JSON document.

mod checks;
mod file;
mod format;
mod layout;
mod things;

pub use file::SaveFile;

use std::io;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::City;
use format::{Document, FORMAT, VERSION};

/// Why a text isn't a city.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Damage {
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

/// Why a save could not be read or written. Whatever the cause, the file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("can't load {}: {}", .0.display(), .1)]
    Damaged(PathBuf, Damage),
    #[error("can't read {}: there is no such file; start a city with `harbour city new`", .0.display())]
    Missing(PathBuf),
    #[error("can't read {}: {}; check the path and its permissions", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("can't load {}: it is over the limit of {} MiB; name a file made by `harbour city new`", .0.display(), .1)]
    TooLarge(PathBuf, u64),
    #[error("{} isn't a plain file; name a file, such as town.json", .0.display())]
    NotAFile(PathBuf),
    #[error("{} exists already; choose another name, or give --force to replace it", .0.display())]
    Exists(PathBuf),
    #[error("another harbour is changing {}; wait for it to finish, or close its viewer", .0.display())]
    Busy(PathBuf),
    #[error("can't write {}: {}; nothing was changed; free some space or check the permissions", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

impl City {
    /// Equal cities give equal text.
    pub fn to_json(&self) -> String {
        layout::to_text(&Document::of(self))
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
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Damage::Newer(version)),
            _ => return Err(Damage::Inconsistent(format!("its \"version\" should be {VERSION}"))),
        }
        let document = serde_json::from_str(text).map_err(|error| Damage::Inconsistent(error.to_string()))?;
        checks::restore(document).map_err(Damage::Inconsistent)
    }
}
