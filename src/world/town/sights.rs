//! What a town is known by from afar: its landmark, a second one, a light on a cliff, a fair, a rock in the sea.

use crate::geom::{Vec2, direction, vec2};
use crate::grid::{Cell, Cover, Lot, Patch, QUAY_LEVEL, Side, Spot, Terrain, Thing, Way};
use crate::themes::Feature;
use crate::world::features::{housing, lanes, shipping};
use crate::world::harbour::terraces::Summit;
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::{Plan, middle};
use crate::world::planning::silhouette::{Silhouette, rightness};

/// The share of a landmark that any one thing may hide.
const GLANCING: f64 = 0.04;

pub fn landmark(plan: &mut Plan, summit: &Summit) {
    plan.claim(summit.plot, summit.landmark.row().ground);
    for at in summit.precinct().spots().filter(|&at| !summit.plot.contains(at)) {
        plan.pave(at, Way::Square);
    }
    show_whole(plan, plan.lot_on(Thing::Landmark(summit.landmark), summit.plot, summit.front, 0.04));
}

/// Nothing hides its foot or its door, and no roof meets its top.
fn show_whole(plan: &mut Plan, lot: Lot) {
    let is_among_houses = plan.rules.locale.is_of_a_piece() && matches!(lot.thing, Thing::Landmark(_));
    let crowding = if is_among_houses { 0.3 } else { 0.12 };
    Silhouette::of(&lot)
        .into_iter()
        .for_each(|silhouette| plan.composition.keep_in_view(silhouette.backdrop(1.7), crowding));
    let porch =
        lot.door().map(|door| Silhouette::new(door, lot.front, vec2(0.5, 0.1), [0.0, 0.6, 0.6].map(|z| lot.base + z)));
    porch.into_iter().for_each(|porch| plan.composition.keep_in_view(porch, 0.3));
    plan.show(lot, if is_among_houses { 4.0 * GLANCING } else { GLANCING });
}

/// No house crowds a landmark.
pub fn closes(plan: &mut Plan) {
    let landmarks = plan.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Landmark(_)));
    let plots: Vec<Patch> = landmarks.map(|lot| Patch::under(lot.footprint())).collect();
    for (plot, at) in plots.into_iter().flat_map(|plot| plot.grown(1).spots().map(move |at| (plot, at))) {
        if plan.is_free(at) && plan.board.cells[at].level == plan.board.cells[plot.min].level {
            plan.claim(Patch::single(at), Cover::Garden);
        }
    }
}

/// It stands on open turf, which sheep keep short, at the end of a track from the `heart` of the town.
pub fn headland_light(plan: &mut Plan, plot: Patch, heart: Spot) {
    let beam = direction(if rightness(plot.bounds().centre()) < 0.0 { 150.0 } else { 300.0 });
    show_whole(plan, plan.lot_on(Thing::Lighthouse { approach: None, beam }, plot, Side::South, 0.2));
    // Where a road ends beside it, a path joins the two.
    for (side, kerb) in Side::ALL.into_iter().flat_map(|side| plot.beside(side).spots().map(move |at| (side, at))) {
        let (doorstep, level) = (kerb - side.step(), plan.board.cells[plot.min].level);
        let is_level = Side::ALL.iter().all(|side| plan.is(doorstep + side.step(), |next| next.level == level));
        if plan.is(kerb, |cell| cell.is_road() && cell.is_land() && cell.climb.is_none()) {
            plan.show_ground(kerb);
            if is_level {
                plan.board.cells[doorstep].way = Way::Lane;
            }
        }
    }
    let gates = Side::ALL.into_iter().flat_map(|side| plot.beside(side).spots());
    let gates = gates.filter(|&at| plan.is_free(at) && plan.board.cells[at].level == plan.board.cells[plot.min].level);
    if let Some(gate) = gates.min_by_key(|&at| (plan.is_on_shore(at), at.distance_squared(heart))) {
        let mut trial = plan.clone();
        lanes::track(&mut trial, Patch::single(gate), heart);
        // Stairs that climb toward the sea show only their edges, and look like a fault.
        let is_backward = |at: Spot, cell: &Cell| {
            cell.climb != plan.board.cells[at].climb
                && cell.climb.is_some_and(|climb| Side::SEAWARD.contains(&climb.toward))
        };
        // A track along the brink would turn the cliff into a wall.
        let is_brink = |at: Spot, cell: &Cell| {
            cell.way == Way::Lane && cell.level > QUAY_LEVEL && plan.is_free(at) && plan.is_on_shore(at)
        };
        if trial.find(|at, cell| is_backward(at, cell) || is_brink(at, cell)).is_empty() {
            *plan = trial;
            // It runs on to the tower's footing, if that makes no wall of a cliff.
            let doorstep = gate.clamp(plot.min, plot.end - 1);
            let level = plan.board.cells[gate].level;
            if Side::ALL.iter().all(|side| plan.is(doorstep + side.step(), |next| next.level == level)) {
                plan.board.cells[doorstep].way = Way::Lane;
            }
        }
    }
    let keepers = plan.plots(Spot::splat(2), &Side::ALL).filter(|&(patch, _)| {
        patch.spots().any(|at| plot.grown(2).contains(at)) && !plan.composition.is_spoilt_by(&plan.massing(patch, 0.6))
    });
    if let Some((patch, front)) =
        keepers.min_by_key(|&(patch, front)| (plan.hides_water(patch), !Side::SEAWARD.contains(&front)))
    {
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

/// A pier from the cell `root`, and a wheel beside its head if it would show against the sea and the sky,
/// well away from the `light`.
pub fn fair(plan: &mut Plan, (root, heading): (Spot, Side), light: Vec2) {
    const PIER: f64 = 1.7;
    const FROM_THE_LIGHT: f64 = 7.0;
    const WHEEL: Vec2 = vec2(3.3, 1.0);
    let (out, aside) = (heading.vector(), vec2(heading.vector().y, heading.vector().x));
    let mut random = plan.stream("fair");
    let length = f64::from(root.dot(-heading.step())) - random.range(1.8, 2.8);
    let centre = middle(root) + out * (0.5 + length / 2.0);
    plan.add(Lot { thing: Thing::PleasurePier, centre, front: out, size: vec2(PIER, length), base: 0.0 });
    let centre = centre + out * (length - PIER) / 2.0 - aside * (PIER + WHEEL.x) / 2.0;
    let wheel = Lot { thing: Thing::Wheel, centre, front: out, size: WHEEL, base: 0.0 };
    let shows = |wheel: &Lot| {
        Patch::BOARD.bounds().grown(-0.2).encloses(&wheel.footprint())
            && wheel.centre.distance(light) > FROM_THE_LIGHT
            && Silhouette::of(wheel).is_some_and(|silhouette| silhouette.against_land(&plan.board.cells) < 0.42)
    };
    if let Some(wheel) = Some(wheel).filter(|wheel| plan.rules.locale.has(Feature::Wheel) && shows(wheel)) {
        plan.add(wheel);
    }
}

/// Half of the towns have one, if a lawn is left where it would be seen.
pub fn bandstand(plan: &mut Plan, heart: Spot) {
    if plan.stream("bandstand").chance(0.5) || !plan.rules.locale.has(Feature::Promenade) {
        return;
    }
    let shows = |lawn: &Patch| {
        let (silhouette, composition) = (plan.massing(*lawn, 0.3), &plan.composition);
        lawn.grown(1).spots().any(|at| plan.is(at, Cell::is_way))
            && composition.screening(&silhouette) + silhouette.sunken(&plan.board.cells) < 0.25
            && composition.eclipse(&silhouette) < 0.25
            && !composition.is_spoilt_by(&silhouette)
    };
    let lawns = plan.clearings(&[Spot { x: 2, y: 2 }]).filter(shows);
    if let Some(lawn) = lawns.min_by_key(|lawn| lawn.min.distance_squared(heart)) {
        plan.claim(lawn, Cover::Garden);
        plan.show(plan.lot_on(Thing::Bandstand, lawn, Side::South, 0.32), 0.2);
    }
}

/// A low road bridge swings aside, to let masts through.
pub fn swing_bridge(plan: &mut Plan) {
    let deck = plan.find(|_, cell| cell.is_road() && cell.is_water() && cell.level == QUAY_LEVEL);
    if let [first, .., last] = deck[..] {
        // Its lot is the kerb on one side, which leaves the road to the cars.
        const KERB: f64 = 0.1;
        let front = if first.x == last.x { Side::West } else { Side::South }.vector();
        let centre = middle(first).midpoint(middle(last)) + front * (0.5 - KERB / 2.0);
        plan.add(plan.lot(Thing::SwingBridge, centre, front, vec2(deck.len() as f64, KERB)));
        // Where the road ends with the bridge, nothing stands in the way off it.
        let onward = -front.perp().abs().as_ivec2();
        if !plan.is(first + onward, Cell::is_road) {
            plan.reserve(Patch::spanning(first + 2 * onward, last).bounds());
        }
    }
}

/// Stacks or a fort stand off some towns, in the loneliest water where they show against nothing else.
pub fn offshore(plan: &mut Plan) {
    // Against one for each cell of elbow room.
    const INSHORE: f64 = 0.5;
    const AGAINST_LAND: f64 = 4.0;
    const JITTER: f64 = 2.5;
    let mut random = plan.stream("offshore");
    let Some(thing) = random.pick(plan.rules.locale.offshore) else {
        return;
    };
    let (front, jitter) = (random.pick(&Side::SEAWARD).vector(), plan.world.seed.derive("offshore"));
    let open_sea = plan.find(|at, cell| cell.is_water() && at.min_element() <= 2).into_iter();
    let places = open_sea.map(|at| Lot { thing, centre: middle(at), front, size: Vec2::splat(2.0), base: 0.0 });
    let worth = |lot: &Lot| {
        let backing = Some(Silhouette::of(lot)?.against_land(&plan.board.cells)).filter(|&backing| backing < 0.3)?;
        (shipping::clutter(plan, lot, 0.3) < 0.06).then(|| {
            shipping::elbow_room(plan, lot.centre) - INSHORE * lot.centre.min_element() - AGAINST_LAND * backing
                + JITTER * jitter.at(lot.cell().x / 2, lot.cell().y / 2).fraction()
        })
    };
    // It keeps out of the fairway, which runs from the ship's berth past the lights.
    let is_in_the_fairway = |place: Vec2| {
        plan.board.lots.iter().any(|mark| match mark.thing {
            Thing::Lighthouse { .. } | Thing::Beacon { .. } => mark.centre.distance(place) < 4.8,
            Thing::Boat { .. } => mark.centre.distance(place) < 7.0,
            _ => false,
        })
    };
    let is_inshore = |at: Spot| Patch::single(at).grown(3).spots().any(|at| plan.is(at, Cell::is_way));
    let clear = places.filter(|lot| {
        plan.is_afloat(lot.footprint().grown(0.2), 0.6) && !is_inshore(lot.cell()) && !is_in_the_fairway(lot.centre)
    });
    if let Some(lot) = clear.best(worth) {
        plan.add(lot);
    }
}
