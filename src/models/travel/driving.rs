//! Cars. Each takes every turning on its own side, and turns round where the road ends, so no lane crosses another.
//!
//! A circuit is too long for one loop. Instead each car ends the loop where its like began it.

use super::Travellers;
use super::route::Route;
use crate::geom::{Vec2, Vec3, direction, steps};
use crate::grid::{Board, Cells, Civic, LANE, Lot, Patch, Side, Spot, Thing};
use crate::models::kit::Course;

/// About how far a car goes in a loop, in cells.
const STAGE: f64 = 10.5;
/// A circuit of fewer cells has no cars.
const SHORTEST: usize = 8;
/// How far along a stage each of its cars starts. Even gaps would look like a fairground ride.
const STARTS: [f64; 2] = [0.0, 0.38];
const WHEELBASE: f64 = 0.36;
/// How much of a road's cell, along each edge, no car needs.
const KERB: f64 = 0.17;

/// A cell, and the way that a car is going as it enters.
type Step = (Spot, Side);

pub fn cars(board: &Board, phase: f64) -> Travellers {
    let cars = Vec::from_iter((0..board.lots.len()).filter(|&lot| is_a_car(&board.lots[lot])));
    let (mut travellers, mut liveries) = (Travellers::new(), cars.iter().cycle());
    let circuits = if cars.is_empty() { Vec::new() } else { circuits(board) };
    let is_in_the_way = |&&lot: &&usize| circuits.iter().flatten().any(|&(at, _)| at == board.lots[lot].cell());
    travellers.extend(cars.iter().filter(is_in_the_way).map(|&lot| (lot, Vec::new())));
    for circuit in &circuits {
        let onward = circuit.iter().cycle().skip(1);
        let route = Route::new(circuit.iter().zip(onward).flat_map(|(&step, &(_, out))| lane(board, step, out)));
        let stages = (route.length / STAGE).round().max(1.0);
        for ((rank, start), &lot) in STARTS.into_iter().enumerate().zip(&mut liveries) {
            let course = Course { rank, ..Course::default() };
            let pose = |stage: u32| (route.pose((f64::from(stage) + start + phase) / stages, WHEELBASE), course);
            travellers.entry(lot).or_default().extend((0..stages as u32).map(pose));
        }
    }
    travellers
}

fn is_a_car(lot: &Lot) -> bool {
    matches!(lot.thing, Thing::Car | Thing::Civic(Civic::Car { .. }))
}

/// Each lane is in exactly one.
fn circuits(board: &Board) -> Vec<Vec<Step>> {
    let is_open = Cells::from_fn(|at| {
        let (cell, carriageway) = (&board.cells[at], Patch::single(at).bounds().grown(-KERB));
        // A boat may lie under a bridge.
        let blocks = |lot: &Lot| lot.base > cell.height() - 0.3 && lot.footprint().overlaps(&carriageway);
        cell.is_road() && !board.lots.iter().any(|lot| blocks(lot) && !is_a_car(lot))
    });
    let leads = |at: Spot, side: Side| {
        let next = at + side.step();
        is_open[at] && is_open.get(next) == Some(&true) && board.cells[at].leads_to(side, &board.cells[next])
    };
    let next = |(at, heading): Step| {
        let turns = [heading.next(), heading, heading.next().opposite()];
        let out = turns.into_iter().find(|&side| leads(at, side)).unwrap_or(heading.opposite());
        (at + out.step(), out)
    };
    let (mut is_driven, mut circuits) = (Cells::from_fn(|_| [false; 4]), Vec::new());
    for (at, side) in Patch::BOARD.spots().flat_map(|at| Side::ALL.map(|side| (at, side))) {
        if leads(at, side) {
            let is_new = |&(at, heading): &Step| !std::mem::replace(&mut is_driven[at][heading as usize], true);
            let onward = std::iter::successors(Some((at + side.step(), side)), |&step| Some(next(step)));
            circuits.push(Vec::from_iter(onward.take_while(is_new)));
        }
    }
    circuits.retain(|circuit| circuit.len() >= SHORTEST);
    circuits
}

/// The way through one cell, less the point where it leaves.
fn lane(board: &Board, (at, heading): Step, out: Side) -> Vec<Vec3> {
    let (ahead, onward) = (heading.vector(), out.vector());
    let (entry, exit) = (ahead.perp() * LANE - ahead / 2.0, onward.perp() * LANE + onward / 2.0);
    let arc = |centre: Vec2, [from, toward]: [Vec2; 2], degrees: f64| {
        steps(0.0, degrees, 10).map(direction).map(move |turn| centre + from * turn.x + toward * turn.y)
    };
    let points: Vec<Vec2> = if out == heading {
        vec![entry]
    } else if out == heading.opposite() {
        [entry].into_iter().chain(arc(ahead * -0.1, [ahead.perp() * LANE, ahead * LANE], 180.0)).collect()
    } else {
        let corner = (onward - ahead) / 2.0;
        arc(corner, [entry - corner, exit - corner], 90.0).take(10).collect()
    };
    let place = |point: Vec2| (at.as_dvec2() + 0.5 + point).extend(board.cells[at].height_at(point + 0.5));
    points.into_iter().map(place).collect()
}
