use super::kinds::description::Description;
use super::{Building, Civic, Spot, Thing};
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

impl Lot {
    #[inline]
    pub fn describe(&self) -> Description {
        self.thing.describe(self.size)
    }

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
        self.footprint().grown(self.describe().overhang)
    }

    /// The cell that it is named after.
    pub fn cell(&self) -> Spot {
        self.centre.floor().as_ivec2()
    }

    pub fn building(&self) -> Option<&Building> {
        match &self.thing {
            Thing::House(building) | Thing::StiltHouse(building) | Thing::Warehouse(building) => Some(building),
            Thing::Civic(Civic::Grown(grown)) => Some(&grown.building),
            _ => None,
        }
    }

    /// The middle of the front door's sill, for a thing that has one.
    pub fn door(&self) -> Option<Vec2> {
        let bay = |house: &Building| (f64::from(house.door) + 0.5) / f64::from(house.bays) - 0.5;
        let across = self.describe().has_door.then(|| self.building().map_or(0.0, bay))?;
        Some(self.centre + self.front * (self.size.y / 2.0) + self.right() * (across * self.size.x))
    }

    /// A height, in cells above the sea, that its model stays under.
    pub fn top(&self) -> f64 {
        self.base + self.describe().height
    }
}
