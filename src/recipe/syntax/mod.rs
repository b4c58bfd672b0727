//! How each type of value is read within its limits, spelt, and stored.

mod colours;
mod numbers;
mod places;
mod sizes;
mod text;
mod words;

pub use colours::{NamedOrListedColours, SkyOrColour};
pub use numbers::{CellWidth, Degrees, Dpi, Edition, NARROWEST_CELL, PenWidth, ShareOfALoop, TimeOfDay, Zoom};
pub use places::{Boards, MOST_BOARDS, ObjectNames, PointOrName, SeedText};
pub use sizes::PixelsOrPaper;
pub use text::{Heading, TownName};
pub use words::{AutoOr, ListOf, OneOf, SeriesNumber, Switch};

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

const AUTO: &str = "auto";

/// An error is the advice to give.
pub type Parsed<T> = Result<T, String>;

/// What a command line or a spreadsheet must know of a value before it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Anyone's text, which is taken as it is.
    Text,
    Word,
    /// It may have a decimal comma in a spreadsheet.
    Number,
    /// Several numbers or colours, or a name.
    Coordinates,
    /// Its flag needs no value.
    Switch,
    /// Its flag may be repeated.
    List,
}

pub trait Syntax {
    type Value;
    const SHAPE: Shape = Shape::Word;
    /// Whether its keywords are all that it takes.
    const IS_CLOSED: bool = false;

    /// Unless its shape is `Text`, the `text` is trimmed and in lower case.
    fn parse(text: &str) -> Parsed<Self::Value>;

    fn spell(value: &Self::Value) -> String;

    fn keywords() -> Vec<&'static str> {
        Vec::new()
    }

    fn store(value: &Self::Value) -> Value {
        Self::spell(value).into()
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, false)
    }

    fn read(text: &str) -> Parsed<Self::Value> {
        match Self::SHAPE {
            Shape::Text => Self::parse(text),
            // Word processors write a true minus sign, and East Asian keyboards full-width digits.
            _ => Self::parse(&text.trim().nfkc().collect::<String>().to_ascii_lowercase().replace('−', "-")),
        }
    }
}

/// Text is a spelling in any field. Anything else is one only if it `is_expected`.
fn text_or_scalar(field: &Value, is_expected: bool) -> Option<String> {
    field.as_str().map(str::to_owned).or_else(|| is_expected.then(|| field.to_string()))
}

fn spell_stored_list(field: &Value) -> Option<String> {
    match field.as_array().map(Vec::as_slice) {
        Some([]) => Some("none".into()),
        Some(words) => Some(words.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(",")),
        None => text_or_scalar(field, false),
    }
}
