//! How much room there is on the water: to get to a place, and to be seen there.

use crate::geom::{Vec2, vec2};
use crate::grid::{Cell, Cells, Lot, Patch, QUAY_LEVEL, Side, Thing, Vessel};
use crate::world::planning::plan::Plan;
use crate::world::planning::silhouette::{Silhouette, rightness};

/// How far a place on the water looks from the nearest boat, pier or light.
pub fn elbow_room(plan: &Plan, place: Vec2) -> f64 {
    /// More than this, in cells, is no better.
    const AMPLE: f64 = 4.0;
    let gaps = plan.board.lots.iter().filter(|lot| lot.base == 0.0).map(|lot| lot.centre - place);
    gaps.map(|gap| vec2(rightness(gap), gap.element_sum() / 2.0).length()).fold(AMPLE, f64::min)
}

/// How far a lot, with a `margin` round it, would be tangled with others in the view, or hidden by the land.
pub fn clutter(plan: &Plan, lot: &Lot, margin: f64) -> f64 {
    let silhouette = Silhouette::of(&Lot { size: lot.size + 2.0 * margin, ..lot.clone() }).unwrap_or_default();
    let is_behind_land = || Patch::new(lot.cell() - 4, lot.cell() + 2).spots().any(|at| plan.is(at, Cell::is_land));
    plan.composition.tangle(&silhouette) + if is_behind_land() { silhouette.sunken(&plan.board.cells) } else { 0.0 }
}

/// The water that boats can get to from the open sea.
pub struct Reaches {
    /// Without passing a bridge.
    pub open: Cells<bool>,
    /// By way of a swing bridge, too.
    inner: Cells<bool>,
}

impl Reaches {
    pub fn of(cells: &Cells<Cell>) -> Self {
        let flood = |is_passable: &dyn Fn(&Cell) -> bool| {
            let mut reached = Cells::from_fn(|_| false);
            let mut next = Vec::from_iter(Patch::BOARD.spots().filter(|at| at.min_element() == 0));
            while let Some(at) = next.pop() {
                if cells.get(at).is_some_and(|cell| cell.is_water() && is_passable(cell))
                    && !std::mem::replace(&mut reached[at], true)
                {
                    next.extend(Side::ALL.map(|side| at + side.step()));
                }
            }
            reached
        };
        let swings = |cell: &Cell| cell.is_road() && cell.level == QUAY_LEVEL;
        Self { open: flood(&|cell| !cell.is_way()), inner: flood(&|cell| !cell.is_way() || swings(cell)) }
    }

    /// Whether a boat could be where she is. Small craft lie behind a swing bridge, and only skiffs behind a fixed one.
    pub fn admit(&self, boat: &Lot) -> bool {
        let is_in = |water: &Cells<bool>| water.get(boat.cell()).is_some_and(|&reached| reached);
        let is_moored = matches!(boat.thing, Thing::Boat { under_way: false, .. });
        is_in(&self.open)
            || boat.size.y <= if is_moored && is_in(&self.inner) { Vessel::Trawler } else { Vessel::Skiff }.size().y
    }
}

pub fn boat(vessel: Vessel, under_way: bool, centre: Vec2, front: Vec2) -> Lot {
    Lot { thing: Thing::Boat { vessel, under_way }, centre, front, size: vessel.size(), base: 0.0 }
}
