//! A day in the life of each tile: building, growing, being abandoned and being cleared.

use super::City;
use super::rules::{self, DRIFT, LISTED_LEVEL, ROAD_REACH, STARTER_LEVEL, TOP_LEVEL};
use super::tile::{Building, Content, Use};
use crate::grid::{Side, Spot};

impl City {
    pub(super) fn grow(&mut self) {
        let mut has_changed = false;
        for at in self.tiles.area.spots() {
            let tile = &self.tiles[at];
            // A ruin on land with no zone stands until it is bulldozed.
            let Some(zone) = tile.zone else { continue };
            has_changed |= match tile.content {
                Content::Empty => self.try_to_build(at, zone),
                Content::Building(ruin) if ruin.abandoned => self.try_to_clear(at, zone),
                Content::Building(building) => self.live(at, building),
                Content::Road | Content::Utility(_) => false,
            };
        }
        if has_changed {
            self.review_buildings();
        }
    }

    /// The growth gate: whether a road lies within reach, through the same zone or empty land of any zone.
    pub(super) fn has_road_access(&self, plot: Spot, zone: Use) -> bool {
        const WIDTH: i32 = 2 * ROAD_REACH + 1;
        let mut seen = [false; (WIDTH * WIDTH) as usize];
        let mut is_new = |at: Spot| {
            let within = at - plot + ROAD_REACH;
            !std::mem::replace(&mut seen[(within.y * WIDTH + within.x) as usize], true)
        };
        let mut reached = vec![(plot, 0)];
        let mut visited = 0;
        while let Some(&(at, steps)) = reached.get(visited) {
            visited += 1;
            for next in Side::ALL.map(|side| at + side.step()) {
                let Some(tile) = self.tiles.get(next) else { continue };
                if tile.is_road() {
                    return true;
                }
                let is_open = tile.zone == Some(zone) || (tile.zone.is_some() && tile.is_empty());
                if is_open && steps + 1 < ROAD_REACH && is_new(next) {
                    reached.push((next, steps + 1));
                }
            }
        }
        false
    }

    fn try_to_build(&mut self, at: Spot, zone: Use) -> bool {
        // The gate is searched afresh, and so is never stale. The dice go first, which makes the search rare.
        let builds = self.random.chance(rules::build_chance(self.economy.demand[zone]))
            && !self.services.built_over[at]
            && self.has_road_access(at, zone);
        if builds {
            self.clear_site(at);
            self.tiles[at].content = Content::Building(Building::new(zone, self.tick));
        }
        builds
    }

    fn try_to_clear(&mut self, at: Spot, zone: Use) -> bool {
        let clears = self.random.chance(rules::clear_chance(self.economy.demand[zone]));
        if clears {
            self.tiles[at].content = Content::Empty;
            self.pull_down_listed(at);
        }
        clears
    }

    /// Returns whether the building was abandoned.
    fn live(&mut self, at: Spot, mut building: Building) -> bool {
        let (demand, age) = (self.economy.demand[building.usage], self.tick - building.built);
        let risk = rules::abandon_chance(demand, age);
        if risk > 0.0 && self.random.chance(risk) {
            building.abandon();
        } else {
            let utilities = rules::count_utilities(self.services.coverage[at]);
            let target = rules::target_level(self.services.land_value[at], utilities, age, demand);
            let wanted = rules::to_thousandths(building.level + (target - building.level).clamp(-DRIFT, DRIFT));
            let ceiling = match utilities {
                ..2 => STARTER_LEVEL,
                _ if self.tiles[at].inherited => LISTED_LEVEL,
                _ => TOP_LEVEL,
            };
            building.level = wanted.min(ceiling);
            building.blocked = utilities < 2 && wanted > ceiling;
        }
        self.tiles[at].content = Content::Building(building);
        building.abandoned
    }
}
