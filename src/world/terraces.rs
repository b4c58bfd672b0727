//! The amphitheatre behind a harbour: two terraces, and the summit that crowns them.

use super::harbour::Form;
use crate::grid::{BOARD, Cell, Cells, Crown, Patch, QUAY_LEVEL, Side, Spot, Terrain, spot};
use crate::random::{Seed, Stream};

/// The height of one terrace, in levels.
pub const TERRACE: i32 = 8;
/// A terrace holds a way and a row of houses.
const TERRACE_DEPTH: i32 = 3;

#[derive(Clone, Copy)]
pub struct Summit {
    pub crown: Crown,
    pub plot: Patch,
    pub front: Side,
}

impl Summit {
    /// The plot with the forecourt along its two seaward sides.
    pub fn precinct(&self) -> Patch {
        Patch::new(self.plot.min - 1, self.plot.end)
    }
}

pub fn raise(cells: &mut Cells<Cell>, seed: Seed, form: Form, crossing: Spot, headland: Option<Patch>) -> Summit {
    let mut random = seed.stream("terraces");
    let lift = |cells: &mut Cells<Cell>, patch: Patch, terrace: i32| {
        for at in patch.on_board().spots().filter(|&at| at.y > 0) {
            if cells[at].terrain == Terrain::Grass {
                cells[at].level = cells[at].level.max(QUAY_LEVEL + terrace * TERRACE);
            }
        }
    };

    // Each band stops short of the open coast by its own amount, so that the town steps down along the arms too.
    for terrace in 1..=2 {
        let edge = crossing + terrace * TERRACE_DEPTH;
        let mut short = || random.pick(if terrace == 1 { &[0, 0, 2, 3] } else { &[3, 5, 7, 9] });
        if edge.y < BOARD - 1 {
            lift(cells, Patch::of(short()..BOARD, edge.y..BOARD), terrace);
        }
        if edge.x < BOARD - 1 && form != Form::Strand {
            lift(cells, Patch::of(edge.x..BOARD, 2 + short()..BOARD), terrace);
        }
    }
    if let Some(headland) = headland {
        lift(cells, headland, 1);
    }

    let summit = choose_summit(cells, crossing, &mut random);
    let top = Patch::new(summit.precinct().min, summit.plot.end + 2);
    lift(cells, top, 2);
    // The step below the summit stops short of the waterfront's houses and the square behind the crossing.
    let (skirt, low_town) = (Patch::new(top.min - 2, top.end + 2), crossing + TERRACE_DEPTH);
    lift(cells, Patch::new(skirt.min.max(low_town * Spot::X), skirt.end), 1);
    lift(cells, Patch::new(skirt.min.max(low_town * Spot::Y), skirt.end), 1);
    summit
}

/// The crown stands far from the water, with room for a terrace between it and the low town.
fn choose_summit(cells: &Cells<Cell>, crossing: Spot, random: &mut Stream) -> Summit {
    let crown = random.pick(&[Crown::Church, Crown::Church, Crown::ClockTower, Crown::Fort, Crown::Windmill]);
    let (width, depth) = match crown {
        Crown::Church => (4, 2),
        Crown::ClockTower => (3, 2),
        Crown::Fort => (3, 3),
        Crown::Windmill => (2, 2),
    };
    // How much this town would rather have its crown along one arm than in the far corner.
    let leaning = random.jitter(1.3);
    let mut best = None;
    for front in Side::SEAWARD {
        let size = if front == Side::South { spot(width, depth) } else { spot(depth, width) };
        let favour = random.float();
        for corner in Patch::new(Spot::splat(2), BOARD + 1 - size).spots().filter(|corner| corner.cmpgt(crossing).any())
        {
            let summit = Summit { crown, plot: Patch::new(corner, corner + size), front };
            let precinct = summit.precinct();
            let crosses_road = (precinct.min - 1).cmple(crossing) & precinct.end.cmpgt(crossing);
            // Two flights of stairs must fit between it and the low town.
            let is_too_steep = precinct.min.cmplt(crossing + TERRACE_DEPTH).all();
            if crosses_road.any() || is_too_steep || precinct.spots().any(|at| cells[at].terrain != Terrain::Grass) {
                continue;
            }
            let approach = Patch::new(precinct.min - 2, precinct.end).on_board();
            let crowding =
                approach.spots().filter(|&at| cells[at].level <= QUAY_LEVEL || at.cmpeq(crossing).any()).count();
            let centre = summit.plot.bounds().centre();
            let on_the_brink = summit.plot.end.cmpeq(Spot::splat(BOARD)).bitmask().count_ones();
            let score = favour + 0.5 * centre.element_sum() + leaning * (centre.x - centre.y) * 0.6
                - 0.25 * crowding as f64
                - 2.0 * precinct.spots().filter(|&at| cells[at].level <= QUAY_LEVEL).count() as f64
                - 1.3 * f64::from(on_the_brink)
                - 1.2 * ((centre.x - centre.y).abs() - 4.0).max(0.0);
            if best.is_none_or(|(most, _)| score > most) {
                best = Some((score, summit));
            }
        }
    }
    best.expect("the corner behind the crossing has room for every crown").1
}
