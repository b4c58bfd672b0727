//! What stands behind the slab.

mod aircraft;
mod airship;
mod balloon;
pub mod colours;
mod fireworks;
mod overcast;

use super::drawing::draw_list::DrawList;
use super::drawing::paths::{Gradient, Ink, Spread};
use super::drawing::recolouring::Pigment;
use super::lighting::light::Light;
use super::visibility::ball;
use super::visibility::facet::Placed;
use super::{Backdrop, Camera, View};
use crate::geom::{Bounds, Detail, Polygon, Rgb, Vec2, direction, lerp, polygon, smoothstep, spread, steps, vec2};
use crate::random::{Seed, Stream};
use crate::scene::SLAB_DEPTH;
use crate::weather::Weather;

const STARLIGHT: Rgb = Rgb(0xe9eeff);
const MOONLIGHT: Rgb = Rgb(0xfbf4d6);

pub fn paint(view: &View, light: &Light, placed: &[Placed]) -> DrawList {
    let mut list = DrawList::new(&view.camera);
    match view.backdrop {
        Backdrop::Clear => {}
        Backdrop::Plain(colour) => {
            list.pigment = Pigment::Exact;
            list.fill(Ink::Opaque(colour), &list.everywhere());
            slab_shadow(&mut list, view, colour.tone(-0.6));
        }
        Backdrop::Sky { seed, bands, wintry, has_fireworks } => {
            let size = view.camera.size;
            let mut sky = Sky {
                list: &mut list,
                view,
                light,
                size,
                unit: (size.x * size.y).sqrt(),
                seed,
                colours: colours::sky(light, bands, wintry),
            };
            sky.list.pigment = Pigment::Sky(sky.colours[1]);
            sky.wash();
            let is_clear = light.weather == Weather::Clear;
            if is_clear {
                sky.stars();
                sky.luminary();
            } else if light.weather == Weather::Fog {
                overcast::pale_sun(sky.list, view, light, seed);
            } else {
                sky.ceiling();
            }
            sky.clouds();
            if light.weather == Weather::Storm {
                overcast::lightning(sky.list, view, seed);
            }
            sky.list.pigment = Pigment::Own;
            if has_fireworks && !matches!(light.weather, Weather::Fog | Weather::Storm) {
                fireworks::paint(sky.list, view, light, seed);
            } else if is_clear && view.has_aircraft {
                aircraft::paint(sky.list, view, light, seed, placed);
            }
            if light.mood.gloom == light.mood.dark {
                sky.birds();
            }
            slab_shadow(
                &mut list,
                view,
                light.mood.shade.0.mix(light.mood.sky[0], 0.5).mix(Rgb(0x9058a8), 0.3 * (1.0 - light.mood.dark)),
            );
        }
    }
    list
}

/// The background's colours down some area of the picture. A clear one has none.
pub fn behind(view: &View, light: &Light, area: Bounds) -> Vec<Rgb> {
    match view.backdrop {
        Backdrop::Clear => Vec::new(),
        Backdrop::Plain(colour) => vec![colour],
        Backdrop::Sky { bands, wintry, .. } => {
            let colours = colours::sky(light, bands, wintry);
            let as_painted = |colour| view.recoloured(colour, Pigment::Sky(colours[1]));
            steps(area.min.y, area.max.y, 4).map(|y| as_painted(at_height(&colours, y / view.camera.size.y))).collect()
        }
    }
}

/// `down` is a share of the picture.
fn at_height(colours: &[Rgb; colours::BANDS], down: f64) -> Rgb {
    let position = down.clamp(0.0, 0.999) * (colours::BANDS - 1) as f64;
    colours[position as usize].mix(colours[position as usize + 1], position.fract())
}

/// A soft shadow, which shows that the slab floats: the same faint outline several times, each smaller.
fn slab_shadow(list: &mut DrawList, view: &View, colour: Rgb) {
    const DROP: f64 = 1.0;
    const LAYERS: usize = 8;
    for inset in steps(-0.35, 1.3, LAYERS - 1).filter(|_| view.has_ground) {
        let core = view.slab.grown(-inset - 1.2).corners();
        let rim = core.into_iter().zip([180.0, 270.0, 0.0, 90.0]).flat_map(|(corner, start)| {
            steps(start, start + 90.0, 5).map(move |angle| (corner + direction(angle) * 1.2).extend(-SLAB_DEPTH - DROP))
        });
        let outline: Polygon = rim.map(|point| view.camera.projection.point(point)).collect();
        list.fill(Ink::Sheer(colour, 2), &outline);
    }
}

/// Where the sun or the moon stands in a picture.
pub struct Orb {
    /// As a share of the width.
    pub x: f64,
    /// How far its light comes from the right, and from ahead, from -1 to 1.
    side: f64,
    ahead: f64,
    /// From 0 at noon to 1 near the horizon.
    pub lowness: f64,
    /// Of its disc.
    pub opacity: f64,
}

impl Orb {
    pub fn new(light: &Light, camera: &Camera) -> Self {
        let (luminary, projection) = (light.luminary, &camera.projection);
        let bearing = luminary.toward.truncate().normalize();
        let (side, ahead) =
            (bearing.dot(projection.rightward().truncate()), -bearing.dot(projection.toward.truncate().normalize()));
        let lowness = smoothstep(0.6, 0.25, luminary.toward.z);
        let in_view = smoothstep(-0.66, -0.54, ahead) * smoothstep(0.0, 0.6, lowness + ahead.max(0.0));
        let opacity = luminary.presence * if luminary.is_moon { 1.0 } else { in_view };
        // It hurries past the middle, where a landmark would cut it. In a turn that would be a leap.
        let reach = if luminary.is_moon { 0.41 } else { 0.37 };
        let hurry = if camera.is_turning { 1.0 } else { 3.0 };
        Self { x: 0.5 + reach * (side * hurry).clamp(-1.0, 1.0), side, ahead, lowness, opacity }
    }
}

struct Sky<'a> {
    list: &'a mut DrawList,
    view: &'a View,
    light: &'a Light,
    size: Vec2,
    /// A length that follows the picture's size, whatever its shape.
    unit: f64,
    seed: Seed,
    /// From the top of the picture to the bottom.
    colours: [Rgb; colours::BANDS],
}

impl Sky<'_> {
    fn colour_at(&self, y: f64) -> Rgb {
        at_height(&self.colours, y / self.size.y)
    }

    /// Whether something round would reach into the room that is kept calm.
    fn disturbs(&self, centre: Vec2, radius: f64) -> bool {
        self.view.overlays.calm.is_some_and(|calm| calm.grown(radius).contains(centre))
    }

    fn is_under_the_title(&self, area: Bounds) -> bool {
        self.view.overlays.open_title().is_some_and(|text| text.overlaps(&area))
    }

    fn wash(&mut self) {
        let stops = steps(0.0, 1.0, colours::BANDS - 1).zip(self.colours).map(|(offset, colour)| (offset, colour, 1.0));
        let ink =
            self.list.gradient(Gradient::new(Spread::Linear { from: Vec2::ZERO, to: self.size * Vec2::Y }, 1.0, stops));
        self.list.fill(ink, &self.list.everywhere());
    }

    /// How far the sky has slid sideways with the azimuth, as a share of the width.
    fn drift(&self) -> f64 {
        (self.view.camera.azimuth - 180.0) / 360.0
    }

    fn stars(&mut self) {
        let brightness = smoothstep(0.6, 1.0, self.light.mood.dark);
        self.list.pigment = Pigment::Own;
        let mut random = self.seed.stream("stars");
        for _ in 0..if brightness > 0.0 { 190 } else { 0 } {
            let height = random.float() * random.range(0.2, 0.3);
            let spot = vec2((random.float() + self.drift()).rem_euclid(1.0), height) * self.size;
            let class = random.pick(&[0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 1.0]);
            let radius = (self.unit * lerp(0.0006, 0.0013, class)).max(0.45);
            let radius = radius * (1.0 + 0.35 * class * self.view.phase.wave(3, height * 400.0));
            let ink = Ink::with_opacity(STARLIGHT, brightness * lerp(0.45, 1.0, class));
            if !self.is_under_the_title(Bounds::around(spot, Vec2::splat(radius))) {
                self.list.add(0, ink, &ball::round(spot, radius));
            }
        }
        self.list.settle();
    }

    /// The glow stands on the side that the light comes from. The sun's disc shows only if it isn't at our back.
    fn luminary(&mut self) {
        let (mut luminary, orb) = (self.light.luminary, Orb::new(self.light, &self.view.camera));
        let Orb { x, side, ahead, lowness, mut opacity } = orb;
        let spot = vec2(x, lerp(0.1, 0.2, lowness) + luminary.sunk - 0.04 * (1.0 - side.abs())) * self.size;
        // In a film it must fade before it gives way to a title.
        if let Some(calm) = self.view.overlays.calm.filter(|_| self.view.phase.moves()) {
            let gap = (spot.clamp(calm.min, calm.max) - spot).abs().max_element() / self.unit;
            luminary.presence *= smoothstep(0.05, 0.14, gap);
            opacity *= smoothstep(0.05, 0.14, gap);
        }

        let (colour, strength) = match luminary.is_moon {
            true => (Rgb(0x6486ea), 0.5),
            false => {
                // With no disc to explain it, peach over blue would be a grey smudge.
                let low = self
                    .light
                    .mood
                    .direct
                    .0
                    .mix(Rgb(0xffa088), 0.4)
                    .tone(0.15)
                    .mix(Rgb(0xffb8e0), 0.7 * (1.0 - opacity));
                (Rgb(0xf0fcff).mix(low, lowness), 0.6 + 0.3 * lowness)
            }
        };
        let radius = self.unit * if luminary.is_moon { 0.34 } else { 0.34 + 0.12 * lowness };
        let strength = strength * luminary.presence * smoothstep(-1.1, -0.5, ahead);
        if self.disturbs(spot, self.unit * 0.05) {
            return;
        }
        self.list.pigment = Pigment::Sky(self.colours[1]);
        let glow = self.list.gradient(Gradient::fading(Spread::circle(spot, radius), colour, strength));
        self.list.fill(glow, &ball::casing(spot, radius));

        if luminary.is_moon {
            let hand = if self.view.phase.moves() {
                (side * 3.0).clamp(-1.0, 1.0)
            } else if side > 0.0 {
                1.0
            } else {
                -1.0
            };
            let (radius, lit_side) = (self.unit * 0.024, direction(90.0 - 65.0 * hand));
            let limb = |squash: f64| steps(-90.0, 90.0, 20).map(move |angle| direction(angle) * vec2(squash, 1.0));
            let rim = limb(1.0).chain(limb(0.5).map(|at| at * vec2(1.0, -1.0)));
            let crescent: Polygon = rim.map(|at| spot + at.rotate(lit_side) * radius).collect();
            self.list.fill(
                Ink::with_opacity(self.colour_at(spot.y).mix(colour, 0.86 * strength), 0.85 * luminary.presence),
                &ball::round(spot, radius),
            );
            self.list.pigment = Pigment::Light;
            self.list.fill(Ink::with_opacity(MOONLIGHT, luminary.presence), &crescent);
        } else {
            let (reach, gold) = (self.unit * 0.13, Rgb(0xffe0a0).mix(Rgb(0xffb070), self.light.mood.dark));
            self.list.pigment = Pigment::Light;
            let corona = self.list.gradient(Gradient::fading(Spread::circle(spot, reach), gold, opacity * lowness));
            self.list.fill(corona, &ball::casing(spot, reach));
            // Half faded, it would pass for the moon, so it melts into its own glare instead.
            let (white, radius) =
                (Rgb(0xfffbe2).mix(Rgb(0xffd48c), self.light.mood.dark), self.unit * 0.03 * lerp(2.4, 1.0, opacity));
            let stops = [(0.0, white, 1.0), (0.97 * opacity * opacity, white, 0.6 + 0.4 * opacity), (1.0, white, 0.0)];
            let disc =
                self.list.gradient(Gradient::new(Spread::circle(spot, radius), smoothstep(0.0, 0.7, opacity), stops));
            self.list.fill(disc, &ball::casing(spot, radius));
        }
    }

    /// Banks of cumulus: some behind the town, and nearer ones along the bottom.
    fn clouds(&mut self) {
        /// Where across, how far down and how wide, as shares of the picture, and how solid.
        const BANKS: [(f64, f64, f64, f64); 8] = [
            (0.14, 0.44, 0.4, 0.92),
            (0.87, 0.4, 0.38, 0.95),
            (0.99, 0.55, 0.25, 0.7),
            (0.0, 0.56, 0.24, 0.7),
            (0.03, 0.97, 0.4, 0.85),
            (0.98, 0.97, 0.38, 0.85),
            (0.16, 1.04, 0.34, 0.9),
            (0.82, 1.05, 0.34, 0.9),
        ];
        /// Small ones, high up, of which a sky has none, one or both.
        const PUFFS: [(f64, f64, f64, f64); 2] = [(0.72, 0.15, 0.14, 1.0), (0.3, 0.15, 0.11, 0.9)];
        self.list.pigment = Pigment::Sky(self.colours[1]);
        let mut random = self.seed.stream("clouds");
        let (mirrored, cloudiness) = (random.chance(0.5), random.range(0.62, 1.2));
        let orb = Orb::new(self.light, &self.view.camera);
        let sway = direction(self.view.camera.azimuth).y * 0.05;
        for (across, down, width, solidity) in
            BANKS.into_iter().chain(PUFFS.into_iter().take(if self.light.weather == Weather::Clear {
                random.int(0, 2) as usize
            } else {
                0
            }))
        {
            let across = if mirrored { 1.0 - across } else { across } + random.jitter(0.05) + sway;
            let base = vec2(across, down + random.jitter(if down > 1.0 { 0.0 } else { 0.05 })) * self.size;
            let width = width * cloudiness * random.range(0.85, 1.15) * self.unit;
            let height = width * random.range(0.36, 0.46);
            // It must be there from all sides of a turn, or from none.
            let home = if self.view.camera.is_turning { base - Vec2::X * sway * self.size.x } else { base };
            if self.is_under_the_title(Bounds::new(home - vec2(width * 0.6, height), home + Vec2::X * (width * 0.6))) {
                continue;
            }
            // A puff melts away as the sun or the moon comes near, which it would only smudge.
            let nearness = if down < 0.2 { orb.opacity * smoothstep(0.2, 0.12, (across - orb.x).abs()) } else { 0.0 };
            let solidity = solidity * (1.0 - nearness);
            let [lit, shaded] = self.light.mood.cloud;
            self.bank(&mut random, base, vec2(width, height), lit, solidity);
            let shift = vec2(random.jitter(0.12) * width, 0.06 * height);
            self.bank(
                &mut random,
                base + shift,
                vec2(width * 0.8, height * 0.72),
                shaded
                    .mix(self.colour_at(base.y), if down > 0.9 { 0.9 } else { 0.3 })
                    .mix(lit, if down > 0.9 { 0.5 } else { 0.0 }),
                solidity * 0.7,
            );
        }
    }

    /// Bank upon bank, from side to side, darkest overhead.
    fn ceiling(&mut self) {
        let (mut random, [lit, shaded]) = (self.seed.stream("ceiling"), self.light.mood.cloud);
        for (down, lightness) in [(0.1, 0.0), (0.21, 0.25), (0.33, 0.5)] {
            let count = (self.size.x / self.unit * 2.6).ceil() as usize;
            for across in spread(-0.1, 1.1, count) {
                let base = vec2(across + random.jitter(0.06), down + random.jitter(0.03)) * self.size;
                let width = self.unit * random.range(0.36, 0.5);
                self.bank(&mut random, base, vec2(width, width * 0.36), shaded.mix(lit, lightness + 0.15), 0.8);
            }
        }
    }

    /// A heap of round puffs on a base line, which fades into the sky below. In motion it drifts to and fro.
    fn bank(&mut self, random: &mut Stream, base: Vec2, size: Vec2, colour: Rgb, solidity: f64) {
        let base = base + Vec2::X * (0.018 * size.x * self.view.phase.wave(1, size.x / self.unit * 9.0));
        let fade = Spread::Linear { from: base - Vec2::Y * size.y, to: base };
        let haze = self.colour_at(base.y).mix(colour, 0.6);
        // Its crest is opaque, or the sun would show through it like a ghost.
        let crest = self.colour_at(base.y - size.y * 0.9).mix(colour, 0.95 * solidity);
        let waist = self.colour_at(base.y - size.y * 0.45).mix(haze, 0.68 * solidity);
        let stops = if (0.25..0.5).contains(&(base.y / self.size.y)) && solidity > 0.8 {
            [(0.1, crest, 1.0), (0.55, waist, 1.0), (1.0, haze, 0.0)]
        } else {
            [(0.1, colour, 0.95 * solidity), (0.55, haze, 0.68 * solidity), (1.0, haze, 0.0)]
        };
        let ink = self.list.gradient(Gradient::new(fade, 1.0, stops));
        let (peak, above) = (random.jitter(0.4), polygon::Linear { slope: -Vec2::Y, offset: base.y });
        let mut add = |centre: Vec2, radius: f64| {
            let puff = ball::round(centre, radius);
            if centre.y + radius < base.y {
                self.list.add(0, ink, &puff)
            } else {
                self.list.add(0, ink, &polygon::keep(&puff, above))
            }
        };
        // A low puff at each end makes it taper.
        for hand in [-1.0, 1.0] {
            add(base + vec2(hand * (size.x * 0.4 + size.y * 0.34), -size.y * 0.04), size.y * 0.27);
        }
        for along in spread(-1.0, 1.0, 5) {
            let swell = smoothstep(1.5, 0.0, (along - peak).abs()) * random.range(0.8, 1.0);
            let radius = size.y * lerp(0.3, 0.56, swell);
            let centre = base + vec2(along * size.x / 2.0, -(size.y * swell * 0.92 - radius).max(0.0));
            add(centre, radius);
            add(centre.with_y(base.y), radius * 0.9);
            let mut bearing = random.range(180.0, 200.0);
            while bearing < 360.0 {
                let share = random.range(0.24, 0.44);
                add(centre + direction(bearing) * radius * (1.1 - share * 0.8), radius * share);
                bearing += share * 100.0;
            }
        }
        self.list.settle();
    }

    fn birds(&mut self) {
        const WING: [[f64; 2]; 5] = [[0.0, 0.22], [0.42, -0.16], [1.0, -0.08], [0.42, -0.38], [0.0, -0.02]];
        let ink = Ink::with_opacity(self.light.mood.cloud[0].tone(0.6), smoothstep(0.6, 0.2, self.light.mood.dark));
        let mut random = self.seed.stream("birds");
        for side in [0.27, 0.76].into_iter().filter(|_| self.view.detail > Detail::Far) {
            let flock = vec2(side + random.jitter(0.05), random.range(0.12, 0.2)) * self.size;
            if self.disturbs(flock, self.unit * 0.06) {
                continue;
            }
            for bird in 0..random.int(2, 4) {
                let spot =
                    flock + vec2(f64::from(bird - 1) * 0.024 + random.jitter(0.007), random.jitter(0.018)) * self.unit;
                let span = direction(random.jitter(14.0)) * self.unit * random.range(0.005, 0.008);
                let wave = |times, lag: f64| self.view.phase.wave(times, f64::from(bird) * 0.13 + side - lag);
                let spot = spot + vec2(0.022 * wave(1, 0.0), 0.007 * wave(1, 0.25)) * self.unit;
                let right = WING.map(|[x, y]| vec2(x, y + 0.45 * x * wave(9, 0.0)));
                let outline = right.into_iter().chain(right.into_iter().rev().map(|at| at * vec2(-1.0, 1.0)));
                self.list.add(0, ink, &outline.map(|at| spot + at.rotate(span)).collect::<Polygon>());
            }
        }
        self.list.settle();
    }
}
