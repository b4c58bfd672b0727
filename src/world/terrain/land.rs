//! The lie of the land: shore, heights, rivers and main roads, each a function of the global cell.

use std::sync::Arc;

use super::offshore;
use super::routes::{Column, Routes};
use crate::geom::{lerp, smoothstep};
use crate::grid::{BOARD, Cell, Cells, Climb, QUAY_LEVEL, Side, Spot, Terrain, Way, spot};
use crate::random::Noise;
use crate::world::World;
use crate::world::harbour::levels::HIGHEST;
use crate::world::harbour::port::Port;

/// Open country rises in steps of this many levels, and has this many steps.
const STEP: i32 = 4;
const STEPS: f64 = 4.0;
/// The most that a road climbs in one cell, in levels.
const GRADIENT: i32 = 2;
/// The cells that a road needs to climb from the lowest land to the highest.
const LONGEST_RAMP: i32 = (HIGHEST - QUAY_LEVEL) / GRADIENT;
/// How far past the board's edges a road looks, in cells.
const MARGIN: i32 = LONGEST_RAMP + 1;
/// The `y` at which a lane ends, in the last board that it serves.
const LANE_END: i32 = 11;
/// Within this many cells, the shore and the heights bend to meet a port's.
const PORT_REACH: f64 = 8.0;

/// Enough of the world to work out one board.
pub struct Land {
    routes: Routes,
    position: Spot,
    /// For the board's own column and the two on each side.
    columns: [(Column, Option<Arc<Port>>); 5],
    /// The road of the board's own row and of the two on each side.
    rows: [Option<i32>; 5],
    /// For each `x` from `MARGIN` west of the board: the `y` of the shore, and how sandy it is.
    shores: Vec<(f64, f64)>,
    coast: Noise,
    hills: Noise,
    meander: Noise,
}

impl Land {
    pub fn around(world: &World, position: Spot) -> Self {
        let (routes, seed) = (world.routes, world.routes.seed);
        let columns = [-2, -1, 0, 1, 2].map(|offset| {
            let column = routes.column(position.x + offset);
            let in_reach = (0..=2).contains(&position.y) && offset.abs() < 2;
            let port = column.port.zip(column.road).filter(|_| in_reach).map(|(layout, road)| {
                let x = position.x + offset;
                match x {
                    0 => Arc::clone(world.home_port()),
                    _ => Arc::new(Port::new(seed.at(x, 0), layout, spot(road, routes.coast_road), routes.locale, None)),
                }
            });
            (column, port)
        });
        let [coast, arcs, hills, meander] = ["coast", "arcs", "hills", "meander"].map(|purpose| seed.noise(purpose));
        let rows = [-2, -1, 0, 1, 2].map(|offset| routes.row_road(position.y + offset));
        let shore = |x: i32| {
            let x = f64::from(position.x * BOARD + x) + 0.5;
            (
                lerp(1.5, f64::from(routes.coast_road) - 1.5, smoothstep(0.25, 0.75, coast.at(x / 13.0, 0.0))),
                arcs.at(x / 9.0, 0.0),
            )
        };
        let shores = (-MARGIN..BOARD + MARGIN).map(shore).collect();
        Self { routes, position, columns, rows, shores, coast, hills, meander }
    }

    /// The port on this board, if it has one.
    pub fn port(&self) -> Option<&Port> {
        self.columns[2].1.as_deref().filter(|_| self.position.y == 0)
    }

    pub fn cells(&self) -> Cells<Cell> {
        let origin = self.position * BOARD;
        let mut cells = Cells::from_fn(|at| self.natural(origin + at));
        if let Some(y) = self.routes.row_road(self.position.y) {
            self.lay(&mut cells, Way::Road, spot(0, y), Side::East, 0..BOARD);
        }
        if let Some(x) = self.columns[2].0.road.filter(|_| self.position.y >= 0) {
            // It runs down to the waterfront, and leaves the quay's edge to those on foot.
            let terrain = |y: i32| cells[spot(x, y.max(0))].terrain;
            let is_below_a_cliff =
                |y: i32| self.port().is_some_and(|port| port.cells[spot(x, y)].level < port.cells[port.crossing].level);
            let is_firm = |y: i32| {
                (terrain(y) == Terrain::Grass && !is_below_a_cliff(y))
                    || (y - 1..=y + 1).any(|y| terrain(y) == Terrain::River)
            };
            let waterfront = (0..self.routes.coast_road).rfind(|&y| !is_firm(y)).filter(|_| self.position.y == 0);
            let start =
                waterfront.map_or(0, |y| (y + 1 + i32::from(!cells[spot(x, y)].is_land())).min(self.routes.coast_road));
            self.lay(&mut cells, Way::Road, spot(x, 0), Side::North, start..BOARD);
        }
        if let Some(x) = self.columns[2].0.lane.filter(|_| self.position.y >= 0) {
            // It leaves a row's road to serve the roadless boards north of it, and ends in the last of them.
            let (own, next) = (self.routes.row_road(self.position.y), self.routes.row_road(self.position.y + 1));
            let end = if next.is_none() {
                BOARD
            } else if own.is_none() {
                LANE_END
            } else {
                0
            };
            self.lay(&mut cells, Way::Lane, spot(x, 0), Side::North, own.map_or(0, |road| road + 1)..end);
        }
        cells
    }

    /// How far a cell of this board lies from the nearest port's, in cells.
    pub fn distance_from_port(&self, at: Spot) -> f64 {
        let ports = (-2..=2).zip(&self.columns).filter(|(_, (column, _))| column.port.is_some());
        let gaps = ports.map(|(offset, _)| at + spot(-offset, self.position.y.min(3)) * BOARD);
        gaps.map(|at| (at - at.clamp(Spot::ZERO, Spot::splat(BOARD))).as_dvec2().length()).fold(f64::INFINITY, f64::min)
    }

    fn column(&self, x: i32) -> &(Column, Option<Arc<Port>>) {
        &self.columns[(x.div_euclid(BOARD) - self.position.x + 2).clamp(0, 4) as usize]
    }

    fn row_road(&self, y: i32) -> Option<i32> {
        self.rows[(y.div_euclid(BOARD) - self.position.y + 2).clamp(0, 4) as usize]
    }

    /// How high the hills would have a cell, from 0 to 1. They level off round a crossroads, to seat a village.
    fn hilliness(&self, at: Spot) -> f64 {
        const LEVEL_WITHIN: [f64; 2] = [9.0, 4.5];
        let nearest = |own: i32, road: &dyn Fn(i32) -> Option<i32>| {
            let roads =
                [own - BOARD / 2, own + BOARD / 2].map(|probe| Some(probe.div_euclid(BOARD) * BOARD + road(probe)?));
            roads.into_iter().flatten().min_by_key(|road| (road - own).abs())
        };
        let mut point = at.as_dvec2();
        if let (Some(x), Some(y)) = (nearest(at.x, &|x| self.column(x).0.road), nearest(at.y, &|y| self.row_road(y))) {
            let crossing = spot(x, y).as_dvec2();
            point = point.lerp(crossing, smoothstep(LEVEL_WITHIN[0], LEVEL_WITHIN[1], point.distance(crossing)));
        }
        let (broad, fine) = (point / 19.0, point / 8.0);
        smoothstep(0.22, 0.8, self.hills.smooth(broad.x, broad.y) * 0.8 + self.hills.smooth(fine.y, fine.x) * 0.2)
    }

    /// The port nearest a cell, the cell of it that is nearest, and how strongly it pulls, from 0 to 1.
    fn nearest_port(&self, at: Spot) -> Option<(&Port, Spot, f64)> {
        [0, -BOARD / 2, BOARD / 2].into_iter().find_map(|shift| {
            let port = self.column(at.x + shift).1.as_deref()?;
            let within = at - spot((at.x + shift).div_euclid(BOARD) * BOARD, 0);
            let nearest = within.clamp(Spot::ZERO, Spot::splat(BOARD - 1));
            Some((port, nearest, smoothstep(PORT_REACH, 1.0, (within - nearest).as_dvec2().length())))
        })
    }

    /// A cell as it is without roads.
    fn natural(&self, at: Spot) -> Cell {
        if at.y < 1 {
            return offshore::cell(self.routes.seed, at);
        }
        let port = self.nearest_port(at);
        if let Some((port, nearest, _)) = port
            && self.column(at.x).1.is_some()
            && at.y < BOARD
        {
            return port.cells[nearest];
        }
        let point = at.as_dvec2() + 0.5;
        let last = f64::from(self.routes.coast_road) - 1.5;
        let (mut shore, mut sandiness) = self.shores[(at.x - self.position.x * BOARD + MARGIN) as usize];
        if let Some((port, nearest, pull)) = port {
            shore = lerp(shore, port.shore_at(nearest.x), pull);
        }
        let from_river = self.distance_from_river(at);
        // The shore is ragged, but not where it has to meet a port, a river's mouth or the road.
        let freedom = (1.0 - port.map_or(0.0, |(_, _, pull)| pull))
            * smoothstep(1.0, 5.0, from_river)
            * smoothstep(last + 1.0, last - 2.0, point.y);
        let inland = point.y - shore
            + if freedom > 0.0 {
                freedom * (self.coast.smooth(point.x / 3.6, point.y / 3.6 + 9.0) - 0.5) * 5.0
            } else {
                0.0
            };
        if inland < 0.0 {
            return Cell::SEA;
        }
        if from_river < 0.0 {
            return Cell::bare(Terrain::River, 0);
        }
        if let Some((port, nearest, pull)) = port {
            let edge = port.cells[spot(nearest.x, port.shore_at(nearest.x) as i32)];
            sandiness = lerp(sandiness, f64::from(u8::from(edge.terrain == Terrain::Beach)), pull);
        }
        if inland < smoothstep(0.46, 0.6, sandiness) * 2.6 && at.y < self.routes.coast_road {
            return Cell::bare(Terrain::Beach, 0);
        }

        let cliffs = smoothstep(0.5, 0.3, sandiness) * 2.0;
        let mut steps = (self.hilliness(at) * (STEPS + 0.9)).min(cliffs + inland / 3.0);
        if let Some((port, nearest, pull)) = port {
            let level = port.cells[nearest].level.max(QUAY_LEVEL);
            steps = lerp(steps, f64::from((level - QUAY_LEVEL) / STEP) + 0.5, pull);
        }
        let steps = steps.min((from_river - 1.0) / 1.6).max(0.0);
        Cell::bare(Terrain::Grass, QUAY_LEVEL + STEP * steps as i32)
    }

    /// How far a cell's centre lies from the nearest river's bank. It is negative in the river.
    fn distance_from_river(&self, at: Spot) -> f64 {
        const HALF_WIDTH: f64 = 1.0;
        const SWING: f64 = 4.4;
        let distance = |shift: i32| {
            let column = (at.x + shift).div_euclid(BOARD);
            let middle = f64::from(column * BOARD + self.column(at.x + shift).0.river?) + 0.5;
            let swing = (self.meander.smooth(f64::from(column), f64::from(at.y) / 9.0) - 0.5) * SWING;
            Some((f64::from(at.x) + 0.5 - middle - swing).abs() - HALF_WIDTH)
        };
        [-BOARD / 2, BOARD / 2].into_iter().filter_map(distance).fold(f64::INFINITY, f64::min)
    }

    /// Lays some `stretch` of a way that crosses the board from its cell `first`.
    fn lay(&self, cells: &mut Cells<Cell>, way: Way, first: Spot, heading: Side, stretch: std::ops::Range<i32>) {
        let levels = self.road_levels(self.position * BOARD + first, heading);
        for along in stretch {
            let (before, after) = (levels[along as usize], levels[along as usize + 1]);
            let toward = if after > before { heading } else { heading.opposite() };
            let cell = &mut cells[first + heading.step() * along];
            cell.way = way;
            cell.level = before.min(after);
            cell.climb = (before != after).then_some(Climb { toward, rise: (after - before).abs() });
        }
    }

    /// A road's level at each of the cell boundaries that it passes on this board.
    ///
    /// It keeps to the ground where it can, goes through cuttings where the ground is too steep, and is level
    /// at each crossing, where both roads take the height of the land.
    fn road_levels(&self, first: Spot, heading: Side) -> Vec<i32> {
        let at = |along: i32| first + heading.step() * along;
        // In a port on a cliff, the inland road stays up on it.
        let port = self.columns[2].1.as_ref().filter(|_| heading == Side::North);
        let lowest = port.map_or(QUAY_LEVEL, |port| port.cells[port.crossing].level);
        let floor = |cell: Spot| if cell.y < self.routes.coast_road { lowest } else { QUAY_LEVEL };
        let ground: Vec<i32> = (-MARGIN..BOARD + MARGIN)
            .map(|along| self.natural(at(along)).level.max(floor(at(along))).min(HIGHEST))
            .collect();
        let ground_at = |along: i32| ground[(along + MARGIN) as usize];
        let is_crossing = |cell: Spot| match heading {
            Side::East => self.column(cell.x).0.road.or(self.column(cell.x).0.lane) == Some(cell.x.rem_euclid(BOARD)),
            _ => self.row_road(cell.y) == Some(cell.y.rem_euclid(BOARD)),
        };
        let crossings: Vec<i32> =
            (-LONGEST_RAMP..BOARD + LONGEST_RAMP).filter(|&along| is_crossing(at(along))).collect();
        // Cell boundaries, as the gap between one and a cell that lies `offset` ahead of it.
        let gap = |offset: i32| offset.max(-offset - 1);

        let level = |boundary: i32| {
            let cuts =
                (-LONGEST_RAMP..LONGEST_RAMP).map(|offset| ground_at(boundary + offset) + GRADIENT * gap(offset));
            crossings.iter().fold(cuts.min().unwrap_or(QUAY_LEVEL), |level, &crossing| {
                let leeway = GRADIENT * gap(crossing - boundary);
                level.clamp(ground_at(crossing) - leeway, ground_at(crossing) + leeway)
            })
        };
        (0..=BOARD).map(level).collect()
    }
}
