//! The kinds of file that a recipe can be made into.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use indicatif::ProgressBar;

use crate::recipe::{Picture, Recipe, Scene, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Format {
    Svg,
    Png,
    Json,
    Glb,
    Html,
}

/// A file's content, with nothing left that can fail but the writing.
pub enum Rendered {
    Bytes(Vec<u8>),
    /// Rasterised as it is written, since it may not fit in memory.
    Png(Box<Picture>),
    /// These two are written a board at a time.
    Json(Box<Scene>),
    Glb(Box<Scene>),
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Json => "json",
            Self::Glb => "glb",
            Self::Html => "html",
        }
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Glb)
    }

    /// Whether it shows the town and carries its recipe, as an export doesn't.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub fn render(self, recipe: &Recipe) -> Result<Rendered> {
        Ok(match self {
            Self::Svg => Rendered::Bytes(Picture::new(recipe)?.svg().into_bytes()),
            Self::Png => Rendered::Png(Box::new(Picture::new(recipe)?)),
            Self::Json => Rendered::Json(Box::new(Scene::new(recipe)?)),
            Self::Glb => Rendered::Glb(Box::new(Scene::new(recipe)?)),
            Self::Html => Rendered::Bytes(crate::viewer::single_file(recipe)?.into_bytes()),
        })
    }

    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::from_str(name.trim(), true)
            .map_err(|_| anyhow!("invalid --format {}: use one of {}", quoted(name), Self::list()))
    }

    pub fn list() -> String {
        Self::value_variants().iter().map(|format| format.extension()).collect::<Vec<_>>().join(", ")
    }
}

impl Rendered {
    /// `rows` counts the rows of a PNG as they are written.
    pub fn write(&self, out: &mut dyn Write, rows: &ProgressBar) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => out.write_all(bytes),
            Self::Png(picture) => picture.write_png_reporting(out, &|done| rows.set_position(done.into())),
            Self::Json(scene) => scene.write_json(out),
            Self::Glb(scene) => scene.write_glb(out),
        }
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        match self {
            Self::Bytes(bytes) => Ok(bytes),
            streamed => {
                let mut bytes = Vec::new();
                streamed.write(&mut bytes, &ProgressBar::hidden()).map(|()| bytes)
            }
        }
    }
}
