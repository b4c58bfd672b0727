//! How a save spells the grid's types. The spellings are for ever, and the grid's types may change.
//!
//! The compiler holds each mirror to its original: when the grid gains a variant, add it here too, and when it gains a
//! field, give that a `#[serde(default)]` that leaves old saves looking as they did.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geom::Vec2;
use crate::grid::{
    Building, Civic, Cover, Crop, Crown, Gable, Ridge, Roof, Side, Species, Terrain, Theme, Thing, Trade, Vessel, Way,
};

/// Mirrors of enums whose variants hold nothing.
macro_rules! words {
    ($($mirror:ident for $original:literal { $($variant:ident),* })*) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(remote = $original, rename_all = "kebab-case")]
        pub enum $mirror { $($variant),* }
    )*};
}

words! {
    SavedTheme for "Theme" { Hanseatic, Nordic, Cornish, Mediterranean }
    SavedTerrain for "Terrain" { Sea, River, Beach, Quay, Grass, Rock }
    SavedWay for "Way" { None, Road, Lane, Stairs, Square }
    SavedSide for "Side" { South, East, North, West }
    SavedCrop for "Crop" { Pasture, Grain, Greens, Flowers, Ploughed }
    SavedCrown for "Crown" {
        Church, ClockTower, Fort, Windmill, Cathedral, Palace, Observatory, Basilica, Rotunda, Pagoda,
        Temple, Column, Arch, Glasshouse, Belvedere, Arena, Mosque, Linden
    }
    SavedVessel for "Vessel" { Liner, Barque, Coaster, Schooner, Ferry, Trawler, Tug, Yacht, Skiff }
    SavedSpecies for "Species" { Oak, Blossom, Maple, Birch, Fir, Cypress, StonePine, Palm, Olive }
    SavedRoof for "Roof" { Flat, Pitched, Hipped, Ridged }
    SavedRidge for "Ridge" { Across, Along }
    SavedGable for "Gable" { Plain, Stepped, Bell }
    SavedTrade for "Trade" { Baker, Chandler, Fishmonger, Inn, Cafe, Grocer, Bookseller }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cover", rename_all = "kebab-case")]
pub enum SavedCover {
    Wild,
    Garden,
    Paved,
    Archway,
    Field(#[serde(with = "SavedCrop")] Crop),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Thing", rename_all = "kebab-case", deny_unknown_fields)]
pub enum SavedThing {
    House(#[serde(with = "SavedBuilding")] Building),
    Warehouse(#[serde(with = "SavedBuilding")] Building),
    Market,
    Crown(#[serde(with = "SavedCrown")] Crown),
    Lighthouse {
        approach: Option<Vec2>,
        beam: Vec2,
    },
    Beacon {
        approach: Vec2,
    },
    Breakwater {
        drift: f64,
        lamp: bool,
    },
    Crane {
        hook: Vec2,
        laden: bool,
    },
    Containers,
    Timber,
    Cargo,
    Pier,
    PleasurePier,
    SwingBridge,
    Wheel,
    Boat {
        #[serde(with = "SavedVessel")]
        vessel: Vessel,
        under_way: bool,
    },
    Dinghy,
    Buoy {
        starboard: bool,
    },
    Car,
    Person,
    Tree(#[serde(with = "SavedSpecies")] Species),
    Bush,
    Boulder,
    Lamp {
        bunting_to: Option<Vec2>,
    },
    Bench,
    Stall,
    Table,
    Fountain,
    Statue,
    Steps,
    BeachHut,
    Parasol,
    Campfire,
    Tackle,
    Planter,
    Washing,
    Allotment,
    Flowerbed,
    Bandstand,
    Barn,
    Haystack,
    Sheep,
    Cow,
    Stones,
    Skerry,
    Stacks,
    SeaFort,
    /// These are composed from the tiles, and so are never fixtures.
    #[serde(skip)]
    Civic(Civic),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Building", deny_unknown_fields)]
struct SavedBuilding {
    storeys: u8,
    #[serde(with = "SavedRoof")]
    roof: Roof,
    #[serde(with = "SavedRidge")]
    ridge: Ridge,
    #[serde(with = "SavedGable")]
    gable: Gable,
    hue: u8,
    roof_hue: u8,
    bays: u8,
    side_bays: u8,
    door: u8,
    party_walls: [u8; 2],
    buried: [[u8; 2]; 2],
    chimney: bool,
    dormers: u8,
    #[serde(serialize_with = "write_trade", deserialize_with = "read_trade")]
    trade: Option<Trade>,
}

#[derive(Serialize, Deserialize)]
struct SomeTrade(#[serde(with = "SavedTrade")] Trade);

fn write_trade<S: Serializer>(trade: &Option<Trade>, serializer: S) -> Result<S::Ok, S::Error> {
    trade.map(SomeTrade).serialize(serializer)
}

fn read_trade<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Trade>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(|SomeTrade(trade)| trade))
}
