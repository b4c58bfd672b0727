//! A waterfall, in three leaps down a chute of rock, and the mist at its foot.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread, steps, vec3};
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::models::marks::{FOAM, blob, rect};
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};

const WATER: Material = Material { colour: Rgb(0xc8ecfc), finish: Finish::Cloth };
const WHITE_WATER: Material = Material { colour: Rgb(0xffffff), finish: Finish::Cloth };
const LEAPS: usize = 3;
/// How far the rock reaches into the cliff, whose face wanders.
const ROOT: f64 = 0.7;

pub fn build(kit: &mut Kit, size: Vec2, height: f64, seed: Seed) {
    let (mut random, back) = (seed.stream("fall"), size.y / 2.0);
    let tops = Vec::from_iter(steps(height + 0.03, 0.0, LEAPS));
    for (leap, z) in tops.windows(2).enumerate() {
        let (front, width) = (back - 0.3 - 0.17 * leap as f64, 0.5 + 0.13 * leap as f64);
        let [lower, upper] =
            [(z[1], 0.1), (z[0], 0.0)].map(|(z, out)| rectangle(centred(size.x), [front - out, back + ROOT], z));
        let ledge =
            kit.loft(&lower, &upper, Material { colour: kit.palette.rock.tone(-0.22), finish: Finish::Faceted });
        kit.rect(
            &kit.panel(ledge.top()),
            Coat::Wash,
            WATER,
            about(size.x / 2.0, width / 2.0),
            [0.0, back + ROOT - front],
        );
        let corners = [(-1.2, 0.16, z[1]), (1.2, 0.16, z[1]), (1.0, 0.005, z[0]), (-1.0, 0.005, z[0])];
        let sheet = kit.sheet(&corners.map(|(hand, out, z)| vec3(hand * width / 2.0, front - out, z)), WATER);
        for u in spread(0.0, sheet.width, if kit.mid() { 7 } else { 0 }) {
            let v = [sheet.height * random.range(0.0, 0.2), sheet.height * random.range(0.55, 1.0)];
            // In motion, each streak falls from above the lip to below the foot.
            let falling = |age: f64| about(sheet.height * (1.4 - 1.8 * age), sheet.height * 0.4);
            let v = kit.phase.age(6, v[1] * 9.0).map_or(v, falling);
            kit.paint_within(&sheet, Coat::Grain, WHITE_WATER, &rect(about(u, random.range(0.015, 0.035)), v));
        }
        for x in spread(-width * 0.7, width * 0.7, if kit.mid() { 4 } else { 0 }) {
            churn(kit, vec3(x, front - 0.22, z[1] + 0.08), random.range(0.09, 0.14), 80);
        }
    }
    kit.on_water(Coat::Trim, Material::veil(FOAM, 60), &blob(Vec2::Y * -back, 0.75, &mut random));
    kit.ripple_rings(Vec2::splat(1.15), &mut random);
    for spoke in circle(if kit.mid() { 5 } else { 0 }, 20.0) {
        churn(kit, (spoke * 0.36).extend(0.25) - Vec3::Y * (back + 0.2), random.range(0.2, 0.32), 34);
    }
}

fn churn(kit: &mut Kit, centre: Vec3, radius: f64, opacity: u8) {
    let radius = radius * (1.0 + 0.18 * kit.phase.wave(5, radius * 40.0));
    kit.moving(Frame::HERE, |kit| kit.ball(centre, radius, Material::veil(FOAM, opacity)));
}
