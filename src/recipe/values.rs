//! Reading each option's value, within its limits. An error is the advice to give.

use unicode_normalization::UnicodeNormalization;

use super::{Background, EDITION, FIRST_EDITION, Focus};
use crate::geom::{Rgb, vec2};
use crate::grid::{FARTHEST_BOARD, Region, spot};
use crate::random::LONGEST_SEED;

pub const LONGEST_SIDE: u32 = 32_768;
pub const SHORTEST_SIDE: u32 = 16;
const MOST_BOARDS: i32 = 256;

pub type Parsed<T> = Result<T, String>;

pub fn seed(text: &str) -> Parsed<String> {
    let seed: String = text.trim().nfc().take(LONGEST_SEED + 1).collect();
    match seed.len() {
        0 => Err("a seed can't be blank; give it some text (is a variable unset?)".into()),
        1..=LONGEST_SEED => Ok(seed),
        _ => Err(format!("the limit is {LONGEST_SEED} bytes; give a shorter seed")),
    }
}

/// The value that `text` names.
pub fn keyword<'a, T>(text: &str, choices: impl IntoIterator<Item = (&'a str, T)>) -> Parsed<T> {
    let mut names = Vec::new();
    for (name, value) in choices {
        if name == text {
            return Ok(value);
        }
        names.push(name);
    }
    Err(format!("use one of {}", names.join(", ")))
}

pub fn switch(text: &str) -> Parsed<bool> {
    keyword(text, [("yes", true), ("no", false), ("true", true), ("false", false), ("1", true), ("0", false)])
}

fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Rounded so that 360.1 and 0.1 come out as the same angle, and so that a stored number reads back exactly.
fn millionths(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 1e6).round() / 1e6 + 0.0
}

pub fn azimuth(text: &str) -> Parsed<f64> {
    let degrees = finite(text.trim_end_matches('°')).ok_or("give degrees as a finite number, such as 90 or 22.5")?;
    Ok(millionths(degrees.rem_euclid(360.0)) % 360.0)
}

pub fn zoom(text: &str) -> Parsed<f64> {
    let zoom = finite(text).filter(|zoom| (0.25..=64.0).contains(zoom));
    Ok(millionths(zoom.ok_or("give a number from 0.25 to 64")?))
}

pub fn size(text: &str) -> Parsed<[u32; 2]> {
    let side = |text: &str| text.trim().parse::<u32>().ok();
    let size = match text.split_once(['x', '×']) {
        Some((width, height)) => side(width).zip(side(height)),
        None => side(text).map(|width| (width, width.saturating_mul(3).saturating_add(2) / 4)),
    };
    let fits = |size: &[u32; 2]| size.iter().all(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side));
    size.map(<[u32; 2]>::from).filter(fits).ok_or_else(|| {
        format!(
            "give WxH, or W for 4:3, with both sides from {SHORTEST_SIDE} to {LONGEST_SIDE} pixels, such as 1600x1200"
        )
    })
}

pub fn boards(text: &str) -> Parsed<Region> {
    let coordinate = |text: &str| text.trim().parse().ok().filter(|at| (-FARTHEST_BOARD..=FARTHEST_BOARD).contains(at));
    let corner = |text: &str| text.split_once(',').and_then(|(x, y)| Some(spot(coordinate(x)?, coordinate(y)?)));
    let (one, other) = text.split_once(':').unwrap_or((text, text));
    let (one, other) = corner(one).zip(corner(other)).ok_or_else(|| {
        format!("give X,Y or X0,Y0:X1,Y1 in whole numbers from -{FARTHEST_BOARD} to {FARTHEST_BOARD}, such as -1,0:1,1")
    })?;
    let span = (one - other).abs() + 1;
    if span.x.saturating_mul(span.y) > MOST_BOARDS {
        return Err(format!("that is {} by {} boards, and the limit is {MOST_BOARDS}; take fewer", span.x, span.y));
    }
    Ok(Region { first: one.min(other), last: one.max(other) })
}

/// `None` is the centre.
pub fn focus(text: &str) -> Parsed<Option<Focus>> {
    const LONGEST_ID: usize = 64;
    const FARTHEST_CELL: f64 = 1e8;
    if matches!(text, "auto" | "centre" | "center") {
        return Ok(None);
    }
    let coordinate = |text| finite(text).filter(|at| at.abs() < FARTHEST_CELL).map(millionths);
    let point = text.split_once(',').and_then(|(x, y)| Some(Focus::Point(vec2(coordinate(x)?, coordinate(y)?))));
    let is_name = text.len() <= LONGEST_ID
        && text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.chars().all(|character| character.is_ascii_alphanumeric() || character == '-');
    let focus = point.or_else(|| is_name.then(|| Focus::Object(text.to_owned())));
    Ok(Some(focus.ok_or("give a cell as X,Y, a kind such as lighthouse, or an id from `harbour inspect`")?))
}

pub fn background(text: &str) -> Parsed<Background> {
    let hex = text.strip_prefix('#').filter(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit())).unwrap_or("");
    match (text, hex.len(), u32::from_str_radix(hex, 16)) {
        ("sky", ..) => Ok(Background::Sky),
        ("none", ..) => Ok(Background::None),
        (_, 3, Ok(short)) => {
            Ok(Background::Colour(Rgb::from_channels([8, 4, 0].map(|at| (short >> at & 15) as u8 * 17))))
        }
        (_, 6, Ok(colour)) => Ok(Background::Colour(Rgb(colour))),
        _ => Err("use sky, none, or a colour as '#rgb' or '#rrggbb' (in quotes, for the shell)".into()),
    }
}

/// `None` is the latest, or that of a stored picture.
pub fn edition(text: &str) -> Parsed<Option<u32>> {
    match text.parse() {
        _ if text == "auto" => Ok(None),
        Ok(edition @ FIRST_EDITION..=EDITION) => Ok(Some(edition)),
        _ => Err(format!("this release draws editions {FIRST_EDITION} to {EDITION}; upgrade harbour for a later one")),
    }
}
