//! A recipe as the command that renders it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::refusal::Refusal;
use crate::recipe::{Recipe, Setting};

/// For a POSIX shell.
pub fn render_command(recipe: &Recipe) -> Result<String, Refusal> {
    let mut words = vec!["harbour".to_owned(), "render".to_owned()];
    let usual = Recipe::default();
    for setting in Setting::ALL {
        let (flag, value) = (format!("--{}", setting.name()), recipe.spell(setting));
        match setting {
            Setting::Blank => words.extend(recipe.blank.then_some(flag)),
            // As a word of its own, a seed such as `--` would be read as syntax.
            Setting::Seed if value.starts_with('-') => words.push(format!("{flag}={}", quote(&value)?)),
            _ if setting == Setting::Seed || value != usual.spell(setting) => words.extend([flag, quote(&value)?]),
            _ => {}
        }
    }
    words.push(file_name(recipe, "svg"));
    Ok(words.join(" "))
}

fn quote(word: &str) -> Result<String, Refusal> {
    let quoted = shlex::try_quote(word).map(String::from);
    quoted.map_err(|_| Refusal::bad_request("no command can hold a NUL character: take it out of the seed"))
}

/// The place's name in ASCII letters, which every shell and file system leaves alone.
pub fn file_name(recipe: &Recipe, extension: &str) -> String {
    let name: String = recipe.place_name().to_lowercase().nfd().filter(|&mark| !is_combining_mark(mark)).collect();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", Vec::from_iter(["harbour"].into_iter().chain(words)).join("-"))
}
