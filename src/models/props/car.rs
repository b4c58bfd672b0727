//! Cars and vans.

use crate::geom::{Rgb, Vec2, vec3};
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{BRIGHTS, CORAL, GOLD, IRON, LAMPLIGHT, RED, SKY_BLUE, TEAL, WHITE};

const WINDSCREEN: Rgb = Rgb(0x5c86ac);
/// A road in motion has only two kinds of car, so one is warm and one is cool.
const IN_TRAFFIC: [[Rgb; 3]; 2] = [[RED, GOLD, CORAL], [TEAL, SKY_BLUE, WHITE]];
const WAIST: f64 = 0.15;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("car");
    let colour = if random.chance(0.2) { WHITE } else { random.pick(&BRIGHTS) };
    let colour = kit.course.map_or(colour, |course| seed.stream("traffic").pick(&IN_TRAFFIC[course.rank % 2]));
    let (x, y) = (centred(size.x - 0.02), centred(size.y - 0.04));
    let body = kit.block(x, y, [0.04, WAIST], colour);
    let (cabin, roof) =
        if random.chance(0.3) { ([-0.17, 0.28], [-0.11, 0.27]) } else { ([-0.14, 0.21], [-0.07, 0.15]) };
    let top = kit.loft(&rectangle(x, cabin, WAIST), &rectangle(centred(size.x - 0.07), roof, WAIST + 0.11), colour);
    kit.repaint(top.top(), random.pick(&[WHITE, colour]));
    for side in top.sides() {
        let panel = kit.panel(side);
        let glass = crate::geom::polygon::grow(&kit.outline(&panel), -0.017);
        kit.paint(&panel, Coat::Inset, WINDSCREEN, glass);
    }
    for (side, by_day, by_night) in [(0, Rgb(0xfff4cc), Rgb(0xfff6d0)), (2, Rgb(0xb8302c), Rgb(0xff5a48))] {
        let panel = kit.panel(body.side(side));
        [0.045, panel.width - 0.045].into_iter().for_each(|u| {
            kit.rect(&panel, Coat::Inset, Material::lantern(by_day, by_night), about(u, 0.025), [0.05, 0.09])
        });
    }
    // The pool starts at the bumper, or it would seem to have no source.
    kit.light(vec3(0.0, y[0] - 0.2, 0.15), LAMPLIGHT, 0.44, 0.0);
    for (hand, axle) in [-1.0, 1.0].into_iter().flat_map(|hand| [(hand, -0.18), (hand, 0.18)]) {
        kit.within(Frame::at(hand * (size.x / 2.0 - 0.03), axle, 0.052).leaning(hand * 90.0), |kit| {
            kit.drum(8, [0.055, 0.0], [0.055, 0.03], IRON)
        });
    }
}
