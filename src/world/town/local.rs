//! What only some places have in their water: boathouses, a shrine's gate, a reef.

use crate::geom::{Vec2, vec2};
use crate::grid::{Cell, Lot, Side, Spot, Terrain, Thing};
use crate::themes::Feature;
use crate::world::features::shipping::{self, clutter, elbow_room};
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::{Plan, middle};
use crate::world::planning::silhouette::Silhouette;

/// What has the pick of the water, before the boats.
pub fn sights(plan: &mut Plan) {
    if plan.rules.locale.has(Feature::SeaGate) {
        sea_gate(plan);
    }
    if plan.rules.locale.has(Feature::Boathouses) {
        boathouses(plan);
    }
    reef(plan, 1);
}

fn sea_gate(plan: &mut Plan) {
    const MOST_CLUTTER: f64 = 0.4;
    // Against one for each cell of elbow room.
    const CLUTTER: f64 = 14.0;
    const AGAINST_LAND: f64 = 3.0;
    const OFF_THE_EDGE: f64 = 0.8;
    let water = plan.find(|_, cell| cell.terrain == Terrain::Sea).into_iter();
    let gate = |at: Spot, side: Side| Lot {
        thing: Thing::SeaGate,
        centre: middle(at),
        front: side.vector(),
        size: vec2(1.9, 0.8),
        base: 0.0,
    };
    let places = water.flat_map(|at| Side::SEAWARD.map(|side| gate(at, side)));
    let worth = |gate: &Lot| {
        let backing = Silhouette::of(gate)?.against_land(&plan.board.cells);
        let room = elbow_room(plan, gate.centre) + OFF_THE_EDGE * gate.centre.min_element().min(3.0);
        let clutter = Some(clutter(plan, gate, 0.2)).filter(|&clutter| clutter < MOST_CLUTTER)?;
        Some(room - CLUTTER * clutter - AGAINST_LAND * backing)
    };
    if let Some(gate) = places.filter(|gate| plan.is_afloat(gate.footprint(), 0.3)).best(worth) {
        plan.show(gate, 0.08);
    }
}

/// Side by side, along the longest free stretch of quay.
fn boathouses(plan: &mut Plan) {
    const SIZE: Vec2 = vec2(0.96, 1.15);
    const LONGEST: i32 = 4;
    let row = |(first, side): (Spot, Side)| {
        let walls = (0..LONGEST).map(|along| first + side.next().step() * along);
        let backed = walls.take_while(|&at| plan.is(at, |cell| cell.terrain == Terrain::Quay) && !plan.is_claimed(at));
        let lots = backed.map(|at| {
            let centre = middle(at) + side.vector() * (0.54 + SIZE.y / 2.0);
            Lot { thing: Thing::Boathouse, centre, front: side.vector(), size: SIZE, base: 0.0 }
        });
        let has_a_way_out = |lot: &Lot| plan.is((lot.centre + lot.front * 1.3).floor().as_ivec2(), Cell::is_water);
        Vec::from_iter(lots.take_while(|lot| {
            plan.is_afloat(lot.footprint(), 0.02) && has_a_way_out(lot) && plan.composition.admits(lot)
        }))
    };
    let worth = |row: &Vec<Lot>| Some(row.iter().map(|lot| 1.0 - clutter(plan, lot, 0.0)).sum::<f64>());
    for lot in shipping::berths(plan).into_iter().map(row).best(worth).into_iter().flatten() {
        plan.reserve(Lot { centre: lot.centre + lot.front * 0.4, ..lot.clone() }.footprint());
        plan.add(lot);
    }
}

/// So many `patches` of it, in the outer water.
pub fn reef(plan: &mut Plan, patches: usize) {
    let mut random = plan.stream("reef");
    let mut water = plan.find(|at, cell| cell.terrain == Terrain::Sea && at.min_element() < 4);
    random.shuffle(&mut water);
    let mut wanted = if plan.rules.locale.has(Feature::Reef) { patches } else { 0 };
    for side in [2.0, 1.3] {
        for &at in &water {
            let patch =
                Lot { thing: Thing::Reef, centre: middle(at), front: -Vec2::Y, size: Vec2::splat(side), base: 0.0 };
            wanted -= usize::from(wanted > 0 && plan.float(patch, 0.05));
        }
    }
}
