//! People with room to do so stroll up and down.

use super::Travellers;
use super::route::Route;
use crate::geom::{Bounds, Vec2, direction, steps};
use crate::grid::{Board, Lot, PARAPET, Patch, Thing};
use crate::models::kit::Course;
use crate::random::Seed;

/// The share who would rather stand.
const IDLERS: f64 = 0.25;
/// Half the length of a stroll, in cells, best first.
const REACHES: [f64; 3] = [0.5, 0.38, 0.26];
/// The radius of the turn at each end.
const TURN: f64 = 0.02;
const ELBOWS: f64 = 0.06;

pub fn walkers(board: &Board, phase: f64) -> Travellers {
    let mut taken = Vec::from_iter(board.lots.iter().map(Lot::overhang));
    let mut travellers = Travellers::new();
    for (index, lot) in board.lots.iter().enumerate().filter(|(_, lot)| lot.thing == Thing::Person) {
        let mut random = Seed::from_text("walkers").at(index as i32, 0).stream("stroll");
        let is_free =
            |area: &Bounds| taken.iter().enumerate().all(|(other, held)| other == index || !held.overlaps(area));
        let stroll = strolls(board, lot).find(|&(centre, half)| is_free(&room(centre, half)));
        let Some((centre, half)) = stroll.filter(|_| !random.chance(IDLERS)) else { continue };
        taken[index] = room(centre, half);
        let ends = [half, -half].into_iter().flat_map(|end| {
            steps(-90.0, 90.0, 4).map(move |angle| centre + end + end.normalize().rotate(direction(angle)) * TURN)
        });
        let route = Route::new(ends.map(|point| point.extend(lot.base)));
        travellers.insert(index, vec![(route.pose(phase + random.float(), 0.1), Course::default())]);
    }
    travellers
}

fn room(centre: Vec2, half: Vec2) -> Bounds {
    Bounds::around(centre, half.abs() + TURN + ELBOWS)
}

/// Those that keep to level ground of one kind, each as its middle and the way from there to an end.
fn strolls<'a>(board: &'a Board, lot: &'a Lot) -> impl Iterator<Item = (Vec2, Vec2)> + 'a {
    let own = board.cells[lot.cell()];
    let axes = if lot.front.x.abs() > lot.front.y.abs() { [Vec2::X, Vec2::Y] } else { [Vec2::Y, Vec2::X] };
    let halves = REACHES.into_iter().flat_map(move |reach| axes.map(|axis| axis * reach));
    let all = halves.flat_map(|half| [0.0, 0.5, -0.5, 1.0, -1.0].map(|shift| (lot.centre + half * shift, half)));
    all.filter(move |&(centre, half)| match own.is_road() {
        // On a pavement, which may end with the cell.
        true => half.perp_dot(lot.front) == 0.0 && Patch::single(lot.cell()).bounds().encloses(&room(centre, half)),
        false => Patch::under(room(centre, half).grown(PARAPET)).spots().all(|at| {
            board.cells.get(at).is_some_and(|cell| {
                (cell.way, cell.level, cell.climb, cell.is_land()) == (own.way, own.level, None, own.is_land())
            }) && own.is_way()
        }),
    })
}
