//! Boats, and the fleets that they come in. Each boat has its model in `models/boats/`.

use serde::{Deserialize, Serialize};

use crate::geom::Detail::{Far, Mid};
use crate::geom::{Detail, Vec2, vec2};
use crate::grid::keyword::Keyword;
use crate::grid::table::table;
use Vessel::*;
use Work::*;

pub struct VesselKind {
    /// Her use, in her dossier.
    pub word: &'static str,
    /// Beam and length, in cells.
    pub size: Vec2,
    /// As the planner sees her: the height of her deckhouses, and of her rig when moored and when under way.
    pub deck: f64,
    pub rig: [f64; 2],
    pub lowest_detail: Detail,
    pub work: Work,
    /// The earliest and the latest year.
    pub built: (i32, i32),
    /// At the least.
    pub crew: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Freight,
    Passengers,
    Fishing,
    Towing,
    Pleasure,
}

table! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Vessel: VesselKind {
        Liner = VesselKind {
            word: "liner", size: vec2(1.05, 5.0), deck: 1.1, rig: [1.6, 1.6], lowest_detail: Far,
            work: Passengers, built: (1910, 1960), crew: 40,
        },
        Barque = VesselKind {
            word: "barque", size: vec2(0.95, 4.3), deck: 0.6, rig: [3.0, 3.0], lowest_detail: Far,
            work: Freight, built: (1860, 1910), crew: 18,
        },
        Coaster = VesselKind {
            word: "coaster", size: vec2(1.0, 3.8), deck: 0.65, rig: [1.0, 1.0], lowest_detail: Far,
            work: Freight, built: (1950, 1985), crew: 6,
        },
        Schooner = VesselKind {
            word: "schooner", size: vec2(0.74, 3.0), deck: 0.5, rig: [2.3, 2.3], lowest_detail: Far,
            work: Freight, built: (1880, 1925), crew: 7,
        },
        Ferry = VesselKind {
            word: "ferry", size: vec2(0.8, 2.3), deck: 0.65, rig: [1.0, 1.0], lowest_detail: Far,
            work: Passengers, built: (1930, 1980), crew: 3,
        },
        Trawler = VesselKind {
            word: "trawler", size: vec2(0.56, 1.55), deck: 0.45, rig: [1.15, 1.15], lowest_detail: Far,
            work: Fishing, built: (1935, 1985), crew: 3,
        },
        Tug = VesselKind {
            word: "tug", size: vec2(0.6, 1.35), deck: 0.45, rig: [1.15, 1.15], lowest_detail: Far,
            work: Towing, built: (1925, 1975), crew: 2,
        },
        Yacht = VesselKind {
            word: "yacht", size: vec2(0.46, 1.45), deck: 0.25, rig: [0.9, 1.7], lowest_detail: Far,
            work: Pleasure, built: (1910, 1985), crew: 2,
        },
        Skiff = VesselKind {
            word: "skiff", size: vec2(0.32, 0.74), deck: 0.15, rig: [0.2, 0.2], lowest_detail: Mid,
            work: Pleasure, built: (1920, 1990), crew: 1,
        },
        Caique = VesselKind {
            word: "caique", size: vec2(0.56, 1.52), deck: 0.4, rig: [0.9, 0.9], lowest_detail: Far,
            work: Fishing, built: (1930, 1985), crew: 2,
        },
        Perama = VesselKind {
            word: "perama", size: vec2(0.85, 3.0), deck: 0.5, rig: [2.2, 2.2], lowest_detail: Far,
            work: Freight, built: (1890, 1950), crew: 5,
        },
        Wasen = VesselKind {
            word: "wasen", size: vec2(0.46, 1.52), deck: 0.35, rig: [0.6, 1.3], lowest_detail: Far,
            work: Fishing, built: (1900, 1970), crew: 2,
        },
        Bezaisen = VesselKind {
            word: "bezaisen", size: vec2(0.9, 3.0), deck: 0.65, rig: [2.4, 2.4], lowest_detail: Far,
            work: Freight, built: (1830, 1890), crew: 12,
        },
        Pirogue = VesselKind {
            word: "pirogue", size: vec2(0.44, 1.52), deck: 0.3, rig: [0.5, 0.5], lowest_detail: Far,
            work: Fishing, built: (1950, 1990), crew: 2,
        },
        Sloop = VesselKind {
            word: "sloop", size: vec2(0.54, 1.6), deck: 0.3, rig: [1.0, 1.8], lowest_detail: Far,
            work: Pleasure, built: (1920, 1985), crew: 4,
        },
        Racer = VesselKind {
            word: "racer", size: vec2(0.42, 1.25), deck: 0.25, rig: [1.7, 1.7], lowest_detail: Far,
            work: Pleasure, built: (1950, 1990), crew: 3,
        },
    }
}

impl Vessel {
    pub fn size(self) -> Vec2 {
        self.row().size
    }
}

/// The boats that a port has, as far as they find room.
#[derive(Clone, Copy)]
pub struct Ships {
    /// What `--fleet` calls it.
    pub word: &'static str,
    /// The ship under the crane.
    pub at_the_berth: Vessel,
    /// A great ship that is standing in.
    pub caller: Option<Vessel>,
    pub under_way: [Vessel; 3],
    /// Along the quays, and at the piers.
    pub moored: [Vessel; 3],
}

table! {
    /// What a port lives by. Another boat in one of these would change released pictures.
    pub enum Fleet: Ships {
        Cargo = Ships {
            word: "cargo",
            at_the_berth: Coaster, caller: None, under_way: [Ferry, Yacht, Tug], moored: [Trawler, Yacht, Schooner],
        },
        Steam = Ships {
            word: "steam",
            at_the_berth: Coaster, caller: Some(Liner), under_way: [Tug, Yacht, Trawler], moored: [Trawler, Yacht, Tug],
        },
        Mixed = Ships {
            word: "mixed",
            at_the_berth: Coaster, caller: Some(Liner), under_way: [Yacht, Tug, Schooner], moored: [Yacht, Trawler, Trawler],
        },
        Passenger = Ships {
            word: "passenger",
            at_the_berth: Liner, caller: None, under_way: [Schooner, Tug, Yacht], moored: [Yacht, Trawler, Ferry],
        },
        Fishing = Ships {
            word: "fishing",
            at_the_berth: Schooner, caller: Some(Barque), under_way: [Trawler, Trawler, Yacht], moored: [Trawler; 3],
        },
        Regatta = Ships {
            word: "regatta",
            at_the_berth: Coaster, caller: Some(Schooner), under_way: [Yacht; 3], moored: [Yacht, Yacht, Trawler],
        },
    }
}

impl Keyword for Fleet {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (value.row().word, value)).collect()
    }
}
