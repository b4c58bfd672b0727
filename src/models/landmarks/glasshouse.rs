//! A palm house: a great dome or barrel of glass between two vaulted wings.

use super::tower::DOOR;
use crate::geom::{Rgb, Vec2, Vec3, circle, direction, polygon, steps, vec2, vec3};
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, Panel, Solid, about, centred};
use crate::models::marks::{arch, disc, line, rect};
use crate::random::{Seed, Stream};
use crate::scene::{Coat, Material};
use crate::themes::palette::{BLOOMS, GOLD, LAMPLIGHT, RED, WHITE};

const SIDES: usize = 12;
const PLINTH: f64 = 0.2;
const WING: f64 = 0.66;
const EAVES: f64 = 0.95;
const RADIUS: f64 = 0.93;
const GALLERY: f64 = 1.75;
const GLAZING: Material = Material::lit_within(Rgb(0x6cc8d0), Rgb(0xf8cc80));
const FOLIAGE: Material = Material::lit_within(Rgb(0x2f9468), Rgb(0xb0a850));

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("glasshouse");
    let plinth = kit.block(centred(size.x), centred(size.y), [0.0, PLINTH], Rgb(0xd4745a));
    kit.repaint(plinth.top(), kit.palette.paving);
    for end in [-Vec2::X, Vec2::X] {
        kit.within(Frame::HERE.facing(end), |kit| {
            nave(kit, WING, [0.1 - size.x / 2.0, -RADIUS * 0.68], EAVES, &mut random)
        });
    }
    if seed.stream("hall").chance(0.5) {
        domed_hall(kit, &mut random)
    } else {
        vaulted_hall(kit, size.y / 2.0 - 0.08, &mut random)
    }
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * 1.5).extend(0.9), LAMPLIGHT, 1.9, 0.0));
}

/// It crosses the wings, and runs `reach` to the front and the back.
fn vaulted_hall(kit: &mut Kit, reach: f64, random: &mut Stream) {
    const HALF: f64 = RADIUS * 0.9;
    const HEIGHT: f64 = 2.15;
    let hall = nave(kit, HALF, [-reach, reach], HEIGHT, random);
    kit.opening(&kit.panel(hall.side(0)), vec2(HALF, 0.0), vec2(0.4, 0.7), WHITE, DOOR);
    for y in [0.1 - reach, reach - 0.1] {
        flag(kit, vec3(0.0, y, HEIGHT + HALF + 0.05), 0.6, 0.42, RED);
    }
}

fn domed_hall(kit: &mut Kit, random: &mut Stream) {
    let hall = kit.drum(SIDES, [RADIUS, PLINTH], [RADIUS, GALLERY], GLAZING);
    for side in hall.sides() {
        wall(kit, &kit.panel(side), random);
    }
    kit.opening(&kit.panel(hall.side(0)), vec2(RADIUS * 0.26, 0.0), vec2(0.28, 0.6), WHITE, DOOR);
    let gallery = kit.drum(SIDES, [RADIUS + 0.04, GALLERY], [RADIUS + 0.04, GALLERY + 0.1], WHITE);
    kit.repaint(gallery.top(), kit.palette.snowed(kit.palette.landmark_roof));
    let lantern = cupola(kit, RADIUS - 0.05, GALLERY + 0.1);
    kit.drum(SIDES, [0.4, lantern], [0.4, lantern + 0.06], WHITE);
    let drum = kit.drum(SIDES, [0.34, lantern + 0.06], [0.34, lantern + 0.4], GLAZING);
    frame(kit, drum, SIDES);
    let roof = kit.palette.landmark_roof;
    kit.lathe(
        SIDES,
        &[[0.42, lantern + 0.4], [0.26, lantern + 0.62], [0.07, lantern + 0.76], [0.0, lantern + 1.0]],
        roof,
    );
    kit.ball(Vec3::Z * (lantern + 1.0), 0.05, GOLD);
    flag(kit, Vec3::Z * (lantern + 1.0), 0.4, 0.36, RED);
}

/// A dome with its top left open. Returns the height of that.
fn cupola(kit: &mut Kit, radius: f64, spring: f64) -> f64 {
    let profile =
        [0.0, 22.0, 44.0, 66.0].map(|angle| direction(angle) * vec2(radius, radius * 1.15) + Vec2::Y * spring);
    for pair in profile.windows(2) {
        let course = kit.drum(SIDES, pair[0].to_array(), pair[1].to_array(), GLAZING);
        kit.omit(course.top());
        frame(kit, course, SIDES);
    }
    profile[3].y
}

/// Glass walls under a barrel vault, which runs along `y` and has a fanlight at each end. Returns the walls.
fn nave(kit: &mut Kit, half: f64, y: [f64; 2], eaves: f64, random: &mut Stream) -> Solid {
    const FACETS: usize = 6;
    let body = kit.block(centred(2.0 * half), y, [PLINTH, eaves], GLAZING);
    body.sides().for_each(|side| wall(kit, &kit.panel(side), random));
    let hub = Vec2::Y * (eaves + 0.07);
    kit.block(centred(2.0 * half + 0.06), [y[0] - 0.03, y[1] + 0.03], [eaves, hub.y], kit.palette.landmark_roof);
    let arc = Vec::from_iter(steps(0.0, 180.0, FACETS).map(|angle| direction(angle) * half + hub));
    let vault = kit.extrude(&Vec::from_iter(arc.iter().map(Vec2::to_array)), y, GLAZING);
    frame(kit, vault, FACETS);
    for (end, y) in [vault.bottom(), vault.top()].into_iter().zip(y).take(if kit.mid() { 2 } else { 0 }) {
        let fan = kit.squared(&kit.panel(end), Vec3::Y * y, half, half);
        arc.windows(2).for_each(|pair| kit.paint_within(&fan, Coat::Frame, WHITE, &line(pair[0], pair[1], 0.1)));
        arc.iter().for_each(|&end| kit.paint_within(&fan, Coat::Frame, WHITE, &line(hub, end, 0.035)));
    }
    body
}

/// Glazing bars on the first `count` sides of a solid.
fn frame(kit: &mut Kit, solid: Solid, count: usize) {
    for side in solid.sides().take(if kit.mid() { count } else { 0 }) {
        let panel = kit.panel(side);
        for (from, to) in Vec::from_iter(polygon::edges(&kit.outline(&panel))) {
            kit.paint_within(&panel, Coat::Frame, WHITE, &line(from, to, 0.04));
        }
        for v in steps(0.0, panel.height, ((panel.height / 0.3) as usize).max(1)) {
            kit.band(&panel, Coat::Frame, WHITE, about(v, 0.014));
        }
    }
}

/// Tall panes, with leaves and flowers behind them.
fn wall(kit: &mut Kit, panel: &Panel, random: &mut Stream) {
    if !kit.mid() {
        return;
    }
    for u in steps(0.0, panel.width, (panel.width / 0.23) as usize) {
        let crown = vec2(u + random.jitter(0.08), panel.height * random.range(0.2, 0.55));
        kit.paint_within(panel, Coat::Wash, FOLIAGE, &arch(about(crown.x, 0.16), [-0.2, crown.y + 0.1]));
        kit.paint_within(panel, Coat::Grain, BLOOMS[0], &disc(vec2(u + 0.11, crown.y * 0.5), 0.035));
        kit.paint_within(panel, Coat::Joint, WHITE, &rect(about(u, 0.018), [0.0, panel.height]));
    }
    for v in steps(0.0, panel.height, (panel.height / 0.36) as usize) {
        kit.band(panel, Coat::Joint, WHITE, about(v, 0.014));
    }
}
