//! The shape of a building on one tile, from its use, its level and its theme.

use super::Scenery;
use crate::city::rules;
use crate::city::tile::{Building as State, Use};
use crate::geom::{Vec2, vec2};
use crate::grid::{Building, BuildingType, Civic, Gable, Grown, Lot, Ridge, Roof, Side, Spot, Thing};
use crate::world::{TRADES, compose};

/// For each use and tier.
const FORMS: [[BuildingType; 3]; 3] = [
    [BuildingType::House, BuildingType::Apartments, BuildingType::Highrise],
    [BuildingType::Shop, BuildingType::Emporium, BuildingType::Offices],
    [BuildingType::Workshop, BuildingType::Factory, BuildingType::Silos],
];
/// The storeys that a building may have, for each use and level.
const STOREYS: [[&[u8]; 6]; 3] = [
    [&[1], &[1, 1, 2, 2, 2], &[3], &[3, 4, 4], &[6, 7, 8], &[8, 9]],
    [&[2], &[2], &[2, 3, 3], &[3, 3, 4], &[5, 6, 7, 8, 9, 10], &[9, 10]],
    [&[1], &[1, 2], &[2], &[2, 3], &[5], &[6]],
];
/// Across the front and from front to back: in a row, on its own, and for a tower.
const TERRACED: Vec2 = vec2(0.97, 0.93);
const DETACHED: Vec2 = vec2(0.78, 0.8);
const SLENDER: Vec2 = vec2(0.86, 0.86);
const SETBACK: f64 = 0.04;

impl Scenery<'_> {
    pub(super) fn grown(&self, at: Spot, state: &State) -> Lot {
        let (front, form) = (self.front(at), form(state));
        let (mut building, size) = self.design(at, state);
        if size == TERRACED {
            building.party_walls = [front.next().opposite(), front.next()].map(|hand| self.party_wall(at, hand));
        }
        let forward = if size == SLENDER { 0.0 } else { 0.5 - SETBACK - size.y / 2.0 };
        self.lot(thing(form, building, state), at, front.vector() * forward, front.vector(), size)
    }

    fn design(&self, at: Spot, state: &State) -> (Building, Vec2) {
        // A rebuilding starts afresh, and a building that grows keeps its colours.
        let mut random = self.seed.at(at.x, at.y).at(state.built as i32, 0).stream("building");
        let (form, storeys) =
            (form(state), random.pick(STOREYS[state.usage as usize][usize::from(state.whole_level())]));
        // Neighbours take the theme's colours in turn, from a new start in each small block.
        let start = self.stream(at.div_euclid(Spot::splat(3)), "hue").int(0, 200);
        let hue = (start + at.rem_euclid(Spot::splat(3)).element_sum()) as u8;
        let (trade, stands_alone) = (random.pick(&TRADES), random.chance(0.3) || storeys == 1);
        let size = match form {
            BuildingType::Highrise
            | BuildingType::Offices
            | BuildingType::Silos
            | BuildingType::Factory
            | BuildingType::Workshop => SLENDER,
            BuildingType::House if stands_alone => DETACHED,
            _ => TERRACED,
        };
        let house = compose(self.rules, size, storeys, hue, &mut random);
        let plain = Building { gable: Gable::Plain, chimney: false, dormers: 0, ..house };
        let three_bays = Building { bays: 3, door: 1, ..plain };
        let building = match form {
            BuildingType::House | BuildingType::Apartments | BuildingType::Warehouse => house,
            BuildingType::Shop | BuildingType::Emporium => Building { trade: Some(trade), ..house },
            BuildingType::Highrise => Building { roof: Roof::Hipped, ..plain },
            BuildingType::Offices => Building { roof: Roof::Hipped, side_bays: 3, trade: Some(trade), ..three_bays },
            BuildingType::Workshop => {
                Building { roof: Roof::Pitched, ridge: Ridge::Across, gable: house.gable, ..three_bays }
            }
            BuildingType::Factory => Building { roof: Roof::Ridged, ridge: Ridge::Across, side_bays: 3, ..three_bays },
            BuildingType::Silos => Building { roof: Roof::Hipped, bays: 1, side_bays: 1, door: 0, ..plain },
        };
        (building, size)
    }

    /// How much of a side wall the next building of the row hides, in storeys and counting its roof.
    fn party_wall(&self, at: Spot, hand: Side) -> u8 {
        let next = at + hand.step();
        let Some(state) = self.city.tiles.get(next).and_then(|tile| tile.building()) else { return 0 };
        let (neighbour, size) = self.design(next, state);
        let is_in_line = self.cells[next].level == self.cells[at].level && self.front(next) == self.front(at);
        if size == TERRACED && is_in_line && !self.city.services.built_over[next] { neighbour.storeys + 1 } else { 0 }
    }
}

/// A house or a warehouse of a generated town, which keeps its shape.
pub fn listed(lot: &Lot, state: &State) -> Thing {
    match lot.thing {
        Thing::House(house) => thing(BuildingType::House, house, state),
        Thing::Warehouse(store) => thing(BuildingType::Warehouse, store, state),
        other => other,
    }
}

fn form(state: &State) -> BuildingType {
    FORMS[state.usage as usize][state.tier()]
}

fn thing(form: BuildingType, building: Building, state: &State) -> Thing {
    Thing::Civic(Civic::Grown(Grown {
        form,
        building,
        level: state.whole_level(),
        residents: if state.usage == Use::Residential { rules::occupants(state) } else { 0 },
        jobs: if state.usage == Use::Residential { 0 } else { rules::occupants(state) },
        abandoned: state.abandoned,
        blocked: state.blocked,
    }))
}
