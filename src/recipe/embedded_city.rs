//! A city inside a recipe, so that its picture can be made again anywhere.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use zlib_rs::{DeflateConfig, InflateConfig, ReturnCode};

use super::syntax::{Parsed, Shape, Syntax};
use crate::city::City;

const DEFLATE_LEVEL: i32 = 6;
const FIRST_GUESS: usize = 1 << 20;
const LARGEST_SAVE: usize = 64 << 20;

#[derive(Debug, PartialEq)]
pub struct EmbeddedCity {
    pub city: City,
    /// Its save, in zlib and then base64. One that was read is kept as it came.
    pub text: String,
}

impl EmbeddedCity {
    pub fn pack(city: City) -> Self {
        let save = city.to_json();
        let mut room = vec![0; zlib_rs::compress_bound(save.len())];
        let (packed, _) = zlib_rs::compress_slice(&mut room, save.as_bytes(), DeflateConfig::new(DEFLATE_LEVEL));
        Self { city, text: BASE64.encode(packed) }
    }

    fn unpack(text: &str) -> Parsed<Self> {
        let packed = BASE64.decode(text).map_err(|error| error.to_string())?;
        let inflate = |size: usize| {
            let mut room = vec![0; size];
            let (save, outcome) = zlib_rs::decompress_slice(&mut room, &packed, InflateConfig::default());
            (outcome == ReturnCode::Ok).then(|| String::from_utf8_lossy(save).into_owned())
        };
        let save = inflate(FIRST_GUESS).or_else(|| inflate(LARGEST_SAVE)).ok_or("it can't be unpacked")?;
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
