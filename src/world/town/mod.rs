//! A port town, stage by stage. Each stage takes the best of what the earlier ones left.

mod events;
mod grove;
mod landforms;
mod local;
mod sights;
mod works;

use super::features::{beach, crowd, farmland, greenery, housing, lanes, shipping, street_life};
use super::harbour::layouts::{LightSite, Seat};
use super::harbour::port::Port;
use super::planning::choose::{Choose, when};
use super::planning::plan::{Plan, middle};
use crate::grid::{Cell, Cover, Lot, Patch, QUAY_LEVEL, Side, Spot, Terrain, Thing, Way, spot};
use crate::themes::Feature;
use grove::Grove;

const FEWEST_BUILDINGS: usize = 15;

pub fn build(plan: &mut Plan, port: &Port) {
    let (sketch, heart) = (&port.sketch, heart(plan, port));
    let ground = plan.board.cells.clone();
    quays(plan, port);
    landforms::build(plan, port);
    sights::landmark(plan, &port.summit);
    // The light is built later, but no stairs may take its plot meanwhile.
    if let LightSite::Headland(plot) = sketch.light {
        plan.claim(plot, Cover::Wild);
    }
    if let Some(fair) = sketch.fair.filter(|_| plan.rules.locale.has(Feature::Promenade)) {
        sights::fair(plan, fair, sketch.breakwater.head);
    }
    sights::swing_bridge(plan);

    let grove = Grove::choose(plan, port).filter(|_| sketch.landform.is_none());
    // A second landmark is given up if either is then out of reach, or if it leaves too little room for houses.
    let grander = port.outlier.and_then(|outlier| {
        let mut plan = plan.clone();
        sights::landmark(&mut plan, &outlier);
        let wood = quarters(&mut plan, port, heart, grove);
        let mut forecourts = [port.summit, outlier].into_iter().flat_map(|site| site.plot.beside(site.front).spots());
        let is_reached = forecourts.all(|at| plan.is(at, Cell::is_way));
        let is_on_an_island = sketch.seats.iter().any(|seat| matches!(seat, Seat::Crag(_)));
        let may_be_thin = is_on_an_island && !plan.rules.locale.is_of_a_piece();
        (is_reached && (may_be_thin || buildings(&plan) >= FEWEST_BUILDINGS)).then_some((plan, wood))
    });
    let wood = match grander {
        Some((grander, wood)) => {
            *plan = grander;
            wood
        }
        None => quarters(plan, port, heart, grove),
    };
    lanes::prune(plan, &ground);
    lanes::add_short_cuts(plan, heart);
    housing::bury_walls(plan);
    sights::bandstand(plan, heart);
    greenery::orchards(plan);
    farmland::allot(plan, port.crossing);
    greenery::gardens(plan);

    let ships = shipping::fitted(plan, plan.world.fleet(plan.board.position));
    let head = works::build(plan, sketch, ships.at_the_berth);
    events::stage(plan);
    local::sights(plan);
    sights::offshore(plan);
    shipping::harbour(plan, head, ships);
    local::reef(plan, 6);
    street_life::furnish(plan);
    beach::steps(plan);
    beach::furnish(plan);
    farmland::stock(plan);
    grove.into_iter().for_each(|grove| grove.plant(plan, &wood));
    greenery::plant(plan);
    street_life::bunting(plan);
    crowd::gather(plan);
}

fn buildings(plan: &Plan) -> usize {
    plan.board.lots.iter().filter_map(Lot::building).count()
}

/// Streets, the market and the houses. Where they come out thin, they are tried again without the grove, and then from
/// further along the road. Returns the grove's ground.
fn quarters(plan: &mut Plan, port: &Port, heart: Spot, grove: Option<Grove>) -> Vec<Spot> {
    let unbuilt = plan.clone();
    if grove.is_some() {
        let wood = quarters_round(plan, port, heart, grove);
        if buildings(plan) >= FEWEST_BUILDINGS {
            return wood;
        }
        *plan = unbuilt.clone();
    }
    quarters_round(plan, port, heart, None);
    for at in [port.crossing, heart - 3 * Spot::X, heart + 3 * Spot::X] {
        if buildings(plan) >= FEWEST_BUILDINGS || at == heart || !unbuilt.is(at, is_level_road) {
            continue;
        }
        let mut other = unbuilt.clone();
        quarters_round(&mut other, port, at, None);
        if buildings(&other) > buildings(plan) {
            *plan = other;
        }
    }
    Vec::new()
}

fn quarters_round(plan: &mut Plan, port: &Port, heart: Spot, grove: Option<Grove>) -> Vec<Spot> {
    let square = approach(plan, heart);
    if let LightSite::Headland(plot) = port.sketch.light {
        sights::headland_light(plan, plot, heart);
    }
    let wood = grove.map_or_else(Vec::new, |grove| grove.claim(plan));
    streets(plan, heart, port.sketch.yard.0);
    if !plan.rules.locale.is_of_a_piece() {
        sights::closes(plan);
    }
    market(plan, square);
    street_life::monuments(plan, square);
    housing::rows(plan, port.crossing.min(heart + 4));
    wood
}

/// The way up to the landmark has the pick of the ground, and stays in view from its foot to its head. It passes through
/// a square on each level. Returns the cell at its foot.
fn approach(plan: &mut Plan, heart: Spot) -> Spot {
    lanes::connect(plan, heart);
    let flights = plan.find(|_, cell| cell.way == Way::Stairs);
    let foot = |&at: &Spot| Some(at - plan.board.cells[at].climb?.toward.step());
    let feet: Vec<Spot> = flights.iter().filter_map(foot).filter(|at| !flights.contains(at)).collect();
    flights.iter().chain(&feet).for_each(|&at| plan.show_ground(at));
    // What lies just before a flight could hold nothing tall.
    for _ in 0..2 {
        for at in flights.iter().flat_map(|&at| Patch::new(at - 1, at + 1).spots()) {
            widen(plan, at);
        }
    }
    feet.into_iter().min_by_key(|&at| plan.board.cells[at].level).unwrap_or(heart)
}

/// Paves a free cell, if it adjoins a way at its own level.
fn widen(plan: &mut Plan, at: Spot) {
    let adjoins = |side: &Side| {
        plan.is(at + side.step(), |way| {
            way.is_way() && way.level_along(side.opposite()) == Some(plan.board.cells[at].level)
        })
    };
    if plan.is_free(at) && !plan.is_on_shore(at) && Side::ALL.iter().any(adjoins) {
        plan.pave(at, Way::Square);
    }
}

/// The waterfront comes before the lanes, unless it would wall off a terrace or leave the market no room.
fn streets(plan: &mut Plan, heart: Spot, yard: Patch) {
    const LANES_TO_SPARE: usize = 4;
    const PLOTS_FOR_THE_MARKET: usize = 6;
    let unbuilt = plan.clone();
    housing::warehouses(plan, yard.bounds().centre());
    housing::waterfront(plan, heart);
    if lanes::lay(plan, heart) > LANES_TO_SPARE || plan.plots(Spot::splat(2), &Side::ALL).count() < PLOTS_FOR_THE_MARKET
    {
        *plan = unbuilt;
        lanes::lay(plan, heart);
        housing::warehouses(plan, yard.bounds().centre());
    }
}

/// The cell of a main road that lies below the summit, where the town has its square.
fn heart(plan: &Plan, port: &Port) -> Spot {
    let foot = (port.summit.plot.min - plan.stream("heart").int(-1, 3)).min(port.crossing).max(Spot::splat(2));
    let roads = plan.find(|_, cell| is_level_road(cell));
    let nearest = roads.into_iter().min_by_key(|at| at.distance_squared(foot));
    nearest.filter(|at| at.distance_squared(port.crossing) > 4).unwrap_or(port.crossing)
}

fn is_level_road(cell: &Cell) -> bool {
    cell.is_road() && cell.is_land() && cell.climb.is_none()
}

/// Quays are open to walk on, the crane yard too.
fn quays(plan: &mut Plan, port: &Port) {
    for at in plan.find(|_, cell| cell.terrain == Terrain::Quay && !cell.is_road()) {
        plan.pave(at, Way::Square);
    }
    plan.claim(port.sketch.yard.0, Cover::Paved);
    // Where the inland road stops short of the water, it ends in a lookout, unless that would be hidden or on a cliff.
    let end = plan.find(|at, cell| cell.is_road() && at.x == port.crossing.x).first().map(|&at| at - Spot::Y);
    if let Some(end) = end.filter(|&end| plan.is_free(end)) {
        // No house stands in the road's line.
        if plan.is_free(end - Spot::Y) {
            plan.claim(Patch::single(end - Spot::Y), Cover::Wild);
        }
        let level = plan.board.cells[end].level;
        for at in [end, end - Spot::X, end + Spot::X] {
            if plan.is_free(at)
                && plan.board.cells[at].level == level
                && !plan.is_sunken(Patch::single(at))
                && (level == QUAY_LEVEL || !plan.is_on_shore(at))
            {
                plan.pave(at, Way::Square);
            }
        }
    }
}

/// The market hall takes a plot near the town's heart, on the low ground if it can.
fn market(plan: &mut Plan, heart: Spot) {
    // Costs are in cells of distance.
    const NARROW: i32 = 1;
    const UPHILL: i32 = 5;
    const IN_THE_WAY: i32 = 16;
    const HIDDEN: f64 = 20.0;
    const JITTER: f64 = 9.0;
    let mut random = plan.stream("market");
    let sides = if random.chance(0.5) { [Side::South, Side::West] } else { [Side::West, Side::South] };
    let sides = [sides[0], sides[1], Side::North, Side::East];
    let jitter = plan.world.seed.derive("market");
    let cost = |&(patch, front): &(Patch, Side)| {
        let rank = sides.iter().position(|&side| side == front).unwrap_or(0) as i32;
        let is_raised = plan.board.cells[patch.min].level > plan.board.cells[heart].level;
        let hall = plan.massing(patch, 0.95);
        let is_in_the_way = plan.composition.is_spoilt_by(&hall) || plan.hides_water(patch);
        let is_narrow = patch.size().max_element() == 2;
        let penalty = rank * rank + when(is_narrow, NARROW) + when(is_raised, UPHILL) + when(is_in_the_way, IN_THE_WAY);
        patch.bounds().centre().distance(middle(heart))
            + f64::from(penalty)
            + HIDDEN * (plan.composition.screening(&hall) + hall.sunken(&plan.board.cells))
            + JITTER * jitter.at(patch.min.x / 3, patch.min.y / 3).fraction()
    };
    let plots = [3, 2].into_iter().flat_map(|width| plan.plots(spot(width, 2), &sides));
    if let Some((patch, front)) = plots.cheapest(cost) {
        plan.claim(patch, Cover::Paved);
        plan.show(plan.lot_on(Thing::Market, patch, front, 0.14), 0.25);
    }
}
