//! What makes a town of the tiles: gardens, squares, lamps, people, and woods on the land left over.

use super::Scenery;
use crate::city::tile::{Content, Tile, Use};
use crate::geom::{Vec2, direction, smoothstep, vec2};
use crate::grid::{Cell, Cover, Lot, Side, Spot, Terrain, Thing, Way};
use crate::random::Stream;

/// Lamps stand on every so many tiles of a street.
const LAMPS_EVERY: i32 = 3;
/// From the middle of a road to the middle of its footway.
const FOOTWAY: f64 = 0.43;
/// The width of a wood, roughly, in cells.
const WOOD: f64 = 6.0;

impl Scenery<'_> {
    /// How many of the tiles round one pass a test.
    fn count_round(&self, at: Spot, radius: i32, test: impl Fn(&Tile) -> bool) -> usize {
        self.city.tiles.around(at, radius).filter(|&near| test(&self.city.tiles[near])).count()
    }

    fn is_in_town(&self, at: Spot, radius: i32) -> bool {
        self.count_round(at, radius, |tile| tile.occupied().is_some()) > 0
    }

    /// A cell with the surface that suits what stands on it and round it.
    pub(super) fn surfaced(&self, at: Spot) -> Cell {
        let (tile, cell) = (&self.city.tiles[at], self.cells[at]);
        let shops = || self.count_round(at, 1, |tile| tile.zone == Some(Use::Commercial));
        let (way, cover) = match tile.content {
            _ if cell.cover == Cover::Archway && !self.carries_a_footbridge(at) => (cell.way, Cover::Wild),
            _ if tile.inherited || cell.is_way() || !tile.is_firm() => return cell,
            Content::Building(home) if home.usage == Use::Residential && home.tier() == 0 => (Way::None, Cover::Garden),
            Content::Building(_) | Content::Utility(_) => (Way::None, Cover::Paved),
            _ if tile.zone.is_some() => (Way::None, Cover::Garden),
            _ if cell.terrain == Terrain::Quay || self.is_forecourt(at) => (Way::Square, Cover::Paved),
            _ if shops() >= 2 && self.cells.sides(at, Cell::is_road).next().is_some() => (Way::Square, Cover::Paved),
            _ if self.city.services.built_over[at] || self.count_round(at, 1, |tile| tile.zone.is_some()) >= 3 => {
                (Way::None, Cover::Garden)
            }
            _ => return cell,
        };
        Cell { way, cover, ..cell }
    }

    fn carries_a_footbridge(&self, at: Spot) -> bool {
        let is_lane_above = |cell: &Cell| cell.is_way() && !cell.is_road() && cell.level > self.cells[at].level;
        self.cells[at].is_road() && self.cells.sides(at, is_lane_above).count() == 2
    }

    /// Whether a tile lies before the door of a landmark, and level with it.
    fn is_forecourt(&self, at: Spot) -> bool {
        let is_beside_one = self.city.services.built_over.sides(at, |&over| over).next().is_some();
        let mut landmarks =
            self.city.fixtures.iter().filter(|fixture| {
                fixture.is_standing() && matches!(fixture.lot.thing, Thing::Market | Thing::Landmark(_))
            });
        is_beside_one
            && landmarks.any(|fixture| {
                fixture.patch().shifted(fixture.lot.front.round().as_ivec2()).contains(at)
                    && (fixture.lot.base - self.cells[at].height()).abs() < 1e-6
            })
    }

    pub(super) fn dress(&self, at: Spot, lots: &mut Vec<Lot>) {
        let (tile, cell, mut random) = (&self.city.tiles[at], &self.cells[at], self.stream(at, "dressing"));
        match (cell.way, cell.cover) {
            _ if tile.inherited || self.furnished[at] || !cell.is_land() => {}
            (Way::Road, _) => self.street(at, &mut random, lots),
            _ if !tile.is_empty() || tile.zone.is_some() => {}
            (Way::Square, _) => self.square(at, &mut random, lots),
            (Way::None, Cover::Garden) => lots.extend(self.garden(at, &mut random)),
            (Way::None, Cover::Wild) if self.city.woods => lots.extend(self.wilderness(at, &mut random)),
            _ => {}
        }
    }

    fn street(&self, at: Spot, random: &mut Stream, lots: &mut Vec<Lot>) {
        let kerbs: Vec<Side> = self.cells.sides(at, |next| !next.is_road()).collect();
        if kerbs.is_empty() || self.cells[at].climb.is_some() || !self.is_in_town(at, 1) {
            return;
        }
        let side = random.pick(&kerbs);
        let (out, along) = (side.vector(), side.next().vector());
        if (at.x + at.y).rem_euclid(LAMPS_EVERY) == 0 {
            // At the end of the tile, clear of any awning.
            lots.push(self.lamp(at, out * FOOTWAY + along * 0.45, out));
        } else if random.chance(0.2) {
            lots.push(self.person(at, out * (FOOTWAY - 0.02) + along * random.jitter(0.3), along));
        }
    }

    fn square(&self, at: Spot, random: &mut Stream, lots: &mut Vec<Lot>) {
        if !self.is_in_town(at, 4) {
            return;
        }
        let water = self.cells.sides(at, Cell::is_water).next();
        let front = water.unwrap_or_else(|| self.front(at)).vector();
        if (at.x + at.y).rem_euclid(LAMPS_EVERY) == 0 && self.cells[at].terrain == Terrain::Quay {
            return lots.push(self.lamp(at, front * 0.27, front));
        }
        let street_tree = Thing::Tree(random.pick(self.rules.street_trees));
        let furniture = match (self.cells[at].terrain == Terrain::Quay, random.int(0, 9)) {
            (true, 0..=1) if water.is_some() => Some((Thing::Bench, vec2(0.42, 0.18))),
            (true, 2) => Some((Thing::Cargo, vec2(0.5, 0.36))),
            (true, 3) | (false, 0..=1) => Some((Thing::Table, Vec2::splat(0.56))),
            (true, 4) | (false, 2..=3) => Some((Thing::Stall, vec2(0.72, 0.5))),
            (false, 4) => Some((Thing::Fountain, Vec2::splat(0.7))),
            (false, 5) => Some((Thing::Statue, Vec2::splat(0.4))),
            (false, 6..=8) => Some((street_tree, Vec2::splat(0.6))),
            _ => None,
        };
        lots.extend(furniture.map(|(thing, size)| self.lot(thing, at, Vec2::ZERO, front, size)));
        if random.chance(0.55) {
            let facing = direction(random.range(0.0, 360.0));
            lots.push(self.person(at, front.perp() * random.jitter(0.3) - front * 0.43, facing));
        }
    }

    fn garden(&self, at: Spot, random: &mut Stream) -> Option<Lot> {
        let (thing, size) = match random.int(0, 19) {
            0..=11 if !self.would_hide_a_street(at) => {
                (Thing::Tree(random.pick(self.rules.garden_trees)), Vec2::splat(random.range(0.6, 0.9)))
            }
            12..=13 => (Thing::Washing, vec2(0.8, 0.16)),
            14..=15 => (Thing::Allotment, vec2(0.76, 0.56)),
            16..=18 => (Thing::Bush, Vec2::splat(random.range(0.3, 0.42))),
            _ => return None,
        };
        Some(self.scattered(at, thing, size, random))
    }

    fn wilderness(&self, at: Spot, random: &mut Stream) -> Option<Lot> {
        let point = at.as_dvec2() / WOOD;
        let wooded = smoothstep(0.45, 0.7, self.seed.noise("woods").smooth(point.x, point.y));
        let is_exposed =
            self.cells[at].terrain != Terrain::Grass || self.count_round(at, 1, |tile| !tile.is_firm()) > 0;
        let (thing, girth) = match random.float() {
            roll if !is_exposed && !self.would_hide_a_street(at) && roll < 0.1 + 0.55 * wooded => {
                (Thing::Tree(random.pick(self.rules.wild_trees)), random.range(0.58, 0.95))
            }
            0.96.. => (Thing::Boulder, random.range(0.25, 0.42)),
            0.86.. => (Thing::Bush, random.range(0.26, 0.42)),
            _ => return None,
        };
        Some(self.scattered(at, thing, Vec2::splat(girth), random))
    }

    /// From the sea, that is.
    fn would_hide_a_street(&self, at: Spot) -> bool {
        [Spot::X, Spot::Y, Spot::ONE].into_iter().any(|behind| self.cells.is(at + behind, Cell::is_road))
    }

    /// Somewhere in its tile, and in the very middle where the edge of a cliff may wander near.
    fn scattered(&self, at: Spot, thing: Thing, size: Vec2, random: &mut Stream) -> Lot {
        let is_level = self.cells.around(at, 1).all(|near| self.cells[near].level == self.cells[at].level);
        let room = if is_level { (1.0 - size.max_element()) / 2.0 } else { 0.0 };
        let offset = vec2(random.jitter(room), random.jitter(room));
        self.lot(thing, at, offset, random.pick(&Side::ALL).vector(), size)
    }

    fn lamp(&self, at: Spot, offset: Vec2, front: Vec2) -> Lot {
        self.lot(Thing::Lamp { bunting_to: None }, at, offset, front, Vec2::splat(0.1))
    }

    fn person(&self, at: Spot, offset: Vec2, facing: Vec2) -> Lot {
        self.lot(Thing::Person, at, offset, facing, Vec2::splat(0.08))
    }
}
