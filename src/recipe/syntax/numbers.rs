//! Values that are numbers. `check` holds one to its limits, whether it was read from text or not.

use serde_json::{Value, json};

use super::{AUTO, Parsed, Shape, Syntax, text_or_scalar};
use crate::recipe::{EDITION, FIRST_EDITION, clock};

pub(super) fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Rounded so that 360.1 and 0.1 come out as the same angle, and so that a stored number reads back exactly.
pub(super) fn millionths(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 1e6).round() / 1e6 + 0.0
}

/// A whole number is stored with no decimal point.
fn store_number(number: f64) -> Value {
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}

pub struct Degrees;

impl Degrees {
    pub fn check(degrees: f64) -> Parsed<f64> {
        let turned = degrees.is_finite().then(|| millionths(degrees.rem_euclid(360.0)) % 360.0);
        Ok(turned.ok_or("give degrees as a finite number, such as 90 or 22.5")?)
    }
}

impl Syntax for Degrees {
    type Value = f64;
    const SHAPE: Shape = Shape::Number;

    fn parse(text: &str) -> Parsed<f64> {
        Self::check(finite(text.trim_end_matches('°')).unwrap_or(f64::NAN))
    }

    fn spell(degrees: &f64) -> String {
        degrees.to_string()
    }

    fn store(degrees: &f64) -> Value {
        store_number(*degrees)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_number())
    }
}

pub struct Zoom;

impl Zoom {
    pub fn check(zoom: f64) -> Parsed<f64> {
        Ok((0.25..=64.0).contains(&zoom).then(|| millionths(zoom)).ok_or("give a number from 0.25 to 64")?)
    }
}

impl Syntax for Zoom {
    type Value = f64;
    const SHAPE: Shape = Shape::Number;

    fn parse(text: &str) -> Parsed<f64> {
        Self::check(finite(text).unwrap_or(f64::NAN))
    }

    fn spell(zoom: &f64) -> String {
        zoom.to_string()
    }

    fn store(zoom: &f64) -> Value {
        store_number(*zoom)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_number())
    }
}

/// In minutes after midnight.
pub struct TimeOfDay;

impl TimeOfDay {
    pub fn check(hour: u8, minute: u8) -> Parsed<u16> {
        clock::minute_of(hour, minute).ok_or_else(Self::advice)
    }

    fn advice() -> String {
        format!("give a time such as 18:30, 18.5 or 6:30pm, or one of {}", Self::keywords().join(", "))
    }
}

impl Syntax for TimeOfDay {
    type Value = u16;
    const SHAPE: Shape = Shape::Number;

    fn parse(text: &str) -> Parsed<u16> {
        clock::parse(text).ok_or_else(Self::advice)
    }

    fn spell(minute: &u16) -> String {
        clock::spell(*minute)
    }

    fn keywords() -> Vec<&'static str> {
        clock::PRESETS.map(|(name, _)| name).into()
    }

    fn store(minute: &u16) -> Value {
        json!(minute)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        field.as_u64().filter(|&minute| minute < 24 * 60).map(|minute| clock::spell(minute as u16))
    }
}

pub const NARROWEST_CELL: f64 = 1.0;

/// In pixels. `auto` is `None`.
pub struct CellWidth;

impl Syntax for CellWidth {
    type Value = Option<f64>;
    const SHAPE: Shape = Shape::Number;

    fn parse(text: &str) -> Parsed<Option<f64>> {
        let width = finite(text.trim_end_matches("px"))
            .filter(|width| (NARROWEST_CELL..=8192.0).contains(width))
            .map(millionths);
        if text == AUTO {
            Ok(None)
        } else {
            Ok(Some(width.ok_or("give a cell's width from 1 to 8192 pixels, or auto")?))
        }
    }

    fn spell(width: &Option<f64>) -> String {
        width.map_or(AUTO.into(), |width| width.to_string())
    }

    fn store(width: &Option<f64>) -> Value {
        width.map_or(AUTO.into(), store_number)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_number())
    }
}

/// In millimetres.
pub struct PenWidth;

impl Syntax for PenWidth {
    type Value = f64;
    const SHAPE: Shape = Shape::Number;

    fn parse(text: &str) -> Parsed<f64> {
        let width = finite(text.trim_end_matches("mm")).filter(|width| (0.05..=5.0).contains(width));
        Ok(millionths(width.ok_or("give a width from 0.05 to 5 millimetres, such as 0.3")?))
    }

    fn spell(width: &f64) -> String {
        width.to_string()
    }

    fn store(width: &f64) -> Value {
        store_number(*width)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_number())
    }
}

/// `none` is `None`, and 1 is 0 again.
pub struct ShareOfALoop;

impl Syntax for ShareOfALoop {
    type Value = Option<f64>;
    const SHAPE: Shape = Shape::Number;

    fn parse(text: &str) -> Parsed<Option<f64>> {
        match finite(text) {
            _ if text == "none" => Ok(None),
            Some(share @ 0.0..=1.0) => Ok(Some(millionths(share) % 1.0)),
            _ => Err("give a number from 0 to 1, such as 0.25, or none".into()),
        }
    }

    fn spell(share: &Option<f64>) -> String {
        share.map_or("none".into(), |share| share.to_string())
    }

    fn store(share: &Option<f64>) -> Value {
        share.map_or("none".into(), store_number)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_number())
    }
}

/// `auto` is `None`.
pub struct Dpi;

impl Syntax for Dpi {
    type Value = Option<u32>;

    fn parse(text: &str) -> Parsed<Option<u32>> {
        match text.parse() {
            _ if text == AUTO => Ok(None),
            Ok(dpi @ 10..=4800) => Ok(Some(dpi)),
            _ => Err("give a whole number from 10 to 4800, such as 300".into()),
        }
    }

    fn spell(dpi: &Option<u32>) -> String {
        dpi.map_or(AUTO.into(), |dpi| dpi.to_string())
    }

    fn store(dpi: &Option<u32>) -> Value {
        dpi.map_or(AUTO.into(), Value::from)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        text_or_scalar(field, field.is_number())
    }
}

/// `auto` is `None`.
pub struct Edition;

impl Edition {
    pub fn check(edition: u32) -> Parsed<Option<u32>> {
        (FIRST_EDITION..=EDITION).contains(&edition).then_some(Some(edition)).ok_or_else(|| {
            format!("this release draws editions {FIRST_EDITION} to {EDITION}; upgrade harbour for a later one")
        })
    }
}

impl Syntax for Edition {
    type Value = Option<u32>;

    fn parse(text: &str) -> Parsed<Option<u32>> {
        if text == AUTO { Ok(None) } else { Self::check(text.parse().unwrap_or(0)) }
    }

    fn spell(edition: &Option<u32>) -> String {
        edition.map_or(AUTO.into(), |edition| edition.to_string())
    }
}
