//! Roofs. A ridge runs along the frame's `y`.

use crate::geom::{Rgb, Vec2, Vec3, direction, polygon, steps, vec2, vec3};
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::models::marks::line;
use crate::random::Seed;
use crate::scene::{Coat, FaceId};
use crate::themes::palette::{Roofing, SNOW};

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
    fn blanket(&self, kit: &mut Kit, slope: FaceId) {
        const LIP: f64 = 0.035;
        const COURSE: f64 = 0.125;
        let (panel, mut random) = (kit.panel(slope), self.seed.stream("thaw"));
        kit.repaint(slope, SNOW.mix(DRIFT, random.pick(&[0.1, 0.25, 0.4])));
        let brink = panel.height * random.range(0.4, 0.52);
        let ends = Vec::from_iter(steps(panel.width, 0.0, (panel.width / 0.34) as usize + 1).map(|u| vec2(u, brink)));
        let mut edge = vec![ends[0]];
        for pair in ends.windows(2) {
            let sag = random.range(0.04, 0.15).min(panel.height * 0.25);
            let turns = steps(180.0, 0.0, if kit.near() { 7 } else { 3 }).skip(1).map(direction);
            edge.extend(turns.map(|turn| pair[0].lerp(pair[1], 0.5 + turn.x / 2.0) - Vec2::Y * sag * turn.y));
        }
        // The tiles stop low under the lip, or they would show above it.
        let lowered = Vec::from_iter(edge.iter().map(|&at| at - Vec2::Y * LIP / 2.0));
        let bare = Vec::from_iter([Vec2::ZERO, Vec2::X * panel.width].into_iter().chain(lowered.iter().copied()));
        kit.paint_within(&panel, Coat::Wash, self.colour, &bare);
        if kit.near() {
            let clear = lowered.iter().fold(brink, |lowest, at| lowest.min(at.y));
            for v in (1..=(clear / COURSE) as u32).map(|course| f64::from(course) * COURSE) {
                kit.band(&panel, Coat::Joint, self.colour.tone(-0.16), about(v, 0.006));
            }
            let lip = lowered.into_iter().rev().chain(edge.iter().map(|&at| at + Vec2::Y * LIP / 2.0));
            kit.paint_within(&panel, Coat::Trim, DRIFT.tone(-0.08), &Vec::from_iter(lip));
        }
    }

    fn tile(&self, kit: &mut Kit, slope: FaceId) {
        if kit.palette.snow > 0.0 {
            return self.blanket(kit, slope);
        }
        let panel = kit.panel(slope);
        kit.repaint(slope, self.colour);
        if kit.mid() {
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
