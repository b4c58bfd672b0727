//! Boats under way or at anchor, and buoys.

use super::room::{Reaches, boat, clutter, elbow_room};
use crate::geom::{Bounds, Vec2, direction, vec2};
use crate::grid::{Cell, Lot, Patch, Terrain, Thing, Vessel};
use crate::random::Stream;
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::{Plan, middle};
use crate::world::planning::silhouette::{Silhouette, rightness};

/// Longer than this, in cells, a ship needs sea room and a clear view. Longer than the next, she is hard to place.
const GREAT_SHIP: f64 = 2.5;
const GREATEST_SHIP: f64 = 4.0;
/// The most of a boat that may be seen against land.
const MOST_AGAINST_LAND: f64 = 0.24;
/// The most clutter that a boat may lie in, and a great ship.
const MOST_CLUTTER: [f64; 2] = [0.09, 0.04];

/// Puts a boat in the loneliest open water, if there is any where she would show clear of all else.
pub fn sail(plan: &mut Plan, vessel: Vessel, under_way: bool, random: &mut Stream) -> bool {
    let vessel = plan.local(vessel);
    let tries = if vessel.size().y > GREATEST_SHIP { 300 } else { 120 };
    let (water, reaches) = (plan.find(|_, cell| cell.terrain == Terrain::Sea), Reaches::of(&plan.board.cells));
    // Room for her wake astern, and to go on ahead. A great ship can't turn in her own length.
    let course: &[f64] = match (under_way, vessel.size().y > GREAT_SHIP) {
        (false, _) => &[-1.0, 1.0],
        (true, false) => &[-1.0, 1.0, 1.5],
        (true, true) => &[-1.0, 1.0, 1.35, 1.7, 2.1],
    };
    let places = (0..if water.is_empty() { 0 } else { tries }).map(|_| {
        let centre = middle(random.pick(&water)) + vec2(random.jitter(0.5), random.jitter(0.5));
        // Near an axis, a boat shows both its side and its end from each of the four main views.
        boat(vessel, under_way, centre, direction(f64::from(random.int(0, 3)) * 90.0 + random.jitter(9.0)))
    });
    let clear = places.filter(|boat| {
        plan.is_afloat(boat.footprint().grown(0.2 + 0.11 * boat.size.y), 0.05)
            && reaches.admit(boat)
            && !is_behind_land(plan, boat)
            && (!under_way || course.iter().all(|&end| is_open(plan, along(boat, end))))
    });
    let Some(boat) = clear.best(|boat| worth(plan, boat, under_way)) else { return false };
    course.iter().for_each(|&end| plan.reserve(along(&boat, end)));
    plan.show(boat, 0.15);
    true
}

/// How well a boat would show in a place, if well enough.
fn worth(plan: &Plan, boat: &Lot, under_way: bool) -> Option<f64> {
    // Against one for each cell of elbow room.
    const CLEAR_RUN: f64 = 0.6;
    const OFF_THE_EDGE: f64 = 1.5;
    const CLUTTER: f64 = 10.0;
    const AGAINST_LAND: f64 = 6.0;
    let backing = Silhouette::of(boat)?.against_land(&plan.board.cells);
    let clutter = (backing < MOST_AGAINST_LAND).then(|| clutter(plan, boat, 0.25))?;
    let from_the_edge = boat.centre.min_element().min(2.5);
    let run = [2.0, 2.6, 3.2].into_iter().take_while(|&end| under_way && is_open(plan, along(boat, end))).count();
    (clutter < MOST_CLUTTER[usize::from(boat.size.y > GREAT_SHIP)]).then(|| {
        CLEAR_RUN * run as f64 + elbow_room(plan, boat.centre) + OFF_THE_EDGE * from_the_edge
            - CLUTTER * clutter
            - AGAINST_LAND * backing
    })
}

/// A spot on her course: 1 is just ahead of her bow, and -1 just astern.
fn along(boat: &Lot, end: f64) -> Bounds {
    Bounds::around(boat.centre + boat.front * end * (boat.size.y / 2.0 + 0.5), Vec2::splat(0.25))
}

/// She may be bound off the board.
fn is_open(plan: &Plan, area: Bounds) -> bool {
    plan.is_afloat(area, 0.0)
        || (!Patch::BOARD.bounds().encloses(&area.grown(0.2))
            && Patch::under(area).on_board().spots().all(|at| plan.board.cells[at].is_water()))
}

/// Land just before her would hide her hull.
fn is_behind_land(plan: &Plan, boat: &Lot) -> bool {
    let ends = [-0.4, 0.0, 0.4].map(|end| (boat.centre + boat.front * (end * boat.size.y)).as_ivec2());
    ends.iter().any(|&end| (1..=2).any(|near| plan.is(end - near, Cell::is_land)))
}

/// A red and a green buoy mark the way in past the lighthouse.
pub fn buoys(plan: &mut Plan, head: Vec2, random: &mut Stream) {
    for starboard in [false, true] {
        (0..20).place_one(|_| {
            let centre = head + direction(random.range(0.0, 360.0)) * random.range(1.8, 3.2);
            let buoy =
                Lot { thing: Thing::Buoy { starboard }, centre, front: Vec2::X, size: Vec2::splat(0.3), base: 0.0 };
            // Below a light, it would seem part of its reflection.
            rightness(centre - head).abs() > 1.0 && clutter(plan, &buoy, 0.15) < 0.05 && plan.float(buoy, 0.35)
        });
    }
}
