use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// The height of one storey, in cells.
pub const STOREY: f64 = 0.5;

/// The parameters that a house or a warehouse is composed from. Its model and its dossier both read them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub storeys: u8,
    pub roof: Roof,
    pub ridge: Ridge,
    pub gable: Gable,
    /// Places in the theme's lists of wall and roof colours, which wrap round.
    pub hue: u8,
    pub roof_hue: u8,
    /// Columns of windows across the front and back, and along each side.
    pub bays: u8,
    pub side_bays: u8,
    /// The bay that holds the front door.
    pub door: u8,
    /// How many storeys of the left and the right wall a neighbour hides.
    pub party_walls: [u8; 2],
    /// And how many are hidden by stairs, higher ground or any building, in the front and the back half of each.
    pub buried: [[u8; 2]; 2],
    pub chimney: bool,
    /// On each of the front and back slopes.
    pub dormers: u8,
    /// A shop fills the ground floor's front, and hangs out a sign.
    pub trade: Option<Trade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Roof {
    Flat,
    Pitched,
    Hipped,
    /// Two parallel ridges.
    Ridged,
    /// A barrel, which runs back from the street.
    Vaulted,
    Domed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ridge {
    /// Running back from the street, which then sees a gable.
    Across,
    Along,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gable {
    Plain,
    Stepped,
    Bell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trade {
    Baker,
    Chandler,
    Fishmonger,
    Inn,
    Cafe,
    Grocer,
    Bookseller,
}

/// In order round a building, seen from its front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Front,
    Right,
    Back,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub wall: Wall,
    pub bay: u8,
    pub storey: u8,
}

impl Wall {
    pub const ALL: [Self; 4] = [Self::Front, Self::Right, Self::Back, Self::Left];
}

impl Building {
    /// A plain one, with its gable and its door to the front.
    pub fn shed(storeys: u8) -> Self {
        Self {
            storeys,
            roof: Roof::Pitched,
            ridge: Ridge::Across,
            gable: Gable::Plain,
            hue: 0,
            roof_hue: 0,
            bays: 3,
            side_bays: 3,
            door: 1,
            party_walls: [0; 2],
            buried: [[0; 2]; 2],
            chimney: false,
            dormers: 0,
            trade: None,
        }
    }

    /// A store is deeper than any house.
    pub fn is_a_store(&self) -> bool {
        self.side_bays > 2
    }

    /// The height of the eaves above the ground, in cells.
    pub fn eaves(&self) -> f64 {
        const PLINTH: f64 = 0.08;
        f64::from(self.storeys) * STOREY + PLINTH
    }

    pub fn bays_in(&self, wall: Wall) -> u8 {
        if matches!(wall, Wall::Front | Wall::Back) { self.bays } else { self.side_bays }
    }

    /// In one bay of a side wall. Bays count from the left, as one faces the wall.
    fn hidden_storeys(&self, wall: Wall, bay: u8) -> u8 {
        let hand = usize::from(wall == Wall::Right);
        let (from_front, [front, back]) =
            (if wall == Wall::Right { bay } else { self.side_bays - 1 - bay }, self.buried[hand]);
        let ground = match (2 * u16::from(from_front) + 1).cmp(&self.side_bays.into()) {
            Ordering::Less => front,
            Ordering::Equal => front.max(back),
            Ordering::Greater => back,
        };
        ground.max(self.party_walls[hand])
    }

    /// Whether the left and the right wall rise above the neighbour's.
    pub fn open_ends(&self) -> [bool; 2] {
        self.party_walls.map(|hidden| hidden <= self.storeys)
    }

    /// The windows below the eaves. The front and the back door each take the place of one.
    pub fn wall_windows(&self) -> impl Iterator<Item = Window> {
        let lowest = move |wall, bay| match wall {
            Wall::Front => u8::from(self.trade.is_some()),
            Wall::Back => 0,
            Wall::Left | Wall::Right => self.hidden_storeys(wall, bay),
        };
        let in_wall = move |wall| {
            (0..self.storeys)
                .flat_map(move |storey| (0..self.bays_in(wall)).map(move |bay| Window { wall, bay, storey }))
                .filter(move |window| window.storey >= lowest(wall, window.bay))
        };
        let is_door =
            |at: &Window| matches!(at.wall, Wall::Front | Wall::Back) && at.storey == 0 && at.bay == self.door;
        Wall::ALL.into_iter().flat_map(in_wall).filter(move |window| !is_door(window))
    }

    /// Each gable that shows has one window.
    pub fn gable_windows(&self) -> u8 {
        match (self.roof, self.ridge) {
            (Roof::Pitched, Ridge::Across) => 2,
            (Roof::Pitched, Ridge::Along) => self.open_ends().into_iter().map(u8::from).sum(),
            (Roof::Ridged, _) => 4,
            _ => 0,
        }
    }

    pub fn window_count(&self) -> usize {
        self.wall_windows().count()
            + usize::from(self.gable_windows() + 2 * self.dormers + u8::from(self.trade.is_some()))
    }
}

impl Roof {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Pitched => "pitched",
            Self::Hipped => "hipped",
            Self::Ridged => "ridged",
            Self::Vaulted => "vaulted",
            Self::Domed => "domed",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flight_takes_only_the_windows_that_it_passes() {
        let house = Building {
            storeys: 2,
            roof: Roof::Pitched,
            ridge: Ridge::Along,
            gable: Gable::Plain,
            hue: 0,
            roof_hue: 0,
            bays: 2,
            side_bays: 2,
            door: 0,
            party_walls: [0; 2],
            buried: [[0, 2], [0, 1]],
            chimney: false,
            dormers: 0,
            trade: None,
        };
        let on = |wall| Vec::from_iter(house.wall_windows().filter(|at| at.wall == wall).map(|at| (at.bay, at.storey)));
        // The front is at the right of the left wall, and at the left of the right one.
        assert_eq!(on(Wall::Left), [(1, 0), (1, 1)]);
        assert_eq!(on(Wall::Right), [(0, 0), (0, 1), (1, 1)]);
    }
}
