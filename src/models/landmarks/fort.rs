//! A fort: curtain walls with a gatehouse and a round tower at each corner, and within them a keep or a great hall.

use super::tower::{DOOR, battlements, merlons};
use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, Panel, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, Spire, WHITE};

const TURRET: f64 = 0.36;
const CURTAIN: f64 = 0.9;
const MASONRY: [Masonry; 4] = [
    Masonry { stone: Rgb(0xecbc68), dressing: WHITE },
    Masonry { stone: Rgb(0xd47458), dressing: Rgb(0xfcecd0) },
    Masonry { stone: Rgb(0xf4b8a4), dressing: WHITE },
    Masonry { stone: Rgb(0xfcf2dc), dressing: Rgb(0xdca070) },
];

#[derive(Clone, Copy)]
struct Masonry {
    stone: Rgb,
    dressing: Rgb,
}

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("fort");
    let local = Masonry { stone: kit.palette.stone.tone(0.22), dressing: kit.palette.landmark_wall };
    let masonry = Some(random.pick(&MASONRY)).filter(|_| !kit.locale.is_of_a_piece()).unwrap_or(local);
    let (Masonry { stone, dressing }, reach) = (masonry, size.x / 2.0 - TURRET - 0.04);
    let ward = kit.block(centred(2.0 * reach + 0.2), centred(2.0 * reach + 0.2), [0.0, CURTAIN], stone);
    kit.repaint(ward.top(), kit.palette.grass);
    for (side, front) in circle(4, -90.0).enumerate() {
        let (panel, edge) = (kit.panel(ward.side(side)), front * (reach + 0.1));
        kit.within(Frame::at(edge.x, edge.y, CURTAIN).facing(front), |kit| {
            merlons(kit, centred(2.0 * (reach - TURRET) + 0.1), dressing)
        });
        masonry.dress(kit, &panel, seed.at(side as i32, 0));
        for u in spread(0.42, panel.width - 0.42, 3).filter(|_| kit.mid() && side > 0).collect::<Vec<_>>() {
            kit.opening(&panel, vec2(u, 0.3), vec2(0.14, 0.32), dressing, BRIGHT_GLASS);
        }
        kit.light((front * (reach + 0.7)).extend(0.7), LAMPLIGHT, 1.5, 0.0);
        kit.light((front * (reach + 0.1)).extend(CURTAIN + 0.7), LAMPLIGHT, 1.5, 0.0);
        let corner = (front + front.perp()) * reach;
        // The nearest tower is the lowest, to leave the keep in view.
        let height = 1.45 + 0.13 * corner.dot(kit.local(Vec2::ONE)) / reach;
        kit.within(Frame::at(corner.x, corner.y, 0.0), |kit| masonry.turret(kit, TURRET, [0.0, height]));
    }
    kit.within(Frame::at(0.0, -reach - 0.1, 0.0), |kit| masonry.gatehouse(kit, seed));
    if random.chance(0.5) { masonry.keep(kit, seed) } else { masonry.hall(kit, seed) }
}

impl Masonry {
    fn dress(self, kit: &mut Kit, wall: &Panel, seed: Seed) {
        if kit.mid() {
            kit.band(wall, Coat::Wash, self.stone.tone(-0.14), [0.0, 0.14]);
            kit.band(wall, Coat::Band, self.dressing, [wall.height - 0.07, wall.height]);
        }
        if kit.near() {
            kit.speckle(wall, self.stone, vec2(0.2, 0.1), 0.35, &mut seed.stream("stones"));
        }
    }

    /// Walls on a rectangle, with quoins. Returns them, unless the detail is too low for windows.
    fn walls(self, kit: &mut Kit, plan: Vec2, z: [f64; 2], seed: Seed) -> Vec<Panel> {
        let body = kit.block(centred(plan.x), centred(plan.y), z, self.stone);
        let walls: Vec<Panel> = body.sides().filter(|_| kit.mid()).map(|side| kit.panel(side)).collect();
        for (wall, index) in walls.iter().zip(0..) {
            self.dress(kit, wall, seed.at(index, 1));
            if kit.near() {
                kit.quoins(wall, self.dressing);
            }
        }
        walls
    }

    fn windows(self, kit: &mut Kit, wall: &Panel, sill: f64) {
        for u in spread(0.12, wall.width - 0.12, ((wall.width - 0.2) / 0.3) as usize) {
            kit.opening(wall, vec2(u, sill), vec2(0.14, 0.32), self.dressing, BRIGHT_GLASS);
        }
    }

    fn roof(self, kit: &mut Kit, size: Vec2, [eaves, rise]: [f64; 2], seed: Seed) {
        Roof { size, eaves, rise, colour: kit.palette.landmark_roof, edge: WHITE, seed }.hipped(kit, 0.05);
    }

    fn gatehouse(self, kit: &mut Kit, seed: Seed) {
        const PLAN: Vec2 = vec2(0.78, 0.5);
        const EAVES: f64 = 1.22;
        if let Some(front) = self.walls(kit, PLAN, [0.0, EAVES], seed).first() {
            kit.opening(front, vec2(PLAN.x / 2.0, 0.0), vec2(0.36, 0.62), self.dressing, DOOR);
            banner(kit, front, 0.74);
        }
        self.roof(kit, PLAN, [EAVES, 0.34], seed);
    }

    fn keep(self, kit: &mut Kit, seed: Seed) {
        const WIDTH: f64 = 1.2;
        const HEIGHT: f64 = 2.6;
        for wall in self.walls(kit, Vec2::splat(WIDTH), [CURTAIN, HEIGHT], seed) {
            self.windows(kit, &wall, 1.15);
            banner(kit, &wall, 0.6);
        }
        let cornice = kit.block(centred(WIDTH + 0.14), centred(WIDTH + 0.14), [HEIGHT, HEIGHT + 0.1], self.dressing);
        kit.repaint(cornice.top(), kit.palette.paving);
        kit.within(Frame::at(0.0, 0.0, HEIGHT + 0.1), |kit| battlements(kit, WIDTH + 0.14, self.dressing));
        self.turret(kit, 0.29, [HEIGHT + 0.1, HEIGHT + 0.7]);
    }

    /// Under a steep roof, with a tall tower behind one end.
    fn hall(self, kit: &mut Kit, seed: Seed) {
        const PLAN: Vec2 = vec2(1.5, 0.95);
        const EAVES: f64 = 2.15;
        kit.within(Frame::at(0.0, -0.1, 0.0), |kit| {
            for wall in self.walls(kit, PLAN, [CURTAIN, EAVES], seed) {
                [0.26, 0.76].into_iter().for_each(|sill| self.windows(kit, &wall, sill));
            }
            self.roof(kit, PLAN, [EAVES, 0.75], seed);
        });
        kit.within(Frame::at(0.2, 0.76, 0.0), |kit| self.turret(kit, 0.33, [CURTAIN, 3.25]));
    }

    /// A round tower, capped as the theme has it, with a flag.
    fn turret(self, kit: &mut Kit, radius: f64, [foot, top]: [f64; 2]) {
        const SIDES: usize = 12;
        let shaft = kit.drum(SIDES, [radius, foot], [radius * 0.9, top - 0.1], self.stone);
        for (index, side) in shaft.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
            let panel = kit.panel(side);
            kit.band(&panel, Coat::Band, self.dressing, about((panel.height - 0.6).max(0.025), 0.025));
            if index % 2 == 0 {
                kit.opening(
                    &panel,
                    vec2(panel.width / 2.0, panel.height - 0.36),
                    vec2(0.07, 0.22),
                    self.dressing,
                    BRIGHT_GLASS,
                );
            }
        }
        kit.drum(SIDES, [radius * 0.9, top - 0.1], [radius * 1.04, top], self.dressing.tone(-0.1));
        let crown = kit.drum(SIDES, [radius * 1.04, top], [radius * 1.04, top + 0.1], self.dressing);
        let is_capped = kit.palette.spire != Spire::Battlements;
        let (cone, rise) = if is_capped { (radius * 1.12, radius * 2.3) } else { (radius * 0.72, radius * 1.4) };
        let cap = kit.drum(SIDES, [cone, top + 0.1], [0.0, top + 0.1 + rise], kit.palette.landmark_roof);
        kit.snow_on(cap);
        kit.repaint(crown.top(), self.stone.tone(-0.12));
        for front in circle(if kit.mid() && !is_capped { 6 } else { 0 }, 0.0) {
            let edge = front * radius;
            kit.within(Frame::at(edge.x, edge.y, top + 0.1).facing(front), |kit| {
                kit.block(centred(radius * 0.52), [0.0, 0.08], [0.0, 0.13], self.dressing)
            });
        }
        let (pole, fly) = if foot > 0.0 { (0.45, 0.48) } else { (0.24, 0.24) };
        flag(kit, Vec3::Z * (top + 0.07 + rise), pole, fly, RED);
    }
}

/// It hangs in the middle of a wall, down to the height `hem`.
fn banner(kit: &mut Kit, wall: &Panel, hem: f64) {
    const OUTLINE: [[f64; 2]; 5] = [[-0.12, 0.38], [-0.12, 0.0], [0.0, 0.1], [0.12, 0.0], [0.12, 0.38]];
    let middle = vec2(wall.width / 2.0, hem);
    kit.paint(wall, Coat::Trim, RED, OUTLINE.map(|corner| middle + Vec2::from(corner)));
    kit.rect(wall, Coat::Accent, GOLD, about(middle.x, 0.045), about(hem + 0.23, 0.045));
}
