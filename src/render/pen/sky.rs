//! A sky of few lines: clouds, the sun or the moon, and gulls. Hatched, it is ruled, and more closely by night.

use super::Pen;
use super::hatching::GAP;
use super::plates::Plates;
use super::ruling::Ruling;
use super::spacing::{Line, Lines, Rank};
use crate::geom::polygon::{self, Linear};
use crate::geom::{Bounds, Polygon, Segment, Stretches, Vec2, direction, lerp, smoothstep, spread, steps, vec2};
use crate::random::{Seed, Stream};
use crate::render::lighting::light::Light;
use crate::render::sky::Orb;
use crate::render::visibility::ball::round;
use crate::render::{Backdrop, View};

const FAR_AWAY: Linear = Linear { slope: Vec2::ZERO, offset: -1e9 };
/// Where across, how far down and how wide, as shares of the picture.
const CLOUDS: [(f64, f64, f64); 4] = [(0.14, 0.36, 0.22), (0.86, 0.31, 0.2), (0.3, 0.16, 0.11), (0.68, 0.13, 0.09)];
/// With fewer pens than this to a picture's side, there is no room for a sky.
const SMALLEST_PICTURE: f64 = 250.0;

struct Sky<'a> {
    plates: &'a Plates<'a>,
    view: &'a View,
    /// A length that follows the picture's size, whatever its shape.
    unit: f64,
    /// Outlines that hide what is further off.
    shapes: Vec<Polygon>,
    lines: Lines,
}

pub fn trace(plates: &Plates, view: &View, light: &Light, pen: Pen) -> Vec<Line> {
    let unit = view.camera.size.element_product().sqrt();
    let mut sky = Sky { plates, view, unit, shapes: Vec::new(), lines: Lines::new(pen.width) };
    if let Backdrop::Sky { seed, .. } = view.backdrop
        && unit > SMALLEST_PICTURE * pen.width
    {
        let is_night = light.mood.dark > 0.6;
        if !is_night {
            sky.gulls(&mut seed.stream("birds"));
        }
        sky.clouds(&mut seed.stream("clouds"));
        sky.luminary(light);
        if pen.hatches {
            sky.rule(seed, is_night);
        }
    }
    sky.lines.all
}

impl Sky<'_> {
    fn is_free(&self, area: Bounds) -> bool {
        !self.view.overlays.calm.is_some_and(|calm| calm.grown(0.01 * self.unit).overlaps(&area))
    }

    fn add(&mut self, segment: Segment, stretches: Stretches, rank: Rank) {
        let open = stretches.without(&segment.within(self.shapes.iter().map(|shape| &shape[..])));
        self.lines.add(segment, &self.plates.visible(segment, FAR_AWAY, open), rank, -2.0);
    }

    /// The outline round some shapes together.
    fn add_shapes(&mut self, shapes: Vec<Polygon>) {
        if self.is_free(shapes.iter().flatten().copied().collect()) {
            for side in shapes.iter().flat_map(|shape| Segment::round(shape)) {
                let inner = side.beside(0.05 * self.plates.pen).within(shapes.iter().map(|shape| &shape[..]));
                self.add(side, Stretches::from(Segment::WHOLE).without(&inner), Rank::Outline);
            }
            self.shapes.extend(shapes);
        }
    }

    fn clouds(&mut self, random: &mut Stream) {
        let is_mirrored = random.chance(0.5);
        for (across, down, width) in CLOUDS {
            let across = if is_mirrored { 1.0 - across } else { across };
            let base = vec2(across + random.jitter(0.02), down + random.jitter(0.025)) * self.view.camera.size;
            let (width, peak) = (width * random.range(0.85, 1.1) * self.unit, random.jitter(0.3));
            let puff = |along: f64| {
                let swell = smoothstep(1.25, 0.0, (along - peak).abs()) * random.range(0.75, 1.1);
                let radius = width * lerp(0.085, 0.2, swell);
                let centre = base + vec2(along * width * 0.5, -radius * lerp(0.25, 0.95, swell));
                polygon::keep(&round(centre, radius), Linear { slope: -Vec2::Y, offset: base.y })
            };
            let body = Bounds::new(base - vec2(0.38, 0.05) * width, base + Vec2::X * (0.38 * width));
            let puffs = spread(-1.0, 1.0, 5).map(puff).chain([body.corners().into_iter().collect()]).collect();
            self.add_shapes(puffs);
        }
    }

    fn luminary(&mut self, light: &Light) {
        let orb = Orb::new(light, &self.view.camera);
        let (centre, radius) = (vec2(orb.x, lerp(0.1, 0.17, orb.lowness)) * self.view.camera.size, 0.03 * self.unit);
        let limb =
            |squash: f64, from: f64| steps(from, -from, 20).map(move |angle| direction(angle) * vec2(squash, 1.0));
        let tilt = direction(if orb.x > 0.5 { 25.0 } else { 155.0 });
        let crescent = limb(1.0, -90.0).chain(limb(0.4, 90.0)).map(|at| centre + at.rotate(tilt) * radius);
        if orb.opacity > 0.5 {
            self.add_shapes(vec![if light.luminary.is_moon { crescent.collect() } else { round(centre, radius) }]);
        }
    }

    fn gulls(&mut self, random: &mut Stream) {
        for across in [0.2, 0.78] {
            let flock = vec2(across + random.jitter(0.03), random.range(0.19, 0.22)) * self.view.camera.size;
            for bird in 0..random.int(2, 3) {
                let spot = flock + vec2(f64::from(bird - 1) * 0.032, random.jitter(0.016)) * self.unit;
                let span = direction(random.jitter(14.0)) * self.unit * random.range(0.008, 0.012);
                let wing = |out: f64| spot + vec2(out, -0.3 * direction(out.abs() * 140.0).y).rotate(span);
                if self.is_free(Bounds::around(spot, Vec2::splat(span.length()))) {
                    let line = Vec::from_iter(steps(-1.0, 1.0, 10).map(wing));
                    Segment::along(&line).for_each(|piece| self.add(piece, Segment::WHOLE.into(), Rank::Mark));
                }
            }
        }
    }

    /// Level strokes that thin out toward the horizon, and keep a margin.
    fn rule(&mut self, seed: Seed, is_night: bool) {
        let (size, pen, haze) = (self.view.camera.size, self.plates.pen, seed.noise("haze"));
        let area = Bounds::new(Vec2::splat(0.03 * self.unit), vec2(size.x - 0.03 * self.unit, 0.6 * size.y));
        let calm = self.view.overlays.calm.map(|calm| calm.grown(0.02 * self.unit).corners());
        let gap = GAP * pen * if is_night { 1.0 } else { 2.0 };
        for (number, row) in Ruling::new(Vec2::X, gap).across(&area.corners(), area) {
            let (y, down) = (f64::from(number), row.from.y / area.max.y);
            let cover = if is_night { lerp(1.15, 0.0, down * down) } else { lerp(0.56, 0.1, down) };
            let mut stretches = Stretches::default();
            for pair in Vec::from_iter(steps(0.0, 1.0, (row.length() / (3.0 * pen)) as usize + 1)).windows(2) {
                let x = pair[0] * row.length() / self.unit;
                if 0.55 * haze.smooth(x * 3.0, down * 14.0) + 0.45 * haze.at(x * 7.0, y * 3.1) < cover {
                    stretches.add([pair[0], pair[1]]);
                }
            }
            calm.iter().for_each(|calm| stretches.remove(row.within_convex(calm, 0.0, Segment::WHOLE)));
            self.add(row, stretches, Rank::Hatching);
        }
    }
}
