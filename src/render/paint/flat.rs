//! Facets in flat colours, with no light.

use super::painter::sealed;
use crate::geom::{Rgb, Vec3, polygon};
use crate::render::camera::Camera;
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::Ink;
use crate::render::seams::UNDERCOAT_LAP;
use crate::render::visibility::ball::Disc;
use crate::render::visibility::facet::{Facet, Source};

/// Each facet in the colour that `colour` gives for its chunk, part and face.
pub fn paint(facets: &[Facet], camera: &Camera, colour: impl Fn(usize, usize, Option<usize>) -> Rgb) -> DrawList {
    let mut list = DrawList::new(camera);
    for facet in facets {
        let face = if let Source::Face(index, _) = facet.source { Some(index as usize) } else { None };
        let ink = Ink::Opaque(colour(facet.placed.index, facet.part as usize, face));
        let mut add = |outline: &[_]| facet.cut(outline, |piece| list.add(0, ink, piece));
        match facet.source {
            Source::Ball(shape) if !facet.is_haze() => add(&Disc::new(shape, &facet.placed.projection).outline()),
            _ => facet.body(|piece| add(&sealed(piece))),
        }
        list.settle();
    }
    list
}

/// One path under everything solid. Anti-aliased joints let a trace through, which must not be transparency.
pub fn undercoat<'a>(facets: impl Iterator<Item = &'a Facet<'a>>, camera: &Camera) -> DrawList {
    const UNDERCOAT: Ink = Ink::Opaque(Rgb(0x6b5a66));
    const SMALLEST: f64 = 2.0;
    let mut list = DrawList::new(camera);
    let facets: Vec<_> = facets.collect();
    // Most things stand well inside the plane of the sea, which runs under the whole slab.
    let seas: Vec<_> =
        facets.iter().filter(|facet| facet.is_sea()).map(|sea| polygon::grow(&sea.outline, -1.0)).collect();
    for facet in facets {
        let within = |sea: &polygon::Polygon| polygon::encloses(sea, &facet.outline);
        if facet.is_floor() && !facet.is_sea() {
            // Land is solid down to the sea, which also covers banks whose pieces are too small to count.
            let fall = facet.placed.projection.vector(Vec3::NEG_Z * facet.lowest);
            let mut column: Vec<_> = facet.outline.iter().flat_map(|&corner| [corner, corner + fall]).collect();
            list.add(0, UNDERCOAT, &polygon::grow(&polygon::hull(&mut column), UNDERCOAT_LAP));
        } else if facet.is_sea() || (facet.area > SMALLEST && !seas.iter().any(within)) {
            facet.body(|piece| list.add(0, UNDERCOAT, &polygon::grow(piece, UNDERCOAT_LAP)));
        }
    }
    list.settle();
    list
}
