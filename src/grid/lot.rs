use super::{Building, Civic, Grown, Spot};
use crate::geom::{Bounds, Vec2};

/// A car's width and length, and how far it keeps from the middle of the road.
pub const CAR: Vec2 = Vec2::new(0.28, 0.62);
pub const LANE: f64 = 0.18;
/// How much of a way a parapet takes up, along a drop.
pub const PARAPET: f64 = 0.08;

/// One object, and the ground or water that it takes up. No two lots' footprints overlap.
#[derive(Clone, Debug, PartialEq)]
pub struct Lot {
    pub thing: Thing,
    /// In cells from the board's corner.
    pub centre: Vec2,
    /// A unit vector out of its front, or along a boat's or a car's heading.
    pub front: Vec2,
    /// Across the front, and from front to back.
    pub size: Vec2,
    /// The height that it stands at, in cells.
    pub base: f64,
}

/// Points and offsets here count from the lot's centre, along the board's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    House(Building),
    Warehouse(Building),
    Market,
    /// The landmark on the top terrace.
    Crown(Crown),
    /// `approach` is where the middle of the breakwater meets it.
    Lighthouse {
        approach: Option<Vec2>,
        beam: Vec2,
    },
    /// A small light at the head of a breakwater, whose middle meets it at `approach`.
    Beacon {
        approach: Vec2,
    },
    /// One stretch, which runs from its back to its front while drifting `drift` to its right.
    Breakwater {
        drift: f64,
        lamp: bool,
    },
    /// `hook` is what the jib reaches over.
    Crane {
        hook: Vec2,
        laden: bool,
    },
    Containers,
    Timber,
    Cargo,
    Pier,
    /// A long pier, with a pavilion at its front.
    PleasurePier,
    /// The girders of a bridge, from one of its kerbs.
    SwingBridge,
    /// A fairground wheel, on a deck over the water.
    Wheel,
    Boat {
        vessel: Vessel,
        under_way: bool,
    },
    /// A rowing boat drawn up on the sand.
    Dinghy,
    Buoy {
        starboard: bool,
    },
    Car,
    Person,
    Tree(Species),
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
    /// Against a quay wall, from its top to its foot.
    Steps,
    BeachHut,
    Parasol,
    Campfire,
    /// Lobster pots and a heap of net.
    Tackle,
    /// A tub of flowers or a clipped shrub.
    Planter,
    Washing,
    Allotment,
    Flowerbed,
    Bandstand,
    Barn,
    Haystack,
    Sheep,
    Cow,
    /// A ring of standing stones.
    Stones,
    /// Rocks in the sea.
    Skerry,
    /// Pillars of rock in the sea.
    Stacks,
    SeaFort,
    Civic(Civic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crown {
    Church,
    ClockTower,
    Fort,
    Windmill,
    Cathedral,
    Palace,
    Observatory,
    Basilica,
    Rotunda,
    Pagoda,
    Temple,
    Column,
    Arch,
    Glasshouse,
    Belvedere,
    Arena,
    Mosque,
    Linden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vessel {
    Liner,
    Barque,
    Coaster,
    Schooner,
    Ferry,
    Trawler,
    Tug,
    Yacht,
    Skiff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Oak,
    Blossom,
    Maple,
    Birch,
    Fir,
    Cypress,
    StonePine,
    Palm,
    Olive,
}

impl Lot {
    /// A unit vector to the right of whoever faces its front.
    pub fn right(&self) -> Vec2 {
        self.front.perp()
    }

    /// The upright rectangle round it.
    pub fn footprint(&self) -> Bounds {
        Bounds::around(self.centre, (self.right().abs() * self.size.x + self.front.abs() * self.size.y) / 2.0)
    }

    /// The footprint, or for a tree or a bush the wider rectangle under its crown.
    pub fn overhang(&self) -> Bounds {
        self.footprint().grown(match self.thing {
            Thing::Tree(Species::Palm) => (0.55 - self.size.x / 2.0).max(0.1),
            Thing::Tree(Species::Fir | Species::Cypress) | Thing::Bush => 0.08,
            Thing::Tree(_) => 0.08 + self.size.x * 0.2,
            _ => 0.0,
        })
    }

    /// The cell that it is named after.
    pub fn cell(&self) -> Spot {
        self.centre.floor().as_ivec2()
    }

    pub fn building(&self) -> Option<&Building> {
        match &self.thing {
            Thing::House(building) | Thing::Warehouse(building) => Some(building),
            Thing::Civic(Civic::Grown(grown)) => Some(&grown.building),
            _ => None,
        }
    }

    /// The middle of the front door's sill, for a thing that has one.
    pub fn door(&self) -> Option<Vec2> {
        let across = match self.thing {
            Thing::House(house)
            | Thing::Warehouse(house)
            | Thing::Civic(Civic::Grown(Grown { building: house, .. })) => {
                (f64::from(house.door) + 0.5) / f64::from(house.bays) - 0.5
            }
            Thing::Market | Thing::Crown(_) | Thing::Barn => 0.0,
            _ => return None,
        };
        Some(self.centre + self.front * (self.size.y / 2.0) + self.right() * (across * self.size.x))
    }

    /// A height, in cells above the sea, that its model stays under.
    pub fn top(&self) -> f64 {
        let height = match self.thing {
            Thing::House(building) | Thing::Warehouse(building) => building.eaves() + 1.5,
            Thing::Crown(Crown::Church | Crown::ClockTower | Crown::Cathedral | Crown::Pagoda) => 5.5,
            Thing::Crown(Crown::Column | Crown::Belvedere) => 5.45,
            Thing::Crown(Crown::Windmill) => 5.15,
            Thing::Crown(Crown::Linden) => 4.9,
            Thing::Crown(Crown::Arch | Crown::Mosque | Crown::Glasshouse) => 4.6,
            Thing::Crown(Crown::Arena) => 3.1,
            Thing::Crown(Crown::Fort | Crown::Palace | Crown::Basilica | Crown::Rotunda) => 4.6,
            Thing::Crown(Crown::Observatory | Crown::Temple) | Thing::Wheel => 4.2,
            Thing::Lighthouse { .. } => 4.25,
            Thing::Crane { .. } | Thing::Boat { .. } => 3.3,
            Thing::Market | Thing::Bandstand | Thing::Stacks | Thing::SeaFort => 2.8,
            Thing::Tree(_) => 2.7,
            Thing::Beacon { .. } | Thing::PleasurePier | Thing::SwingBridge => 2.6,
            Thing::Civic(civic) => civic.height(),
            _ => 1.6,
        };
        self.base + height
    }
}

impl Thing {
    /// The word that starts its id.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::House(_) => "house",
            Self::Warehouse(_) => "warehouse",
            Self::Market => "market",
            Self::Crown(Crown::Church) => "church",
            Self::Crown(Crown::ClockTower) => "tower",
            Self::Crown(Crown::Fort) => "fort",
            Self::Crown(Crown::Windmill) => "windmill",
            Self::Crown(Crown::Cathedral) => "cathedral",
            Self::Crown(Crown::Palace) => "palace",
            Self::Crown(Crown::Observatory) => "observatory",
            Self::Crown(Crown::Basilica) => "basilica",
            Self::Crown(Crown::Rotunda) => "rotunda",
            Self::Crown(Crown::Pagoda) => "pagoda",
            Self::Crown(Crown::Temple) => "temple",
            Self::Crown(Crown::Column) => "column",
            Self::Crown(Crown::Arch) => "arch",
            Self::Crown(Crown::Glasshouse) => "glasshouse",
            Self::Crown(Crown::Belvedere) => "belvedere",
            Self::Crown(Crown::Arena) => "arena",
            Self::Crown(Crown::Mosque) => "mosque",
            Self::Crown(Crown::Linden) => "linden",
            Self::Lighthouse { .. } => "lighthouse",
            Self::Beacon { .. } => "beacon",
            Self::Wheel => "wheel",
            Self::SwingBridge => "bridge",
            Self::Breakwater { .. } => "breakwater",
            Self::Crane { .. } => "crane",
            Self::Containers | Self::Timber | Self::Cargo => "cargo",
            Self::Pier | Self::PleasurePier => "pier",
            Self::Boat { .. } => "boat",
            Self::Dinghy => "dinghy",
            Self::Buoy { .. } => "buoy",
            Self::Car => "car",
            Self::Person => "person",
            Self::Tree(_) => "tree",
            Self::Bush => "bush",
            Self::Boulder => "boulder",
            Self::Lamp { .. } => "lamp",
            Self::Bench => "bench",
            Self::Stall => "stall",
            Self::Table => "table",
            Self::Fountain => "fountain",
            Self::Statue => "statue",
            Self::Steps => "steps",
            Self::BeachHut => "hut",
            Self::Parasol => "parasol",
            Self::Campfire => "campfire",
            Self::Tackle => "tackle",
            Self::Planter => "planter",
            Self::Washing => "washing",
            Self::Allotment => "allotment",
            Self::Flowerbed => "flowerbed",
            Self::Bandstand => "bandstand",
            Self::Barn => "barn",
            Self::Haystack => "haystack",
            Self::Sheep => "sheep",
            Self::Cow => "cow",
            Self::Stones => "stones",
            Self::Skerry => "skerry",
            Self::Stacks => "stacks",
            Self::SeaFort => "battery",
            Self::Civic(civic) => civic.kind(),
        }
    }
}

impl Crown {
    /// The cells that it takes up, across its front and from front to back.
    pub fn plot(self) -> Spot {
        Spot::from(match self {
            Self::Church | Self::Palace | Self::Glasshouse => [4, 2],
            Self::Cathedral | Self::Temple | Self::Arena => [4, 3],
            Self::ClockTower | Self::Observatory | Self::Arch => [3, 2],
            Self::Fort | Self::Basilica | Self::Rotunda | Self::Mosque | Self::Linden => [3, 3],
            Self::Windmill | Self::Pagoda | Self::Column | Self::Belvedere => [2, 2],
        })
    }
}

impl Vessel {
    /// Beam and length, in cells.
    pub fn size(self) -> Vec2 {
        Vec2::from(match self {
            Self::Liner => [1.05, 5.0],
            Self::Barque => [0.95, 4.3],
            Self::Coaster => [1.0, 3.8],
            Self::Schooner => [0.74, 3.0],
            Self::Ferry => [0.8, 2.3],
            Self::Trawler => [0.56, 1.55],
            Self::Tug => [0.6, 1.35],
            Self::Yacht => [0.46, 1.45],
            Self::Skiff => [0.32, 0.74],
        })
    }
}
