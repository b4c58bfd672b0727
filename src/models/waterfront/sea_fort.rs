//! A round fort on a reef, which guards the way in.

use crate::geom::{Vec2, Vec3, circle, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::blob;
use crate::models::props::rocks;
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{DARK_TIMBER, GOLD, IRON, LAMPLIGHT, RED, WHITE};

const SIDES: usize = 12;
const DECK: f64 = 0.92;
const EAVES: f64 = 1.55;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (radius, stone) = (size.x / 2.0 - 0.3, kit.palette.stone);
    let mut random = seed.stream("sea fort");
    let batter = kit.drum(SIDES, [radius + 0.1, 0.0], [radius - 0.04, 0.36], stone.tone(-0.08));
    let wall = kit.drum(SIDES, [radius - 0.04, 0.36], [radius - 0.04, DECK - 0.1], stone);
    let cornice = kit.drum(SIDES, [radius - 0.04, DECK - 0.1], [radius + 0.04, DECK], stone.tone(0.3));
    kit.repaint(cornice.top(), kit.palette.paving);
    let keep = kit.drum(8, [0.36, DECK], [0.36, EAVES], Material::floodlit(WHITE));
    kit.lathe(8, &[[0.47, EAVES], [0.2, EAVES + 0.26], [0.0, EAVES + 0.62]], kit.palette.landmark_roof);
    kit.ball(Vec3::Z * (EAVES + 0.6), 0.04, GOLD);
    flag(kit, Vec3::Z * (EAVES + 0.6), 0.4, 0.36, RED);
    for spoke in circle(4, 45.0) {
        kit.light((spoke * (radius + 0.4)).extend(1.0), LAMPLIGHT, 1.3, 0.0);
    }
    for spoke in circle(SIDES, 0.0) {
        kit.within(Frame::at(0.0, 0.0, DECK).facing(spoke), |kit| {
            kit.block(centred(0.2), about(0.07 - radius, 0.05), [0.0, 0.14], stone.tone(0.2));
        });
    }
    if !kit.mid() {
        return;
    }
    for side in 0..SIDES {
        let (foot, panel) = (kit.panel(batter.side(side)), kit.panel(wall.side(side)));
        kit.band(&foot, Coat::Wash, stone.tone(-0.3), [0.0, 0.08]);
        kit.opening(
            &panel,
            vec2(panel.width / 2.0, 0.13),
            vec2(0.12, 0.2),
            stone.tone(0.4),
            Material::lantern(IRON, LAMPLIGHT),
        );
    }
    for (index, side) in keep.sides().enumerate() {
        let panel = kit.panel(side);
        match index % 4 {
            0 => kit.opening(&panel, vec2(panel.width / 2.0, 0.0), vec2(0.14, 0.34), stone, DARK_TIMBER),
            _ => kit.opening(&panel, vec2(panel.width / 2.0, 0.26), vec2(0.09, 0.19), stone, BRIGHT_GLASS),
        }
    }
    kit.on_water(Coat::Trim, rocks::shallows(kit), &blob(Vec2::ZERO, radius + 0.65, &mut random));
    kit.ripple_rings(Vec2::splat(radius + 0.38), &mut random);
    for spoke in circle(15, 0.0) {
        let size = random.pick(&[0.1, 0.13, 0.16]);
        rocks::riprap(kit, spoke * (radius + 0.15), size, &mut random);
    }
}
