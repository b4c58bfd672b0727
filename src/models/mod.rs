//! Cells and lots into geometry. Each model reads its lot, and writes solids with the [`kit`].

mod ground;
mod kit;
mod marks;
mod palette;
mod props;

use crate::grid::{Lot, Region, Site, Theme};
use crate::random::Seed;
use crate::scene::{Chunk, Detail};
use kit::{Frame, Kit};
use palette::Palette;

/// What every board of a picture is modelled with.
#[derive(Clone, Copy)]
pub struct Workshop {
    pub seed: Seed,
    pub theme: Theme,
    pub detail: Detail,
}

/// One board in 3D.
pub struct Model {
    pub chunk: Chunk,
    /// The ground along those of its sides where the slab is cut.
    edges: Vec<ground::Profile>,
}

impl Workshop {
    pub fn board(&self, site: &Site) -> Model {
        let board = site.board;
        let mut kit = Kit::new(board.origin(), Palette::of(self.theme), self.detail);
        let edges = ground::build(&mut kit, site, self.seed);
        for (index, lot) in board.lots.iter().enumerate() {
            kit.owner = Some(board.mask(index));
            let place = (lot.centre * 64.0).as_ivec2();
            let seed = self.seed.at(board.position.x, board.position.y).at(place.x, place.y);
            kit.within(Frame::at(lot.centre.x, lot.centre.y, lot.base).facing(lot.front), |kit| model(kit, lot, seed));
        }
        Model { chunk: kit.chunk.seal(), edges }
    }

    /// The cut sides of the slab under some boards of a region.
    pub fn slab(&self, models: &[Model], region: Region) -> Chunk {
        let mut kit = Kit::new(region.origin(), Palette::of(self.theme), self.detail);
        ground::section(&mut kit, &models.iter().flat_map(|model| &model.edges).collect::<Vec<_>>(), self.seed);
        kit.chunk.seal()
    }
}

/// A model takes a stream of its own from `seed` for each feature, so that more detail changes nothing else.
fn model(kit: &mut Kit, lot: &Lot, _seed: Seed) {
    kit.block(
        kit::centred(lot.size.x),
        kit::centred(lot.size.y),
        [0.0, (lot.top() - lot.base) * lot.size.min_element().min(1.0) / 2.0],
        palette::CORAL,
    );
}
