//! The themes, as data.

use crate::geom::Rgb;
use crate::grid::Theme;

pub const WHITE: Rgb = Rgb(0xfdf9f0);
pub const GLASS: Rgb = Rgb(0x3d5a80);
pub const IRON: Rgb = Rgb(0x2c3450);
pub const TIMBER: Rgb = Rgb(0xc2935f);
pub const DARK_TIMBER: Rgb = Rgb(0x7d5440);
pub const GOLD: Rgb = Rgb(0xf2b63c);
pub const RED: Rgb = Rgb(0xd8463a);
pub const NAVY: Rgb = Rgb(0x27407a);
pub const TEAL: Rgb = Rgb(0x35a497);
pub const SKY_BLUE: Rgb = Rgb(0x4f8fd0);
pub const CORAL: Rgb = Rgb(0xf08660);
/// A wall of this colour shows its stones.
pub const BARE_STONE: Rgb = Rgb(0xd2b896);
pub const LAMPLIGHT: Rgb = Rgb(0xffd98a);
/// For awnings, flags, clothes, cars and cargo.
pub const BRIGHTS: [Rgb; 6] = [RED, TEAL, GOLD, NAVY, CORAL, SKY_BLUE];
pub const BLOOMS: [Rgb; 3] = [Rgb(0xf27a96), Rgb(0xffd560), Rgb(0xfff6ee)];

pub struct Palette {
    /// Houses take these in turn, so unlike colours stand next to each other in the list.
    pub walls: &'static [Rgb],
    pub warehouse_walls: &'static [Rgb],
    pub roofs: &'static [Rgb],
    /// Doors and shutters.
    pub joinery: &'static [Rgb],
    pub cladding: Cladding,
    pub roofing: Roofing,
    /// A roof's rise, as a share of its span.
    pub pitch: f64,
    /// The shares of houses with shutters, and with balconies.
    pub shutters: f64,
    pub balconies: f64,
    pub landmark_wall: Rgb,
    pub landmark_roof: Rgb,
    pub spire: Spire,
    /// The lighthouse's bands and its cap.
    pub beacon: Rgb,
    pub crane: Rgb,
    pub stone: Rgb,
    pub paving: Rgb,
    pub road: Rgb,
    pub grass: Rgb,
    pub leaf: Rgb,
    pub rock: Rgb,
    pub sand: Rgb,
    /// From the shore outward.
    pub waters: [Rgb; 6],
    /// The slab's layers, from the top down.
    pub strata: [Rgb; 6],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cladding {
    Plaster,
    Boards,
    Rubble,
    Stucco,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Roofing {
    Courses,
    Pantiles,
}

/// How a tower ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spire {
    Needle,
    Stave,
    Battlements,
    Dome,
}

macro_rules! colours {
    ($($value:expr),*) => { [$(Rgb($value)),*] };
}

const HANSEATIC: Palette = Palette {
    walls: &colours![0xfbf5e8, 0xf3b845, 0xcf4a3c, 0x6fa5cb, 0xf4e3c1, 0xee8560, 0xa9c79b, 0xf0b2a2, 0x4fa79e],
    warehouse_walls: &colours![0xb85846, 0xdca468, 0xa8504c, 0xc46a4a, 0xe6c48e],
    roofs: &colours![0xe27e4a, 0xc4644a, 0xe27e4a, 0x5f78a6, 0xd5704a],
    joinery: &colours![0x2f7f7a, 0xa8343a, 0x2c4470, 0x3f7a52],
    cladding: Cladding::Plaster,
    roofing: Roofing::Courses,
    pitch: 0.62,
    shutters: 0.3,
    balconies: 0.0,
    landmark_wall: Rgb(0xf7e8cf),
    landmark_roof: Rgb(0x62b5a0),
    spire: Spire::Needle,
    beacon: RED,
    crane: Rgb(0xf6bb32),
    stone: Rgb(0xdcbd90),
    paving: Rgb(0xf0e0c0),
    road: Rgb(0xa6a2ac),
    grass: Rgb(0x97bf62),
    leaf: Rgb(0x74b04a),
    rock: Rgb(0xc9ab88),
    sand: Rgb(0xf9e3ac),
    waters: colours![0xc9f0d6, 0x8ae0cc, 0x55cbc4, 0x31b2bf, 0x2199b8, 0x1c86b0],
    strata: colours![0xb8845c, 0xe0b07a, 0xb27c58, 0xcc9668, 0x96664e, 0x6c5458],
};

const NORDIC: Palette = Palette {
    walls: &colours![0xbf3f34, 0xfbf6ea, 0xeab03c, 0x4f86b4, 0xc84a38, 0xf6e2b0, 0xe07e3c, 0x7fae9c],
    warehouse_walls: &colours![0xb43a32, 0xe2a43c, 0xf4ecdc, 0xa83834, 0xcf7038],
    roofs: &colours![0x6a7ea8, 0xd8744e, 0x5c6e98, 0xc8664a, 0x7c92b8, 0x8ab060],
    joinery: &colours![0x2e6a5c, 0x2c4470, 0x8a3030],
    cladding: Cladding::Boards,
    roofing: Roofing::Courses,
    pitch: 0.56,
    shutters: 0.0,
    balconies: 0.15,
    landmark_wall: Rgb(0xfcf8ee),
    landmark_roof: Rgb(0x4e7f8c),
    spire: Spire::Stave,
    beacon: Rgb(0xcf3c36),
    crane: Rgb(0xf08a3c),
    stone: Rgb(0xd2c2b0),
    paving: Rgb(0xeee2cc),
    road: Rgb(0x989cae),
    grass: Rgb(0x86b562),
    leaf: Rgb(0x68a850),
    rock: Rgb(0xc4b0a4),
    sand: Rgb(0xf6e2b8),
    waters: colours![0xbfe8dc, 0x7fd0cc, 0x4cbac6, 0x30a0c0, 0x2488b6, 0x2072aa],
    strata: colours![0xb08c70, 0xdcc0a0, 0xb09488, 0xccb09c, 0x988490, 0x6c6484],
};

const CORNISH: Palette = Palette {
    walls: &colours![0xfdf9f0, 0xbcdcec, 0xfbf2dc, BARE_STONE.0, 0xfdf9f0, 0xf8c8bc, 0xfcf7ea, 0xf8e2a0],
    warehouse_walls: &colours![0xc4a888, 0xf6efe0, 0x4c5a78, 0xb89c84, 0xf6efe0],
    roofs: &colours![0x7088b4, 0x8698bc, 0x627aa8, 0xdcb060, 0x7890b8],
    joinery: &colours![0x2f78c0, 0x27407a, 0xd8463a, 0x2f9c94, 0xf0b030],
    cladding: Cladding::Rubble,
    roofing: Roofing::Courses,
    pitch: 0.44,
    shutters: 0.2,
    balconies: 0.0,
    landmark_wall: Rgb(0xdcc6a4),
    landmark_roof: Rgb(0x627aa4),
    spire: Spire::Battlements,
    beacon: Rgb(0x2a4478),
    crane: Rgb(0xdc5442),
    stone: Rgb(0xd4ba94),
    paving: Rgb(0xecdec4),
    road: Rgb(0xa09ea8),
    grass: Rgb(0x8cc45c),
    leaf: Rgb(0x62ac4c),
    rock: Rgb(0xc4a484),
    sand: Rgb(0xfce4a4),
    waters: colours![0xd2f4d4, 0x90e6c8, 0x52d2bc, 0x2cb8b4, 0x1c9cac, 0x1884a4],
    strata: colours![0xa87c5c, 0xd0a878, 0x9c7868, 0xb8906c, 0x806060, 0x5c5064],
};

const MEDITERRANEAN: Palette = Palette {
    walls: &colours![0xf9d274, 0xf29a86, 0xfdf3de, 0xee9450, 0xf8c4b4, 0xf6e0a4, 0xdc6a54, 0xb4d8d4],
    warehouse_walls: &colours![0xe6b070, 0xd8805c, 0xf2dcb0, 0xe09a68, 0xf4e4c4],
    roofs: &colours![0xe4834e, 0xd8704a, 0xea9660, 0xcc6848],
    joinery: &colours![0x2f8468, 0x2e78b4, 0x3a9a8c, 0x7a4a38],
    cladding: Cladding::Stucco,
    roofing: Roofing::Pantiles,
    pitch: 0.27,
    shutters: 0.95,
    balconies: 0.55,
    landmark_wall: Rgb(0xfbeccc),
    landmark_roof: Rgb(0x3f8ccc),
    spire: Spire::Dome,
    beacon: Rgb(0xe0563c),
    crane: Rgb(0x3f9cc4),
    stone: Rgb(0xe8c896),
    paving: Rgb(0xf7e4c2),
    road: Rgb(0xbaa8a4),
    grass: Rgb(0xb0c266),
    leaf: Rgb(0x78a648),
    rock: Rgb(0xe0b684),
    sand: Rgb(0xfdeabc),
    waters: colours![0xd0f8e6, 0x88ecdc, 0x48d6d8, 0x24b8d4, 0x1a98cc, 0x1a7cc0],
    strata: colours![0xd08c58, 0xf0c48c, 0xcc8050, 0xe4a66c, 0xb06a4c, 0x805058],
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Hanseatic => &HANSEATIC,
            Theme::Nordic => &NORDIC,
            Theme::Cornish => &CORNISH,
            Theme::Mediterranean => &MEDITERRANEAN,
        }
    }
}

/// The colour at a place in a list that wraps round.
pub fn nth(colours: &[Rgb], place: u8) -> Rgb {
    colours[usize::from(place) % colours.len()]
}
