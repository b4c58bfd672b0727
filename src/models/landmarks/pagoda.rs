//! A folly in the shape of a pagoda: storeys of eight sides, each under a flared roof hung with lanterns.

use super::tower::DOOR;
use crate::geom::{Rgb, Vec2, Vec3, circle, lerp, steps, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Kit, ring};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, LAMPLIGHT, WHITE};

const SIDES: usize = 8;

const STOREY: f64 = 0.76;
const PLINTH: f64 = 0.16;
/// The walls, their trim, and the roofs.
const LIVERIES: [[Rgb; 3]; 6] = [
    [WHITE, Rgb(0x3c64a8), Rgb(0x38a890)],
    [Rgb(0xd84c40), GOLD, Rgb(0x505c90)],
    [Rgb(0xfce8c0), Rgb(0x2f8468), Rgb(0xf08848)],
    [Rgb(0xd84c40), WHITE, Rgb(0xf0b040)],
    [WHITE, Rgb(0xd84c40), Rgb(0xd8583c)],
    [Rgb(0xf8cc60), WHITE, Rgb(0x3c64a8)],
];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("pagoda");
    let ([wall, trim, roof], storeys) = (random.pick(&LIVERIES), random.pick(&[4, 5]));
    let widest = size.x / 2.0;
    kit.drum(SIDES, [widest, 0.0], [widest - 0.04, PLINTH], kit.palette.stone.tone(0.3));
    for (storey, height) in steps(0.0, 1.0, storeys - 1).enumerate() {
        let (radius, foot) = (lerp(0.72, 0.4, height), PLINTH + storey as f64 * STOREY);
        let eaves = foot + STOREY - 0.16;
        let walls = kit.drum(SIDES, [radius, foot], [radius, eaves], Material::floodlit(wall));
        for (index, side) in walls.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
            let panel = kit.panel(side);
            let (sill, window, filling) = if storey + index == 0 {
                (0.0, vec2(0.24, 0.46), DOOR.into())
            } else {
                (0.1, vec2(0.14, 0.3), BRIGHT_GLASS)
            };
            kit.opening(&panel, vec2(panel.width / 2.0, sill), window, trim, filling);
            [0.0, panel.width - 0.025]
                .into_iter()
                .for_each(|u| kit.rect(&panel, Coat::Trim, trim, [u, u + 0.025], [0.0, panel.height]));
        }
        let reach = radius + 0.3;
        kit.drum(SIDES, [reach, eaves], [reach, eaves + 0.035], WHITE);
        let skirt =
            kit.drum(SIDES, [reach, eaves + 0.035], [radius - 0.09, foot + STOREY + 0.04], Material::floodlit(roof));
        kit.snow_on(skirt);
        for side in skirt.sides().filter(|_| kit.near() && kit.palette.snow == 0.0).collect::<Vec<_>>() {
            kit.ribs(&kit.panel(side), roof.tone(-0.16), 0.09);
        }
        for corner in ring(SIDES, reach, eaves - 0.045).into_iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
            kit.ball(corner, 0.042, Material::lantern(GOLD, LAMPLIGHT));
        }
    }
    let top = PLINTH + storeys as f64 * STOREY + 0.04;
    kit.lathe(SIDES, &[[0.31, top], [0.1, top + 0.26], [0.0, top + 0.6]], Material::floodlit(roof));
    kit.post(0.0, 0.0, [top + 0.5, top + 1.05], 0.014, GOLD);
    [(0.56, 0.085), (0.72, 0.06), (0.85, 0.04)]
        .into_iter()
        .for_each(|(z, radius)| kit.ball(Vec3::Z * (top + z), radius, GOLD));
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * 1.5).extend(0.6), LAMPLIGHT, 1.4, 0.0));
}
