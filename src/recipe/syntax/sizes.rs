//! A size in pixels, or of paper.

use serde_json::{Value, json};

use super::numbers::finite;
use super::{Parsed, Syntax, text_or_scalar};
use crate::recipe::size::{LONGEST_SIDE, MICRONS_PER_INCH, SHORTEST_SIDE, Size};

/// Landscape, in thousandths of a millimetre.
const PAPERS: [(&str, [u32; 2]); 8] = [
    ("a5", [210_000, 148_000]),
    ("a4", [297_000, 210_000]),
    ("a3", [420_000, 297_000]),
    ("a2", [594_000, 420_000]),
    ("a1", [841_000, 594_000]),
    ("a0", [1_189_000, 841_000]),
    ("letter", [279_400, 215_900]),
    ("tabloid", [431_800, 279_400]),
];
const UNITS: [(&str, u32); 3] = [("mm", 1000), ("cm", 10_000), ("in", MICRONS_PER_INCH)];
/// A PDF's page may be no larger.
const LONGEST_PAPER: f64 = 5_000_000.0;

pub struct PixelsOrPaper;

impl PixelsOrPaper {
    pub fn check(pixels: [u32; 2]) -> Parsed<Size> {
        let fits = pixels.iter().all(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side));
        fits.then_some(Size::Pixels(pixels)).ok_or_else(|| {
            format!(
                "give WxH, or W for 4:3, with both sides from {SHORTEST_SIDE} to {LONGEST_SIDE} pixels, such as \
                 1600x1200; or paper, such as a3, letter-portrait, 297x210mm or 12x9in"
            )
        })
    }
}

fn named_paper(text: &str) -> Option<Size> {
    let (name, way) = text.split_once(['-', ' ']).unwrap_or((text, "landscape"));
    let (_, [long, short]) = PAPERS.into_iter().find(|&(paper, _)| paper == name)?;
    match way {
        "landscape" => Some(Size::Paper([long, short])),
        "portrait" => Some(Size::Paper([short, long])),
        _ => None,
    }
}

fn measured_paper(sides: &str, unit: u32) -> Parsed<Size> {
    let side = |text| {
        finite(text).map(|side| (side * f64::from(unit)).round()).filter(|side| (1000.0..=LONGEST_PAPER).contains(side))
    };
    let sides =
        sides.split_once(['x', '×']).and_then(|(width, height)| Some([side(width)? as u32, side(height)? as u32]));
    Ok(Size::Paper(sides.ok_or("give both sides of the paper, each from 1 to 5000 mm, such as 297x210mm or 12x9in")?))
}

impl Syntax for PixelsOrPaper {
    type Value = Size;

    fn parse(text: &str) -> Parsed<Size> {
        if let Some(paper) = named_paper(text) {
            return Ok(paper);
        }
        if let Some((sides, unit)) = UNITS.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit))) {
            return measured_paper(sides, unit);
        }
        let side = |text: &str| text.trim().parse().unwrap_or(0);
        Self::check(match text.split_once(['x', '×']) {
            Some((width, height)) => [width, height].map(side),
            None => Size::four_by_three(side(text)).pixels(None),
        })
    }

    fn spell(size: &Size) -> String {
        match *size {
            Size::Pixels([width, height]) => format!("{width}x{height}"),
            Size::Paper([width, height]) => format!("{}x{}mm", f64::from(width) / 1000.0, f64::from(height) / 1000.0),
        }
    }

    fn keywords() -> Vec<&'static str> {
        PAPERS.map(|(name, _)| name).into()
    }

    fn store(size: &Size) -> Value {
        match size {
            Size::Pixels(sides) => json!(sides),
            Size::Paper(_) => Self::spell(size).into(),
        }
    }

    fn spell_stored(field: &Value) -> Option<String> {
        match field.as_array().map(Vec::as_slice) {
            Some([width, height]) => Some(format!("{width}x{height}")),
            _ => text_or_scalar(field, false),
        }
    }
}
