//! Piers, and boats that lie against them or a quay.

use super::open_water::sail;
use super::room::{Reaches, boat, clutter, elbow_room};
use crate::geom::{Bounds, Vec2, vec2};
use crate::grid::{Cell, Lot, Patch, Side, Spot, Terrain, Thing, Vessel};
use crate::random::Stream;
use crate::world::planning::plan::{Plan, middle};
use crate::world::planning::silhouette::Silhouette;

/// Between a moored boat and what it lies against.
pub const FENDER: f64 = 0.1;

const PIER_WIDTH: f64 = 0.5;

/// A cell of quay, and the side where the water is.
pub type Berth = (Spot, Side);

/// Only the walls that face the sea: a boat behind a quay would be hidden.
pub fn berths(plan: &Plan) -> Vec<Berth> {
    let quays = plan.find(|_, cell| cell.terrain == Terrain::Quay).into_iter();
    let sides = quays.flat_map(|at| Side::SEAWARD.map(|side| (at, side)));
    sides.filter(|&(at, side)| plan.is(at + side.step(), Cell::is_water)).collect()
}

pub fn loneliest_first(plan: &Plan, berths: &mut [Berth]) {
    berths.sort_by_cached_key(|&(at, side)| (elbow_room(plan, middle(at) + side.vector() * 1.8) * -10.0) as i32);
}

pub fn moor(plan: &mut Plan, (at, side): Berth, vessel: Vessel, random: &mut Stream) -> bool {
    let vessel = plan.local(vessel);
    let along = side.next().vector() * random.pick(&[-1.0, 1.0]);
    let centre = middle(at) + side.vector() * (0.5 + FENDER + vessel.size().x / 2.0);
    let has_wall = |end: f64| {
        plan.is((middle(at) + along * (end * vessel.size().y)).floor().as_ivec2(), |cell| cell.terrain == Terrain::Quay)
    };
    let clears_her_spars = |end: f64| {
        let tip = centre + along * end * (vessel.size().y / 2.0 + 0.25);
        !plan.is(tip.floor().as_ivec2(), |cell| !cell.is_water())
    };
    // The quay's outer side, beyond the breakwater, is no place to lie.
    at.y > 1
        && has_wall(0.3)
        && has_wall(-0.3)
        && [-1.0, 1.0].into_iter().all(clears_her_spars)
        && clutter(plan, &boat(vessel, false, centre, along), 0.15) < 0.12
        && Reaches::of(&plan.board.cells).admit(&boat(vessel, false, centre, along))
        && plan.float(boat(vessel, false, centre, along), 0.12)
}

/// A pier is built only where boats can lie on both sides of it, clear of any bridge.
pub fn pier(plan: &mut Plan, (at, side): Berth, [higher, lower]: [Vessel; 2], random: &mut Stream) -> bool {
    let (length, waters) =
        if higher == Vessel::Skiff { (random.range(1.4, 1.7), 1.1) } else { (random.range(2.2, 2.8), 1.6) };
    let out = side.vector();
    let centre = middle(at) + out * (0.5 + length / 2.0);
    let pier = Lot { thing: Thing::Pier, centre, front: out, size: vec2(PIER_WIDTH, length), base: 0.0 };
    let room = Lot { size: vec2(PIER_WIDTH + waters, length), ..pier.clone() };
    // The lower boat takes the side toward the sea, so that the pier and both of them show.
    let far = out.perp().element_sum().signum();
    let boats = [(plan.local(higher), far), (plan.local(lower), -far)].map(|(vessel, hand)| {
        let beside = out.perp() * (hand * (PIER_WIDTH / 2.0 + FENDER * 1.4 + vessel.size().x / 2.0));
        let place = centre + beside + out * (length * random.range(0.1, 0.18));
        boat(vessel, false, place, out * random.pick(&[-1.0, 1.0]))
    });
    if plan.is_claimed(at)
        || plan.board.cells[at].is_road()
        || Patch::under(room.footprint().grown(0.15))
            .spots()
            .any(|at| plan.is(at, |cell| cell.is_water() && cell.is_way()))
        || !plan.is_afloat(room.footprint(), 0.0)
        || !plan.is_afloat(room.footprint().union(Bounds::around(centre + out * (length / 2.0 + 0.6), Vec2::ZERO)), 0.0)
        || clutter(plan, &room, 0.0) > 0.16
        || boats.iter().filter_map(Silhouette::of).any(|boat| plan.composition.screening(&boat) > 0.12)
        || Silhouette::of(&room).is_some_and(|silhouette| silhouette.against_land(&plan.board.cells) > 0.3)
        // A fishing pier would fill a basin behind a bridge.
        || (higher != Vessel::Skiff && Reaches::of(&plan.board.cells).open.get(pier.cell()) != Some(&true))
    {
        return false;
    }
    plan.add(pier);
    plan.reserve(Bounds::around(middle(at) + out * 0.3, Vec2::splat(0.2)));
    for boat in boats {
        plan.float(boat, 0.0);
    }
    true
}

/// A pier out from the low shore nearest a village, with its boats.
pub fn fishing_cove(plan: &mut Plan, village: Vec2) {
    const LENGTH: f64 = 3.2;
    let mut random = plan.stream("cove");
    let mut shore = plan.find(|at, cell| cell.terrain == Terrain::Beach && plan.is(at - Spot::Y, Cell::is_water));
    shore.sort_by(|&a, &b| middle(a).distance(village).total_cmp(&middle(b).distance(village)));
    let pier = |at: Spot| Lot {
        thing: Thing::Pier,
        centre: middle(at) - Vec2::Y * (LENGTH / 2.0 - 0.3),
        front: -Vec2::Y,
        size: vec2(PIER_WIDTH, LENGTH),
        base: 0.0,
    };
    let head = |pier: &Lot| pier.centre - Vec2::Y * (LENGTH / 2.0 - 0.4);
    let mut piers = shore.into_iter().map(pier);
    let Some(pier) = piers.find(|pier| {
        plan.is_clear(pier.footprint()) && plan.is_afloat(Bounds::around(head(pier), Vec2::splat(0.4)), 0.0)
    }) else {
        return;
    };
    let head = head(&pier);
    plan.add(pier);
    for (vessel, hand) in
        [(Vessel::Trawler, 1.0), (random.pick(&[Vessel::Skiff, Vessel::Trawler, Vessel::Yacht]), -1.0)]
    {
        let vessel = plan.local(vessel);
        let beside = vec2(hand * (PIER_WIDTH + FENDER + vessel.size().x) / 2.0, -0.2);
        plan.float(boat(vessel, false, head + beside, -Vec2::Y), 0.0);
    }
    sail(plan, Vessel::Skiff, false, &mut random);
}
