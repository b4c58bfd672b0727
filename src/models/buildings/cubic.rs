//! A whitewashed house of cubes, each set back from the one below, with a stair up the outside.

use std::ops::Range;

use super::facade::{frame_of, glass, sill};
use super::shop;
use crate::geom::{Rgb, Vec2, Vec3, direction, spread, steps, vec2, vec3};
use crate::grid::{Building, Roof, STOREY, Wall};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::props::garden;
use crate::models::props::umbrella::umbrella;
use crate::random::{Seed, Stream};
use crate::scene::{Coat, Material};
use crate::themes::palette::{LAMPLIGHT, TIMBER, WHITE, nth};

const STAIR: f64 = 0.24;
const PARAPET: f64 = 0.07;
const WINDOW: Vec2 = vec2(0.13, 0.19);
/// Pale, but not so white that a roof is lost against its walls.
pub const SCREED: Rgb = Rgb(0xdcd4d0);
const BRACTS: Rgb = Rgb(0xe8509c);

/// One cube.
struct Tier {
    storeys: Range<u8>,
    x: [f64; 2],
    y: [f64; 2],
}

impl Tier {
    fn size(&self) -> Vec2 {
        vec2(self.x[1] - self.x[0], self.y[1] - self.y[0])
    }

    fn heights(&self) -> [f64; 2] {
        [self.storeys.start, self.storeys.end]
            .map(|storey| if storey == 0 { 0.0 } else { f64::from(storey) * STOREY + 0.08 })
    }

    fn frame(&self, z: f64) -> Frame {
        Frame::at(self.x[0].midpoint(self.x[1]), self.y[0].midpoint(self.y[1]), z)
    }
}

pub fn build(kit: &mut Kit, building: &Building, size: Vec2, wall: Rgb, seed: Seed) {
    let (mut random, mut lights) = (seed.stream("look"), seed.stream("lights"));
    let joinery = random.pick(kit.palette.joinery);
    // A shop's sign needs a wall above it.
    let most = building.storeys - u8::from(building.trade.is_some());
    let count = if size.y > 1.1 && !building.is_a_store() { most.clamp(1, 3) } else { 1 };
    let setback = size.y * if count == 3 { 0.27 } else { random.range(0.34, 0.44) };
    let hand = if 2 * building.door < building.bays { 1.0 } else { -1.0 };
    let has_stair = count > 1 && count == building.storeys && size.x > 0.9 && random.chance(0.8);
    let x = [-1.0, 1.0].map(|side| side * (size.x / 2.0 - if has_stair && side == hand { STAIR } else { 0.0 }));
    for number in 0..count {
        let end = building.storeys - count + number + 1;
        let storeys = if number == 0 { 0 } else { end - 1 }..end;
        let tier = Tier { storeys, x, y: [f64::from(number) * setback - size.y / 2.0, size.y / 2.0] };
        let [foot, top] = tier.heights();
        kit.within(tier.frame(foot), |kit| cube(kit, building, &tier, [joinery, wall], &mut lights, seed));
        if number + 1 == count {
            kit.within(tier.frame(top), |kit| roof(kit, building, tier.size(), wall, &mut seed.stream("roof")));
        } else {
            let open = Tier { y: [tier.y[0], tier.y[0] + setback], ..tier };
            kit.within(open.frame(top), |kit| {
                terrace(kit, open.size(), wall, &mut seed.at(number.into(), 0).stream("terrace"))
            });
        }
    }
    if has_stair {
        kit.within(Frame::at(hand * (size.x - STAIR) / 2.0, 0.0, 0.0), |kit| stair(kit, size.y, wall));
    }
}

fn cube(kit: &mut Kit, building: &Building, tier: &Tier, [joinery, wall]: [Rgb; 2], lights: &mut Stream, seed: Seed) {
    let (size, [foot, top]) = (tier.size(), tier.heights());
    let body = kit.block(centred(size.x), centred(size.y), [0.0, top - foot], wall);
    kit.repaint(body.top(), kit.palette.snowed(SCREED));
    let walls = Wall::ALL.map(|wall| kit.panel(body.side(wall as usize)));
    for window in building.wall_windows().filter(|window| tier.storeys.contains(&window.storey)) {
        let panel = &walls[window.wall as usize];
        let at = sill(building, window.wall, panel, window.bay, window.storey - tier.storeys.start);
        let opens_on_the_terrace = foot > 0.0 && window.wall == Wall::Front && window.bay == building.door;
        let (at, size) = if opens_on_the_terrace { (at.with_y(0.04), vec2(0.14, 0.34)) } else { (at, WINDOW) };
        kit.window_or_light(panel, at, size, [joinery, wall], glass(lights));
    }
    if foot > 0.0 || !kit.mid() {
        return;
    }
    let door = |wall: Wall| sill(building, wall, &walls[wall as usize], building.door, 0).x;
    kit.door(&walls[2], door(Wall::Back), WHITE, joinery);
    kit.within(frame_of(Wall::Front, size), |kit| match building.trade {
        Some(trade) if building.storeys > 1 => shop::front(kit, &walls[0], door(Wall::Front), trade, seed),
        _ => {
            kit.door(&walls[0], door(Wall::Front), WHITE, joinery);
            kit.light(vec3(door(Wall::Front), -0.15, 0.45), LAMPLIGHT, 0.8, 0.0);
        }
    });
}

/// Along the front and the sides of a roof, and perhaps its back.
fn parapet(kit: &mut Kit, size: Vec2, wall: Rgb, is_closed: bool) {
    let (x, y) = (centred(size.x), centred(size.y));
    let inner = [y[0] + PARAPET, y[1] - if is_closed { PARAPET } else { 0.0 }];
    let lengths = [
        (x, [y[0], inner[0]]),
        ([x[0], x[0] + PARAPET], inner),
        ([x[1] - PARAPET, x[1]], inner),
        (x, [inner[1], y[1]]),
    ];
    for (x, y) in lengths.into_iter().take(if kit.mid() { 3 + usize::from(is_closed) } else { 0 }) {
        kit.block(x, y, [0.0, 0.09], wall);
    }
}

fn terrace(kit: &mut Kit, size: Vec2, wall: Rgb, random: &mut Stream) {
    parapet(kit, size, wall, false);
    let hand = random.pick(&[-1.0, 1.0]);
    if !kit.near() || kit.palette.snow > 0.0 {
        return;
    }
    match random.int(0, 4) {
        0 | 1 => {
            for (x, y, z, radius) in [(0.16, 0.16, 0.12, 0.12), (0.3, 0.14, 0.14, 0.1), (0.15, 0.2, 0.25, 0.1)] {
                kit.foliage(vec3(hand * (size.x / 2.0 - x), y - size.y / 2.0, z), radius, BRACTS);
            }
        }
        2 if size.y > 0.48 && !kit.weather.is_wet() => {
            kit.within(Frame::at(hand * 0.1, 0.0, 0.0), |kit| umbrella(kit, 0.21, kit.palette.joinery[0]))
        }
        2 | 3 => pergola(kit, size),
        _ => kit.within(Frame::at(hand * (size.x / 2.0 - 0.18), 0.0, 0.0), |kit| garden::tub(kit, kit.palette.leaf)),
    }
}

fn pergola(kit: &mut Kit, size: Vec2) {
    const HEIGHT: f64 = 0.45;
    let (x, front) = (centred(size.x - PARAPET), (PARAPET - size.y) / 2.0);
    x.into_iter().for_each(|x| kit.post(x, front, [0.09, HEIGHT], 0.013, TIMBER));
    kit.rod(vec3(x[0], front, HEIGHT), vec3(x[1], front, HEIGHT), 0.013, TIMBER);
    for x in steps(x[0], x[1], (size.x / 0.16) as usize) {
        kit.rod(vec3(x, front, HEIGHT + 0.02), vec3(x, size.y / 2.0, HEIGHT + 0.02), 0.01, TIMBER);
    }
}

fn stair(kit: &mut Kit, depth: f64, wall: Rgb) {
    const RUN: f64 = 0.62;
    let (count, top) = (if kit.mid() { 7 } else { 0 }, STOREY + 0.08);
    let front = -depth / 2.0;
    for (y, step) in spread(front, front + RUN, count).zip(1..) {
        let tread = kit.block(centred(STAIR), about(y, RUN / 14.0), [0.0, top * f64::from(step) / 7.0], wall);
        kit.repaint(tread.top(), kit.palette.snowed(Rgb(0xb8b4c4)));
    }
    let landing = kit.block(centred(STAIR), [front + RUN, -front], [0.0, top], wall);
    kit.repaint(landing.top(), kit.palette.snowed(SCREED));
}

fn roof(kit: &mut Kit, building: &Building, size: Vec2, wall: Rgb, random: &mut Stream) {
    let paint = nth(kit.palette.scheme.roofs, building.roof_hue);
    match building.roof {
        Roof::Flat | Roof::Hipped => parapet(kit, size, wall, true),
        Roof::Domed => dome(kit, size.min_element() * 0.44, 0.08, wall),
        Roof::Vaulted | Roof::Pitched | Roof::Ridged => {
            let count = if building.roof == Roof::Ridged { 2 } else { 1 };
            for x in spread(-size.x / 2.0, size.x / 2.0, count) {
                let span = vec2((size.x / count as f64 - 0.16).min(0.8), size.y);
                kit.within(Frame::at(x, 0.0, 0.0), |kit| vault(kit, span, [wall, paint], building.gable_windows() > 0));
            }
        }
    }
    if building.chimney && building.roof == Roof::Flat && kit.near() {
        kit.within(Frame::at(random.pick(&[-0.3, 0.3]) * size.x, size.y * 0.2, 0.0), |kit| {
            kit.lathe(4, &[[0.1, 0.0], [0.085, 0.24], [0.0, 0.33]], wall)
        });
    }
}

/// A barrel along the frame's `y`, with its ends in the colour of the `wall`.
pub fn vault(kit: &mut Kit, size: Vec2, [wall, paint]: [Rgb; 2], has_lights: bool) {
    let arc = steps(0.0, 180.0, if kit.mid() { 8 } else { 4 }).map(direction);
    let profile = Vec::from_iter(arc.map(|spoke| [spoke.x * size.x / 2.0, spoke.y * size.x * 0.42]));
    let barrel = kit.extrude(&profile, centred(size.y), kit.palette.snowed(paint));
    for (end, y) in [barrel.bottom(), barrel.top()].into_iter().zip(centred(size.y)) {
        kit.repaint(end, wall);
        if kit.mid() {
            let panel = kit.squared(&kit.panel(end), Vec3::Y * y, size.x, size.x);
            let filling = if has_lights { super::facade::BRIGHT_GLASS } else { kit.palette.joinery[0].into() };
            kit.paint(&panel, Coat::Inset, filling, crate::models::marks::disc(Vec2::Y * size.x * 0.19, 0.045));
        }
    }
}

/// A blue hemisphere on a drum of some `height`.
pub fn dome(kit: &mut Kit, radius: f64, height: f64, wall: Rgb) {
    let sides = if kit.mid() { 12 } else { 6 };
    kit.drum(sides, [radius + 0.025, 0.0], [radius + 0.025, height], wall);
    let profile = steps(0.0, 90.0, 4).map(direction).map(|spoke| [spoke.x * radius, height + spoke.y * radius]);
    kit.lathe(sides, &Vec::from_iter(profile), Material::floodlit(kit.palette.landmark_roof));
    kit.ball(Vec3::Z * (height + radius + 0.02), 0.035, WHITE);
}
