//! What shows on the water: ripples, reflections and the streaks of lamps, all as level, lens-shaped dashes.
//!
//! A true translucent mirror image turns brown where red meets teal. Instead the mirrored walls are sampled along
//! uneven rows, and each run of one colour becomes a dash.

use super::layers::SeaLayer;
use crate::geom::{Bounds, Detail, Oklab, Polygon, Rgb, Vec2, Vec3, lerp, polygon, smoothstep, steps, vec2};
use crate::phase::{Phase, rise_and_fall};
use crate::random::Seed;
use crate::render::drawing::paths::Ink;
use crate::render::drawing::recolouring::Pigment;
use crate::render::paint::painter::{Lighting, Painter};
use crate::render::sky::Orb;
use crate::render::visibility::facet::Facet;
use crate::render::visibility::occlusion::OcclusionMask;
use crate::render::{Backdrop, View};
use crate::scene::Role;

/// The distance between rows, in cells.
const ROW_GAP: f64 = 0.07;
/// Choppy water draws a reflection out to this many times its true length.
const STRETCH: f64 = 1.4;
/// Nothing higher than this, in cells, is reflected.
const HIGHEST: f64 = 3.0;
/// Smaller faces, in square cells, aren't reflected.
const SMALLEST: f64 = 0.012;
/// Dashes keep this far out from the sand.
const LEAST_SHORE_DISTANCE: f64 = 0.42;

/// Where a row crosses a mirrored face.
#[derive(Clone, Copy)]
struct Run {
    left: f64,
    right: f64,
    colour: Rgb,
    height: f64,
}

struct Surface<'a> {
    seas: &'a [Facet<'a>],
    occlusion: &'a OcclusionMask,
    slab: Polygon,
    /// Pixels to a cell.
    cell: f64,
    /// Where row 0 lies. Rows are fixed to the world, so that they stay put as the view moves.
    anchor: Vec2,
    seed: Seed,
    phase: Phase,
}

pub fn paint(
    painter: &mut Painter,
    seas: &[Facet],
    standing: &[Facet],
    occlusion: &OcclusionMask,
    lighting: &Lighting,
    view: &View,
) {
    let projection = &view.camera.projection;
    let surface = Surface {
        seas,
        occlusion,
        slab: view.slab.grown(-0.04).corners().iter().map(|corner| projection.point(corner.extend(0.0))).collect(),
        cell: projection.magnification(),
        anchor: view.camera.offset(),
        seed: Seed::from_text("ripples"),
        phase: view.phase,
    };
    painter.list.pigment = Pigment::SEA;
    surface.ripples(painter, lighting);
    if view.detail == Detail::Near {
        surface.reflections(painter, standing, lighting);
    }
    painter.list.pigment = Pigment::Light;
    surface.streaks(painter, lighting);
    if matches!(view.backdrop, Backdrop::Sky { .. }) {
        surface.glitter_path(painter, lighting);
    }
}

impl Surface<'_> {
    fn row_at(&self, y: f64) -> i32 {
        ((y - self.anchor.y) / (ROW_GAP * self.cell)).floor() as i32
    }

    fn y_of(&self, row: i32) -> f64 {
        self.anchor.y + (f64::from(row) + 0.15 + 0.7 * self.seed.at(row, 0).fraction()) * ROW_GAP * self.cell
    }

    /// The colour of the open water that shows at a pixel, if any does.
    fn water_at(&self, pixel: Vec2) -> Option<Rgb> {
        if self.occlusion.hides_box(Bounds::around(pixel, vec2(0.2 * self.cell, 0.0))) {
            return None;
        }
        let sea = self.seas.iter().find(|sea| sea.bounds.contains(pixel) && polygon::contains(&sea.outline, pixel))?;
        let seabed = sea.placed.chunk.seabed.as_ref()?;
        let shore_distance = seabed.shore_distance(sea.lift(pixel).truncate());
        (shore_distance > LEAST_SHORE_DISTANCE).then(|| seabed.water(shore_distance.round()))
    }

    /// A dash, with its half length in pixels and its thickness as a share of the row.
    fn dash(&self, painter: &mut Painter, layer: SeaLayer, ink: Ink, centre: Vec2, reach: f64, weight: f64) {
        let swell = (ROW_GAP * self.cell * 0.5 * weight).min(reach * 0.3);
        let bow = steps(-1.0, 1.0, if swell > 2.6 { 8 } else { 3 }).map(|t| vec2(t * reach, (t * t - 1.0) * swell));
        let mut lens: Polygon = bow.map(|offset| centre + offset).collect();
        (1..lens.len() - 1).for_each(|index| lens.push(centre * 2.0 - lens[index]));
        painter.list.add(layer as u8, ink, &polygon::clip(&lens, &self.slab));
    }

    /// How far the swell has pushed a row aside, in pixels.
    fn sway(&self, row: i32) -> Vec2 {
        Vec2::X * (0.055 * self.cell * self.phase.wave(3, f64::from(row) * -0.17))
    }

    fn ripples(&self, painter: &mut Painter, lighting: &Lighting) {
        let mood = &lighting.light.mood;
        // A low sun sets the whole sea glittering.
        let luminary = lighting.light.luminary;
        let glitter = if luminary.is_moon { 0.0 } else { smoothstep(0.6, 0.35, luminary.toward.z) * luminary.presence };
        // Most of all when it is ahead.
        let dazzle = glitter * lighting.light.against;
        let sheen =
            mood.sky[3].mix(mood.cloud[0], 0.5).tone(0.22 * mood.dark).mix(mood.direct.0.tone(0.4), 0.6 * dazzle);
        let glint = Ink::with_opacity(sheen, 0.4 + 0.3 * glitter + 0.2 * dazzle);
        let trough = Ink::Sheer(lighting.light.water(Rgb(0x0f5f9e)), 26);
        for sea in self.seas {
            let Some(seabed) = &sea.placed.chunk.seabed else { continue };
            for index in 0..(seabed.side * seabed.side) as i32 {
                let cell = glam::ivec2(index % seabed.side as i32, index / seabed.side as i32);
                let global = sea.placed.chunk.origin + cell;
                let mut random = self.seed.at(global.x, global.y).stream("ripple");
                let spot = cell.as_dvec2() + vec2(random.float(), random.float());
                let centre = sea.placed.projection.point(spot.extend(0.0));
                // Those that come and go must be more, to show as many.
                if (random.chance(0.62 + 0.38 * glitter) || self.phase.moves()) && self.water_at(centre).is_some() {
                    let ink = if random.chance(0.6 + 0.25 * glitter) { glint } else { trough };
                    for line in 0..random.int(1, 3) + (glitter * 2.0 + dazzle * 2.0) as i32 {
                        let shift = vec2(random.jitter(0.2), f64::from(line) * 0.075) * self.cell;
                        // In motion each opens, drifts and closes.
                        let lead = self.seed.at(global.x, global.y).fraction() - 0.13 * f64::from(line);
                        let drifting =
                            |age: f64| (vec2(0.3, 0.06) * (age - 0.5) * self.cell, 1.45 * rise_and_fall(age));
                        let (drift, size) = self.phase.age(2, lead).map_or((Vec2::ZERO, 1.0), drifting);
                        let reach = random.range(0.08, 0.27) * self.cell * size;
                        self.dash(painter, SeaLayer::Ripple, ink, centre + shift + drift, reach, 0.4);
                    }
                }
            }
        }
    }

    fn reflections(&self, painter: &mut Painter, standing: &[Facet], lighting: &Lighting) {
        let frame = lighting.camera.frame();
        let first = self.row_at(frame.min.y);
        let mut rows: Vec<Vec<Run>> = vec![Vec::new(); (self.row_at(frame.max.y) - first + 1) as usize];
        for facet in standing.iter().filter(|facet| facet.area > SMALLEST * self.cell * self.cell) {
            let Some(face) = facet.face().filter(|face| face.role == Role::Plain && face.normal.z < 0.6) else {
                continue;
            };
            let view = &facet.placed.projection;
            let mirror = |at: Vec3| view.point(at.with_z(-at.z * STRETCH)).extend(at.z);
            let corners: smallvec::SmallVec<[Vec3; 8]> = facet.placed.chunk.points(face.points).map(mirror).collect();
            let bounds: Bounds = corners.iter().map(|corner| corner.truncate()).collect();
            if facet.lowest < -0.01 || facet.lowest > HIGHEST || self.occlusion.hides_box(bounds) {
                continue;
            }
            let lit = lighting.light.exposure(face.normal.as_dvec3());
            let colour =
                lighting.light.glow(face.material).unwrap_or_else(|| painter.shades.shade(face.material.colour, lit));
            for row in self.row_at(bounds.min.y.max(0.0))..=self.row_at(bounds.max.y.min(frame.max.y)) {
                let y = self.y_of(row);
                let crossings = polygon::edges(&corners).filter(|(from, to)| (from.y > y) != (to.y > y));
                let mut crossings = crossings.map(|(from, to)| from.lerp(to, (y - from.y) / (to.y - from.y)));
                if let (Some(a), Some(b)) = (crossings.next(), crossings.next()) {
                    let run = Run { left: a.x.min(b.x), right: a.x.max(b.x), colour, height: (a.z + b.z) / 2.0 };
                    overlay(&mut rows[(row - first) as usize], run);
                }
            }
        }
        for (row, runs) in (first..).zip(rows) {
            for run in joined(runs, 0.02 * self.cell) {
                self.break_up(painter, lighting, row, run);
            }
        }
    }

    /// Paints a run as dashes, fewer and thinner the further it lies from what it mirrors.
    fn break_up(&self, painter: &mut Painter, lighting: &Lighting, row: i32, run: Run) {
        const LONGEST: f64 = 0.95;
        let length = (run.right - run.left) / self.cell;
        let fade = smoothstep(0.0, HIGHEST, run.height);
        // What moves can't draw its lot by where it is.
        let column = if self.phase.moves() { 0 } else { ((run.left - self.anchor.x) / self.cell * 8.0) as i32 };
        let mut random = self.seed.at(row, column).stream("dash");
        // Stone comes back faintly, so that sails and paintwork stand out.
        let seen = run.colour.oklab();
        let boldness = if seen.chroma() > 0.1 || seen.lightness() > 0.9 { 1.0 } else { 0.62 };
        // A sliver of something high up, such as a spoke or a cabin of a wheel, would come back as confetti.
        let count = if length > 0.12 + 0.26 * fade { (length / LONGEST).ceil() as usize } else { 0 };
        for x in crate::geom::spread(run.left, run.right, count) {
            let reach = length / count as f64 * random.range(0.42, 0.68) * self.cell;
            let centre = vec2(x + random.jitter(0.04 + 0.08 * fade) * self.cell, self.y_of(row));
            let weight = random.range(0.7, 1.05) * (1.0 - 0.5 * fade) * boldness;
            if let Some(water) = self.water_at(centre).filter(|_| random.chance(1.0 - 0.5 * fade * fade)) {
                painter.list.pigment = if seen.chroma() > 0.1 { Pigment::Own } else { Pigment::SEA };
                let ink = Ink::Opaque(mirrored(run.colour, lighting.light.water(water)));
                self.dash(painter, SeaLayer::Reflection, ink, centre + self.sway(row), reach, weight);
            }
        }
    }

    /// The road of light below a low sun, or the moon.
    fn glitter_path(&self, painter: &mut Painter, lighting: &Lighting) {
        let (light, size) = (lighting.light, lighting.camera.size);
        let orb = Orb::new(light, lighting.camera);
        let (colour, strength) = match light.luminary.is_moon {
            true => (Rgb(0xb8d4ff), 0.6 * orb.opacity),
            false => (light.mood.direct.0.tone(0.5), 0.9 * orb.opacity * smoothstep(0.2, 0.6, orb.lowness)),
        };
        let half_width = (size.x * size.y).sqrt() * 0.065;
        for row in (self.row_at(0.0)..=self.row_at(size.y)).filter(|_| strength > 0.02) {
            let mut random = self.seed.at(row, 1).stream("glitter");
            for _ in 0..2 {
                let aside = random.jitter(0.7) + random.jitter(0.7);

                // It runs toward the viewer, who stands below the middle.
                let across = lerp(orb.x, 0.5, smoothstep(0.0, 1.25, self.y_of(row) / size.y));
                let centre = vec2(across * size.x + aside * half_width, self.y_of(row));
                let fullness = smoothstep(1.3, 0.0, aside.abs());
                let reach = (0.06 + fullness * random.range(0.05, 0.36)) * self.cell;
                if random.chance(0.7) && self.water_at(centre).is_some() {
                    let ink = Ink::with_opacity(colour, strength * if fullness > 0.6 { 1.0 } else { 0.6 });
                    self.dash(painter, SeaLayer::Streak, ink, centre + self.sway(row) * 2.0, reach, 0.55);
                }
            }
        }
    }

    fn streaks(&self, painter: &mut Painter, lighting: &Lighting) {
        for (placed, lamp) in lighting.lamps.lit.iter().filter(|(_, lamp)| lamp.halo > 0.0) {
            let below = |depth: f64| placed.projection.point(lamp.position.with_z(-depth));
            let (top, bottom) =
                (below(lamp.position.z * 0.25), below(lamp.position.z * STRETCH + 0.4 + lamp.halo * 1.6));
            let global = placed.chunk.origin + (lamp.position.truncate() * 64.0).as_ivec2();
            let mut random = self.seed.at(global.x, global.y).stream("streak");
            for row in self.row_at(top.y)..=self.row_at(bottom.y) {
                if lamp.moves {
                    random = self.seed.at(row, 2).stream("streak");
                }
                let along = ((self.y_of(row) - top.y) / (bottom.y - top.y)).clamp(0.0, 1.0);
                let fullness = 4.0 * along * (1.0 - along);
                let centre = vec2(top.x + random.jitter(0.09) * self.cell, self.y_of(row));
                let reach = (0.04 + lamp.halo.min(0.6) * fullness * random.range(0.2, 0.75)) * self.cell;
                if random.chance(0.85) && self.water_at(centre).is_some() {
                    let opacity = lighting.lamps.strength * if fullness > 0.6 { 0.9 } else { 0.55 };
                    let ink = Ink::with_opacity(lamp.colour, opacity);
                    self.dash(painter, SeaLayer::Streak, ink, centre + self.sway(row), reach, 0.62);
                }
            }
        }
    }
}

/// A colour as the water gives it back. Strong colours keep their hue. Weak ones only lighten or darken the water,
/// since half way from sand to teal is mud.
fn mirrored(colour: Rgb, water: Rgb) -> Rgb {
    let (seen, water) = (colour.oklab(), water.oklab());
    let share = if seen.chroma() > 0.1 {
        seen.0.lerp(water.0, 0.13)
    } else {
        let lighter = seen.lightness() - water.lightness() + 0.02;
        (water.0 * (1.0 - 1.5 * lighter.max(0.0))).with_x(water.lightness() + lighter * 0.68)
    };
    // Rounding lets near-equal dashes share a path.
    Rgb(Oklab(share).rgb().0 & 0xf8f8f8 | 0x040404)
}

/// Lays `run` over the runs of a row, which stay sorted and apart.
fn overlay(runs: &mut Vec<Run>, run: Run) {
    let start = runs.partition_point(|other| other.right <= run.left);
    let end = runs.partition_point(|other| other.left < run.right).max(start);
    let before =
        runs[start..end].first().filter(|other| other.left < run.left).map(|&other| Run { right: run.left, ..other });
    let after =
        runs[start..end].last().filter(|other| other.right > run.right).map(|&other| Run { left: run.right, ..other });
    runs.splice(start..end, before.into_iter().chain([run]).chain(after));
}

/// Joins neighbours of like colour, such as the facets of a round tower.
fn joined(mut runs: Vec<Run>, gap: f64) -> Vec<Run> {
    const ALIKE: u32 = 110;
    runs.dedup_by(|next, kept| {
        let channels = kept.colour.channels().into_iter().zip(next.colour.channels());
        let joins =
            next.left - kept.right < gap && channels.map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() < ALIKE;
        if joins {
            kept.right = next.right;
        }
        joins
    });
    runs
}
