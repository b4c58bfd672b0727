//! The heights of the roads, such that a car can drive from any road tile to any next to it.
//!
//! Bends and junctions are level and straight tiles may slope. Within those rules a road lies as high as the ground
//! lets it, so it takes a step in the land by a cutting.

use super::map::Map;
use super::tile::Tile;
use crate::grid::{Cell, Climb, QUAY_LEVEL, Side, Spot, Way, Zone};

/// The most that a road climbs in one tile, in levels.
const STEEPEST: i32 = 4;

/// Where a main road of the world reaches the city's edge, and at what level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub at: Spot,
    pub side: Side,
    pub level: i32,
}

/// A road tile, whose level matters along two of its sides if it is straight, and along all four if not.
struct Stretch {
    at: Spot,
    sides: &'static [Side],
}

/// A level for the middle of each side of each tile, on a grid twice as fine.
struct Levels(Map<i32>);

pub fn grade(tiles: &Map<Tile>, gates: &[Gate]) -> Map<Cell> {
    let gates: Vec<&Gate> = gates.iter().filter(|gate| tiles[gate.at].is_road()).collect();
    let roads: Vec<Stretch> =
        tiles.iter().filter(|(_, tile)| tile.is_road()).map(|(at, _)| Stretch::new(tiles, &gates, at)).collect();

    let (mut highest, mut depths) = (Levels::unbounded(tiles), Levels::unbounded(tiles));
    for road in &roads {
        let ground = &tiles[road.at].ground;
        for &side in road.sides {
            highest.lower(road.at, side, ground.level_along(side).unwrap_or(ground.level).max(QUAY_LEVEL));
        }
    }
    // A gate also holds a road up. That is the same problem upside down.
    for gate in &gates {
        highest.lower(gate.at, gate.side, gate.level);
        depths.lower(gate.at, gate.side, -gate.level);
    }
    highest.ease(&roads);
    depths.ease(&roads);

    let mut cells = Map::from_fn(tiles.area, |at| without_road(&tiles[at]));
    for road in &roads {
        let [first, second] = [road.sides[0], road.sides[1]];
        let [one, other] = [first, second].map(|side| highest.along(road.at, side).max(-depths.along(road.at, side)));
        let climb = Climb { toward: if one > other { first } else { second }, rise: (one - other).abs() };
        let cell = &mut cells[road.at];
        (cell.way, cell.level, cell.climb) = (Way::Road, one.min(other), (one != other).then_some(climb));
    }
    cells
}

fn without_road(tile: &Tile) -> Cell {
    let ground = tile.ground;
    Cell {
        level: if ground.is_land() || ground.is_way() { ground.level } else { 0 },
        climb: ground.climb.filter(|_| ground.is_way()),
        zone: tile.zone.map_or(Zone::None, |usage| usage.zone()),
        ..ground
    }
}

impl Stretch {
    fn new(tiles: &Map<Tile>, gates: &[&Gate], at: Spot) -> Self {
        let goes = |side: &Side| {
            tiles.is(at + side.step(), Tile::is_road) || gates.iter().any(|gate| (gate.at, gate.side) == (at, *side))
        };
        let (along_x, along_y) = (&[Side::West, Side::East], &[Side::South, Side::North]);
        let sides: &[Side] = match (along_x.iter().any(goes), along_y.iter().any(goes)) {
            (true, false) => along_x,
            (false, true) => along_y,
            _ => &Side::ALL,
        };
        Self { at, sides }
    }
}

impl Levels {
    fn unbounded(tiles: &Map<Tile>) -> Self {
        const FAR_ABOVE: i32 = 1 << 20;
        Self(Map::filled(crate::grid::Patch::new(tiles.area.min * 2, tiles.area.end * 2).grown(1), FAR_ABOVE))
    }

    fn along(&self, at: Spot, side: Side) -> i32 {
        self.0[at * 2 + side.step()]
    }

    /// Returns whether it was higher.
    fn lower(&mut self, at: Spot, side: Side, level: i32) -> bool {
        let held = &mut self.0[at * 2 + side.step()];
        std::mem::replace(held, level.min(*held)) > level
    }

    /// Lowers levels until no tile is steeper than it may be.
    fn ease(&mut self, roads: &[Stretch]) {
        let mut has_moved = true;
        while std::mem::take(&mut has_moved) {
            for road in roads.iter().chain(roads.iter().rev()) {
                let lowest = road.sides.iter().map(|&side| self.along(road.at, side)).fold(i32::MAX, i32::min);
                let limit = lowest + if road.sides.len() == 2 { STEEPEST } else { 0 };
                road.sides.iter().for_each(|&side| has_moved |= self.lower(road.at, side, limit));
            }
        }
    }
}
