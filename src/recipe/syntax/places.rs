//! Values that say where: in which world, on which boards, and at what.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::numbers::{finite, millionths};
use super::{AUTO, Parsed, Shape, Syntax, spell_stored_list};
use crate::geom::vec2;
use crate::grid::{FARTHEST_BOARD, Region, spot};
use crate::random::LONGEST_SEED;
use crate::recipe::values::Focus;

pub const MOST_BOARDS: i32 = 256;

pub struct SeedText;

impl Syntax for SeedText {
    type Value = String;
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Parsed<String> {
        let seed: String = text.trim().nfc().take(LONGEST_SEED + 1).collect();
        match seed.len() {
            0 => Err("a seed can't be blank; give it some text (is a variable unset?)".into()),
            1..=LONGEST_SEED => Ok(seed),
            _ => Err(format!("the limit is {LONGEST_SEED} bytes; give a shorter seed")),
        }
    }

    fn spell(seed: &String) -> String {
        seed.clone()
    }
}

pub struct Boards;

impl Syntax for Boards {
    type Value = Region;
    const SHAPE: Shape = Shape::Coordinates;

    fn parse(text: &str) -> Parsed<Region> {
        let coordinate =
            |text: &str| text.trim().parse().ok().filter(|at| (-FARTHEST_BOARD..=FARTHEST_BOARD).contains(at));
        let corner = |text: &str| text.split_once(',').and_then(|(x, y)| Some(spot(coordinate(x)?, coordinate(y)?)));
        let (one, other) = text.split_once(':').unwrap_or((text, text));
        let (one, other) = corner(one).zip(corner(other)).ok_or_else(|| {
            format!(
                "give X,Y or X0,Y0:X1,Y1 in whole numbers from -{FARTHEST_BOARD} to {FARTHEST_BOARD}, such as -1,0:1,1"
            )
        })?;
        let span = (one - other).abs() + 1;
        if span.x.saturating_mul(span.y) > MOST_BOARDS {
            return Err(format!("that is {} by {} boards, and the limit is {MOST_BOARDS}; take fewer", span.x, span.y));
        }
        Ok(Region { first: one.min(other), last: one.max(other) })
    }

    fn spell(&Region { first, last }: &Region) -> String {
        match first == last {
            true => format!("{},{}", first.x, first.y),
            false => format!("{},{}:{},{}", first.x, first.y, last.x, last.y),
        }
    }
}

fn could_name_an_object(text: &str) -> bool {
    const LONGEST_ID: usize = 64;
    text.len() <= LONGEST_ID
        && text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.chars().all(|character| character.is_ascii_alphanumeric() || character == '-')
}

/// Ids and kinds, with commas or spaces between them, or `none`.
pub struct ObjectNames;

impl Syntax for ObjectNames {
    type Value = BTreeSet<String>;
    const SHAPE: Shape = Shape::List;

    fn parse(text: &str) -> Parsed<BTreeSet<String>> {
        const MOST_NAMES: usize = 1000;
        let words = text.split([',', ' ', '\n']).filter(|word| !word.is_empty()).take(MOST_NAMES + 1);
        match Vec::from_iter(words) {
            names if names.len() > MOST_NAMES => {
                Err(format!("the limit is {MOST_NAMES} names; a kind stands for many"))
            }
            names if names == ["none"] => Ok(BTreeSet::new()),
            names if !names.is_empty() && names.iter().all(|name| could_name_an_object(name)) => {
                Ok(names.into_iter().map(String::from).collect())
            }
            _ => Err("give none, or a comma list of kinds such as boat and of ids from `harbour inspect`".into()),
        }
    }

    fn spell(names: &BTreeSet<String>) -> String {
        if names.is_empty() { "none".into() } else { Vec::from_iter(names.iter().map(String::as_str)).join(",") }
    }

    fn keywords() -> Vec<&'static str> {
        vec!["landmark", "lighthouse", "house", "boat", "tree", "car", "person", "none"]
    }

    fn store(names: &BTreeSet<String>) -> Value {
        json!(names)
    }

    fn spell_stored(field: &Value) -> Option<String> {
        spell_stored_list(field)
    }
}

/// `auto` is `None`.
pub struct PointOrName;

impl Syntax for PointOrName {
    type Value = Option<Focus>;
    const SHAPE: Shape = Shape::Coordinates;

    fn parse(text: &str) -> Parsed<Option<Focus>> {
        const FARTHEST_CELL: f64 = 1e8;
        const HIGHEST: f64 = 32.0;
        if matches!(text, AUTO | "centre" | "center") {
            return Ok(None);
        }
        let coordinate = |text| finite(text).filter(|at| at.abs() < FARTHEST_CELL).map(millionths);
        let point = match text.split(',').map(coordinate).take(4).collect::<Option<Vec<f64>>>().as_deref() {
            Some(&[x, y]) => Some(Focus::Point(vec2(x, y), None)),
            Some(&[x, y, z @ 0.0..=HIGHEST]) => Some(Focus::Point(vec2(x, y), Some(z))),
            Some([_, _, _]) => return Err(format!("give a height from 0 to {HIGHEST}")),
            _ => None,
        };
        let focus = point.or_else(|| could_name_an_object(text).then(|| Focus::Object(text.to_owned())));
        Ok(Some(focus.ok_or("give a cell as X,Y, a kind such as lighthouse, or an id from `harbour inspect`")?))
    }

    fn spell(focus: &Option<Focus>) -> String {
        match focus {
            None => AUTO.into(),
            Some(Focus::Point(point, None)) => format!("{},{}", point.x, point.y),
            Some(Focus::Point(point, Some(z))) => format!("{},{},{z}", point.x, point.y),
            Some(Focus::Object(name)) => name.clone(),
        }
    }

    fn keywords() -> Vec<&'static str> {
        vec![AUTO, "landmark", "lighthouse", "market", "crane"]
    }
}
