//! Every kind of object, and the one description of each.

use serde::{Deserialize, Serialize};

use super::boats::Vessel;
use super::civic::{BuildingType, Civic, Grown};
use super::description::{Description, Era, MapMark};
use super::landmarks::Landmark;
use super::trees::Species;
use crate::geom::Detail::{Far, Mid, Near};
use crate::geom::{Vec2, vec2};
use crate::grid::building::Building;

/// Points and offsets here count from the lot's centre, along the board's axes.
///
/// A city's save spells it as it is named here. To rename a variant or a field, keep its spelling with
/// `#[serde(rename)]`; to add a field, give it a `#[serde(default)]` that leaves old saves looking as they did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Thing {
    House(Building),
    Warehouse(Building),
    Market,
    #[serde(rename = "crown")]
    Landmark(Landmark),
    /// `approach` is where the middle of the breakwater meets it.
    Lighthouse {
        approach: Option<Vec2>,
        beam: Vec2,
    },
    /// A small light at the head of a breakwater, whose middle meets it at `approach`.
    Beacon {
        approach: Vec2,
    },
    /// One stretch, which runs from its back to its front while drifting `drift` to its right.
    Breakwater {
        drift: f64,
        lamp: bool,
    },
    /// `hook` is what the jib reaches over.
    Crane {
        hook: Vec2,
        laden: bool,
    },
    Containers,
    Timber,
    Cargo,
    Pier,
    /// A long pier, with a pavilion at its front.
    PleasurePier,
    /// The girders of a bridge, from one of its kerbs.
    SwingBridge,
    /// A fairground wheel, on a deck over the water.
    Wheel,
    Boat {
        vessel: Vessel,
        under_way: bool,
    },
    /// A rowing boat drawn up on the sand.
    Dinghy,
    Buoy {
        starboard: bool,
    },
    Car,
    Person,
    Tree(Species),
    Bush,
    Boulder,
    Lamp {
        bunting_to: Option<Vec2>,
    },
    Bench,
    Stall,
    Table,
    Fountain,
    Statue,
    /// Against a quay wall, from its top to its foot.
    Steps,
    BeachHut,
    Parasol,
    Campfire,
    /// Lobster pots and a heap of net.
    Tackle,
    /// A tub of flowers or a clipped shrub.
    Planter,
    Washing,
    Allotment,
    Flowerbed,
    Bandstand,
    Barn,
    Haystack,
    Sheep,
    Cow,
    /// A ring of standing stones.
    Stones,
    /// Rocks in the sea.
    Skerry,
    /// Pillars of rock in the sea.
    Stacks,
    SeaFort,
    /// Over the water, with its door on a boardwalk.
    StiltHouse(Building),
    /// It runs from its back to its front.
    Boardwalk,
    /// In the water, with its back to a quay.
    Boathouse,
    /// A shrine's gate, standing in the sea.
    SeaGate,
    Reef,
    /// At the foot of the cliff that it falls from.
    Waterfall {
        height: f64,
    },
    /// With a hull on it, about to be launched toward its front.
    Slipway,
    /// Fish in boxes, and a net that is being emptied.
    Catch,
    /// A festival's barge, hung with lanterns.
    Float,
    /// Onlookers, who all face its front.
    Crowd,
    /// These are composed from a city's tiles, and so are never saved.
    #[serde(skip)]
    Civic(Civic),
}

/// What the model of a small thing stays under, in cells.
const LOW: f64 = 1.6;
/// The height of a boardwalk, and of the floors that stand by it.
pub const BOARDWALK: f64 = 0.46;

/// The words of [`Thing::describe`], less the landmarks'. A test holds the two together.
const KINDS: &str = "allotment apartments bandstand barn battery beacon bench boardwalk boat boathouse boulder \
    breakwater bridge buoy bush campfire car cargo catch cow crane crowd dinghy emporium factory float flowerbed \
    fountain gate haystack highrise house hut lamp lighthouse market offices parasol person pier planter plot \
    powerplant reef sheep shop silos skerry slipway stacks stall statue steps stones table tackle tree warehouse \
    washing waterfall watertower wheel workshop";

impl Thing {
    /// Every word that may start an id, whether a town has such a thing or not.
    pub fn kinds() -> impl Iterator<Item = &'static str> {
        KINDS.split(' ').chain(Landmark::ALL.iter().map(|landmark| landmark.row().word))
    }

    /// The word that starts its id.
    pub fn kind(&self) -> &'static str {
        self.describe(Vec2::ONE).word
    }

    /// On a lot of some `size`.
    #[inline]
    pub fn describe(&self, size: Vec2) -> Description {
        let kind = Description::new;
        let building = |word, building: Building| {
            let eaves = building.eaves();
            kind(word, eaves + 1.5, Far).bulk(size, [eaves, eaves + 0.6]).with_a_door().marked(MapMark::Building)
        };
        match *self {
            Self::House(house) => building("house", house),
            Self::Warehouse(store) => building("warehouse", store),
            Self::StiltHouse(house) => {
                let eaves = BOARDWALK + house.eaves();
                kind("house", eaves + 1.5, Far).bulk(size, [eaves, eaves + 0.6]).solid().marked(MapMark::Building)
            }
            Self::Boathouse => kind("boathouse", 2.1, Far).bulk(size, [1.2, 1.6]).from(Era::Harbour),
            Self::Market => {
                kind("market", 2.8, Far).bulk(size, [0.95, 1.6]).with_a_door().marked(MapMark::Sight).from(Era::Trade)
            }
            Self::Landmark(landmark) => {
                let (row, (share, heights)) = (landmark.row(), landmark.row().bulk);
                let described = kind(row.word, row.height, Far).bulk(size * share, heights);
                described.with_a_door().marked(MapMark::Sight).from(Era::Leisure)
            }
            Self::Barn => kind("barn", LOW, Far).with_a_door(),
            Self::Bandstand => kind("bandstand", 2.8, Far).bulk(size * 0.8, [0.8, 1.4]).solid(),

            Self::Lighthouse { .. } => {
                let described = kind("lighthouse", 4.25, Far).bulk(Vec2::splat(0.8), [3.8, 4.2]);
                described.solid().marked(MapMark::Sight).from(Era::Harbour)
            }
            Self::Beacon { .. } => kind("beacon", 2.6, Far).bulk(Vec2::splat(0.8), [1.8, 2.1]).from(Era::Harbour),
            Self::Breakwater { .. } => kind("breakwater", LOW, Far)
                .bulk(size.with_x(0.7), [0.5, 0.5])
                .marked(MapMark::Works)
                .from(Era::Harbour),
            Self::Pier => kind("pier", LOW, Far).bulk(size, [0.5, 0.8]).marked(MapMark::Works).from(Era::Harbour),
            Self::Crane { .. } => kind("crane", 3.3, Far).bulk(size, [1.7, 2.5]).solid().from(Era::Trade),
            Self::Containers | Self::Timber => kind("cargo", LOW, Far).from(Era::Trade),
            Self::Cargo => kind("cargo", LOW, Near),
            Self::SwingBridge => kind("bridge", 2.6, Far).bulk(size.with_y(1.0), [0.6, 1.2]),
            Self::PleasurePier => kind("pier", 2.6, Far).bulk(size * vec2(0.8, 1.0), [1.0, 1.2]).from(Era::Leisure),
            Self::Wheel => kind("wheel", 4.2, Far).bulk(size * vec2(1.0, 0.4), [2.8, 3.9]).solid().from(Era::Leisure),
            Self::SeaFort => kind("battery", 2.8, Far).bulk(size * 0.7, [1.6, 2.5]),
            Self::Boardwalk => kind("boardwalk", LOW, Far).bulk(size, [BOARDWALK; 2]).marked(MapMark::Works),
            Self::SeaGate => kind("gate", 2.3, Far).bulk(size, [1.8, 2.0]).marked(MapMark::Sight).from(Era::Passing),
            Self::Reef => kind("reef", LOW, Far).from(Era::Passing),
            Self::Waterfall { height } => {
                kind("waterfall", height + 0.3, Far).bulk(size, [height; 2]).from(Era::Passing)
            }
            Self::Slipway => kind("slipway", 3.0, Far).bulk(size, [1.3, 1.8]),
            Self::Float => kind("float", 3.3, Far).bulk(size, [1.0, 2.8]),
            Self::Catch => kind("catch", 2.9, Far),
            Self::Crowd => kind("crowd", LOW, Far),
            Self::Steps => kind("steps", LOW, Mid),
            Self::Tackle => kind("tackle", LOW, Near),

            Self::Boat { vessel, under_way } => {
                let (row, era) = (vessel.row(), if under_way { Era::Passing } else { Era::Harbour });
                let heights = [row.deck, row.rig[usize::from(under_way)]];
                kind("boat", 3.3, row.lowest_detail).bulk(size * vec2(0.8, 1.0), heights).from(era)
            }
            Self::Dinghy => kind("dinghy", LOW, Near).from(Era::Passing),
            Self::Buoy { .. } => kind("buoy", LOW, Mid).bulk(size, [0.3, 0.4]).from(Era::Passing),

            Self::BeachHut => kind("hut", LOW, Mid).from(Era::Leisure),
            Self::Parasol => kind("parasol", LOW, Mid).from(Era::Leisure),
            Self::Campfire => kind("campfire", LOW, Near),

            Self::Car => kind("car", LOW, Mid),
            Self::Person => kind("person", LOW, Near),
            Self::Lamp { .. } => kind("lamp", LOW, Far),
            Self::Bench => kind("bench", LOW, Near),
            Self::Stall => kind("stall", LOW, Mid),
            Self::Table => kind("table", LOW, Near),
            Self::Fountain => kind("fountain", LOW, Mid).bulk(size, [0.3, 0.4]),
            Self::Statue => kind("statue", LOW, Mid),
            Self::Planter => kind("planter", LOW, Near),

            Self::Tree(species) => {
                let described = kind("tree", 2.7, Far).bulk(size * 0.7, [0.3 + size.x, 0.5 + 1.6 * size.x]);
                described.overhanging((species.row().overhang)(size.x))
            }
            Self::Bush => kind("bush", LOW, Mid).overhanging(0.08),
            Self::Washing => kind("washing", LOW, Near),
            Self::Allotment => kind("allotment", LOW, Near),
            Self::Flowerbed => kind("flowerbed", LOW, Mid),
            Self::Haystack => kind("haystack", LOW, Mid),
            Self::Sheep => kind("sheep", LOW, Mid),
            Self::Cow => kind("cow", LOW, Mid),
            Self::Boulder => kind("boulder", LOW, Mid),
            Self::Stones => kind("stones", LOW, Far),
            Self::Skerry => kind("skerry", LOW, Far),
            Self::Stacks => kind("stacks", 2.8, Far).bulk(size * 0.7, [1.6, 2.5]),

            Self::Civic(Civic::Grown(Grown { form, building, blocked, .. })) => {
                let is_plain = matches!(form, BuildingType::House | BuildingType::Shop | BuildingType::Warehouse);
                let height = building.eaves() + if is_plain && !blocked { 1.5 } else { 2.1 };
                kind(form.name(), height, Far).with_a_door().marked(MapMark::Building)
            }
            Self::Civic(Civic::Plot(_)) => kind("plot", 0.6, Far),
            Self::Civic(Civic::PowerPlant) => kind("powerplant", 3.2, Far),
            Self::Civic(Civic::WaterTower) => kind("watertower", 3.2, Far),
            Self::Civic(Civic::Car { .. }) => kind("car", 0.6, Mid),
        }
    }
}
