//! People, jobs, demand and money.

use super::City;
use super::rules;
use super::tile::{ByZone, Content, Use};

const FIRST_MONEY: u64 = 100_000;
/// More than any city can earn, and exact in every JSON reader.
pub const MOST_MONEY: u64 = 1 << 52;
/// Upkeep never takes the last of this, and a poorer city is granted a coin a day, so it can always build again.
pub const RESERVE: u64 = 100;
/// The share of the way to its goal that demand moves in a tick.
const RESPONSE: f64 = 0.125;
/// So many residents and jobs pay one coin a day, and so many road tiles cost one.
const TAXPAYERS_TO_A_COIN: u32 = 20;
const ROADS_TO_A_COIN: u32 = 10;
/// A day's upkeep of a power plant and of a water tower.
const UTILITY_UPKEEP: [u32; 2] = [5, 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Economy {
    pub money: u64,
    pub demand: ByZone<f64>,
}

/// The sums over all tiles that a day's accounts need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    /// Residents, and jobs in shops and in works.
    pub occupants: ByZone<u32>,
    pub roads: u32,
    pub utilities: [u32; 2],
}

impl Economy {
    pub fn new() -> Self {
        Self { money: FIRST_MONEY, demand: Census::default().goals() }
    }

    pub fn advance(&mut self, census: &Census) {
        let (demand, goals) = (self.demand, census.goals());
        self.demand =
            ByZone::from_fn(|zone| rules::to_thousandths(demand[zone] + (goals[zone] - demand[zone]) * RESPONSE));
        let purse = self.money + census.taxes();
        self.money = match purse {
            ..RESERVE => purse + 1,
            _ => purse.saturating_sub(census.upkeep()).clamp(RESERVE, MOST_MONEY),
        };
    }
}

impl Census {
    pub fn jobs(&self) -> u32 {
        self.occupants.commercial + self.occupants.industrial
    }

    pub fn taxes(&self) -> u64 {
        (self.occupants.residential + self.jobs()).div_ceil(TAXPAYERS_TO_A_COIN).into()
    }

    pub fn upkeep(&self) -> u64 {
        let utilities: u32 = self.utilities.iter().zip(UTILITY_UPKEEP).map(|(count, each)| count * each).sum();
        (self.roads / ROADS_TO_A_COIN + utilities).into()
    }

    /// Where demand is heading: the shortfall of each zone, as a share of a margin that widens with the town.
    fn goals(&self) -> ByZone<f64> {
        let (people, jobs) = (f64::from(self.occupants.residential), f64::from(self.jobs()));
        ByZone::from_fn(|zone| {
            let (wanted, margin) = match zone {
                Use::Residential => (1.1 * jobs + 50.0, 0.4 * people + 100.0),
                Use::Commercial => (0.62 * people + 30.0, 0.3 * people + 100.0),
                Use::Industrial => (0.52 * people + 40.0, 0.3 * people + 100.0),
            };
            (100.0 * (wanted - f64::from(self.occupants[zone])) / margin).clamp(-100.0, 100.0)
        })
    }
}

impl City {
    pub(super) fn census(&self) -> Census {
        let mut census = Census::default();
        for tile in self.tiles.values() {
            match &tile.content {
                Content::Empty => {}
                Content::Road => census.roads += 1,
                Content::Building(building) => census.occupants[building.usage] += rules::occupants(building),
                Content::Utility(utility) => census.utilities[*utility as usize] += 1,
            }
        }
        census
    }
}
