//! What the district is called and where it lies.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::recipe::{Error, Heading, Recipe, Window};

/// `Place` in `web/types.js`.
#[derive(Serialize)]
pub struct Place {
    #[serde(flatten)]
    heading: Heading,
    boards: [[i32; 2]; 2],
    /// What the recipe's zoom and focus show.
    window: Window,
}

impl Place {
    pub fn of(recipe: &Recipe) -> Result<Self, Error> {
        let boards = [recipe.boards.first.into(), recipe.boards.last.into()];
        Ok(Self { heading: Heading::of(recipe), boards, window: Window::of(recipe)? })
    }
}

/// The place's name in ASCII letters, which every shell and file system leaves alone.
pub fn file_name(recipe: &Recipe, extension: &str) -> String {
    let name: String = recipe.place_name().to_lowercase().nfd().filter(|&mark| !is_combining_mark(mark)).collect();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", Vec::from_iter(["harbour"].into_iter().chain(words)).join("-"))
}
