//! Piers, boats and buoys.

mod moorings;
mod open_water;
mod room;

pub use moorings::{FENDER, berths, fishing_cove};
pub use open_water::sail;
pub use room::{Reaches, clutter, elbow_room};

use crate::geom::Vec2;
use crate::grid::{Fleet, Ships, Thing, Vessel};
use crate::random::Stream;
use crate::themes::Event;
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::Plan;
use moorings::Berth;

/// A harbour with more cells of water than this has room for a busier scene.
const ROOMY: usize = 112;
const FEWEST_BOATS: usize = 7;

fn is_roomy(plan: &Plan) -> bool {
    plan.find(|_, cell| cell.is_water()).len() > ROOMY
}

/// A liner would fill a small harbour, and a wide one looks empty without a great ship.
pub fn fitted(plan: &Plan, fleet: Fleet) -> Ships {
    let (ships, is_roomy) = (*fleet.row(), is_roomy(plan));
    let fits = ships.at_the_berth != Vessel::Liner || is_roomy;
    Ships {
        at_the_berth: if fits { ships.at_the_berth } else { Vessel::Coaster },
        caller: ships.caller.or(is_roomy.then_some(Vessel::Barque)),
        ..ships
    }
}

/// Fills a harbour, greatest first, so that each has the pick of the water. `head` is the end of the breakwater.
pub fn harbour(plan: &mut Plan, head: Vec2, ships: Ships) {
    let random = &mut plan.stream("shipping");
    for at in plan.find(|_, cell| cell.is_water() && cell.is_way()) {
        plan.composition.note_bridge(at, plan.board.cells[at].height());
    }
    let mut berths = moorings::berths(plan);
    random.shuffle(&mut berths);

    // The course of a race is kept clear.
    let is_a_race = plan.world.event(plan.board.position) == Event::Regatta;
    let callers = ships.caller.into_iter().filter(|_| !is_a_race).flat_map(|caller| [caller, Vessel::Schooner]);
    let has_a_caller = callers.place_one(|vessel| sail(plan, vessel, true, random));
    let has_room_to_spare = is_roomy(plan) && !has_a_caller;
    let piers = 1 + usize::from(has_room_to_spare && random.chance(0.4));
    build_piers(plan, &mut berths, piers, ships, random);
    for vessel in ships.under_way.into_iter().filter(|_| !is_a_race) {
        sail(plan, vessel, true, random);
    }
    moorings::loneliest_first(plan, &mut berths);
    for vessel in [ships.moored[2], ships.moored[1], Vessel::Skiff] {
        berths.iter().place_one(|&berth| moorings::moor(plan, berth, vessel, random));
    }
    if has_room_to_spare {
        sail(plan, ships.under_way[1], true, random);
    }
    make_up_the_numbers(plan, random);
    open_water::buoys(plan, head, random);
}

/// Where there is no room for the first as a fishing pier, there may be for a landing stage.
fn build_piers(plan: &mut Plan, berths: &mut [Berth], count: usize, ships: Ships, random: &mut Stream) {
    let lower = if ships.moored[0] == Vessel::Yacht { Vessel::Yacht } else { Vessel::Skiff };
    let (fishing, landing) = ([Vessel::Trawler, lower], [Vessel::Skiff; 2]);
    for kinds in [&[fishing, landing][..], &[fishing]].into_iter().take(count) {
        moorings::loneliest_first(plan, berths);
        let choices = kinds.iter().flat_map(|&boats| berths.iter().map(move |&berth| (berth, boats)));
        choices.place_one(|(berth, boats)| moorings::pier(plan, berth, boats, random));
    }
}

/// With small craft at anchor, of which every harbour has one.
fn make_up_the_numbers(plan: &mut Plan, random: &mut Stream) {
    const SMALL_CRAFT: [Vessel; 4] = [Vessel::Skiff, Vessel::Trawler, Vessel::Yacht, Vessel::Skiff];
    let boats = plan.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Boat { .. })).count();
    for vessel in SMALL_CRAFT.into_iter().take(FEWEST_BOATS.saturating_sub(boats).max(1)).rev() {
        if !sail(plan, vessel, false, random) && vessel != Vessel::Skiff {
            sail(plan, Vessel::Skiff, false, random);
        }
    }
}
