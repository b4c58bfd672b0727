//! The pipeline: seed → cells → 3D scene → ordered, lit shapes → file.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::board_cache::BoardCache;
use super::framing::{self, Shot};
use super::model_cache::ModelCache;
use super::overlays;
use crate::export::{Captioned, Format, Writer, svg};
use crate::geom::{Bounds, Detail, Rgb};
use crate::grid::Spot;
use crate::phase::Phase;
use crate::recipe::{Background, Correction, Error, Recipe, Stored, Style, stamp};
use crate::render;
use crate::render::{Backdrop, Camera, Drawing, Label, Overlays, Pen, Recolouring, View};
use crate::scene::Chunk;
use crate::themes::{Event, Season};
use crate::world::World;

/// A town drawn from a recipe, ready to be written.
pub struct Picture {
    pub drawing: Drawing,
    recipe: Recipe,
    description: String,
    /// Whether a city's overlay shows in it, on the ground.
    has_ground_tint: bool,
}

impl Picture {
    /// Plans, builds and draws the town.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        Self::with(recipe, &ModelCache::default())
    }

    /// The same picture, sooner if some of its boards were in the last ones.
    pub fn with(recipe: &Recipe, recent: &ModelCache) -> Result<Self, Error> {
        let cache = BoardCache::of(recipe);
        let Shot { camera, title, calm } = framing::shot(recipe, &cache)?;
        let description = cache.description();
        let (cache, camera) = framing::widened(recipe, cache, camera)?;
        let detail = framing::detail(recipe, &camera);
        let visible = framing::visible_boards(&cache, &camera, detail);
        let models = recent.models(recipe, &cache, &visible, detail);
        let slab = cache.slab(models.iter().map(|model| &**model), detail, cache.phase);
        let chunks: Vec<&Chunk> = models.iter().map(|model| &model.chunk).chain([&slab]).collect();

        let overlays = Overlays { title, calm, ..overlays::collect(recipe, &cache, &visible, &camera) };
        let view = View { overlays, ..view(recipe, camera, detail, cache.region.extent()) };
        let pen = |hatches| Pen { width: recipe.pen_in_pixels(), hatches };
        let drawing = match recipe.style {
            Style::Colour if recipe.layers => render::draw_layered(&chunks, &view, &labels(&cache, &visible)),
            Style::Colour => render::draw(&chunks, &view),
            Style::Mask => render::draw_mask(&chunks, &camera),
            Style::Line => render::draw_strokes(&chunks, &view, pen(false)),
            Style::Hatch => render::draw_strokes(&chunks, &view, pen(true)),
        };
        let has_ground_tint = view.overlays.lie_on_ground;
        Ok(Self { drawing, recipe: recipe.clone(), description, has_ground_tint })
    }

    /// The oldest edition that writes the same file.
    pub fn edition(&self, format: Format) -> u32 {
        let is_needed = |correction: &Correction| match correction {
            Correction::Lamplight => svg::inherits_circles(&self.drawing),
            Correction::WideSky => true,
            Correction::GroundTint => self.has_ground_tint,
        };
        stamp(
            Correction::ALL.into_iter().filter(|&correction| self.recipe.allows(correction, format)).filter(is_needed),
        )
    }

    /// The picture as one self-contained SVG document.
    pub fn svg(&self) -> String {
        svg::document(&self.captioned(Format::Svg))
    }

    /// It flushes, since a buffer that is dropped would hide the failure of its last write.
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        let Writer::Picture(writer) = format.writer() else { return Err(io::ErrorKind::Unsupported.into()) };
        writer(&self.captioned(format), &mut out, &|_| ())?;
        out.flush()
    }

    /// What the writer of a format is given.
    pub fn captioned(&self, format: Format) -> Captioned<'_> {
        let recipe = &self.recipe;
        Captioned {
            drawing: &self.drawing,
            title: recipe.place_name(),
            description: &self.description,
            recipe: Stored::new(self.edition(format), recipe).to_json(),
            id_prefix: format!("h{:010x}-", recipe.fingerprint() >> 24),
            is_transparent: recipe.is_transparent(),
            dpi: recipe.size.dpi(recipe.dpi),
            microns: recipe.size.physical(recipe.dpi),
            workarounds: recipe.svg_workarounds(),
        }
    }
}

/// With no overlays.
pub fn view(recipe: &Recipe, camera: Camera, detail: Detail, slab: Bounds) -> View {
    let world = recipe.world();
    View {
        camera,
        slab,
        has_ground: recipe.only.is_empty(),
        minute: recipe.minute,
        phase: Phase(recipe.phase),
        weather: world.weather(),
        has_aircraft: !world.rules().locale.is_of_a_piece(),
        detail,
        backdrop: backdrop(recipe, &world),
        overlays: Overlays::default(),
        recolouring: recipe
            .palette
            .as_ref()
            .map(|colours| Recolouring::new(colours.all(), render::darkness(recipe.minute))),
    }
}

/// What an editor calls each object, by its mask colour.
fn labels(cache: &BoardCache, visible: &[Spot]) -> BTreeMap<Rgb, Label> {
    let mut labels = BTreeMap::new();
    for board in visible.iter().map(|&position| cache.board(position)) {
        for (lot, (id, dossier)) in board.ids().into_iter().zip(cache.world.dossiers(board)).enumerate() {
            labels.insert(board.mask(lot), Label { text: format!("{} ({id})", dossier.name()), id });
        }
    }
    labels
}

fn backdrop(recipe: &Recipe, world: &World) -> Backdrop {
    match recipe.background {
        Background::Sky => Backdrop::Sky {
            seed: world.seed,
            bands: world.sky().bands(),
            wintry: world.season() == Season::Winter,
            has_fireworks: world.event(Spot::ZERO) == Event::Festival,
        },
        Background::Colour(colour) => Backdrop::Plain(colour),
        Background::None => Backdrop::Clear,
    }
}
