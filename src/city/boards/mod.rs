//! A city as boards, in the same schema as the world's.
//!
//! Every choice here is keyed by its tile, so that a change in one place moves nothing elsewhere.

mod buildings;
mod cars;
mod dressing;

pub use cars::Journey;

use super::City;
use super::fixtures::Fixture;
use super::map::Map;
use super::tile::{Content, Utility};
use crate::geom::Vec2;
use crate::grid::{BOARD, Board, Cell, Cells, Civic, Lot, Patch, Side, Spot, Thing};
use crate::random::{Seed, Stream};
use crate::themes::{Theme, ThemeRules};

struct Scenery<'a> {
    city: &'a City,
    cells: Map<Cell>,
    /// The tiles that a standing fixture reaches into.
    furnished: Map<bool>,
    journeys: Vec<Journey>,
    rules: &'static ThemeRules,
    seed: Seed,
}

impl City {
    /// Every board of the city, row by row, built in the manner of `theme`.
    pub fn boards(&self, theme: Theme) -> Vec<Board> {
        let mut furnished = Map::filled(self.tiles.area, false);
        for fixture in self.fixtures.iter().filter(|fixture| fixture.is_standing()) {
            furnished.within(fixture.patch()).for_each(|at| furnished[at] = true);
        }
        let (rules, journeys) = (theme.rules(self.wishes().series), self.journeys());
        let mut scenery =
            Scenery { city: self, cells: self.cells(), furnished, journeys, rules, seed: self.key("scenery") };
        scenery.cells = Map::from_fn(self.tiles.area, |at| scenery.surfaced(at));
        self.region.boards().map(|position| scenery.board(position)).collect()
    }
}

impl Scenery<'_> {
    fn board(&self, position: Spot) -> Board {
        let origin = position * BOARD;
        let fixtures = self.city.fixtures.iter().filter(|fixture| fixture.board == position && fixture.is_standing());
        let mut lots: Vec<Lot> = fixtures.map(|fixture| self.listed(fixture)).collect();
        let mut trimmings = Vec::new();
        for at in Patch::BOARD.shifted(origin).spots() {
            lots.extend(self.occupant(at));
            self.dress(at, &mut trimmings);
        }
        self.add_cars(position, &mut lots);
        lots.extend(trimmings);
        lots.truncate(Board::MOST_LOTS);
        Board { position, cells: Cells::from_fn(|at| self.cells[origin + at]), lots }
    }

    /// What the player or the rules have put on a tile.
    fn occupant(&self, at: Spot) -> Option<Lot> {
        let tile = &self.city.tiles[at];
        let (civic, width) = match tile.content {
            _ if self.city.services.built_over[at] => return None,
            Content::Road => return None,
            Content::Building(building) => return Some(self.grown(at, &building)),
            Content::Utility(Utility::Power) => (Civic::PowerPlant, 0.94),
            Content::Utility(Utility::Water) => (Civic::WaterTower, 0.84),
            Content::Empty if tile.inherited => return None,
            Content::Empty => (Civic::Plot(tile.zone?.zone()), 0.84),
        };
        Some(self.lot(Thing::Civic(civic), at, Vec2::ZERO, self.front(at).vector(), Vec2::splat(width)))
    }

    /// A fixture, with its state if it is a building of the city.
    fn listed(&self, fixture: &Fixture) -> Lot {
        let building = fixture.home.and_then(|home| self.city.tiles[home].building());
        Lot { thing: building.map_or(fixture.lot.thing, |state| buildings::listed(&fixture.lot, state)), ..fixture.lot }
    }

    /// A lot on the ground of a tile, `offset` from its middle.
    fn lot(&self, thing: Thing, at: Spot, offset: Vec2, front: Vec2, size: Vec2) -> Lot {
        let centre = at.rem_euclid(Spot::splat(BOARD)).as_dvec2() + 0.5 + offset;
        Lot { thing, centre, front, size, base: self.cells[at].height_at(offset + 0.5) }
    }

    fn stream(&self, at: Spot, purpose: &str) -> Stream {
        self.seed.at(at.x, at.y).stream(purpose)
    }

    /// The side toward the nearest road. Of two as near, the more level wins, and then the one toward the sea.
    fn front(&self, at: Spot) -> Side {
        const SEAWARD_FIRST: [Side; 4] = [Side::South, Side::West, Side::East, Side::North];
        let remoteness = |side: &Side| {
            let mut ahead = (1..=super::rules::ROAD_REACH).map(|steps| (steps, at + side.step() * steps));
            let road = ahead.find(|&(_, there)| self.city.tiles.is(there, |tile| tile.is_road()));
            road.map_or((i32::MAX, 0), |(steps, road)| (steps, (self.cells[road].level - self.cells[at].level).abs()))
        };
        SEAWARD_FIRST.into_iter().min_by_key(remoteness).unwrap_or(Side::South)
    }
}
