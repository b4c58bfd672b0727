//! Where wild ground changes height: grassy banks inland, and faceted rock by the water.

use super::lattice::{Lattice, Post};
use crate::geom::{Polygon, Rgb, Vec3, direction, lerp, polygon, steps, vec2, vec3};
use crate::grid::{Lot, Patch, Side, Spot, Terrain};
use crate::models::kit::{Frame, Kit, Panel};
use crate::models::props::rocks;
use crate::random::Stream;
use crate::scene::{Coat, Finish, Material};

/// A drop of more than this, in cells, is bare rock even inland.
pub const TALLEST_BANK: f64 = 0.45;
/// The height of one row of facets.
const LEDGE: f64 = 0.7;
const LEAST_BUTTRESSED: f64 = 0.7;
const TURF: f64 = 0.075;

pub fn build(kit: &mut Kit, lattice: &Lattice) {
    for at in Patch::BOARD.spots() {
        for side in Side::ALL {
            if lattice.site.cell(at).level > lattice.site.cell(at + side.step()).level && lattice.is_wild_edge(at, side)
            {
                cliff(kit, lattice, at, side);
            }
        }
    }
}

fn cliff(kit: &mut Kit, lattice: &Lattice, at: Spot, side: Side) {
    let (upper, lower) = (lattice.site.cell(at), lattice.site.cell(at + side.step()));
    let (top, foot) = (upper.height(), lower.height());
    let posts = lattice.edge(at, side);
    let seed = lattice.seed_at(at).at(side as i32, 1);
    let mut random = seed.stream("cliff");
    let is_bank = lower.is_land() && top - foot < TALLEST_BANK;
    let grass = kit.palette.grass.tone(-0.06);
    let wet = kit.palette.rock.tone(-0.18);
    let out = side.vector().extend(0.0);

    let rows = ((top - foot) / LEDGE).round().max(1.0) as usize;
    let row = |row: usize, random: &mut Stream| -> Vec<Vec3> {
        let point = |(index, post): (usize, &Post)| {
            let z = lerp(foot, top, row as f64 / rows as f64);
            let is_free = row != 0 && row != rows && index != 0 && index != posts.len() - 1;
            let bulge =
                if is_free { out * random.range(0.0, 0.04) + Vec3::Z * random.jitter(0.12) } else { Vec3::ZERO };
            post.at(z).extend(z) + bulge
        };
        posts.iter().enumerate().map(point).collect()
    };
    let rows: Vec<Vec<Vec3>> = (0..=rows).map(|index| row(index, &mut random)).collect();
    // Pale rock would merge with the sand below it.
    let is_on_sand = lower.terrain == Terrain::Beach && !is_bank;
    let rock = if is_on_sand { kit.palette.rock.mix(Rgb(0xb88c74), 0.45) } else { kit.palette.rock };
    let tones: Vec<f64> = posts.iter().map(|_| random.pick(&[-0.17, -0.1, -0.02])).collect();
    // The turf's lip has faces of its own. Painted on the rock's, it would let that show along its edges.
    let brink = if !is_bank && upper.terrain == Terrain::Grass { top - TURF } else { top };
    let mut bedding = seed.stream("beds");
    let columns = Vec::from_iter(
        tones
            .into_iter()
            .map(|tone| (tone, if kit.near() && !is_bank { beds([foot, top], &mut bedding) } else { Vec::new() })),
    );
    for pair in rows.windows(2) {
        for ((low, high), &(tone, ref beds)) in pair[0].windows(2).zip(pair[1].windows(2)).zip(&columns) {
            let halves = match random.chance(0.5) {
                true => [[low[0], low[1], high[1]], [low[0], high[1], high[0]]],
                false => [[low[0], low[1], high[0]], [low[1], high[1], high[0]]],
            };
            for corners in halves {
                let outward = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
                let mut facet = |colour: Rgb, heights: [f64; 2]| {
                    let part = between_heights(&corners, heights);
                    (part.len() > 2).then(|| kit.plate(&part, outward, Material { colour, finish: Finish::Faceted }))
                };
                if brink < top {
                    facet(grass, [brink, top]);
                }
                let Some(face) = facet(if is_bank { grass } else { rock.tone(tone) }, [foot, brink]) else { continue };
                let mut stripe = |colour: Rgb, heights: [f64; 2]| {
                    kit.paint_at(&face, Coat::Wash, colour, between_heights(&corners, heights));
                };
                beds.iter().for_each(|&(lighter, heights)| stripe(rock.tone(tone).tone(lighter), heights));
                if lower.is_water() {
                    stripe(wet, [0.0, 0.07]);
                }
            }
        }
    }

    if kit.mid() && lower.is_water() {
        surf(kit, &rows[0], out, &mut seed.stream("surf"));
    }
    if kit.mid() && (top - foot > LEAST_BUTTRESSED || [upper, lower].iter().any(|cell| cell.terrain == Terrain::Rock)) {
        let mut random = seed.stream("buttresses");
        let mut shares = [random.range(0.28, 0.5), random.range(0.6, 0.88)];
        random.shuffle(&mut shares);
        for (along, share) in [0.25, 0.75].into_iter().zip(shares) {
            // It would run into a wall, whether that goes on from the cliff or stands out from it.
            let beside = at + side.next().step() * if along < 0.5 { -1 } else { 1 };
            let corner = lattice.site.cell(beside + side.step());
            if lattice.site.cell(beside).is_built()
                || (corner.level > lower.level && (corner.is_built() || lower.is_built()))
            {
                continue;
            }
            let z = lerp(foot, top, share);
            let [from, to] = if along < 0.5 { [posts[0], posts[1]] } else { [posts[3], posts[2]] };
            let on_face = |z: f64| from.at(z).lerp(to.at(z), 0.75).extend(z);
            if is_vacant(lattice, on_face(foot) + out * 0.08, 0.22) {
                buttress(kit, [on_face(foot), on_face(z)], out, &mut random);
            }
        }
    }
    // A low shore has no buttresses, and would be a bare band without more boulders.
    let is_low = top - foot <= LEAST_BUTTRESSED && upper.terrain == Terrain::Grass;
    let first = random.int(1, 2) as usize;
    for (post, likelihood) in [(first, if is_low { 0.9 } else { 0.45 }), (3 - first, if is_low { 0.6 } else { 0.0 })] {
        if !kit.mid() || is_bank || !random.chance(likelihood) {
            continue;
        }
        let (spot, size) = (
            rows[0][post] + out * if is_low { 0.06 } else { 0.14 },
            random.range(0.1, if is_low { 0.2 } else { 0.17 }),
        );
        if Patch::BOARD.bounds().grown(-size).contains(spot.truncate()) && is_vacant(lattice, spot, size) {
            kit.within(Frame::at(spot.x, spot.y, foot), |kit| {
                rocks::rock(kit, vec3(size, size, size * 1.2), &mut random)
            });
        }
    }
    if kit.near() && !is_bank && upper.terrain == Terrain::Grass {
        // Scrub roots at the brink. Lower down, the buttresses would cut through it.
        let mut random = seed.stream("scrub");
        if random.chance(0.35) {
            let (brink, size) = (rows[rows.len() - 1][random.int(1, 2) as usize], random.range(0.11, 0.16));
            let root = brink - out * 0.05;
            if is_vacant(lattice, root, 2.0 * size) {
                kit.foliage(root + Vec3::Z * size * 0.7, size, kit.palette.leaf);
                kit.foliage(root + (out.cross(Vec3::Z) + Vec3::Z * 0.45) * size, size * 0.65, kit.palette.leaf);
            }
        }
    }
}

/// The beds that show in one column of facets: each a pale shelf over its shadow, and out of step with the next column's.
fn beds([foot, top]: [f64; 2], random: &mut Stream) -> Vec<(f64, [f64; 2])> {
    let (mut beds, mut height) = (Vec::new(), foot + random.range(0.14, 0.6));
    while height < top - 0.22 {
        beds.extend([(-0.13, [height - 0.07, height]), (0.2, [height, height + random.range(0.05, 0.12)])]);
        height += random.range(0.45, 0.9);
    }
    beds
}

/// Whether nothing stands within `reach` of a point, at about its height or below.
fn is_vacant(lattice: &Lattice, point: Vec3, reach: f64) -> bool {
    let is_there = |lot: &Lot| lot.base < point.z + 0.1 && lot.overhang().grown(reach).contains(point.truncate());
    !lattice.site.board.lots.iter().any(is_there)
}

/// Scallops of foam along a cliff's `foot`, and a thin line of it further out.
fn surf(kit: &mut Kit, foot: &[Vec3], out: Vec3, random: &mut Stream) {
    let along = |t: f64| {
        let place = t * (foot.len() - 1) as f64;
        let index = (place as usize).min(foot.len() - 2);
        foot[index].lerp(foot[index + 1], place - index as f64)
    };
    let arc = |[from, to]: [f64; 2], [gap, bulge]: [f64; 2], count| -> Polygon {
        let swell = |t: f64| out * (gap + bulge * direction(t * 180.0).y);
        steps(0.0, 1.0, count).map(|t| (along(from).lerp(along(to), t) + swell(t)).truncate()).collect()
    };
    let parting = random.range(0.35, 0.65);
    for span in [[0.0, parting + 0.08], [parting - 0.08, 1.0]] {
        kit.foam_line(&arc(span, [0.02, random.range(0.05, 0.09)], if kit.near() { 8 } else { 4 }), 0.12, 75);
    }
    if kit.near() {
        kit.foam_line(&arc([random.range(0.0, 0.25), random.range(0.7, 1.0)], [0.2, 0.09], 8), 0.04, 45);
    }
}

/// A pillar that stands out from the face between two points on it, and may have turf on top.
fn buttress(kit: &mut Kit, [foot, ledge]: [Vec3; 2], out: Vec3, random: &mut Stream) {
    const SECTION: [[f64; 2]; 5] = [[-1.0, -0.5], [-0.85, 0.7], [0.1, 1.0], [0.9, 0.6], [1.0, -0.5]];
    let (width, depth) = (random.range(0.19, 0.27), random.range(0.13, 0.19));
    let ring = |at: Vec3, scale: f64| {
        SECTION.map(|[x, y]| at + (Vec3::Z.cross(out) * (x * width) + out * (y * depth)) * scale)
    };
    let (lower, upper) = (ring(foot - out * 0.03, 1.0), ring(ledge + out * 0.03, 0.9));
    if lower.iter().chain(&upper).all(|corner| Patch::BOARD.bounds().contains(corner.truncate())) {
        let (rock, turf) = (kit.palette.rock.tone(random.pick(&[0.06, 0.13, 0.2])), kit.palette.grass);
        let pillar = kit.loft(&lower, &upper, Material { colour: rock, finish: Finish::Faceted });
        kit.repaint(pillar.top(), if random.chance(0.55) { turf } else { kit.palette.snowed(rock.tone(0.25)) });
    }
}

/// The part of a face between two heights.
fn between_heights(corners: &[Vec3], [low, high]: [f64; 2]) -> Vec<Vec3> {
    let keep = |corners: &[Vec3], height: &dyn Fn(Vec3) -> f64| {
        let mut kept = Vec::new();
        for (from, to) in polygon::edges(corners) {
            if height(from) * height(to) < 0.0 {
                kept.push(from.lerp(to, height(from) / (height(from) - height(to))));
            }
            kept.extend((height(to) >= 0.0).then_some(to));
        }
        kept
    };
    keep(&keep(corners, &|point| point.z - low + 1e-9), &|point| high - point.z + 1e-9)
}

/// Makes a flat face look like a cliff: ribs of rock in light and shade, each broken off at its own height.
pub fn fissures(kit: &mut Kit, face: &Panel, random: &mut Stream) {
    let (rock, mut left) = (kit.palette.rock, 0.0);
    while left < face.width && kit.mid() {
        let right = left + random.range(0.16, 0.4);
        let (top, cleft) = (face.height * random.range(0.45, 1.1), right - random.range(0.04, 0.09));
        let rib = [vec2(left, 0.0), vec2(cleft, 0.0), vec2(cleft, top), vec2(left, top - random.range(0.05, 0.25))];
        kit.paint_within(face, Coat::Wash, rock.tone(random.pick(&[-0.14, 0.04, 0.14])), &rib);
        kit.paint_within(face, Coat::Grain, rock.tone(-0.3), &[vec2(cleft, 0.0), vec2(right, 0.0), vec2(cleft, top)]);
        left = right;
    }
}
