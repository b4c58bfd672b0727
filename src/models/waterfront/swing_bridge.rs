//! The ironwork of a swing bridge: bowstrings, cables from two portals, or a lattice of girders.

use crate::geom::{Rgb, Vec2, Vec3, steps, vec2, vec3};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, WHITE};

/// Blue or green would be lost against the water.
const PAINTS: [Rgb; 5] = [RED, Rgb(0x9c4470), WHITE, Rgb(0xf0b030), Rgb(0xf48448)];
const BUILDS: [Build; 3] = [bowstrings, suspension, lattice];
const GIRDER: f64 = 0.1;
const BAYS: usize = 8;
const DECK: f64 = 0.05;
/// By night they are strings of bulbs.
const HANGER: Material = Material::lantern(WHITE, LAMPLIGHT);

/// It is given half the span, the `y` of each kerb, and the paint.
type Build = fn(&mut Kit, f64, [f64; 2], Rgb);

/// The frame is on one kerb, and the road lies behind it.
pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("bridge");

    let paints = if kit.locale.is_of_a_piece() { &[RED, WHITE] } else { &PAINTS[..] };
    let (build, paint, kerbs) = (random.pick(&BUILDS), random.pick(paints), [0.0, 1.0 - size.y]);
    for y in kerbs {
        kit.block(centred(size.x), about(y, size.y / 2.0 + 0.01), [-0.13, DECK], paint);
    }
    build(kit, size.x / 2.0 - 0.1, kerbs, paint);
    kit.light(vec3(0.0, 0.5, 0.65), LAMPLIGHT, 2.0, 0.0);
}

fn bowstrings(kit: &mut Kit, half: f64, kerbs: [f64; 2], paint: Rgb) {
    const RISE: f64 = 0.95;
    let bow: Vec<Vec2> = steps(-1.0, 1.0, BAYS).map(|t| vec2(t * half, RISE * (1.0 - t * t))).collect();
    for y in kerbs {
        for (from, to) in bow.iter().zip(&bow[1..]) {
            let section = [[from.x, from.y], [to.x, to.y], [to.x, to.y + GIRDER], [from.x, from.y + GIRDER]];
            kit.extrude(&section, about(y, GIRDER / 2.5), paint);
        }
        if kit.mid() {
            bow[1..BAYS].iter().for_each(|node| kit.post(node.x, y, [DECK, node.y], 0.016, HANGER));
        }
    }
}

fn suspension(kit: &mut Kit, half: f64, kerbs: [f64; 2], paint: Rgb) {
    const TOP: f64 = 1.05;
    const SAG: f64 = 0.75;
    let portal = half * 0.62;
    for x in [-portal, portal] {
        kit.block(about(x, 0.05), [kerbs[0] + 0.055, kerbs[1] - 0.055], [TOP - 0.2, TOP - 0.06], paint);
        for y in kerbs {
            kit.block(about(x, 0.07), about(y, 0.055), [DECK, TOP], paint);
            kit.within(Frame::at(x, y, TOP), |kit| kit.drum(4, [0.12, 0.0], [0.0, 0.18], GOLD));
        }
    }
    for y in kerbs {
        let span =
            Vec::from_iter(steps(-1.0, 1.0, BAYS).map(|t| vec3(t * portal, y, TOP - 0.04 - SAG * (1.0 - t * t))));
        kit.tube(&[&[vec3(-half, y, DECK)], &span[..], &[vec3(half, y, DECK)]].concat(), 0.02, paint);
        if kit.mid() {
            span[1..BAYS].iter().for_each(|node| kit.post(node.x, y, [DECK, node.z], 0.011, HANGER));
        }
    }
}

fn lattice(kit: &mut Kit, half: f64, kerbs: [f64; 2], paint: Rgb) {
    const TOP: f64 = 0.68;
    let node = |(x, index): (f64, usize)| vec3(x, 0.0, if index % 2 == 0 { DECK } else { TOP });
    let nodes = Vec::from_iter(steps(-half, half, BAYS).zip(0..).map(node));
    for across in kerbs.map(|y| Vec3::Y * y) {
        kit.block([nodes[1].x - 0.05, nodes[BAYS - 1].x + 0.05], about(across.y, 0.045), [TOP, TOP + 0.08], paint);
        nodes.windows(2).for_each(|pair| kit.rod(pair[0] + across, pair[1] + across, 0.03, paint));
    }
    for node in nodes.iter().skip(1).step_by(2).filter(|_| kit.mid()).collect::<Vec<_>>() {
        kit.rod(vec3(node.x, kerbs[0] + 0.045, TOP + 0.04), vec3(node.x, kerbs[1] - 0.045, TOP + 0.04), 0.018, HANGER);
    }
}
