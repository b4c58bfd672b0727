//! From a 3D scene to ordered, lit shapes. Only this module knows the azimuth and the hour.

mod adjacency;
mod camera;
mod drawing;
mod lighting;
mod paint;
mod seams;
mod sky;
mod visibility;
mod water;

pub use camera::Camera;
pub use drawing::paths::{Drawing, Gradient, Ink, Outline, Path, Spread, Stop, UNITS_PER_PIXEL};
pub use lighting::lamps::lamps_are_lit;
pub use paint::overlay::{MapTile, Overlays, Title};
pub use paint::title::PLATE_MARGIN;
pub use sky::colours::shows_own_sky;
#[cfg(test)]
pub use {lighting::hours::luminary, lighting::light::Light, sky::colours::sky as sky_bands};

use rayon::prelude::*;

use crate::geom::{Bounds, Detail, Rgb};
use crate::random::Seed;
use crate::scene::Chunk;
use adjacency::Adjacency;
use drawing::canvas::Canvas;
use drawing::draw_list::DrawList;
use drawing::snap;
use lighting::lamps::Lamps;
use lighting::shadow::Shadows;
use paint::painter::{Lighting, Painter};
use paint::tint::GroundTint;
use paint::{flat, overlay, title};
use visibility::facet::{self, Facet};
use visibility::stage::Stage;

/// What stands behind the slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Clouds and stars come from the seed.
    Sky {
        seed: Seed,
        /// By day, from the top down.
        bands: [Rgb; 5],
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
    draw_with(chunks, view, |canvas, lists, behind| canvas.merge_paths(lists, behind, snap::tolerance(view.detail)))
}

/// The same, with each shape in a path of its own and in its own colour.
#[cfg(test)]
pub fn draw_unmerged(chunks: &[&Chunk], view: &View) -> Drawing {
    draw_with(chunks, view, |canvas, lists, _| lists.into_iter().for_each(|list| canvas.lay(list)))
}

fn draw_with(
    chunks: &[&Chunk],
    view: &View,
    add_standing: impl FnOnce(&mut Canvas, Vec<DrawList>, &Adjacency),
) -> Drawing {
    let camera = &view.camera;
    let light = lighting::light::Light::new(view.minute, camera);
    let placed = facet::place(chunks, camera);
    let lamps = Lamps::new(&placed, &light, view.detail, view.overlays.open_title());
    let (stage, (shadows, backdrop)) = rayon::join(
        || Stage::new(facet::project(&placed, lamps.haze(camera), camera), camera),
        || (Shadows::new(&placed, &light, view.detail), sky::paint(view, &light, &placed)),
    );
    let Stage { floors, standing, behind, mut occlusion } = stage;
    let tint = GroundTint::new(&view.overlays, view.slab);
    let lighting = Lighting { camera, light: &light, shadows: &shadows, lamps: &lamps, tint: tint.as_ref() };

    let paint_ground = || {
        let sea = floors.partition_point(Facet::is_sea);
        let levels: Vec<&[Facet]> = floors[sea..].chunk_by(|a, b| a.lowest == b.lowest).collect();
        let land: Vec<DrawList> =
            levels.par_iter().map(|level| Painter::new(&lighting).floor(level, &occlusion)).collect();
        floors[sea..].iter().for_each(|floor| occlusion.mark(&floor.outline));
        (water::paint(&floors[..sea], &standing, &occlusion, &lighting, view), land)
    };
    let paint_standing =
        || standing.par_chunks(FACETS_PER_TASK).map(|facets| Painter::new(&lighting).each(facets)).collect::<Vec<_>>();
    let ((sea, land), things) = rayon::join(paint_ground, paint_standing);

    let mut canvas = Canvas::new(camera.size);
    canvas.lay(backdrop);
    if view.backdrop == Backdrop::Clear {
        canvas.lay(flat::undercoat(floors.iter().chain(&standing), camera));
    }
    std::iter::once(sea).chain(land).for_each(|list| canvas.lay(list));
    add_standing(&mut canvas, things, &behind);
    canvas.lay(overlay::paint(view));
    if let Some(title) = &view.overlays.title {
        canvas.lay(title::paint(title, camera, &sky::behind(view, &light, title.text.bounds), light.mood.dark > 0.5));
    }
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
    let mut black = DrawList::new(camera);
    black.fill(Ink::Opaque(Rgb::BLACK), &black.everywhere());
    canvas.lay(black);
    for level in stage.floors.chunk_by(|a, b| a.lowest == b.lowest) {
        let apart = Adjacency::new(level.len(), std::iter::empty());
        canvas.merge_paths(vec![flat::paint(level, camera, &colour)], &apart, 0.0);
    }
    canvas.merge_paths(vec![flat::paint(&stage.standing, camera, &colour)], &stage.behind, 0.0);
    canvas.finish(false)
}
