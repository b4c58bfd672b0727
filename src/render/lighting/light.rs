//! The colour of a surface, from its material and the light that reaches it.

use rustc_hash::FxHashMap;

use super::grading::{Grading, Surface};
use super::hours::{self, Luminary, Mood};
use super::weather::weathered;
use crate::geom::{Oklab, Rgb, Vec3, lerp, smoothstep, vec3};
use crate::render::camera::Camera;
use crate::render::drawing::paths::Ink;
use crate::render::drawing::recolouring::Pigment;
use crate::scene::{Finish, Material};
use crate::weather::Weather;

/// Light comes in this many steps, so that near-equal surfaces get one colour and can share a path.
const SUN_STEPS: f64 = 10.0;
/// These are finer toward the dark, where the eye notices a step.
const LAMP_STEPS: f64 = 5.0;
const MIST_STEPS: f64 = 4.0;
/// How much of a colour the deepest fog takes, and the height that it ends at.
const THICKEST_MIST: f64 = 0.5;
const FOG_TOP: f64 = 3.6;
/// Sunlight that comes back off the ground, in linear light.
const BOUNCE: Vec3 = vec3(0.23, 0.15, 0.06);
/// A soft light from the viewer's left, so that two walls in shade still differ.
const FILL: Vec3 = vec3(0.17, 0.14, 0.08);
/// More of it, and warmer, when the town is seen against the light.
const FILL_AGAINST: Vec3 = vec3(0.42, 0.33, 0.08);
const LAMPLIGHT: Vec3 = vec3(0.85, 0.46, 0.16);
const SHALLOWS_AT_NIGHT: Rgb = Rgb(0x0850a0);
const WINDOW_GLOWS: [Rgb; 3] = [Rgb(0xffd673), Rgb(0xffe9a8), Rgb(0xffbf5e)];
/// In linear light. A little over white, so that a sunlit wall keeps its warmth.
const BRIGHTEST: f64 = 1.04;

pub struct Light {
    pub mood: Mood,
    pub weather: Weather,
    pub luminary: Luminary,
    /// From 0 to 1, as the view turns to face it.
    pub against: f64,
    rightward: Vec3,
    direct: Vec3,
    ambient: Vec3,
    fill: Vec3,
    bounce: Vec3,
    afterglow: f64,
    tint: Oklab,
}

/// How much of each light reaches a surface, in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exposure {
    pub sun: u8,
    lamp: u8,
    /// From 0 for a wall to 2 for the ground.
    up: u8,
    /// From 0, facing right, to 4, facing left.
    left: u8,
    /// How deep in the fog it stands.
    mist: u8,
}

impl Exposure {
    pub fn shaded(self) -> Self {
        Self { sun: 0, ..self }
    }

    /// For cloth, which lets the light through, and so is never as dim as a wall.
    pub fn with_light_from_behind(self, back: Self) -> Self {
        Self { sun: self.sun.max(back.sun * 2 / 3).max(6) + 2, up: self.up.max(1), ..self }
    }

    /// Glass that is lit from within glows deeper on one side, which keeps its form.
    pub fn deepen(self, glow: Rgb) -> Rgb {
        glow.mix(glow.mix(Rgb(0xf07858), 0.45).tone(-0.06), f64::from((4 - self.left) * (2 - self.up.min(1))) / 8.0)
    }

    /// With lamplight from 0 to 1.
    pub fn lamplit(self, amount: f64) -> Self {
        Self { lamp: if amount < 0.09 { 0 } else { (amount.min(1.0).sqrt() * LAMP_STEPS + 0.5) as u8 }, ..self }
    }

    /// For a rounded thing, which takes this share of the full sun.
    pub fn rounded(sun: f64) -> Self {
        Self { sun: (sun * SUN_STEPS + 0.5) as u8, lamp: 0, up: 1, left: 2, mist: 0 }
    }
}

impl Light {
    pub fn new(minute: u16, weather: Weather, camera: &Camera) -> Self {
        let (mood, luminary) = (weathered(hours::mood(minute), weather), hours::luminary(minute));
        let direct = mood.direct.0.linear() * mood.direct.1;
        let ambient = mood.ambient.0.linear() * mood.ambient.1;
        let brightness = ambient.y / 0.46;
        // Seen against the light, every wall is in shade, and the fill has to carry the picture.
        let level = |vector: Vec3| vector.truncate().normalize();
        let frontal = level(luminary.toward).dot(level(camera.projection.toward));
        // A low sun from one side leaves the walls that face the viewer in shade too.
        let [against, from_aside] =
            [(0.1, -0.8), (0.5, -0.3)].map(|(from, to)| smoothstep(from, to, frontal) * luminary.presence);
        let gilded = smoothstep(0.8, 1.3, mood.direct.1);
        Self {
            mood,
            weather,
            luminary,
            against,
            rightward: camera.projection.rightward(),
            direct,
            ambient,
            fill: (FILL + FILL_AGAINST * against.max(1.3 * from_aside * gilded)) * brightness,
            bounce: BOUNCE * brightness * (1.0 - 0.6 * mood.dark),
            afterglow: 0.2 * against * gilded,
            tint: mood.shade.0.oklab(),
        }
    }

    pub fn exposure(&self, normal: Vec3) -> Exposure {
        let facing = normal.dot(self.luminary.toward);
        // Close to the power 0.6, which lets a glancing light count.
        let sun = if facing > 0.02 { lerp(facing.sqrt(), facing, 0.22) } else { 0.0 };
        // But one that only grazes would leave bright shards among long shadows.
        let sun = sun * smoothstep(0.02, 0.2, facing);
        let up = (normal.z * 2.0 + 0.5) as u8;
        let left = if up == 2 { 2 } else { ((1.0 - normal.dot(self.rightward) * 1.2) * 2.0 + 0.5) as u8 };
        Exposure { sun: (sun * SUN_STEPS + 0.5) as u8, lamp: 0, up, left: left.min(4), mist: 0 }
    }

    /// At a `height` in the fog, if there is any. It lies low, so the town stands out of it.
    pub fn misted(&self, exposure: Exposure, height: f64) -> Exposure {
        let depth = if self.weather == Weather::Fog { smoothstep(FOG_TOP, -0.6, height) } else { 0.0 };
        Exposure { mist: (depth * MIST_STEPS + 0.5) as u8, ..exposure }
    }

    /// The colour of fog.
    pub fn mist(&self) -> Rgb {
        self.mood.sky[3].mix(Rgb(0x8c9cd4), 0.6 * self.mood.dark)
    }

    /// The colour of a matte surface.
    pub fn shade(&self, albedo: Rgb, exposure: Exposure) -> Rgb {
        let surface = Surface {
            albedo: albedo.linear(),
            sun: f64::from(exposure.sun) / SUN_STEPS,
            lamp: f64::from(exposure.lamp * exposure.lamp) / (LAMP_STEPS * LAMP_STEPS),
            upright: 1.0 - f64::from(exposure.up) / 2.0,
        };
        let lit = Oklab::from_linear((surface.albedo * self.arriving(&surface, exposure)).min(Vec3::splat(BRIGHTEST)));
        let clear = Grading::new(lit, surface, &self.mood, self.tint)
            .tint_the_shade()
            .keep_warm_colours_warm()
            .lighten_sand()
            .bounce_onto_masonry()
            .suit_the_moonlight()
            .lighten_snow_and_slate()
            .keep_greens_green()
            .keep_some_chroma()
            .rgb();
        if self.weather == Weather::Clear {
            return clear;
        }
        let clouded = clear.blend(self.under_cloud(&surface, exposure), 0.8 * (1.0 - self.mood.dark));
        clouded.mix(self.mist(), THICKEST_MIST * f64::from(exposure.mist) / MIST_STEPS)
    }

    /// With no sun on the ground, nothing warm bounces into the shade. Form comes from how much sky a face sees.
    fn under_cloud(&self, surface: &Surface, exposure: Exposure) -> Rgb {
        let open = lerp(1.0, lerp(0.5, 0.86, f64::from(exposure.left) / 4.0), surface.upright);
        let sky = self.ambient * (Vec3::splat(open) + vec3(-0.04, 0.0, 0.12) * (1.0 - open));
        Rgb::from_linear((surface.albedo * (sky + self.direct * surface.sun + LAMPLIGHT * surface.lamp)).min(Vec3::ONE))
    }

    /// All the light that reaches a surface, in linear light.
    fn arriving(&self, &Surface { sun, lamp, upright, .. }: &Surface, exposure: Exposure) -> Vec3 {
        let from_the_sky = self.ambient * (1.0 - 0.06 * upright);
        let fill = self.fill * (upright * f64::from(exposure.left) / 4.0);
        let indirect = (self.bounce * lerp(0.0, 1.0, upright) + fill) * (1.0 - 0.75 * sun);
        // Against a low sun, roofs catch the glow of the sky.
        let afterglow = if exposure.up == 1 { self.afterglow * (1.0 - sun) } else { 0.0 };
        // A high sun leaves walls dimmer than the ground, even those that face it.
        let dimming = lerp(0.275, 0.11, (sun * 1.5).min(1.0)) * upright * smoothstep(0.68, 0.9, self.luminary.toward.z);
        (from_the_sky + indirect + self.direct * (sun + afterglow) + LAMPLIGHT * lamp) * (1.0 - dimming)
    }

    pub fn water(&self, colour: Rgb) -> Rgb {
        // The shallows keep some of their light at every hour, or the whole sea would be one colour.
        let (shallowness, (tint, share), dark) =
            (smoothstep(0.5, 0.95, colour.oklab().lightness()), self.mood.sea, self.mood.dark);
        colour.blend(
            tint.mix(SHALLOWS_AT_NIGHT, shallowness * dark * dark),
            share * (1.0 - 0.6 * shallowness * (1.0 - dark)),
        )
    }

    pub fn pigment(&self, material: Material) -> Pigment {
        if self.glow(material).is_some() { Pigment::Light } else { Pigment::Of(material.colour) }
    }

    /// What a material shines with now, if it does.
    pub fn glow(&self, material: Material) -> Option<Rgb> {
        match material.finish {
            Finish::Window { wakes } if self.mood.gloom * 100.0 > f64::from(wakes) => {
                Some(WINDOW_GLOWS[usize::from(wakes) % WINDOW_GLOWS.len()])
            }
            Finish::Lantern { glow, wakes } if self.mood.gloom * 100.0 > f64::from(wakes) => Some(glow),
            _ => None,
        }
    }
}

/// Remembers the colours that it has worked out.
pub struct ShadeCache<'a> {
    light: &'a Light,
    known: FxHashMap<(Rgb, Exposure), Rgb>,
}

impl<'a> ShadeCache<'a> {
    pub fn new(light: &'a Light) -> Self {
        Self { light, known: FxHashMap::default() }
    }

    pub fn shade(&mut self, albedo: Rgb, exposure: Exposure) -> Rgb {
        *self.known.entry((albedo, exposure)).or_insert_with(|| self.light.shade(albedo, exposure))
    }

    /// Foam and smoke catch what light there is, and stay pale even at night.
    pub fn froth(&mut self, colour: Rgb) -> Rgb {
        let Mood { dark, gloom, .. } = self.light.mood;
        self.shade(colour, Exposure::rounded(0.8))
            .mix(colour, gloom - dark)
            .mix(colour.mix(Rgb(0x90b4f8), 0.75), 0.5 * dark)
    }

    pub fn ink(&mut self, material: Material, exposure: Exposure) -> Ink {
        match (self.light.glow(material), material.finish) {
            (Some(glow), _) => Ink::Opaque(glow),
            (_, Finish::Veil { opacity }) => Ink::Sheer(self.froth(material.colour), opacity),
            (_, Finish::Water) => {
                Ink::Opaque(self.light.water(material.colour).tone(-0.04 * f64::from(4 - exposure.left)))
            }
            _ => Ink::Opaque(self.shade(material.colour, exposure)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::vec2;

    const STUCCO: Rgb = Rgb(0xf4e3c1);

    fn light(minute: u16) -> Light {
        Light::new(
            minute,
            Weather::Clear,
            &Camera::fit(glam::IVec2::ZERO, 180.0, vec2(4.0, 3.0), &[Vec3::ZERO, Vec3::X]),
        )
    }

    fn seen(light: &Light, albedo: Rgb, normal: Vec3) -> Oklab {
        light.shade(albedo, light.exposure(normal)).oklab()
    }

    #[test]
    fn no_minute_jumps_from_the_one_before() {
        for minute in 0..1440 {
            let (now, next) = (light(minute), light((minute + 1) % 1440));
            for normal in [Vec3::Z, -Vec3::X, -Vec3::Y, Vec3::X] {
                let change = seen(&now, STUCCO, normal).0.distance(seen(&next, STUCCO, normal).0);
                assert!(change < 0.06, "{change} at minute {minute}");
            }
        }
    }

    #[test]
    fn at_noon_the_top_is_lightest_and_the_walls_differ() {
        let noon = light(720);
        let [top, lit, dim] = [Vec3::Z, -Vec3::Y, Vec3::X].map(|normal| seen(&noon, STUCCO, normal).lightness());
        assert!((0.84..0.97).contains(&(lit / top)), "{}", lit / top);
        assert!((0.7..0.82).contains(&(dim / top)), "{}", dim / top);
    }

    #[test]
    fn shade_is_never_grey_or_black() {
        for minute in (0..1440).step_by(30) {
            for albedo in [STUCCO, Rgb::WHITE, Rgb(0xa6a2ac), Rgb(0x97bf62), Rgb(0xcf4a3c), Rgb(0xf9e3ac)] {
                let light = light(minute);
                let shade = light.shade(albedo, light.exposure(Vec3::Z).shaded()).oklab();
                assert!(shade.chroma() > 0.03, "{albedo} at minute {minute}");
                assert!(shade.lightness() > albedo.oklab().lightness() / 3.0, "{albedo} at minute {minute}");
            }
        }
    }
}
