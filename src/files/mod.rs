//! Files on disk, which the program and its viewer share. Nothing above this module touches one.

mod save;

pub use save::SaveFile;
