//! A board without a port: villages, farms and woods inland, fishing coves on the shore, and ships at sea.

use super::features::{beach, crowd, farmland, greenery, housing, lanes, shipping, street_life};
use super::planning::plan::{Plan, middle};
use super::terrain::land::Land;
use crate::geom::{Vec2, direction, smoothstep};
use crate::grid::{BOARD, Cell, Cover, Patch, Side, Spot, Terrain, Thing, Vessel, Way, Zone, spot};
use crate::random::Stream;

/// Cottages thin out over this many cells from a port or a village.
const HINTERLAND: f64 = 16.0;

pub fn build(plan: &mut Plan, land: &Land) {
    let mut random = plan.stream("country");
    let village = village_site(plan, &mut random).filter(|&heart| land.distance_from_port(heart) > 6.0);
    if let Some(heart) = village {
        settle(plan, heart, &mut random);
    }
    cottages(plan, land, village, &mut random);
    for _ in 0..if village.is_some() { random.int(0, 1) } else { random.int(1, 2) } {
        farm(plan, &mut random);
    }
    if random.chance(if plan.board.position.y < 0 { 0.55 } else { 0.3 }) {
        sight(plan, &mut random);
    }
    farmland::enclose(plan);

    if let Some(heart) = village {
        street_life::lamps(plan, |at| at.distance_squared(heart) < 30);
        shipping::fishing_cove(plan, middle(heart));
        beach::furnish(plan);
    }
    seafare(plan, &mut random);
    street_life::cars(plan, 13);
    farmland::stock(plan);
    greenery::woods(plan);
    crowd::gather(plan);
}

/// Where ways meet, a village; where the coast road passes a beach, a fishing cove; at a lane's end, a hamlet.
fn village_site(plan: &Plan, random: &mut Stream) -> Option<Spot> {
    let onward =
        |at: Spot| Side::ALL.iter().filter(|side| plan.cell(at + side.step()).is_none_or(Cell::is_way)).count();
    let inner = Patch::BOARD.grown(-3);
    let ways = plan.find(|at, cell| cell.is_way() && cell.is_land() && inner.contains(at));
    let sand = |at: Spot| {
        Patch::single(at).grown(4).spots().filter(|&near| plan.is(near, |cell| cell.terrain == Terrain::Beach)).count()
    };
    let cove = ways.iter().copied().max_by_key(|&at| sand(at)).filter(|&at| sand(at) > 6);
    let meeting = ways.iter().copied().find(|&at| onward(at) > 2).or(ways.iter().copied().find(|&at| onward(at) == 1));
    cove.filter(|_| random.chance(0.8)).or(meeting.filter(|_| random.chance(0.78)))
}

/// A green, perhaps a church or a hall, and rows of houses round the `heart`.
fn settle(plan: &mut Plan, heart: Spot, random: &mut Stream) {
    let reach = random.range(3.5, 7.0);
    let nearest = |plan: &Plan, size: Spot, sides: &[Side]| {
        plan.plots(size, sides).min_by_key(|(patch, _)| (patch.min + patch.end - heart * 2 - 1).length_squared())
    };
    if reach > 5.2 {
        let (landmark, size) = random.pick(plan.rules.locale.village_landmarks);
        if let Some((patch, front)) = nearest(plan, size.into(), &Side::ALL) {
            plan.claim(patch, Cover::Garden);
            plan.add(plan.lot_on(Thing::Landmark(landmark), patch, front, 0.04));
        }
    }
    if let Some((patch, front)) = nearest(plan, spot(2, 2), &Side::ALL) {
        patch.spots().for_each(|at| plan.pave(at, Way::Square));
        let (thing, margin) = random.pick(&[
            (Thing::Fountain, 0.58),
            (Thing::Statue, 0.8),
            (Thing::Tree(plan.rules.street_trees[0]), 0.55),
        ]);
        plan.add(plan.lot_on(thing, patch, front, margin));
    }
    housing::village_rows(plan, middle(heart), reach);
    housing::bury_walls(plan);
}

/// Single houses by the wayside, thickest near a port or a village.
fn cottages(plan: &mut Plan, land: &Land, village: Option<Spot>, random: &mut Stream) {
    let plots: Vec<(Patch, Side)> = plan.plots(spot(2, 2), &Side::ALL).collect();
    for (patch, front) in plots {
        let from_village = village.map_or(f64::INFINITY, |heart| middle(heart).distance(patch.bounds().centre()) * 1.5);
        let nearness = smoothstep(HINTERLAND, 0.0, from_village.min(land.distance_from_port(patch.min)));
        if random.chance(0.015 + 0.45 * nearness) && plan.can_build(patch, front) {
            housing::cottage(plan, patch, front, random);
        }
    }
}

/// A farmhouse and a barn, side by side.
fn farm(plan: &mut Plan, random: &mut Stream) {
    let plots: Vec<(Patch, Side)> = plan.plots(spot(4, 2), &Side::ALL).collect();
    if plots.is_empty() {
        return;
    }
    let (patch, front) = random.pick(&plots);
    let [house, barn] = [Patch::new(patch.min, patch.min + 2), Patch::new(patch.end - 2, patch.end)];
    housing::cottage(plan, house, front, random);
    plan.claim(barn, Cover::Garden);
    barn.spots().for_each(|at| plan.board.cells[at].zone = Zone::Industrial);
    let mut lot = plan.lot_on(Thing::Barn, barn, front, 0.1);
    lot.size.x = 1.35;
    plan.add(lot);
}

/// Something to walk to, on the highest open ground: a mill, a fort or a ring of stones. On an islet, a light.
fn sight(plan: &mut Plan, random: &mut Stream) {
    let at_sea = plan.board.position.y < 0;
    let light = Thing::Lighthouse { approach: None, beam: direction(random.pick(&[200.0, 250.0])) };
    let inland = plan.rules.locale.sights;
    let lonely = inland.iter().copied().find(|&(thing, _)| thing == Thing::Stones).unwrap_or((light, 2));
    let (thing, side) = if at_sea { random.pick(&[(light, 2), (light, 2), lonely]) } else { random.pick(inland) };
    let is_open = |patch: &Patch| {
        let ground = patch.grown(i32::from(!at_sea));
        ground.spots().all(|at| plan.is_free(at) && plan.board.cells[at].level == plan.board.cells[patch.min].level)
    };
    let mut sites: Vec<Patch> = Patch::new(Spot::ONE, Spot::splat(BOARD - side))
        .spots()
        .map(|at| Patch::new(at, at + side))
        .filter(is_open)
        .collect();
    random.shuffle(&mut sites);
    let Some(site) = sites.into_iter().max_by_key(|site| plan.board.cells[site.min].level) else { return };
    plan.claim(site, Cover::Wild);
    plan.add(plan.lot_on(thing, site, Side::South, if at_sea { 0.2 } else { 0.04 }));
    if let (Thing::Landmark(_), Some(&hub)) = (thing, plan.find(|_, cell| cell.is_way()).first()) {
        lanes::track(plan, site.beside(Side::South), hub);
    }
}

/// Ships under way: few inshore, and fewer the further out.
fn seafare(plan: &mut Plan, random: &mut Stream) {
    let fleet: &[Vessel] = match plan.board.position.y {
        1.. => return,
        0 => &[Vessel::Trawler, Vessel::Yacht, Vessel::Yacht, Vessel::Ferry],
        _ => &[
            Vessel::Coaster,
            Vessel::Schooner,
            Vessel::Schooner,
            Vessel::Ferry,
            Vessel::Trawler,
            Vessel::Yacht,
            Vessel::Yacht,
        ],
    };
    for _ in 0..random.int(3, if plan.board.position.y == -1 { 5 } else { 4 }) {
        shipping::sail(plan, random.pick(fleet), true, random);
    }
    for _ in 0..random.int(0, 2) {
        let centre = Vec2::new(random.float(), random.float()) * f64::from(BOARD);
        let thing = random.pick(&[
            Thing::Buoy { starboard: true },
            Thing::Buoy { starboard: false },
            Thing::Skerry,
            Thing::Skerry,
        ]);
        plan.float(plan.lot(thing, centre, Vec2::X, Vec2::splat(if thing == Thing::Skerry { 1.3 } else { 0.3 })), 0.6);
    }
}
