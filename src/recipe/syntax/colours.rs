//! Values that are colours.

use super::{Parsed, Shape, Syntax};
use crate::geom::Rgb;
use crate::recipe::palettes::{Colours, NAMED};
use crate::recipe::values::Background;

const MOST_COLOURS: usize = 12;

/// Three or six digits.
fn hex(digits: &str) -> Option<Rgb> {
    let number =
        u32::from_str_radix(digits, 16).ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
    match digits.len() {
        3 => Some(Rgb::from_channels([8, 4, 0].map(|at| (number >> at & 15) as u8 * 17))),
        6 => Some(Rgb(number)),
        _ => None,
    }
}

pub struct SkyOrColour;

impl Syntax for SkyOrColour {
    type Value = Background;

    fn parse(text: &str) -> Parsed<Background> {
        match (text, text.strip_prefix('#').and_then(hex)) {
            ("sky", _) => Ok(Background::Sky),
            ("none", _) => Ok(Background::None),
            (_, Some(colour)) => Ok(Background::Colour(colour)),
            _ => Err("use sky, none, or a colour as '#rgb' or '#rrggbb' (in quotes, for the shell)".into()),
        }
    }

    fn spell(background: &Background) -> String {
        match background {
            Background::Sky => "sky".into(),
            Background::None => "none".into(),
            Background::Colour(colour) => colour.to_string(),
        }
    }

    fn keywords() -> Vec<&'static str> {
        vec!["sky", "none"]
    }
}

/// `none` is `None`.
pub struct NamedOrListedColours;

impl Syntax for NamedOrListedColours {
    type Value = Option<Colours>;
    const SHAPE: Shape = Shape::Coordinates;

    fn parse(text: &str) -> Parsed<Option<Colours>> {
        if text == "none" || Colours::named(text).is_some() {
            return Ok(Colours::named(text));
        }
        // As palette sites print them: with or without `#`, and with commas, spaces or hyphens.
        let words = text.split([',', ';', ' ', '-', '\n']).filter(|word| !word.is_empty()).take(MOST_COLOURS + 1);
        let listed: Option<Vec<Rgb>> = words.map(|word| hex(word.strip_prefix('#').unwrap_or(word))).collect();
        match listed.map(|listed| (listed.len(), Colours::new(listed))) {
            Some((..=MOST_COLOURS, colours)) if colours.all().len() > 1 => Ok(Some(colours)),
            _ => Err(format!(
                "give 2 to {MOST_COLOURS} different colours, as in '#1d1b3a,#e76f51,#fdf0d5' (in quotes, for the \
                 shell), or one of {}",
                Self::keywords().join(", ")
            )),
        }
    }

    fn spell(colours: &Option<Colours>) -> String {
        let Some(colours) = colours else { return "none".into() };
        colours.name().map_or_else(|| Vec::from_iter(colours.all().iter().map(Rgb::to_string)).join(","), String::from)
    }

    fn keywords() -> Vec<&'static str> {
        NAMED.iter().map(|&(name, _)| name).chain(["none"]).collect()
    }
}
