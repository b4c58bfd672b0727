//! The command that makes a picture again.

use crate::recipe::{Recipe, Setting, Shape};

/// Where a command finds the town.
pub enum Source {
    Seed,
    /// The path of a save.
    City(String),
    /// The path of a picture that carries a city or a font.
    Picture(String),
}

/// For a POSIX shell. It names the town, and every other option that its source wouldn't give.
pub fn render_command(source: &Source, recipe: &Recipe, file: &str) -> String {
    let (flag, town) = match source {
        Source::Seed => ("seed", &recipe.seed),
        Source::City(path) => ("city", path),
        Source::Picture(path) => ("like", path),
    };
    let mut words = vec![format!("harbour render {}", flag_and_value(flag, town))];
    // A city brings its own boards, and a picture its own value of every option that the viewer changes.
    let is_needed = |&setting: &Setting| match (source, setting) {
        (_, Setting::Edition) => recipe.edition.is_some(),
        (Source::Picture(_), _) if setting.is_always_stored() => true,
        (Source::City(_), Setting::Boards) => true,
        (_, Setting::Seed) => false,
        (_, Setting::Background) => recipe.background != recipe.usual_background(),
        _ => recipe.differs(&Recipe::default(), setting),
    };
    for setting in Setting::typed().filter(is_needed) {
        let (name, value) = (setting.name(), recipe.spell(setting));
        words.push(match setting.shape() {
            Shape::Switch => format!("--{name}{}", if value == "true" { "" } else { "=no" }),
            _ => flag_and_value(name, &value),
        });
    }
    words.push(quote_path(file));
    words.join(" ")
}

/// The command that serves the same page again. A seed needs no flag, since it is in the page's link.
pub fn view_command(source: &Source, port: u16) -> String {
    match source {
        Source::Seed => format!("harbour view --port {port}"),
        Source::City(path) => format!("harbour view {} --port {port}", flag_and_value("city", path)),
        Source::Picture(path) => format!("harbour view {} --port {port}", flag_and_value("like", path)),
    }
}

fn flag_and_value(name: &str, value: &str) -> String {
    // Apart from its flag, a value that looks like another flag is refused.
    let is_like_a_flag =
        value.strip_prefix('-').is_some_and(|rest| !rest.starts_with(|first: char| first.is_ascii_digit()));
    format!("--{name}{}{}", if is_like_a_flag { '=' } else { ' ' }, quote(value))
}

fn quote_path(path: &str) -> String {
    quote(&if path.starts_with('-') { format!("./{path}") } else { path.to_owned() })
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
