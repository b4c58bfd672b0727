//! Cells and lots into geometry. Each model reads its lot, and writes solids with the [`kit`].

mod boats;
mod buildings;
mod city;
mod ground;
mod kit;
mod landmarks;
mod marks;
mod palette;
mod props;
mod schemes;
mod themes;
mod traffic;
mod umbrella;

use crate::grid::{Crown, Lot, Region, Season, Site, Spot, Theme, Thing};
use crate::random::Seed;
use crate::scene::{Chunk, Detail};
use kit::{Frame, Kit};
use props::{cargo, farm, garden, seaside, street};

/// What every board of a picture is modelled with.
#[derive(Clone, Copy)]
pub struct Workshop {
    pub seed: Seed,
    pub theme: Theme,
    pub season: Season,
    pub detail: Detail,
}

/// One board in 3D.
pub struct Model {
    pub chunk: Chunk,
    /// The ground along those of its sides where the slab is cut.
    edges: Vec<ground::Profile>,
}

impl Workshop {
    fn kit(&self, origin: Spot) -> Kit {
        Kit::new(origin, themes::palette(self.theme, self.season, self.seed), self.detail)
    }

    pub fn board(&self, site: &Site) -> Model {
        let board = site.board;
        let mut kit = self.kit(board.origin());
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
        let mut kit = self.kit(region.origin());
        ground::section(&mut kit, &models.iter().flat_map(|model| &model.edges).collect::<Vec<_>>(), self.seed);
        kit.chunk.seal()
    }
}

/// A model takes a stream of its own from `seed` for each feature, so that more detail changes nothing else.
fn model(kit: &mut Kit, lot: &Lot, seed: Seed) {
    let size = lot.size;
    match lot.thing {
        Thing::House(building) => buildings::house::build(kit, &building, size, seed),
        Thing::Warehouse(building) => buildings::warehouse::build(kit, &building, size, seed),
        Thing::Market => landmarks::market::build(kit, size, seed),
        Thing::Crown(Crown::Church) => landmarks::church::build(kit, size, seed),
        Thing::Crown(Crown::ClockTower) => landmarks::town_hall::build(kit, size, seed),
        Thing::Crown(Crown::Fort) => landmarks::fort::build(kit, size, seed),
        Thing::Crown(Crown::Windmill) => landmarks::windmill::build(kit, size, seed),
        Thing::Crown(Crown::Cathedral) => landmarks::cathedral::build(kit, size, seed),
        Thing::Crown(Crown::Palace) => landmarks::palace::build(kit, size, seed),
        Thing::Crown(Crown::Observatory) => landmarks::observatory::build(kit, size, seed),
        Thing::Crown(Crown::Basilica) => landmarks::basilica::build(kit, size, seed),
        Thing::Crown(Crown::Rotunda) => landmarks::rotunda::build(kit, size, seed),
        Thing::Crown(Crown::Pagoda) => landmarks::pagoda::build(kit, size, seed),
        Thing::Crown(Crown::Temple) => landmarks::temple::build(kit, size, seed),
        Thing::Crown(Crown::Column) => landmarks::column::build(kit, size, seed),
        Thing::Crown(Crown::Arch) => landmarks::arch::build(kit, size, seed),
        Thing::Crown(Crown::Glasshouse) => landmarks::glasshouse::build(kit, size, seed),
        Thing::Crown(Crown::Belvedere) => landmarks::belvedere::build(kit, size, seed),
        Thing::Crown(Crown::Arena) => landmarks::arena::build(kit, size, seed),
        Thing::Crown(Crown::Mosque) => landmarks::mosque::build(kit, size, seed),
        Thing::Crown(Crown::Linden) => landmarks::linden::build(kit, size, seed),
        Thing::SwingBridge => landmarks::swing_bridge::build(kit, size, seed),
        Thing::Wheel => landmarks::wheel::build(kit, size, seed),
        Thing::PleasurePier => landmarks::pleasure_pier::build(kit, size, seed),
        Thing::Beacon { approach } => landmarks::beacon::build(kit, approach, seed),
        Thing::Lighthouse { approach, beam } => landmarks::lighthouse::build(kit, lot, approach, beam, seed),
        Thing::Breakwater { drift, lamp } => landmarks::breakwater::build(kit, size.y, drift, lamp, seed),
        Thing::Crane { hook, laden } => landmarks::crane::build(kit, size, hook, laden, seed),
        Thing::Containers => cargo::stacks(kit, seed),
        Thing::Timber => cargo::timber(kit, size),
        Thing::Bandstand => landmarks::bandstand::build(kit, size, seed),
        Thing::Pier => seaside::pier(kit, size, seed),
        Thing::Boat { vessel, under_way } => boats::build(kit, vessel, under_way, seed),
        Thing::Tree(species) => props::trees::build(kit, species, size.x, seed),
        Thing::Civic(civic) => city::build(kit, &civic, size, seed),
        Thing::Barn => farm::barn(kit, size, seed),
        Thing::Stones => farm::standing_stones(kit, size, seed),
        Thing::Stacks => props::stacks::build(kit, size, seed),
        Thing::SeaFort => landmarks::sea_fort::build(kit, size, seed),
        Thing::Skerry => props::rocks::skerry(kit, size, seed),
        Thing::Lamp { bunting_to } => street::lamp(kit, bunting_to),

        _ if !kit.mid() => {}
        Thing::Buoy { starboard } => seaside::buoy(kit, starboard, seed),
        Thing::Car => props::car::build(kit, size, seed),
        Thing::Stall => street::stall(kit, size, seed),
        Thing::Fountain => street::fountain(kit, size),
        Thing::Statue => street::statue(kit),
        Thing::Steps => seaside::steps(kit, size),
        Thing::BeachHut => seaside::beach_hut(kit, size),
        Thing::Parasol => seaside::parasol(kit, seed),
        Thing::Haystack => farm::haystack(kit, size),
        Thing::Sheep => farm::sheep(kit),
        Thing::Cow => farm::cow(kit, seed),
        Thing::Flowerbed => garden::flowerbed(kit, size, seed),
        Thing::Bush => garden::bush(kit, size, seed),
        Thing::Boulder => props::rocks::rock(kit, (size / 2.0).extend(size.x * 0.5), &mut seed.stream("boulder")),

        _ if !kit.near() => {}
        Thing::Dinghy => kit.within(Frame::at(0.0, 0.0, 0.02).leaning(9.0), |kit| boats::skiff::build(kit, size, seed)),
        Thing::Cargo => cargo::heap(kit, size, seed),
        Thing::Person => props::people::person(kit, seed),
        Thing::Bench => street::bench(kit, size),
        Thing::Table => street::table(kit, seed),

        Thing::Campfire => seaside::campfire(kit),
        Thing::Tackle => seaside::tackle(kit, seed),
        Thing::Planter => garden::planter(kit, seed),
        Thing::Washing => garden::washing(kit, size, seed),
        Thing::Allotment => garden::allotment(kit, size, seed),
    }
}
