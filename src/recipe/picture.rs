//! The pipeline: seed → cells → 3D scene → ordered, lit shapes → SVG or PNG.

use std::io::{self, Write};

use super::edition::{self, Correction};
use super::{Background, Error, Recipe, Stored, framing, overlays};
use crate::export::{Caption, Format, png, svg};
use crate::render::{self, Drawing, Overlays, View};
use crate::scene::Chunk;

/// A town drawn from a recipe, ready to be written.
pub struct Picture {
    pub(super) drawing: Drawing,
    recipe: Recipe,
    description: String,
    /// Whether a city's overlay shows in it, on the ground.
    has_ground_tint: bool,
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

        let overlays = overlays::collect(recipe, &survey, &visible);
        let has_ground_tint = overlays.lie_on_ground && overlays.readings_show(&camera);
        let drawing = if recipe.mask {
            render::draw_mask(&chunks, &camera)
        } else {
            let (backdrop, overlays) = (recipe.backdrop(), Overlays { lie_on_ground: has_ground_tint, ..overlays });
            render::draw(
                &chunks,
                &View { camera, slab: recipe.boards.extent(), minute: recipe.minute, detail, backdrop, overlays },
            )
        };
        Ok(Self { drawing, recipe: recipe.clone(), description: survey.description(), has_ground_tint })
    }

    /// The oldest edition that writes the same file.
    pub fn edition(&self, format: Format) -> u32 {
        let is_needed = [
            (Correction::Lamplight, svg::inherits_circles(&self.drawing)),
            (Correction::WideSky, true),
            (Correction::GroundTint, self.has_ground_tint),
        ];
        let made =
            is_needed.into_iter().filter(|&(correction, needed)| needed && self.recipe.allows(correction, format));
        edition::stamp(made.map(|(correction, _)| correction))
    }

    /// The picture as one self-contained SVG document.
    pub fn svg(&self) -> String {
        svg::document(&self.drawing, &self.caption(Format::Svg), self.recipe.svg_workarounds())
    }

    /// It flushes, since a buffer that is dropped would hide the failure of its last write.
    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        self.write_png_reporting(&mut out, &|_| ())?;
        out.flush()
    }

    pub fn write_png_reporting(&self, out: &mut dyn Write, rows_done: &dyn Fn(u32)) -> io::Result<()> {
        let transparent = self.recipe.background == Background::None && !self.recipe.mask;
        png::write(&self.drawing, &self.caption(Format::Png), transparent, out, rows_done)
    }

    fn caption(&self, format: Format) -> Caption {
        Caption {
            title: self.recipe.place_name(),
            description: self.description.clone(),
            recipe: Stored::new(self.edition(format), &self.recipe).to_json(),
            id_prefix: format!("h{:010x}-", self.recipe.fingerprint() >> 24),
        }
    }
}

impl Recipe {
    pub(super) fn svg_workarounds(&self) -> svg::Workarounds {
        svg::Workarounds {
            own_circles: self.allows(Correction::Lamplight, Format::Svg),
            unit_sky: self.allows(Correction::WideSky, Format::Svg),
        }
    }
}
