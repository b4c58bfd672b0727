//! Making a recipe into a file of any format.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use indicatif::ProgressBar;

pub use crate::export::Format;
use crate::recipe::{Picture, Recipe, Scene, quoted};

/// A file's content, with nothing left that can fail but the writing.
pub struct Rendered {
    /// What the file is stamped with.
    pub edition: u32,
    content: Content,
}

enum Content {
    Bytes(Vec<u8>),
    /// Rasterised as it is written, since it may not fit in memory.
    Png(Box<Picture>),
    /// These two are written a board at a time.
    Json(Box<Scene>),
    Glb(Box<Scene>),
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.extension()))
    }
}

impl Format {
    pub fn render(self, recipe: &Recipe) -> Result<Rendered> {
        let (edition, content) = match self {
            Self::Svg | Self::Png => {
                let picture = Picture::new(recipe)?;
                let edition = picture.edition(self);
                (
                    edition,
                    if self == Self::Svg { Content::Bytes(picture.svg().into()) } else { Content::Png(picture.into()) },
                )
            }
            Self::Json => (Scene::EDITION, Content::Json(Scene::new(recipe)?.into())),
            Self::Glb => (Scene::EDITION, Content::Glb(Scene::new(recipe)?.into())),
            Self::Html => (recipe.edition(), Content::Bytes(crate::viewer::single_file(recipe)?.into())),
        };
        Ok(Rendered { edition, content })
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::from_extension(name.trim())
            .ok_or_else(|| anyhow!("invalid --format {}: use one of {}", quoted(name), Self::list()))
    }
}

impl Rendered {
    /// `rows` counts the rows of a PNG as they are written.
    pub fn write(&self, out: &mut dyn Write, rows: &ProgressBar) -> io::Result<()> {
        match &self.content {
            Content::Bytes(bytes) => out.write_all(bytes),
            Content::Png(picture) => picture.write_png_reporting(out, &|done| rows.set_position(done.into())),
            Content::Json(scene) => scene.write_json(out),
            Content::Glb(scene) => scene.write_glb(out),
        }
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        if let Content::Bytes(bytes) = self.content {
            return Ok(bytes);
        }
        let mut bytes = Vec::new();
        self.write(&mut bytes, &ProgressBar::hidden()).map(|()| bytes)
    }
}
