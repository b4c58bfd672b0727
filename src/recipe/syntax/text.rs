//! Users' own words.

use unicode_normalization::UnicodeNormalization;

use super::{AUTO, Parsed, Shape, Syntax};
use crate::world::LONGEST_NAME;

/// In characters, before and after its gaps are filled.
const LONGEST_HEADING: usize = 200;

/// Trimmed, in NFC, with any run of spaces as one, and with line breaks only if it `may_break`.
fn tidy(text: &str, longest: usize, may_break: bool) -> Parsed<String> {
    let is_space = |letter| matches!(letter, ' ' | '\t' | '\r');
    let line = |line: &str| Vec::from_iter(line.split(is_space).filter(|word| !word.is_empty())).join(" ");
    let lines = text.trim().split('\n').map(line).filter(|line| !line.is_empty());
    let text: String = Vec::from_iter(lines).join(if may_break { "\n" } else { " " }).nfc().take(longest + 1).collect();
    match text.chars().find(|&letter| letter.is_control() && letter != '\n') {
        Some(control) => Err(format!("take out the control character U+{:04X}", u32::from(control))),
        None if text.chars().count() > longest => Err(format!("the limit is {longest} characters; shorten it")),
        None => Ok(text),
    }
}

/// `auto` is `None`.
pub struct TownName;

impl Syntax for TownName {
    type Value = Option<String>;
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Parsed<Option<String>> {
        match tidy(text, LONGEST_NAME, false)? {
            name if name.is_empty() => Err("a name can't be blank; give it some text, or auto".into()),
            name => Ok((name != AUTO).then_some(name)),
        }
    }

    fn spell(name: &Option<String>) -> String {
        name.as_deref().unwrap_or(AUTO).into()
    }
}

pub struct Heading;

impl Syntax for Heading {
    type Value = String;
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Parsed<String> {
        tidy(text, LONGEST_HEADING, true)
    }

    fn spell(heading: &String) -> String {
        heading.clone()
    }
}
