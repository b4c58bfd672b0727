//! Cars apart from their town, and the room that they drive in, so that a viewer can move them over a still picture.

use super::kit::Frame;
use super::{Workshop, model};
use crate::geom::Rgb;
use crate::grid::{Board, Lot, Patch, Spot};
use crate::scene::Chunk;

/// Just clear of the road, and just over a car's roof.
const HEADROOM: [f64; 2] = [0.02, 0.3];

impl Workshop {
    /// Some lots, with no ground under them.
    pub fn loose(&self, lots: &[Lot]) -> Chunk {
        let mut kit = self.kit(Spot::ZERO);
        for lot in lots {
            let frame = Frame::at(lot.centre.x, lot.centre.y, lot.base).facing(lot.front);
            kit.within(frame, |kit| model(kit, lot, self.seed));
        }
        kit.chunk.seal()
    }

    /// A block over each road cell, which holds any car on it.
    pub fn lanes(&self, board: &Board) -> Chunk {
        let mut kit = self.kit(board.origin());
        for at in Patch::BOARD.spots().filter(|&at| board.cells[at].is_road()) {
            let (cell, area) = (&board.cells[at], Patch::single(at).bounds());
            let [lower, upper] = HEADROOM.map(|room| {
                let corner = |corner| (corner, cell.height_at(corner - area.min));
                area.corners().map(corner).map(|(corner, height)| corner.extend(height + room))
            });
            kit.loft(&lower, &upper, Rgb::WHITE);
        }
        kit.chunk.seal()
    }
}
