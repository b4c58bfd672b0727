//! What the district is called and where it lies.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::export::Format;
use crate::pipeline::{Heading, Window};
use crate::query::traits::Traits;
use crate::recipe::{Error, Recipe};

/// `Place` in `web/types.js`.
#[derive(Serialize)]
pub struct Place {
    #[serde(flatten)]
    heading: Heading,
    boards: [[i32; 2]; 2],
    /// What the recipe's zoom and focus show.
    window: Window,
    /// The home town's, for the controls that leave them to the seed.
    traits: Traits,
}

impl Place {
    pub fn of(recipe: &Recipe) -> Result<Self, Error> {
        let boards = [recipe.boards.first.into(), recipe.boards.last.into()];
        let window = Window::of(recipe)?;
        Ok(Self { heading: Heading::of(recipe), boards, window, traits: Traits::of(&recipe.world()) })
    }
}

/// The place's name in ASCII letters, which every shell and file system leaves alone.
pub fn file_name(place: &str, format: Format) -> String {
    format!("harbour-{}.{}", plain(place), format.extension())
}

fn plain(name: &str) -> String {
    // Unlike å, the letter ø isn't a letter and a mark.
    let name = name.to_lowercase().replace('ø', "o").replace(' ', "-");
    name.nfd().filter(|&letter| letter.is_ascii_alphanumeric() || letter == '-').collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_keeps_all_its_letters() {
        assert_eq!(
            ["Sølvøy", "Ørnevåg", "Möwenbrück", "Polruan Quay"].map(super::plain),
            ["solvoy", "ornevag", "mowenbruck", "polruan-quay"]
        );
    }
}
