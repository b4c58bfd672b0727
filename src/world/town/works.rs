//! A port's works: the breakwater with its lighthouse, and the crane yard with its ship.

use crate::geom::{Bounds, Vec2, direction, spread, steps, vec2};
use crate::grid::{Cell, Lot, Patch, Side, Terrain, Thing, Vessel};
use crate::themes::CraneBuild;
use crate::world::features::shipping::FENDER;
use crate::world::harbour::layouts::{Breakwater, LightSite, Sketch};
use crate::world::planning::choose::{Choose, when};
use crate::world::planning::plan::{Plan, middle};
use crate::world::planning::silhouette::Silhouette;

/// Across a breakwater, with the rocks at its foot.
const BREAKWATER_WIDTH: f64 = 1.1;
/// Across the round head that a lighthouse stands on.
const HEAD_WIDTH: f64 = 1.9;

/// The breakwater ends where its light stands clearest of the ship, the cranes and the land. Returns that place.
pub fn build(plan: &mut Plan, sketch: &Sketch, ship: Vessel) -> Vec2 {
    /// Ahead of the sketch's head, and toward the harbour.
    const SHIFTS: [Vec2; 6] =
        [vec2(1.0, 0.0), vec2(-1.2, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.3), vec2(1.0, 1.3), vec2(1.0, 2.4)];
    // Against one for a light that is seen wholly against land.
    const TANGLE: f64 = 3.0;
    const STRAYING: f64 = 0.05;
    const SMALLER_SHIP: f64 = 0.5;
    const NO_SHIP: f64 = 1.0;
    if let Some(lesser) = sketch.lesser_breakwater {
        breakwater(plan, lesser, false);
    }
    let Breakwater { root, heading, head } = sketch.breakwater;
    let (ahead, inward) = (heading.vector(), heading.next().vector().abs());
    let leaves_a_way_in = |head: Vec2| {
        let reach = Patch::under(Bounds::around(head, Vec2::splat(3.0))).on_board();
        sketch.light != LightSite::Islet
            && (head - root).dot(ahead) > 3.4
            && plan.is_afloat(Bounds::around(head, Vec2::splat(HEAD_WIDTH / 2.0 + 0.35)), 1.3)
            && reach.spots().all(|at| plan.board.cells[at].is_water() || middle(at).distance(head) > 3.0)
    };
    let heads = SHIFTS.iter().map(|shift| head + ahead * shift.x + inward * shift.y);
    let trial = |(end, vessel): (Vec2, Vessel)| {
        let mut trial = plan.clone();
        let light = breakwater(
            &mut trial,
            Breakwater { head: end, ..sketch.breakwater },
            !matches!(sketch.light, LightSite::Headland(_)),
        );
        let first = trial.board.lots.len();
        let has_her_ship = crane_yard(&mut trial, sketch.yard, root, vessel);
        let works = trial.board.lots[first..].iter().filter_map(Silhouette::of);
        let tangle = plan.composition.tangle(&light) + works.map(|other| other.tangle(&light)).sum::<f64>();
        let berth = if has_her_ship { when(vessel != ship, SMALLER_SHIP) } else { NO_SHIP };
        (TANGLE * tangle + light.against_land(&plan.board.cells) + STRAYING * end.distance(head) + berth, end, trial)
    };
    // A liner that the light would cut in two gives her berth to a ferry.
    let smaller = (ship == Vessel::Liner).then_some((head, Vessel::Ferry));
    let shifted = heads.filter(|&end| leaves_a_way_in(end)).map(|end| (end, ship));
    let trials = [(head, ship)].into_iter().chain(shifted).chain(smaller).map(trial);
    let (_, head, best) = trials.cheapest(|&(cost, ..)| cost).expect("the sketch's own head is always tried");
    *plan = best;
    head
}

/// The stretches are cut square to the heading, so that their footprints don't overlap. Returns the light's outline.
fn breakwater(plan: &mut Plan, Breakwater { root, heading, head }: Breakwater, has_the_lighthouse: bool) -> Silhouette {
    const STRETCH: f64 = 1.25;
    let (ahead, right) = (heading.vector(), heading.vector().perp());
    let ground = plan.cell(head.as_ivec2()).map_or(0.0, Cell::height);
    let length = (head - root).dot(ahead);
    let line =
        |along: f64| root + ahead * along + right * ((head - root).dot(right) * (along / length) * (along / length));

    // On an islet it ends at the shelf below the lighthouse's knoll.
    let end = length - HEAD_WIDTH / 2.0 - if ground > 0.0 { 0.45 } else { 0.0 };
    let ends: Vec<Vec2> = steps(0.0, end, (end / STRETCH).ceil() as usize).map(line).collect();
    for (index, pair) in ends.windows(2).enumerate() {
        let drift = (pair[1] - pair[0]).dot(right);
        let size = vec2(BREAKWATER_WIDTH + drift.abs(), (pair[1] - pair[0]).dot(ahead));
        let thing = Thing::Breakwater { drift, lamp: index % 2 == 1 };
        plan.add(Lot { thing, centre: pair[0].midpoint(pair[1]), front: ahead, size, base: 0.0 });
    }
    // The beam is caught pointing away from the town: out at the side, or else past the end of the breakwater.
    let points_left = if (head.x - head.y).abs() > 4.0 { head.x > head.y } else { heading == Side::South };
    let beam = direction(if points_left { 250.0 } else { 200.0 });
    let thing = match has_the_lighthouse {
        false => Thing::Beacon { approach: line(end) - head },
        true => Thing::Lighthouse { approach: Some(line(end) - head), beam },
    };

    let lot = Lot { thing, centre: head, front: -ahead, size: Vec2::splat(HEAD_WIDTH), base: ground };
    plan.reserve(Bounds::around(head, Vec2::splat(HEAD_WIDTH / 2.0 + 0.3)));
    let silhouette = Silhouette::of(&lot).unwrap_or_default();
    // No tree grows out of its cap.
    plan.composition.keep_in_view(silhouette.backdrop(0.9), 0.1);
    plan.add(lot);
    silhouette
}

/// A ship at the berth, one or two cranes that reach over her, and the cargo behind them.
/// Returns whether the `caller` found room, and no smaller boat took her place.
fn crane_yard(plan: &mut Plan, (yard, berth): (Patch, Side), breakwater: Vec2, caller: Vessel) -> bool {
    const CRANE_BASE: f64 = 0.8;
    let mut random = plan.stream("crane yard");
    let out = berth.vector();
    let along = -vec2(out.y, out.x);
    let area = yard.bounds();
    let (length, depth) = (area.size().dot(along.abs()), area.size().dot(out.abs()));
    let edge = area.centre() + out * (depth / 2.0);
    let inward = (edge - breakwater).dot(along).signum();

    let ship = |vessel: Vessel, shift: f64| Lot {
        thing: Thing::Boat { vessel, under_way: false },
        centre: edge + along * (shift * inward) + out * (vessel.size().x / 2.0 + FENDER),
        front: along,
        size: vessel.size(),
        base: 0.0,
    };
    // Close to a wall, a raked bow would seem to run into it.
    let is_cramped = |ship: &Lot| {
        let ahead = ship.centre + along * (ship.size.y / 2.0 + 0.3);
        plan.is(ahead.floor().as_ivec2(), Cell::is_land)
    };
    let ships = [caller, Vessel::Ferry, Vessel::Trawler].map(|vessel| plan.local(vessel)).map(|vessel| {
        let mut places = [0.9, 0.6, 1.2, 0.3, 0.0, 1.6, -0.4, -0.8, -1.2, -1.6].map(|shift| ship(vessel, shift));
        places.sort_by_key(is_cramped);
        places
    });
    let ship = ships.into_iter().flatten().find(|ship| plan.float(ship.clone(), 0.0));
    // Only a coaster has a hatch that is clear of masts and decks.
    let takes_cargo = ship.as_ref().is_some_and(|ship| ship.size == Vessel::Coaster.size());
    let is_caller = ship.as_ref().is_some_and(|ship| ship.size == plan.local(caller).size());
    let hold = ship.map_or(edge + out, |ship| ship.centre + along * 0.4);

    let is_uncluttered = plan.board.lots.iter().all(|lot| lot.thing != Thing::SwingBridge);
    // Standing back along the quay from the hold, the jib reaches across the view from the sea, not at it.
    let first = ((hold - edge).dot(along) - 1.3).max(0.6 - length / 2.0);
    for (number, shift) in [first, length / 2.0 - 0.55]
        .into_iter()
        .enumerate()
        .take(if length / 2.0 - first > 3.6 && takes_cargo && is_uncluttered && random.chance(0.6) { 2 } else { 1 })
    {
        let centre = edge + along * shift - out * (CRANE_BASE / 2.0 + 0.2);
        let hook = match number {
            0 if takes_cargo => hold - centre,
            // An idle jib lies over the longer part of the yard.
            0 => along * 1.5 * -shift.signum() - out * 0.3,
            _ => along * 0.45 + out * 1.4,
        };
        let crane =
            plan.lot(Thing::Crane { hook, laden: number == 0 && takes_cargo }, centre, out, Vec2::splat(CRANE_BASE));
        let legroom = crane.footprint().grown(0.12);
        if plan.stand(crane, 0.0, |cell| cell.terrain == Terrain::Quay) {
            plan.reserve(legroom);
        }
    }
    let crates = (Thing::Cargo, vec2(0.6, 0.5));
    let boxes =
        if plan.rules.locale.crane == CraneBuild::Portal { (Thing::Containers, vec2(1.0, 0.8)) } else { crates };
    let goods = [boxes, (Thing::Timber, vec2(0.95, 0.55)), crates];
    let first_good = random.int(0, 1) as usize;
    for (place, shift) in spread(-length / 2.0, length / 2.0, (length / 1.3) as usize).enumerate() {
        let centre = edge + along * shift - out * (depth - 0.52);
        let kinds: &[usize] = if takes_cargo { &[0, 0, 1, 0, 2] } else { &[1, 0, 2, 0] };
        // Where a crane is in the way, a few crates may still fit.
        [goods[kinds[(first_good + place) % kinds.len()]], goods[2]].into_iter().place_one(|(thing, size)| {
            plan.stand(plan.lot(thing, centre, out, size), 0.03, |cell| cell.terrain == Terrain::Quay)
        });
    }
    // Nets and crates fill the apron.
    for shift in spread(-length / 2.0, length / 2.0, length as usize) {
        let (thing, size) = random.pick(&[(Thing::Cargo, vec2(0.6, 0.45)), (Thing::Tackle, vec2(0.48, 0.24))]);
        if random.chance(0.55) {
            plan.stand(plan.lot(thing, edge + along * shift - out * 0.62, out, size), 0.06, |cell| {
                cell.terrain == Terrain::Quay
            });
        }
    }
    is_caller
}
