//! Facets into lit shapes.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::tint::GroundTint;
use crate::geom::{Bounds, Polygon, Vec2, Vec3, polygon, smoothstep};
use crate::render::camera::Camera;
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::{Gradient, Ink, Spread};
use crate::render::drawing::recolouring::Pigment;
use crate::render::lighting::lamps::Lamps;
use crate::render::lighting::light::{Exposure, Light, ShadeCache};
use crate::render::lighting::shadow::{Shade, Shadows};
use crate::render::seams::{COAT_SHADOW_LAPS, PAINT_LAP, ROD_LAP, SEAL};
use crate::render::visibility::ball::Disc;
use crate::render::visibility::facet::{Facet, Source};
use crate::render::visibility::occlusion::OcclusionMask;
use crate::scene::{Coat, Face, Finish, Material, Role, Shape};

/// The cosine below which a face counts as seen edge on.
const GLANCING: f64 = 0.07;
/// Faces of fewer square pixels are lit or shaded as a whole.
const SMALL_FACE: f64 = 26.0;
/// Faces of fewer square cells take lamplight as a whole.
const SMALL_FOR_POOLS: f64 = 0.13;

/// The layers of one face. Each of the first two has room for the face itself and then its coats.
const LIT: u8 = 0;
const SHADED: u8 = 16;
const POOLS: u8 = 32;
/// Joinery starts again from here, over the pools, which would wash it out.
const OVER_POOLS: u8 = 33;
const GLOWING: u8 = OVER_POOLS + POOLS;
const TINTS: u8 = GLOWING + SHADED;

/// Which of a face's layers an editor gets apart from the face itself.
pub const SHADOW_LAYERS: Range<u8> = SHADED..POOLS;
pub const POOL_LAYER: Range<u8> = POOLS..OVER_POOLS;
pub const LAMPLIGHT_LAYERS: Range<u8> = POOLS..TINTS;
pub const TINT_LAYERS: Range<u8> = TINTS..u8::MAX;

/// How many facets make one task. Fixed, so that the thread count can't change a byte.
const FACETS_PER_TASK: usize = 256;

pub struct Lighting<'a> {
    pub camera: &'a Camera,
    pub light: &'a Light,
    pub shadows: &'a Shadows<'a>,
    pub lamps: &'a Lamps<'a>,
    pub tint: Option<&'a GroundTint>,
}

pub struct Painter<'a> {
    lighting: &'a Lighting<'a>,
    pub shades: ShadeCache<'a>,
    pub list: DrawList,
    /// The ink of each lamp's pool on the plane in hand.
    pools: FxHashMap<usize, Ink>,
}

/// An outline grown enough to close its joints, but not so much that a thin one looks fat.
pub fn sealed(outline: &[Vec2]) -> Polygon {
    grown(outline, SEAL)
}

fn lapped(coat: Coat, outline: Polygon) -> Polygon {
    if laps(coat) { grown(&outline, PAINT_LAP) } else { outline }
}

/// How much further a coat's shadows reach than its face's, in pixels.
fn overshoot(coat: Coat) -> f64 {
    match coat {
        Coat::Body | Coat::Grain | Coat::Joint => 0.0,
        Coat::Wash | Coat::Band | Coat::Trim | Coat::Frame => COAT_SHADOW_LAPS[0],
        Coat::Inset | Coat::Accent => COAT_SHADOW_LAPS[1],
    }
}

fn laps(coat: Coat) -> bool {
    matches!(coat, Coat::Wash | Coat::Band)
}

fn grown(outline: &[Vec2], most: f64) -> Polygon {
    polygon::grow(outline, most.min(polygon::thickness(outline) * 0.22))
}

/// A rod that runs from `a` to `b`, a little longer.
fn lengthened([a, b, c, d]: [Vec2; 4]) -> [Vec2; 4] {
    let reach = (b - a).normalize_or_zero() * (a.distance(d) * 0.2).min(ROD_LAP);
    [a - reach, b + reach, c + reach, d - reach]
}

impl Lighting<'_> {
    /// With a group for each facet.
    pub fn paint_each(&self, facets: &[Facet]) -> Vec<DrawList> {
        facets.par_chunks(FACETS_PER_TASK).map(|facets| Painter::new(self).each(facets)).collect()
    }

    /// With a list for each height.
    pub fn paint_floors(&self, floors: &[Facet], occlusion: &OcclusionMask) -> Vec<DrawList> {
        let levels = Vec::from_iter(floors.chunk_by(|a, b| a.lowest == b.lowest));
        levels.par_iter().map(|level| Painter::new(self).floor(level, occlusion)).collect()
    }
}

impl<'a> Painter<'a> {
    pub fn new(lighting: &'a Lighting<'a>) -> Self {
        let (shades, list) = (ShadeCache::new(lighting.light), DrawList::new(lighting.camera));
        Self { lighting, shades, list, pools: FxHashMap::default() }
    }

    /// Paints facets one after another.
    fn each(mut self, facets: &[Facet]) -> DrawList {
        for facet in facets {
            match facet.source {
                Source::Face(_, face) => self.face(facet, face, None),
                Source::Ball(shape) => self.ball(facet, shape),
                Source::Rod(material) => self.rod(facet, material),
                Source::Halo(_) | Source::Beam(_) => self.haze(facet),
                Source::Mist => self.mist(facet),
            }
            self.list.settle();
            self.pools.clear();
        }
        self.list.trimmed()
    }

    /// Paints the floors of one height as if they were one face.
    fn floor(mut self, facets: &[Facet], occlusion: &OcclusionMask) -> DrawList {
        for facet in facets {
            if let Some(face) = facet.face() {
                self.face(facet, face, Some(occlusion));
            }
        }
        self.list.settle();
        self.list
    }

    fn add(&mut self, facet: &Facet, layer: u8, ink: Ink, outline: &[Vec2]) {
        facet.cut(outline, |piece| self.list.add(layer, ink, piece));
    }

    fn face(&mut self, facet: &Facet, face: &Face, occlusion: Option<&OcclusionMask>) {
        let Lighting { camera, light, shadows, lamps, tint } = self.lighting;
        let normal = face.normal.as_dvec3();
        let middle = facet.lift(polygon::centre(&facet.outline));
        let cell = camera.projection.magnification();
        let is_floodlit = face.material.finish == Finish::Floodlit;
        let is_cloth = face.material.finish == Finish::Cloth;
        let is_faceted = face.material.finish == Finish::Faceted;
        let broad = facet.is_floor()
            || (!is_floodlit
                && !is_cloth
                && !is_faceted
                && facet.area > SMALL_FOR_POOLS * cell * cell * (1.0 - 0.6 * normal.z));
        let mut exposure = light.misted(light.exposure(normal), middle.z);
        if is_cloth {
            exposure = exposure.with_light_from_behind(light.exposure(-normal));
        }
        if !broad && !is_faceted {
            // Floodlight falls off toward the edges, which keeps a tower round.
            let flood = || lamps.strength * (0.28 + 0.45 * normal.dot(camera.projection.toward));
            let lamplight = if is_floodlit { flood() } else { lamps.falling_on(facet, middle, normal) };
            // Sails catch the lights of the deck. Under the moon alone they are grey.
            exposure = exposure.lamplit(if is_cloth { lamplight.max(0.3 * lamps.strength) } else { lamplight });
        }
        let shade = if exposure.sun == 0 {
            Shade::Full
        } else if is_cloth {
            Shade::None
        } else if facet.area < SMALL_FACE && !facet.is_floor() {
            if shadows.darken(facet, middle, None) { Shade::Full } else { Shade::None }
        } else {
            shadows
                .on(facet, normal, |shadow| !occlusion.is_some_and(|occlusion| occlusion.hides_box(Bounds::of(shadow))))
        };

        if face.role != Role::Open {
            let outline = if facet.is_floor() { polygon::grow(&facet.outline, SEAL) } else { sealed(&facet.outline) };
            self.coat(facet, (LIT, None), face.material, &outline, exposure, &shade);
        }
        if let Some(tint) = tint.filter(|_| face.role != Role::Open) {
            self.list.pigment = Pigment::Exact;
            tint.on(facet, normal, |layer, ink, outline| self.add(facet, TINTS + layer, ink, outline));
        }
        let shows = |material: Material| {
            face.role == Role::Open || material.colour != face.material.colour || light.glow(material).is_some()
        };
        // On a wall that the sun turns the same gold, a lit window would vanish, so it stays dark.
        let sunlit =
            (exposure.sun > 0 && light.mood.gloom > 0.0 && !facet.decals().is_empty() && !matches!(shade, Shade::Full))
                .then(|| self.shades.shade(face.material.colour, exposure).oklab());
        let is_outshone = |material: Material| {
            matches!(material.finish, Finish::Window { .. })
                && sunlit.zip(light.glow(material)).is_some_and(|(wall, glow)| wall.0.distance(glow.oklab().0) < 0.14)
        };
        let is_pooled = broad
            && face.role != Role::Open
            && light.glow(face.material).is_none()
            && self.pools(facet, normal, &[&sealed(&facet.outline)]);
        // Seen all but edge on, a window is only a scratch.
        let is_glancing = face.role != Role::Open && normal.dot(camera.projection.toward) < GLANCING;
        for (decal, outline) in facet.visible_decals().filter(|(decal, _)| !is_glancing && shows(decal.material)) {
            let stays_within = decal.coat == Coat::Body || (laps(decal.coat) && !self.may_lap(facet));
            let outline = if stays_within { sealed(&outline) } else { lapped(decal.coat, outline) };
            let material = if is_outshone(decal.material) { decal.material.colour.into() } else { decal.material };
            let (lowest, exposure) = if is_pooled && normal.z < 0.1 && decal.coat >= Coat::Trim {
                (
                    OVER_POOLS,
                    exposure.lamplit(0.55 * lamps.falling_on(facet, facet.lift(polygon::centre(&outline)), normal)),
                )
            } else {
                (LIT, exposure)
            };
            self.coat(facet, (lowest, Some(decal.coat)), material, &outline, exposure, &shade);
        }
    }

    /// A pool of lamplight on a wall stops at the seal, and would leave a lap as a dark line.
    fn may_lap(&self, facet: &Facet) -> bool {
        facet.is_floor() || self.lighting.lamps.strength < 0.3
    }

    /// Paints a face or one of its decals: first as lit, then again where the shadows lie.
    fn coat(
        &mut self,
        facet: &Facet,
        (lowest, coat): (u8, Option<Coat>),
        material: Material,
        outline: &[Vec2],
        lit: Exposure,
        shade: &Shade,
    ) {
        let rank = coat.map_or(0, |coat| coat as u8 + 1);
        let layer = lowest + rank;
        // Grain and joints are tones of their face, and must not stray to another ink.
        let is_a_tone = matches!(coat, Some(Coat::Grain | Coat::Joint));
        let face =
            facet.face().map(|face| face.material).filter(|face| is_a_tone && face.colour.is_near(material.colour));
        self.list.pigment = Pigment::Of(face.unwrap_or(material).colour);
        if let Some(glow) = self.lighting.light.glow(material) {
            // A window shines through shadows and pools. A wash stays under the bars and doors that are painted on it.
            let lowest = if coat > Some(Coat::Wash) { GLOWING } else { LIT };
            let is_glazing = coat.is_none() && matches!(material.finish, Finish::Lantern { .. });
            let glow = if is_glazing { lit.deepen(glow) } else { glow };
            self.list.pigment = Pigment::Light;
            return self.add(facet, lowest + rank, Ink::Opaque(glow), outline);
        }
        let shadows = match shade {
            Shade::None => &[][..],
            Shade::Partial(shadows) => shadows,
            Shade::Full => {
                let ink = self.shades.ink(material, lit.shaded());
                return self.add(facet, SHADED + layer, ink, outline);
            }
        };
        if !shadows.is_empty() {
            let ink = self.shades.ink(material, lit.shaded());
            if coat.is_none() {
                shadows.iter().for_each(|shadow| self.add(facet, SHADED, ink, shadow));
            } else {
                let bounds = Bounds::of(outline);
                let touching = shadows.iter().filter(|shadow| Bounds::of(shadow).overlaps(&bounds));
                if touching.clone().any(|shadow| polygon::encloses(shadow, outline)) {
                    return self.add(facet, SHADED + layer, ink, outline);
                }
                // A lap's shade reaches further still, or its edge would be lit.
                let is_lapped = coat.is_some_and(laps) && self.may_lap(facet);
                let area = if is_lapped { grown(outline, SEAL) } else { Polygon::from_slice(outline) };
                for shadow in touching {
                    let piece = match coat.map_or(0.0, overshoot) {
                        0.0 => polygon::clip(&area, shadow),
                        reach => polygon::clip(&area, &grown(shadow, reach)),
                    };
                    self.add(facet, SHADED + layer, ink, &piece);
                }
            }
        }
        let ink = self.shades.ink(material, lit);
        self.add(facet, LIT + layer, ink, outline);
    }

    /// Paints the lamps' pools on some `areas` of a face, and says whether there were any.
    pub fn pools(&mut self, facet: &Facet, normal: Vec3, areas: &[&[Vec2]]) -> bool {
        let pools = self.lighting.lamps.pools(facet, normal);
        let any = !pools.is_empty();
        self.list.pigment = Pigment::Light;
        for pool in pools {
            let ink = *self.pools.entry(pool.lamp).or_insert_with(|| self.list.gradient(pool.gradient));
            areas.iter().for_each(|area| self.add(facet, POOLS, ink, &polygon::clip(area, &pool.reach)));
        }
        any
    }

    /// A ball is a dark disc with lighter ones on it, each nearer the light.
    fn ball(&mut self, facet: &Facet, shape: &Shape) {
        /// Size, sun, and how much lighter the material is.
        const LEAFY_TONES: [(f64, f64, f64); 3] = [(1.0, 0.1, -0.1), (0.8, 0.6, 0.0), (0.48, 1.0, 0.16)];
        const SMOOTH_TONES: [(f64, f64, f64); 2] = [(1.0, 0.3, 0.0), (0.76, 0.8, 0.0)];
        const SMALLEST_PATCH: f64 = 1.7;
        let &Shape::Ball { centre, radius, material, .. } = shape else { return };
        let Lighting { light, shadows, lamps, .. } = self.lighting;
        let view = &facet.placed.projection;
        let disc = Disc::new(shape, view);
        self.list.pigment = light.pigment(material);
        let sun =
            if shadows.darken(facet, centre + light.luminary.toward * radius, facet.owner()) { 0.25 } else { 1.0 };
        let lamp = lamps.falling_on(facet, centre, view.toward);
        let toward_light = view.vector(light.luminary.toward + Vec3::Z * 0.5).normalize_or_zero();

        let single = disc.radius * 0.76 < SMALLEST_PATCH || !material.is_opaque() || light.glow(material).is_some();
        let tones: &[_] = match disc.is_leafy() {
            _ if single => &[(1.0, 0.7, 0.0)],
            true => &LEAFY_TONES,
            false => &SMOOTH_TONES,
        };
        for (layer, &(size, share, lighter)) in tones.iter().enumerate() {
            if layer == 0 || disc.radius * size >= SMALLEST_PATCH {
                // In the dark a paler leaf would take another hue, so there it is lightened after it is lit.
                let after = lighter.max(0.0) * smoothstep(0.3, 0.6, light.mood.dark);
                let material = Material { colour: material.colour.tone(lighter - after), ..material };
                let ink = match self
                    .shades
                    .ink(material, light.misted(Exposure::rounded(share * sun), centre.z).lamplit(lamp))
                {
                    Ink::Opaque(colour) if after > 0.0 => Ink::Opaque(colour.mix(material.colour, after * 0.9)),
                    ink => ink,
                };
                let patch = if layer == 0 { disc } else { disc.patch(size, toward_light, 0.8) };
                self.add(facet, layer as u8, ink, &patch.outline());
            }
        }
    }

    fn rod(&mut self, facet: &Facet, material: Material) {
        /// In pixels across.
        const STOUT_ROD: f64 = 7.0;
        let Lighting { light, shadows, lamps, .. } = self.lighting;
        let middle = facet.lift(polygon::centre(&facet.outline));
        self.list.pigment = light.pigment(material);
        let sun = if shadows.darken(facet, middle, facet.owner()) { 0.0 } else { 0.6 };
        let lamp = lamps.falling_on(facet, middle, facet.placed.projection.toward);
        let mut ink =
            |sun: f64| self.shades.ink(material, light.misted(Exposure::rounded(sun), middle.z).lamplit(lamp));
        let [dim, plain, bright] = [sun / 6.0, sun, sun * 4.0 / 3.0].map(&mut ink);
        let outline = match facet.outline[..] {
            [a, b, c, d] if material.is_opaque() => {
                lengthened(if a.distance(d) < a.distance(b) { [a, b, c, d] } else { [b, c, d, a] })
            }
            _ => return self.add(facet, LIT, plain, &facet.outline),
        };
        match outline {
            // A stout one has a light side and a dark, or it would look flat.
            [a, b, c, d] if sun > 0.0 && a.distance(d) > STOUT_ROD => {
                let is_lit_first = (a - d).dot(facet.placed.projection.vector(light.luminary.toward)) > 0.0;
                let [a, b, c, d] = if is_lit_first { [a, b, c, d] } else { [c, d, a, b] };
                self.add(facet, LIT, dim, &outline);
                self.add(facet, LIT + 1, bright, &[a, b, b.lerp(c, 0.6), a.lerp(d, 0.6)]);
            }
            _ => self.add(facet, LIT, plain, &outline),
        }
    }

    fn mist(&mut self, facet: &Facet) {
        let half = facet.bounds.size() / 2.0;
        let spread = Spread::Radial { centre: facet.bounds.centre(), axes: [Vec2::X * half.x, Vec2::Y * half.y] };
        let colour = self.lighting.light.mist().mix(self.lighting.light.mood.cloud[0], 0.6);
        self.list.pigment = Pigment::Sky(colour);
        let ink = self.list.gradient(Gradient::new(
            spread,
            1.0,
            [(0.0, colour, 0.7), (0.45, colour, 0.4), (1.0, colour, 0.0)],
        ));
        self.add(facet, 0, ink, &facet.outline);
    }

    fn haze(&mut self, facet: &Facet) {
        let Some(gradient) = self.lighting.lamps.haze_gradient(facet) else { return };
        self.list.pigment = Pigment::Light;
        let ink = self.list.gradient(gradient);
        self.add(facet, 0, ink, &facet.outline);
        // A narrower beam inside the first gives it a bright core.
        if let (Source::Beam(_), &[a, b, c, d]) = (facet.source, &facet.outline[..]) {
            const INSET: f64 = 0.25;
            self.add(facet, 1, ink, &[a.lerp(d, INSET), b.lerp(c, INSET), c.lerp(b, INSET), d.lerp(a, INSET)]);
        }
    }
}
