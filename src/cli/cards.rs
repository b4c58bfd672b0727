//! A gallery's cards: each is one picture in all its formats, with a thumbnail.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use super::console::Console;
use super::manifest::Entry;
use super::{input, output, picture, workers};
use crate::export::Format;
use crate::geom::Detail;
use crate::recipe::syntax::NARROWEST_CELL;
use crate::recipe::{Frame, Recipe, SHORTEST_SIDE, Setting, Size};

pub const THUMBNAILS: &str = "thumbs";
const THUMBNAIL_BOX: [u32; 2] = [480, 360];

pub struct Card<'a> {
    /// Never empty.
    pub files: Vec<&'a Entry>,
    /// Its path in the gallery.
    pub thumbnail: String,
}

/// In the order of their first files.
pub fn of(entries: &[Entry]) -> Vec<Card<'_>> {
    let (mut cards, mut by_stem) = (Vec::<Card>::new(), HashMap::<_, Vec<usize>>::new());
    for entry in entries {
        let namesakes = by_stem.entry(stem(&entry.file)).or_default();
        if let Some(&card) = namesakes.iter().find(|&&card| *cards[card].recipe() == entry.stored.recipe) {
            cards[card].files.push(entry);
            continue;
        }
        // Files that a user named may share a stem and nothing else.
        let thumbnail =
            if namesakes.is_empty() { thumbnail_of(&entry.file) } else { format!("{THUMBNAILS}/{}.png", entry.file) };
        namesakes.push(cards.len());
        cards.push(Card { files: vec![entry], thumbnail });
    }
    cards
}

impl Card<'_> {
    pub fn recipe(&self) -> &Recipe {
        &self.files[0].stored.recipe
    }

    /// The first of its files that isn't an export.
    pub fn picture(&self) -> Option<&Entry> {
        self.files.iter().copied().find(|entry| entry.format.is_picture())
    }

    pub fn has_thumbnail(&self, folder: &Path) -> bool {
        input::inside(folder, &self.thumbnail).is_ok_and(|path| is_thumbnail(&path, self.recipe()))
    }
}

/// Draws those that are lost, damaged or of another picture, each in its picture's edition. Gives their number.
pub fn mend_thumbnails(folder: &Path, cards: &[Card], console: Console) -> Result<usize> {
    let lacking = Vec::from_iter(cards.iter().filter(|card| !card.has_thumbnail(folder)));
    let draw = |card: &&Card| {
        let recipe = card.picture().map_or_else(|| Ok(card.recipe().clone()), |picture| picture.stored.pinned())?;
        write_thumbnail(&input::inside(folder, &card.thumbnail)?, &recipe)
    };
    Ok(workers::map(&lacking, console.progress(lacking.len(), "thumbnails"), draw)?.len())
}

/// A file's path, less its extension.
pub fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

pub fn thumbnail_of(file: &str) -> String {
    format!("{THUMBNAILS}/{}.png", stem(file))
}

/// Whether the file is a whole thumbnail of the picture with this recipe.
pub fn is_thumbnail(path: &Path, recipe: &Recipe) -> bool {
    picture::whole_at(path, Format::Png).is_some_and(|(stored, _)| stored.is_of(&thumbnail(recipe)))
}

pub fn write_thumbnail(path: &Path, recipe: &Recipe) -> Result<()> {
    let rendered = Format::Png.render(&thumbnail(recipe))?;
    output::replace(path, |out| rendered.write(out, &|_| ()))
}

pub fn thumbnail(recipe: &Recipe) -> Recipe {
    let pixels = recipe.pixels();
    let scale = (0..2).map(|axis| f64::from(THUMBNAIL_BOX[axis]) / f64::from(pixels[axis])).fold(1.0, f64::min);
    let size = Size::Pixels(pixels.map(|side| ((f64::from(side) * scale).round() as u32).max(SHORTEST_SIDE)));
    // At this size `auto` would give `far`, but a town without its windows and boats looks deserted.
    let is_town = recipe.boards.first == recipe.boards.last;
    let detail = match recipe.detail {
        _ if scale == 1.0 => recipe.detail,
        Some(detail) => Some(detail.min(Detail::Mid)),
        None => (is_town && recipe.zoom < 2.0 && recipe.frame == Frame::Fit).then_some(Detail::Mid),
    };
    let mut small = Recipe { size, detail, dpi: None, ..recipe.clone() };
    if let Some(width) = recipe.scale {
        // It is stored as text, so it must be one that the option takes.
        small.set(Setting::Scale, &format!("{:.2}", (width * scale).max(NARROWEST_CELL))).expect("a scale in range");
    }
    small
}
