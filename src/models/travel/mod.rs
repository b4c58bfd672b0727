//! Where cars, boats and walkers have got to at some phase.
//!
//! Each keeps to a closed route that crosses no other, and to its own board. Only its frame moves: its lot stays, and
//! with it its seed and its id.

mod driving;
mod route;
mod sailing;
mod walking;

use std::collections::BTreeMap;

use super::kit::{Course, Frame};
use crate::grid::Board;
use crate::phase::Phase;

/// For each lot that has left its place, where its likes are now. There may be any number.
pub type Travellers = BTreeMap<usize, Vec<(Frame, Course)>>;

pub fn travellers(board: &Board, phase: Phase) -> Travellers {
    let Some(phase) = phase.0 else { return Travellers::new() };
    [driving::cars, sailing::boats, walking::walkers].into_iter().flat_map(|some| some(board, phase)).collect()
}
