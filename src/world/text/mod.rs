//! Names, descriptions and dossiers. They follow from the boards, and change nothing in them.

pub mod dossier;
mod names;
