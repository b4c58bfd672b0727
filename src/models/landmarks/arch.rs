//! A triumphal arch, with columns on its piers and a gilded figure on its attic.

use super::figure;
use crate::geom::{Rgb, Vec2, Vec3, circle, direction, spread, steps, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, WHITE};

const DEPTH: f64 = 0.9;
/// Of the opening.
const RADIUS: f64 = 0.66;
const SPRING: f64 = 1.5;
const CORNICE: f64 = 2.42;
const ATTIC: f64 = 2.98;
const STONES: [Rgb; 4] = [Rgb(0xf4c464), Rgb(0xdc7458), Rgb(0xf8b0a0), Rgb(0xf8e4b8)];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (stone, width) = (seed.stream("arch").pick(&STONES), size.x - 0.2);
    let pavement = kit.block(centred(size.x - 0.04), centred(size.y - 0.3), [0.0, 0.04], kit.palette.stone);
    kit.repaint(pavement.top(), kit.palette.stone.tone(0.3));
    for hand in [-1.0, 1.0] {
        kit.within(Frame::at(hand * (RADIUS + width / 2.0) / 2.0, 0.0, 0.0), |kit| {
            pier(kit, width / 2.0 - RADIUS, stone)
        });
    }
    vault(kit, stone);
    let cornice = kit.block(centred(width + 0.16), centred(DEPTH + 0.46), [CORNICE, CORNICE + 0.14], WHITE);
    kit.repaint(cornice.top(), kit.palette.snowed(kit.palette.landmark_roof));
    let attic = kit.block(centred(width - 0.1), centred(DEPTH), [CORNICE + 0.14, ATTIC], stone);
    for side in attic.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        for u in spread(0.08, panel.width - 0.08, (panel.width / 0.3) as usize) {
            kit.opening(&panel, vec2(u, 0.1), vec2(0.13, 0.22), WHITE, BRIGHT_GLASS);
        }
    }
    let coping = kit.block(centred(width), centred(DEPTH + 0.1), [ATTIC, ATTIC + 0.07], WHITE);
    kit.repaint(coping.top(), kit.palette.snowed(kit.palette.landmark_roof));
    kit.block(centred(0.5), centred(0.5), [ATTIC + 0.07, ATTIC + 0.24], WHITE);
    kit.within(Frame::at(0.0, 0.0, ATTIC + 0.24), |kit| figure::torchbearer(kit, 1.15));
    centred(width - 0.5).into_iter().for_each(|x| flag(kit, vec3(x, 0.0, ATTIC + 0.07), 0.8, 0.45, RED));
    circle(4, 0.0).for_each(|side| _ = kit.light((side * vec2(2.1, 1.4)).extend(1.5), LAMPLIGHT, 2.2, 0.0));
}

fn pier(kit: &mut Kit, width: f64, stone: Rgb) {
    const PLINTH: f64 = 0.45;
    let plinth = kit.block(centred(width), centred(DEPTH + 0.4), [0.04, PLINTH], stone.tone(-0.08));
    kit.repaint(plinth.top(), WHITE);
    let body = kit.block(centred(width), centred(DEPTH), [PLINTH, CORNICE], stone);
    for side in body.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Band, WHITE, about(SPRING - PLINTH - 0.04, 0.04));
        kit.opening(&panel, vec2(panel.width / 2.0, 0.2), vec2(0.18, 0.55), WHITE, BRIGHT_GLASS);
    }
    for corner in circle(4, 45.0).map(|spoke| spoke.signum() * vec2(width / 2.0 - 0.1, DEPTH / 2.0 + 0.1)) {
        kit.within(Frame::at(corner.x, corner.y, 0.0), |kit| {
            kit.drum(8, [0.085, PLINTH], [0.07, CORNICE - 0.14], WHITE);
            kit.drum(8, [0.07, CORNICE - 0.14], [0.1, CORNICE], GOLD);
        });
    }
}

/// The masonry over the opening, in upright slices, since each solid must be convex.
fn vault(kit: &mut Kit, stone: Rgb) {
    let on_ring = |angle: f64, radius: f64| direction(angle) * radius + Vec2::Y * SPRING;
    for pair in Vec::from_iter(steps(180.0, 0.0, 10)).windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|angle| on_ring(angle, RADIUS));
        let outline = [from, to, to.with_y(CORNICE), from.with_y(CORNICE)];
        let slice = kit.extrude(&outline.map(|corner| corner.to_array()), centred(DEPTH), stone);
        (1..4).for_each(|side| kit.omit(slice.side(side)));
        let ring = [from, to, on_ring(pair[1], RADIUS + 0.13), on_ring(pair[0], RADIUS + 0.13)];
        for y in centred(DEPTH + 0.02).into_iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
            kit.plate(&ring.map(|corner| vec3(corner.x, y, corner.y)), Vec3::Y * y, WHITE);
        }
    }
}
