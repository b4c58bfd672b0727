//! What a city takes whole from the generated world: landmarks, boats, old houses and their trees.

use super::City;
use super::tile::Content;
use crate::grid::{BOARD, Lot, Patch, Spot, Thing};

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

    /// Whether it must be bulldozed to make room. Anything less is swept away by whatever is put there.
    pub fn is_solid(&self) -> bool {
        self.lot.door().is_some()
            || matches!(
                self.lot.thing,
                Thing::Crane { .. } | Thing::Lighthouse { .. } | Thing::Wheel | Thing::Bandstand
            )
    }
}

/// The population at which a city that started bare gains this from its coast's generated town.
pub fn milestone(thing: &Thing) -> Option<u32> {
    match thing {
        Thing::Boat { under_way: true, .. } | Thing::Dinghy | Thing::Buoy { .. } => Some(40),
        Thing::Breakwater { .. }
        | Thing::Lighthouse { .. }
        | Thing::Beacon { .. }
        | Thing::Pier
        | Thing::Boat { .. } => Some(150),
        Thing::Crane { .. } | Thing::Containers | Thing::Timber | Thing::Market => Some(300),
        Thing::Crown(_) | Thing::Wheel | Thing::PleasurePier | Thing::BeachHut | Thing::Parasol => Some(500),
        _ => None,
    }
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
