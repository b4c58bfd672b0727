//! A pleasure pier: a railed deck on iron legs, out to a domed pavilion at the frame's front.

use crate::geom::{Rgb, Vec2, Vec3, spread, steps, vec2, vec3};
use crate::grid::{LEVEL, QUAY_LEVEL};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, centred};
use crate::models::landmarks::tower::dome;
use crate::models::props::{people, street};
use crate::random::Seed;
use crate::themes::palette::{CORAL, LAMPLIGHT, RED, SKY_BLUE, TEAL, TIMBER, WHITE};

pub const DECK: f64 = QUAY_LEVEL as f64 * LEVEL;
const WALK: f64 = 0.72;
const LEGS: Rgb = Rgb(0x3c6c78);

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (head, end) = (size.x - 0.1, size.y / 2.0);
    let neck = head - end;
    for (width, y) in [(head, [-end, neck]), (WALK, [neck, end])] {
        deck(kit, width, y);
    }
    kit.within(Frame::at(0.0, neck - head / 2.0, DECK), |kit| pavilion(kit, seed));
    if !kit.mid() {
        return;
    }
    for hand in [-1.0, 1.0] {
        // A gap on each side of the head leads to whatever lies alongside.
        let shoreward = [(WALK, end), (WALK, neck - 0.03), (head, neck - 0.03), (head, neck - 0.3)];
        let seaward = [(head, 0.3 - end), (head, 0.03 - end), (0.06, 0.03 - end)];
        for run in shoreward.windows(2).chain(seaward.windows(2)) {
            let [from, to] = [run[0], run[1]].map(|(width, y)| vec3(hand * (width / 2.0 - 0.03), y, DECK));
            kit.fence(from, to, 0.15, 0.17, WHITE);
        }
    }
    let gap = (end - neck) / 3.0;
    for (index, y) in spread(neck, end, 3).enumerate() {
        let bunting_to = (index > 0).then(|| (kit.place(-Vec3::Y * gap) - kit.place(Vec3::ZERO)).truncate());
        kit.within(Frame::at(WALK / 2.0 - 0.1, y, DECK), |kit| street::lamp(kit, bunting_to));
        if kit.near() {
            kit.within(Frame::at(-0.08, y + 0.3, DECK), |kit| people::person(kit, seed.at(index as i32, 0)));
        }
    }
}

pub fn deck(kit: &mut Kit, width: f64, y: [f64; 2]) {
    let planks = kit.block(centred(width), y, [DECK - 0.07, DECK], WHITE);
    kit.repaint(planks.top(), TIMBER.tone(0.25));
    if kit.near() {
        kit.courses(&kit.panel(planks.top()), TIMBER, 0.13);
    }
    for y in spread(y[0], y[1], ((y[1] - y[0]) / 0.5) as usize) {
        for x in steps(0.05 - width / 2.0, width / 2.0 - 0.05, (width / 0.5) as usize) {
            kit.post(x, y, [0.0, DECK - 0.07], 0.028, LEGS);
        }
    }
}

fn pavilion(kit: &mut Kit, seed: Seed) {
    let colour = seed.stream("pavilion").pick(&[RED, TEAL, CORAL, SKY_BLUE]);
    let hall = kit.drum(8, [0.56, 0.0], [0.56, 0.52], WHITE);
    for side in hall.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.04), vec2(0.22, 0.38), colour.tone(0.3), BRIGHT_GLASS);
    }
    let awning = kit.drum(16, [0.72, 0.52], [0.36, 0.74], colour);
    awning.sides().step_by(2).for_each(|gore| kit.repaint(gore, WHITE));
    kit.drum(8, [0.32, 0.74], [0.32, 0.88], WHITE);
    dome(kit, 0.35, 0.88, colour);
    flag(kit, Vec3::Z * 1.29, 0.42, 0.3, RED);
    kit.light(Vec3::Z * 0.4, LAMPLIGHT, 1.7, 0.0);
}
