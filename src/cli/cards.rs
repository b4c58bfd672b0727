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
use crate::recipe::{Frame, Recipe, SHORTEST_SIDE, Setting, Size, Stored};

pub const THUMBNAILS: &str = "thumbs";
const THUMBNAIL_BOX: [u32; 2] = [360, 270];
/// That of the first release, whose thumbnails still serve.
const FIRST_BOX: [u32; 2] = [480, 360];

pub struct Card<'a> {
    /// Never empty.
    pub files: Vec<&'a Entry>,
    /// Its path in the gallery.
    pub thumbnail: String,
}

/// In the order of their first files.
pub fn of<'a>(folder: &Path, entries: &'a [Entry]) -> Vec<Card<'a>> {
    let (mut cards, mut by_stem) = (Vec::<Card>::new(), HashMap::<_, Vec<usize>>::new());
    for entry in entries {
        let namesakes = by_stem.entry(stem(&entry.file)).or_default();
        if let Some(&card) = namesakes.iter().find(|&&card| *cards[card].recipe() == entry.stored.recipe) {
            cards[card].files.push(entry);
            continue;
        }
        // Files that a user named may share a stem and nothing else.
        let name = if namesakes.is_empty() { stem(&entry.file) } else { &entry.file };
        let thumbnail = thumbnail_of(folder, name, &entry.stored.recipe);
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

/// It is a JPEG, unless it is transparent, or the gallery has it as a PNG already and its page may count on that.
pub fn thumbnail_of(folder: &Path, stem: &str, recipe: &Recipe) -> String {
    let png = format!("{THUMBNAILS}/{stem}.png");
    if recipe.is_transparent() || folder.join(&png).exists() { png } else { format!("{THUMBNAILS}/{stem}.jpg") }
}

pub fn format_of(thumbnail: &Path) -> Format {
    Format::of(thumbnail).expect("a thumbnail has an extension")
}

/// Whether the file is a whole thumbnail of the picture with this recipe.
pub fn is_thumbnail(path: &Path, recipe: &Recipe) -> bool {
    let is_of = |stored: &Stored| [THUMBNAIL_BOX, FIRST_BOX].iter().any(|&room| stored.is_of(&shrunk(recipe, room)));
    picture::whole_at(path, format_of(path)).is_some_and(|(stored, _)| is_of(&stored))
}

pub fn write_thumbnail(path: &Path, recipe: &Recipe) -> Result<()> {
    let rendered = format_of(path).render(&thumbnail(recipe))?;
    output::replace(path, |out| rendered.write(out, &|_| ()))
}

pub fn thumbnail(recipe: &Recipe) -> Recipe {
    shrunk(recipe, THUMBNAIL_BOX)
}

fn shrunk(recipe: &Recipe, room: [u32; 2]) -> Recipe {
    let pixels = recipe.pixels();
    let scale = (0..2).map(|axis| f64::from(room[axis]) / f64::from(pixels[axis])).fold(1.0, f64::min);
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
