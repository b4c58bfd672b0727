//! An arena: an oval of arches, with flags on its rim and steps of seats within, or with a circus tent over it.

use super::tower::DOOR;
use crate::geom::{Rgb, Vec2, Vec3, circle, polygon, vec2};
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Kit, Solid};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, WHITE};

const BAYS: usize = 24;
const TIER: f64 = 0.68;
const STONES: [Rgb; 3] = [Rgb(0xf4c060), Rgb(0xdc7054), Rgb(0xf0947c)];
const PASSAGE: Material = Material::lit_within(Rgb(0x6c4870), Rgb(0xffb85c));
/// Each ring of seats, from the outside in: its inner edge as a share of the oval, and its height.
const SEATS: [[f64; 2]; 4] = [[0.78, 1.3], [0.68, 1.14], [0.58, 0.98], [0.48, 0.82]];
const WALL: f64 = 0.89;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let stone = seed.stream("arena").pick(&STONES);
    let oval = Vec::from_iter(circle(BAYS, -90.0 - 180.0 / BAYS as f64).map(|spoke| spoke * size / 2.0));
    if seed.stream("circus").chance(0.5) {
        circus(kit, &oval, stone)
    } else {
        open_seats(kit, &oval, stone)
    }
    porch(kit, -size.y / 2.0);
    circle(6, 15.0).for_each(|spoke| _ = kit.light((spoke * (size / 2.0 + 0.7)).extend(1.0), LAMPLIGHT, 1.6, 0.0));
}

fn circus(kit: &mut Kit, oval: &[Vec2], stone: Rgb) {
    /// The canvas, as shares of the oval and heights.
    const CANVAS: [[f64; 2]; 4] = [[1.0, 2.0 * TIER], [0.55, 1.75], [0.22, 2.2], [0.02, 2.65]];
    let hoop = |[share, z]: [f64; 2]| Vec::from_iter(oval.iter().map(|corner| (*corner * share).extend(z)));
    let wall = kit.loft(&hoop([1.0, 0.0]), &hoop(CANVAS[0]), stone);
    kit.omit(wall.top());
    (0..BAYS).for_each(|bay| arches(kit, wall, bay, 0..2, stone));
    for pair in CANVAS.windows(2) {
        let course = kit.loft(&hoop(pair[0]), &hoop(pair[1]), Material::floodlit(WHITE));
        course.sides().step_by(2).for_each(|gore| kit.repaint(gore, Material::floodlit(kit.palette.landmark_roof)));
    }
    flag(kit, Vec3::Z * CANVAS[3][1], 0.4, 0.46, RED);
    oval.iter().step_by(4).for_each(|corner| flag(kit, (*corner * 0.98).extend(2.0 * TIER), 0.55, 0.26, GOLD));
}

fn open_seats(kit: &mut Kit, oval: &[Vec2], stone: Rgb) {
    let sand = Vec::from_iter(oval.iter().map(|corner| (*corner * SEATS[3][0]).extend(0.66)));
    kit.plate(&sand, Vec3::Z, kit.palette.sand);
    // The top tier is lost on the side toward the sea, which shows the seats.
    let inland = kit.local(Vec2::ONE).normalize();
    let rim = Vec::from_iter(
        polygon::edges(oval).map(|(from, to)| if (from + to).normalize().dot(inland) > -0.3 { 3 } else { 2 }),
    );
    for (bay, (from, to)) in polygon::edges(oval).enumerate() {
        let tiers: u8 = rim[bay];
        let height = f64::from(tiers) * TIER;
        let wall = sector(kit, [from, to], [1.0, WALL], [0.0, height], stone);
        kit.repaint(wall.top(), WHITE);
        for (side, next) in [(1, bay + 1), (3, bay + BAYS - 1)] {
            if rim[next % BAYS] >= tiers {
                kit.omit(wall.side(side));
            }
        }
        arches(kit, wall, 0, 0..tiers, stone);
        arches(kit, wall, 2, 2..tiers, stone);
        let mut outer = WALL;
        for (row, [inner, level]) in SEATS.into_iter().enumerate() {
            let seats = sector(kit, [from, to], [outer, inner], [level - 0.16, level], stone);
            [0, 1, 3].into_iter().for_each(|side| kit.omit(seats.side(side)));
            let paint = if row % 2 == 0 { WHITE } else { kit.palette.snowed(kit.palette.landmark_roof) };
            kit.repaint(seats.top(), Material::floodlit(paint));
            kit.repaint(seats.side(2), Material::floodlit(stone));
            outer = inner;
        }
        if tiers == 3 && bay % 2 == 0 {
            flag(kit, (from.midpoint(to) * 0.95).extend(height), 0.75, 0.36, if bay % 4 == 0 { RED } else { GOLD });
        }
    }
    kit.light(Vec3::Z * 1.7, LAMPLIGHT, 2.0, 0.0);
}

/// The way in, against the wall at `front`.
fn porch(kit: &mut Kit, front: f64) {
    let gate = kit.extrude(
        &[[-0.3, 0.0], [0.3, 0.0], [0.3, 0.8], [0.0, 1.0], [-0.3, 0.8]],
        [front - 0.08, front + 0.08],
        WHITE,
    );
    kit.opening(&kit.panel(gate.bottom()), vec2(0.3, 0.0), vec2(0.36, 0.68), GOLD, DOOR);
}

/// The part of a bay between two `shares` of the way out. Its first side is the outer one.
fn sector(kit: &mut Kit, [from, to]: [Vec2; 2], [outer, inner]: [f64; 2], z: [f64; 2], stone: Rgb) -> Solid {
    let [lower, upper] = z.map(|z| [from * outer, to * outer, to * inner, from * inner].map(|corner| corner.extend(z)));
    kit.loft(&lower, &upper, stone)
}

fn arches(kit: &mut Kit, wall: Solid, side: usize, tiers: std::ops::Range<u8>, stone: Rgb) {
    let panel = kit.panel(wall.side(side));
    for floor in tiers.map(|tier| f64::from(tier) * TIER) {
        kit.opening(
            &panel,
            vec2(panel.width / 2.0, floor + 0.06),
            vec2(panel.width * 0.52, 0.44),
            stone.tone(0.5),
            PASSAGE,
        );
        if kit.mid() {
            kit.band(&panel, Coat::Band, WHITE, [floor + TIER - 0.08, floor + TIER]);
        }
    }
}
