//! A city inside a recipe, so that its picture can be made again anywhere.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use zlib_rs::{DeflateConfig, InflateConfig, ReturnCode};

use super::Recipe;
use super::values::Parsed;
use crate::city::City;

const DEFLATE_LEVEL: i32 = 6;
const FIRST_GUESS: usize = 1 << 20;
const LARGEST_SAVE: usize = 64 << 20;

#[derive(Debug, PartialEq)]
pub struct Carried {
    pub city: City,
    /// Its save, in zlib and then base64. One that was read is kept as it came.
    pub text: String,
}

impl Carried {
    fn pack(city: City) -> Self {
        let save = city.to_json();
        let mut room = vec![0; zlib_rs::compress_bound(save.len())];
        let (packed, _) = zlib_rs::compress_slice(&mut room, save.as_bytes(), DeflateConfig::new(DEFLATE_LEVEL));
        Self { city, text: BASE64.encode(packed) }
    }

    pub fn unpack(text: &str) -> Parsed<Self> {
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

impl Recipe {
    /// Makes this a picture of a city, with its seed, its theme and its boards.
    pub(crate) fn set_city(&mut self, city: City) {
        (self.seed, self.theme, self.boards) = (city.seed().into(), None, city.region());
        self.city = Some(Arc::new(Carried::pack(city)));
    }

    pub(crate) fn city(&self) -> Option<&City> {
        self.city.as_deref().map(|carried| &carried.city)
    }
}
