//! The command that makes a picture again.

use crate::recipe::{Recipe, Setting};

/// For a POSIX shell. It names the seed, and every other option that isn't at its default.
pub fn render_command(recipe: &Recipe, file: &str) -> String {
    let file = quote(&if file.starts_with('-') { format!("./{file}") } else { file.to_owned() });
    if recipe.city().is_some() {
        // The save is nowhere but in the picture.
        return format!("harbour render --like {file} {file}");
    }
    let mut words = vec!["harbour render --seed".to_owned(), quote(&recipe.seed)];
    for setting in recipe.differences(&Recipe::default()).filter(|&setting| setting != Setting::Seed) {
        words.push(format!("--{}", setting.name()));
        if setting != Setting::Blank {
            words.push(quote(&recipe.spell(setting)));
        }
    }
    words.push(file);
    words.join(" ")
}

fn quote(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(char::is_control) => quoted.into_owned(),
        // A pasted control character is a keystroke, so this spells out the bytes.
        _ => {
            let spell = |byte: u8| match byte.is_ascii_alphanumeric() {
                true => char::from(byte).to_string(),
                false => format!("\\{byte:03o}"),
            };
            format!("$'{}'", word.bytes().map(spell).collect::<String>())
        }
    }
}
