//! Huts, parasols and dinghies on the sand.

use crate::geom::{Bounds, Vec2, direction, vec2};
use crate::grid::{Cell, Lot, Patch, QUAY_LEVEL, Side, Species, Spot, Terrain, Thing};
use crate::themes::{Feature, Season};
use crate::weather::Weather;
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::{Plan, middle};

fn is_sand(cell: &Cell) -> bool {
    cell.terrain == Terrain::Beach
}

/// How many of the cells round one are water.
fn wetness(plan: &Plan, at: Spot) -> usize {
    Patch::single(at).grown(1).spots().filter(|&next| plan.is(next, Cell::is_water)).count()
}

/// Whether it is too near a crane for bathers, in a place that minds.
fn is_by_freight(plan: &Plan, at: Spot) -> bool {
    const APART: f64 = 7.0;
    let mut cranes = plan.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Crane { .. }));
    plan.rules.locale.is_of_a_piece() && cranes.any(|crane| crane.centre.distance(middle(at)) < APART)
}

/// Steps go down along the wall to the sand, and to the water, from a quay that faces the sea.
pub fn steps(plan: &mut Plan) {
    const STEPS: Vec2 = vec2(0.9, 0.32);
    let mut tops =
        plan.find(|_, cell| cell.is_way() && cell.is_land() && cell.level == QUAY_LEVEL && cell.climb.is_none());
    plan.stream("steps").shuffle(&mut tops);
    for terrain in [Terrain::Beach, Terrain::Sea] {
        let edges = tops.iter().flat_map(|&at| Side::SEAWARD.map(|side| (at, side)));
        // A flight climbs to the middle of its top cell from the one before, and its foot needs room beyond that.
        let has_room = |&(at, side): &(Spot, Side)| {
            let along = side.next().step().abs();
            let is_wall = |at: Spot| plan.is(at, |top| top.is_built() && top.level == QUAY_LEVEL);
            (0..2).all(|back| is_wall(at - along * back))
                && (0..3).all(|back| plan.is(at + side.step() - along * back, |foot| foot.terrain == terrain))
        };
        let mut flights = edges.filter(|edge| edge.0.min_element() > 3 && has_room(edge)).map(|(at, side)| {
            let centre = middle(at) + side.vector() * (0.5 + STEPS.y / 2.0)
                - side.next().vector().abs() * (STEPS.x / 2.0 - 0.075);
            Lot { thing: Thing::Steps, centre, front: side.vector(), size: STEPS, base: 0.0 }
        });
        // A bow that overhangs them would seem to run into them.
        let is_by_a_ship = |flight: &Lot| {
            let mut ships = plan.board.lots.iter().filter(|lot| lot.thing.kind() == "boat" && lot.size.y > 2.0);
            ships.any(|ship| ship.footprint().grown(0.35).overlaps(&flight.footprint()))
        };
        if let Some(flight) =
            flights.find(|flight| plan.is_clear(flight.footprint().grown(0.01)) && !is_by_a_ship(flight))
        {
            plan.add(flight);
        }
    }
}

/// Huts stand in one line, along the longest straight stretch at the back of the beach.
fn huts(plan: &mut Plan) {
    const HUT: Vec2 = vec2(0.38, 0.44);
    const LONGEST: i32 = 4;
    /// Against one for each cell of its length.
    const BACKED_BY_LAND: usize = 2;
    let line = |(first, front): (Spot, Side)| {
        let suits = |&at: &Spot| {
            plan.is(at, is_sand)
                && plan.is(at + front.step(), is_sand)
                && wetness(plan, at) <= 1
                && Patch::BOARD.grown(-1).contains(at)
                && !plan.is_sunken(Patch::single(at))
                && !is_by_freight(plan, at)
                && plan.is_clear(Patch::single(at).bounds())
        };
        let cells: Vec<Spot> =
            (0..LONGEST).map(|along| first + front.next().step() * along).take_while(suits).collect();
        let backing = cells.iter().filter(|&&at| plan.is(at - front.step(), Cell::is_land)).count();
        ((BACKED_BY_LAND * backing + cells.len()) as u32, cells, front)
    };
    let lines =
        plan.find(|_, cell| is_sand(cell)).into_iter().flat_map(|at| Side::SEAWARD.map(|front| (at, front))).map(line);
    let Some((_, cells, front)) = lines.best(|&(worth, ..)| Some(worth)) else { return };
    for (at, offset) in cells.into_iter().flat_map(|at| [(at, -0.25), (at, 0.25)]) {
        let centre = middle(at) + front.next().vector() * offset + front.vector() * 0.2;
        plan.stand(plan.lot(Thing::BeachHut, centre, front.vector(), HUT), 0.02, is_sand);
    }
}

pub fn furnish(plan: &mut Plan) {
    let mut random = plan.stream("beach");

    let mut sand: Vec<(Spot, usize)> =
        plan.find(|_, cell| is_sand(cell)).into_iter().map(|at| (at, wetness(plan, at))).collect();

    let locale = &plan.rules.locale;
    if locale.has(Feature::Promenade) {
        huts(plan);
    }

    random.shuffle(&mut sand);
    for &(at, _) in sand.iter().filter(|&&(_, wetness)| wetness <= 2 && locale.has(Feature::BeachPalms)).step_by(2) {
        plan.stand(
            plan.lot(Thing::Tree(Species::Palm), middle(at), -Vec2::Y, Vec2::splat(random.range(0.5, 0.9))),
            0.0,
            is_sand,
        );
    }
    // Where nobody bathes, boats are drawn up and rocks lie bare.
    let is_for_bathing = locale.has(Feature::Parasols)
        && plan.world.season() != Season::Winter
        && plan.world.weather() == Weather::Clear;
    let [shade, more_shade] = if is_for_bathing { [Thing::Parasol; 2] } else { [Thing::Dinghy, Thing::Boulder] };
    let mut wanted = [shade, Thing::Campfire, Thing::Dinghy]
        .into_iter()
        .chain([more_shade, Thing::Person, more_shade, Thing::Person, more_shade, Thing::Dinghy].into_iter().cycle())
        // A wide beach has more fires, or it would lie dark at night.
        .enumerate()
        .map(|(place, thing)| if place % 10 == 9 { Thing::Campfire } else { thing })
        .take(8.max(sand.len() * 2 / 3))
        .peekable();
    let lights = plan.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Lighthouse { .. }));
    let lights: Vec<Vec2> = lights.map(|light| light.centre).collect();
    let is_by_a_light = |at: Spot| lights.iter().any(|light| light.distance(middle(at)) < 2.4);
    for (at, _) in sand.into_iter().filter(|&(at, wetness)| wetness <= 3 && !is_by_a_light(at)) {
        let Some(&thing) = wanted.peek() else { return };
        let thing = if thing == Thing::Parasol && is_by_freight(plan, at) { Thing::Dinghy } else { thing };
        let size = match thing {
            Thing::Parasol => Vec2::splat(0.42),
            Thing::Boulder => Vec2::splat(random.range(0.25, 0.6)),
            Thing::Dinghy => vec2(0.3, 0.66),
            Thing::Campfire => Vec2::splat(0.26),
            _ => Vec2::splat(0.08),
        };
        let stands = (0..12).place_one(|_| {
            let (centre, front) =
                (middle(at) + vec2(random.jitter(0.4), random.jitter(0.4)), direction(random.range(170.0, 280.0)));
            // The smoothed shore cuts into the cells of sand, and only a dinghy may lie in the wash.
            let reach = Bounds::around(centre, Vec2::splat(size.x / 2.0 + 0.4));
            let is_dry = thing == Thing::Dinghy || !Patch::under(reach).spots().any(|at| plan.is(at, Cell::is_water));
            is_dry && plan.stand(plan.lot(thing, centre, front, size), 0.08, is_sand)
        });
        // What finds no room waits for the next cell.
        if stands {
            wanted.next();
        }
    }
}
