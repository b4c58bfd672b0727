//! From a 3D scene to ordered, lit shapes. Only this module knows the azimuth and the hour.

mod adjacency;
mod aircraft;
mod airship;
mod ball;
mod balloon;
mod camera;
mod canvas;
mod cover;
mod drawing;
mod facet;
mod flat;
mod glow;
mod hours;
mod light;
mod order;
mod overlay;
mod paint;
mod reflection;
mod sea_layers;
mod shadow;
mod sheet;
mod sky;
mod snap;
mod stage;
mod tint;
mod water;
mod weather;

pub use camera::Camera;
pub use drawing::{Drawing, Gradient, Ink, Outline, Path, Spread, Stop, UNITS_PER_PIXEL};
pub use glow::lamps_are_lit;
pub use overlay::{Overlays, Tile};

use rayon::prelude::*;

use crate::geom::{Bounds, Rgb};
use crate::random::Seed;
use crate::scene::{Chunk, Detail};
use adjacency::Adjacency;
use canvas::Canvas;
use facet::Facet;
use glow::Lamps;
use light::Light;
use paint::{Lighting, Painter};
use shadow::Shadows;
use sheet::Sheet;
use stage::Stage;
use tint::GroundTint;

/// What stands behind the slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Clouds and stars come from the seed.
    Sky {
        seed: Seed,
        wintry: bool,
    },
    Plain(Rgb),
    Clear,
}

/// All that decides a picture, besides the scene.
pub struct View {
    pub camera: Camera,
    /// The slab's extent, in cells from the camera's origin.
    pub slab: Bounds,
    /// Minutes after midnight.
    pub minute: u16,
    pub detail: Detail,
    pub backdrop: Backdrop,
    pub overlays: Overlays,
}

/// How many facets make one task. Fixed, so that the thread count can't change a byte.
const FACETS_PER_TASK: usize = 256;

/// The scene in colour.
pub fn draw(chunks: &[&Chunk], view: &View) -> Drawing {
    let camera = &view.camera;
    let light = Light::new(view.minute, camera);
    let placed = facet::place(chunks, camera);
    let lamps = Lamps::new(&placed, &light, view.detail);
    let (stage, (shadows, backdrop)) = rayon::join(
        || Stage::new(facet::project(&placed, lamps.haze(camera), camera), camera),
        || (Shadows::new(&placed, &light, view.detail), sky::paint(view, &light, &placed)),
    );
    let Stage { floors, standing, behind, mut cover } = stage;
    let tint = GroundTint::new(&view.overlays, view.slab);
    let lighting = Lighting { camera, light: &light, shadows: &shadows, lamps: &lamps, tint: tint.as_ref() };

    let paint_ground = || {
        let sea = floors.partition_point(Facet::is_sea);
        let levels: Vec<&[Facet]> = floors[sea..].chunk_by(|a, b| a.lowest == b.lowest).collect();
        let land: Vec<Sheet> = levels.par_iter().map(|level| Painter::new(&lighting).floor(level, &cover)).collect();
        floors[sea..].iter().for_each(|floor| cover.mark(&floor.outline));
        (water::paint(&floors[..sea], &standing, &cover, &lighting, view), land)
    };
    let paint_standing =
        || standing.par_chunks(FACETS_PER_TASK).map(|facets| Painter::new(&lighting).each(facets)).collect::<Vec<_>>();
    let ((sea, land), things) = rayon::join(paint_ground, paint_standing);

    let mut canvas = Canvas::new(camera.size);
    canvas.lay(backdrop);
    if view.backdrop == Backdrop::Clear {
        canvas.lay(flat::undercoat(floors.iter().chain(&standing), camera));
    }
    std::iter::once(sea).chain(land).for_each(|sheet| canvas.lay(sheet));
    canvas.weave(things, &behind, snap::tolerance(view.detail));
    canvas.lay(overlay::paint(view));
    canvas.finish(true)
}

/// The same paint order, with each object flat in its own colour, all else black, and no anti-aliasing.
pub fn draw_mask(chunks: &[&Chunk], camera: &Camera) -> Drawing {
    draw_flat(chunks, camera, |chunk, part, _| chunks[chunk].parts[part].owner.unwrap_or(Rgb::BLACK))
}

/// The paint order in flat colours on black. `colour` is given the indices of a chunk, its part and its face.
pub fn draw_flat(chunks: &[&Chunk], camera: &Camera, colour: impl Fn(usize, usize, Option<usize>) -> Rgb) -> Drawing {
    let placed = facet::place(chunks, camera);
    let stage = Stage::new(facet::project(&placed, Vec::new(), camera), camera);
    let mut canvas = Canvas::new(camera.size);
    let mut black = Sheet::new(camera);
    black.fill(Ink::Opaque(Rgb::BLACK), &black.everywhere());
    canvas.lay(black);
    for level in stage.floors.chunk_by(|a, b| a.lowest == b.lowest) {
        let apart = Adjacency::new(level.len(), std::iter::empty());
        canvas.weave(vec![flat::paint(level, camera, &colour)], &apart, 0.0);
    }
    canvas.weave(vec![flat::paint(&stage.standing, camera, &colour)], &stage.behind, 0.0);
    canvas.finish(false)
}
