//! A derrick: a mast on a stone drum, with a boom, a winch, and casks in a sling.

use super::crane::CranePose;
use crate::geom::{Vec2, Vec3, vec3};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::props::cargo;
use crate::random::Seed;
use crate::themes::palette::{DARK_TIMBER, IRON, LAMPLIGHT};

const FOOT: f64 = 0.2;
const HEAD: f64 = 2.0;
const LOAD: f64 = 1.15;

pub fn build(kit: &mut Kit, size: Vec2, hook: Vec2, seed: Seed) {
    let (paint, reach) = (kit.palette.crane, kit.local(hook));
    let drum = kit.drum(10, [size.x / 2.0, 0.0], [size.x / 2.0 - 0.04, FOOT], kit.palette.stone);
    kit.repaint(drum.top(), kit.palette.paving);
    let CranePose { slew, hoist, .. } = CranePose::of(kit, seed);
    let load = LOAD + hoist * 0.8;
    let upper_works = |kit: &mut Kit| {
        let (head, tip) = (Vec3::Z * HEAD, vec3(0.0, -reach.length(), HEAD + 0.25));
        kit.block(centred(0.12), centred(0.12), [FOOT, HEAD + 0.08], paint);
        kit.beam(vec3(0.0, -0.06, 0.62), tip, 0.085, paint);
        for x in [-0.2, 0.2] {
            kit.beam(vec3(x, 0.25, FOOT), head - Vec3::Z * 0.3, 0.06, paint);
        }
        kit.light(vec3(0.0, -0.25, 1.2), LAMPLIGHT, 1.7, 0.2);
        if !kit.mid() {
            return;
        }
        kit.block(centred(0.3), about(0.1, 0.06), [0.4, 0.54], DARK_TIMBER);
        kit.within(Frame::at(0.17, 0.1, 0.47).leaning(90.0), |kit| kit.drum(10, [0.2, -0.015], [0.2, 0.015], IRON));
        kit.rod(head, tip, 0.012, IRON);
        kit.rod(tip, tip.with_z(load + 0.4), 0.009, IRON);
        kit.within(Frame::at(0.0, tip.y, load), |kit| {
            kit.block(centred(0.36), centred(0.2), [-0.025, 0.0], DARK_TIMBER);
            for x in [-0.08, 0.08] {
                kit.within(Frame::at(x, 0.0, 0.0), cargo::barrel);
                kit.rod(vec3(x * 2.1, 0.0, 0.0), Vec3::Z * 0.4, 0.006, IRON);
            }
        });
    };
    kit.within(Frame::HERE.facing(reach.normalize()), |kit| kit.moving(slew, upper_works));
}
