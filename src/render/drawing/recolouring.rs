//! A picture in a few colours of the user's.
//!
//! The darkest and the lightest are the two ends, and the rest are inks. A colour keeps its lightness, stretched between
//! the ends, on the ramp through the ink that is nearest in hue. One ramp through them all would turn the sea red.

use crate::geom::{Oklab, Rgb, Vec2, Vec3, lerp, smoothstep, vec2};

/// The lightness that becomes the dark end, and the light end.
const RANGE: [f64; 2] = [0.27, 0.95];
/// From this chroma a colour takes its ink in full. Below it, it fades toward the ramp with no ink.
const VIVID: f64 = 0.085;
/// Below this chroma, a colour has no hue to go by.
const GREY: f64 = 0.022;
/// Inks share a ramp if the cosine between their hues is over this.
const SAME_HUE: f64 = 0.88;
const LAMPLIGHT: Rgb = Rgb(0xffb050);

/// What decides a shape's ink. Going by its colour as lit, a wall and its shadow might take two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pigment {
    Own,
    /// Its material's colour.
    Of(Rgb),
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

pub struct Recolouring {
    /// Each with its hue.
    inks: Vec<(Vec2, Ramp)>,
    plain: Ramp,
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
    /// There must be two or more, from the darkest to the lightest.
    pub fn new(colours: &[Rgb]) -> Self {
        let colours = Vec::from_iter(colours.iter().map(|colour| colour.oklab().0));
        let (ends, inks) = ([colours[0], colours[colours.len() - 1]], &colours[1..colours.len() - 1]);
        let through = |is_on: &dyn Fn(Option<Vec2>) -> bool| {
            Ramp(
                [ends[0]]
                    .into_iter()
                    .chain(inks.iter().copied().filter(|&ink| is_on(hue(ink))))
                    .chain([ends[1]])
                    .collect(),
            )
        };
        let hues = Vec::from_iter(inks.iter().filter_map(|&ink| hue(ink)));
        let has_one_hue = hues.iter().all(|hue| hue.dot(hues[0]) > SAME_HUE);
        let ramp_of = |own: Vec2| through(&|other| other.is_some_and(|other| other.dot(own) > SAME_HUE));
        Self {
            inks: hues.iter().map(|&hue| (hue, ramp_of(hue))).collect(),
            plain: through(&|hue| hue.is_none() || has_one_hue),
        }
    }

    pub fn of(&self, colour: Rgb, pigment: Pigment) -> Rgb {
        let seen = colour.oklab();
        let share = ((seen.lightness() - RANGE[0]) / (RANGE[1] - RANGE[0])).clamp(0.0, 1.0);
        let material = match pigment {
            Pigment::Exact => return colour,
            Pigment::Own => seen,
            Pigment::Of(material) => material.oklab(),
            Pigment::Light => LAMPLIGHT.oklab(),
        };
        let nearest = |hue: Vec2| self.inks.iter().max_by(|a, b| a.0.dot(hue).total_cmp(&b.0.dot(hue)));
        let inked = hue(material.0).or(hue(seen.0)).and_then(nearest).map_or(&self.plain, |(_, ramp)| ramp);
        let strength = smoothstep(0.0, VIVID, seen.chroma().max(material.chroma()));
        Oklab(self.plain.at(share).lerp(inked.at(share), strength)).rgb()
    }
}
