//! A bandstand: a striped roof on eight posts.

use crate::geom::{Vec2, Vec3, circle};
use crate::models::kit::{Frame, Kit};
use crate::models::props::people;
use crate::random::Seed;
use crate::themes::palette::{GOLD, LAMPLIGHT, NAVY, RED, TEAL, WHITE};

const STAGE: f64 = 0.14;
const EAVES: f64 = 0.8;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (radius, colour) = (size.x / 2.0, seed.stream("bandstand").pick(&[RED, TEAL, NAVY]));
    kit.drum(8, [radius, 0.0], [radius, STAGE / 2.0], kit.palette.stone.tone(0.3));
    kit.drum(8, [radius - 0.1, STAGE / 2.0], [radius - 0.1, STAGE], WHITE);
    for spoke in circle(8, 22.5).map(|spoke| spoke * (radius - 0.17)) {
        kit.post(spoke.x, spoke.y, [STAGE, EAVES], 0.024, WHITE);
    }
    for (lower, upper) in
        [([radius, EAVES], [radius * 0.4, EAVES + 0.22]), ([radius * 0.4, EAVES + 0.22], [0.0, EAVES + 0.55])]
    {
        let roof = kit.drum(16, lower, upper, colour);
        roof.sides().step_by(2).for_each(|gore| kit.repaint(gore, WHITE));
    }
    kit.ball(Vec3::Z * (EAVES + 0.58), 0.05, GOLD);
    kit.light(Vec3::Z * (EAVES - 0.2), LAMPLIGHT, 1.8, 0.3);
    for (spoke, player) in circle(if kit.near() { 3 } else { 0 }, 10.0).zip(0..) {
        let place = spoke * radius * 0.4;
        kit.within(Frame::at(place.x, place.y, STAGE), |kit| people::person(kit, seed.at(player, 0)));
    }
}
