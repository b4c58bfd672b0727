//! A new city.

use super::economy::Economy;
use super::fixtures::{self, Fixture};
use super::grading::Gate;
use super::map::Map;
use super::services::Services;
use super::tile::{Building, Content, Tile, Use};
use super::traffic::Traffic;
use super::{City, planner};
use crate::grid::{BOARD, Board, Cell, Patch, QUAY_LEVEL, Region, Side, Spot, Terrain, Thing};
use crate::world::{Wishes, World};

const MOST_BOARDS: i64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The seed's coast, with its main roads and one house.
    Bare,
    /// The generated town and its surroundings.
    District,
    /// Level grass.
    Flat,
}

impl Start {
    pub fn chosen(from_district: bool, flat: bool) -> Self {
        match (from_district, flat) {
            (true, _) => Self::District,
            (_, true) => Self::Flat,
            _ => Self::Bare,
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FoundingError {
    #[error("a city has at most {MOST_BOARDS} boards, and this has {0}; choose fewer, such as 0,0:3,3")]
    TooLarge(i64),
    #[error("these boards are all sea; choose some in row 0 or above, such as 0,0:1,1")]
    NoLand,
}

/// The global cells of a region that is small enough for a city.
pub fn area(region: Region) -> Result<Patch, FoundingError> {
    let size = region.last - region.first + 1;
    match i64::from(size.x) * i64::from(size.y) {
        ..=MOST_BOARDS => Ok(Patch::new(region.origin(), (region.last + 1) * BOARD)),
        count => Err(FoundingError::TooLarge(count)),
    }
}

impl City {
    pub const USUAL_BOARDS: Region = Region { first: Spot::ZERO, last: Spot::ONE };

    /// `seed` must be trimmed and in NFC.
    pub fn found(seed: &str, wishes: Wishes, region: Region, start: Start) -> Result<Self, FoundingError> {
        let (area, world) = (area(region)?, World::new(seed, wishes.clone(), false));
        let rim = Patch::new(region.first, region.last + 1).grown(1);
        let grounds = Map::from_fn(rim, |position| world.ground(position));
        let boards = Map::from_fn(rim.grown(-1), |position| world.board(position));
        let split = |at: Spot| (at.div_euclid(Spot::splat(BOARD)), at.rem_euclid(Spot::splat(BOARD)));
        let ground = |at: Spot| grounds[split(at).0][split(at).1];

        let mut tiles = Map::from_fn(area, |at| match start {
            Start::Bare => Tile::from_cell(ground(at), false),
            Start::District => Tile::from_cell(boards[split(at).0].cells[split(at).1], true),
            Start::Flat => Tile::from_cell(Cell::bare(Terrain::Grass, QUAY_LEVEL), false),
        });
        if !tiles.values().iter().any(Tile::is_firm) {
            return Err(FoundingError::NoLand);
        }
        let fixtures: Vec<Fixture> = match start {
            Start::Bare => boards.values().iter().flat_map(|board| promise(board, &tiles)).collect(),
            Start::District => boards.values().iter().flat_map(|board| inherit(board, &mut tiles)).collect(),
            Start::Flat => Vec::new(),
        };
        let mut city = Self {
            seed: seed.to_owned(),
            wishes: Wishes { theme: Some(world.theme), ..wishes },
            region,
            woods: start == Start::Bare,
            services: Services::new(&tiles, &fixtures),
            tiles,
            gates: gates(area, ground),
            fixtures,
            economy: Economy::new(),
            traffic: Traffic::default(),
            tick: 0,
            random: world.seed.stream("city"),
        };
        if start == Start::Bare {
            city.build_first_house();
        }
        city.send_cars();
        Ok(city)
    }

    fn build_first_house(&mut self) {
        if let Some(at) = planner::first_plot(self) {
            self.tiles[at].zone = Some(Use::Residential);
            self.tiles[at].content = Content::Building(Building::new(Use::Residential, 0));
            self.clear_site(at);
            self.review_buildings();
        }
    }
}

fn gates(area: Patch, ground: impl Fn(Spot) -> Cell) -> Vec<Gate> {
    let outside = Side::ALL.into_iter().flat_map(|side| area.beside(side).spots().map(move |at| (at, side)));
    let gate = |(beyond, side): (Spot, Side)| {
        let level = ground(beyond).level_along(side.opposite()).filter(|_| ground(beyond).is_road())?;
        Some(Gate { at: beyond - side.step(), side, level })
    };
    outside.filter_map(gate).collect()
}

/// The landmarks and the shipping that a board will gain as the city grows.
fn promise(board: &Board, tiles: &Map<Tile>) -> Vec<Fixture> {
    let fixtures = board.lots.iter().filter_map(|lot| {
        let awaits = fixtures::milestone(lot)?;
        Some(Fixture { board: board.position, lot: lot.clone(), home: None, awaits })
    });
    // The generated town may have moved earth to make room for it.
    let has_its_ground = |fixture: &Fixture| {
        Patch::under(fixture.lot.footprint()).on_board().spots().all(|at| {
            let (bare, built) = (tiles[board.origin() + at].ground, board.cells[at]);
            (bare.terrain, bare.level) == (built.terrain, built.level)
        })
    };
    fixtures.filter(has_its_ground).collect()
}

/// All that stands on a board but its cars. Each house and warehouse becomes the building of one tile under it.
fn inherit(board: &Board, tiles: &mut Map<Tile>) -> Vec<Fixture> {
    let lots = board.lots.iter().filter(|lot| lot.thing != Thing::Car);
    let mut fixtures: Vec<Fixture> =
        lots.map(|lot| Fixture { board: board.position, lot: lot.clone(), home: None, awaits: 0 }).collect();
    for fixture in &mut fixtures {
        let usage = match fixture.lot.thing {
            Thing::House(house) if house.trade.is_some() => Use::Commercial,
            Thing::House(_) => Use::Residential,
            Thing::Warehouse(_) => Use::Industrial,
            _ => continue,
        };
        let middle = board.origin() + fixture.lot.cell();
        let free = tiles.within(fixture.patch()).filter(|&at| tiles[at].is_empty() && tiles[at].is_firm());
        fixture.home = free.min_by_key(|&at| at.distance_squared(middle));
        if let Some(home) = fixture.home {
            (tiles[home].zone, tiles[home].content) = (Some(usage), Content::Building(Building::new(usage, 0)));
        }
    }
    fixtures
}
