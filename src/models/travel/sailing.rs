//! Small boats that are under way go once round a circle, in the nearest water that has room for one. If none
//! can, one casts off.

use super::Travellers;
use crate::geom::{Bounds, Vec2, direction, vec2};
use crate::grid::{Board, Lot, Patch, Terrain, Thing};
use crate::models::kit::{Course, Frame};

/// A longer boat, in cells, would look like a toy if she came round in one loop.
const LONGEST: f64 = 1.9;
/// In her own lengths, best first.
const RADII: [f64; 3] = [1.0, 0.75, 0.55];
/// How far she looks for room, in steps of a third of a cell.
const SEARCH: i32 = 15;
/// How far she keeps from the shore, whose edge wanders.
const FROM_THE_SHORE: f64 = 0.25;
/// And from a cliff, which has rocks at its foot.
const FROM_A_CLIFF: f64 = 0.5;

pub fn boats(board: &Board, phase: f64) -> Travellers {
    let (mut travellers, mut taken) = (Travellers::new(), Vec::<(Vec2, f64)>::new());
    let mut offsets = Vec::from_iter(Patch::of(-SEARCH..SEARCH + 1, -SEARCH..SEARCH + 1).spots());
    offsets.sort_by_key(|offset| offset.length_squared());
    let is_moored = |lot: &Lot| matches!(lot.thing, Thing::Boat { under_way: false, .. });
    let is_small = |(_, lot): &(usize, &Lot)| matches!(lot.thing, Thing::Boat { .. }) && lot.size.y <= LONGEST;
    let mut boats = Vec::from_iter(board.lots.iter().enumerate().filter(is_small));
    boats.sort_by_key(|(_, boat)| (is_moored(boat), boat.size.y < 1.0));
    for (index, boat) in boats {
        if is_moored(boat) && !taken.is_empty() {
            break;
        }
        let stays = |&(other, _): &(usize, &Lot)| other != index && !travellers.contains_key(&other);
        let others = Vec::from_iter(board.lots.iter().enumerate().filter(stays).map(|(_, lot)| keep_off(lot)));
        let is_clear = |centre: Vec2, reach: f64| {
            is_open_sea(board, centre, reach)
                && others.iter().all(|&(area, berth)| distance(area, centre) > reach + berth)
                && taken.iter().all(|&(other, berth)| other.distance(centre) > reach + berth)
        };
        let circle = RADII.into_iter().find_map(|lengths| {
            let radius = lengths * boat.size.y;
            let reach = (vec2(radius, 0.0) + boat.size * vec2(0.5, 0.45)).length();
            let mut centres = offsets.iter().map(|offset| boat.centre + offset.as_dvec2() / 3.0);
            Some((centres.find(|&centre| is_clear(centre, reach))?, radius, reach))
        });
        let Some((centre, radius, reach)) = circle else { continue };
        // Neighbours go opposite ways.
        let hand = if taken.len() % 2 == 0 { 1.0 } else { -1.0 };
        let heading = boat.front.rotate(direction(hand * 360.0 * phase));
        let at = centre - heading.perp() * (hand * radius);
        let frame = Frame::at(at.x, at.y, 0.0).facing(heading);
        travellers.insert(index, vec![(frame, Course { curvature: hand / radius, rank: 0 })]);
        taken.push((centre, reach + 0.1));
    }
    travellers
}

/// A lot's area, and the berth to give it for what reaches beyond: rocks, a jib, low gulls.
fn keep_off(lot: &Lot) -> (Bounds, f64) {
    let berth = match lot.thing {
        Thing::Crane { hook, .. } => hook.length(),
        Thing::Stacks | Thing::Catch => 1.0,
        Thing::Lighthouse { .. } | Thing::Beacon { .. } | Thing::Breakwater { .. } | Thing::SeaFort => 0.35,
        _ => 0.1,
    };
    (lot.overhang(), berth)
}

fn distance(area: Bounds, point: Vec2) -> f64 {
    point.clamp(area.min, area.max).distance(point)
}

fn is_open_sea(board: &Board, centre: Vec2, reach: f64) -> bool {
    let square = Bounds::around(centre, Vec2::splat(reach));
    let is_open = |at| board.cells[at].terrain == Terrain::Sea && !board.cells[at].is_way();
    let is_a_cliff = |at| matches!(board.cells[at].terrain, Terrain::Grass | Terrain::Rock);
    let berth = |at| if is_a_cliff(at) { FROM_A_CLIFF } else { FROM_THE_SHORE };
    let is_apart = |at| distance(Patch::single(at).bounds(), centre) > reach + berth(at);
    Patch::BOARD.bounds().encloses(&square)
        && Patch::under(square.grown(FROM_A_CLIFF)).on_board().spots().all(|at| is_open(at) || is_apart(at))
}
