//! What one cell of a city holds.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::grid::{Cell, Cover, Terrain, Way, Zone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// The land as the city found it, less its road and its zone. Under a main road it keeps that road's slope.
    pub ground: Cell,
    pub zone: Option<Use>,
    pub content: Content,
    /// Still as a generated town left it, so that its fixtures are all that stands on it.
    pub inherited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Empty,
    Road,
    Building(Building),
    Utility(Utility),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Building {
    pub usage: Use,
    /// From 0 to 5, to three decimal places.
    pub level: f64,
    /// The tick on which it was built.
    pub built: u64,
    pub abandoned: bool,
    /// Held back on the last tick for want of a utility.
    pub blocked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Residential,
    Commercial,
    Industrial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Utility {
    Power,
    Water,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct ByZone<T> {
    pub residential: T,
    pub commercial: T,
    pub industrial: T,
}

impl Tile {
    /// A tile that looks like a cell of the world.
    pub fn from_cell(cell: Cell, inherited: bool) -> Self {
        let way = if cell.is_road() { Way::None } else { cell.way };
        Self {
            ground: Cell { way, zone: Zone::None, ..cell },
            zone: Use::ALL.into_iter().find(|usage| usage.zone() == cell.zone && !cell.is_way()),
            content: if cell.is_road() { Content::Road } else { Content::Empty },
            inherited,
        }
    }

    pub fn is_road(&self) -> bool {
        matches!(self.content, Content::Road)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.content, Content::Empty)
    }

    /// Whether it is ground that can be built on.
    pub fn is_firm(&self) -> bool {
        matches!(self.ground.terrain, Terrain::Grass | Terrain::Quay)
    }

    pub fn building(&self) -> Option<&Building> {
        match &self.content {
            Content::Building(building) => Some(building),
            _ => None,
        }
    }

    /// Its building, unless that is a ruin.
    pub fn occupied(&self) -> Option<&Building> {
        self.building().filter(|building| !building.abandoned)
    }

    /// Takes up any lane, garden or field.
    pub fn strip(&mut self) {
        (self.ground.way, self.ground.cover, self.inherited) = (Way::None, Cover::Wild, false);
    }
}

impl Building {
    pub fn new(usage: Use, built: u64) -> Self {
        Self { usage, level: 0.0, built, abandoned: false, blocked: false }
    }

    pub fn whole_level(&self) -> u8 {
        self.level as u8
    }

    /// 0 for levels 0 and 1, 1 for levels 2 and 3, and 2 from there up.
    pub fn tier(&self) -> usize {
        usize::from(self.whole_level() / 2)
    }

    pub fn abandon(&mut self) {
        (self.abandoned, self.blocked) = (true, false);
    }
}

impl Use {
    pub const ALL: [Self; 3] = [Self::Residential, Self::Commercial, Self::Industrial];

    pub fn zone(self) -> Zone {
        [Zone::Residential, Zone::Commercial, Zone::Industrial][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["residential", "commercial", "industrial"][self as usize]
    }
}

impl Utility {
    pub const ALL: [Self; 2] = [Self::Power, Self::Water];

    pub fn name(self) -> &'static str {
        match self {
            Self::Power => "power",
            Self::Water => "water",
        }
    }
}

impl<T> ByZone<T> {
    pub fn from_fn(value: impl FnMut(Use) -> T) -> Self {
        let [residential, commercial, industrial] = Use::ALL.map(value);
        Self { residential, commercial, industrial }
    }
}

impl<T> Index<Use> for ByZone<T> {
    type Output = T;

    fn index(&self, usage: Use) -> &T {
        [&self.residential, &self.commercial, &self.industrial][usage as usize]
    }
}

impl<T> IndexMut<Use> for ByZone<T> {
    fn index_mut(&mut self, usage: Use) -> &mut T {
        match usage {
            Use::Residential => &mut self.residential,
            Use::Commercial => &mut self.commercial,
            Use::Industrial => &mut self.industrial,
        }
    }
}
