//! The pipeline: seed → cells → 3D scene → ordered, lit shapes → SVG or PNG.

use std::io::{self, Write};

use super::survey::Survey;
use super::{Background, Error, Recipe, Stored, framing, overlays};
use crate::export::{Caption, png, svg};
use crate::render::{self, Drawing, View};
use crate::scene::Chunk;

/// A town drawn from a recipe, ready to be written.
pub struct Picture {
    pub(super) drawing: Drawing,
    caption: Caption,
    transparent: bool,
}

impl Picture {
    /// Plans, builds and draws the town. This fails only if the focus isn't on the boards.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        let survey = recipe.survey();
        let camera = framing::camera(recipe, &survey)?;
        let detail = framing::detail(recipe, &camera);
        let visible = framing::visible_boards(&survey, &camera, detail);
        let chunks = survey.model(&visible, detail);
        let chunks: Vec<&Chunk> = chunks.iter().collect();

        let drawing = if recipe.mask {
            render::draw_mask(&chunks, &camera)
        } else {
            let backdrop = recipe.backdrop();
            let overlays = overlays::collect(recipe, &survey, &visible);
            render::draw(
                &chunks,
                &View { camera, slab: recipe.boards.extent(), minute: recipe.minute, detail, backdrop, overlays },
            )
        };
        let caption = caption(recipe, &survey);
        Ok(Self { drawing, caption, transparent: recipe.background == Background::None && !recipe.mask })
    }

    /// The picture as one self-contained SVG document.
    pub fn svg(&self) -> String {
        svg::document(&self.drawing, &self.caption)
    }

    /// It flushes, since a buffer that is dropped would hide the failure of its last write.
    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        self.write_png_reporting(&mut out, &|_| ())?;
        out.flush()
    }

    pub fn write_png_reporting(&self, out: &mut dyn Write, rows_done: &dyn Fn(u32)) -> io::Result<()> {
        png::write(&self.drawing, &self.caption, self.transparent, out, rows_done)
    }
}

fn caption(recipe: &Recipe, survey: &Survey) -> Caption {
    Caption {
        title: recipe.place_name(),
        description: survey.description(),
        recipe: Stored::current(recipe).to_json(),
        id_prefix: format!("h{:010x}-", recipe.fingerprint() >> 24),
    }
}
