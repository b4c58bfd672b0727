//! Cars, which drive one tile a tick by a shortest route.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::City;
use super::map::Map;
use super::tile::Tile;
use crate::grid::{Side, Spot};
use crate::random::Seed;

/// One car is on the road for so many stops.
const STOPS_TO_A_CAR: usize = 4;
/// Each departure searches the roads, so a fixed number keeps a tick's cost in step with the size of the map.
const DEPARTURES_A_TICK: usize = 3;
/// A driver thinks of this many goals in search of one that is no more than so many tiles off.
const GOALS_CONSIDERED: usize = 4;
const USUAL_TRIP: u32 = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traffic {
    pub cars: Vec<Car>,
    /// The next car takes this number.
    pub departures: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Car {
    pub number: u32,
    /// From the tile that it is on to its goal, which is another.
    pub route: VecDeque<Spot>,
}

impl Car {
    pub fn at(&self) -> Spot {
        self.route[0]
    }

    pub fn goal(&self) -> Spot {
        self.route[self.route.len() - 1]
    }
}

impl City {
    pub(super) fn drive(&mut self) {
        self.traffic.cars.retain_mut(|car| {
            car.route.pop_front();
            car.route.len() > 1
        });
        self.send_cars();
    }

    pub(super) fn send_cars(&mut self) {
        // Rounded so that the first car comes with the second stop, when it has somewhere to go.
        let wanted = (self.services.stops.len() + STOPS_TO_A_CAR - 2) / STOPS_TO_A_CAR;
        for _ in 0..wanted.saturating_sub(self.traffic.cars.len()).min(DEPARTURES_A_TICK) {
            let from = self.random.pick(&self.services.stops);
            let goals = [(); GOALS_CONSIDERED].map(|()| self.random.pick(&self.services.stops));
            let to = goals.into_iter().find(|goal| goal.manhattan_distance(from) <= USUAL_TRIP).unwrap_or(goals[0]);
            if let Some(car) = self.trip(self.traffic.departures, from, to) {
                self.traffic.cars.push(car);
                self.traffic.departures = self.traffic.departures.wrapping_add(1);
            }
        }
    }

    /// After the roads have changed, each car takes what is now a shortest way, or leaves if there is none.
    pub(super) fn reroute(&mut self) {
        self.traffic.cars =
            self.traffic.cars.iter().filter_map(|car| self.trip(car.number, car.at(), car.goal())).collect();
    }

    pub(super) fn trip(&self, number: u32, from: Spot, to: Spot) -> Option<Car> {
        let route = route(&self.tiles, from, to, self.key("turns").at(number as i32, 0))?;
        (from != to).then_some(Car { number, route })
    }
}

/// A shortest way along the roads, with both its ends.
///
/// Each turn is drawn from `jitter` and the junction alone, so the rest of a route can be found again from any tile
/// of it, and a save need not hold it.
fn route(tiles: &Map<Tile>, from: Spot, to: Spot, jitter: Seed) -> Option<VecDeque<Spot>> {
    const UNREACHED: u16 = u16::MAX;
    if !(tiles.is(from, Tile::is_road) && tiles.is(to, Tile::is_road)) {
        return None;
    }
    let mut steps_left = Map::filled(tiles.area, UNREACHED);
    steps_left[to] = 0;
    let mut frontier = VecDeque::from([to]);
    while steps_left[from] == UNREACHED {
        let at = frontier.pop_front()?;
        for next in Side::ALL.map(|side| at + side.step()) {
            if tiles.is(next, Tile::is_road) && steps_left[next] == UNREACHED {
                steps_left[next] = steps_left[at] + 1;
                frontier.push_back(next);
            }
        }
    }
    let onward = |&at: &Spot| {
        let nearer = steps_left[at].checked_sub(1)?;
        let turns: SmallVec<[Side; 4]> = steps_left.sides(at, |&steps| steps == nearer).collect();
        Some(at + turns[(jitter.at(at.x, at.y).fraction() * turns.len() as f64) as usize].step())
    };
    Some(std::iter::successors(Some(from), onward).collect())
}
