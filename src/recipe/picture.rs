//! The pipeline: seed → cells → 3D scene → ordered, lit shapes → SVG or PNG.

use std::io::{self, Write};

use super::survey::Survey;
use super::{Background, Error, Recipe, framing, overlays};
use crate::export::{Caption, png, svg};
use crate::render::{self, Backdrop, Drawing, View};
use crate::scene::Chunk;

/// A town drawn from a recipe, ready to be written.
pub struct Picture {
    drawing: Drawing,
    caption: Caption,
    transparent: bool,
}

impl Picture {
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        let survey = Survey::new(recipe.world(), recipe.boards);
        let camera = framing::camera(recipe, &survey)?;
        let detail = framing::detail(recipe, &camera);
        let visible = framing::visible_boards(&survey, &camera, detail);
        let chunks = survey.model(&visible, detail);
        let chunks: Vec<&Chunk> = chunks.iter().collect();

        let drawing = if recipe.mask {
            render::draw_mask(&chunks, &camera)
        } else {
            let backdrop = match recipe.background {
                Background::Sky => Backdrop::Sky(survey.world.seed),
                Background::Colour(colour) => Backdrop::Plain(colour),
                Background::None => Backdrop::Clear,
            };
            let overlays = overlays::collect(recipe, &survey, &visible);
            render::draw(
                &chunks,
                &View { camera, slab: recipe.boards.extent(), minute: recipe.minute, detail, backdrop, overlays },
            )
        };
        let caption = Caption {
            title: recipe.seed.clone(),
            description: "A harbour town".into(),
            recipe: "{}".into(),
            id_prefix: "g".into(),
        };
        Ok(Self { drawing, caption, transparent: recipe.background == Background::None && !recipe.mask })
    }

    pub fn svg(&self) -> String {
        svg::document(&self.drawing, &self.caption)
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        png::write(&self.drawing, &self.caption, self.transparent, out)
    }
}
