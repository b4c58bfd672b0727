//! From a 3D scene to ordered, lit shapes. Only this module knows the azimuth and the hour.

mod adjacency;
mod air;
mod camera;
mod drawing;
mod layered;
mod lighting;
mod paint;
mod pen;
mod seams;
mod sky;
mod visibility;
mod water;

pub use camera::Camera;
pub use drawing::paths::{
    Drawing, Gradient, Group, Ink, Label, Outline, Path, Spread, Stop, UNITS_PER_PIXEL, in_units,
};
pub use drawing::recolouring::Recolouring;
pub use layered::draw as draw_layered;
pub use lighting::lamps::lamps_are_lit;
pub use paint::overlay::{MapTile, Overlays, Title};
pub use paint::title::PLATE_MARGIN;
pub use pen::{Pen, draw as draw_strokes};
pub use sky::colours::shows_own_sky;
#[cfg(test)]
pub use {lighting::hours::luminary, lighting::light::Light, sky::colours::sky as sky_bands};

use crate::geom::{Bounds, Detail, Rgb};
use crate::phase::Phase;
use crate::random::Seed;
use crate::scene::Chunk;
use crate::weather::Weather;
use adjacency::Adjacency;
use drawing::canvas::Canvas;
use drawing::draw_list::DrawList;
use drawing::recolouring::Pigment;
use drawing::snap;
use lighting::lamps::Lamps;
use lighting::shadow::Shadows;
use paint::painter::Lighting;
use paint::tint::GroundTint;
use paint::{flat, overlay, title};
use visibility::facet::{self, Facet};
use visibility::stage::{Sorted, Stage};

/// What stands behind the slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Clouds and stars come from the seed.
    Sky {
        seed: Seed,
        /// By day, from the top down.
        bands: [Rgb; 5],
        wintry: bool,
        /// By night.
        has_fireworks: bool,
    },
    Plain(Rgb),
    Clear,
}

/// All that decides a picture, besides the scene.
pub struct View {
    pub camera: Camera,
    /// The slab's extent, in cells from the camera's origin.
    pub slab: Bounds,
    /// Without it there is no slab, only objects.
    pub has_ground: bool,
    /// Minutes after midnight.
    pub minute: u16,
    pub phase: Phase,
    pub weather: Weather,
    /// Whether balloons or an airship may be up.
    pub has_aircraft: bool,
    pub detail: Detail,
    pub backdrop: Backdrop,
    pub overlays: Overlays,
    pub recolouring: Option<Recolouring>,
}

impl View {
    fn recoloured(&self, colour: Rgb, pigment: Pigment) -> Rgb {
        self.recolouring.as_ref().map_or(colour, |recolouring| recolouring.of(colour, pigment))
    }
}

/// From 0 by day to 1 by night.
pub fn darkness(minute: u16) -> f64 {
    lighting::hours::mood(minute).dark
}

/// The scene in colour.
pub fn draw(chunks: &[&Chunk], view: &View) -> Drawing {
    // What is merged, and so each colour that is snapped and each seam, would change with whatever moves.
    if view.phase.moves() {
        return draw_unmerged(chunks, view);
    }
    draw_with(chunks, view, |canvas, lists, behind| canvas.merge_paths(lists, behind, snap::tolerance(view.detail)))
}

/// The same, with each shape in a path of its own and in its own colour.
pub fn draw_unmerged(chunks: &[&Chunk], view: &View) -> Drawing {
    draw_with(chunks, view, |canvas, lists, _| lists.into_iter().for_each(|list| canvas.lay(list)))
}

fn draw_with(
    chunks: &[&Chunk],
    view: &View,
    add_standing: impl FnOnce(&mut Canvas, Vec<DrawList>, &Adjacency),
) -> Drawing {
    let camera = &view.camera;
    let light = lighting::light::Light::new(view.minute, view.weather, camera);
    let placed = facet::place(chunks, camera);
    let lamps = Lamps::new(&placed, &light, view.detail, view.overlays.open_title());
    let haze = || lamps.haze(camera).into_iter().chain(air::wisps(&placed, &light, camera)).collect();
    let sorted = Sorted::new(facet::project(&placed, haze(), camera), camera);
    let (stage, (shadows, backdrop)) = rayon::join(
        || Stage::of_sorted(sorted, camera),
        || (Shadows::new(&placed, &light, view.detail), sky::paint(view, &light, &placed)),
    );
    let Stage { floors, standing, behind, mut occlusion } = stage;
    let tint = GroundTint::new(&view.overlays, view.slab);
    let lighting = Lighting { camera, light: &light, shadows: &shadows, lamps: &lamps, tint: tint.as_ref() };

    let paint_ground = || {
        let sea = floors.partition_point(Facet::is_sea);
        let land = lighting.paint_floors(&floors[sea..], &occlusion);
        floors[sea..].iter().for_each(|floor| occlusion.mark(&floor.outline));
        (water::paint(&floors[..sea], &standing, &occlusion, &lighting, view), land)
    };
    let undercoat =
        || (view.backdrop == Backdrop::Clear).then(|| flat::undercoat(floors.iter().chain(&standing), camera));
    let ((sea, land), (undercoat, things)) =
        rayon::join(paint_ground, || (undercoat(), lighting.paint_each(&standing)));

    let mut canvas = Canvas::new(camera.size, view.recolouring.as_ref());
    // The merging needs as much memory again.
    drop((floors, standing, shadows));
    [backdrop].into_iter().chain(undercoat).chain([sea]).chain(land).for_each(|list| canvas.lay(list));
    add_standing(&mut canvas, things, &behind);
    canvas.lay(air::falling(view, &light));
    canvas.lay(overlay::paint(view));
    canvas.lay(title::paint(view, &light));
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
    let mut canvas = Canvas::new(camera.size, None);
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
