//! Cells and lots into geometry. Each model reads its lot, and writes solids with the [`kit`].

mod boats;
mod buildings;
mod city;
mod events;
mod frame;
mod ground;
mod kit;
mod landmarks;
mod marks;
mod props;
mod traffic;
mod travel;
mod waterfront;
mod workshop;

pub use workshop::Workshop;

use crate::grid::{Board, Lot, Region, Site, Spot, Thing};
use crate::random::Seed;
use crate::scene::Chunk;
use crate::themes::CraneBuild;
use kit::{Frame, Kit};
use props::{cargo, farm, garden, seaside, street};

/// How much of a board is modelled.
pub struct Cast {
    /// For each lot, whether it is.
    pub lots: Vec<bool>,
    pub has_ground: bool,
    /// Whether each keeps the faces that its neighbours cover.
    pub are_movable: bool,
}

/// One board in 3D.
pub struct Model {
    pub chunk: Chunk,
    /// The ground along those of its sides where the slab is cut.
    edges: Vec<ground::Profile>,
}

impl Workshop {
    fn kit(&self, origin: Spot) -> Kit {
        Kit::new(origin, self)
    }

    pub fn board(&self, site: &Site, cast: &Cast) -> Model {
        let board = site.board;
        let mut kit = self.kit(board.origin());
        let edges = if cast.has_ground { ground::build(&mut kit, site, self.seed) } else { Vec::new() };
        let travellers = if cast.has_ground { travel::travellers(board, self.phase) } else { Default::default() };
        for (index, lot) in board.lots.iter().enumerate().filter(|&(index, _)| cast.lots[index]) {
            if !cast.has_ground {
                // It was asked for by name, so it shows however small it is.
                kit.detail = self.detail.max(lot.describe().lowest_detail);
            }
            kit.owner = Some(board.mask(index));
            let seed = self.seed_of(board, lot);
            let Some(poses) = travellers.get(&index) else {
                let frame = Frame::at(lot.centre.x, lot.centre.y, lot.base).facing(lot.front);
                kit.within(frame, |kit| model(kit, lot, seed));
                continue;
            };
            for &(frame, course) in poses {
                kit.course = Some(course);
                kit.moving(frame, |kit| model(kit, lot, seed));
            }
            kit.course = None;
        }
        if !cast.has_ground {
            // The frame would cut a beam off.
            kit.chunk.lamps.iter_mut().for_each(|lamp| lamp.beam = None);
        }
        Model { chunk: if cast.are_movable { kit.chunk.seal_apart() } else { kit.chunk.seal() }, edges }
    }

    /// A lot's seed follows from where it stands.
    pub fn seed_of(&self, board: &Board, lot: &Lot) -> Seed {
        let place = (lot.centre * 64.0).as_ivec2();
        self.seed.at(board.position.x, board.position.y).at(place.x, place.y)
    }

    /// The cut sides of the slab under some boards of a region.
    pub fn slab<'a>(&self, models: impl Iterator<Item = &'a Model>, region: Region) -> Chunk {
        let mut kit = self.kit(region.origin());
        ground::section(&mut kit, &models.flat_map(|model| &model.edges).collect::<Vec<_>>(), self.seed);
        kit.chunk.seal()
    }
}

/// A model takes a stream of its own from `seed` for each feature, so that more detail changes nothing else.
fn model(kit: &mut Kit, lot: &Lot, seed: Seed) {
    if !kit.has(lot.describe().lowest_detail) {
        return;
    }
    let size = lot.size;
    match lot.thing {
        Thing::House(building) => buildings::house::build(kit, &building, size, seed),
        Thing::Warehouse(building) => buildings::warehouse::build(kit, &building, size, seed),
        Thing::StiltHouse(building) => waterfront::stilts::house(kit, &building, size, seed),
        Thing::Boardwalk => waterfront::stilts::boardwalk(kit, size, seed),
        Thing::Boathouse => waterfront::boathouse::build(kit, size, seed),
        Thing::SeaGate => waterfront::sea_gate::build(kit, size, seed),
        Thing::Reef => props::reef::build(kit, size, seed),
        Thing::Waterfall { height } => props::waterfall::build(kit, size, height, seed),
        Thing::Slipway => events::slipway::build(kit, size, seed),
        Thing::Catch => events::catch::build(kit, size, seed),
        Thing::Float => events::float::build(kit, size, seed),
        Thing::Crowd => props::people::crowd(kit, size, seed),
        Thing::Market => buildings::market::build(kit, size, seed),
        Thing::Landmark(landmark) => landmarks::build(kit, landmark, size, seed),
        Thing::SwingBridge => waterfront::swing_bridge::build(kit, size, seed),
        Thing::Wheel => waterfront::wheel::build(kit, size, seed),
        Thing::PleasurePier => waterfront::pleasure_pier::build(kit, size, seed),
        Thing::Beacon { approach } => waterfront::beacon::build(kit, approach, seed),
        Thing::Lighthouse { approach, beam } => waterfront::lighthouse::build(kit, lot, approach, beam, seed),
        Thing::Breakwater { drift, lamp } => waterfront::breakwater::build(kit, size.y, drift, lamp, seed),
        Thing::Crane { hook, laden } => match kit.locale.crane {
            CraneBuild::Portal => waterfront::crane::build(kit, size, hook, laden, seed),
            CraneBuild::Derrick => waterfront::derrick::build(kit, size, hook, seed),
        },
        Thing::Containers => cargo::stacks(kit, seed),
        Thing::Timber => cargo::timber(kit, size),
        Thing::Bandstand => buildings::bandstand::build(kit, size, seed),
        Thing::Pier => seaside::pier(kit, size, seed),
        Thing::Boat { vessel, under_way } => boats::build(kit, vessel, under_way, seed),
        Thing::Tree(species) => props::trees::build(kit, species, size.x, seed),
        Thing::Civic(civic) => city::build(kit, &civic, size, seed),
        Thing::Barn => buildings::barn::build(kit, size, seed),
        Thing::Stones => farm::standing_stones(kit, size, seed),
        Thing::Stacks => props::stacks::build(kit, size, seed),
        Thing::SeaFort => waterfront::sea_fort::build(kit, size, seed),
        Thing::Skerry => props::rocks::skerry(kit, size, seed),
        Thing::Lamp { bunting_to } => street::lamp(kit, bunting_to),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::{Detail, Rgb, Vec3, vec3};
    use crate::scene::FaceId;

    #[test]
    fn only_faces_that_cover_each_other_are_left_out_of_a_joint() {
        let world = crate::recipe::Recipe::default().world();
        let mut kit = crate::pipeline::workshop(&world, Detail::Near).kit(Spot::ZERO);
        let [first, second, taller] = [(0.0, 1.0), (1.0, 1.0), (2.0, 2.0)]
            .map(|(x, top)| kit.block([x, x + 1.0], [0.0, 1.0], [0.0, top], Rgb::WHITE));
        let sail = FaceId(kit.chunk.faces.len() as u32);
        kit.sheet(&[Vec3::Z * 3.0, Vec3::Z * 4.0, vec3(1.0, 0.0, 3.0)], Rgb::WHITE);
        let chunk = kit.chunk.seal();
        let is_kept = |face: FaceId| !chunk.faces[face.0 as usize].points.range().is_empty();
        assert_eq!([first.side(1), second.side(3)].map(is_kept), [false; 2]);
        assert_eq!([second.side(1), taller.side(3), sail].map(is_kept), [true; 3]);
    }
}
