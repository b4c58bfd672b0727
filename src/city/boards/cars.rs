//! Where the cars are, and where they will be.

use super::Scenery;
use crate::city::City;
use crate::city::map::Map;
use crate::city::traffic::Car;
use crate::geom::{Vec2, Vec3};
use crate::grid::{BOARD, CAR, Cell, Civic, LANE, Lot, Spot, Thing};

/// One car's way to its goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    /// The same from departure to arrival.
    pub number: u32,
    /// The way that it faces now.
    pub heading: Vec2,
    /// Its place in its lane, in global cells: now, and then at each tick to come. There are at least two.
    pub path: Vec<Vec3>,
}

impl City {
    /// For a picture over which the cars will be moved.
    pub fn without_cars(&self) -> Self {
        Self { traffic: Default::default(), ..self.clone() }
    }

    /// For smooth motion, slide each car from one point of its path to the next as a tick passes.
    pub fn journeys(&self) -> Vec<Journey> {
        let cells = self.cells();
        self.traffic.cars.iter().map(|car| journey(&cells, car)).collect()
    }
}

/// The way that a car faces on a tile of its route.
fn heading(car: &Car, place: usize) -> Vec2 {
    let ahead = (place + 1).min(car.route.len() - 1);
    (car.route[ahead] - car.route[ahead - 1]).as_dvec2()
}

fn journey(cells: &Map<Cell>, car: &Car) -> Journey {
    let point = |(place, &at): (usize, &Spot)| {
        let within = heading(car, place).perp() * LANE + 0.5;
        (at.as_dvec2() + within).extend(cells[at].height_at(within))
    };
    Journey { number: car.number, heading: heading(car, 0), path: car.route.iter().enumerate().map(point).collect() }
}

impl Scenery<'_> {
    /// Cars pass through each other, so of two in one place only the first is drawn.
    pub(super) fn add_cars(&self, board: Spot, lots: &mut Vec<Lot>) {
        let first = lots.len();
        for &Journey { number, heading, ref path } in &self.journeys {
            let at = path[0].truncate().floor().as_ivec2();
            if at.div_euclid(Spot::splat(BOARD)) != board {
                continue;
            }
            let gradient =
                self.cells[at].height_at(0.5 + heading / 2.0) - self.cells[at].height_at(0.5 - heading / 2.0);
            let lot = self.lot(Thing::Civic(Civic::Car { number, gradient }), at, heading.perp() * LANE, heading, CAR);
            if !lots[first..].iter().any(|other| other.footprint().overlaps(&lot.footprint())) {
                lots.push(lot);
            }
        }
    }
}
