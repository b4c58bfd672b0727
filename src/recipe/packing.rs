//! Bulky things inside a recipe: text in zlib, and then in base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use zlib_rs::{InflateConfig, ReturnCode};

use super::syntax::Parsed;
use crate::export::deflate;

const FIRST_GUESS: usize = 1 << 20;

pub fn pack(text: &str) -> String {
    BASE64.encode(deflate::zlib(text.as_bytes()))
}

/// Of at most `largest` bytes.
pub fn unpack(packed: &str, largest: usize) -> Parsed<String> {
    let packed = BASE64.decode(packed).map_err(|error| error.to_string())?;
    let inflate = |size: usize| {
        let mut room = vec![0; size];
        let (text, outcome) = zlib_rs::decompress_slice(&mut room, &packed, InflateConfig::default());
        (outcome == ReturnCode::Ok).then(|| String::from_utf8_lossy(text).into_owned())
    };
    Ok(inflate(FIRST_GUESS).or_else(|| inflate(largest)).ok_or("it can't be unpacked")?)
}
