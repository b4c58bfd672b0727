//! What a town is known by from afar: its crown, a second landmark, a light on a cliff, a fair.

use super::outline::{Outline, rightness};
use super::plan::{Plan, middle};
use super::terraces::Summit;
use super::{housing, lanes};
use crate::geom::{Vec2, direction, vec2};
use crate::grid::{Cover, Crown, Lot, Patch, QUAY_LEVEL, Side, Spot, Terrain, Thing, Way, spot};

/// The share of a landmark that any one thing may hide.
const GLANCING: f64 = 0.04;

pub fn crown(plan: &mut Plan, summit: &Summit) {
    plan.claim(summit.plot, Cover::Garden);
    for at in summit.precinct().spots().filter(|&at| !summit.plot.contains(at)) {
        plan.pave(at, Way::Square);
    }
    landmark(plan, plan.lot_on(Thing::Crown(summit.crown), summit.plot, summit.front, 0.04));
}

/// Nothing hides its foot, and no roof meets its top.
fn landmark(plan: &mut Plan, lot: Lot) {
    Outline::of(&lot).into_iter().for_each(|outline| plan.composition.keep_in_view(outline.backdrop(1.4), 0.2));
    plan.show(lot, GLANCING);
}

/// No house crowds a landmark.
pub fn close(plan: &mut Plan, plot: Patch) {
    let level = plan.board.cells[plot.min].level;
    for at in plot.grown(1).spots() {
        if plan.is_free(at) && plan.board.cells[at].level == level {
            plan.claim(Patch::single(at), Cover::Garden);
        }
    }
}

/// A crown that stands to one side is answered by a second landmark at the back, which gives the skyline its peak.
pub fn counterweight(plan: &mut Plan, summit: &Summit) {
    const APART: f64 = 6.5;
    const FAR_BACK: i32 = 24;

    // Never a second tower, which would look like a copy.
    let mut choices = match summit.crown {
        Crown::Church | Crown::Cathedral | Crown::ClockTower => {
            vec![Crown::Windmill, Crown::Palace, Crown::Fort, Crown::Observatory]
        }
        _ => vec![Crown::Church, Crown::ClockTower],
    };
    plan.stream("counterweight").shuffle(&mut choices);
    let is_aside = rightness(summit.plot.bounds().centre()).abs() > APART;
    let gap = |patch: Patch| (rightness(patch.bounds().centre()) - rightness(summit.plot.bounds().centre())).abs();
    let is_overlooked = |patch: Patch| {
        patch
            .shifted(Spot::splat(2))
            .spots()
            .any(|at| plan.is(at, |behind| behind.level > plan.board.cells[patch.min].level))
    };
    let suits = |patch: Patch| {
        gap(patch) > APART
            && patch.min.element_sum() >= FAR_BACK
            && !plan.hides_water(patch)
            && !is_overlooked(patch)
            && {
                let body = plan.massing(patch, 1.5);
                plan.composition.screening(&body) + body.sunken(&plan.board.cells) < 0.2
                    && !plan.composition.is_spoilt_by(&body)
            }
    };
    let site = |crown: Crown| {
        // A church shrinks to a chapel.
        let size = if crown == Crown::Church { spot(3, 2) } else { crown.plot() };
        let plots = plan.plots(size, &Side::SEAWARD).filter(|&(patch, _)| suits(patch));
        Some((crown, plots.max_by_key(|(patch, _)| plan.board.cells[patch.min].level + patch.min.element_sum())?))
    };
    if let Some((crown, (patch, front))) = choices.into_iter().filter(|_| is_aside).find_map(site) {
        // A mill stands back from the edges of its plot.
        let margin = if crown == Crown::Windmill { 0.26 } else { 0.04 };
        plan.claim(patch, Cover::Garden);
        let mut lot = plan.lot_on(Thing::Crown(crown), patch, front, margin);
        lot.centre += front.vector() * (margin - 0.04);
        landmark(plan, lot);
        close(plan, patch);
    }
}

/// It stands on open turf, which sheep keep short, at the end of a track from the `heart` of the town.
pub fn headland_light(plan: &mut Plan, plot: Patch, heart: Spot) {
    let beam = direction(if rightness(plot.bounds().centre()) < 0.0 { 150.0 } else { 300.0 });
    plan.claim(plot, Cover::Wild);
    landmark(plan, plan.lot_on(Thing::Lighthouse { approach: None, beam }, plot, Side::South, 0.2));
    let gates = Side::ALL.into_iter().flat_map(|side| plot.beside(side).spots());
    let gates = gates.filter(|&at| plan.is_free(at) && plan.board.cells[at].level == plan.board.cells[plot.min].level);
    if let Some(gate) = gates.min_by_key(|&at| (plan.is_on_shore(at), at.distance_squared(heart))) {
        lanes::track(plan, Patch::single(gate), heart);
    }
    let keepers = plan.plots(Spot::splat(2), &Side::ALL).filter(|&(patch, _)| {
        patch.spots().any(|at| plot.grown(2).contains(at))
            && !plan.hides_water(patch)
            && !plan.composition.is_spoilt_by(&plan.massing(patch, 0.6))
    });
    if let Some((patch, front)) = keepers.min_by_key(|(_, front)| !Side::SEAWARD.contains(front)) {
        housing::cottage(plan, patch, front, &mut plan.stream("keeper"));
    }
    for at in plan.find(|at, _| plot.grown(2).contains(at) && plan.is_free(at)) {
        plan.claim(Patch::single(at), Cover::Wild);
    }
    let mut random = plan.stream("headland sheep");
    for at in plot.grown(2).on_board().spots() {
        if plan.board.cells[at].terrain == Terrain::Grass
            && plan.board.cells[at].level > QUAY_LEVEL
            && random.chance(0.25)
        {
            plan.scatter(at, Thing::Sheep, Vec2::splat(0.26), &mut random);
        }
    }
}

/// A pier from the cell `root`, and often a wheel beside its head on the side toward the near corner.
pub fn fair(plan: &mut Plan, (root, heading): (Spot, Side)) {
    const PIER: f64 = 1.7;
    const WHEEL: Vec2 = vec2(3.3, 1.0);
    let (out, aside) = (heading.vector(), vec2(heading.vector().y, heading.vector().x));
    let mut random = plan.stream("fair");
    let length = f64::from(root.dot(-heading.step())) - random.range(1.8, 2.8);
    let centre = middle(root) + out * (0.5 + length / 2.0);
    plan.add(Lot { thing: Thing::PleasurePier, centre, front: out, size: vec2(PIER, length), base: 0.0 });
    let centre = centre + out * (length - PIER) / 2.0 + aside * (PIER + WHEEL.x) / 2.0;
    if random.chance(0.6) {
        plan.add(Lot { thing: Thing::Wheel, centre, front: out, size: WHEEL, base: 0.0 });
    }
}

/// A low road bridge lifts in the middle, to let masts through.
pub fn drawbridge(plan: &mut Plan) {
    let deck = plan.find(|_, cell| cell.is_road() && cell.is_water() && cell.level == QUAY_LEVEL);
    if let [first, .., last] = deck[..] {
        // Its lot is the kerb on one side, which leaves the road to the cars.
        const KERB: f64 = 0.1;
        let front = if first.x == last.x { Side::West } else { Side::South }.vector();
        let centre = middle(first).midpoint(middle(last)) + front * (0.5 - KERB / 2.0);
        plan.add(plan.lot(Thing::Drawbridge, centre, front, vec2(deck.len() as f64, KERB)));
    }
}
