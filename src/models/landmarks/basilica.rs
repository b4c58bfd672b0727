//! A basilica: a square church under five onion domes.

use super::tower::DOOR;
use crate::geom::{Rgb, Vec2, Vec3, circle, direction, spread, steps, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::models::marks::disc;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, TEAL, WHITE};

const WIDTH: f64 = 2.2;
const EAVES: f64 = 1.35;
const CORNICE: f64 = 0.06;
const BAYS: usize = 3;
const AZURE: Rgb = Rgb(0x3c78d0);
/// The walls, their trim, and the two colours of the lesser domes' gores.
const LIVERIES: [(Rgb, Rgb, [Rgb; 2]); 4] = [
    (WHITE, Rgb(0xe0b078), [AZURE, AZURE]),
    (Rgb(0xd4644c), WHITE, [TEAL, WHITE]),
    (Rgb(0xf8d478), WHITE, [TEAL, TEAL]),
    (WHITE, Rgb(0xd87860), [RED, WHITE]),
];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (wall, trim, gores) = seed.stream("basilica").pick(&LIVERIES);
    let colour = kit.palette.landmark_roof;
    let body = kit.block(centred(WIDTH), centred(WIDTH), [0.0, EAVES - CORNICE], wall);
    let cornice = kit.block(centred(WIDTH + 0.08), centred(WIDTH + 0.08), [EAVES - CORNICE, EAVES], trim);
    let leads = rectangle(centred(WIDTH - 0.3), centred(WIDTH - 0.3), EAVES).map(|corner| kit.place(corner));
    kit.paint_at(&kit.panel(cornice.top()), Coat::Wash, kit.palette.snowed(colour), leads);
    for (side, front) in circle(4, -90.0).enumerate() {
        let (panel, edge) = (kit.panel(body.side(side)), front * (WIDTH / 2.0));
        kit.within(Frame::at(edge.x, edge.y, EAVES).facing(front), |kit| gables(kit, wall, trim, colour));
        [1.2, 3.2].into_iter().for_each(|z| _ = kit.light((front * (2.2 - z * 0.25)).extend(z), LAMPLIGHT, 2.0, 0.0));
        if kit.mid() {
            kit.band(&panel, Coat::Wash, kit.palette.stone, [0.0, 0.16]);
            steps(0.04, WIDTH - 0.04, BAYS)
                .for_each(|u| kit.rect(&panel, Coat::Trim, trim, about(u, 0.04), [0.16, EAVES - CORNICE]));
            // The porch takes the middle bay of the front.
            for u in spread(0.0, WIDTH, BAYS).step_by(if side == 0 { 2 } else { 1 }) {
                kit.opening(&panel, vec2(u, 0.45), vec2(0.22, 0.66), trim, BRIGHT_GLASS);
            }
        }
        let corner = (front + front.perp()) * 0.6;
        kit.within(Frame::at(corner.x, corner.y, EAVES), |kit| cupola(kit, [0.24, 0.8], wall, trim, gores));
    }
    kit.within(Frame::at(0.0, 0.0, EAVES), |kit| cupola(kit, [0.43, 1.5], wall, trim, [GOLD, GOLD.tone(0.2)]));

    let porch = vec2(0.8, (size.y - WIDTH) / 2.0 - 0.02);
    kit.within(Frame::at(0.0, -(WIDTH + porch.y) / 2.0, 0.0), |kit| {
        let walls = kit.block(centred(porch.x), centred(porch.y), [0.0, 0.85], wall);
        kit.opening(&kit.panel(walls.side(0)), vec2(porch.x / 2.0, 0.0), vec2(0.38, 0.66), trim, DOOR);
        Roof { size: porch, eaves: 0.85, rise: 0.26, colour, edge: WHITE, seed }.hipped(kit, 0.04);
    });
}

/// A round gable over each bay of the wall that the frame stands on.
fn gables(kit: &mut Kit, wall: Rgb, trim: Rgb, roof: Rgb) {
    let radius = WIDTH / BAYS as f64 / 2.0;
    for x in spread(-WIDTH / 2.0, WIDTH / 2.0, BAYS) {
        let arc: Vec<[f64; 2]> =
            steps(0.0, 180.0, 6).map(|angle| (direction(angle) * radius + Vec2::X * x).to_array()).collect();
        let vault = kit.extrude(&arc, [0.0, 0.2], kit.palette.snowed(roof));
        kit.repaint(vault.bottom(), wall);
        if kit.mid() {
            let face = kit.squared(&kit.panel(vault.bottom()), Vec3::X * x, radius, radius);
            kit.paint(&face, Coat::Frame, trim, disc(vec2(0.0, 0.14), 0.11));
            kit.paint(&face, Coat::Inset, BRIGHT_GLASS, disc(vec2(0.0, 0.14), 0.07));
        }
    }
}

/// A drum of a radius and a height, under an onion dome.
fn cupola(kit: &mut Kit, [radius, height]: [f64; 2], wall: Rgb, trim: Rgb, gores: [Rgb; 2]) {
    const SIDES: usize = 12;
    const ONION: [[f64; 2]; 7] =
        [[0.92, 0.0], [1.3, 0.4], [1.38, 0.85], [1.12, 1.35], [0.55, 1.85], [0.18, 2.25], [0.0, 2.8]];
    let drum = kit.drum(SIDES, [radius, 0.0], [radius, height], wall);
    for side in drum.sides().step_by(2).filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(
            &panel,
            vec2(panel.width / 2.0, height * 0.5),
            vec2(radius * 0.26, height * 0.38),
            trim,
            BRIGHT_GLASS,
        );
    }
    let spring = height + 0.06;
    kit.drum(SIDES, [radius + 0.04, height], [radius + 0.04, spring], trim);
    for pair in ONION.map(|[girth, z]| [girth * radius, spring + z * radius]).windows(2) {
        let course = kit.drum(SIDES, pair[0], pair[1], gores[0]);
        kit.omit(course.top());
        course.sides().step_by(2).for_each(|gore| kit.repaint(gore, gores[1]));
    }
    let tip = spring + 2.7 * radius;
    kit.post(0.0, 0.0, [tip, tip + 0.3], 0.014, GOLD);
    kit.ball(Vec3::Z * (tip + 0.06), 0.04, GOLD);
}
