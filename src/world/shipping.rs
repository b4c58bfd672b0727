//! Piers, boats and buoys.

use super::calling::{Calling, ROOMY};
use super::outline::{Outline, rightness};
use super::plan::{Plan, middle};
use crate::geom::{Bounds, Vec2, direction, vec2};
use crate::grid::{Cell, Cells, Lot, Patch, QUAY_LEVEL, Side, Spot, Terrain, Thing, Vessel};
use crate::random::Stream;

/// Between a moored boat and what it lies against.
pub const FENDER: f64 = 0.1;

const PIER_WIDTH: f64 = 0.5;

/// `head` is the end of the breakwater.
pub fn harbour(plan: &mut Plan, head: Vec2, calling: Calling) {
    const FEWEST_BOATS: usize = 7;
    let mut random = plan.stream("shipping");
    for at in plan.find(|_, cell| cell.is_water() && cell.is_way()) {
        plan.composition.note_bridge(at, plan.board.cells[at].height());
    }
    let mut berths = berths(plan);
    random.shuffle(&mut berths);
    let roomy = plan.find(|_, cell| cell.is_water()).len() > ROOMY;
    // A great ship has the pick of the water.
    let has_a_caller = calling.caller.is_some_and(|vessel| {
        [vessel, Vessel::Schooner].into_iter().any(|vessel| sail(plan, vessel, true, &mut random))
    });
    let lower = if calling.moored[0] == Vessel::Yacht { Vessel::Yacht } else { Vessel::Skiff };
    // Where there is no room for a fishing pier, there may be for a landing stage.
    let mut kinds = &[[Vessel::Trawler, lower], [Vessel::Skiff; 2]][..];
    for _ in 0..1 + i32::from(roomy && !has_a_caller && random.chance(0.4)) {
        loneliest_first(plan, &mut berths);
        kinds.iter().any(|&boats| berths.iter().any(|&berth| pier(plan, berth, boats, &mut random)));
        kinds = &kinds[..1];
    }
    for vessel in calling.under_way {
        sail(plan, vessel, true, &mut random);
    }
    loneliest_first(plan, &mut berths);
    for vessel in [calling.moored[2], calling.moored[1], Vessel::Skiff] {
        berths.iter().any(|&berth| moor(plan, berth, vessel, &mut random));
    }
    if roomy && !has_a_caller {
        sail(plan, calling.under_way[1], true, &mut random);
    }
    // A tight harbour makes up its numbers with small craft at anchor.
    let boats = plan.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Boat { .. })).count();
    for vessel in [Vessel::Skiff, Vessel::Trawler, Vessel::Yacht, Vessel::Skiff]
        .into_iter()
        .take(FEWEST_BOATS.saturating_sub(boats).max(1))
        .rev()
    {
        _ = sail(plan, vessel, false, &mut random)
            || (vessel != Vessel::Skiff && sail(plan, Vessel::Skiff, false, &mut random));
    }
    buoys(plan, head, &mut random);
}

/// How far a place on the water looks from the nearest boat, pier or light.
pub fn elbow_room(plan: &Plan, place: Vec2) -> f64 {
    /// More than this, in cells, is no better.
    const AMPLE: f64 = 4.0;
    let gaps = plan.board.lots.iter().filter(|lot| lot.base == 0.0).map(|lot| lot.centre - place);
    gaps.map(|gap| vec2(rightness(gap), gap.element_sum() / 2.0).length()).fold(AMPLE, f64::min)
}

/// How far a lot, with a `margin` round it, would be tangled with others in the view, or hidden by the land.
pub fn clutter(plan: &Plan, lot: &Lot, margin: f64) -> f64 {
    let outline = Outline::of(&Lot { size: lot.size + 2.0 * margin, ..lot.clone() }).unwrap_or_default();
    let is_behind_land = || Patch::new(lot.cell() - 4, lot.cell() + 2).spots().any(|at| plan.is(at, Cell::is_land));
    plan.composition.tangle(&outline) + if is_behind_land() { outline.sunken(&plan.board.cells) } else { 0.0 }
}

/// The water that boats can get to from the open sea.
pub struct Reaches {
    /// Without passing a bridge.
    open: Cells<bool>,
    /// By way of a swing bridge, too.
    inner: Cells<bool>,
}

impl Reaches {
    pub fn of(cells: &Cells<Cell>) -> Self {
        let flood = |is_passable: &dyn Fn(&Cell) -> bool| {
            let mut reached = Cells::from_fn(|_| false);
            let mut next = Vec::from_iter(Patch::BOARD.spots().filter(|at| at.min_element() == 0));
            while let Some(at) = next.pop() {
                if cells.get(at).is_some_and(|cell| cell.is_water() && is_passable(cell))
                    && !std::mem::replace(&mut reached[at], true)
                {
                    next.extend(Side::ALL.map(|side| at + side.step()));
                }
            }
            reached
        };
        let swings = |cell: &Cell| cell.is_road() && cell.level == QUAY_LEVEL;
        Self { open: flood(&|cell| !cell.is_way()), inner: flood(&|cell| !cell.is_way() || swings(cell)) }
    }

    /// Whether a boat could be where she is. Small craft lie behind a swing bridge, and only skiffs behind a fixed one.
    pub fn admit(&self, boat: &Lot) -> bool {
        let is_in = |water: &Cells<bool>| water.get(boat.cell()).is_some_and(|&reached| reached);
        let is_moored = matches!(boat.thing, Thing::Boat { under_way: false, .. });
        is_in(&self.open)
            || boat.size.y <= if is_moored && is_in(&self.inner) { Vessel::Trawler } else { Vessel::Skiff }.size().y
    }
}

fn loneliest_first(plan: &Plan, berths: &mut [Berth]) {
    berths.sort_by_cached_key(|&(at, side)| (elbow_room(plan, middle(at) + side.vector() * 1.8) * -10.0) as i32);
}

/// A cell of quay, and the side where the water is.
type Berth = (Spot, Side);

/// Only the walls that face the sea: a boat behind a quay would be hidden.
fn berths(plan: &Plan) -> Vec<Berth> {
    let quays = plan.find(|_, cell| cell.terrain == Terrain::Quay).into_iter();
    let sides = quays.flat_map(|at| Side::SEAWARD.map(|side| (at, side)));
    sides.filter(|&(at, side)| plan.is(at + side.step(), Cell::is_water)).collect()
}

fn boat(vessel: Vessel, under_way: bool, centre: Vec2, front: Vec2) -> Lot {
    Lot { thing: Thing::Boat { vessel, under_way }, centre, front, size: vessel.size(), base: 0.0 }
}

fn moor(plan: &mut Plan, (at, side): Berth, vessel: Vessel, random: &mut Stream) -> bool {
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
fn pier(plan: &mut Plan, (at, side): Berth, [higher, lower]: [Vessel; 2], random: &mut Stream) -> bool {
    let (length, waters) =
        if higher == Vessel::Skiff { (random.range(1.4, 1.7), 1.1) } else { (random.range(2.2, 2.8), 1.6) };
    let out = side.vector();
    let centre = middle(at) + out * (0.5 + length / 2.0);
    let pier = Lot { thing: Thing::Pier, centre, front: out, size: vec2(PIER_WIDTH, length), base: 0.0 };
    let room = Lot { size: vec2(PIER_WIDTH + waters, length), ..pier.clone() };
    // The lower boat takes the side toward the sea, so that the pier and both of them show.
    let far = out.perp().element_sum().signum();
    let boats = [(higher, far), (lower, -far)].map(|(vessel, hand)| {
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
        || boats.iter().filter_map(Outline::of).any(|boat| plan.composition.screening(&boat) > 0.12)
        || Outline::of(&room).is_some_and(|outline| outline.against_land(&plan.board.cells) > 0.3)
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
        let beside = vec2(hand * (PIER_WIDTH + FENDER + vessel.size().x) / 2.0, -0.2);
        plan.float(boat(vessel, false, head + beside, -Vec2::Y), 0.0);
    }
    sail(plan, Vessel::Skiff, false, &mut random);
}

/// Puts a boat in the loneliest open water, if there is any where she would show clear of all else.
pub fn sail(plan: &mut Plan, vessel: Vessel, under_way: bool, random: &mut Stream) -> bool {
    let tries = if vessel.size().y > 4.0 { 300 } else { 120 };
    let water = plan.find(|_, cell| cell.terrain == Terrain::Sea);
    // Room for her wake astern, and to go on ahead.
    let beyond = |boat: &Lot, end: f64| {
        Bounds::around(boat.centre + boat.front * end * (boat.size.y / 2.0 + 0.5), Vec2::splat(0.25))
    };
    // A great ship can't turn in her own length.
    let course: &[f64] = match (under_way, vessel.size().y > 2.5) {
        (false, _) => &[-1.0, 1.0],
        (true, false) => &[-1.0, 1.0, 1.5],
        (true, true) => &[-1.0, 1.0, 1.35, 1.7, 2.1],
    };
    // She may be bound off the board.
    let is_open = |area: Bounds| {
        plan.is_afloat(area, 0.0)
            || (!Patch::BOARD.bounds().encloses(&area.grown(0.2))
                && Patch::under(area).on_board().spots().all(|at| plan.board.cells[at].is_water()))
    };
    let places = (0..if water.is_empty() { 0 } else { tries }).map(|_| {
        let centre = middle(random.pick(&water)) + vec2(random.jitter(0.5), random.jitter(0.5));
        // Near an axis, a boat shows both its side and its end from each of the four main views.
        boat(vessel, under_way, centre, direction(f64::from(random.int(0, 3)) * 90.0 + random.jitter(9.0)))
    });
    // Land just before her would hide her hull.
    let is_hidden = |boat: &Lot| {
        let ends = [-0.4, 0.0, 0.4].map(|end| (boat.centre + boat.front * (end * boat.size.y)).as_ivec2());
        ends.iter().any(|&end| (1..=2).any(|near| plan.is(end - near, Cell::is_land)))
    };
    let reaches = Reaches::of(&plan.board.cells);
    let clear = places.filter(|boat| {
        plan.is_afloat(boat.footprint().grown(0.2 + 0.11 * boat.size.y), 0.05)
            && reaches.admit(boat)
            && !is_hidden(boat)
            && (!under_way || course.iter().all(|&end| is_open(beyond(boat, end))))
    });
    let worth = |boat: &Lot| {
        let backing = Some(Outline::of(boat)?.against_land(&plan.board.cells)).filter(|&backing| backing < 0.24)?;
        let clutter = clutter(plan, boat, 0.25);
        let inshore = boat.centre.min_element().min(2.5);
        let run = [2.0, 2.6, 3.2].into_iter().take_while(|&end| under_way && is_open(beyond(boat, end))).count();
        (clutter < if vessel.size().y > 2.5 { 0.04 } else { 0.09 })
            .then(|| 0.6 * run as f64 + elbow_room(plan, boat.centre) + 1.5 * inshore - 10.0 * clutter - 6.0 * backing)
    };
    let best = clear.filter_map(|boat| Some((worth(&boat)?, boat))).max_by(|a, b| a.0.total_cmp(&b.0));
    let Some((_, boat)) = best else { return false };
    course.iter().for_each(|&end| plan.reserve(beyond(&boat, end)));
    plan.show(boat, 0.15);
    true
}

/// A red and a green buoy mark the way in past the lighthouse.
fn buoys(plan: &mut Plan, head: Vec2, random: &mut Stream) {
    for starboard in [false, true] {
        (0..20).any(|_| {
            let centre = head + direction(random.range(0.0, 360.0)) * random.range(1.8, 3.2);
            let buoy =
                Lot { thing: Thing::Buoy { starboard }, centre, front: Vec2::X, size: Vec2::splat(0.3), base: 0.0 };
            // Below a light, it would seem part of its reflection.
            rightness(centre - head).abs() > 1.0 && clutter(plan, &buoy, 0.15) < 0.05 && plan.float(buoy, 0.35)
        });
    }
}
