//! Named colours, and what a theme decides.

use crate::geom::Rgb;

pub const WHITE: Rgb = Rgb(0xfdf9f0);
pub const GLASS: Rgb = Rgb(0x3d5a80);
pub const IRON: Rgb = Rgb(0x2c3450);
pub const TIMBER: Rgb = Rgb(0xc2935f);
pub const DARK_TIMBER: Rgb = Rgb(0x7d5440);
pub const STRAW: Rgb = Rgb(0xeec064);
pub const GOLD: Rgb = Rgb(0xf2b63c);
pub const RED: Rgb = Rgb(0xd8463a);
pub const NAVY: Rgb = Rgb(0x27407a);
pub const TEAL: Rgb = Rgb(0x35a497);
pub const SKY_BLUE: Rgb = Rgb(0x4f8fd0);
pub const CORAL: Rgb = Rgb(0xf08660);
/// A wall of this colour shows its stones.
pub const BARE_STONE: Rgb = Rgb(0xd2b896);
pub const BLOSSOM: Rgb = Rgb(0xf6a2b8);
/// On stone at the waterline.
pub const WEED: Rgb = Rgb(0x4e7058);
pub const SNOW: Rgb = Rgb(0xf4f8ff);
pub const LAMPLIGHT: Rgb = Rgb(0xffd98a);
/// For awnings, flags, clothes, cars and cargo.
pub const BRIGHTS: [Rgb; 6] = [RED, TEAL, GOLD, NAVY, CORAL, SKY_BLUE];
pub const BLOOMS: [Rgb; 3] = [Rgb(0xf27a96), Rgb(0xffd560), Rgb(0xfff6ee)];

macro_rules! colours {
    ($($value:expr),*) => { [$(Rgb($value)),*] };
}
pub(super) use colours;

/// Verdigris, vermilion, cobalt, gilt, slate, tile and plum. Few things tell two towns apart as well.
pub const LANDMARK_ROOFS: [Rgb; 7] = colours![0x54b49c, 0xd84c40, 0x3478d0, 0xf0b43c, 0x54649c, 0xe8844c, 0x9c5484];

/// Anything redder would be lost against tiles and brick, and green against the water.
pub const CRANES: [Rgb; 4] = colours![0xf8c030, 0xf8c030, 0x54a0ec, 0xfca02c];

/// The colours of a town's houses.
#[derive(Clone, Copy, Debug)]
pub struct Scheme {
    /// Houses take these in turn, so unlike colours stand next to each other in the list.
    pub walls: &'static [Rgb],
    pub roofs: &'static [Rgb],
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub scheme: Scheme,
    pub warehouse_walls: &'static [Rgb],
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
    /// What bridges are built of, unless that is the town's stone.
    pub bridge: Option<Rgb>,

    pub stone: Rgb,
    pub paving: Rgb,
    pub road: Rgb,
    pub grass: Rgb,
    pub leaf: Rgb,
    /// Broadleaved trees, in this season.
    pub canopy: [Rgb; 4],
    /// Cherries and maples, in this season.
    pub ornamentals: [Rgb; 2],
    /// How far what faces the sky is turned to white, from 0 to 1.
    pub snow: f64,
    /// A field of flowers.
    pub blooms: Rgb,
    /// Round a pasture.
    pub boundary: Boundary,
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boundary {
    Hedge,
    Wall,
    Fence,
}

/// How a tower ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spire {
    Needle,
    Stave,
    Battlements,
    Dome,
    Onion,
    Pyramid,
}

impl Palette {
    /// A colour under whatever snow lies.
    pub fn snowed(&self, colour: Rgb) -> Rgb {
        colour.mix(SNOW, self.snow)
    }

    /// The stone round an arch in a `wall`. The usual `pale` one would be lost on a pale wall.
    pub fn dressing(&self, wall: Rgb, pale: Rgb) -> Rgb {
        if wall.oklab().lightness() > 0.88 { self.stone.tone(-0.1) } else { pale }
    }
}

/// The colour at a place in a list that wraps round.
pub fn nth(colours: &[Rgb], place: u8) -> Rgb {
    colours[usize::from(place) % colours.len()]
}
