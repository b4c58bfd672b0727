//! What stands and moves in the streets: fountains, stalls, lamps, benches and cars.

use crate::geom::{Bounds, Vec2, vec2};
use crate::grid::{CAR, Cell, Cover, LANE, Lot, Patch, Side, Spot, Terrain, Thing, Way};
use crate::random::Stream;
use crate::themes::Event;
use crate::world::planning::plan::{Plan, middle};

/// Lamps keep this far apart, in cells.
const LAMPS_APART: f64 = 2.1;

fn is_walkable(cell: &Cell) -> bool {
    cell.is_land() && !cell.is_road() && (cell.is_way() || cell.cover == Cover::Paved)
}

/// The cells of the squares that nobody needs to pass through.
fn open_ground(plan: &Plan) -> Vec<Spot> {
    plan.find(|at, cell| {
        cell.way == Way::Square && !plan.is_claimed(at) && !is_landing(plan, at) && !is_behind_stairs(plan, at)
    })
}

/// A fountain and a statue, as near a town's `heart` as they can be and still be seen.
pub fn monuments(plan: &mut Plan, heart: Spot) {
    let mut open = open_ground(plan);
    let is_by_the_yard = |at: Spot| {
        Patch::single(at)
            .grown(1)
            .on_board()
            .spots()
            .any(|next| plan.board.cells[next].terrain == Terrain::Quay && plan.is_claimed(next))
    };
    open.retain(|&at| plan.board.cells[at].terrain != Terrain::Quay && !is_by_the_yard(at) && plan.is_in_view(at));
    // On a brink, or with little paving round it, a fountain looks wedged in.
    let crampedness = |at: Spot| {
        let is_open = |next: &Spot| {
            plan.is(*next, |cell| cell.is_way() && cell.climb.is_none() && cell.level == plan.board.cells[at].level)
        };
        Patch::single(at).grown(1).spots().filter(|next| !is_open(next)).count() as i32
            + 8 * i32::from(outlook(plan, at).is_some())
    };
    open.sort_by_cached_key(|&at| at.distance_squared(heart) + 4 * crampedness(at));
    for (thing, size) in [(Thing::Fountain, 0.84), (Thing::Statue, 0.4)] {
        let mut stands =
            |&at: &Spot| plan.stand(plan.lot(thing, middle(at), -Vec2::Y, Vec2::splat(size)), 0.9 - size, is_walkable);
        let Some(at) = open.iter().copied().find(|at| stands(at)) else { return };
        plan.claim(Patch::single(at), Cover::Paved);
        plan.show_ground(at);
        open.retain(|other| other.distance_squared(at) > 8);
    }
}

pub fn furnish(plan: &mut Plan) {
    let (mut random, open) = (plan.stream("street furniture"), open_ground(plan));
    lamps(plan, |_| true);
    stalls(plan, &open, &mut random);
    avenue(plan, &open);
    for at in open {
        promenade(plan, at, &mut random);
    }
    planters(plan, &mut random);
    cars(plan, 5);
}

/// Whether stairs start or end at a cell, which then stays clear.
fn is_landing(plan: &Plan, at: Spot) -> bool {
    Side::ALL.iter().any(|&side| {
        plan.is(at + side.step(), |next| next.way == Way::Stairs && plan.board.cells[at].leads_to(side, next))
    })
}

/// Whether a flight hides a cell from the sea, so that anything there would seem sunk in it.
fn is_behind_stairs(plan: &Plan, at: Spot) -> bool {
    let is_above = |flight: &Cell| flight.way == Way::Stairs && flight.level >= plan.board.cells[at].level;
    Patch::new(at - 1, at + 1).spots().any(|before| plan.is(before, is_above))
}

/// The side of a cell that looks over water or a drop.
fn outlook(plan: &Plan, at: Spot) -> Option<Side> {
    let level = plan.board.cells[at].level;
    Side::ALL.into_iter().find(|side| plan.is(at + side.step(), |next| next.level < level && next.way != Way::Stairs))
}

/// Lamps stand at stairs and along quays and terraces first, and then wherever a way is still dark.
pub fn lamps(plan: &mut Plan, is_in_town: impl Fn(Spot) -> bool) {
    let mut ways = plan.find(|at, cell| is_in_town(at) && cell.is_way() && cell.is_land() && cell.climb.is_none());
    ways.sort_by_key(|&at| (plan.board.cells[at].is_road(), !is_landing(plan, at), outlook(plan, at).is_none()));
    let mut placed: Vec<(Vec2, f64)> = Vec::new();
    for at in ways {
        let cell = plan.board.cells[at];
        let kerb = Side::ALL.into_iter().find(|side| !plan.is(at + side.step(), Cell::is_way));
        let beside_stairs = Side::ALL
            .into_iter()
            .find(|side| plan.is(at + side.step(), |next| next.way == Way::Stairs))
            .map(Side::next);
        let is_in_the_road = |side: &Side| cell.is_road() && plan.is(at - side.step(), Cell::is_road);
        let mut sides = [outlook(plan, at), kerb, beside_stairs].into_iter().flatten();
        let Some(side) = sides.find(|side| !is_in_the_road(side)) else { continue };
        let centre = middle(at) + side.vector() * if cell.is_road() { 0.385 } else { 0.27 };
        let is_dark = placed
            .iter()
            .all(|&(other, base)| other.distance(centre) > LAMPS_APART * if base == cell.height() { 1.0 } else { 0.6 });
        let lamp = plan.lot(Thing::Lamp { bunting_to: None }, centre, side.vector(), Vec2::splat(0.06));
        // It would seem to skewer the load.
        let is_by_a_hook = |lot: &Lot| matches!(lot.thing, Thing::Crane { hook, laden: true } if (lot.centre + hook).distance(centre) < 1.3);
        let has_an_awning = |lot: &Lot| {
            lot.building().is_some_and(|shop| shop.trade.is_some())
                && Lot { centre: lot.centre + lot.front * 0.34, ..lot.clone() }.footprint().contains(centre)
        };
        if is_dark
            && !plan.board.lots.iter().any(|lot| is_by_a_hook(lot) || has_an_awning(lot))
            && plan.stand(lamp, 0.04, Cell::is_way)
        {
            placed.push((centre, cell.height()));
        }
    }
}

/// Strung from lamp to lamp along the promenades, wherever nothing tall is in the way.
pub fn bunting(plan: &mut Plan) {
    const LONGEST: f64 = 3.2;
    let is_a_festival = plan.world.event(plan.board.position) == Event::Festival;
    let is_promenade = |at: Spot| match plan.board.cells[at] {
        cell if cell.terrain == Terrain::Quay => !plan.is_claimed(at),
        cell => is_a_festival && !cell.is_road(),
    };
    let is_mast = |(_, lot): &(usize, &Lot)| matches!(lot.thing, Thing::Lamp { .. }) && is_promenade(lot.cell());
    let lamps: Vec<(usize, Vec2)> =
        plan.board.lots.iter().enumerate().filter(is_mast).map(|(index, lot)| (index, lot.centre)).collect();
    for (count, &(index, here)) in lamps.iter().enumerate() {
        let can_reach = |&there: &Vec2| {
            let string = Bounds::of(&[here, there]).grown(0.03);
            let snags = |lot: &Lot| {
                let is_a_monument = matches!(lot.thing, Thing::Statue | Thing::Fountain);
                let is_tall = matches!(
                    lot.thing,
                    Thing::Tree(_)
                        | Thing::Stall
                        | Thing::Table
                        | Thing::Crane { .. }
                        | Thing::Catch
                        | Thing::Containers
                        | Thing::Timber
                        | Thing::SwingBridge
                );
                (is_tall || (is_a_festival && is_a_monument))
                    && lot.overhang().grown(if lot.thing == Thing::Stall { 0.5 } else { 0.0 }).overlaps(&string)
            };
            let level = plan.board.cells[here.as_ivec2()].level;
            let is_level = |at: Spot| plan.is(at, |cell| cell.is_way() && cell.climb.is_none() && cell.level == level);
            (there - here).abs().min_element() < 0.01
                && (!is_a_festival || Patch::under(string).spots().all(is_level))
                && there.distance(here) < LONGEST
                && !plan.board.lots.iter().any(snags)
        };
        let bunting_to = lamps[..count].iter().map(|&(_, there)| there).find(can_reach).map(|there| there - here);
        plan.board.lots[index].thing = Thing::Lamp { bunting_to };
    }
}

/// Stalls gather on the open ground nearest the market hall.
fn stalls(plan: &mut Plan, open: &[Spot], random: &mut Stream) {
    let Some(market) = plan.board.lots.iter().find(|lot| lot.thing == Thing::Market).map(|lot| (lot.centre, lot.base))
    else {
        return;
    };
    let mut near: Vec<Spot> = open
        .iter()
        .copied()
        .filter(|&at| {
            plan.board.cells[at].height() == market.1 && middle(at).distance(market.0) < 5.0 && plan.is_in_view(at)
        })
        .collect();
    near.sort_by(|&a, &b| middle(a).distance(market.0).total_cmp(&middle(b).distance(market.0)));
    let mut wanted = random.int(2, 4);
    for at in near.into_iter().take(9) {
        let road = Side::ALL.into_iter().find(|side| plan.is(at + side.step(), Cell::is_road));
        let front = road
            .filter(|side| Side::SEAWARD.contains(side))
            .or(road.map(Side::opposite))
            .unwrap_or(Side::South)
            .vector();
        if wanted > 0
            && plan.stand(plan.lot(Thing::Stall, middle(at) - front * 0.14, front, vec2(0.72, 0.5)), 0.03, is_walkable)
        {
            wanted -= 1;
        }
    }
}

/// Small trees of one kind, at every other cell of a square that looks over sand or a lower terrace.
fn avenue(plan: &mut Plan, open: &[Spot]) {
    let species = plan.stream("avenue").pick(plan.rules.street_trees);
    for &at in open.iter().filter(|at| at.element_sum() % 2 == 0) {
        if let Some(side) = outlook(plan, at).filter(|side| !plan.is(at + side.step(), Cell::is_water)) {
            let tree = plan.lot(Thing::Tree(species), middle(at) + side.vector() * 0.12, -Vec2::Y, Vec2::splat(0.4));
            plan.stand(tree, 0.02, is_walkable);
        }
    }
}

/// A bench where there is a view, and tables, trees or cargo on other open ground.
fn promenade(plan: &mut Plan, at: Spot, random: &mut Stream) {
    let on_quay = plan.board.cells[at].terrain == Terrain::Quay;
    let anywhere = middle(at) + vec2(random.jitter(0.15), random.jitter(0.15));
    let (thing, centre, front, size) = match (outlook(plan, at), random.int(0, 9)) {
        (Some(side), 0..=2) => (Thing::Bench, middle(at) + side.vector() * 0.08, side.vector(), vec2(0.42, 0.18)),
        (Some(side), 3..=4) if on_quay => (Thing::Cargo, middle(at), side.vector(), vec2(0.5, 0.36)),
        (Some(side), 6) if on_quay => {
            (Thing::Tackle, middle(at) + side.vector() * 0.12, side.vector(), vec2(0.48, 0.24))
        }
        (None, 0..=1) | (Some(_), 5 | 7) => (Thing::Table, anywhere, -Vec2::Y, Vec2::splat(0.56)),
        (None, 2..=7) => (Thing::Tree(random.pick(plan.rules.street_trees)), anywhere, -Vec2::Y, Vec2::splat(0.52)),
        _ => return,
    };
    plan.stand(plan.lot(thing, centre, front, size), 0.08, is_walkable);
}

/// Tubs stand against the house fronts along the lanes.
fn planters(plan: &mut Plan, random: &mut Stream) {
    let houses = plan.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::House(_) | Thing::Landmark(_)));
    let corners: Vec<Vec2> = houses
        .map(|lot| lot.centre + lot.front * (lot.size.y / 2.0 + 0.16) + lot.right() * (lot.size.x * 0.42))
        .collect();
    for corner in corners {
        if random.chance(0.4) {
            plan.stand(plan.lot(Thing::Planter, corner, -Vec2::Y, Vec2::splat(0.18)), 0.0, is_walkable);
        }
    }
}

/// Cars keep to the right, on straight and level road.
pub fn cars(plan: &mut Plan, cells_to_a_car: usize) {
    let mut random = plan.stream("cars");
    let mut roads = plan.find(|_, cell| cell.is_road());
    let mut wanted = roads.len() / cells_to_a_car;
    random.shuffle(&mut roads);
    for at in roads {
        let onward: Vec<Side> = Side::ALL.into_iter().filter(|side| plan.is(at + side.step(), Cell::is_road)).collect();
        if let [one, other] = onward[..]
            && one == other.opposite()
            && wanted > 0
        {
            let heading = random.pick(&onward).vector();
            let centre = middle(at) + heading.perp() * LANE + heading * random.jitter(0.18);
            let near_another =
                plan.board.lots.iter().any(|lot| lot.thing == Thing::Car && lot.centre.distance(centre) < 1.8);
            wanted -= usize::from(
                !near_another && plan.stand(plan.lot(Thing::Car, centre, heading, CAR), 0.0, Cell::is_road),
            );
        }
    }
}
