//! The ground of a port: its sketch, roughened by noise and turned into cells.

use super::harbour::{Breakwater, Form, Sketch};
use super::terraces::{self, Summit};
use crate::geom::{Vec2, vec2};
use crate::grid::{BOARD, Cell, Cells, Patch, QUAY_LEVEL, Side, Spot, Terrain, spot};
use crate::random::Seed;

/// How far inland a beach reaches, in cells.
const BEACH_DEPTH: i32 = 2;

pub struct Port {
    /// Terrain and levels, without the roads.
    pub cells: Cells<Cell>,
    /// Where the coast road and the inland road meet.
    pub crossing: Spot,
    /// The crane yard, and the side of it where the ship lies.
    pub yard: (Patch, Side),
    pub breakwater: Breakwater,
    pub summit: Summit,
}

impl Port {
    /// `seed` is the board's own.
    pub fn new(seed: Seed, form: Form, crossing: Spot) -> Self {
        let sketch = form.sketch(crossing, &mut seed.stream("harbour"));
        let mut cells = shore(seed, &sketch, crossing);
        let summit = terraces::raise(&mut cells, seed, form, crossing, sketch.headland);
        if sketch.islet {
            raise_islet(&mut cells, sketch.breakwater, seed);
        }
        Self { cells, crossing, yard: sketch.yard, breakwater: sketch.breakwater, summit }
    }

    /// The `y` of the mainland's shore in one column of cells.
    pub fn shore_at(&self, x: i32) -> f64 {
        f64::from((0..BOARD).rfind(|&y| self.cells[spot(x, y)].is_water()).map_or(1, |y| y + 1))
    }
}

fn shore(seed: Seed, sketch: &Sketch, crossing: Spot) -> Cells<Cell> {
    let (roughness, arcs) = (seed.noise("shore"), seed.noise("arcs"));
    let mut cells = Cells::from_fn(|at| {
        let point = at.as_dvec2() + 0.5;
        let within = |patches: &[Patch]| patches.iter().any(|patch| patch.contains(at));
        let terrain = if within(&sketch.docks) || at.y == 0 {
            Terrain::Sea
        } else if within(&sketch.quays) || sketch.yard.0.contains(at) {
            Terrain::Quay
        } else if at.y >= crossing.y {
            Terrain::Grass
        } else if is_fairway(sketch, at) {
            Terrain::Sea
        } else if inland(sketch, point) + (roughness.at(point.x / 4.0, point.y / 4.0) - 0.5) * 2.4 > 0.0
            || (at.x >= crossing.x && f64::from(at.y) > sketch.front + 1.0 && sketch.bay.x < f64::from(BOARD))
        {
            Terrain::Grass
        } else {
            Terrain::Sea
        };
        Cell::bare(terrain, if terrain == Terrain::Sea { 0 } else { QUAY_LEVEL })
    });

    let is_sandy = |at: Spot| {
        let point = at.as_dvec2() + 0.5;
        let near_sea = Patch::single(at)
            .grown(BEACH_DEPTH)
            .on_board()
            .spots()
            .any(|other| cells[other].is_water() && other.distance_squared(at) <= BEACH_DEPTH * BEACH_DEPTH);
        let reach = sketch.beach.1 * (0.7 + 0.6 * arcs.at(point.x / 5.0, point.y / 5.0));
        cells[at].terrain == Terrain::Grass && at.y < crossing.y && near_sea && point.distance(sketch.beach.0) < reach
    };
    let sand: Vec<Spot> = Patch::BOARD.spots().filter(|&at| is_sandy(at)).collect();
    sand.into_iter().for_each(|at| cells[at] = Cell::bare(Terrain::Beach, 0));
    tidy(&mut cells, crossing);
    cells
}

/// Roughly how far a point lies inland of the natural shore.
fn inland(sketch: &Sketch, point: Vec2) -> f64 {
    let beyond = point - (sketch.bay - sketch.rounding);
    let out_of_bay = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - sketch.rounding;
    let horns = sketch.horns.iter().map(|&(centre, radius)| radius - point.distance(centre));
    horns.fold(out_of_bay.min(point.y - sketch.front), f64::max)
}

/// Whether a cell must stay open: the ship's berth, the water off the quays, or the breakwater's line.
fn is_fairway(sketch: &Sketch, at: Spot) -> bool {
    let (yard, berth) = sketch.yard;
    let Breakwater { root, head, .. } = sketch.breakwater;
    let line = Patch::under([root, head - 1.0, head + vec2(1.0, 1.0)].into_iter().collect());
    let off_quay = |quay: &Patch| {
        let side = if quay.size().x > quay.size().y { Side::South } else { Side::West };
        quay.beside(side).contains(at) && at.as_dvec2().distance(sketch.beach.0) > sketch.beach.1 - 1.0
    };
    let berth_water = Patch::new(yard.beside(berth).min, yard.beside(berth).end + berth.next().step().abs());
    berth_water.contains(at)
        || berth_water.shifted(berth.step()).contains(at)
        || line.contains(at)
        || sketch.quays.iter().any(off_quay)
}

/// Does away with lone cells: puddles, and spikes of grass or sand.
fn tidy(cells: &mut Cells<Cell>, crossing: Spot) {
    for at in Patch::of(0..BOARD, 1..crossing.y).spots() {
        let count = |test: fn(&Cell) -> bool| {
            Side::ALL.iter().filter(|side| test(cells.get(at + side.step()).unwrap_or(&cells[at]))).count()
        };
        let (water, sand) = (count(Cell::is_water), count(|cell| cell.terrain == Terrain::Beach));
        cells[at] = match cells[at].terrain {
            Terrain::Sea if water == 0 => Cell::bare(Terrain::Beach, 0),
            Terrain::Grass if water + sand >= 3 && sand > 0 => Cell::bare(Terrain::Beach, 0),
            Terrain::Grass | Terrain::Beach if water >= 3 => Cell::SEA,
            _ => cells[at],
        };
    }
}

/// A knoll for the lighthouse, on a ragged shelf of rock.
fn raise_islet(cells: &mut Cells<Cell>, breakwater: Breakwater, seed: Seed) {
    const KNOLL: i32 = 11;
    let mut random = seed.stream("islet");
    let knoll = Patch::new(breakwater.head.as_ivec2() - 1, breakwater.head.as_ivec2() + 1);
    for side in Side::ALL {
        // The causeway lands on the side toward the shore.
        for at in knoll.beside(side).spots().filter(|_| side == breakwater.heading.opposite() || random.chance(0.55)) {
            cells[at] = Cell::bare(Terrain::Rock, QUAY_LEVEL);
        }
    }
    knoll.spots().for_each(|at| cells[at] = Cell::bare(Terrain::Grass, KNOLL));
}
