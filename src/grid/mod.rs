//! The one schema for every board, in the endless world and in a city: cells, and the lots that stand on them.

mod board;
mod building;
mod cell;
mod keyword;
mod kinds;
mod lot;
mod region;
mod side;
mod site;
mod table;

pub use board::{BOARD, Board, Cells, Patch};
pub use building::{Building, Gable, Ridge, Roof, STOREY, Trade, Wall};
pub use cell::{Cell, Climb, Cover, Crop, LEVEL, QUAY_LEVEL, Terrain, Way, Zone};
pub use glam::{IVec2 as Spot, ivec2 as spot};
pub use keyword::Keyword;
pub use kinds::boats::{Fleet, Ships, Vessel, Work};
pub use kinds::civic::{BuildingType, Civic, Grown};
pub use kinds::description::{Bulk, Era, MapMark};
pub use kinds::landmarks::Landmark;
pub use kinds::lore::Lore;
pub use kinds::things::{BOARDWALK, Thing};
pub use kinds::trees::Species;
pub use lot::{CAR, LANE, Lot, PARAPET};
pub use region::{FARTHEST_BOARD, Region};
pub use side::Side;
pub use site::Site;
pub(crate) use table::table;
