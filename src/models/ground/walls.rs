//! Masonry where built ground changes height: quay walls, and retaining walls with parapets and creepers.

use super::arcades::{self, COPING, bays};
use super::cliffs;
use super::lattice::{Lattice, bedrock};
use crate::geom::polygon::{self, Linear};
use crate::geom::{Polygon, Rgb, Vec2, Vec3, lerp, spread, steps, vec2, vec3};
use crate::grid::{Cover, Lot, Patch, Side, Site, Spot, Terrain, Thing, Way, Zone};
use crate::models::kit::{Frame, Kit, Panel, about, centred, rectangle};
use crate::random::Stream;
use crate::scene::Coat;
use crate::themes::Feature;
use crate::themes::palette::{DARK_TIMBER, IRON, WEED, WHITE};

const KERB: f64 = 0.1;
const PARAPET: Vec2 = vec2(crate::grid::PARAPET, 0.13);

/// A straight stretch of wall, as seen from below.
#[derive(Clone, Copy, PartialEq)]
struct Stretch {
    /// The heights at its start and its end.
    top: [f64; 2],
    foot: [f64; 2],
    in_water: bool,
    guard: Guard,
    /// Whether the side of a flight carries on above it.
    under_stairs: bool,
    /// Whether it is the living rock of a landform, and no masonry.
    is_crag: bool,
}

/// What runs along the top.
#[derive(Clone, Copy, PartialEq)]
enum Guard {
    None,
    Bollards,
    Parapet,
    Fence,
}

pub fn build(kit: &mut Kit, lattice: &Lattice) {
    for side in Side::ALL {
        let along = side.next().step();
        let stretch_at = |at: Spot| stretch(lattice, at, side).filter(|_| Patch::BOARD.contains(at));
        let continues = |before: Stretch, after: Stretch| {
            let runs_on = |before: [f64; 2], after: [f64; 2]| {
                (before[1] - after[0]).abs() + (before[1] - before[0] - after[1] + after[0]).abs() < 1e-9
            };
            runs_on(before.top, after.top)
                && runs_on(before.foot, after.foot)
                && (before.in_water, before.guard, before.under_stairs, before.is_crag)
                    == (after.in_water, after.guard, after.under_stairs, after.is_crag)
        };
        for at in Patch::BOARD.spots() {
            let Some(first) =
                stretch_at(at).filter(|&first| !stretch_at(at - along).is_some_and(|before| continues(before, first)))
            else {
                continue;
            };
            let (mut last, mut length) = (first, 1);
            while let Some(next) = stretch_at(at + along * length).filter(|&next| continues(last, next)) {
                (last, length) = (next, length + 1);
            }
            let whole = Stretch { top: [first.top[0], last.top[1]], foot: [first.foot[0], last.foot[1]], ..first };
            let start = (at + side.corners()[0]).as_dvec2();
            let seed = lattice.seed_at(at).at(side as i32, 0);
            kit.within(Frame::at(start.x, start.y, 0.0).facing(side.vector()), |kit| {
                wall(kit, lattice.site, whole, length.into(), seed)
            });
        }
    }
}

fn stretch(lattice: &Lattice, at: Spot, side: Side) -> Option<Stretch> {
    let (cell, next) = (lattice.site.cell(at), lattice.site.cell(at + side.step()));
    if !(cell.is_built() || next.is_built()) || !lattice.site.shows(at + side.step()) {
        return None;
    }
    // A flight hides the wall at its head, and an archway those beside it, but for the edges, which would show as cracks.
    if (next.way == Way::Stairs && cell.leads_to(side, next)) || next.cover == Cover::Archway {
        return None;
    }
    // An abutment stops short of the deck, where its edge would show as a seam.
    let below_deck = if next.is_water() && cell.leads_to(side, next) { 0.03 } else { 0.0 };
    let top = side.corners().map(|corner| bedrock(cell, corner.as_dvec2()) - below_deck);
    let foot = side.corners().map(|corner| bedrock(next, (corner - side.step()).as_dvec2()));
    let drop = (top[0] - foot[0]).max(top[1] - foot[1]);
    let ends_here = |lot: &Lot| lot.thing == Thing::Steps && lot.cell() == at + side.step();
    let guard = match (cell.way, cell.cover) {
        _ if cell.leads_to(side, next) || cell.way == Way::Stairs || (drop < 0.25 && cell.climb.is_none()) => {
            Guard::None
        }
        _ if next.is_way() && next.is_water() => Guard::None,
        _ if cell.terrain == Terrain::Quay => {
            let leaves_here = |lot: &Lot| {
                matches!(lot.thing, Thing::Steps | Thing::PleasurePier | Thing::Breakwater { .. })
                    && lot.footprint().grown(-0.02).overlaps(&Patch::single(at + side.step()).bounds())
            };
            if next.is_water() {
                Guard::Bollards
            } else if next.terrain == Terrain::Beach && !lattice.site.board.lots.iter().any(leaves_here) {
                Guard::Fence
            } else {
                Guard::None
            }
        }
        (Way::Road | Way::Lane, Cover::Wild) if drop < 0.45 && !next.is_water() => Guard::None,
        _ if next.level == 0 && lattice.site.board.lots.iter().any(ends_here) => Guard::None,
        (Way::Road | Way::Lane | Way::Square, _) => Guard::Parapet,
        (_, Cover::Garden) if cell.zone == Zone::None => Guard::Fence,
        _ => Guard::None,
    };
    (drop > 1e-9).then_some(Stretch {
        is_crag: !cell.is_built() && cell.level > if cell.terrain == Terrain::Rock { 16 } else { 31 },
        top,
        foot,
        in_water: next.is_water(),
        guard,
        under_stairs: cell.way == Way::Stairs,
    })
}

/// The wall runs along `x` from the frame's origin, with the high ground behind it.
fn wall(kit: &mut Kit, site: &Site, stretch: Stretch, length: f64, seed: crate::random::Seed) {
    let Stretch { top, foot, .. } = stretch;
    let stone = kit.palette.stone;
    let lowest = foot[0].min(foot[1]);
    let full =
        [vec2(0.0, lowest), vec2(length, lowest), vec2(length, top[1].max(lowest)), vec2(0.0, top[0].max(lowest))];
    let above_foot = Linear::inside_of(vec2(0.0, foot[0]), vec2(length, foot[1]));
    let outline = if foot[0] == foot[1] { Polygon::from_slice(&full) } else { polygon::keep(&full, above_foot) };
    if outline.is_empty() {
        return;
    }
    let corners: Vec<Vec3> = outline.iter().map(|point| vec3(point.x, 0.0, point.y)).collect();
    let face = kit.plate(&corners, -Vec3::Y, if stretch.is_crag { kit.palette.rock } else { stone }.tone(-0.06));
    let face = kit.squared(&face, vec3(0.0, 0.0, lowest), length, top[0].max(top[1]) - lowest);
    let mut random = seed.stream("wall");
    if stretch.is_crag {
        return cliffs::fissures(kit, &face, &mut random);
    }
    let turns_inward = [-0.5, length + 0.5].map(|x| {
        let beyond = site.cell(kit.place(vec3(x, -0.5, 0.0)).truncate().floor().as_ivec2());
        beyond.is_land() && beyond.climb.is_none() && [beyond.height(); 2] == top
    });

    if kit.mid() {
        let coping =
            [vec2(0.0, top[0] - COPING), vec2(length, top[1] - COPING), vec2(length, top[1]), vec2(0.0, top[0])];
        if !stretch.under_stairs {
            kit.paint_within(&face, Coat::Band, stone.tone(0.4), &coping.map(|point| point - Vec2::Y * lowest));
        }
        if stretch.in_water {
            kit.band(&face, Coat::Band, WEED, [0.0, 0.085]);
            waterside(kit, site, stretch, length, turns_inward, &mut random);
        }
        if top[0] == top[1] && (!stretch.in_water || top[0] > 1.0) {
            if kit.locale.has(Feature::Arcades) {
                arcades::paint(kit, site, &face, foot, stretch.in_water, &mut seed.stream("arches"));
            } else if kit.near() {
                kit.speckle(&face, stone.tone(-0.06), vec2(0.27, 0.17), 0.4, &mut seed.stream("boulders"));
            }
            if kit.near() && stretch.guard != Guard::None && kit.palette.snow == 0.0 {
                creepers(kit, site, &face, stretch, &mut random);
            }
        }
        guard(kit, site, stretch, length, turns_inward[1]);
    }
    if kit.near() {
        kit.speckle(&face, stone.tone(-0.06), vec2(0.26, 0.11), 0.26, &mut seed.stream("stones"));
    }
}

/// Creepers spill over the top, and hang further down a taller wall.
fn creepers(kit: &mut Kit, site: &Site, face: &Panel, Stretch { top, foot, .. }: Stretch, random: &mut Stream) {
    let drop = top[0] - foot[0].max(foot[1]);
    let mut bare = random.int(0, 2);
    for u in spread(0.0, face.width, bays(face)).filter(|_| drop > 0.7) {
        bare -= 1;
        let root = kit.place(vec3(u, -0.1, 0.0)).truncate();
        let is_in_the_way = |lot: &Lot| {
            !matches!(lot.thing, Thing::Person | Thing::Car | Thing::Bench)
                && lot.base < top[0]
                && lot.overhang().grown(0.36).contains(root)
        };
        if bare >= 0
            || site.cell(root.floor().as_ivec2()).way == Way::Stairs
            || site.board.lots.iter().any(is_in_the_way)
        {
            continue;
        }
        bare = random.int(1, 3);
        let leaf = kit.palette.leaf.tone(-0.06);
        let bloom = random.pick(&[leaf, leaf, kit.palette.ornamentals[0], Rgb(0xe8589c)]);
        let (length, sway) = (drop.min(1.8) * random.range(0.25, 0.55), random.pick(&[-1.0, 1.0]));
        kit.foliage(vec3(u - 0.17 * sway, -0.05, top[0] + 0.02), 0.13, leaf);
        for (along, index) in steps(0.0, 1.0, (length / 0.13).ceil() as usize).zip(0..) {
            let aside = if index % 2 == 0 { 0.05 } else { -0.05 } * sway * (1.3 - along);
            let radius = lerp(0.18, 0.07, along);
            kit.foliage(
                vec3(u + aside, -0.03 - radius * 0.4, top[0] - along * length),
                radius,
                if index % 2 == 0 { bloom } else { leaf },
            );
        }
    }
}

/// Foam, and fenders but where a pier or steps lie, or may lie in an inside corner.
fn waterside(kit: &mut Kit, site: &Site, stretch: Stretch, length: f64, turns_inward: [bool; 2], random: &mut Stream) {
    for start in steps(0.0, length, length as usize).take(length as usize) {
        let lap = steps(start - 0.1, start + 1.1, 5).map(|x| vec2(x, -0.035 - random.float() * 0.035));
        kit.foam_line(&lap.collect::<Polygon>(), 0.07, 60);
        let is_cornered = (turns_inward[0] && start < 0.5) || (turns_inward[1] && start > length - 1.5);
        let fender = kit.place(vec3(start + 0.5, -0.03, 0.0)).truncate();
        let covers_it = |lot: &Lot| {
            matches!(lot.thing, Thing::Steps | Thing::Pier | Thing::PleasurePier)
                && lot.footprint().grown(0.05).contains(fender)
        };
        if kit.near() && stretch.guard == Guard::Bollards && !is_cornered && !site.board.lots.iter().any(covers_it) {
            kit.block(about(start + 0.5, 0.035), [-0.06, 0.0], [0.0, stretch.top[0] - 0.06], DARK_TIMBER);
        }
    }
}

/// At an inside corner, it runs on to meet the next wall's.
fn guard(kit: &mut Kit, site: &Site, Stretch { top, guard, .. }: Stretch, length: f64, turns_inward: bool) {
    let (stone, end) = (kit.palette.stone, |width: f64| if turns_inward { length + width } else { length });
    match guard {
        Guard::None => {}
        Guard::Bollards => quayside(kit, site, [length, end(KERB)], top[0]),
        Guard::Parapet => {
            let profile = [
                [0.0, top[0]],
                [end(PARAPET.x), top[1]],
                [end(PARAPET.x), top[1] + PARAPET.y],
                [0.0, top[0] + PARAPET.y],
            ];
            let parapet = kit.extrude(&profile, [0.0, PARAPET.x], stone.tone(0.14));
            kit.repaint(parapet.side(2), stone.tone(0.55));
        }
        Guard::Fence if kit.near() => {
            kit.fence(vec3(0.03, 0.04, top[0]), vec3(length - 0.03, 0.04, top[1]), 0.16, 0.17, WHITE)
        }
        Guard::Fence => {}
    }
}

/// A kerb that runs to `end`, with bollards along the wall's `length`. Both leave open the way to a pier or a breakwater.
fn quayside(kit: &mut Kit, site: &Site, [length, end]: [f64; 2], top: f64) {
    const GATE: f64 = 0.19;
    let origin = kit.place(Vec3::ZERO).truncate();
    let root = |lot: &Lot| {
        let drift = match lot.thing {
            Thing::Breakwater { drift, .. } => drift,
            Thing::Pier | Thing::PleasurePier => 0.0,
            _ => return None,
        };
        let root = kit.local(lot.centre - (lot.front * lot.size.y + lot.front.perp() * drift) / 2.0 - origin);
        (root.y.abs() < 0.05 && (GATE..length - GATE).contains(&root.x)).then_some((root.x, lot.thing))
    };
    let roots: Vec<(f64, Thing)> = site.board.lots.iter().filter_map(root).collect();
    // A timber deck lies lower, so only a breakwater's is level with the paving.
    let gate = roots.iter().find(|(_, thing)| matches!(thing, Thing::Breakwater { .. })).map(|&(x, _)| about(x, GATE));
    for run in gate.map_or(vec![[0.0, end]], |[from, to]| vec![[0.0, from], [to, end]]) {
        let kerb = kit.block(run, [0.0, KERB], [top, top + 0.025], kit.palette.stone.tone(0.4));
        kit.repaint(kerb.top(), kit.palette.paving.tone(0.4));
    }
    if let Some(gate) = gate {
        // It laps both floors, which leaves no seam.
        kit.plate(&rectangle(gate, centred(0.06), top + 0.0005), Vec3::Z, kit.palette.paving);
    }
    for x in spread(0.0, length, length as usize) {
        // Just before or behind a lamp, a bollard would seem part of its foot.
        let here = kit.place(vec3(x, 0.05, 0.0)).truncate();
        let is_by_a_lamp = |lot: &Lot| matches!(lot.thing, Thing::Lamp { .. }) && lot.centre.distance(here) < 0.3;
        if kit.near()
            && !site.board.lots.iter().any(is_by_a_lamp)
            && roots.iter().all(|(root, _)| (x - root).abs() > GATE + 0.1)
        {
            kit.post(x, 0.05, [top + 0.025, top + 0.1], 0.028, IRON);
            kit.ball(vec3(x, 0.05, top + 0.11), 0.04, IRON);
        }
    }
}
