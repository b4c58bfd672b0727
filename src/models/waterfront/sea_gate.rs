//! A shrine's gate that stands in the sea, on two pillars with a prop before and behind each.

use crate::geom::{Rgb, Vec2, vec3};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::landmarks::shrine::VERMILION;
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{GOLD, IRON, LAMPLIGHT};

const PAINT: Material = Material::floodlit(VERMILION);
const TIE: f64 = 1.25;
const LINTEL: f64 = 1.62;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (half, mut random) = (size.x / 2.0, seed.stream("ripples"));
    for hand in [-1.0, 1.0] {
        kit.within(Frame::at(hand * half * 0.54, 0.0, 0.0), |kit| {
            kit.drum(8, [0.115, 0.0], [0.105, 0.16], IRON);
            kit.drum(8, [0.1, 0.16], [0.08, LINTEL], PAINT);
            for y in centred(size.y - 0.16) {
                kit.block(centred(0.1), about(y, 0.05), [0.0, 0.68], PAINT);
                kit.block(centred(0.17), about(y, 0.08), [0.68, 0.72], kit.palette.snowed(IRON));
            }
            kit.block(centred(0.05), centred(size.y - 0.26), [0.46, 0.54], PAINT);
            if kit.mid() {
                kit.ripple_rings(Vec2::new(0.14, size.y / 2.0), &mut random);
            }
        });
        // Each half of the lintel sweeps up toward its end.
        let cap = Rgb(0x405068);
        for (foot, thickness, depth, material) in
            [(LINTEL, 0.13, 0.15, PAINT), (LINTEL + 0.13, 0.06, 0.26, kit.palette.snowed(cap).into())]
        {
            for [(from, low), (to, high)] in [[(0.0, 0.0), (0.55, 0.0)], [(0.55, 0.0), (1.0, 0.13)]] {
                let [from, to] = [from, to].map(|share| hand * half * share);
                let profile = [
                    [from, foot + low],
                    [to, foot + high],
                    [to, foot + high + thickness],
                    [from, foot + low + thickness],
                ];
                kit.extrude(&profile, centred(depth), material);
            }
        }
    }
    kit.block(centred(half * 1.6), centred(0.08), [TIE, TIE + 0.11], PAINT);
    kit.block(centred(0.16), centred(0.06), [TIE + 0.11, LINTEL], Material::lantern(GOLD, LAMPLIGHT));
    kit.light(vec3(0.0, 0.0, 0.9), LAMPLIGHT, 1.6, 0.0);
}
