//! The formulas of growth and decline. Demand runs from -100 to 100.

use super::tile::{Building, Use, Utility};

/// The most steps from a plot to a road.
pub const ROAD_REACH: i32 = 8;
pub const TOP_LEVEL: f64 = 5.0;
/// The highest level without both utilities.
pub const STARTER_LEVEL: f64 = 0.999;
/// The highest level of a building that came with a generated town, which keeps its old shape.
pub const LISTED_LEVEL: f64 = 1.999;
/// How far a level moves in a tick.
pub const DRIFT: f64 = 0.02;
pub const MOST_LAND_VALUE: u8 = 72;
/// The count stops here, where every JSON reader still holds it exactly.
pub const LAST_TICK: u64 = 1 << 52;
/// In one run.
pub const MOST_TICKS: u32 = 1_000_000;
/// What each utility adds to a tile's coverage.
const COVERAGE_EACH: f64 = 7.0;
/// In days.
const AGE_CAP: u64 = 60;
const TOO_NEW_TO_ABANDON: u64 = 30;

/// Residents or jobs, for each use and level.
const OCCUPANTS: [[u32; 6]; 3] = [[4, 6, 10, 14, 24, 30], [8, 12, 18, 24, 36, 44], [16, 24, 32, 40, 52, 60]];

pub fn occupants(building: &Building) -> u32 {
    if building.abandoned { 0 } else { OCCUPANTS[building.usage as usize][usize::from(building.whole_level())] }
}

/// How far a utility reaches along each axis.
pub fn radius(utility: Utility) -> i32 {
    match utility {
        Utility::Power => 10,
        Utility::Water => 9,
    }
}

pub fn count_utilities(reached: [bool; 2]) -> u8 {
    u8::from(reached[0]) + u8::from(reached[1])
}

/// What a building in use adds to the land value 1, 2 and 3 cells away.
pub fn influence(usage: Use) -> [i32; 3] {
    match usage {
        Use::Residential => [0, 0, 0],
        Use::Commercial => [9, 4, 2],
        Use::Industrial => [-2, -1, 0],
    }
}

/// The value of land with no building near, so many cells from water.
pub fn bare_land_value(from_water: i32) -> i32 {
    (28 - 4 * from_water).clamp(6, 24)
}

pub fn build_chance(demand: f64) -> f64 {
    0.05 * ((demand + 30.0) / 80.0).clamp(0.0, 1.0)
}

pub fn target_level(land_value: u8, utilities: u8, age: u64, demand: f64) -> f64 {
    let (coverage, age) = (f64::from(utilities) * COVERAGE_EACH, age.min(AGE_CAP) as f64);
    f64::from(land_value) / 24.0 + coverage / 28.0 + age / 60.0 + 0.7 * ((demand - 30.0) / 70.0).max(0.0)
}

pub fn abandon_chance(demand: f64, age: u64) -> f64 {
    if demand < -20.0 && age > TOO_NEW_TO_ABANDON { (0.005 + (-demand - 20.0) / 2000.0).min(0.02) } else { 0.0 }
}

pub fn clear_chance(demand: f64) -> f64 {
    ((demand - 10.0) / 600.0).clamp(0.0, 0.12)
}

/// Levels and demand are kept to three places, so that a save is easy to read and survives any JSON tool.
pub fn to_thousandths(value: f64) -> f64 {
    // A cast rounds without a call or a branch, which matters for every building on every tick.
    f64::from((value * 1000.0 + 0.5_f64.copysign(value)) as i32) / 1000.0
}
