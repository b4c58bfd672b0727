//! Facets in flat colours, with no light.

use super::ball::Disc;
use super::camera::Camera;
use super::drawing::Ink;
use super::facet::{Facet, Source};
use super::paint::sealed;
use super::sheet::Sheet;
use crate::geom::{Rgb, Vec3, polygon};

/// Each facet in the colour that `colour` gives for its chunk, part and face.
pub fn paint(facets: &[Facet], camera: &Camera, colour: impl Fn(usize, usize, Option<usize>) -> Rgb) -> Sheet {
    let mut sheet = Sheet::new(camera);
    for facet in facets {
        let face = if let Source::Face(index, _) = facet.source { Some(index as usize) } else { None };
        let ink = Ink::Opaque(colour(facet.placed.index, facet.part as usize, face));
        let mut add = |outline: &[_]| facet.cut(outline, |piece| sheet.add(0, ink, piece));
        match facet.source {
            Source::Ball(shape) if !facet.is_haze() => add(&Disc::new(shape, &facet.placed.projection).outline()),
            _ => facet.body(|piece| add(&sealed(piece))),
        }
        sheet.settle();
    }
    sheet
}

/// One path under everything solid. Anti-aliased joints let a trace through, which must not be transparency.
pub fn undercoat<'a>(facets: impl Iterator<Item = &'a Facet<'a>>, camera: &Camera) -> Sheet {
    const UNDERCOAT: Ink = Ink::Opaque(Rgb(0x6b5a66));
    const OVERLAP: f64 = 0.15;
    const SMALLEST: f64 = 2.0;
    let mut sheet = Sheet::new(camera);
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
            sheet.add(0, UNDERCOAT, &polygon::grow(&polygon::hull(&mut column), OVERLAP));
        } else if facet.is_sea() || (facet.area > SMALLEST && !seas.iter().any(within)) {
            facet.body(|piece| sheet.add(0, UNDERCOAT, &polygon::grow(piece, OVERLAP)));
        }
    }
    sheet.settle();
    sheet
}
