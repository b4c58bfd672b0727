//! Colour grading, in OKLab. Light times albedo leaves shade grey or muddy, and each step here mends one case of that.

use super::hours::Mood;
use crate::geom::{Oklab, Rgb, Vec3, lerp, smoothstep, vec3};

/// Shade keeps at least this much chroma, or it would look dirty.
const LEAST_CHROMA: f64 = 0.045;

#[derive(Clone, Copy)]
pub struct Surface {
    /// In linear light.
    pub albedo: Vec3,
    /// How much of each light it takes, from 0 to about 1.
    pub sun: f64,
    pub lamp: f64,
    /// From 0 for the ground to 1 for a wall.
    pub upright: f64,
}

/// A lit colour on its way to the picture. All the numbers but the colours run from 0 to 1.
pub struct Grading<'a> {
    colour: Vec3,
    surface: Surface,
    mood: &'a Mood,
    /// Of the hour's shade.
    tint: Vec3,
    sunlit: f64,
    /// How far neither the sun nor a lamp lights it.
    shadiness: f64,
    /// Of the material.
    warmth: f64,
    greenness: f64,
}

impl<'a> Grading<'a> {
    pub fn new(Oklab(colour): Oklab, surface: Surface, mood: &'a Mood, Oklab(tint): Oklab) -> Self {
        let albedo = surface.albedo;
        // Moonlight is shade too, and so is a sun that has all but set.
        let sunlit =
            (surface.sun * 1.7).min(1.0) * (mood.direct.1 * 1.3).min(1.0) * (1.0 - 0.95 * mood.dark * mood.dark);
        let shadiness = (1.0 - sunlit) * (1.0 - surface.lamp);
        let warmth = smoothstep(0.0, 0.25, albedo.x - albedo.z) * smoothstep(-0.1, 0.05, albedo.x - albedo.y);
        let greenness = smoothstep(0.0, 0.06, albedo.y - albedo.x.max(albedo.z));
        Self { colour, surface, mood, tint, sunlit, shadiness, warmth, greenness }
    }

    pub fn tint_the_shade(mut self) -> Self {
        self.colour = self.colour.lerp(self.tint, self.mood.shade.1 * self.shadiness);
        self
    }

    /// They darken through rose, where they would otherwise pass through grey.
    pub fn keep_warm_colours_warm(mut self) -> Self {
        let Self { warmth, shadiness, sunlit, .. } = self;
        let (albedo, dark) = (self.surface.albedo, self.mood.dark);
        // Yellow would turn to khaki, so it leans toward orange and keeps its strength.
        let yellowness = smoothstep(0.2, 0.42, albedo.y - albedo.z) * warmth * (1.0 - 0.9 * dark);
        let shift = vec3(0.012 * yellowness, (0.016 + 0.012 * dark) * warmth + 0.016 * yellowness, 0.034 * yellowness);
        // So would stone, half way between a rosy shade and a yellow sun.
        let rosier = 0.06 * warmth * shadiness * sunlit;
        self.colour += shift * (shadiness * lerp(0.65, 1.0, self.surface.upright.max(dark)));
        self.colour.y += rosier;
        self
    }

    /// It has only the blue sky to light its shadows, which would leave them the colour of mud. The moon silvers it.
    pub fn lighten_sand(mut self) -> Self {
        let (Surface { albedo, upright, .. }, dark) = (self.surface, self.mood.dark);
        let sandiness = smoothstep(0.18, 0.3, albedo.y - albedo.z) * self.warmth * f64::from(upright == 0.0);
        self.colour += vec3(0.04, 0.032, 0.004) * (sandiness * self.shadiness * (1.0 - dark));
        self.colour += vec3(0.06, 0.018, -0.022) * (sandiness * self.shadiness * smoothstep(0.7, 1.0, dark));
        self
    }

    /// In shade it glows with the light off the paving.
    pub fn bounce_onto_masonry(mut self) -> Self {
        let glow = self.warmth * self.surface.upright * self.shadiness * (1.0 - self.mood.dark);
        self.colour += vec3(0.0, 0.006, 0.01) * glow;
        self
    }

    pub fn suit_the_moonlight(mut self) -> Self {
        let (Surface { albedo, upright, .. }, dark, shadiness) = (self.surface, self.mood.dark, self.shadiness);
        // Earth and tile go violet, not maroon.
        self.colour -= vec3(0.0, 0.014, 0.022) * (self.warmth * shadiness * smoothstep(0.7, 1.0, dark));
        // But a strong yellow would go grey, so it keeps some amber.
        let goldenness = smoothstep(0.22, 0.1, albedo.z) * smoothstep(0.15, 0.3, albedo.y - albedo.z) * self.warmth;
        self.colour += vec3(0.03, 0.026, 0.085)
            * (goldenness * shadiness * smoothstep(0.6, 1.0, dark) * (1.0 - 0.25 * upright * upright));
        // Blossom stays pink, or it would be lost among the walls.
        let pinkness = smoothstep(0.2, 0.4, albedo.x - albedo.y)
            * smoothstep(0.0, 0.08, albedo.z - albedo.y)
            * smoothstep(0.2, 0.35, albedo.z);
        self.colour += vec3(0.05, 0.02, 0.045) * (pinkness * shadiness * dark);
        self
    }

    /// Snow gathers the light of the whole sky, and slate would be lost against the night.
    pub fn lighten_snow_and_slate(mut self) -> Self {
        let (albedo, dark) = (self.surface.albedo, self.mood.dark);
        let snowiness = smoothstep(0.6, 0.7, albedo.x)
            * smoothstep(0.9, 0.95, albedo.z)
            * smoothstep(0.0, 0.05, albedo.z - albedo.x);
        self.colour += vec3(0.07, -0.004, -0.006) * (snowiness * self.shadiness * smoothstep(0.85, 0.7, self.colour.x));
        self.colour.x += 0.05 * dark * dark * smoothstep(0.42, 0.24, self.colour.x);
        self
    }

    /// They darken through teal.
    pub fn keep_greens_green(mut self) -> Self {
        let (Surface { albedo, lamp, .. }, dark, shadiness) = (self.surface, self.mood.dark, self.shadiness);
        if self.greenness > 0.0 {
            let own = Oklab::from_linear(albedo).0;
            let kept = own * (self.colour.x / own.x) * vec3(1.0, 1.0, 1.0 - 0.5 * shadiness);
            // A low, strong sun is allowed to gild it.
            let in_sun = 0.3 * smoothstep(1.45, 0.9, self.mood.direct.1);
            let share = lerp(in_sun, 0.6 - 0.3 * dark * dark, shadiness).max(0.55 * lamp.sqrt());
            self.colour = self.colour.lerp(kept, self.greenness * share);
            self.colour.y -= 0.014 * self.greenness * shadiness * (1.0 - dark);
        }
        self
    }

    /// In shade, in lamplight, and under a low sun, whose orange would cancel the blue of slate.
    pub fn keep_some_chroma(mut self) -> Self {
        let gilded = smoothstep(0.9, 1.35, self.mood.direct.1);
        let least = LEAST_CHROMA + (0.024 * self.mood.dark).max(0.012 * self.warmth).max(0.034 * self.greenness);
        let lacking = least * self.shadiness.max(gilded).max(self.surface.lamp.sqrt()) - Oklab(self.colour).chroma();
        if lacking > 0.0 {
            let hue = (self.colour + self.tint * 0.06).with_x(0.0).normalize_or_zero();
            self.colour += hue * lacking;
        }
        self
    }

    pub fn rgb(self) -> Rgb {
        Oklab(self.colour).rgb()
    }
}
