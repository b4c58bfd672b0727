//! Shade, as an engraver cuts it: down walls, down and along roofs, and level across the ground.

use super::marks::Mark;
use super::plates::{Plate, Plates, Profile};
use super::ruling::Ruling;
use super::spacing::{Lines, Rank};
use crate::geom::{Bounds, Polygon, Segment, Stretches, Vec2, Vec3, direction, polygon};
use crate::render::Camera;
use crate::render::lighting::light::Light;
use crate::render::lighting::shadow::{Shade, Shadows};
use crate::render::visibility::ball::Disc;
use crate::scene::{Coat, Finish};

/// In pens: between the lines of shade, of a roof's courses, and of dark glass or paint.
pub const GAP: f64 = 3.2;
const GAP_ON_A_WALL: f64 = 2.6;
const COURSE: f64 = 5.4;
const DARK: f64 = 2.1;
/// In pens. A lower wall is left bare.
const LOWEST_WALL: f64 = 4.5;
/// The least `z` of the normal of a roof, and of the ground.
const SLOPING: f64 = 0.4;
const LEVEL: f64 = 0.95;
/// With no more steps of sun than this, a face has every other line.
const DIM: u8 = 4;

pub struct Hatcher<'a> {
    pub plates: &'a Plates<'a>,
    pub light: &'a Light,
    pub shadows: &'a Shadows<'a>,
    pub camera: &'a Camera,
}

impl Hatcher<'_> {
    pub fn shade(&self, plate: &Plate, marks: &[Mark], lines: &mut Lines) {
        match plate.profile {
            _ if polygon::thickness(&plate.outline) < self.plates.pen => {}
            Profile::Flat(normal) => self.face(plate, normal, marks, lines),
            Profile::Ball(disc) => self.ball(plate, disc, lines),
            Profile::Rod => {}
        }
    }

    /// The lines of a ruling that show on a plate, less its windows and doors.
    fn rule(&self, plate: &Plate, marks: &[Mark], ruling: Ruling) -> Vec<(i32, Segment, Stretches)> {
        let shown = |(number, line): (i32, Segment)| {
            let mut stretches = Stretches::from(line.within_convex(&plate.outline, 0.0, Segment::WHOLE));
            let near = line.bounds().grown(self.plates.slack);
            for mark in marks.iter().filter(|mark| mark.decal.coat >= Coat::Frame && mark.bounds.overlaps(&near)) {
                stretches = stretches.without(&line.within([&mark.outline[..]]));
            }
            let stretches = self.plates.visible(line, plate.depth, stretches);
            (!stretches.is_empty()).then_some((number, line, stretches))
        };
        ruling.across(&plate.outline, self.camera.frame()).filter_map(shown).collect()
    }

    fn face(&self, plate: &Plate, normal: Vec3, marks: &[Mark], lines: &mut Lines) {
        let (view, pen) = (&self.camera.projection, self.plates.pen);
        let Some(face) = plate.facet.face() else { return };
        let level = normal.cross(Vec3::Z);
        let (fall, gap) = match normal.z {
            // Across its strata, they would make a grid.
            _ if plate.is_a_section() => (view.vector(level), GAP),
            LEVEL.. => (Vec2::X, GAP),
            SLOPING.. => (view.vector(normal.cross(level)), GAP),
            _ => (Vec2::Y, GAP_ON_A_WALL),
        };
        // On a riser or a fascia, strokes would be as wide as they are long.
        if normal.z < SLOPING && plate.facet.fills_outline() && height(&plate.outline) < LOWEST_WALL * pen {
            return;
        }
        let shown = self.rule(plate, marks, Ruling::new(fall, gap * pen));
        if shown.is_empty() || self.light.glow(face.material).is_some() {
            return;
        }
        let sun = if face.material.finish == Finish::Cloth { u8::MAX } else { self.light.exposure(normal).sun };
        // Against the light every wall is in shade, and those on the left are eased, so that corners still show.
        let is_eased = self.light.against > 0.5 && normal.dot(view.rightward()) < -0.2;
        let shade = match sun {
            0 if is_eased => Shade::None,
            0 => Shade::Full,
            u8::MAX => Shade::None,
            _ => self.shadows.on(plate.facet, normal, |_| true),
        };
        let is_dim =
            normal.z < LEVEL && (sun <= DIM || (self.light.mood.dark > 0.6 && sun < u8::MAX && normal.z < SLOPING));
        for (number, line, stretches) in shown {
            match &shade {
                _ if is_dim && number % 2 == 0 => lines.add(line, &stretches, Rank::Hatching, 0.0),
                Shade::Full => lines.add(line, &stretches, Rank::Hatching, 0.0),
                Shade::Partial(shadows) => {
                    lines.add(line, &stretches.shared_with(&under(line, shadows)), Rank::Hatching, 0.0)
                }
                Shade::None => {}
            }
        }

        let is_tiled = (SLOPING..LEVEL).contains(&normal.z)
            && plate.facet.owner().is_some()
            && face.material.finish == Finish::Matte
            && plate.colour.oklab().lightness() < 0.8
            && polygon::thickness(&plate.outline) > COURSE * pen;
        if is_tiled {
            for (_, line, stretches) in self.rule(plate, marks, Ruling::new(view.vector(level), COURSE * pen)) {
                lines.add(line, &stretches, Rank::Hatching, 0.0);
            }
        }
        // Slates or boards darken a wash enough.
        let textures = Vec::from_iter(marks.iter().filter(|mark| matches!(mark.decal.coat, Coat::Grain | Coat::Joint)));
        let is_plain = |mark: &&Mark| {
            mark.decal.coat > Coat::Joint || !textures.iter().any(|texture| mark.bounds.overlaps(&texture.bounds))
        };
        marks.iter().filter(is_plain).for_each(|mark| self.darken(plate, mark, lines));
    }

    /// Glass that isn't lit, and paint that is much darker than its wall.
    fn darken(&self, plate: &Plate, mark: &Mark, lines: &mut Lines) {
        let (material, pen) = (mark.decal.material, self.plates.pen);
        let is_glass = matches!(material.finish, Finish::Window { .. });
        let is_dark = || plate.colour.oklab().lightness() - material.colour.oklab().lightness() > 0.22;
        let is_upright = plate.normal().is_some_and(|normal| normal.z < SLOPING);
        let ruling = match mark.decal.coat {
            _ if !is_upright || self.light.glow(material).is_some() => return,
            Coat::Inset if is_glass || is_dark() => Ruling::new(direction(-60.0), DARK * pen),
            Coat::Wash | Coat::Band
                if plate.facet.owner().is_some()
                    && height(&mark.outline) > LOWEST_WALL * pen
                    && polygon::is_convex(&mark.outline)
                    && is_dark() =>
            {
                Ruling::new(Vec2::X, DARK * pen)
            }
            _ => return,
        };
        for (_, line) in ruling.across(&mark.outline, self.camera.frame()) {
            let own = Stretches::from(line.within_convex(&plate.outline, 0.0, Segment::WHOLE));
            let stretches = self.plates.visible(line, plate.depth, own.shared_with(&line.within([&mark.outline[..]])));
            lines.add(line, &stretches, Rank::Hatching, 0.0);
        }
    }

    /// A crescent, on the side away from the light.
    fn ball(&self, plate: &Plate, disc: Disc, lines: &mut Lines) {
        let toward_light =
            self.camera.projection.vector(self.light.luminary.toward + Vec3::Z * 0.5).normalize_or_zero();
        let shift = toward_light * disc.radius * (0.55 + 0.4 * self.light.against.max(self.light.mood.dark));
        let lit = Polygon::from_iter(plate.outline.iter().map(|corner| corner + shift));
        for (_, line) in
            Ruling::new(direction(-55.0), 0.85 * GAP * self.plates.pen).across(&plate.outline, self.camera.frame())
        {
            let shaded = line.within([&plate.outline[..]]).without(&line.within([&lit[..]]));
            lines.add(line, &self.plates.visible(line, plate.depth, shaded), Rank::Hatching, 0.0);
        }
    }
}

/// From its foot to its top, on average.
fn height(outline: &[Vec2]) -> f64 {
    polygon::area(outline) / Bounds::of(outline).size().x
}

/// The stretches of a line that lie in any of some convex shapes.
pub fn under<'a>(line: Segment, shapes: impl IntoIterator<Item = &'a Polygon>) -> Stretches {
    let mut stretches = Stretches::default();
    shapes.into_iter().for_each(|shape| stretches.add(line.within_convex(shape, 0.0, Segment::WHOLE)));
    stretches
}
