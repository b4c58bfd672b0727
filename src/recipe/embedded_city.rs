//! A city inside a recipe, so that its picture can be made again anywhere.

use std::sync::Arc;

use super::packing;
use super::syntax::{Parsed, Shape, Syntax};
use crate::city::{City, LARGEST_SAVE};

#[derive(Debug, PartialEq)]
pub struct EmbeddedCity {
    pub city: City,
    /// Its save, packed. One that was read is kept as it came.
    pub text: String,
}

impl EmbeddedCity {
    pub fn pack(city: City) -> Self {
        Self { text: packing::pack(&city.to_json()), city }
    }

    fn unpack(text: &str) -> Parsed<Self> {
        let save = packing::unpack(text, (LARGEST_SAVE << 20) as usize)?;
        Ok(Self { city: City::from_json(&save).map_err(|damage| damage.to_string())?, text: text.into() })
    }
}

pub struct PackedSave;

impl Syntax for PackedSave {
    type Value = Option<Arc<EmbeddedCity>>;
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Parsed<Self::Value> {
        Ok(Some(EmbeddedCity::unpack(text)?.into()))
    }

    fn spell(city: &Self::Value) -> String {
        city.as_ref().map_or("none".into(), |embedded| embedded.text.clone())
    }
}
