//! A row of round white windmills under thatch, each with a wheel of jib sails.

use crate::geom::{Vec2, Vec3, circle, direction, polygon, spread, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit};
use crate::random::{Seed, Stream};
use crate::scene::{Finish, Material};
use crate::themes::palette::{DARK_TIMBER, LAMPLIGHT, STRAW, WHITE};

const RADIUS: f64 = 0.46;
const WHEEL: f64 = 0.74;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("mills");
    // Well off the diagonal, so that no main view sees a wheel edge on.
    let wind = kit.local(direction(if kit.local(Vec2::Y).y.abs() > 0.5 { 256.0 } else { 194.0 }));
    let count = ((size.x / 1.3).round() as usize).max(1);
    for (number, x) in spread(-size.x / 2.0, size.x / 2.0, count).enumerate() {
        let (y, height) = if number % 2 == 0 { (0.05, 1.75) } else { (0.4, 2.3) };
        kit.within(Frame::at(x, y, 0.0).facing(wind), |kit| mill(kit, height, &mut random));
    }
}

fn mill(kit: &mut Kit, height: f64, random: &mut Stream) {
    let (blue, sides) = (kit.palette.joinery[0], if kit.mid() { 12 } else { 6 });
    let tower = kit.drum(sides, [RADIUS + 0.05, 0.0], [RADIUS, height], Material::floodlit(kit.palette.landmark_wall));
    let cap = kit.drum(sides, [RADIUS + 0.07, height], [0.0, height + 0.55], STRAW.tone(-0.18));
    kit.snow_on(cap);
    for side in [0, 3, 6, 9].into_iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(tower.side(side));
        let (sill, size, filling) = if side == 0 {
            (0.0, vec2(0.17, 0.42), blue.into())
        } else {
            (height * 0.55, vec2(0.1, 0.17), BRIGHT_GLASS)
        };
        kit.opening(&panel, vec2(panel.width / 2.0, sill), size, blue, filling);
    }
    kit.light(vec3(0.0, -1.0, 0.7), LAMPLIGHT, 1.4, 0.0);
    let hub = vec3(0.0, -RADIUS - 0.2, height + 0.08);
    kit.rod(hub.with_y(0.0), hub - Vec3::Y * 0.16, 0.028, DARK_TIMBER);
    let turn = random.range(0.0, 36.0) + kit.phase.degrees() / 2.0;
    kit.moving(Frame::HERE, |kit| wheel(kit, hub, turn));
}

fn wheel(kit: &mut Kit, hub: Vec3, turn: f64) {
    let tips = Vec::from_iter(circle(10, turn).map(|spoke| hub + vec3(spoke.x, 0.0, spoke.y) * WHEEL));
    for (tip, next) in polygon::edges(&tips) {
        let sail = [hub.lerp(tip, 0.3), tip, tip.lerp(next, 0.72)].map(|corner| corner + Vec3::Y * 0.008);
        kit.sheet(&sail, Material { colour: WHITE.mix(STRAW, 0.3), finish: Finish::Cloth });
        if kit.mid() {
            kit.rod(hub, tip, 0.012, DARK_TIMBER);
            kit.rod(tip, next, 0.005, DARK_TIMBER);
        }
    }
}
