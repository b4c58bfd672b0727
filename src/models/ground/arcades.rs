//! The arches of a retaining wall, and what is in them.

use crate::geom::{Rgb, Vec2, direction, lerp, spread, steps, vec2, vec3};
use crate::grid::{Site, Thing, Way};
use crate::models::buildings::facade::glass;
use crate::models::kit::{Kit, Panel, about};
use crate::models::marks::{arch, blob, rect};
use crate::random::Stream;
use crate::scene::Coat;

pub const COPING: f64 = 0.065;
/// Half the width of an arch, and the width of the ring of stones round it.
const RADIUS: f64 = 0.19;
const RING: f64 = 0.045;

pub fn bays(face: &Panel) -> usize {
    const BAY: f64 = 0.66;
    (face.width / BAY).round() as usize
}

/// Blind arches, wherever the wall is tall enough. A very tall one has two storeys of them.
///
/// `foot` is the height of the ground at each end of the wall.
pub fn paint(kit: &mut Kit, site: &Site, face: &Panel, foot: [f64; 2], in_water: bool, random: &mut Stream) {
    const LOWEST_ARCH: f64 = 0.5;
    const TALLEST_STOREY: f64 = 1.7;
    let (dressed, lowest) = (kit.palette.stone.tone(0.4), foot[0].min(foot[1]));
    let storeys = (face.height / TALLEST_STOREY).ceil();
    let storey = face.height / storeys;
    for sill in steps(0.0, face.height, storeys as usize).take(storeys as usize) {
        let crown = sill + storey - 0.19;
        if sill > 0.0 {
            kit.band(face, Coat::Band, dressed, [sill - COPING, sill]);
        }
        if kit.near() && storey > 0.8 {
            kit.band(face, Coat::Joint, dressed, [crown - RADIUS - RING, crown - RADIUS]);
        }
        for u in spread(0.0, face.width, bays(face)) {
            let ground = lerp(foot[0], foot[1], u / face.width) - lowest;
            if sill + storey - ground < LOWEST_ARCH || is_behind_steps(kit, site, u, lowest + sill) {
                continue;
            }
            // It stands clear of the weed.
            recess(kit, face, u, [if in_water { sill.max(0.085) } else { sill }, crown]);
            if kit.near() && foot[0] == foot[1] && !in_water && crown - sill > 0.55 {
                match random.int(0, 9) {
                    0..=2 => tenant(kit, face, u, [sill, crown], random),
                    3..=5 if sill == 0.0 && kit.palette.snow == 0.0 => espalier(kit, face, u, crown, random),
                    _ => {}
                }
            }
        }
    }
}

/// Close up, its back is lighter than the shade under its head, which gives it depth.
fn recess(kit: &mut Kit, face: &Panel, u: f64, [sill, crown]: [f64; 2]) {
    const SHADE: Rgb = Rgb(0x6c4058);
    let stone = kit.palette.stone;
    kit.paint_within(face, Coat::Trim, stone.tone(0.4), &arch(about(u, RADIUS + RING), [sill, crown + RING]));
    let hollow = stone.mix(SHADE, if kit.near() { 0.74 } else { 0.52 });
    kit.paint_within(face, Coat::Frame, hollow, &arch(about(u, RADIUS), [sill, crown]));
    if kit.near() {
        let back = stone.mix(Rgb(0x985450), 0.56);
        kit.paint_within(face, Coat::Inset, back, &arch(about(u, RADIUS - 0.03), [sill, crown - 0.075]));
        let keystone = [(-0.025, -0.015), (0.025, -0.015), (0.04, 0.085), (-0.04, 0.085)];
        kit.paint_within(face, Coat::Accent, stone.tone(0.4), &keystone.map(|(x, y)| vec2(u + x, crown + y)));
    }
}

/// Whether steps would cut across an arch at `u` that stands at the height `sill`.
fn is_behind_steps(kit: &Kit, site: &Site, u: f64, sill: f64) -> bool {
    about(u, RADIUS + RING).into_iter().map(|u| kit.place(vec3(u, -0.1, 0.0)).truncate()).any(|before| {
        let cell = site.cell(before.floor().as_ivec2());
        (cell.way == Way::Stairs && cell.height_at(before.fract_gl()) > sill)
            || site.board.lots.iter().any(|lot| lot.thing == Thing::Steps && lot.footprint().contains(before))
    })
}

/// An arch that is lived in has a fanlight, and at street level a door.
fn tenant(kit: &mut Kit, face: &Panel, u: f64, [sill, crown]: [f64; 2], random: &mut Stream) {
    const LEAF: f64 = 0.135;
    let (paint, glass) = (random.pick(kit.palette.joinery), glass(random));
    let spring = crown - 0.235;
    for (hand, start) in [(1.0, 0.0), (-1.0, 90.0)] {
        let hub = vec2(u + hand * 0.009, spring);
        let rim = steps(start, start + 90.0, 3).map(|angle| hub + direction(angle) * LEAF);
        kit.paint(face, Coat::Accent, glass, std::iter::once(hub).chain(rim));
        let leaf = about(hub.x + hand * LEAF / 2.0, LEAF / 2.0);
        let lintel = if sill == 0.0 { (spring - 0.02).min(0.42) } else { sill + 0.1 };
        if sill == 0.0 {
            kit.rect(face, Coat::Accent, paint, leaf, [0.0, lintel]);
        }
        let panes = ((spring - lintel) / 0.2).round() as usize;
        for v in spread(lintel + 0.01, spring - 0.01, panes) {
            kit.rect(face, Coat::Accent, glass, leaf, about(v, (spring - lintel) / panes as f64 / 2.0 - 0.014));
        }
    }
}

/// A shrub that is trained up the back of an arch.
fn espalier(kit: &mut Kit, face: &Panel, u: f64, crown: f64, random: &mut Stream) {
    let (leaf, height) = (kit.palette.leaf.tone(0.3), (crown - 0.2) * random.range(0.75, 1.0));
    kit.paint(face, Coat::Accent, leaf, rect(about(u, 0.008), [0.0, height]));
    for (rise, hand) in steps(0.08, height, (height / 0.055) as usize).zip([-1.0, 1.0].into_iter().cycle()) {
        let reach = 0.085 * (1.0 - 0.7 * rise / height) * random.range(0.7, 1.1);
        let spray = blob(Vec2::new(u + hand * reach, rise), 0.025 + reach * 0.4, random);
        kit.paint(face, Coat::Accent, leaf, spray);
    }
}
