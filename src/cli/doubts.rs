//! Values that are valid, and yet may not be what was meant. Each keeps its meaning, and gets a note that gives it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::console::Console;
use crate::recipe::{Recipe, Setting, quoted};

/// For the values of flags.
pub fn note<'a>(values: impl IntoIterator<Item = (Setting, &'a str)>, console: Console) {
    values.into_iter().filter_map(|(setting, value)| about(setting, value)).for_each(|doubt| console.note(doubt));
}

pub fn about(setting: Setting, value: &str) -> Option<String> {
    let value = value.trim();
    match setting {
        Setting::Seed => hidden_character(value).or_else(|| rounded_number(value)),
        Setting::Time => dotted_time(value),
        _ => None,
    }
}

/// Whether there is nothing in it to see.
pub fn is_blank(text: &str) -> bool {
    let is_variation_selector = |character| matches!(character, '\u{fe00}'..='\u{fe0f}');
    text.chars().all(|character| character == ' ' || is_invisible(character) || is_variation_selector(character))
}

/// It shows as nothing, or as a plain space that it isn't.
fn is_invisible(character: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let has_no_width = character.width().unwrap_or(0) == 0 && !is_combining_mark(character);
    has_no_width || character == BLANK_BRAILLE || (character.is_whitespace() && character != ' ')
}

fn hidden_character(seed: &str) -> Option<String> {
    let character = seed.nfc().find(|&character| is_invisible(character))?;
    let name = match character {
        '\t' => "a tab",
        '\n' | '\r' => "a line break",
        '\u{a0}' | '\u{202f}' => "a no-break space",
        '\u{ad}' => "a soft hyphen",
        '\u{200b}' | '\u{2060}' | '\u{feff}' => "a zero-width space",
        '\u{200c}' => "a zero-width non-joiner",
        '\u{200d}' => "a zero-width joiner",
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => "a mark of direction",
        _ => "an invisible character",
    };
    Some(format!(
        "the seed {} holds U+{:04X}, {name}, which is read as part of it; without that it gives another town",
        quoted(seed),
        character as u32
    ))
}

/// Such as `4.68769E+17`, or the same with a decimal comma.
fn rounded_number(seed: &str) -> Option<String> {
    let (digits, power) = seed.split_once("E+").or_else(|| seed.split_once("e+"))?;
    let is_number = digits.replace(',', ".").parse::<f64>().is_ok() && power.parse::<u16>().is_ok();
    is_number.then(|| {
        format!(
            "the seed {} is read as just that text; if a spreadsheet rounded a long number, \
             format its column as text and enter it again",
            quoted(seed)
        )
    })
}

/// `18.30`, and `18.3`, which a spreadsheet makes of it. But `18.5` and `18.75` are surely hours.
fn dotted_time(time: &str) -> Option<String> {
    let (hour, fraction) = time.split_once('.')?;
    let (hour, minute) = match (hour.parse::<u8>().ok()?, fraction.len(), fraction.parse::<u8>().ok()?) {
        (hour, 2, minute @ 1..60) => (hour, minute),
        (hour, 1, tens @ 1..5) => (hour, tens * 10),
        _ => return None,
    };
    let mut recipe = Recipe::default();
    recipe.set(Setting::Time, time).ok()?;
    let read = format!("{}:{:02}", recipe.minute / 60, recipe.minute % 60);
    Some(format!("the time {time} is read as decimal hours, which is {read}; for {hour}:{minute:02}, write a colon"))
}
