//! Making a recipe into a file of any format.

use std::io::{self, Write};

use anyhow::Result;

use crate::export::{Format, PictureWriter, SceneWriter, Writer};
use crate::pipeline::{Picture, Scene};
use crate::recipe::Recipe;
use crate::viewer::single_file;

/// A file's content, with nothing left that can fail but the writing.
pub struct Rendered {
    /// What the file is stamped with.
    pub edition: u32,
    /// What it leaves out, that its maker should be told.
    pub note: Option<String>,
    content: Content,
}

enum Content {
    Bytes(Vec<u8>),
    /// These two are made as they are written, since they may not fit in memory.
    Picture(Box<Picture>, Format, PictureWriter),
    Scene(Box<Scene>, SceneWriter),
}

impl Format {
    pub fn render(self, recipe: &Recipe) -> Result<Rendered> {
        let mut note = None;
        let (edition, content) = match self.writer() {
            Writer::Picture(writer) => {
                let picture = Picture::new(recipe)?;
                (picture.edition(self), Content::Picture(picture.into(), self, writer))
            }
            Writer::Scene(writer) => (Scene::EDITION, Content::Scene(Scene::new(recipe)?.into(), writer)),
            Writer::Viewer => {
                let page;
                (page, note) = single_file(recipe)?;
                (recipe.edition(), Content::Bytes(page.into()))
            }
        };
        Ok(Rendered { edition, note, content })
    }
}

impl Rendered {
    /// `progress` is told how many rows of pixels have been written.
    pub fn write(&self, out: &mut dyn Write, progress: &dyn Fn(u32)) -> io::Result<()> {
        match &self.content {
            Content::Bytes(bytes) => out.write_all(bytes),
            Content::Picture(picture, format, writer) => writer(&picture.captioned(*format), out, progress),
            Content::Scene(scene, writer) => scene.write(*writer, out),
        }
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes, &|_| ()).map(|()| bytes)
    }
}
