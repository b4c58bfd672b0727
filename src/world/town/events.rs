//! The one thing that is happening in a town, and the crowd that attends to it.

use crate::geom::{Vec2, direction, vec2};
use crate::grid::{Cell, Lot, Patch, Side, Spot, Terrain, Thing, Vessel};
use crate::themes::Event;
use crate::world::features::shipping::{self, FENDER, Reaches, clutter, elbow_room};
use crate::world::planning::choose::{Choose, when};
use crate::world::planning::plan::{Plan, middle};
use crate::world::planning::silhouette::Silhouette;

// Against one for each cell of elbow room.
const CLUTTER: f64 = 9.0;
const AGAINST_LAND: f64 = 3.0;

pub fn stage(plan: &mut Plan) {
    let centre = match plan.world.event(plan.board.position) {
        Event::None => None,
        Event::Launch => launch(plan),
        Event::Catch => catch(plan),
        Event::Regatta => regatta(plan),
        Event::Festival => festival(plan),
    };
    if let Some(centre) = centre {
        onlookers(plan, centre);
    }
}

/// Adds the one of some `places` on the water that shows best and is most `favoured`, and returns it.
fn float_best(plan: &mut Plan, places: Vec<Lot>, clearance: f64, favoured: impl Fn(&Lot) -> f64) -> Option<Lot> {
    let reaches = Reaches::of(&plan.board.cells);
    let worth = |lot: &Lot| {
        let backing = Silhouette::of(lot)?.against_land(&plan.board.cells);
        Some(favoured(lot) - CLUTTER * clutter(plan, lot, 0.1) - AGAINST_LAND * backing)
    };
    let best = places
        .into_iter()
        .filter(|lot| plan.is_afloat(lot.footprint(), clearance) && reaches.admit(lot))
        .best(worth)?;
    plan.show(best.clone(), 0.12);
    Some(best)
}

/// On each cell of the sea, and on each corner between them.
fn in_open_water(plan: &Plan, thing: Thing, size: Vec2, fronts: &[Side]) -> Vec<Lot> {
    let water = plan.find(|_, cell| cell.terrain == Terrain::Sea).into_iter();
    let centres = water.flat_map(|at| [middle(at), at.as_dvec2()]);
    centres
        .flat_map(|centre| fronts.iter().map(move |side| Lot { thing, centre, front: side.vector(), size, base: 0.0 }))
        .collect()
}

/// The slip runs down from a quay. Where none has room for it, it stands on its own piles.
fn launch(plan: &mut Plan) -> Option<Vec2> {
    const SIZES: [Vec2; 3] = [vec2(1.5, 3.6), vec2(1.25, 3.0), vec2(1.0, 2.3)];
    let off_a_quay = |size: Vec2| {
        let slip = |(at, side): (Spot, Side)| {
            let centre = middle(at) + side.vector() * (0.56 + size.y / 2.0);
            Lot { thing: Thing::Slipway, centre, front: side.vector(), size, base: 0.0 }
        };
        let has_a_run =
            |slip: &Lot| !plan.is((slip.centre + slip.front * (size.y / 2.0 + 1.0)).floor().as_ivec2(), Cell::is_land);
        // A wall beside it may bulge.
        let has_elbow_room = |slip: &Lot| {
            let widened = Lot { size: slip.size + Vec2::X * 0.3, ..slip.clone() };
            Patch::under(widened.footprint()).spots().all(|at| !plan.is(at, Cell::is_land))
        };
        Vec::from_iter(shipping::berths(plan).into_iter().map(slip).filter(has_a_run).filter(has_elbow_room))
    };
    let offshore = SIZES.map(|size| in_open_water(plan, Thing::Slipway, size, &Side::SEAWARD));
    let choices = [SIZES.map(off_a_quay), offshore].map(|places| places.concat());
    let slip = choices.into_iter().find_map(|places| float_best(plan, places, 0.05, |slip| 2.0 * slip.size.y))?;
    plan.reserve(Lot { centre: slip.centre + slip.front * 1.3, ..slip.clone() }.footprint());
    Some(slip.centre - slip.front * (slip.size.y / 2.0))
}

/// The fish lie on the quay that shows best, and the fleet lies off it.
fn catch(plan: &mut Plan) -> Option<Vec2> {
    const HEAPS: usize = 3;
    const BOATS: usize = 4;
    let vessel = plan.local(Vessel::Trawler);
    let heap =
        |plan: &Plan, (at, side): (Spot, Side)| plan.lot(Thing::Catch, middle(at), side.vector(), vec2(0.9, 0.62));
    let mut berths = shipping::berths(plan);
    berths.sort_by_cached_key(|&(at, side)| {
        let room = elbow_room(plan, middle(at) + side.vector() * 1.5)
            + when(plan.is_in_view(at), 3.0)
            + when(!plan.is_claimed(at), 3.0);
        (room * -10.0) as i32
    });
    // Where the berths are all taken, the fish are landed on the sand.
    berths.extend(plan.find(|_, cell| cell.terrain == Terrain::Beach).into_iter().rev().map(|at| (at, Side::South)));
    // Its gulls need room.
    berths.retain(|&(at, _)| !Patch::single(at).grown(1).spots().any(|near| plan.is(near, |cell| cell.height() > 1.8)));
    let is_shore = |cell: &Cell| matches!(cell.terrain, Terrain::Quay | Terrain::Beach) && !cell.is_road();
    let (first, _) = berths.iter().copied().find(|&berth| plan.stand(heap(plan, berth), 0.02, is_shore))?;
    plan.show_ground(first);
    berths.sort_by_key(|&(at, _)| at.distance_squared(first));
    for &berth in berths.iter().filter(|(at, _)| at.distance_squared(first) <= 9).take(HEAPS + 1) {
        plan.stand(heap(plan, berth), 0.02, is_shore);
    }
    let thing = Thing::Boat { vessel, under_way: false };
    // Bows to the wall, so that several lie side by side.
    let bows_on = berths.iter().map(|&(at, side)| {
        let centre = middle(at) + side.vector() * (0.62 + FENDER + vessel.size().y / 2.0);
        Lot { thing, centre, front: -side.vector(), size: vessel.size(), base: 0.0 }
    });
    let places = Vec::from_iter(bows_on.chain(in_open_water(plan, thing, vessel.size(), &[Side::North, Side::East])));
    for _ in 0..BOATS {
        float_best(plan, places.clone(), 0.2, |boat| -1.5 * boat.centre.distance(middle(first)));
    }
    Some(middle(first))
}

/// A fleet on one course, in a bunch behind its leader.
fn regatta(plan: &mut Plan) -> Option<Vec2> {
    const FLEET: usize = 6;
    let mut random = plan.stream("regatta");
    let (thing, course) = (Thing::Boat { vessel: Vessel::Racer, under_way: true }, random.pick(&Side::SEAWARD));
    let mut places = in_open_water(plan, thing, Vessel::Racer.size(), &[course]);
    // In ranks, they would look moored.
    for boat in &mut places {
        boat.centre += vec2(random.jitter(0.3), random.jitter(0.3));
        boat.front = boat.front.rotate(direction(random.jitter(12.0)));
    }
    let before = plan.clone();
    let leader = float_best(plan, places.clone(), 0.4, |boat| {
        elbow_room(&before, boat.centre) + boat.centre.min_element().min(2.5)
    })?;
    for _ in 1..FLEET {
        let nearness = |boat: &Lot| -0.4 * boat.centre.distance(leader.centre);
        [0.4, 0.15].into_iter().find_map(|clearance| float_best(plan, places.clone(), clearance, nearness));
    }
    Some(leader.centre)
}

/// The float lies off the town, where the most people can see it.
fn festival(plan: &mut Plan) -> Option<Vec2> {
    let quays = Vec::from_iter(shipping::berths(plan).into_iter().map(|(at, _)| middle(at)));
    let audience = |float: &Lot| 0.3 * quays.iter().filter(|quay| quay.distance(float.centre) < 5.0).count() as f64;
    let float = |plan: &mut Plan, side: f64| {
        float_best(plan, in_open_water(plan, Thing::Float, Vec2::splat(side), &[Side::South]), 0.2, audience)
    };
    [2.2, 1.7, 1.3].into_iter().find_map(|side| float(plan, side)).map(|float| float.centre)
}

/// On the quays and squares that are nearest what they watch, and in view.
fn onlookers(plan: &mut Plan, spectacle: Vec2) {
    const CROWDS: usize = 7;
    const HIDDEN: f64 = 4.0;
    let is_open = |cell: &Cell| cell.is_land() && cell.is_way() && !cell.is_road();
    let mut places = plan.find(|_, cell| is_open(cell) && cell.climb.is_none());
    places.sort_by_cached_key(|&at| {
        ((middle(at).distance(spectacle) + when(!plan.is_in_view(at), HIDDEN)) * 10.0) as i32
    });
    let mut wanted = CROWDS;
    for at in places {
        let toward = spectacle - middle(at);
        let front = Side::ALL.into_iter().best(|side| Some(side.vector().dot(toward))).unwrap_or(Side::South).vector();
        wanted -= usize::from(
            wanted > 0 && plan.stand(plan.lot(Thing::Crowd, middle(at), front, vec2(0.8, 0.5)), 0.02, is_open),
        );
    }
}
