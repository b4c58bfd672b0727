//! Windows, doors and cladding.

use crate::geom::{Rgb, Vec2, direction, lerp, polygon, spread, steps, vec2, vec3};
use crate::grid::{Building, STOREY, Wall};
use crate::models::kit::{Frame, Kit, Panel, about};
use crate::models::marks::{arch, disc, rect};
use crate::random::{Seed, Stream};
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{BLOOMS, DARK_TIMBER, GLASS, GOLD, IRON, WHITE};

pub const SASH: Vec2 = vec2(0.16, 0.25);
const FRAME: f64 = 0.022;
const GLAZING_BAR: f64 = 0.016;
const NARROWEST_BARRED: f64 = 0.125;
/// The height of a window's sill above its storey's floor.
const SILL: f64 = 0.2;

const NEVER_LIT: Finish = Finish::Window { wakes: u8::MAX };

/// Glass that has been given its hour to light up, if it ever does.
pub fn glass(random: &mut Stream) -> Material {
    const SHARE_LIT: f64 = 0.62;
    let wakes = random.int(4, 74) as u8;
    Material { colour: GLASS, finish: if random.chance(SHARE_LIT) { Finish::Window { wakes } } else { NEVER_LIT } }
}

/// Glass that is lit from early dusk.
pub const BRIGHT_GLASS: Material = Material { colour: GLASS, finish: Finish::Window { wakes: 9 } };

/// The middle of a window's sill, on its wall.
pub fn sill(building: &Building, wall: Wall, panel: &Panel, bay: u8, storey: u8) -> Vec2 {
    let across = (f64::from(bay) + 0.5) / f64::from(building.bays_in(wall));
    vec2(lerp(0.04, panel.width - 0.04, across), f64::from(storey) * STOREY + SILL)
}

/// From afar a building has no windows by day, but the same ones light up at night.
pub fn lights_only(kit: &mut Kit, building: &Building, walls: &[Panel; 4], colour: Rgb, seed: Seed) {
    let mut lights = seed.stream("lights");
    for window in building.wall_windows() {
        let (panel, glass) = (&walls[window.wall as usize], glass(&mut lights));
        let at = sill(building, window.wall, panel, window.bay, window.storey);
        if glass.finish != NEVER_LIT {
            kit.rect(
                panel,
                Coat::Inset,
                Material { colour, ..glass },
                about(at.x, SASH.x / 2.0),
                [at.y, at.y + SASH.y],
            );
        }
    }
}

/// The frame in which a wall of a box of this size lies at `y = 0` and starts at `x = 0`.
pub fn frame_of(wall: Wall, size: Vec2) -> Frame {
    let corner = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)][wall as usize] * size;
    Frame::at(corner.x, corner.y, 0.0).facing([-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X][wall as usize])
}

impl Kit {
    /// A framed window whose sill is at `at`. Close up it has four panes.
    pub fn window(&mut self, panel: &Panel, at: Vec2, size: Vec2, frame: Rgb, glass: Material) {
        let (u, v) = (about(at.x, size.x / 2.0), [at.y, at.y + size.y]);
        self.rect(panel, Coat::Frame, frame, [u[0] - FRAME, u[1] + FRAME], [v[0] - FRAME * 1.4, v[1] + FRAME]);
        if !self.near() {
            return self.rect(panel, Coat::Inset, glass, u, v);
        }
        let (half, transom) = (GLAZING_BAR / 2.0, at.y + size.y * 0.56);
        for u in [[u[0], at.x - half], [at.x + half, u[1]]] {
            for v in [[v[0], transom - half], [transom + half, v[1]]] {
                self.rect(panel, Coat::Inset, glass, u, v);
            }
        }
    }

    /// The same, but from afar only its light at night, in a `wall` of some colour.
    pub fn window_or_light(&mut self, panel: &Panel, at: Vec2, size: Vec2, [frame, wall]: [Rgb; 2], glass: Material) {
        if self.mid() {
            self.window(panel, at, size, frame, glass);
        } else if glass.finish != NEVER_LIT {
            self.rect(
                panel,
                Coat::Inset,
                Material { colour: wall, ..glass },
                about(at.x, size.x / 2.0),
                [at.y, at.y + size.y],
            );
        }
    }

    /// A round window. Close up it has four panes.
    pub fn oculus(&mut self, panel: &Panel, centre: Vec2, radius: f64, frame: Rgb, glass: Material) {
        self.paint(panel, Coat::Frame, frame, disc(centre, radius + FRAME));
        let bar = if self.near() { GLAZING_BAR / 2.0 } else { 0.0 };
        for quarter in [0.0, 90.0, 180.0, 270.0] {
            let hub = centre + direction(quarter + 45.0) * bar * 1.4;
            let rim = steps(quarter, quarter + 90.0, 3).map(|angle| hub + direction(angle) * (radius - bar));
            self.paint(panel, Coat::Inset, glass, std::iter::once(hub).chain(rim));
        }
    }

    /// A round-headed window or door, in a surround. Close up, glass is parted into panes.
    pub fn opening(&mut self, panel: &Panel, at: Vec2, size: Vec2, surround: Rgb, filling: impl Into<Material>) {
        let (reach, margin) = (size.x / 2.0, FRAME + size.x * 0.04);
        self.paint(
            panel,
            Coat::Frame,
            surround,
            arch(about(at.x, reach + margin), [(at.y - margin).max(0.0), at.y + size.y + margin]),
        );
        let (filling, outline) = (filling.into(), arch(about(at.x, reach), [at.y, at.y + size.y]));
        if !self.near() || !matches!(filling.finish, Finish::Window { .. }) || size.x < NARROWEST_BARRED {
            return self.paint(panel, Coat::Inset, filling, outline);
        }
        let (bar, rows) = (GLAZING_BAR / 2.0, (size.y / 0.17).round().max(2.0));
        for u in [[at.x - reach, at.x - bar], [at.x + bar, at.x + reach]] {
            for v in spread(at.y - bar, at.y + size.y + bar, rows as usize) {
                let pane = rect(u, about(v, (size.y / 2.0 + bar) / rows - bar));
                self.paint(panel, Coat::Inset, filling, polygon::clip(&outline, &pane));
            }
        }
    }

    pub fn door(&mut self, panel: &Panel, u: f64, surround: Rgb, colour: Rgb) {
        self.opening(panel, vec2(u, 0.03), vec2(0.19, 0.38), surround, colour);
        if self.near() {
            self.rect(panel, Coat::Accent, GOLD, about(u + 0.05, 0.011), about(0.19, 0.011));
        }
    }

    pub fn shutters(&mut self, panel: &Panel, at: Vec2, colour: Rgb) {
        const LEAF: f64 = 0.055;
        let reach = SASH.x / 2.0 + FRAME + LEAF;
        self.rect(panel, Coat::Trim, colour, about(at.x, reach), [at.y - 0.01, at.y + SASH.y + 0.01]);
    }

    /// A box of flowers under a window, in the wall's own frame.
    pub fn window_box(&mut self, at: Vec2, random: &mut Stream) {
        let (bloom, leaf) = (random.pick(&BLOOMS[..2]), self.palette.leaf);
        self.block(about(at.x, 0.1), [-0.055, 0.0], [at.y - 0.07, at.y - 0.015], leaf.tone(-0.15));
        for offset in [-0.06, 0.0, 0.06] {
            self.ball(vec3(at.x + offset, -0.05, at.y + 0.01), 0.031, bloom);
        }
    }

    /// An iron balcony over the range `x`, in the wall's own frame.
    pub fn balcony(&mut self, x: [f64; 2], floor: f64, rail: Rgb) {
        const DEPTH: f64 = 0.14;
        let slab = self.block(x, [-DEPTH, 0.0], [floor - 0.035, floor], WHITE);
        self.repaint(slab.top(), if rail == WHITE { DARK_TIMBER } else { WHITE });
        let corners =
            [vec3(x[0], 0.0, floor), vec3(x[0], -DEPTH, floor), vec3(x[1], -DEPTH, floor), vec3(x[1], 0.0, floor)];
        corners.windows(2).for_each(|pair| self.fence(pair[0], pair[1], 0.14, 0.11, rail));
    }

    /// Corner stones up both edges of a wall.
    pub fn quoins(&mut self, panel: &Panel, colour: Rgb) {
        const COURSE: f64 = 0.15;
        for course in 0..(panel.height / COURSE) as i32 {
            let (reach, v) = (if course % 2 == 0 { 0.11 } else { 0.06 }, f64::from(course) * COURSE);
            for u in [[0.0, reach], [panel.width - reach, panel.width]] {
                self.rect(panel, Coat::Joint, colour, u, [v, v + COURSE]);
            }
        }
    }

    /// A clock, whose face is lit at night.
    pub fn clock(&mut self, panel: &Panel, centre: Vec2, radius: f64) {
        self.paint(panel, Coat::Frame, GOLD, disc(centre, radius));
        self.paint(panel, Coat::Inset, Material::lantern(IRON, Rgb(0xfff0c0)), disc(centre, radius * 0.86));
        let hands = Material::lantern(Rgb(0xffe08c), Rgb(0x9a5c3c));
        let bearings = match self.locale.is_of_a_piece() {
            true => [0.5, 6.0].map(|rate| 90.0 - self.reading_order(panel) * (rate * f64::from(self.minute) % 360.0)),
            false => [152.0, 35.0],
        };
        for (bearing, length) in bearings.into_iter().zip([0.5, 0.72]) {
            let tip = centre + direction(bearing) * radius * length;
            self.paint(panel, Coat::Accent, hands, crate::models::marks::line(centre, tip, radius * 0.11));
        }
        for spoke in crate::geom::circle(if self.near() { 12 } else { 0 }, 0.0) {
            self.paint(
                panel,
                Coat::Accent,
                hands,
                crate::models::marks::line(
                    centre + spoke * radius * 0.68,
                    centre + spoke * radius * 0.79,
                    radius * 0.07,
                ),
            );
        }
    }
}
