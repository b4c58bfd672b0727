//! The plane at sea level: depth bands, shadows, foam and sand.

mod layers;
mod reflection;

use glam::{IVec2, ivec2};

use super::View;
use super::drawing::draw_list::DrawList;
use super::drawing::paths::Ink;
use super::drawing::recolouring::Pigment;
use super::lighting::light::Exposure;
use super::lighting::shadow::Shade;
use super::paint::painter::{Lighting, Painter, sealed};
use super::seams::WATER_BAND_LAP;
use super::visibility::facet::Facet;
use super::visibility::occlusion::OcclusionMask;
use crate::geom::contour::Field;
use crate::geom::{Bounds, Detail, Polygon, Rgb, Vec2, Vec3, polygon, steps, vec2};
use crate::phase::Phase;
use crate::random::Seed;
use crate::scene::{Coat, Seabed};
use crate::weather::Weather;
pub use layers::SUBLAYERS;
use layers::{BANDS, SeaLayer};

/// Each line of foam: its distance from the shore, its width and its opacity.
const SURF: [(f64, f64, f64); 3] = [(-0.02, 0.085, 0.95), (0.17, 0.04, 0.6), (0.36, 0.025, 0.35)];
const WET_SAND: f64 = -0.2;
const FOAM: Rgb = Rgb(0xf6fffb);
const SHADOW: Rgb = Rgb(0x0c3f86);
/// The length that the straight pieces of a contour aim for, in pixels.
const SEGMENT: f64 = 13.0;

pub fn paint(
    seas: &[Facet],
    standing: &[Facet],
    occlusion: &OcclusionMask,
    lighting: &Lighting,
    view: &View,
) -> DrawList {
    let mut painter = Painter::new(lighting);
    for sea in seas {
        if let Some(seabed) = &sea.placed.chunk.seabed {
            Waters::new(sea, seabed, view.detail).paint(&mut painter, occlusion, lighting, view.phase);
        }
    }
    if view.detail > Detail::Far {
        reflection::paint(&mut painter, seas, standing, occlusion, lighting, view);
    }
    painter.list.settle();
    painter.list
}

/// One board's sea.
pub struct Waters<'a> {
    facet: &'a Facet<'a>,
    seabed: &'a Seabed,
    detail: Detail,
    field: Field,
    step: f64,
    /// The least and the greatest distance from the shore.
    range: (f64, f64),
}

impl<'a> Waters<'a> {
    pub fn new(facet: &'a Facet<'a>, seabed: &'a Seabed, detail: Detail) -> Self {
        let finest = if detail == Detail::Far { 2.0 } else { 12.0 };
        let per_cell = (facet.placed.projection.magnification() / SEGMENT).clamp(2.0, finest) as usize;
        let step = 1.0 / per_cell as f64;
        let weights: Vec<_> = (0..=seabed.side * per_cell).map(|index| seabed.weights(index as f64 * step)).collect();
        let field =
            Field::sample(weights.len(), |x, y| seabed.blend(weights[x].0, &weights[x].1, weights[y].0, &weights[y].1));
        let range = field.samples.iter().fold((f64::MAX, f64::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        Self { facet, seabed, detail, field, step, range }
    }

    /// The outlines round all that lies further out than `shore_distance`.
    fn beyond(&self, shore_distance: f64) -> Vec<Polygon> {
        self.on_screen(self.field.outlines(shore_distance, |sample| sample > shore_distance))
    }

    /// The outlines round all that lies further in than `shore_distance`.
    pub fn within(&self, shore_distance: f64) -> Vec<Polygon> {
        self.on_screen(self.field.outlines(shore_distance, |sample| sample < shore_distance))
    }

    fn on_screen(&self, outlines: Vec<Vec<Vec2>>) -> Vec<Polygon> {
        let project = |at: &Vec2| self.facet.placed.projection.point((at * self.step).extend(0.0));
        outlines.iter().map(|outline| outline.iter().map(project).collect()).collect()
    }

    fn paint(&self, painter: &mut Painter, occlusion: &OcclusionMask, lighting: &Lighting, phase: Phase) {
        let (light, (nearest, farthest)) = (lighting.light, self.range);
        painter.list.pigment = Pigment::SEA;
        let first = BANDS.partition_point(|&start| start <= nearest).max(1) - 1;
        for (band, &start) in BANDS.iter().enumerate().skip(first) {
            let ink = Ink::Opaque(light.water(self.seabed.water(start * 1.1)));
            if band == first {
                painter.list.add(band as u8, ink, &sealed(&self.facet.outline));
            } else if start < farthest {
                self.beyond(start).iter().for_each(|outline| painter.list.add(band as u8, ink, outline));
            }
        }
        if self.detail == Detail::Near && nearest < 0.0 && light.weather == Weather::Clear {
            self.dapple(painter, occlusion, lighting, phase);
        }
        for (decal, outline) in self.facet.visible_decals() {
            let ink = painter.shades.ink(decal.material, Exposure::rounded(1.0));
            // However thin, the rim must reach past the bands of water, or their edges would show as dashes.
            let outline = if decal.coat == Coat::Band { polygon::grow(&outline, WATER_BAND_LAP) } else { outline };
            painter.list.add(SeaLayer::Mark as u8, ink, &outline);
        }

        let shadows = match lighting.shadows.on(self.facet, Vec3::Z, |shadow| !occlusion.hides_box(Bounds::of(shadow)))
        {
            Shade::Partial(shadows) => shadows,
            Shade::None | Shade::Full => Vec::new(),
        };
        let depth_of_shadow = (light.mood.direct.1 * 0.9).min(0.26) * light.luminary.presence;
        let ink = Ink::with_opacity(light.water(SHADOW).tone(-0.5 * light.mood.dark), depth_of_shadow);
        shadows.iter().for_each(|shadow| painter.list.add(SeaLayer::Shadow as u8, ink, shadow));
        if nearest < 0.0 {
            self.beach(painter, &shadows, occlusion, lighting);
            self.surf(painter, phase);
        }
    }

    /// A net of light on the sand in the shallows: the wavering edges of a honeycomb.
    fn dapple(&self, painter: &mut Painter, occlusion: &OcclusionMask, lighting: &Lighting, phase: Phase) {
        const MESH: Vec2 = vec2(0.25, 3.0 / 7.0);
        const SHALLOWS: std::ops::Range<f64> = 0.42..1.4;
        let ink = Ink::with_opacity(FOAM, 0.26 * (1.0 - lighting.light.mood.dark));
        let (view, seed) = (&self.facet.placed.projection, Seed::from_text("dapple"));
        let knot = |at: IVec2| {
            let (seed, zigzag) = (seed.at(at.x, at.y), if at.element_sum() % 2 == 0 { 0.16 } else { -0.16 });
            let wander = vec2(seed.at(0, 0).fraction(), seed.at(0, 1).fraction()) - 0.5;
            (at.as_dvec2() + Vec2::Y * zigzag + wander * vec2(0.7, 0.4)) * MESH
        };
        let count = (self.seabed.side as f64 / MESH).as_ivec2();
        for at in (1..count.y).flat_map(|y| (1..count.x - 1).map(move |x| ivec2(x, y))) {
            let from = knot(at);
            // It frays toward deep water.
            let shore_distance = self.seabed.shore_distance(from);
            if !(SHALLOWS.start..SHALLOWS.end - 0.5 * seed.at(at.x, at.y).fraction()).contains(&shore_distance)
                || occlusion.hides_box(Bounds::around(view.point(from.extend(0.0)), Vec2::ZERO))
            {
                continue;
            }
            let onward =
                [Some(at + IVec2::X), (at.element_sum() % 2 == 0 && at.y + 1 < count.y).then_some(at + IVec2::Y)];
            let swayed = |knot: Vec2| knot + vec2(phase.wave(2, knot.y * 0.9), phase.wave(2, knot.x * 1.1)) * 0.035;
            for (from, to) in onward.into_iter().flatten().map(|to| (swayed(from), swayed(knot(to)))) {
                // Straight strands of one width would look like cracks in a glaze.
                let (across, bow) =
                    ((to - from).normalize().perp(), seed.at(at.x, at.y).at(1, 0).fraction() * 0.14 - 0.07);
                let edge = |t: f64, hand: f64| {
                    let belly = 4.0 * t * (1.0 - t);
                    from.lerp(to, t) + across * (bow * belly + hand * (0.026 - 0.018 * belly))
                };
                let strand = steps(0.0, 1.0, 3).map(|t| edge(t, -1.0)).chain(steps(1.0, 0.0, 3).map(|t| edge(t, 1.0)));
                painter.list.add(
                    SeaLayer::Mark as u8,
                    ink,
                    &Polygon::from_iter(strand.map(|corner| view.point(corner.extend(0.0)))),
                );
            }
        }
    }

    /// The wind's marks on dry sand: crescents in twos and threes.
    fn ripples(&self, painter: &mut Painter, occlusion: &OcclusionMask, lighting: &Lighting) {
        const MESH: f64 = 0.75;
        const WIND: Vec2 = vec2(0.6, 0.8);
        let colour = painter.shades.shade(Rgb(0xd08c58), lighting.light.exposure(Vec3::Z));
        let (view, count) = (&self.facet.placed.projection, (self.seabed.side as f64 / MESH) as i32);
        let board = Bounds::of(&[Vec2::ZERO, Vec2::splat(self.seabed.side as f64)]);
        let is_dry = |at: &Vec2| board.contains(*at) && self.seabed.shore_distance(*at) < WET_SAND - 0.08;
        for at in (0..count).flat_map(|y| (0..count).map(move |x| ivec2(x, y))) {
            let seed = Seed::from_text("ripples").at(at.x, at.y);
            let chance = |index: i32| seed.at(index, 0).fraction();
            let first = (at.as_dvec2() + 0.1 + vec2(chance(0), chance(1)) * 0.5) * MESH;
            if !is_dry(&first) || occlusion.hides_box(Bounds::around(view.point(first.extend(0.0)), Vec2::ZERO)) {
                continue;
            }
            for rank in 0..(chance(2) * 4.0) as i32 {
                let middle = first + WIND * (0.12 * f64::from(rank)) + WIND.perp() * (chance(3 + rank) - 0.5) * 0.3;
                let reach = 0.12 + 0.14 * chance(7 + rank);
                let edge = |t: f64, bow: f64| middle + WIND.perp() * (t * reach) + WIND * (bow * (1.0 - t * t));
                let lee = steps(1.0, -1.0, 4).map(|t| edge(t, 0.02));
                let crescent = Polygon::from_iter(steps(-1.0, 1.0, 4).map(|t| edge(t, 0.075)).chain(lee));
                if crescent.iter().all(is_dry) {
                    let outline = Polygon::from_iter(crescent.iter().map(|corner| view.point(corner.extend(0.0))));
                    painter.list.add(SeaLayer::Foam as u8, Ink::with_opacity(colour, 0.24), &outline);
                }
            }
        }
    }

    fn beach(&self, painter: &mut Painter, shadows: &[Polygon], occlusion: &OcclusionMask, lighting: &Lighting) {
        painter.list.pigment = Pigment::Of(self.seabed.sand);
        let lit = lighting.light.misted(lighting.light.exposure(Vec3::Z), 0.0);
        let (wet, dry) = (self.within(0.0), self.within(WET_SAND));
        let strands = [
            (&wet, self.seabed.sand.mix(Rgb(0xd8a060), 0.3), SeaLayer::WetSand, SeaLayer::ShadedWetSand),
            (&dry, self.seabed.sand, SeaLayer::Sand, SeaLayer::ShadedSand),
        ];
        for (outlines, albedo, layer, shaded_layer) in strands {
            let [bright, dim] = [lit, lit.shaded()].map(|exposure| Ink::Opaque(painter.shades.shade(albedo, exposure)));
            for outline in outlines {
                painter.list.add(layer as u8, bright, &polygon::grow(outline, 0.4));
                let bounds = Bounds::of(outline);
                for shadow in shadows.iter().filter(|shadow| Bounds::of(shadow).overlaps(&bounds)) {
                    let piece = polygon::clip(outline, shadow);
                    if polygon::area(&piece).abs() > 0.5 {
                        painter.list.add(shaded_layer as u8, dim, &piece);
                    }
                }
            }
        }

        if self.detail == Detail::Near {
            self.ripples(painter, occlusion, lighting);
        }
        painter.pools(self.facet, Vec3::Z, &wet.iter().map(|outline| &outline[..]).collect::<Vec<_>>());
    }

    /// The lines of foam wash in and out, the outermost first.
    fn surf(&self, painter: &mut Painter, phase: Phase) {
        let foam = painter.shades.froth(FOAM);
        painter.list.pigment = Pigment::SEA;
        for &(shore_distance, width, opacity) in &SURF[..if self.detail == Detail::Far { 1 } else { SURF.len() }] {
            // The first keeps hold of the sand's edge.
            let wash = phase.wave(2, shore_distance);
            let (shore_distance, width) = match shore_distance < 0.0 {
                true => (shore_distance - 0.04 * wash.max(0.0), width * (1.0 + 0.4 * wash)),
                false => (shore_distance - 0.07 * wash, width),
            };
            let inner = self.within(shore_distance).into_iter().map(|outline| outline.into_iter().rev().collect());
            for outline in self.within(shore_distance + width).into_iter().chain(inner) {
                painter.list.add(SeaLayer::Foam as u8, Ink::with_opacity(foam, opacity), &outline);
            }
        }
    }
}
