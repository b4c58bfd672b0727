//! A tower mill with a stage, and four to six lattice sails.

use crate::geom::{Rgb, Vec2, Vec3, circle, steps, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, about, ring};
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{DARK_TIMBER, LAMPLIGHT, TIMBER, WHITE};

const STAGE: f64 = 0.85;
const CURB: f64 = 2.95;
const SAIL: f64 = 1.9;
/// The body, and the colours that its sails may have. Green ones would be lost against the land.
const LIVERIES: [(Rgb, [Rgb; 3]); 5] = [
    (WHITE, [Rgb(0xe8684c), Rgb(0x4c80c8), Rgb(0xf4c050)]),
    (Rgb(0xf4cc70), [WHITE, Rgb(0xe8684c), Rgb(0xffe8e0)]),
    (Rgb(0xc85040), PALE_SAILS),
    (Rgb(0x3c8878), PALE_SAILS),
    (Rgb(0x48547c), PALE_SAILS),
];
const PALE_SAILS: [Rgb; 3] = [WHITE, Rgb(0xfcd888), Rgb(0xf8b098)];

/// The width that the other dimensions are given for.
const FULL_WIDTH: f64 = 1.92;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    kit.within(Frame::HERE.scaled(size.x / FULL_WIDTH), |kit| mill(kit, seed));
}

fn mill(kit: &mut Kit, seed: Seed) {
    let (palette, mut random) = (kit.palette, seed.stream("mill"));
    let radius = FULL_WIDTH * 0.42;
    let (body, cloths) = random.pick(&LIVERIES[if kit.locale.is_of_a_piece() { 2..3 } else { 0..5 }]);
    let (cloth, count) = (random.pick(&cloths), random.pick(&[4, 4, 5, 6]));
    let base = kit.drum(8, [radius, 0.0], [radius * 0.94, STAGE], palette.stone);
    let stage = kit.drum(8, [radius + 0.16, STAGE], [radius + 0.16, STAGE + 0.05], DARK_TIMBER);
    kit.repaint(stage.top(), TIMBER);
    let smock = kit.drum(8, [radius * 0.84, STAGE + 0.05], [radius * 0.52, CURB], body);
    kit.lathe(
        8,
        &[[radius * 0.62, CURB], [radius * 0.58, CURB + 0.25], [radius * 0.34, CURB + 0.5], [0.0, CURB + 0.66]],
        palette.landmark_roof,
    );
    for side in 0..if kit.mid() { 8 } else { 0 } {
        let (lower, upper) = (kit.panel(base.side(side)), kit.panel(smock.side(side)));
        if side % 2 == 0 {
            kit.door(&lower, lower.width / 2.0, WHITE, palette.joinery[0]);
        }
        kit.window(
            &upper,
            vec2(upper.width / 2.0, if side % 2 == 0 { 0.4 } else { 1.2 }),
            vec2(0.13, 0.2),
            WHITE,
            BRIGHT_GLASS,
        );
        if kit.near() {
            kit.speckle(&lower, palette.stone, vec2(0.2, 0.11), 0.3, &mut seed.at(side as i32, 0).stream("stones"));
            kit.courses(&upper, body.tone(-0.1), 0.13);
        }
    }
    if kit.mid() {
        kit.railing(&ring(8, radius + 0.14, STAGE + 0.05), 0.17, 5, WHITE);
    }
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * 1.3).extend(1.5), LAMPLIGHT, 1.6, 0.0));

    // The cap is turned toward the harbour mouth, well off the diagonal, so that no main view sees the sails edge-on.
    let facing = kit.local(crate::geom::direction(random.pick(&[192.0, 258.0, 258.0]))).normalize();
    kit.within(Frame::at(0.0, 0.0, CURB + 0.22).facing(facing), |kit| {
        // In a loop, each sail comes to the place of the next but one.
        let turn = random.range(20.0, 70.0) - kit.phase.degrees() * 2.0 / count as f64;
        kit.moving(Frame::HERE, |kit| sails(kit, -radius - 0.06, turn, (count, cloth)));
    });
}

fn sails(kit: &mut Kit, y: f64, turn: f64, (count, cloth): (usize, Rgb)) {
    kit.rod(Vec3::ZERO, Vec3::Y * y, 0.05, DARK_TIMBER);
    kit.ball(Vec3::Y * (y - 0.03), 0.08, DARK_TIMBER);
    for spoke in circle(count, turn) {
        let at = |along: f64, across: f64| {
            let point = spoke * along + spoke.perp() * across;
            vec3(point.x, y, point.y)
        };
        kit.rod(at(0.0, 0.0), at(SAIL, 0.0), 0.024, DARK_TIMBER);
        let sail = kit.sheet(
            &[at(0.32, 0.025), at(SAIL, 0.025), at(SAIL, 0.4), at(0.32, 0.34)],
            Material { colour: cloth, finish: Finish::Cloth },
        );
        if kit.mid() {
            for u in steps(0.01, sail.width - 0.01, 7) {
                kit.paint_within(&sail, Coat::Joint, TIMBER, &crate::models::marks::rect(about(u, 0.011), [0.0, 0.4]));
            }
            kit.band(&sail, Coat::Joint, TIMBER, about(0.18, 0.01));
        }
    }
}
