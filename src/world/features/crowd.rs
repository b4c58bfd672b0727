//! Where people stand and walk.

use crate::geom::{Vec2, direction, vec2};
use crate::grid::{Cell, Cover, Lot, Patch, Side, Spot, Terrain, Thing, Way};
use crate::random::Stream;
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::{Plan, middle};

const ELBOW_ROOM: f64 = 0.17;

pub fn gather(plan: &mut Plan) {
    let mut random = plan.stream("people");
    attend(plan, &mut random);
    for at in Patch::BOARD.spots() {
        if plan.board.cells[at].is_road() {
            walk_the_pavement(plan, at, &mut random);
        } else {
            stroll(plan, at, &mut random);
        }
    }
}

fn person(plan: &mut Plan, centre: Vec2, facing: Vec2, suits: impl Fn(&Cell) -> bool) -> bool {
    plan.stand(plan.lot(Thing::Person, centre, facing, Vec2::splat(0.08)), 0.01, suits)
}

/// Customers come to the stalls, and dockers to the cargo.
fn attend(plan: &mut Plan, random: &mut Stream) {
    let draws = |lot: &&Lot| matches!(lot.thing, Thing::Stall | Thing::Containers | Thing::Timber | Thing::Fountain);
    for lot in plan.board.lots.iter().filter(draws).cloned().collect::<Vec<_>>() {
        let fronts = [lot.front, lot.right(), -lot.right()];
        fronts.into_iter().zip([lot.size.y, lot.size.x, lot.size.x]).place_one(|(side, breadth)| {
            let centre = lot.centre + side * (breadth / 2.0 + 0.15) + side.perp() * random.jitter(0.2);
            plan.is(centre.as_ivec2(), |cell| cell.height() == lot.base)
                && person(plan, centre, -side, |cell| cell.way == Way::Square)
        });
    }
}

/// Alone or in pairs, and most of them on the quays.
fn stroll(plan: &mut Plan, at: Spot, random: &mut Stream) {
    const TRIES: usize = 4;
    let cell = plan.board.cells[at];
    let likelihood = match cell.way {
        Way::Square if plan.is_claimed(at) => 0.15,
        Way::Square if cell.terrain == Terrain::Quay => 0.75,
        Way::Square => 0.3,
        Way::Lane if cell.cover == Cover::Paved => 0.22,
        Way::Lane => 0.05,
        _ => 0.0,
    };
    for _ in 0..if random.chance(likelihood) { TRIES } else { 0 } {
        let centre = middle(at) + vec2(random.jitter(0.3), random.jitter(0.3));
        let (facing, suits) = (direction(random.range(0.0, 360.0)), |other: &Cell| other.way == cell.way);
        if person(plan, centre, facing, suits) {
            if random.chance(0.35) {
                person(plan, centre + facing.perp() * ELBOW_ROOM, facing, suits);
            }
            return;
        }
    }
}

/// Along the far side of a street, where it shows from the sea, past the fronts of houses and the market hall.
fn walk_the_pavement(plan: &mut Plan, at: Spot, random: &mut Stream) {
    for side in Side::SEAWARD.map(Side::opposite) {
        let is_straight =
            [side.next(), side.next().opposite()].iter().all(|along| plan.is(at + along.step(), Cell::is_road));
        let fronts_it = |lot: &Lot| lot.door().is_some() && lot.footprint().contains(middle(at + side.step()));
        if is_straight && plan.board.lots.iter().any(fronts_it) && random.chance(0.4) {
            let along = side.next().vector() * random.pick(&[-1.0, 1.0]);
            let centre = middle(at) + side.vector() * 0.41 + along * random.jitter(0.4);
            person(plan, centre, along, |cell| cell.is_road() && cell.is_land());
        }
    }
}
