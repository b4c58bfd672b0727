//! The one schema for every board, in the endless world and in a city: cells, and the lots that stand on them.

mod board;
mod building;
mod cell;
mod civic;
mod lot;
mod region;
mod side;
mod site;
mod theme;

pub use board::{BOARD, Board, Cells, Patch};
pub use building::{Building, Gable, Ridge, Roof, STOREY, Trade, Wall};
pub use cell::{Cell, Climb, Cover, Crop, LEVEL, QUAY_LEVEL, Terrain, Way, Zone};
pub use civic::{Civic, Form, Grown};
pub use glam::{IVec2 as Spot, ivec2 as spot};
pub use lot::{CAR, Crown, LANE, Lot, PARAPET, Species, Thing, Vessel};
pub use region::{FARTHEST_BOARD, Region};
pub use side::Side;
pub use site::Site;
pub use theme::{Season, Theme};
