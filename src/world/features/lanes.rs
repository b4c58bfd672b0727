//! Lanes along the terraces, and the stairs that join every way to the main roads.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{BOARD, Cell, Cells, Climb, Cover, Patch, Side, Spot, Terrain, Way, spot};
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::Plan;

/// A shorter lane isn't worth its stairs.
const SHORTEST_LANE: usize = 3;
/// Flights of stairs keep at least this many cells apart.
const STAIRS_APART: i32 = 8;

/// The most that stairs climb in one cell, in levels, and the most that they climb gracefully.
const STEEPEST: i32 = 12;
const STEEP: i32 = 8;

/// The price of stairs that are steep, or built over a lane or against other stairs.
const LAST_RESORT: i32 = 150;

/// One move of a path: a level step, or a flight of stairs and the landing after it.
#[derive(Clone, Copy)]
struct Move {
    from: Spot,
    heading: Side,
    flight: i32,
}

impl Move {
    fn landing(self) -> Spot {
        self.from + self.heading.step() * (self.flight + 1)
    }
}

/// Returns how many cells of lane had to be given up, for want of a way to them.
pub fn lay(plan: &mut Plan, hub: Spot) -> usize {
    let brinks = plan.find(|at, cell| plan.is_free(at) && !plan.is_on_shore(at) && is_brink(plan, at, cell));
    brinks.iter().for_each(|&at| plan.pave(at, Way::Lane));
    for &at in &brinks {
        let lane = reach(plan, at);
        if Patch::BOARD.spots().filter(|&at| lane[at]).count() < SHORTEST_LANE {
            unpave(plan, at);
        }
    }
    let paved = |plan: &Plan| brinks.iter().filter(|&&at| plan.board.cells[at].is_way()).count();
    let wanted = paved(plan);
    span_cuttings(plan);
    connect(plan, hub);
    let lost = wanted.saturating_sub(paved(plan));
    add_back_streets(plan, hub);
    span_cuttings(plan);
    lost
}

/// A few lanes across level ground that lies too far behind any way to be built on.
fn add_back_streets(plan: &mut Plan, hub: Spot) {
    const LENGTHS: std::ops::RangeInclusive<i32> = 3..=7;
    for _ in 0..plan.stream("back streets").int(2, 3) {
        let is_open = |at: Spot, level: i32| plan.is_free(at) && plan.board.cells[at].level == level;
        let is_spare = |at: Spot| {
            let mut before = Side::SEAWARD.into_iter().flat_map(|side| [at + side.step(), at + side.step() * 2]);
            !before.any(|way| plan.is(way, |way| way.is_way() && way.level == plan.board.cells[at].level))
        };
        let street = |first: Spot, front: Side| {
            let (along, level) = (front.next().step().abs(), plan.board.cells[first].level);
            let suits = |&step: &i32| {
                let at = first + along * step;
                (0..3).all(|back| is_open(at - front.step() * back, level))
                    && is_spare(at)
                    && !plan.is_on_shore(at)
                    && !plan.hides_water(Patch::single(at - front.step()))
            };
            let length = (0..*LENGTHS.end()).take_while(suits).count() as i32;
            LENGTHS.contains(&length).then(|| Patch::spanning(first, first + along * (length - 1)))
        };
        let streets = Patch::BOARD.spots().flat_map(|first| Side::SEAWARD.map(|front| street(first, front))).flatten();
        // Against one for each cell from the hub.
        const LENGTH: i32 = 2;
        let worth =
            |street: &Patch| Some(LENGTH * street.size().max_element() - (street.min - hub).abs().element_sum());
        let Some(street) = streets.best(worth) else { return };
        street.spots().for_each(|at| plan.pave(at, Way::Lane));
        connect(plan, hub);
    }
}

/// A footbridge crosses wherever a road runs well below a lane that carries on beyond it, and nowhere else.
fn span_cuttings(plan: &mut Plan) {
    const HEADROOM: i32 = 7;
    for at in plan.find(|_, cell| cell.is_road()) {
        let road = plan.board.cells[at];
        let abuts = |side: Side| {
            plan.cell(at + side.step()).filter(|end| end.is_way() && end.climb.is_none()).map(|end| end.level)
        };
        let deck = Side::SEAWARD
            .into_iter()
            .find_map(|side| abuts(side).filter(|&level| abuts(side.opposite()) == Some(level)));
        let is_alone =
            !Patch::single(at).grown(1).spots().any(|next| plan.is(next, |cell| cell.cover == Cover::Archway));
        if deck.is_none_or(|deck| deck < road.level + HEADROOM) {
            plan.board.cells[at].cover = if road.cover == Cover::Archway { Cover::Wild } else { road.cover };
        } else if is_alone {
            plan.board.cells[at].cover = Cover::Archway;
        }
    }
}

/// Whether a cell lies along a terrace's seaward edge, with room behind it for a house.
fn is_brink(plan: &Plan, at: Spot, cell: &Cell) -> bool {
    let drops = |step: Spot| plan.is(at + step, |next| next.is_land() && !next.is_road() && next.level < cell.level);
    let carries_on = |step: Spot| plan.is(at - step, |behind| behind.level == cell.level && behind.is_land());
    [spot(0, -1), spot(-1, 0), spot(-1, -1)].into_iter().any(|step| drops(step) && carries_on(step))
        && at.min_element() > 0
}

fn unpave(plan: &mut Plan, at: Spot) {
    let cell = plan.board.cells[at];
    plan.board.cells[at] = Cell::bare(cell.terrain, if cell.is_water() { 0 } else { cell.level });
}

/// The cells that one can walk to from `start`.
pub fn reach(plan: &Plan, start: Spot) -> Cells<bool> {
    let mut reached = Cells::from_fn(|at| at == start);
    let mut open = vec![start];
    while let Some(at) = open.pop() {
        for side in Side::ALL {
            let is_spanned = |cell: &Cell| cell.cover == Cover::Archway && !plan.board.cells[at].is_road();
            let next = at + side.step() * if plan.is(at + side.step(), is_spanned) { 2 } else { 1 };
            if plan.is(next, |cell| plan.board.cells[at].leads_to(side, cell)) && !reached[next] {
                reached[next] = true;
                open.push(next);
            }
        }
    }
    reached
}

/// Joins every way to the one at `hub`, nearest first, and gives up those that can't be joined.
pub fn connect(plan: &mut Plan, hub: Spot) {
    // Each round joins one cell or more, unless a path crosses itself.
    for rounds_left in (0..BOARD * 2).rev() {
        let joined = reach(plan, hub);
        let Some(path) = cheapest_path(plan, &joined, hub).filter(|_| rounds_left > 0) else {
            let cut_off = plan.find(|at, cell| cell.is_way() && !cell.is_road() && !joined[at]);
            return cut_off.into_iter().for_each(|at| unpave(plan, at));
        };
        path.into_iter().for_each(|step| build(plan, step));
    }
}

/// An unpaved lane from the ways round `hub` to its `end`.
pub fn track(plan: &mut Plan, end: Patch, hub: Spot) {
    let before = plan.board.cells.clone();
    end.spots().for_each(|at| plan.pave(at, Way::Lane));
    connect(plan, hub);
    for at in plan.find(|at, cell| cell.way == Way::Lane && !before[at].is_way()) {
        plan.board.cells[at].cover = Cover::Wild;
    }
}

/// The cheapest way over free ground from the `joined` ways to any other.
fn cheapest_path(plan: &Plan, joined: &Cells<bool>, hub: Spot) -> Option<Vec<Move>> {
    let mut best: Cells<Option<(i32, Option<Move>)>> = Cells::from_fn(|_| None);
    let mut open = BinaryHeap::new();
    for at in plan.find(|at, cell| joined[at] && cell.climb.is_none()) {
        // Stairs are best in the square behind the hub, or else far enough out to leave room for the market.
        let from_hub = (at - hub).abs().element_sum();
        let cost = 3 * if at.cmpge(hub).all() { from_hub } else { 2 + (from_hub - 4).abs() };
        best[at] = Some((cost, None));
        open.push(Reverse((cost, at.to_array())));
    }
    while let Some(Reverse((cost, at))) = open.pop() {
        let at = Spot::from(at);
        if plan.board.cells[at].is_way() && !joined[at] {
            return Some(std::iter::successors(best[at]?.1, |step| best[step.from]?.1).collect());
        }
        for (heading, flight) in Side::ALL.into_iter().flat_map(|heading| (0..=2).map(move |flight| (heading, flight)))
        {
            let step = Move { from: at, heading, flight };
            let Some(total) = price(plan, step).map(|price| cost + price) else { continue };
            if !joined[step.landing()] && best[step.landing()].is_none_or(|(known, _)| total < known) {
                best[step.landing()] = Some((total, Some(step)));
                open.push(Reverse((total, step.landing().to_array())));
            }
        }
    }
    None
}

/// What a move costs, if it can be made.
fn price(plan: &Plan, step: Move) -> Option<i32> {
    let (from, landing) = (plan.cell(step.from)?, plan.cell(step.landing())?);
    let rise = landing.level - from.level;
    if !(plan.is_free(step.landing()) || (landing.is_way() && landing.climb.is_none())) {
        return None;
    }
    if step.flight == 0 {
        return (rise == 0).then(|| if plan.is_on_shore(step.landing()) { 25 } else { 10 });
    }
    let mut flight = (1..=step.flight).map(|along| step.from + step.heading.step() * along);
    let low = from.level.min(landing.level);
    let is_lane = |at: Spot| plan.is(at, |cell| cell.way == Way::Lane && cell.cover == Cover::Paved);
    // At the board's edge, the slab's cut would slice through a flight.
    let is_spare = |at: Spot| {
        Patch::BOARD.grown(-1).contains(at)
            && (is_lane(at) || (plan.is_free(at) && plan.board.cells[at].terrain == Terrain::Grass))
    };
    let climbable = (2 * step.flight..=STEEPEST * step.flight).contains(&rise.abs()) && rise % step.flight == 0;
    if !climbable || !flight.clone().all(is_spare) {
        return None;
    }
    let breaks_a_lane = flight.clone().any(is_lane);
    let beside = |at: Spot| [1, -1].map(|hand| at + step.heading.next().step() * hand);
    let hugs_a_road = flight.clone().flat_map(beside).any(|at| plan.is(at, Cell::is_road));
    let doubles_stairs = flight.clone().flat_map(beside).any(|at| plan.is(at, |cell| cell.way == Way::Stairs));
    let rivals = || {
        let is_alike = |at: Spot| plan.is(at, |cell| cell.way == Way::Stairs && cell.level == low);
        Patch::single(step.from).grown(3).spots().any(is_alike)
    };

    // A flight looks best standing free, rising away from the harbour, and not too steep.
    let sunken = flight.any(|at| plan.board.cells[at].level != low);
    let faces_away = Side::SEAWARD.contains(&step.heading) == (rise > 0);
    Some(
        12 + 4 * step.flight
            + 3 * (rise.abs() / step.flight)
            + 24 * i32::from(sunken)
            + 140 * i32::from(faces_away)
            + 14 * i32::from(hugs_a_road)
            + 70 * i32::from(rivals())
            + LAST_RESORT * i32::from(breaks_a_lane || doubles_stairs || rise.abs() > STEEP * step.flight),
    )
}

fn build(plan: &mut Plan, step: Move) {
    let (start, end) = (plan.board.cells[step.from].level, plan.board.cells[step.landing()].level);
    for along in 1..=step.flight {
        let at = step.from + step.heading.step() * along;
        let rise = (end - start) / step.flight;
        plan.pave(at, Way::Stairs);
        let toward = if rise > 0 { step.heading } else { step.heading.opposite() };
        plan.board.cells[at].level = start + (rise * along).min(rise * (along - 1));
        plan.board.cells[at].climb = Some(Climb { toward, rise: rise.abs() });
    }
    if plan.is_free(step.landing()) {
        plan.pave(step.landing(), Way::Lane);
    }
}

/// More stairs in the gaps between houses, where a long lane has none near.
pub fn add_short_cuts(plan: &mut Plan, hub: Spot) {
    let mut ways = plan.find(|_, cell| cell.is_way() && cell.climb.is_none());
    ways.sort_by_key(|&at| (at - hub - 1).abs().element_sum());
    for from in ways {
        for (heading, flight) in [(Side::North, 2), (Side::East, 2), (Side::North, 1), (Side::East, 1)] {
            let step = Move { from, heading, flight };
            let climbs_to_a_way =
                plan.is(step.landing(), |to| to.is_way() && to.level >= plan.board.cells[from].level + STEEP);
            let is_alike =
                |cell: &Cell| cell.way == Way::Stairs && (cell.level - plan.board.cells[from].level).abs() < STEEP / 2;
            if climbs_to_a_way
                && price(plan, step).is_some_and(|price| price < LAST_RESORT)
                && !Patch::single(from).grown(STAIRS_APART).spots().any(|at| plan.is(at, is_alike))
            {
                build(plan, step);
            }
        }
    }
}

/// Gives up the lanes and stairs that lead to no door, and returns their cells to the `ground` that they were cut from.
pub fn prune(plan: &mut Plan, ground: &Cells<Cell>) {
    let doorsteps: Vec<Spot> =
        plan.board.lots.iter().filter_map(|lot| Some((lot.door()? + lot.front * 0.5).floor().as_ivec2())).collect();
    let is_dead_end = |plan: &Plan, at: Spot, cell: &Cell| {
        let leads = |side: &&Side| {
            plan.is(at + side.step(), |next| cell.leads_to(**side, next) || next.cover == Cover::Archway)
        };
        matches!(cell.way, Way::Lane | Way::Stairs)
            && (cell.cover == Cover::Paved && cell.is_land() && !doorsteps.contains(&at))
            && Side::ALL.iter().filter(leads).count() < 2
    };
    while let ends = plan.find(|at, cell| is_dead_end(plan, at, cell))
        && !ends.is_empty()
    {
        ends.into_iter().for_each(|at| plan.board.cells[at] = ground[at]);
        span_cuttings(plan);
    }
}
