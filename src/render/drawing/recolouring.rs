//! A picture in a few colours of the user's.
//!
//! The darkest and the lightest are the two ends, and the rest are inks. A colour keeps its lightness, stretched between
//! the ends, on the ramp through the ink that is nearest in hue. One ramp through them all would turn the sea red.

use crate::geom::{Oklab, Rgb, Vec2, Vec3, lerp, smoothstep, vec2};

/// The lightness that becomes the dark end and the light end, by day and by night.
const RANGES: [Vec2; 2] = [vec2(0.34, 0.95), vec2(0.21, 0.85)];
/// What an ink's being lighter than a material counts for, beside its hue. Trees aren't to turn yellow.
const LIGHTNESS_WEIGHT: f64 = 2.4;
/// From this chroma a colour takes its ink in full. Below it, it fades toward the ramp with no ink.
const VIVID: f64 = 0.085;
/// Below this chroma, a colour has no hue to go by.
const GREY: f64 = 0.022;
/// Inks share a ramp if the cosine between their hues is over this.
const SAME_HUE: f64 = 0.88;
/// An ink darkens through one that is this much darker, if their hues aren't opposed. Yellow into navy would be mud.
const DARKER: f64 = 0.12;
const OPPOSED: f64 = -0.3;
/// With one hue, only tone can part the town from the sky, which therefore keeps to these shares: by day and by night.
const PLAIN_SKIES: [Vec2; 2] = [vec2(0.42, 1.0), vec2(0.0, 0.62)];
const LAMPLIGHT: Rgb = Rgb(0xffb050);

/// What decides a shape's ink. Going by its colour as lit, a wall and its shadow might take two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pigment {
    Own,
    /// Its material's colour.
    Of(Rgb),
    /// The sky's colour high up.
    Sky(Rgb),
    /// It shines, so it is warm and pale.
    Light,
    /// It is left as it is.
    Exact,
}

impl Pigment {
    pub const SEA: Self = Self::Of(Rgb(0x2090c8));
}

/// Colours in OKLab, from the dark end to the light.
struct Ramp(Vec<Vec3>);

struct Ink {
    hue: Vec2,
    /// From 0 at the dark end to 1 at the light.
    share: f64,
    ramp: Ramp,
}

pub struct Recolouring {
    inks: Vec<Ink>,
    plain: Ramp,
    range: Vec2,
    /// Where the sky's shares run from and to.
    sky: Vec2,
}

fn hue(colour: Vec3) -> Option<Vec2> {
    (Oklab(colour).chroma() > GREY).then(|| vec2(colour.y, colour.z).normalize())
}

impl Ramp {
    /// `share` runs from 0 at the dark end to 1 at the light.
    fn at(&self, share: f64) -> Vec3 {
        let lightness = lerp(self.0[0].x, self.0[self.0.len() - 1].x, share);
        let above = self.0.partition_point(|colour| colour.x < lightness).clamp(1, self.0.len() - 1);
        let (from, to) = (self.0[above - 1], self.0[above]);
        from.lerp(to, if to.x > from.x { (lightness - from.x) / (to.x - from.x) } else { share })
    }
}

impl Recolouring {
    /// There must be two or more `colours`, from the darkest to the lightest. `dark` is 1 at night.
    pub fn new(colours: &[Rgb], dark: f64) -> Self {
        let colours = Vec::from_iter(colours.iter().map(|colour| colour.oklab().0));
        let (ends, inks) = ([colours[0], colours[colours.len() - 1]], &colours[1..colours.len() - 1]);
        let through = |is_on: &dyn Fn(Vec3) -> bool| {
            Ramp([ends[0]].into_iter().chain(inks.iter().copied().filter(|&ink| is_on(ink))).chain([ends[1]]).collect())
        };
        let likeness = |one: Vec3, other: Vec3| hue(one).zip(hue(other)).map_or(-1.0, |(one, other)| one.dot(other));
        let ink = |&own: &Vec3| {
            let darker =
                inks.iter().copied().filter(|&other| other.x < own.x - DARKER && likeness(own, other) > OPPOSED);
            let shade = darker.max_by(|&a, &b| likeness(own, a).total_cmp(&likeness(own, b)));
            let ramp = through(&|other| likeness(own, other) > SAME_HUE || Some(other) == shade);
            Some(Ink { hue: hue(own)?, share: (own.x - ends[0].x) / (ends[1].x - ends[0].x).max(0.01), ramp })
        };
        let inks = Vec::from_iter(inks.iter().filter_map(ink));
        let has_one_hue = inks.iter().all(|ink| ink.hue.dot(inks[0].hue) > SAME_HUE);
        let sky = if has_one_hue { PLAIN_SKIES[0].lerp(PLAIN_SKIES[1], dark) } else { Vec2::Y };
        Self {
            plain: through(&|ink| hue(ink).is_none() || has_one_hue),
            inks,
            range: RANGES[0].lerp(RANGES[1], dark),
            sky,
        }
    }

    pub fn of(&self, colour: Rgb, pigment: Pigment) -> Rgb {
        let seen = colour.oklab();
        let material = match pigment {
            Pigment::Exact => return colour,
            Pigment::Own => seen,
            Pigment::Of(material) | Pigment::Sky(material) => material.oklab(),
            Pigment::Light => LAMPLIGHT.oklab(),
        };
        let share_of =
            |colour: Oklab, range: Vec2| ((colour.lightness() - range.x) / (range.y - range.x)).clamp(0.0, 1.0);
        let nearest = |hue: Vec2| {
            let cost = |ink: &&Ink| {
                let lighter = (ink.share - share_of(material, RANGES[0])).max(0.0);
                ink.hue.distance(hue) + LIGHTNESS_WEIGHT * lighter
            };
            self.inks.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)))
        };
        let inked = hue(material.0).or(hue(seen.0)).and_then(nearest).map_or(&self.plain, |ink| &ink.ramp);
        let (share, strength) =
            (share_of(seen, self.range), smoothstep(0.0, VIVID, seen.chroma().max(material.chroma())));
        let share = if matches!(pigment, Pigment::Sky(_)) { lerp(self.sky.x, self.sky.y, share) } else { share };
        Oklab(self.plain.at(share).lerp(inked.at(share), strength)).rgb()
    }
}
