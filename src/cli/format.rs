//! Making a recipe into a file of any format.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use indicatif::ProgressBar;

use crate::export::{Format, PictureWriter, SceneWriter, Writer};
use crate::pipeline::{Picture, Scene};
use crate::recipe::{Recipe, quoted};

/// A file's content, with nothing left that can fail but the writing.
pub struct Rendered {
    /// What the file is stamped with.
    pub edition: u32,
    content: Content,
}

enum Content {
    Bytes(Vec<u8>),
    /// These two are made as they are written, since they may not fit in memory.
    Picture(Box<Picture>, Format, PictureWriter),
    Scene(Box<Scene>, SceneWriter),
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.extension()).aliases((*self == Self::Jpeg).then_some("jpeg")))
    }
}

impl Format {
    pub fn render(self, recipe: &Recipe) -> Result<Rendered> {
        let (edition, content) = match self.writer() {
            Writer::Picture(writer) => {
                let picture = Picture::new(recipe)?;
                (picture.edition(self), Content::Picture(picture.into(), self, writer))
            }
            Writer::Scene(writer) => (Scene::EDITION, Content::Scene(Scene::new(recipe)?.into(), writer)),
            Writer::Viewer => (recipe.edition(), Content::Bytes(crate::viewer::single_file(recipe)?.into())),
        };
        Ok(Rendered { edition, content })
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::from_extension(name.trim())
            .ok_or_else(|| anyhow!("invalid --format {}: use one of {}", quoted(name), Self::list()))
    }
}

impl Rendered {
    /// `rows` counts the rows of pixels as they are written.
    pub fn write(&self, out: &mut dyn Write, rows: &ProgressBar) -> io::Result<()> {
        match &self.content {
            Content::Bytes(bytes) => out.write_all(bytes),
            Content::Picture(picture, format, writer) => {
                writer(&picture.captioned(*format), out, &|done| rows.set_position(done.into()))
            }
            Content::Scene(scene, writer) => scene.write(*writer, out),
        }
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes, &ProgressBar::hidden()).map(|()| bytes)
    }
}
