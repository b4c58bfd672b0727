//! The package's TypeScript types for options, from the table of options.

use wasm_bindgen::prelude::*;

use super::package::founds_a_city;
use crate::export::Format;
use crate::recipe::{Setting, Shape};

#[wasm_bindgen]
pub fn declarations() -> String {
    let interface = |name: &str, is_taken: fn(Setting) -> bool| {
        let fields: String = Setting::typed().filter(|&setting| is_taken(setting)).map(field).collect();
        format!("export interface {name} {{\n{fields}}}\n\n")
    };
    let formats = Format::ALL.iter().map(|format| format.extension()).chain(["jpeg"]);
    [
        interface("PictureOptions", |_| true),
        interface("TownOptions", Setting::picks_the_town),
        interface("FoundingOptions", founds_a_city),
        format!("export type Format = {};\n", literals(formats).join(" | ")),
    ]
    .concat()
}

/// A word that is a number, such as a series, may be given as one.
fn literals(words: impl IntoIterator<Item = &'static str>) -> Vec<String> {
    let spellings = |word: &str| [Some(format!("{word:?}")), word.parse::<u32>().ok().map(|number| number.to_string())];
    words.into_iter().flat_map(spellings).flatten().collect()
}

fn field(setting: Setting) -> String {
    let others: &[&str] = match setting.shape() {
        Shape::Switch => &["boolean"],
        Shape::List => &["(string & {})", "readonly string[]"],
        _ if setting.takes_only_keywords() => &[],
        // The braces keep an editor from forgetting the keywords.
        _ => &["(string & {})", "number"],
    };
    let types = literals(setting.keywords()).into_iter().chain(others.iter().map(|&other| other.into()));
    format!("  /** {} */\n  {}?: {} | undefined;\n", setting.help(), setting.name(), Vec::from_iter(types).join(" | "))
}
