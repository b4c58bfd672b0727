//! The market hall: an open arcade under a glazed lantern, a glass vault or a steep roof with a bell.

use super::facade::{BRIGHT_GLASS, frame_of};
use super::roofs::Roof;
use super::rooftop::flag;
use super::{cubic, eaved, tiled};
use crate::geom::{Rgb, Vec2, Vec3, direction, spread, steps, vec2, vec3};
use crate::grid::Wall;
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};
use crate::themes::Manner;
use crate::themes::palette::{BRIGHTS, LAMPLIGHT, RED, TIMBER, WHITE};

const COPPER: Rgb = Rgb(0x5cb4a2);
const HALL_LIGHT: Rgb = Rgb(0xf8b860);
const EAVES: f64 = 0.92;
const PIER: f64 = 0.12;
const SPRING: f64 = 0.52;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (palette, mut random) = (kit.palette, seed.stream("roof"));
    let colour = random.pick(&[COPPER, palette.scheme.roofs[1], palette.scheme.roofs[0], Rgb(0xc8584c)]);
    let walls = random.pick(&[palette.landmark_wall, palette.landmark_wall, Rgb(0xd07860), Rgb(0xf4cc78)]);
    let manner = kit.locale.manner;
    let (colour, walls) = match manner {
        _ if !kit.locale.is_of_a_piece() => (colour, walls),
        Manner::Eaved => (palette.scheme.roofs[0], eaved::BEAMS),
        Manner::Galleried => (palette.landmark_roof, WHITE),
        Manner::Terraced | Manner::Cubic => (palette.landmark_roof, palette.landmark_wall),
    };
    let plinth = kit.block(centred(size.x), centred(size.y), [0.0, 0.04], palette.stone);
    // It takes no shadows, since scraps of sun between the tables would look like litter.
    kit.repaint(plinth.top(), Material { colour: palette.stone.mix(Rgb(0x604068), 0.78), finish: Finish::Cloth });
    let floor = rectangle(centred(size.x - 2.0 * PIER), centred(size.y - 2.0 * PIER), 0.04).map(|at| kit.place(at));
    kit.paint_at(&kit.panel(plinth.top()), Coat::Wash, Material::lit_within(Rgb(0x84607c), HALL_LIGHT), floor);
    for wall in Wall::ALL {
        let length = if matches!(wall, Wall::Front | Wall::Back) { size.x } else { size.y };
        kit.within(frame_of(wall, size), |kit| match manner {
            Manner::Eaved | Manner::Galleried => posts(kit, length, walls),
            Manner::Terraced | Manner::Cubic => arcade(kit, length, walls),
        });
    }

    let roof = Roof { size, eaves: EAVES, rise: 0.32, colour, edge: WHITE, seed };
    let roofs: &[fn(&mut Kit, Roof)] = match manner {
        Manner::Terraced if kit.locale.is_of_a_piece() => &[lantern, belled],
        Manner::Terraced => &[lantern, vault, belled],
        Manner::Cubic => &[barrels],
        Manner::Eaved => &[deep_eaves],
        Manner::Galleried => &[lantern],
    };
    random.pick(roofs)(kit, roof);
    kit.light(Vec3::Z * 0.6, LAMPLIGHT, size.x * 0.5 + 0.8, 0.0);
    if !kit.mid() {
        return;
    }
    let mut random = seed.stream("produce");
    for x in spread(0.15 - size.x / 2.0, size.x / 2.0 - 0.15, (size.x / 0.6) as usize) {
        for y in [-0.5, 0.5] {
            let table = kit.block(about(x, 0.19), about(y * (size.y - 0.7), 0.13), [0.04, 0.22], TIMBER.tone(0.55));
            let wares = random.pick(&BRIGHTS).tone(0.2);
            kit.repaint(table.top(), Material::lit_within(wares, wares.mix(HALL_LIGHT, 0.25)));
        }
    }
}

fn posts(kit: &mut Kit, length: f64, colour: Rgb) {
    let count = (length / 0.6).round() as usize;
    for x in steps(0.0, length - PIER, count).take(count) {
        kit.block([x, x + PIER * 0.7], [0.0, PIER * 0.7], [0.04, EAVES], colour);
    }
}

fn barrels(kit: &mut Kit, roof: Roof) {
    let wall = kit.palette.landmark_wall;
    kit.block(centred(roof.size.x), centred(roof.size.y), [EAVES, EAVES + 0.06], wall);
    let count = (roof.size.x / 0.85).round() as usize;
    for x in spread(-roof.size.x / 2.0, roof.size.x / 2.0, count) {
        let span = vec2(roof.size.x / count as f64 - 0.08, roof.size.y);
        kit.within(Frame::at(x, 0.0, EAVES + 0.06), |kit| cubic::vault(kit, span, [wall, wall], true));
    }
}

fn deep_eaves(kit: &mut Kit, roof: Roof) {
    let roof = Roof { size: vec2(roof.size.y, roof.size.x), rise: 0.72, edge: eaved::BEAMS, ..roof };
    kit.within(Frame::HERE.facing(Vec2::X), |kit| tiled::hipped_and_gabled(kit, &roof, 0.13, eaved::PLASTER));
}

fn lantern(kit: &mut Kit, lower: Roof) {
    let size = lower.size - 0.95;
    lower.skirt(kit, lower.size + 0.2, size);
    let glazing = kit.block(centred(size.x), centred(size.y), [EAVES + 0.36, EAVES + 0.56], WHITE);
    Roof { size, eaves: EAVES + 0.56, rise: 0.3, ..lower }.hipped(kit, 0.09);
    if !kit.mid() {
        return;
    }
    for side in glazing.sides() {
        let panel = kit.panel(side);
        spread(0.03, panel.width - 0.03, (panel.width / 0.2) as usize)
            .for_each(|u| kit.rect(&panel, Coat::Inset, BRIGHT_GLASS, about(u, 0.07), [0.04, 0.16]));
    }
    flag(kit, Vec3::Z * (EAVES + 0.88), 0.34, 0.26, RED);
}

/// A barrel of glass on white ribs, with a fanlight at each end.
fn vault(kit: &mut Kit, roof: Roof) {
    const GLAZING: Material = Material::lit_within(Rgb(0x84c8dc), Rgb(0xf8c878));
    const FACETS: usize = 6;
    let (length, radius, spring) = (roof.size.x - 0.3, roof.size.y / 2.0 - 0.24, EAVES + 0.16);
    Roof { rise: 0.12, ..roof }.skirt(kit, roof.size + 0.16, vec2(length, 2.0 * radius));
    let arc: Vec<Vec2> = steps(0.0, 180.0, FACETS).map(|angle| direction(angle) * radius).collect();
    let profile: Vec<[f64; 2]> = arc.iter().map(|point| [point.x, spring + point.y]).collect();
    kit.within(Frame::HERE.facing(Vec2::X), |kit| {
        let barrel = kit.extrude(&profile, centred(length), GLAZING);
        if !kit.mid() {
            return;
        }
        for side in barrel.sides().take(FACETS) {
            let panel = kit.panel(side);
            kit.rect(&panel, Coat::Frame, WHITE, [0.0, 0.02], [0.0, length]);
            for v in steps(0.025, length - 0.025, (length / 0.32) as usize) {
                kit.band(&panel, Coat::Band, WHITE, about(v, 0.025));
            }
        }
        for (end, y) in [barrel.bottom(), barrel.top()].into_iter().zip(centred(length)) {
            let end = kit.panel(end);
            let points = |scale: f64| arc.iter().map(move |point| vec3(point.x * scale, y, spring + point.y * scale));
            let [hub, outer, inner] =
                [0.22, 1.0, 0.87].map(|scale| Vec::from_iter(points(scale).map(|at| kit.place(at))));
            kit.paint_at(&end, Coat::Band, WHITE, outer.iter().chain(inner.iter().rev()).copied());
            kit.paint_at(&end, Coat::Frame, WHITE, hub.iter().copied());
            for (&from, &to) in hub.iter().zip(&inner).take(FACETS).skip(1) {
                kit.bar(&end, WHITE, end.locate(from), end.locate(to), 0.025);
            }
        }
    });
}

fn belled(kit: &mut Kit, roof: Roof) {
    let rise = roof.size.y * kit.palette.pitch.max(0.4) * 0.75;
    Roof { rise, ..roof }.hipped(kit, 0.1);
    kit.within(Frame::at(0.0, 0.0, EAVES + rise - 0.2), |kit| {
        let cote = kit.block(centred(0.36), centred(0.36), [0.0, 0.58], WHITE);
        for side in cote.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
            kit.opening(&kit.panel(side), vec2(0.18, 0.3), vec2(0.14, 0.22), WHITE, BRIGHT_GLASS);
        }
        kit.drum(4, [0.33, 0.58], [0.0, 0.95], COPPER);
        flag(kit, Vec3::Z * 0.94, 0.25, 0.2, RED);
    });
}

/// Piers and arches along the frame's `x`. The pier at the far end belongs to the next wall.
fn arcade(kit: &mut Kit, length: f64, colour: Rgb) {
    let bays = (length / 0.58).round() as usize;
    let piers: Vec<f64> = steps(0.0, length - PIER, bays).collect();
    let wall = kit.openwork(&[
        vec3(0.0, 0.0, SPRING),
        vec3(length, 0.0, SPRING),
        vec3(length, 0.0, EAVES),
        vec3(0.0, 0.0, EAVES),
    ]);
    let dressing = kit.palette.dressing(colour, WHITE);
    for &pier in &piers {
        kit.rect(&wall, Coat::Body, colour, [pier, pier + PIER], [0.0, wall.height]);
    }
    for pair in piers.windows(2) {
        let pier = kit.block([pair[0], pair[0] + PIER], [0.0, PIER], [0.04, SPRING], colour.tone(-0.25));
        kit.omit(pier.top());
        // Only what is outside takes the wall's colour, or the piers behind an arch would blur its edge.
        [0, 3]
            .into_iter()
            .take(if pair[0] == 0.0 { 2 } else { 1 })
            .for_each(|side| kit.repaint(pier.side(side), colour));
        let radius = (pair[1] - pair[0] - PIER) / 2.0;
        let (hub, facets) = (vec2(pair[1] - radius, 0.0), if kit.near() { 10 } else { 6 });
        let curve: Vec<Vec2> = steps(180.0, 0.0, facets).map(|angle| hub + direction(angle) * radius).collect();
        if kit.mid() {
            let ring = curve.iter().map(|&point| hub + (point - hub) * (1.0 + 0.045 / radius));
            kit.paint(&wall, Coat::Frame, dressing, curve.iter().copied().rev().chain(ring));
        }
        for edge in curve.windows(2) {
            kit.paint(
                &wall,
                Coat::Body,
                colour,
                [edge[0], edge[1], edge[1].with_y(wall.height), edge[0].with_y(wall.height)],
            );
            if kit.near() {
                let soffit = [(edge[0], 0.0), (edge[1], 0.0), (edge[1], PIER), (edge[0], PIER)];
                let inward = -(edge[1] - edge[0]).perp();
                kit.plate(
                    &soffit.map(|(at, y)| vec3(at.x, y, SPRING + at.y)),
                    vec3(inward.x, 0.0, inward.y),
                    colour.tone(-0.25),
                );
            }
        }
    }
}
