//! A city's overlays as a tint on the ground, under all that stands there, and as marks on the roofs that hide it.

use super::overlay::{MapTile, Overlays, PAPER};
use crate::geom::{Bins, Bounds, Polygon, Vec2, Vec3, polygon};
use crate::render::drawing::paths::Ink;
use crate::render::visibility::facet::Facet;

/// In hundredths.
const OPACITY: u8 = 72;
/// Left bare round each tile, in cells, so that cells can be counted.
const GROUT: f64 = 0.025;
/// The side of a roof's mark, and the width of its pale border, in cells.
const MARK: f64 = 0.42;
const BORDER: f64 = 0.05;
/// The least `z` of a face's normal. A ramp is ground, and a bank isn't; a spire is a roof, and a wall isn't.
const LEVEL_AS_GROUND: f64 = 0.7;
const LEVEL_AS_A_ROOF: f64 = 0.1;

pub struct GroundTint {
    ground: Squares,
    roofs: Squares,
}

/// Paint that falls straight down. Each square has its layer, from the lowest.
struct Squares {
    squares: Vec<(u8, Ink, Bounds)>,
    bins: Bins,
}

impl GroundTint {
    pub fn new(overlays: &Overlays, slab: Bounds) -> Option<Self> {
        let tint = |layer: u8, tile: &MapTile| (layer, Ink::Sheer(tile.colour, OPACITY), tile.area.grown(-GROUT));
        let mark = |tile: &MapTile| {
            let square = Bounds::around(tile.area.centre(), Vec2::splat(MARK / 2.0));
            [(0, Ink::Opaque(PAPER), square.grown(BORDER)), (1, Ink::Opaque(tile.colour), square)]
        };
        let layers = (0..).zip(&overlays.readings);
        overlays.lie_on_ground.then(|| Self {
            ground: Squares::new(
                slab,
                layers.flat_map(|(layer, tiles)| tiles.iter().map(move |tile| tint(layer, tile))),
            ),
            roofs: Squares::new(slab, overlays.roof_marks.iter().flat_map(mark)),
        })
    }

    /// Calls `paint` with the layer, the ink and the outline of each tint that lies on a face.
    pub fn on(&self, facet: &Facet, normal: Vec3, paint: impl FnMut(u8, Ink, &[Vec2])) {
        match facet.owner() {
            None if normal.z > LEVEL_AS_GROUND => self.ground.on(facet, normal, paint),
            Some(_) if normal.z > LEVEL_AS_A_ROOF => self.roofs.on(facet, normal, paint),
            _ => {}
        }
    }
}

impl Squares {
    fn new(slab: Bounds, squares: impl Iterator<Item = (u8, Ink, Bounds)>) -> Self {
        let squares = Vec::from_iter(squares);
        Self { bins: Bins::new(slab, 2.0, squares.iter().map(|&(.., area)| area)), squares }
    }

    fn on(&self, facet: &Facet, normal: Vec3, mut paint: impl FnMut(u8, Ink, &[Vec2])) {
        let (placed, anchor) = (facet.placed, facet.lift(facet.outline[0]));
        let on_screen = |point: Vec2| {
            let step = point - placed.shift - anchor.truncate();
            placed.projection.point(anchor + step.extend(-step.dot(normal.truncate()) / normal.z))
        };
        let under: Bounds = facet.outline.iter().map(|&pixel| facet.lift(pixel).truncate() + placed.shift).collect();
        self.bins.search(&under, |index| {
            let (layer, ink, area) = self.squares[index];
            let mut square = Polygon::from_slice(&area.corners().map(on_screen));
            polygon::orient(&mut square);
            paint(layer, ink, &polygon::clip(&square, &facet.outline));
        });
    }
}
