//! A port town, stage by stage. Each stage takes the best of what the earlier ones left.

use super::plan::{Plan, middle};
use super::port::Port;
use super::terraces::Summit;
use super::{beach, greenery, housing, lanes, shipping, street_life, works};
use crate::grid::{Cover, Patch, QUAY_LEVEL, Side, Spot, Terrain, Thing, Way, spot};

pub fn build(plan: &mut Plan, port: &Port) {
    quays(plan, port);
    crown(plan, &port.summit);
    lanes::lay(plan, port.crossing);
    close(plan, &port.summit);
    market(plan, port.crossing);
    squares(plan, port.crossing);
    housing::warehouses(plan, port.yard.0.bounds().centre(), port.crossing);
    housing::rows(plan, port.crossing);
    greenery::gardens(plan);

    works::breakwater(plan, port.breakwater);
    works::crane_yard(plan, port.yard, port.breakwater.root);
    shipping::harbour(plan, port);
    street_life::furnish(plan, port.crossing);
    beach::furnish(plan);
    greenery::plant(plan);
    street_life::people(plan);
}

/// Quays are open to walk on, the crane yard too.
fn quays(plan: &mut Plan, port: &Port) {
    for at in plan.find(|_, cell| cell.terrain == Terrain::Quay) {
        plan.pave(at, Way::Square);
    }
    plan.claim(port.yard.0, Cover::Paved);
    // Where the inland road stops short of the water, it ends in a lookout.
    let end = plan.find(|at, cell| cell.is_road() && at.x == port.crossing.x).first().map(|&at| at - Spot::Y);
    if let Some(end) = end.filter(|&end| plan.is_free(end)) {
        plan.pave(end, Way::Square);
    }
}

fn crown(plan: &mut Plan, summit: &Summit) {
    plan.claim(summit.plot, Cover::Garden);
    for at in summit.precinct().spots().filter(|&at| !summit.plot.contains(at)) {
        plan.pave(at, Way::Square);
    }
    plan.add(plan.lot_on(Thing::Crown(summit.crown), summit.plot, summit.front, 0.04));
}

/// No house crowds the crown.
fn close(plan: &mut Plan, summit: &Summit) {
    let level = plan.board.cells[summit.plot.min].level;
    for at in summit.plot.grown(1).spots() {
        if plan.is_free(at) && plan.board.cells[at].level == level {
            plan.claim(Patch::single(at), Cover::Garden);
        }
    }
}

/// The market hall takes a plot near the crossing, on the low ground if it can.
fn market(plan: &mut Plan, crossing: Spot) {
    let mut random = plan.stream("market");
    let sides = if random.chance(0.5) { [Side::South, Side::West] } else { [Side::West, Side::South] };
    let sides = [sides[0], sides[1], Side::North, Side::East];
    let whim = plan.world.seed.derive("market");
    let cost = |&(patch, front): &(Patch, Side)| {
        let rank = sides.iter().position(|&side| side == front).unwrap_or(0) as i32;
        // The corner behind the crossing is kept for the square and the view of the stairs.
        let misplaced = plan.board.cells[patch.min].level > QUAY_LEVEL || patch.min.cmpgt(crossing).all();
        let penalty = rank * rank + 3 - patch.size().max_element() + 4 * i32::from(misplaced);
        patch.bounds().centre().distance(middle(crossing))
            + f64::from(penalty)
            + whim.at(patch.min.x / 3, patch.min.y / 3).fraction() * 6.0
    };
    let plots = [3, 2].into_iter().flat_map(|width| plan.plots(spot(width, 2), &sides));
    if let Some((patch, front)) = plots.min_by(|a, b| cost(a).total_cmp(&cost(b))) {
        plan.claim(patch, Cover::Paved);
        plan.add(plan.lot_on(Thing::Market, patch, front, 0.14));
    }
}

/// What is free behind the crossing stays open, so that the walls and stairs show from the harbour.
fn squares(plan: &mut Plan, crossing: Spot) {
    let heart = Patch::new(crossing + 1, crossing + 3);
    for _ in 0..heart.size().x {
        for at in heart.spots() {
            let adjoins = |side: &Side| {
                plan.is(at + side.step(), |way| {
                    way.is_way() && way.level_along(side.opposite()) == Some(plan.board.cells[at].level)
                })
            };
            if plan.is_free(at) && Side::ALL.iter().any(adjoins) {
                plan.pave(at, Way::Square);
            }
        }
    }
}
