//! A fairground wheel, which turns in the plane of its front.

use super::pleasure_pier::{DECK, deck};
use crate::geom::{Rgb, Vec2, Vec3, circle, direction, steps, vec3};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{BRIGHTS, GOLD, LAMPLIGHT, NAVY, RED, TEAL, WHITE};

const CARS: usize = 10;
/// Between its two rims.
const GAUGE: f64 = 0.36;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    // The deck reaches a little past each end, to meet the pier's.
    deck(kit, size.x + 0.1, centred(size.y));
    for y in centred(size.y - 0.06).into_iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
        kit.fence(vec3(-size.x / 2.0, y, DECK), vec3(size.x / 2.0, y, DECK), 0.15, 0.17, WHITE);
    }
    kit.within(Frame::at(0.0, 0.0, DECK), |kit| wheel(kit, size.x / 2.0 - 0.16, seed));
}

fn wheel(kit: &mut Kit, radius: f64, seed: Seed) {
    let mut random = seed.stream("wheel");
    let paint = random.pick(&[RED, RED, TEAL, NAVY, Rgb(0xe8609c)]);

    // It goes half way round in a loop, so in motion each car has its like opposite.
    let (hub, turn) = (radius + 0.52, random.range(0.0, 30.0) + kit.phase.degrees() / 2.0);
    let colours = &BRIGHTS[..if kit.phase.moves() { CARS / 2 } else { BRIGHTS.len() }];
    let at = |spoke: Vec2, y: f64| vec3(spoke.x, y, hub + spoke.y);
    let spokes: Vec<Vec2> = circle(CARS, turn).map(|spoke| spoke * radius).collect();

    kit.rod(at(Vec2::ZERO, -GAUGE), at(Vec2::ZERO, GAUGE), 0.06, GOLD);
    for y in [-GAUGE, GAUGE] {
        for x in [-0.95, 0.95] {
            kit.block(about(x, 0.09), about(y, 0.06), [0.0, 0.06], paint);
            kit.beam(vec3(x, y, 0.03), at(Vec2::ZERO, y), 0.08, paint);
        }
        kit.ball(at(Vec2::ZERO, y * 1.15), 0.13, Material::lantern(GOLD, LAMPLIGHT));
        kit.light(at(Vec2::ZERO, y * 2.0), LAMPLIGHT, 2.4, 0.0);
    }
    for y in [-GAUGE / 2.0, GAUGE / 2.0].into_iter().take(if kit.mid() { 2 } else { 1 }) {
        let rim: Vec<Vec3> =
            steps(turn, turn + 360.0, CARS * 4).map(|angle| at(direction(angle) * radius, y)).collect();
        kit.moving(Frame::HERE, |kit| kit.tube(&rim, 0.042, paint));
        for &from in &spokes {
            let bulbs = Material::lantern(WHITE, LAMPLIGHT);
            kit.moving(Frame::HERE, |kit| kit.rod(at(Vec2::ZERO, y), at(from * 0.97, y), 0.022, bulbs));
        }
    }
    for (&spoke, &colour) in spokes.iter().zip(colours.iter().cycle()) {
        let Vec3 { x, z, .. } = at(spoke, 0.0);
        let car = |kit: &mut Kit| {
            kit.rod(Vec3::Y * -GAUGE / 2.0, Vec3::Y * GAUGE / 2.0, 0.014, paint);
            kit.drum(6, [0.14, -0.44], [0.175, -0.24], Material::floodlit(colour));
            kit.drum(6, [0.175, -0.13], [0.0, 0.0], Material::floodlit(colour));
            kit.post(0.0, 0.0, [-0.25, -0.12], 0.03, Material::lantern(WHITE, LAMPLIGHT));
        };
        kit.within(Frame::at(x, 0.0, z), |kit| kit.moving(Frame::HERE, car));
    }
}
