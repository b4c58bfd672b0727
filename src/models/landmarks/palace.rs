//! A palace: a long range between two pavilions, with a portico and a dome in the middle.

use super::tower::{DOOR, dome};
use crate::geom::{Rgb, Vec2, Vec3, spread, steps, vec2, vec3};
use crate::models::buildings::facade::{BRIGHT_GLASS, glass};
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::disc;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, WHITE};

const WALLS: [Rgb; 4] = [Rgb(0xf8d068), Rgb(0x9cd8c8), Rgb(0xf4a898), Rgb(0xa8c8f0)];
const PAVILION: f64 = 0.85;
const CENTRE: f64 = 1.2;
const STOREY: f64 = 0.56;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (wall, colour) = (seed.stream("palace").pick(&WALLS), kit.palette.landmark_roof);
    let link = (size.x - 0.1 - CENTRE) / 2.0 - PAVILION;
    for hand in [-1.0, 1.0] {
        let roof = |size: Vec2, eaves: f64, rise: f64| Roof { size, eaves, rise, colour, edge: WHITE, seed };
        kit.within(Frame::at(hand * (CENTRE + link) / 2.0, 0.1, 0.0), |kit| {
            let plan = vec2(link, size.y - 0.8);
            let eaves = range(kit, plan, 2, wall, seed.at(hand as i32, 0));
            roof(plan, eaves, 0.36).skirt(kit, plan + vec2(0.0, 0.1), plan - vec2(0.0, 0.5));
        });
        kit.within(Frame::at(hand * (CENTRE / 2.0 + link + PAVILION / 2.0), 0.1, 0.0), |kit| {
            let plan = vec2(PAVILION, size.y - 0.5);
            let eaves = range(kit, plan, 2, wall, seed.at(hand as i32, 1));
            roof(plan, eaves, 0.62).skirt(kit, plan + 0.1, plan - 0.6);
            flag(kit, Vec3::Z * (eaves + 0.66), 0.5, 0.3, RED);
            for y in centred(plan.y + 1.2) {
                kit.light(vec3(0.0, y, 1.1), LAMPLIGHT, 1.8, 0.0);
            }
        });
    }
    kit.within(Frame::at(0.0, 0.1, 0.0), |kit| {
        let plan = vec2(CENTRE, size.y - 0.6);
        let eaves = range(kit, plan, 3, wall, seed);
        kit.block(centred(plan.x + 0.08), centred(plan.y + 0.08), [eaves, eaves + 0.1], WHITE);
        kit.within(Frame::at(0.0, -plan.y / 2.0, 0.0), |kit| portico(kit, wall));
        cupola(kit, eaves + 0.1, wall);
    });
}

/// A block with rows of tall windows. Returns the height of its eaves.
fn range(kit: &mut Kit, plan: Vec2, storeys: u8, wall: Rgb, seed: Seed) -> f64 {
    let (eaves, mut lights) = (f64::from(storeys) * STOREY + 0.1, seed.stream("lights"));
    let body = kit.block(centred(plan.x), centred(plan.y), [0.0, eaves], wall);
    for side in body.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Band, WHITE, about(STOREY + 0.04, 0.025));
        for u in spread(0.06, panel.width - 0.06, ((panel.width / 0.36) as usize).max(1)) {
            kit.opening(&panel, vec2(u, 0.12), vec2(0.17, 0.36), WHITE, BRIGHT_GLASS);
            // The pediment stands before the top storey of the centre.
            for storey in 1..if side == body.side(0) { 2 } else { storeys } {
                kit.window(
                    &panel,
                    vec2(u, f64::from(storey) * STOREY + 0.17),
                    vec2(0.16, 0.32),
                    WHITE,
                    glass(&mut lights),
                );
            }
        }
    }
    eaves
}

/// Columns and a pediment, before a wall at `y = 0`.
fn portico(kit: &mut Kit, wall: Rgb) {
    const DEPTH: f64 = 0.36;
    const HEIGHT: f64 = 1.16;
    let half = CENTRE / 2.0 - 0.03;
    kit.block([-half, half], [-DEPTH, 0.0], [0.0, 0.06], kit.palette.stone);
    kit.block(centred(0.3), [-0.03, 0.0], [0.06, 0.6], DOOR);
    steps(0.06 - half, half - 0.06, 3).for_each(|x| kit.post(x, 0.07 - DEPTH, [0.06, HEIGHT], 0.045, WHITE));
    let profile = [[-half, HEIGHT], [half, HEIGHT], [half, HEIGHT + 0.1], [0.0, HEIGHT + 0.42], [-half, HEIGHT + 0.1]];
    let pediment = kit.extrude(&profile, [-DEPTH, 0.0], WHITE);
    [2, 3]
        .into_iter()
        .for_each(|slope| kit.repaint(pediment.side(slope), kit.palette.snowed(kit.palette.landmark_roof)));
    let face = kit.panel(pediment.bottom());
    kit.paint(&face, Coat::Wash, wall, [vec2(0.16, 0.1), vec2(2.0 * half - 0.16, 0.1), vec2(half, 0.35)]);
    kit.paint(&face, Coat::Inset, GOLD, disc(vec2(half, 0.2), 0.065));
}

fn cupola(kit: &mut Kit, foot: f64, wall: Rgb) {
    const RADIUS: f64 = 0.54;
    let (spring, crown) = (foot + 0.68, foot + 0.68 + RADIUS * 1.25);
    let drum = kit.drum(12, [RADIUS, foot], [RADIUS, spring - 0.06], wall);
    for side in drum.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.14), vec2(0.13, 0.36), WHITE, BRIGHT_GLASS);
    }
    kit.drum(12, [RADIUS + 0.07, spring - 0.06], [RADIUS + 0.07, spring], WHITE);
    dome(kit, RADIUS + 0.02, spring, kit.palette.landmark_roof);
    kit.lathe(6, &[[0.11, crown - 0.06], [0.11, crown + 0.24]], WHITE);
    kit.drum(6, [0.15, crown + 0.24], [0.0, crown + 0.5], GOLD);
    flag(kit, Vec3::Z * (crown + 0.5), 0.45, 0.36, RED);
}
