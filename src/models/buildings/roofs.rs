//! Roofs. A ridge runs along the frame's `y`.

use crate::geom::{Rgb, Vec2, Vec3, direction, polygon, steps, vec2, vec3};
use crate::models::kit::{Frame, Kit, Panel, centred, rectangle};
use crate::models::marks::line;
use crate::models::palette::{Roofing, SNOW};
use crate::random::Seed;
use crate::scene::{Coat, FaceId};

pub const THICKNESS: f64 = 0.045;
/// The blue in the hollows of snow.
const DRIFT: Rgb = Rgb(0xbcd0f4);

#[derive(Clone, Copy)]
pub struct Roof {
    /// Of the walls under it: across the ridge, and along it.
    pub size: Vec2,
    pub eaves: f64,
    pub rise: f64,
    pub colour: Rgb,
    /// Bargeboards and fascias.
    pub edge: Rgb,
    pub seed: Seed,
}

impl Roof {
    /// The height of the tiles at a distance from the ridge.
    pub fn height_at(&self, x: f64) -> f64 {
        self.eaves + THICKNESS + self.rise * (1.0 - x.abs() * 2.0 / self.size.x)
    }

    /// Two slopes, which overhang the front, right, back and left walls by these amounts.
    pub fn pitched(&self, kit: &mut Kit, overhang: [f64; 4]) {
        let y = [-self.size.y / 2.0 - overhang[0], self.size.y / 2.0 + overhang[2]];
        for x in [self.size.x / 2.0 + overhang[1], -self.size.x / 2.0 - overhang[3]] {
            let top = [(x, y[0]), (x, y[1]), (0.0, y[1]), (0.0, y[0])].map(|(x, y)| vec3(x, y, self.height_at(x)));
            if !kit.mid() {
                kit.sheet(&top, kit.palette.snowed(self.colour));
                continue;
            }
            let slab = kit.loft(&top.map(|corner| corner - Vec3::Z * THICKNESS), &top, self.edge);

            kit.repaint(slab.side(0), self.colour.tone(-0.25));
            kit.omit(slab.side(2));
            // The underside of a steep far slope shows behind its bargeboard.
            kit.repaint(slab.bottom(), self.colour.tone(-0.25));
            self.tile(kit, slab.top());
        }
    }

    pub fn hipped(&self, kit: &mut Kit, overhang: f64) {
        self.hipped_over(kit, [overhang; 4]);
    }

    /// Four slopes, which overhang the front, right, back and left walls by these amounts.
    pub fn hipped_over(&self, kit: &mut Kit, [front, right, back, left]: [f64; 4]) {
        let size = self.size + vec2(left + right, front + back);
        let ridge = (size - size.min_element() * 0.9).max(Vec2::ZERO)
            * Vec2::from(if size.x > size.y { [1.0, 0.0] } else { [0.0, 1.0] });
        kit.within(Frame::at((right - left) / 2.0, (back - front) / 2.0, 0.0), |kit| self.skirt(kit, size, ridge));
    }

    /// Four slopes, from eaves of one size up to a ridge or a flat of another.
    pub fn skirt(&self, kit: &mut Kit, lower: Vec2, upper: Vec2) {
        let foot = self.eaves + THICKNESS;
        let fascia = kit.block(centred(lower.x), centred(lower.y), [self.eaves, foot], self.edge);
        kit.omit(fascia.top());
        let [lower, upper] =
            [(lower, foot), (upper, foot + self.rise)].map(|(size, z)| rectangle(centred(size.x), centred(size.y), z));
        kit.loft(&lower, &upper, self.colour).sides().for_each(|slope| self.tile(kit, slope));
    }

    /// Snow lies in a soft blanket, which has slid from the eaves and shows the tiles there.
    fn blanket(&self, kit: &mut Kit, panel: &Panel) {
        const LIP: f64 = 0.035;
        let mut random = self.seed.at((panel.width * 100.0) as i32, 1).stream("thaw");
        let snow = SNOW.mix(DRIFT, random.pick(&[0.15, 0.3, 0.45]));
        let tongues = (panel.width / 0.34) as usize + 1;
        let ends =
            Vec::from_iter(steps(0.0, panel.width, tongues).map(|u| vec2(u, panel.height * random.range(0.36, 0.54))));
        let mut edge = vec![ends[0]];
        for pair in ends.windows(2) {
            let sag = random.range(0.05, 0.12).min(panel.height * 0.2);
            let turns = steps(180.0, 0.0, if kit.near() { 7 } else { 3 }).skip(1).map(direction);
            edge.extend(turns.map(|turn| pair[0].lerp(pair[1], 0.5 + turn.x / 2.0) - Vec2::Y * sag * turn.y));
        }
        let above = |drop: f64| {
            let ridge = [vec2(panel.width, panel.height), Vec2::Y * panel.height];
            Vec::from_iter(edge.iter().map(|&point| point - Vec2::Y * drop).chain(ridge))
        };
        if !kit.near() {
            return kit.paint_within(panel, Coat::Band, snow, &above(0.0));
        }
        kit.paint_within(panel, Coat::Frame, DRIFT.tone(-0.08), &above(LIP));
        kit.paint_within(panel, Coat::Inset, snow, &above(0.0));
        kit.band(panel, Coat::Accent, Rgb::WHITE, [panel.height - 0.07, panel.height]);
    }

    fn tile(&self, kit: &mut Kit, slope: FaceId) {
        let panel = kit.panel(slope);
        kit.repaint(slope, self.colour);
        if kit.palette.snow > 0.0 {
            self.blanket(kit, &panel);
        } else if kit.mid() {
            kit.band(&panel, Coat::Trim, self.colour.tone(0.2), [panel.height - 0.045, panel.height]);
        }
        if kit.near() {
            // Lighter tiles up its hips and verges part it from the next roof.
            for (from, to) in polygon::edges(&kit.outline(&panel)).filter(|(from, to)| (from.y - to.y).abs() > 0.1) {
                kit.paint_within(&panel, Coat::Trim, self.colour.tone(0.2), &line(from, to, 0.065));
            }
            let mut random = self.seed.at((panel.width * 100.0) as i32, 0).stream("tiles");
            kit.speckle(&panel, self.colour, vec2(0.16, 0.125), 0.15, &mut random);
            match kit.palette.roofing {
                Roofing::Courses => kit.courses(&panel, self.colour.tone(-0.16), 0.125),
                Roofing::Pantiles => kit.ribs(&panel, self.colour.tone(-0.16), 0.1),
            }
        }
    }
}
