//! Fish in boxes, a full net on a tripod, and the gulls that have heard of it.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec2, vec3};
use crate::models::boats::homecoming::{ORANGE, SILVER, YELLOW};
use crate::models::kit::{Kit, about};
use crate::models::marks::line;
use crate::models::props::animals;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{DARK_TIMBER, LAMPLIGHT};

const BOXES: [Rgb; 3] = [ORANGE, ORANGE, YELLOW];
const BACKS: Rgb = Rgb(0x5c88b8);
const BOX: Vec3 = vec3(0.21, 0.19, 0.11);

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("catch");
    for (column, x) in spread(-size.x / 2.0, size.x / 2.0, 4).enumerate() {
        for (row, y) in spread(-size.y / 2.0, size.y / 2.0, 3).enumerate().filter(|&(row, _)| column < 2 || row == 0) {
            let height = BOX.z * f64::from(random.int(1, 1 + row as i32));
            let stack = kit.block(about(x, BOX.x / 2.0), about(y, BOX.y / 2.0), [0.0, height], random.pick(&BOXES));
            let top = kit.panel(stack.top());
            kit.rect(&top, Coat::Wash, SILVER, [0.035, BOX.x - 0.035], [0.035, BOX.y - 0.035]);
            for u in spread(0.03, BOX.x - 0.03, if kit.near() { 3 } else { 0 }) {
                kit.paint(&top, Coat::Trim, BACKS, line(vec2(u, 0.03), vec2(u + 0.012, BOX.y - 0.03), 0.018));
            }
        }
    }
    let apex = vec3(size.x * 0.26, size.y * 0.16, 1.2);
    circle(3, 90.0).for_each(|spoke| kit.rod(apex, (apex.truncate() + spoke * 0.2).extend(0.0), 0.016, DARK_TIMBER));
    kit.rod(apex, apex.with_z(0.7), 0.008, DARK_TIMBER);
    kit.foliage(apex.with_z(0.55), 0.22, SILVER.mix(BACKS, 0.3));
    kit.light(apex, LAMPLIGHT, 1.3, 0.25);
    for (height, reach) in [(1.5, 0.5), (2.1, 0.8)] {
        animals::flock(kit, vec3(0.0, -0.5, height), [reach, 1.35], 3, &mut random);
    }
}
