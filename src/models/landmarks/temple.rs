//! A temple: columns all round a painted hall, under a low roof with a gilded figure on its gable.

use super::figure;
use super::tower::DOOR;
use crate::geom::{Rgb, Vec2, Vec3, circle, spread, steps, vec2, vec3};
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::{disc, rect};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{GOLD, LAMPLIGHT, WHITE};

const STEP: f64 = 0.11;
const FLOOR: f64 = 4.0 * STEP;
const CAPITAL: f64 = 2.05;
const EAVES: f64 = CAPITAL + 0.34;
const RISE: f64 = 0.56;
/// The hall, and the ground of the frieze and the gables.
const PAINTS: [[Rgb; 2]; 3] =
    [[Rgb(0xd4543c), Rgb(0x3c78c8)], [Rgb(0x3c78c8), Rgb(0xd4543c)], [Rgb(0xf0a83c), Rgb(0x2f9c94)]];

const MARBLES: [Rgb; 4] = [WHITE, WHITE, Rgb(0xf8d070), Rgb(0xf0907c)];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let ([hall, ground], marble) = (seed.stream("temple").pick(&PAINTS), seed.stream("marble").pick(&MARBLES));
    let plan = vec2(size.y - 0.85, size.x - 0.75);
    // Turned so that the ridge runs along `y`, with the door at the seaward end.
    kit.within(Frame::HERE.facing(Vec2::X * kit.local(-Vec2::ONE).x.signum()), |kit| {
        for step in [0.0, 1.0, 2.0, 3.0] {
            let tread = plan + 0.7 - 0.2 * step;
            let z = [step * STEP, (step + 1.0) * STEP];
            let block = kit.block(centred(tread.x), centred(tread.y), z, kit.palette.stone.tone(0.25));
            kit.repaint(block.top(), WHITE);
        }
        let walls = kit.block(centred(plan.x - 0.66), centred(plan.y - 0.66), [FLOOR, CAPITAL], hall);
        kit.omit(walls.top());
        kit.opening(&kit.panel(walls.side(0)), vec2(plan.x / 2.0 - 0.33, 0.0), vec2(0.42, 1.0), GOLD, DOOR);
        let reach = plan / 2.0 - 0.14;
        let flanks = steps(-reach.y, reach.y, 6).flat_map(|y| [vec2(-reach.x, y), vec2(reach.x, y)]);
        let ends = [-1.0, 1.0].into_iter().flat_map(|x| [-1.0, 1.0].map(|y| reach * vec2(x / 3.0, y)));
        flanks.chain(ends).for_each(|at| kit.within(Frame::at(at.x, at.y, 0.0), |kit| column(kit, marble)));
        entablature(kit, plan, ground);
        Roof { size: plan, eaves: EAVES, rise: RISE, colour: kit.palette.landmark_roof, edge: WHITE, seed }
            .pitched(kit, [0.08; 4]);
        kit.within(Frame::at(0.0, 0.14 - plan.y / 2.0, EAVES + RISE + 0.045), |kit| {
            kit.block(centred(0.26), centred(0.26), [0.0, 0.1], WHITE);
            kit.within(Frame::at(0.0, 0.0, 0.1), |kit| figure::torchbearer(kit, 0.85));
        });
        circle(4, 0.0).for_each(|side| _ = kit.light((side * (plan / 2.0 + 0.7)).extend(1.5), LAMPLIGHT, 2.2, 0.0));
    });
}

fn column(kit: &mut Kit, marble: Rgb) {
    let shaft = kit.drum(if kit.mid() { 8 } else { 4 }, [0.125, FLOOR], [0.095, CAPITAL - 0.07], marble);
    kit.omit(shaft.top());
    // Seen along the row in full sun, plain shafts would merge into a wall.
    for side in shaft.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.paint_within(
            &panel,
            Coat::Joint,
            marble.mix(Rgb(0xb87c6c), 0.45),
            &rect(about(panel.width / 2.0, 0.016), [0.14, panel.height - 0.18]),
        );
        kit.band(&panel, Coat::Band, GOLD, [panel.height - 0.1, panel.height]);
    }
    kit.block(centred(0.26), centred(0.26), [CAPITAL - 0.07, CAPITAL], WHITE);
}

/// The frieze, and the gable over each end.
fn entablature(kit: &mut Kit, plan: Vec2, ground: Rgb) {
    let frieze = kit.block(centred(plan.x), centred(plan.y), [CAPITAL, EAVES], WHITE);
    kit.omit(frieze.top());
    for side in frieze.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        for u in spread(0.03, panel.width - 0.03, (panel.width / 0.24) as usize) {
            kit.rect(&panel, Coat::Trim, ground, about(u, 0.08), [0.1, 0.25]);
        }
    }
    for end in [-1.0, 1.0] {
        let (half, y) = (plan.x / 2.0, end * plan.y / 2.0);
        let corners = [vec3(-half, y, EAVES), vec3(half, y, EAVES), vec3(0.0, y, EAVES + RISE)];
        let gable = kit.plate(&corners, Vec3::Y * end, ground);
        for (x, radius) in [(0.0, 0.15), (-0.36, 0.09), (0.36, 0.09), (-0.6, 0.05), (0.6, 0.05)] {
            kit.paint(&gable, Coat::Trim, GOLD, disc(vec2(half + x, radius + 0.04), radius));
        }
    }
}
