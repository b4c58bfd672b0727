//! A new hull on its slip, dressed with flags, as her stern meets the water.

use crate::geom::{Rgb, Vec2, Vec3, lerp, spread, steps, vec2, vec3};
use crate::models::boats::hull::Hull;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, centred};
use crate::models::marks::{FOAM, blob};
use crate::models::props::spray::splash;
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};
use crate::themes::Manner;
use crate::themes::palette::{BRIGHTS, DARK_TIMBER, GOLD, NAVY, RED, TIMBER, WHITE};

/// The height of the slip at its head.
const HEAD: f64 = 0.5;
const NEW_WOOD: Rgb = Rgb(0xf0c484);

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (half, mut random) = (size / 2.0, seed.stream("launch"));
    let slip = |y: f64| lerp(0.02, HEAD, y / size.y + 0.5);
    let ramp = |lift: f64| {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| vec3(x * half.x, y * half.y, lift * slip(y * half.y)))
    };
    let ways = kit.loft(&ramp(0.0), &ramp(1.0), kit.palette.stone);
    kit.repaint(ways.top(), kit.palette.paving);
    if kit.mid() {
        kit.courses(&kit.panel(ways.top()), TIMBER, 0.2);
    }
    // She lies bow up, along the slope.
    let pitch = libm::atan((HEAD - 0.02) / size.y).to_degrees();
    let keel = Frame::at(0.0, -0.1, slip(-0.1)).pitched(-pitch).facing(Vec2::Y);
    kit.within(keel, |kit| ship(kit, vec2(size.x * 0.66, size.y * 0.86), seed));
    if !kit.mid() {
        return;
    }
    // The staging is still up on the far side, where it hides nothing.
    let far = kit.local(Vec2::ONE).x.signum() * (half.x - 0.05);
    let poles = Vec::from_iter(steps(-half.y * 0.45, half.y - 0.06, 4).map(|y| vec3(far, y, slip(y))));
    for (&foot, colour) in poles.iter().zip(BRIGHTS.into_iter().cycle()) {
        kit.rod(foot, foot + Vec3::Z * 1.2, 0.022, DARK_TIMBER);
        flag(kit, foot + Vec3::Z * 1.2, 0.28, 0.26, colour);
    }
    [0.5, 1.0].into_iter().for_each(|z| kit.rod(poles[0] + Vec3::Z * z, poles[4] + Vec3::Z * z, 0.018, TIMBER));
    kit.on_water(Coat::Trim, Material::veil(FOAM, 70), &blob(Vec2::Y * (-half.y - 0.1), half.x * 1.1, &mut random));
    for x in spread(-half.x, half.x, 4) {
        splash(kit, vec3(x, -half.y - 0.1, 0.0), vec3(x * 0.4, -0.2, random.range(0.35, 0.6)), &mut random);
    }
}

/// With all her bottom showing.
fn ship(kit: &mut Kit, size: Vec2, seed: Seed) {
    let side =
        if kit.locale.manner == Manner::Terraced { seed.stream("paint").pick(&[NAVY, WHITE, RED]) } else { NEW_WOOD };
    let hull = Hull {
        size,
        freeboard: size.x * 0.62,
        bulwark: 0.08,
        side,
        sheer_strake: if side == WHITE { NAVY } else { WHITE },
        boot: RED,
        rail: GOLD,
        deck: NEW_WOOD,
    };
    kit.within(Frame::at(0.0, 0.0, 0.1), |kit| {
        hull.build(kit);
        let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
        kit.deckhouse(size.x * 0.45, [size.y * 0.16, size.y * 0.34], [deck, deck + 0.26], RED);
        let heads = [-0.22, 0.08].map(|share| kit.mast(share * size.y, [deck, deck + size.y * 0.42], TIMBER, &[]));
        for (from, to) in [(stem, heads[0]), (heads[0], heads[1]), (heads[1], stern)] {
            kit.rod(from, to, 0.006, DARK_TIMBER);
            let count = (from.distance(to) / 0.2) as usize;
            for (along, colour) in spread(0.0, 1.0, count).zip([RED, GOLD, WHITE].into_iter().cycle()) {
                let [left, right] = [-0.42, 0.42].map(|edge| from.lerp(to, along + edge / count as f64));
                kit.sheet(
                    &[left, right, left.midpoint(right) - Vec3::Z * 0.22],
                    Material { colour, finish: Finish::Cloth },
                );
            }
        }
    });
    for y in spread(-size.y * 0.25, size.y * 0.4, 4) {
        kit.block(centred(size.x * 0.6), [y - 0.05, y + 0.05], [0.0, 0.05], DARK_TIMBER);
    }
}
