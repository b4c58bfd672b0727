//! A harbour's sketch, roughened by noise and turned into cells of sea, sand, quay and grass.

use super::layouts::{Breakwater, LightSite, Seat, Sketch};
use crate::geom::Vec2;
use crate::grid::{BOARD, Cell, Cells, Cover, Patch, QUAY_LEVEL, Side, Spot, Terrain, Way};
use crate::random::Seed;

/// How far the water is kept open on each side of the way out, and round the head of the breakwater.
const CHANNEL: f64 = 2.0;
const MOUTH: f64 = 3.3;
/// In cells.
const SMALLEST_BEACH: usize = 5;
const SAND: Cell = Cell::bare(Terrain::Beach, 0);

pub fn cells(seed: Seed, sketch: &Sketch, crossing: Spot) -> Cells<Cell> {
    let roughness = seed.noise("shore");
    let mut cells = Cells::from_fn(|at| {
        let point = at.as_dvec2() + 0.5;
        let within = |patches: &[Patch]| patches.iter().any(|patch| patch.contains(at));
        let has_a_south_arm = sketch.bay.x < f64::from(BOARD);
        let is_behind_a_road =
            at.y >= crossing.y || (at.x >= crossing.x && f64::from(at.y) > sketch.front + 1.0 && has_a_south_arm);
        let is_ashore = at.y >= crossing.y - 1 || (at.x >= crossing.x - 1 && has_a_south_arm);
        let terrain = if within(&sketch.docks) || within(&sketch.canals) || at.y == 0 {
            Terrain::Sea
        } else if within(&sketch.quays)
            || sketch.yard.0.contains(at)
            || sketch.canals.iter().any(|canal| canal.grown(1).contains(at) && is_ashore)
        {
            Terrain::Quay
        } else if at.y >= crossing.y || is_firm(sketch, at) {
            Terrain::Grass
        } else if is_fairway(sketch, at) {
            Terrain::Sea
        } else if is_behind_a_road
            || inland(sketch, point) + (roughness.at(point.x / 4.0, point.y / 4.0) - 0.5) * 2.4 > 0.0
        {
            Terrain::Grass
        } else {
            Terrain::Sea
        };
        Cell::bare(terrain, if terrain == Terrain::Sea { 0 } else { QUAY_LEVEL })
    });
    spread_sand(&mut cells, seed, sketch, crossing);
    tidy(&mut cells, sketch, crossing);
    for &(span, level) in &sketch.bridges {
        for at in span.spots() {
            let terrain = if cells[at].is_land() { cells[at].terrain } else { Terrain::River };
            cells[at] = Cell { way: Way::Lane, cover: Cover::Paved, ..Cell::bare(terrain, level) };
        }
    }
    cells
}

/// Whether a cell is land that the plan depends on.
fn is_firm(sketch: &Sketch, at: Spot) -> bool {
    sketch.firm.iter().any(|firm| firm.contains(at))
        || sketch.seats.iter().any(|seat| matches!(seat, Seat::Crag(crag) if crag.contains(at)))
}

/// Roughly how far a point lies inland of the natural shore.
fn inland(sketch: &Sketch, point: Vec2) -> f64 {
    let beyond = point - (sketch.bay - sketch.rounding);
    let out_of_bay = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - sketch.rounding;
    let horns = sketch.horns.iter().map(|&(centre, radius)| radius - point.distance(centre));
    horns.fold(out_of_bay.min(point.y - sketch.front), f64::max)
}

/// Whether a cell must stay open: the ship's berth and her way out, the water off the quays and a pier, or the breakwater's line
/// and the way from its head to the open sea.
fn is_fairway(sketch: &Sketch, at: Spot) -> bool {
    let (yard, berth) = sketch.yard;
    let head = sketch.breakwater.head;
    let line = |&Breakwater { root, head, .. }| Patch::under([root, head - 1.0, head + 1.0].into_iter().collect());
    let off_quay = |quay: &Patch| {
        let side = if quay.size().x > quay.size().y { Side::South } else { Side::West };
        quay.beside(side).contains(at) && at.as_dvec2().distance(sketch.beach.0) > sketch.beach.1 - 1.0
    };
    let berth_water = Patch::new(yard.beside(berth).min, yard.beside(berth).end + berth.next().step().abs());
    let pier_head = |root: Spot, heading: Side| {
        root.as_dvec2() + 0.5 + heading.vector() * (f64::from(root.dot(-heading.step())) - 1.5)
    };
    let (from, point) = (berth_water.bounds().centre() + berth.vector(), at.as_dvec2() + 0.5);
    let nearest = from.lerp(head, ((point - from).dot(head - from) / from.distance_squared(head)).clamp(0.0, 1.0));
    point.distance(nearest) < CHANNEL
        || point.distance(head) < MOUTH
        || (point.y < head.y && (point.x - head.x).abs() < CHANNEL / 2.0)
        || sketch.fair.is_some_and(|(root, heading)| point.distance(pier_head(root, heading)) < 3.0)
        || berth_water.contains(at)
        || berth_water.shifted(berth.step()).contains(at)
        || sketch.lesser_breakwater.iter().chain([&sketch.breakwater]).map(line).any(|line| line.contains(at))
        || sketch.quays.iter().any(off_quay)
}

fn spread_sand(cells: &mut Cells<Cell>, seed: Seed, sketch: &Sketch, crossing: Spot) {
    let (arcs, depth, (centre, radius)) = (seed.noise("arcs"), sketch.beach_depth, sketch.beach);
    let is_sandy = |at: Spot, radius: f64| {
        let point = at.as_dvec2() + 0.5;
        let is_near = |other: Spot| cells[other].is_water() && other.distance_squared(at) <= depth * depth;
        // A wide beach stops at the inland road too.
        (cells[at].terrain == Terrain::Grass && at.y < crossing.y && !is_firm(sketch, at))
            && (at.x < crossing.x || sketch.bay.y < f64::from(BOARD))
            && point.distance(centre) < radius * (0.7 + 0.6 * arcs.at(point.x / 5.0, point.y / 5.0))
            && Patch::single(at).grown(depth).on_board().spots().any(is_near)
    };
    // Where the fairway has taken the shore that was meant for it, the beach reaches further.
    let beaches = [1.0, 1.5, 2.5].map(|growth| Patch::BOARD.spots().filter(move |&at| is_sandy(at, radius * growth)));
    let sand = beaches.into_iter().map(Vec::from_iter).find(|sand| sand.len() >= SMALLEST_BEACH);
    sand.into_iter().flatten().for_each(|at| cells[at] = SAND);
}

/// The cells that the open sea reaches by way of cells that pass a test.
fn reached(cells: &Cells<Cell>, test: fn(&Cell) -> bool) -> Cells<bool> {
    let (mut reached, mut open) = (Cells::from_fn(|_| false), vec![Spot::ZERO]);
    while let Some(at) = open.pop() {
        if cells.get(at).is_some_and(test) && !std::mem::replace(&mut reached[at], true) {
            open.extend(Side::ALL.map(|side| at + side.step()));
        }
    }
    reached
}

/// Does away with spikes of grass or sand, and with water or sand that the sea can't reach.
fn tidy(cells: &mut Cells<Cell>, sketch: &Sketch, crossing: Spot) {
    let tidal = reached(cells, Cell::is_water);
    for at in Patch::of(0..BOARD, 1..crossing.y).spots().filter(|&at| !is_firm(sketch, at)) {
        let count = |test: fn(&Cell) -> bool| {
            Side::ALL.iter().filter(|side| test(cells.get(at + side.step()).unwrap_or(&cells[at]))).count()
        };
        let (water, sand) = (count(Cell::is_water), count(|cell| cell.terrain == Terrain::Beach));
        cells[at] = match cells[at].terrain {
            Terrain::Sea if !tidal[at] && sand > 0 => SAND,
            Terrain::Sea if !tidal[at] => Cell::bare(Terrain::Quay, QUAY_LEVEL),
            Terrain::Grass if water + sand >= 3 && sand > 0 => SAND,
            Terrain::Grass | Terrain::Beach if water >= 3 => Cell::SEA,
            _ => cells[at],
        };
    }
    let foreshore = reached(cells, |cell| cell.level == 0);
    for at in Patch::BOARD.spots().filter(|&at| !foreshore[at]) {
        if cells[at] == SAND {
            cells[at] = Cell::bare(Terrain::Grass, QUAY_LEVEL);
        }
    }
}

/// An islet is a knoll for the lighthouse, on a ragged shelf of rock.
pub fn raise_islet(cells: &mut Cells<Cell>, seed: Seed, sketch: &Sketch) {
    const KNOLL: i32 = 11;
    let (LightSite::Islet, Breakwater { head, heading, .. }) = (sketch.light, sketch.breakwater) else { return };
    let mut random = seed.stream("islet");
    let knoll = Patch::new(head.as_ivec2() - 1, head.as_ivec2() + 1);
    for side in Side::ALL {
        // The causeway lands on the side toward the shore.
        for at in knoll.beside(side).spots().filter(|_| side == heading.opposite() || random.chance(0.55)) {
            cells[at] = Cell::bare(Terrain::Rock, QUAY_LEVEL);
        }
    }
    knoll.spots().for_each(|at| cells[at] = Cell::bare(Terrain::Grass, KNOLL));
}
