//! A recipe as JSON, the way pictures and manifests carry it.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::error::{Error, quoted};
use super::options::{Recipe, Setting};
use super::{EDITION, FIRST_EDITION};
use crate::export::Format;
use crate::random::fnv1a;

const FORMAT: &str = "harbour-recipe";
const VERSION: u64 = 1;

/// A recipe, and the edition that its picture is stamped with.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub edition: u32,
    /// It has no edition of its own: which one was asked for is not kept.
    pub recipe: Recipe,
}

impl Stored {
    pub fn new(edition: u32, recipe: &Recipe) -> Self {
        Self { edition, recipe: Recipe { edition: None, ..recipe.clone() } }
    }

    /// Whether it is this recipe, but for the edition.
    pub fn is_of(&self, recipe: &Recipe) -> bool {
        *self == Self::new(self.edition, recipe)
    }

    /// The recipe that draws the picture again as it was.
    pub fn pinned(&self) -> Result<Recipe, Error> {
        if self.edition > EDITION {
            return Err(Error::LaterEdition(self.edition));
        }
        Ok(Recipe { edition: Some(self.edition.max(FIRST_EDITION)), ..self.recipe.clone() })
    }

    /// As [`Self::pinned`], but with no edition where this release has no correction that it could lack.
    pub fn plainest(&self, format: Format) -> Recipe {
        let needs_pin = self.recipe.may_be_corrected_since(self.edition, format);
        self.pinned().ok().filter(|_| needs_pin).unwrap_or_else(|| self.recipe.clone())
    }

    /// One line, in which every character is safe in XML.
    pub fn to_json(&self) -> String {
        versioned_json(FORMAT, VERSION, self)
    }

    /// `None` if the text is someone else's metadata.
    pub fn from_json(text: &str) -> Result<Option<Self>, Error> {
        if !text.contains(FORMAT) {
            return Ok(None);
        }
        let mut fields: Map<String, Value> =
            serde_json::from_str(text).map_err(|error| Error::Unreadable(error.to_string()))?;
        if fields.remove("format") != Some(FORMAT.into()) {
            return Ok(None);
        }
        if fields.remove("version") != Some(VERSION.into()) {
            return Err(Error::Unreadable(format!("it isn't version {VERSION}")));
        }
        Self::from_fields(fields).map(Some)
    }

    /// An option that is absent has its default, so that a later release can add one. An unknown one is refused,
    /// since the picture would silently come out otherwise.
    pub fn from_fields(mut fields: Map<String, Value>) -> Result<Self, Error> {
        let edition = fields.remove("edition").and_then(|edition| u32::try_from(edition.as_u64()?).ok());
        let Some(edition) = edition.filter(|_| fields.contains_key("seed")) else {
            return Err(Error::Unreadable("it lacks an edition or a seed".into()));
        };
        let mut recipe = Recipe::default();
        for (name, value) in &fields {
            let fault = |fault| Error::Unreadable(format!("the field {} {fault}", quoted(name)));
            let setting = Setting::ALL.iter().copied().find(|setting| setting.name().eq_ignore_ascii_case(name));
            let setting = setting.ok_or_else(|| fault("is unknown".into()))?;
            let set = setting.spell_stored(value).and_then(|text| recipe.set(setting, &text).ok());
            set.ok_or_else(|| fault(format!("can't be {}", quoted(&value.to_string()))))?;
        }
        // Setting another seed drops a city, which is right for a flag, but here would draw some other picture.
        if fields.contains_key(Setting::City.name()) && recipe.city().is_none_or(|city| city.seed() != recipe.seed) {
            return Err(Error::Unreadable("its city has another seed".into()));
        }
        recipe.is_background_chosen.0 = recipe.background != recipe.usual_background();
        Ok(Self::new(edition, &recipe))
    }
}

impl Serialize for Stored {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("edition", &self.edition)?;
        let usual = Recipe::default();
        let is_stored = |setting: &&Setting| setting.is_always_stored() || self.recipe.differs(&usual, **setting);
        for &setting in Setting::ALL.iter().filter(is_stored) {
            map.serialize_entry(setting.name(), &self.recipe.field(setting))?;
        }
        map.end()
    }
}

impl Recipe {
    /// A hash of the options that differ from their defaults, less the edition. It outlives the adding of either.
    pub fn fingerprint(&self) -> u64 {
        let usual = Self { edition: self.edition, ..Self::default() };
        let fields: Vec<_> = self.differences(&usual).map(|setting| (setting.name(), self.field(setting))).collect();
        fnv1a(canonical_json(&fields).as_bytes())
    }
}

/// The fields of some `content`, after those that say what it is.
pub fn versioned_json(format: &str, version: u64, content: &impl Serialize) -> String {
    #[derive(serde::Serialize)]
    struct Document<'a, T> {
        format: &'a str,
        version: u64,
        #[serde(flatten)]
        content: T,
    }
    canonical_json(&Document { format, version, content })
}

/// JSON on one line that can stand as it is in XML, or in a script element of HTML.
pub fn canonical_json(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, Canonical);
    value.serialize(&mut serializer).expect("plain data with text for keys");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

struct Canonical;

impl serde_json::ser::Formatter for Canonical {
    /// Never with an exponent, whatever serde_json's release would choose.
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        write!(out, "{value}")
    }

    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        fragment.chars().try_for_each(|character| match character {
            '<' | '>' | '&' | '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                write!(out, "\\u{:04x}", character as u32)
            }
            _ => write!(out, "{character}"),
        })
    }
}
