//! What only a built city has: buildings that grew on zoned land, utilities, empty plots and moving cars.

use crate::grid::{Building, Zone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Civic {
    Grown(Grown),
    /// Zoned land, pegged out and waiting.
    Plot(Zone),
    PowerPlant,
    WaterTower,
    /// Its `number` keeps its colour as it moves. `gradient` is the road's rise ahead of it, in cells a cell.
    Car {
        number: u32,
        gradient: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grown {
    pub form: BuildingType,
    pub building: Building,
    /// From 0 to 5.
    pub level: u8,
    pub residents: u32,
    pub jobs: u32,
    pub abandoned: bool,
    pub blocked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildingType {
    House,
    Apartments,
    Highrise,
    Shop,
    Emporium,
    Offices,
    Workshop,
    Factory,
    Silos,
    /// Only ever inherited from a generated town.
    Warehouse,
}

impl BuildingType {
    pub fn name(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Apartments => "apartments",
            Self::Highrise => "highrise",
            Self::Shop => "shop",
            Self::Emporium => "emporium",
            Self::Offices => "offices",
            Self::Workshop => "workshop",
            Self::Factory => "factory",
            Self::Silos => "silos",
            Self::Warehouse => "warehouse",
        }
    }
}
