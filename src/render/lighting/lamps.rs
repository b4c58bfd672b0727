//! Lamplight: pools on ground and walls, halos in the air, and the lighthouse's beam.

use super::hours;
use super::light::Light;
use super::weather::weathered;
use crate::geom::{Bins, Bounds, Detail, Polygon, Rgb, Vec2, Vec3, polygon, smoothstep, steps};
use crate::render::camera::Camera;
use crate::render::drawing::paths::{Gradient, Spread};
use crate::render::visibility::ball;
use crate::render::visibility::facet::{self, Facet, Placed, Source};
use crate::scene::{Lamp, Part, Shape};
use crate::weather::Weather;

/// A pool cools through rose as it fades. Straight from yellow to blue it would pass through grey.
const POOL: [(f64, Rgb, f64); 5] = [
    (0.0, Rgb(0xffdc8c), 0.86),
    (0.25, Rgb(0xffbb66), 0.66),
    (0.5, Rgb(0xf58f60), 0.36),
    (0.75, Rgb(0xd0648a), 0.13),
    (1.0, Rgb(0xa050a0), 0.0),
];
/// On a green roof or wall it stays green, where rose would turn it to khaki.
const POOL_ON_GREEN: [(f64, Rgb, f64); 5] = [
    (0.0, Rgb(0xfff090), 0.86),
    (0.25, Rgb(0xd0ec70), 0.66),
    (0.5, Rgb(0x78dc78), 0.38),
    (0.75, Rgb(0x38c098), 0.14),
    (1.0, Rgb(0x2898b0), 0.0),
];
/// On a blue one, it has to be rosier still.
const POOL_ON_BLUE: [(f64, Rgb, f64); 5] = [
    (0.0, Rgb(0xffd090), 0.86),
    (0.25, Rgb(0xffa080), 0.66),
    (0.5, Rgb(0xf070b0), 0.38),
    (0.75, Rgb(0xb058e0), 0.14),
    (1.0, Rgb(0x8050e0), 0.0),
];
/// The beam cools as a pool does.
const BEAM: [(f64, Rgb, f64); 5] = [
    (0.0, Rgb(0xfff0b0), 0.9),
    (0.16, Rgb(0xffd890), 0.6),
    (0.42, Rgb(0xffb8a8), 0.28),
    (0.72, Rgb(0xd0a0f0), 0.11),
    (1.0, Rgb(0x90a0ff), 0.0),
];
/// The beam's half width at the lamp and at its far end, in cells.
const BEAM_SPREAD: [f64; 2] = [0.1, 1.05];
/// No lamp that moves shines further than this from its board's corner, in cells.
const ROAMING: f64 = 22.0;
/// At this strength or less, lamps are off.
const FAINTEST: f64 = 0.02;

/// The lamps that are alight.
pub struct Lamps<'a> {
    pub lit: Vec<(&'a Placed<'a>, &'a Lamp)>,
    /// From 0 to 1, as the dark comes on.
    pub strength: f64,
    weather: Weather,
    detail: Detail,
    /// Where a title stands, which a beam stops short of.
    title: Option<Bounds>,
    bins: Bins,
}

pub struct Pool {
    /// Which lamp throws it.
    pub lamp: usize,
    pub gradient: Gradient,
    /// An outline round all that it touches.
    pub reach: Polygon,
}

/// From 0 to 1, as the dark comes on.
fn strength(dark: f64) -> f64 {
    smoothstep(0.1, 0.9, dark)
}

pub fn lamps_are_lit(minute: u16, weather: Weather) -> bool {
    strength(weathered(hours::mood(minute), weather).gloom) > FAINTEST
}

/// A beam goes round, so in a still it may be caught at its best: across the picture, where it veils least of its own board.
fn clearest_beam_end(lamp: &Lamp, placed: &Placed) -> Option<Vec3> {
    /// How far it swings toward the viewer, and how many parts it must spare to be worth that.
    const SWINGS: [(f64, f64); 3] = [(0.4, 0.0), (0.95, 8.0), (-0.15, 8.0)];
    const INLAND: f64 = 12.0;
    let (seaward, Placed { chunk, projection: view, .. }) = (lamp.beam?, placed);
    let source = view.point(lamp.position);
    let spot = |part: &Part| match part.shape {
        Shape::Solid { corners, .. } => chunk.points(corners).next().unwrap_or_default(),
        Shape::Ball { centre, .. } => centre,
        Shape::Rod { ends, .. } => ends[0],
    };
    let spots = Vec::from_iter(chunk.parts.iter().map(|part| view.point(spot(part)) - source));
    let clutter = |reach: Vec3| {
        let along = view.vector(reach);
        let veiled = |spot: &Vec2| {
            let (share, aside) =
                (spot.dot(along) / along.length_squared(), spot.perp_dot(along).abs() / along.length());
            let is_within =
                (0.08..0.8).contains(&share) && aside < (0.25 + share * BEAM_SPREAD[1]) * view.magnification();
            if is_within { 1.0 - share } else { 0.0 }
        };
        spots.iter().map(veiled).sum::<f64>()
    };
    let choices = [1.0, -1.0].into_iter().flat_map(|hand| {
        SWINGS.map(|(swing, price)| {
            let across = view.rightward() * hand;
            let reach = (across + view.toward.with_z(0.0) * swing).normalize() * seaward.length();
            (reach, clutter(reach) + price + if across.dot(seaward) < 0.0 { INLAND } else { 0.0 })
        })
    });
    choices.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(reach, _)| lamp.position + reach)
}

impl<'a> Lamps<'a> {
    pub fn new(placed: &'a [Placed<'a>], light: &Light, detail: Detail, title: Option<Bounds>) -> Self {
        let strength = strength(light.mood.gloom);
        let all = placed.iter().flat_map(|placed| placed.chunk.lamps.iter().map(move |lamp| (placed, lamp)));
        let lit: Vec<_> = all.filter(|_| strength > FAINTEST).collect();
        let reaches = lit
            .iter()
            .map(|(placed, lamp)| Bounds::around(placed.shift + lamp.position.truncate(), Vec2::splat(lamp.reach)));
        // The bins decide the order of the pools, so a lamp that moves is given room for all that it may do.
        let room = |(reach, (placed, lamp)): (Bounds, &(&Placed, &Lamp))| match lamp.moves {
            true => Bounds::around(placed.shift, Vec2::splat(ROAMING)),
            false => reach,
        };
        let area = reaches.clone().zip(&lit).map(room).fold(Bounds::around(Vec2::ZERO, Vec2::ONE), Bounds::union);
        Self { bins: Bins::new(area, 2.0, reaches), lit, strength, weather: light.weather, detail, title }
    }

    fn beam_end(&self, lamp: &Lamp, placed: &Placed) -> Option<Vec3> {
        /// The share of its length in which it is bright.
        const BRIGHT: f64 = 0.7;
        let end = if lamp.moves { lamp.position + lamp.beam? } else { clearest_beam_end(lamp, placed)? };
        let is_under_the_title = |&share: &f64| {
            let pixel = placed.projection.point(lamp.position.lerp(end, share * BRIGHT));
            self.title.is_some_and(|title| title.contains(pixel))
        };
        Some(steps(0.3, 1.0, 14).find(is_under_the_title).map_or(end, |share| lamp.position.lerp(end, share)))
    }

    /// The halos and beams, which take their places in the paint order like anything else.
    pub fn haze(&self, camera: &Camera) -> Vec<Facet<'a>> {
        let mut facets = Vec::new();
        for &(placed, lamp) in &self.lit {
            let (view, size) = (&placed.projection, placed.projection.magnification());
            let mut add = |source, outline, depth| {
                let facet = Facet::new(placed, u32::MAX, source, outline, depth, lamp.position.z - lamp.halo);
                if facet.bounds.overlaps(&camera.frame()) {
                    facets.push(facet);
                }
            };
            if let Some(end) = self.beam_end(lamp, placed)
                && let Some((outline, depth)) = facet::ribbon(view, [lamp.position, end], BEAM_SPREAD.map(|w| w * size))
            {
                add(Source::Beam(lamp), outline, depth);
            }
            if lamp.halo > 0.0 {
                let depth = view.plane(lamp.position + view.toward * (lamp.halo * 0.6), view.toward);
                add(Source::Halo(lamp), ball::casing(view.point(lamp.position), lamp.halo * size), depth);
            }
        }
        facets
    }

    /// The gradient that fills a halo or a beam.
    pub fn haze_gradient(&self, facet: &Facet) -> Option<Gradient> {
        let view = &facet.placed.projection;
        match facet.source {
            Source::Halo(lamp) => {
                let spread = Spread::circle(view.point(lamp.position), lamp.halo * view.magnification());
                Some(Gradient::fading(spread, lamp.colour, self.strength * 0.8))
            }
            Source::Beam(lamp) => {
                // A long ellipse fades toward the sides as well as the end, so only near the lamp has the beam an edge.
                let centre = view.point(lamp.position);
                let strength = if self.weather == Weather::Fog { 1.0 } else { self.strength };
                let along = view.point(self.beam_end(lamp, facet.placed)?) - centre;
                let across = along.normalize_or_zero().perp() * (BEAM_SPREAD[1] * 0.62 * view.magnification());
                Some(Gradient::new(Spread::Radial { centre, axes: [along, across] }, strength, BEAM))
            }
            _ => None,
        }
    }

    /// Calls `each` with the index, position and reach of the lamps near some points of a chunk.
    fn near(&self, placed: &Placed, area: Bounds, mut each: impl FnMut(usize, Vec3, f64)) {
        self.bins.search(&Bounds::new(area.min + placed.shift, area.max + placed.shift), |index| {
            let (home, lamp) = self.lit[index];
            if lamp.reach > 0.0 {
                each(index, lamp.position + (home.shift - placed.shift).extend(0.0), lamp.reach);
            }
        });
    }

    /// How much lamplight falls on a small surface, from 0 to about 1.
    pub fn falling_on(&self, facet: &Facet, point: Vec3, normal: Vec3) -> f64 {
        let mut total = 0.0;
        if !self.lit.is_empty() && self.detail == Detail::Near {
            self.near(facet.placed, Bounds::around(point.truncate(), Vec2::ZERO), |_, lamp, reach| {
                let facing = 0.55 + 0.45 * (lamp - point).normalize_or_zero().dot(normal);
                total += facing * smoothstep(reach, reach * 0.2, lamp.distance(point));
            });
        }
        total * self.strength
    }

    /// A lamp in wet paving: a streak down the picture, round its mirror image.
    fn gleam(&self, lamp: usize, centre: Vec2, cell: f64) -> Pool {
        const STOPS: [(f64, Rgb, f64); 3] =
            [(0.0, Rgb(0xfff4c8), 1.0), (0.45, Rgb(0xffd078), 0.6), (1.0, Rgb(0xf8a060), 0.0)];
        let half = Vec2::new(0.13, 0.6) * cell;
        let spread = Spread::Radial { centre, axes: [Vec2::X * half.x, Vec2::Y * half.y] };
        let reach = Polygon::from_slice(&Bounds::around(centre, half).corners());
        Pool { lamp: self.lit.len() + lamp, gradient: Gradient::new(spread, self.strength.sqrt(), STOPS), reach }
    }

    /// The pools of light on a face.
    pub fn pools(&self, facet: &Facet, normal: Vec3) -> Vec<Pool> {
        const STEPS: f64 = 5.0;
        let mut pools = Vec::new();
        if self.lit.is_empty() || (self.detail < Detail::Near && !facet.is_floor()) {
            return pools;
        }
        let view = &facet.placed.projection;
        let area = facet.outline.iter().map(|&pixel| facet.lift(pixel).truncate()).collect();
        let corner = facet.lift(facet.outline[0]);
        let is_paved = |colour: Rgb| colour.oklab().0.y > -0.03;
        let is_wet = self.weather.is_wet()
            && facet.is_floor()
            && facet.face().is_some_and(|face| is_paved(face.material.colour));
        // Floors share their pools, whatever they are made of.
        let stops = match facet.face().filter(|_| !facet.is_floor()).map(|face| face.material.colour.oklab().0) {
            Some(own) if own.y < -0.03 && own.z > own.y => POOL_ON_GREEN,
            Some(own) if own.z < -0.025 && own.y < 0.03 => POOL_ON_BLUE,
            _ => POOL,
        };
        self.near(facet.placed, area, |lamp, position, reach| {
            let distance = (position - corner).dot(normal);
            let nearness = (smoothstep(reach, reach * 0.5, distance) * STEPS).round() / STEPS;
            if distance < 0.02 || nearness == 0.0 {
                return;
            }
            let radius = (reach * reach - distance * distance).sqrt();
            let (u, v) = normal.any_orthonormal_pair();
            let (centre, axes) =
                (view.point(position - normal * distance), [u, v].map(|axis| view.vector(axis * radius)));
            let rim = |size: f64| {
                let mut rim: Polygon =
                    ball::casing(Vec2::ZERO, size).iter().map(|at| centre + axes[0] * at.x + axes[1] * at.y).collect();
                polygon::orient(&mut rim);
                rim
            };
            // A wall that only the faint rim would touch goes without. Floors lie edge to edge, and can't.
            if polygon::overlap(&rim(if facet.is_floor() { 1.0 } else { 0.7 }), &facet.outline, 0.0) {
                let strength = self.strength * nearness * if facet.is_floor() { 1.0 } else { 0.8 };
                let gradient = Gradient::new(Spread::Radial { centre, axes }, strength, stops);
                pools.push(Pool { lamp, gradient, reach: rim(1.0) });
                if is_wet && self.lit[lamp].1.halo > 0.0 {
                    pools.push(self.gleam(
                        lamp,
                        view.point(position - normal * (1.75 * distance)),
                        view.magnification(),
                    ));
                }
            }
        });
        pools
    }
}
