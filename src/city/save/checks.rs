//! From a document to a city, provided that it is one that the rules and the models can work with.

use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::format::{Document, SavedBuilding, SavedFixture, SavedGate, SavedTile, SavedUse};
use super::traits;
use crate::city::economy::{Economy, MOST_MONEY};
use crate::city::fixtures::Fixture;
use crate::city::grading::Gate;
use crate::city::map::Map;
use crate::city::rules::{LAST_TICK, TOP_LEVEL};
use crate::city::services::Services;
use crate::city::tile::{Building, ByZone, Content, Tile, Use, Utility};
use crate::city::traffic::Traffic;
use crate::city::{City, founding};
use crate::geom::Vec2;
use crate::grid::{
    BOARD, Board, Cell, Climb, FARTHEST_BOARD, LEVEL, Lot, Patch, Region, Spot, Terrain, Thing, Way, Zone, spot,
};
use crate::random::{LONGEST_SEED, Stream};

/// In levels.
const HIGHEST_GROUND: i32 = 60;

/// An error says what is wrong, and where.
type Checked<T> = Result<T, String>;

fn require(holds: bool, fault: &str) -> Checked<()> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Checked<T> {
    match range.contains(&value) {
        true => Ok(value),
        false => Err(format!("\"{name}\" is {value}, and must be from {} to {}", range.start(), range.end())),
    }
}

/// Checks each item of a list, and names the one at fault.
fn each<S, T>(name: &str, saved: &[S], check: impl Fn(&S) -> Checked<T>) -> Checked<Vec<T>> {
    let item = |(number, saved)| check(saved).map_err(|fault| format!("in entry {number} of \"{name}\", {fault}"));
    (1..).zip(saved).map(item).collect()
}

pub fn restore(saved: Document) -> Checked<City> {
    let seed: String = saved.seed.trim().nfc().take(LONGEST_SEED + 1).collect();
    require((1..=LONGEST_SEED).contains(&seed.len()), "the \"seed\" is blank or too long")?;
    for coordinate in saved.boards.first.into_iter().chain(saved.boards.last) {
        within("boards", coordinate, -FARTHEST_BOARD..=FARTHEST_BOARD)?;
    }
    let region = Region { first: saved.boards.first.into(), last: saved.boards.last.into() };
    require(region.first.cmple(region.last).all(), "the first of the \"boards\" lies beyond the last")?;
    let area = founding::area(region).map_err(|_| "there are too many \"boards\"")?;

    let tick = within("tick", saved.tick, 0..=LAST_TICK)?;
    let tiles = tiles(&saved.tiles, area, tick)?;
    require(saved.fixtures.len() <= region.boards().count() * Board::MOST_LOTS, "there are too many \"fixtures\"")?;
    let fixtures = each("fixtures", &saved.fixtures, |saved| fixture(saved, region, &tiles))?;
    require(saved.gates.len().max(saved.cars.len()) <= saved.tiles.len(), "there are too many \"gates\" or \"cars\"")?;
    let demand = |usage: Use, value| within(usage.name(), value, -100.0..=100.0);
    let mut city = City {
        seed,
        wishes: traits::read(saved.theme, &saved.traits)?,
        region,
        woods: saved.woods,
        gates: each("gates", &saved.gates, |saved| gate(saved, area))?,
        services: Services::new(&tiles, &fixtures),
        tiles,
        fixtures,
        economy: Economy {
            money: within("money", saved.money, 0..=MOST_MONEY)?,
            demand: ByZone {
                residential: demand(Use::Residential, saved.demand.residential)?,
                commercial: demand(Use::Commercial, saved.demand.commercial)?,
                industrial: demand(Use::Industrial, saved.demand.industrial)?,
            },
        },
        traffic: Traffic { cars: Vec::new(), departures: saved.departures },
        tick,
        random: Stream::from_state(saved.random),
    };
    city.traffic.cars = each("cars", &saved.cars, |car| {
        let trip = city.trip(car.number, car.at.into(), car.goal.into());
        trip.ok_or_else(|| format!("no road leads from {:?} to {:?}", car.at, car.goal))
    })?;
    Ok(city)
}

/// They may come in any order.
fn tiles(saved: &[SavedTile], area: Patch, tick: u64) -> Checked<Map<Tile>> {
    let mut tiles = Map::filled(area, None);
    for saved in saved {
        let at = spot(saved.x, saved.y);
        let checked = require(area.contains(at), "there is no such cell on the \"boards\"")
            .and_then(|()| require(tiles[at].is_none(), "there are two entries"))
            .and_then(|()| tile(saved, tick));
        tiles[at] = Some(checked.map_err(|fault| format!("at tile {},{}, {fault}", at.x, at.y))?);
    }
    match tiles.iter().find(|(_, tile)| tile.is_none()) {
        Some((at, _)) => Err(format!("tile {},{} is missing", at.x, at.y)),
        None => Ok(Map::from_fn(area, |at| tiles[at].expect("none is missing"))),
    }
}

fn tile(saved: &SavedTile, tick: u64) -> Checked<Tile> {
    let zone = saved.zone.map(SavedUse::restore);
    let content = match (saved.road, &saved.building, saved.utility) {
        (false, None, None) => Content::Empty,
        (true, None, None) => Content::Road,
        (false, Some(saved), None) => Content::Building(building(saved, zone, tick)?),
        (false, None, Some(utility)) => Content::Utility(Utility::ALL[utility as usize]),
        _ => return Err("there is more than one of \"road\", \"building\" and \"utility\"".into()),
    };
    let level = within("elevation", saved.elevation, 0..=HIGHEST_GROUND)?;
    let climb = saved.slope.as_ref().map(|slope| Climb { toward: slope.toward, rise: slope.rise });
    climb.map(|climb| within("rise", climb.rise, 1..=HIGHEST_GROUND - level)).transpose()?;
    let ground = Cell { terrain: saved.terrain, level, climb, way: saved.way, cover: saved.cover, zone: Zone::None };
    let tile = Tile { ground, zone, content, inherited: saved.inherited };

    let is_developed = zone.is_some() || !(tile.is_empty() || tile.is_road());
    require(saved.way != Way::Road, "a road is written as \"road\":true")?;
    require(!ground.is_land() || level > 0, "there is land at sea level")?;
    require(tile.is_firm() || !is_developed, "there is a zone or a building where nothing can be built")?;
    require(!(tile.is_road() && saved.terrain == Terrain::Sea), "there is a road on the sea")?;
    require(zone.is_none() || tile.is_empty() || tile.building().is_some(), "a road or a utility is zoned")?;
    Ok(tile)
}

fn building(saved: &SavedBuilding, zone: Option<Use>, tick: u64) -> Checked<Building> {
    let usage = saved.usage.restore();
    require(saved.abandoned || zone == Some(usage), "a building in use lies outside its zone")?;
    require(!(saved.abandoned && saved.blocked), "a building is both abandoned and blocked")?;
    Ok(Building {
        usage,
        level: within("level", saved.level, 0.0..=TOP_LEVEL)?,
        built: within("built", saved.built, 0..=tick)?,
        abandoned: saved.abandoned,
        blocked: saved.blocked,
    })
}

fn gate(saved: &SavedGate, area: Patch) -> Checked<Gate> {
    let at = Spot::from(saved.at);
    require(area.contains(at) && !area.contains(at + saved.side.step()), "it isn't on the edge of the map")?;
    Ok(Gate { at, side: saved.side, level: within("elevation", saved.elevation, 1..=HIGHEST_GROUND)? })
}

fn fixture(saved: &SavedFixture, region: Region, tiles: &Map<Tile>) -> Checked<Fixture> {
    const LARGEST: f64 = 9.0;
    let (board, home) = (Spot::from(saved.board), saved.home.map(Spot::from));
    require(region.contains(board), "its \"board\" isn't one of the city's")?;
    for axis in 0..2 {
        within("centre", saved.centre[axis], 0.0..=BOARD.into())?;
        within("size", saved.size[axis], 0.05..=LARGEST)?;
    }
    require(Vec2::from(saved.front).is_normalized(), "its \"front\" isn't a unit vector")?;
    let base = within("base", saved.base, 0.0..=f64::from(HIGHEST_GROUND) * LEVEL)?;
    let lot = Lot {
        thing: saved.thing,
        centre: saved.centre.into(),
        front: saved.front.into(),
        size: saved.size.into(),
        base,
    };
    proportions(&lot)?;

    let fixture = Fixture { board, lot, home, awaits: saved.awaits };
    let is_under_it = |home| fixture.patch().contains(home) && tiles.is(home, |tile| tile.building().is_some());
    require(home.is_none_or(is_under_it), "its \"home\" isn't a tile under it that has a building")?;
    Ok(fixture)
}

/// The limits within which a thing can be modelled.
fn proportions(lot: &Lot) -> Checked<()> {
    use Thing::*;
    const NARROWEST_BUILDING: f64 = 0.4;
    let reach = |name, offset: Vec2| within(name, offset.length(), 0.001..=BOARD.into()).map(drop);
    if lot.door().is_some() || lot.building().is_some() {
        within("size", lot.size.min_element(), NARROWEST_BUILDING..=BOARD.into())?;
    }
    match lot.thing {
        House(building) | StiltHouse(building) | Warehouse(building) => {
            within("storeys", building.storeys, 1..=8)?;
            within("bays", building.bays, 1..=12)?;
            within("side_bays", building.side_bays, 1..=12)?;
            within("door", building.door, 0..=building.bays - 1)?;
            within("dormers", building.dormers, 0..=12).map(drop)
        }
        Lighthouse { approach, beam } => reach("beam", beam).and(approach.map_or(Ok(()), |to| reach("approach", to))),
        Breakwater { drift, .. } => within("drift", drift.abs(), 0.0..=BOARD.into()).map(drop),
        Beacon { approach } => reach("approach", approach),
        Crane { hook, .. } => reach("hook", hook),
        Lamp { bunting_to: Some(to) } => reach("bunting_to", to),
        Lamp { bunting_to: None } | Market | Landmark(_) | Containers | Timber | Cargo | Pier | PleasurePier => Ok(()),
        SwingBridge | Wheel | Boat { .. } | Dinghy | Buoy { .. } | Car | Person | Tree(_) | Bush | Boulder => Ok(()),
        Bench | Stall | Table | Fountain | Statue | Steps | BeachHut | Parasol | Campfire | Tackle | Planter => Ok(()),
        Washing | Allotment | Flowerbed | Bandstand | Barn | Haystack | Sheep | Cow | Stones | Skerry => Ok(()),
        Waterfall { height } => within("height", height, 0.5..=8.0).map(drop),
        Boardwalk | Boathouse | SeaGate | Reef | Slipway | Catch | Float | Crowd => Ok(()),
        Stacks | SeaFort | Civic(_) => Ok(()),
    }
}
