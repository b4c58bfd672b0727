//! Diagrams drawn over the picture: tinted cells, and the minimap.

use crate::geom::{Bounds, Polygon, Rgb, Vec2, polygon, vec2};
use crate::lettering::TextBlock;
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::Ink;
use crate::render::drawing::recolouring::Pigment;
use crate::render::{Camera, View};

const LINE: Rgb = Rgb(0x1c2440);
pub const PAPER: Rgb = Rgb(0xfffaf0);
/// In hundredths.
const GRID_OPACITY: u8 = 42;
const READING_OPACITY: u8 = 64;

/// A square of the map, with a colour.
#[derive(Clone, Copy, Debug)]
pub struct MapTile {
    /// In cells from the camera's origin.
    pub area: Bounds,
    pub height: f64,
    pub colour: Rgb,
}

#[derive(Debug)]
pub struct Title {
    pub text: TextBlock,
    /// Whether more than the background may lie behind it.
    pub is_over_the_town: bool,
}

#[derive(Debug, Default)]
pub struct Overlays {
    /// Cells to tint and outline where they lie.
    pub tinted: Vec<MapTile>,
    /// Layers of stronger tints, from the lowest.
    pub readings: Vec<Vec<MapTile>>,
    /// Whether those take their place in the paint order. If not, they are laid over everything.
    pub lie_on_ground: bool,
    /// Cells whose building hides a reading that its neighbours say nothing of.
    pub roof_marks: Vec<MapTile>,
    /// What the minimap shows. With nothing, there is no minimap.
    pub minimap: Vec<MapTile>,
    /// What stands on the minimap's ground.
    pub landmarks: Vec<MapTile>,
    pub title: Option<Title>,
    /// In pixels. The sky keeps its sun and all that flies out of here, and its clouds too from under a title.
    pub calm: Option<Bounds>,
}

impl Overlays {
    /// The room that a title takes, unless it has a plate to stand on.
    pub fn open_title(&self) -> Option<Bounds> {
        let text = &self.title.as_ref().filter(|title| !title.is_over_the_town)?.text;
        Some(text.bounds.grown(text.em * 0.2))
    }

    /// Whether any reading is within the picture.
    pub fn readings_show(&self, camera: &Camera) -> bool {
        let mut list = DrawList::new(camera);
        self.readings.iter().for_each(|tiles| lay(&mut list, camera, tiles, READING_OPACITY));
        !list.fills.is_empty()
    }
}

pub fn paint(view: &View) -> DrawList {
    let (mut list, overlays) = (DrawList::new(&view.camera), &view.overlays);
    // A diagram is read by its colours.
    list.pigment = Pigment::Exact;
    lay(&mut list, &view.camera, &overlays.tinted, GRID_OPACITY);
    for tiles in overlays.readings.iter().filter(|_| !overlays.lie_on_ground) {
        lay(&mut list, &view.camera, tiles, READING_OPACITY);
    }
    if !overlays.minimap.is_empty() {
        minimap(&mut list, view);
    }
    list
}

fn lay(list: &mut DrawList, camera: &Camera, tiles: &[MapTile], opacity: u8) {
    let line_width = (camera.pixels_per_cell() / 90.0).clamp(0.3, 1.5);
    for tile in tiles {
        let outline = tile.area.corners().map(|corner| camera.projection.point(corner.extend(tile.height)));
        list.add(0, Ink::Sheer(tile.colour, opacity), &outline);
        trace(list, 1, Ink::Sheer(LINE, 55), &outline, line_width);
    }
    list.settle();
}

/// Draws a line along a convex outline.
fn trace(list: &mut DrawList, layer: u8, ink: Ink, outline: &[Vec2], width: f64) {
    list.add(layer, ink, &polygon::grow(outline, width / 2.0));
    list.add(layer, ink, &polygon::grow(outline, -width / 2.0).into_iter().rev().collect::<Polygon>());
}

/// The cells from above, `x` to the right and `y` down, with the picture's edges turned back onto them.
fn minimap(list: &mut DrawList, view: &View) {
    let (camera, slab) = (&view.camera, view.slab);
    let unit = camera.size.min_element();
    let scale = unit * 0.2 / slab.size().max_element();
    let corner = (camera.size - slab.size() * scale - vec2(0.03, 0.03) * unit).round();
    let on_map = |point: Vec2| corner + (point - slab.min) * scale;
    let map = Bounds::new(corner, on_map(slab.max));

    list.fill(Ink::Sheer(LINE, 30), &map.grown(unit * 0.008).corners());
    list.fill(Ink::Opaque(PAPER), &map.grown(unit * 0.006).corners());
    for tile in &view.overlays.minimap {
        list.add(0, Ink::Opaque(tile.colour), &polygon::grow(&tile.area.corners().map(on_map), 0.35));
    }
    for tile in &view.overlays.landmarks {
        list.add(1, Ink::Opaque(tile.colour), &tile.area.corners().map(on_map));
    }
    list.settle();
    let viewport = camera.frame().corners().map(|pixel| on_map(camera.projection.sea_level(pixel)));
    let seen = polygon::clip(&viewport, &map.corners());
    if polygon::thickness(&seen) > 0.0 {
        let width = (unit * 0.002).min(polygon::thickness(&seen));
        trace(list, 0, Ink::Opaque(LINE), &seen, width * 2.0);
        trace(list, 1, Ink::Opaque(PAPER), &seen, width);
    }
    list.settle();
}
