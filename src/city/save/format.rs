//! The save. A field that is unknown is refused, since the next write would silently drop it.

use std::collections::BTreeMap;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::traits;
use crate::city::City;
use crate::city::fixtures::Fixture;
use crate::city::tile::{Content, Tile, Use, Utility};
use crate::grid::{Cover, Side, Spot, Terrain, Thing, Way};
use crate::themes::Theme;

pub const FORMAT: &str = "harbour-city";
/// The latest. A save is written as the oldest that can hold it: 2 only if it has `traits`.
pub const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    format: String,
    version: u64,
    pub seed: String,
    #[serde(serialize_with = "write_name", deserialize_with = "read_name")]
    pub theme: Theme,
    /// Those that were asked for, spelt as their flags take them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub traits: BTreeMap<String, String>,
    /// The first and the last.
    pub boards: Boards,
    pub woods: bool,
    pub tick: u64,
    pub random: u32,
    pub money: u64,
    pub demand: Demand,
    pub departures: u32,
    pub cars: Vec<SavedCar>,
    pub gates: Vec<SavedGate>,
    pub tiles: Vec<SavedTile>,
    pub fixtures: Vec<SavedFixture>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boards {
    pub first: [i32; 2],
    pub last: [i32; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Demand {
    pub residential: f64,
    pub commercial: f64,
    pub industrial: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCar {
    pub number: u32,
    pub at: [i32; 2],
    pub goal: [i32; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGate {
    pub at: [i32; 2],
    pub side: Side,
    pub elevation: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTile {
    pub x: i32,
    pub y: i32,
    pub terrain: Terrain,
    pub elevation: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slope: Option<Slope>,
    #[serde(default = "no_way", skip_serializing_if = "is_no_way")]
    pub way: Way,
    #[serde(default = "wild", skip_serializing_if = "is_wild")]
    pub cover: Cover,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inherited: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub road: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<SavedUse>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub building: Option<SavedBuilding>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub utility: Option<SavedUtility>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slope {
    pub toward: Side,
    pub rise: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBuilding {
    #[serde(rename = "type")]
    pub usage: SavedUse,
    pub level: f64,
    pub built: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub abandoned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedUse {
    Residential,
    Commercial,
    Industrial,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedUtility {
    Power,
    Water,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFixture {
    pub thing: Thing,
    pub board: [i32; 2],
    pub centre: [f64; 2],
    pub front: [f64; 2],
    pub size: [f64; 2],
    pub base: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaits: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn no_way() -> Way {
    Way::None
}

fn is_no_way(way: &Way) -> bool {
    *way == Way::None
}

fn wild() -> Cover {
    Cover::Wild
}

fn is_wild(cover: &Cover) -> bool {
    *cover == Cover::Wild
}

impl Document {
    pub fn of(city: &City) -> Self {
        let traits = traits::spell(&city.wishes);
        let (cars, gates, demand) = (city.traffic.cars.iter(), city.gates.iter(), city.economy.demand);
        Self {
            format: FORMAT.into(),
            version: if traits.is_empty() { 1 } else { VERSION },
            seed: city.seed.clone(),
            theme: city.theme(),
            traits,
            boards: Boards { first: city.region.first.into(), last: city.region.last.into() },
            woods: city.woods,
            tick: city.tick,
            random: city.random.state(),
            money: city.economy.money,
            demand: Demand {
                residential: demand.residential,
                commercial: demand.commercial,
                industrial: demand.industrial,
            },
            departures: city.traffic.departures,
            cars: cars
                .map(|car| SavedCar { number: car.number, at: car.at().into(), goal: car.goal().into() })
                .collect(),
            gates: gates.map(|gate| SavedGate { at: gate.at.into(), side: gate.side, elevation: gate.level }).collect(),
            tiles: city.tiles.iter().map(|(at, tile)| SavedTile::of(at, tile)).collect(),
            fixtures: city.fixtures.iter().map(SavedFixture::of).collect(),
        }
    }
}

impl SavedTile {
    fn of(at: Spot, tile: &Tile) -> Self {
        Self {
            x: at.x,
            y: at.y,
            terrain: tile.ground.terrain,
            elevation: tile.ground.level,
            slope: tile.ground.climb.map(|climb| Slope { toward: climb.toward, rise: climb.rise }),
            way: tile.ground.way,
            cover: tile.ground.cover,
            inherited: tile.inherited,
            road: tile.is_road(),
            zone: tile.zone.map(SavedUse::of),
            building: tile.building().map(|building| SavedBuilding {
                usage: SavedUse::of(building.usage),
                level: building.level,
                built: building.built,
                abandoned: building.abandoned,
                blocked: building.blocked,
            }),
            utility: match tile.content {
                Content::Utility(Utility::Power) => Some(SavedUtility::Power),
                Content::Utility(Utility::Water) => Some(SavedUtility::Water),
                _ => None,
            },
        }
    }
}

impl SavedUse {
    fn of(usage: Use) -> Self {
        [Self::Residential, Self::Commercial, Self::Industrial][usage as usize]
    }

    pub fn restore(self) -> Use {
        Use::ALL[self as usize]
    }
}

impl SavedFixture {
    fn of(Fixture { board, lot, home, awaits }: &Fixture) -> Self {
        Self {
            thing: lot.thing,
            board: board.to_array(),
            centre: lot.centre.into(),
            front: lot.front.into(),
            size: lot.size.into(),
            base: lot.base,
            home: home.map(Into::into),
            awaits: *awaits,
        }
    }
}

/// `Theme` is public, and must not promise serde's traits.
fn write_name<S: Serializer>(theme: &Theme, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(theme.name())
}

fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Theme, D::Error> {
    let name = String::deserialize(deserializer)?;
    let theme = Theme::ALL.iter().find(|theme| theme.name() == name);
    theme.copied().ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&name), &"a theme that this release has"))
}
