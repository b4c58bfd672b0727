//! A belvedere of iron lattice: four splayed legs, two decks and a lantern.

use crate::geom::{Rgb, Vec2, Vec3, circle, direction, polygon, spread, steps, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, WHITE};

/// None is blue, which would be lost against the sky.
const PAINTS: [Rgb; 5] = [Rgb(0xdc4838), Rgb(0xe86c34), Rgb(0x9c3c78), Rgb(0xf08c98), Rgb(0xf0b030)];
const DECK: f64 = 1.25;
const TOP: f64 = 3.95;
/// The width of the shaft at each height, from the roof of the first deck up.
const SHAFT: [[f64; 2]; 5] = [[0.98, DECK + 0.4], [0.72, 2.25], [0.54, 2.85], [0.42, 3.42], [0.36, TOP]];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let paint = seed.stream("belvedere").pick(&PAINTS);
    let (foot, head) = (size.x / 2.0 - 0.16, 0.56);
    for front in circle(4, 0.0) {
        kit.within(Frame::HERE.facing(front), |kit| {
            kit.block(about(foot, 0.15), about(-foot, 0.15), [0.0, 0.14], WHITE);
            kit.beam(
                vec3(foot, -foot, 0.14),
                vec3(head, -head, DECK),
                0.13,
                Material { colour: paint, finish: Finish::Faceted },
            );
            span(kit, [foot, head], paint);
            for pair in SHAFT.windows(2) {
                bay(kit, pair[0], pair[1], paint);
            }
        });
    }
    cabin(kit, 1.26, DECK, paint);
    cabin(kit, 0.6, TOP, paint);
    let roof = kit.palette.landmark_roof;
    kit.lathe(8, &[[0.33, TOP + 0.4], [0.24, TOP + 0.6], [0.07, TOP + 0.74], [0.0, TOP + 1.0]], roof);
    kit.ball(Vec3::Z * (TOP + 1.0), 0.05, GOLD);
    flag(kit, Vec3::Z * (TOP + 1.0), 0.36, 0.34, RED);
    for (spoke, z) in circle(4, 45.0).flat_map(|spoke| [(spoke, 0.8), (spoke, 2.9)]) {
        kit.light((spoke * (1.6 - z * 0.25)).extend(z), LAMPLIGHT, 1.7, 0.0);
    }
}

/// The arch between the two front legs, which are `reaches` from the middle at their feet and at the deck.
fn span(kit: &mut Kit, reaches: [f64; 2], paint: Rgb) {
    let [foot, head] = reaches;
    let face = kit.openwork(&[
        vec3(-foot, -foot, 0.14),
        vec3(foot, -foot, 0.14),
        vec3(head, -head, DECK),
        vec3(-head, -head, DECK),
    ]);
    let curve = Vec::from_iter(
        steps(180.0, 0.0, 10).map(|angle| direction(angle) * vec2(foot - 0.1, face.height * 0.72) + Vec2::X * foot),
    );
    curve.windows(2).for_each(|pair| kit.bar(&face, paint, pair[0], pair[1], 0.08));
    for &point in &curve[2..9] {
        kit.bar(&face, paint, point, point.with_y(face.height), 0.035);
    }
}

/// One cross-braced panel in the front of the shaft, between two levels.
fn bay(kit: &mut Kit, [lower, foot]: [f64; 2], [upper, top]: [f64; 2], paint: Rgb) {
    let corners =
        [(-lower, foot), (lower, foot), (upper, top), (-upper, top)].map(|(x, z)| vec3(x / 2.0, -x.abs() / 2.0, z));
    kit.cross_braced(corners, paint, [0.15, 0.11, 0.04]);
    if kit.mid() {
        kit.ball(corners[2] + vec3(0.02, -0.02, 0.0), 0.035, Material::lantern(GOLD, LAMPLIGHT));
    }
}

/// A glazed room, on a deck with a rail.
fn cabin(kit: &mut Kit, width: f64, floor: f64, paint: Rgb) {
    let deck = kit.block(centred(width + 0.3), centred(width + 0.3), [floor, floor + 0.08], paint);
    kit.repaint(deck.top(), kit.palette.paving);
    let room = kit.block(centred(width), centred(width), [floor + 0.08, floor + 0.35], WHITE);
    let roof = kit.block(centred(width + 0.08), centred(width + 0.08), [floor + 0.35, floor + 0.4], WHITE);
    kit.repaint(roof.top(), kit.palette.snowed(GOLD.tone(0.5)));
    if kit.mid() {
        for side in room.sides() {
            let panel = kit.panel(side);
            spread(0.04, width - 0.04, (width / 0.18) as usize)
                .for_each(|u| kit.rect(&panel, Coat::Inset, BRIGHT_GLASS, about(u, 0.06), [0.08, 0.23]));
        }
        for (from, to) in polygon::edges(&rectangle(centred(width + 0.26), centred(width + 0.26), floor + 0.08)) {
            kit.fence(from, to, 0.12, 0.14, paint);
        }
    }
}
