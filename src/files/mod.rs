//! Files on disk, which the program and its viewer share. Nothing above this module touches one.

mod lock;
mod save;
pub mod signals;
mod temporary;
pub mod write;

pub use lock::Lock;
pub use save::SaveFile;
pub use temporary::Temporary;
