//! Where the cars are, and where they will be.

use super::Scenery;
use crate::city::City;
use crate::city::map::Map;
use crate::city::traffic::Car;
use crate::geom::{Vec2, Vec3, vec2};
use crate::grid::{BOARD, Cell, Civic, Lot, Spot, Thing};

/// How far a car keeps from the middle of the road.
const LANE: f64 = 0.18;
pub const CAR: Vec2 = vec2(0.28, 0.62);

/// One car's way to its goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    /// The same from departure to arrival.
    pub number: u32,
    /// Its place in its lane, in global cells: now, and then at each tick to come. There are at least two.
    pub path: Vec<Vec3>,
}

impl City {
    /// For a picture over which the cars will be moved.
    pub fn without_cars(&self) -> Self {
        Self { fleet: Default::default(), ..self.clone() }
    }

    /// For smooth motion, slide each car from one point of its path to the next as a tick passes.
    pub fn journeys(&self) -> Vec<Journey> {
        let cells = self.cells();
        self.fleet.cars.iter().map(|car| journey(&cells, car)).collect()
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
    Journey { number: car.number, path: car.route.iter().enumerate().map(point).collect() }
}

impl Scenery<'_> {
    /// Cars pass through each other, so of two in one place only the first is drawn.
    pub(super) fn add_cars(&self, board: Spot, lots: &mut Vec<Lot>) {
        let first = lots.len();
        let here = self.city.fleet.cars.iter().filter(|car| car.at().div_euclid(Spot::splat(BOARD)) == board);
        for car in here {
            let (cell, front) = (&self.cells[car.at()], heading(car, 0));
            let gradient = cell.height_at(0.5 + front / 2.0) - cell.height_at(0.5 - front / 2.0);
            let thing = Thing::Civic(Civic::Car { number: car.number, gradient });
            let lot = self.lot(thing, car.at(), front.perp() * LANE, front, CAR);
            if !lots[first..].iter().any(|other| other.footprint().overlaps(&lot.footprint())) {
                lots.push(lot);
            }
        }
    }
}
