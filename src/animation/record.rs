//! What a GIF or an APNG carries. It isn't a picture's recipe, or `check --update` would put a still in its place.

use serde_json::{Map, Value};

use super::film::{Film, Script};
use crate::export::Format;
use crate::recipe::{Correction, Error, Stored, stamp, versioned_json};

pub const FORMAT: &str = "harbour-film";
const VERSION: u64 = 1;

#[derive(Clone, PartialEq, serde::Serialize)]
pub struct Record {
    pub script: Script,
    /// That of the first frame.
    pub recipe: Stored,
}

impl Record {
    pub fn of(film: &Film) -> Self {
        // The record comes before the frames, so it counts each correction that they may need.
        let made = Correction::ALL.into_iter().filter(|&correction| film.recipe.allows(correction, Format::Png));
        Self { script: film.script.clone(), recipe: Stored::new(stamp(made), &film.recipe) }
    }

    pub fn to_json(&self) -> String {
        versioned_json(FORMAT, VERSION, self)
    }

    /// `None` if the text is someone else's.
    pub fn from_json(text: &str) -> Result<Option<Self>, Error> {
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Document {
            format: String,
            version: u64,
            script: Script,
            recipe: Map<String, Value>,
        }
        if !text.contains(FORMAT) {
            return Ok(None);
        }
        let document: Document = serde_json::from_str(text).map_err(|error| Error::Unreadable(error.to_string()))?;
        if (&*document.format, document.version) != (FORMAT, VERSION) {
            return Err(Error::Unreadable(format!("it isn't version {VERSION}")));
        }
        Ok(Some(Self { script: document.script, recipe: Stored::from_fields(document.recipe)? }))
    }
}
