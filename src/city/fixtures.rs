//! What a city takes whole from the generated world: landmarks, boats, old houses and their trees.

use super::City;
use super::tile::Content;
use crate::grid::{BOARD, Era, Lot, Patch, Spot};

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    pub board: Spot,
    pub lot: Lot,
    /// For a listed house or warehouse, the tile whose building it is.
    pub home: Option<Spot>,
    /// The population that will bring it. Zero once it stands.
    pub awaits: u32,
}

impl Fixture {
    /// The global cells that it reaches into.
    pub fn patch(&self) -> Patch {
        Patch::under(self.lot.footprint()).shifted(self.board * BOARD)
    }

    pub fn is_standing(&self) -> bool {
        self.awaits == 0
    }
}

/// The population at which a city that started bare gains this from its coast's generated town.
pub fn milestone(lot: &Lot) -> Option<u32> {
    lot.describe().era.map(|era| match era {
        Era::Passing => 40,
        Era::Harbour => 150,
        Era::Trade => 300,
        Era::Leisure => 500,
    })
}

impl City {
    pub(super) fn unveil_fixtures(&mut self, population: u32) {
        let due = self.fixtures.iter_mut().filter(|fixture| (1..=population).contains(&fixture.awaits));
        if due.map(|fixture| fixture.awaits = 0).count() > 0 {
            self.review_buildings();
        }
    }

    /// Removes all that the world had put on a tile, or meant to.
    pub(super) fn clear_site(&mut self, at: Spot) {
        self.remove_fixtures(|fixture| fixture.patch().contains(at));
        self.tiles[at].strip();
    }

    /// Removes the listed building of a tile, if it has one, and leaves any neighbour that leans over the tile.
    pub(super) fn pull_down_listed(&mut self, at: Spot) {
        self.remove_fixtures(|fixture| fixture.home == Some(at));
    }

    fn remove_fixtures(&mut self, is_doomed: impl Fn(&Fixture) -> bool) {
        for fixture in self.fixtures.extract_if(.., |fixture| is_doomed(fixture)) {
            if let Some(home) = fixture.home.filter(|&home| self.tiles[home].building().is_some()) {
                self.tiles[home].content = Content::Empty;
            }
        }
    }
}
