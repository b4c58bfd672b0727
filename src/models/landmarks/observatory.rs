//! An observatory: a round tower under a great dome, with a telescope at its slit, and the astronomer's house.

use super::tower::{DOOR, dome};
use crate::geom::{Rgb, Vec2, Vec3, circle, direction, spread, steps, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, Ring, about, centred, ring};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, IRON, LAMPLIGHT, NAVY, WHITE};

const RADIUS: f64 = 0.8;
const GALLERY: f64 = 2.05;
const SPRING: f64 = GALLERY + 0.42;
const SIDES: usize = 16;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("observatory");
    let (wall, metal) = random.pick(&[
        (Rgb(0xcc6450), WHITE),
        (kit.palette.landmark_wall, Rgb(0x5cb4a2)),
        (Rgb(0xf4c464), Rgb(0xdce8f0)),
        (WHITE, GOLD),
        (Rgb(0xf4a898), Rgb(0x4c84c8)),
        (WHITE, Rgb(0xd8604c)),
    ]);
    // The tower takes the landward end, so that it doesn't hide the house.
    let hand = kit.local(Vec2::ONE).x.signum();
    let aim = kit.local(direction(random.pick(&[157.5, 292.5])));
    kit.within(Frame::at(hand * (size.x / 2.0 - RADIUS - 0.16), 0.0, 0.0), |kit| {
        tower(kit, wall);
        kit.within(Frame::at(0.0, 0.0, SPRING).facing(-aim.perp()), |kit| telescope(kit, metal));
    });
    kit.within(Frame::at(hand * (0.66 - size.x / 2.0), 0.0, 0.0), |kit| house(kit, wall, metal));
}

fn tower(kit: &mut Kit, wall: Rgb) {
    let shaft = kit.drum(SIDES, [RADIUS, 0.0], [RADIUS, GALLERY - 0.14], wall);
    for (index, side) in shaft.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Wash, kit.palette.stone, [0.0, 0.2]);
        kit.band(&panel, Coat::Band, WHITE, about(1.0, 0.03));
        for v in [0.32, 1.2].into_iter().filter(|_| index % 2 == 0) {
            kit.opening(&panel, vec2(panel.width / 2.0, v), vec2(0.17, 0.48), WHITE, BRIGHT_GLASS);
        }
    }
    kit.drum(SIDES, [RADIUS, GALLERY - 0.14], [RADIUS + 0.15, GALLERY], WHITE);
    kit.drum(SIDES, [RADIUS - 0.03, GALLERY], [RADIUS - 0.03, SPRING - 0.05], wall);
    kit.drum(SIDES, [RADIUS + 0.04, SPRING - 0.05], [RADIUS + 0.04, SPRING], WHITE);
    if kit.mid() {
        kit.railing(&ring(SIDES, RADIUS + 0.13, GALLERY), 0.18, 3, IRON);
    }
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * 1.5).extend(1.4), LAMPLIGHT, 1.8, 0.0));
}

/// The dome, whose slit opens along the frame's `x`.
fn telescope(kit: &mut Kit, metal: Rgb) {
    const SLIT: f64 = 0.4;
    let profile: Vec<Vec2> = steps(0.0, 90.0, 6).map(|angle| direction(angle) * RADIUS).collect();
    for pair in profile.windows(2) {
        let colour = if pair[0].x < RADIUS * 0.75 { kit.palette.snowed(metal) } else { metal };
        let course = kit.drum(SIDES, pair[0].to_array(), pair[1].to_array(), Material::floodlit(colour));
        kit.omit(course.top());
    }
    let arc = steps(0.0, 180.0, 12).map(|angle| (direction(angle) * (RADIUS + 0.04)).to_array());
    let trim = if metal.oklab().lightness() > 0.9 { GOLD } else { WHITE };
    let hood = kit.extrude(&Vec::from_iter(arc), centred(SLIT), trim);
    for side in 0..7 {
        kit.repaint(hood.side(side), Material::lit_within(NAVY, Rgb(0xffb85c)));
    }
    let axis = vec3(0.76, 0.0, 0.65);
    let hoop = |reach: f64, girth: f64| {
        Ring::from_iter(
            circle(10, 0.0).map(|spoke| axis * reach + (Vec3::Y * spoke.x + axis.cross(Vec3::Y) * spoke.y) * girth),
        )
    };
    kit.loft(&hoop(RADIUS, 0.09), &hoop(1.32, 0.11), Material::floodlit(trim));
    let dewcap = kit.loft(&hoop(1.32, 0.135), &hoop(1.54, 0.135), Material::floodlit(trim));
    kit.repaint(dewcap.top(), NAVY);
}

fn house(kit: &mut Kit, wall: Rgb, metal: Rgb) {
    const EAVES: f64 = 0.95;
    let plan = vec2(1.24, 1.3);
    let body = kit.block(centred(plan.x), centred(plan.y), [0.0, EAVES], wall);
    let cornice = kit.block(centred(plan.x + 0.08), centred(plan.y + 0.08), [EAVES, EAVES + 0.08], WHITE);
    kit.repaint(cornice.top(), kit.palette.paving);
    for side in body.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Wash, kit.palette.stone, [0.0, 0.2]);
        for (bay, u) in spread(0.05, panel.width - 0.05, 3).enumerate() {
            match bay {
                1 => kit.opening(&panel, vec2(u, 0.0), vec2(0.24, 0.62), WHITE, DOOR),
                _ => kit.opening(&panel, vec2(u, 0.3), vec2(0.17, 0.44), WHITE, BRIGHT_GLASS),
            }
        }
    }
    kit.drum(12, [0.33, EAVES + 0.08], [0.33, EAVES + 0.3], wall);
    dome(kit, 0.35, EAVES + 0.3, metal);
    kit.ball(Vec3::Z * (EAVES + 0.75), 0.04, GOLD);
}
