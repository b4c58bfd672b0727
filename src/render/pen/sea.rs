//! The shore and the water: a few ripples in outline, and level strokes when hatched.

use glam::{IVec2, ivec2};

use super::hatching::{GAP, Hatcher, under};
use super::plates::{Plate, Plates};
use super::ruling::Ruling;
use super::spacing::{Lines, Rank};
use crate::geom::{Bounds, Detail, Polygon, Segment, Stretches, Vec2, Vec3, direction, polygon, steps, vec2};
use crate::random::Seed;
use crate::render::View;
use crate::render::lighting::shadow::Shade;
use crate::render::water::Waters;
use crate::scene::Seabed;

/// In cells from the shore: the waterline, a line of surf, and where open water starts.
const SURF: [f64; 2] = [0.0, 0.2];
const OPEN: f64 = 0.36;
/// In cells: nothing higher is reflected, and the ends of a reflection wander this far.
const HIGHEST_REFLECTED: f64 = 0.75;
const WANDER: f64 = 0.1;

pub fn trace(plates: &Plates, sea: &Plate, hatcher: Option<&Hatcher>, view: &View, lines: &mut Lines) {
    let Some(seabed) = &sea.facet.placed.chunk.seabed else { return };
    let waters = Waters::new(sea.facet, seabed, Detail::Mid);
    // A contour is closed along the edge of its board, where there is no shore.
    let inland = polygon::grow(&sea.outline, -0.1 * plates.pen);
    let is_roomy = SURF[1] * view.camera.projection.magnification() > 6.0 * plates.pen;
    for &distance in &SURF[..if is_roomy { 2 } else { 1 }] {
        for side in waters.within(distance).iter().flat_map(|contour| Segment::round(contour)) {
            let own = side.within_convex(&inland, 0.0, Segment::WHOLE).into();
            lines.add(side, &plates.visible(side, sea.depth, own), Rank::Mark, -distance);
        }
    }
    match hatcher {
        Some(hatcher) => rule(hatcher, sea, &waters.within(OPEN), lines),
        None => ripples(plates, sea, seabed, lines),
    }
}

/// Here and there, a line of two or three little waves.
fn ripples(plates: &Plates, sea: &Plate, seabed: &Seabed, lines: &mut Lines) {
    let placed = sea.facet.placed;
    let wave = (0.2 * placed.projection.magnification()).max(7.0 * plates.pen);
    let share = 0.34 * (0.2 * placed.projection.magnification() / wave).min(1.0);
    let side = seabed.side as i32;
    for cell in (0..side * side).map(|index| ivec2(index % side, index / side)) {
        let IVec2 { x, y } = placed.chunk.origin + cell;
        let mut random = Seed::from_text("ripples").at(x, y).stream("pen");
        let spot = cell.as_dvec2() + vec2(random.range(0.25, 0.75), random.range(0.25, 0.75));
        if !random.chance(share) || seabed.shore_distance(spot) < 2.0 * OPEN {
            continue;
        }
        let (middle, count) = (placed.projection.point(spot.extend(0.0)), random.int(2, 3));
        let crest =
            |along: f64| middle + vec2(along - f64::from(count) / 2.0, 0.2 * direction(along * 180.0).y.abs()) * wave;
        let line = Vec::from_iter(steps(0.0, count.into(), 6 * count as usize).map(crest));
        let is_clear = |piece: Segment| {
            let own = piece.within_convex(&sea.outline, 0.0, Segment::WHOLE).into();
            plates.visible(piece, sea.depth, own) == Segment::WHOLE.into()
        };
        if Segment::along(&line).all(is_clear) {
            Segment::along(&line).for_each(|piece| lines.add(piece, &Segment::WHOLE.into(), Rank::Mark, -1.0));
        }
    }
}

/// Every other row, broken by the light on the swell. Shadows and reflections have every row.
fn rule(hatcher: &Hatcher, sea: &Plate, shallows: &[Polygon], lines: &mut Lines) {
    let (plates, camera) = (hatcher.plates, hatcher.camera);
    let shadows = match hatcher.shadows.on(sea.facet, Vec3::Z, |_| true) {
        Shade::Partial(shadows) => Rows::new(shadows),
        Shade::None | Shade::Full => Rows::new(Vec::new()),
    };
    let (reflections, cell) = (Rows::new(reflections(plates, sea)), camera.projection.magnification());
    let (swell, wander) = (Seed::from_text("ripples").noise("swell"), Seed::from_text("ripples").noise("wander"));
    let calm = 0.4 - 0.2 * hatcher.light.mood.dark;
    for (number, row) in Ruling::new(Vec2::X, GAP * plates.pen).across(&sea.outline, camera.frame()) {
        let shown = plates.visible(row, sea.depth, row.within_convex(&sea.outline, 0.0, Segment::WHOLE).into());
        if shown.is_empty() {
            continue;
        }
        let (y, length) = (f64::from(number), row.length());
        let mut water = Stretches::default();
        for [start, end] in reflections.under(row).iter() {
            let astray = |share: f64| {
                share + (wander.at(share * length / cell * 3.0, y * 7.3) - 0.5) * 2.0 * WANDER * cell / length
            };
            water.add([astray(start), astray(end)]);
        }
        if number % 2 == 0 {
            let count = (length / (3.0 * plates.pen)) as usize + 1;
            for pair in Vec::from_iter(steps(0.0, 1.0, count)).windows(2) {
                let x = (row.from.x + pair[0] * length - camera.offset().x) / cell.max(24.0 * plates.pen);
                if swell.at(x * 1.5 + y * 0.37, y * 0.61) > calm {
                    water.add([pair[0], pair[1]]);
                }
            }
        }
        let mut dark = water.without(&row.within(shallows.iter().map(|outline| &outline[..])));
        shadows.under(row).iter().for_each(|stretch| dark.add(stretch));
        lines.add(row, &shown.shared_with(&dark), Rank::Hatching, 0.0);
    }
}

/// The mirror images of the walls and hulls that stand in the water.
fn reflections(plates: &Plates, sea: &Plate) -> Vec<Polygon> {
    let mut mirrored = Vec::new();
    let reach = HIGHEST_REFLECTED * sea.facet.placed.projection.magnification();
    plates.bins.search(&Bounds::of(&sea.outline).grown(reach), |index| {
        let (plate, facet) = (&plates.all[index], plates.all[index].facet);
        if plate.normal().is_some_and(|normal| normal.z < 0.6) && (-0.3..0.2).contains(&facet.lowest) {
            let mirror = |&pixel: &Vec2| {
                let point = facet.lift(pixel);
                facet.placed.projection.point(point.with_z(-point.z.clamp(0.0, HIGHEST_REFLECTED)))
            };
            let mut outline = Vec::from_iter(plate.outline.iter().map(mirror));
            mirrored.extend(Some(polygon::hull(&mut outline)).filter(|hull| hull.len() > 2));
        }
    });
    mirrored
}

/// Convex shapes, with their heights on the page.
struct Rows(Vec<(Bounds, Polygon)>);

impl Rows {
    fn new(shapes: Vec<Polygon>) -> Self {
        Self(shapes.into_iter().map(|shape| (Bounds::of(&shape), shape)).collect())
    }

    fn under(&self, row: Segment) -> Stretches {
        under(
            row,
            self.0
                .iter()
                .filter(|(bounds, _)| (bounds.min.y..bounds.max.y).contains(&row.from.y))
                .map(|(_, shape)| shape),
        )
    }
}
