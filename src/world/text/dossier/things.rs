//! Which dossier each kind of thing has. A small one has little more than a name.

use super::scribe::Scribe;
use super::streets::Address;
use super::{Dossier, boats, buildings, civic, histories};
use crate::grid::{Civic, Thing};

const PEOPLE: &[&str] = &[
    "The harbour master, off duty",
    "A visitor from {port}",
    "Old {family}, who remembers worse weather",
    "A deckhand, ashore until the tide",
    "Doctor {family}, on a round",
    "Someone late for the ferry",
    "Young {family}, sent out for {bake}",
    "A painter, waiting for the light",
    "A pilot, smelling the wind",
    "The mayor, hoping to be recognised",
    "A cook, in search of {catch}",
    "A dealer in {cargo}",
    "One of the {family} cousins",
    "A poet, between rhymes",
    "The bell-ringer, a little deaf",
    "A lodger, out for the air",
    "Captain {family}, retired",
    "A neighbour with news",
];

/// Every building has an `address`.
pub fn dossier(scribe: &mut Scribe, thing: &Thing, address: Option<Address>) -> Dossier {
    let mut storied = |lore| histories::storied(scribe, thing, lore);
    let names: &[&str] = match thing {
        Thing::House(house) | Thing::StiltHouse(house) => {
            return address.map_or_else(|| plain(thing), |at| buildings::house(scribe, house, at));
        }
        Thing::Warehouse(store) => {
            return address.map_or_else(|| plain(thing), |at| buildings::warehouse(scribe, store, at));
        }
        Thing::Civic(Civic::Grown(grown)) => {
            return address.map_or_else(|| plain(thing), |at| civic::building(scribe, grown, at));
        }
        Thing::Civic(Civic::PowerPlant) => return civic::utility(scribe, "{town} Power Station", "power plant"),
        Thing::Civic(Civic::WaterTower) => return civic::utility(scribe, "{town} Water Tower", "water tower"),
        Thing::Civic(Civic::Plot(zone)) => return civic::plot(*zone),
        &Thing::Boat { vessel, under_way } => return boats::boat(scribe, vessel, under_way),

        Thing::Landmark(landmark) => return storied(&landmark.row().lore),
        Thing::Market => return storied(&histories::MARKET),
        Thing::Lighthouse { .. } => return storied(&histories::LIGHTHOUSE),
        Thing::Crane { .. } => return storied(&histories::CRANE),
        Thing::Pier | Thing::PleasurePier => return storied(&histories::PIER),
        Thing::Wheel => return storied(&histories::WHEEL),
        Thing::SwingBridge => return storied(&histories::SWING_BRIDGE),
        Thing::Beacon { .. } => return storied(&histories::BEACON),
        Thing::Fountain => return storied(&histories::FOUNTAIN),
        Thing::Statue => return storied(&histories::STATUE),
        Thing::SeaGate => return storied(&histories::SEA_GATE),
        Thing::Slipway => return storied(&histories::SLIPWAY),
        Thing::Float => return storied(&histories::FLOAT),
        Thing::Breakwater { .. } => return histories::breakwater(scribe),

        Thing::Containers => return freight(scribe, "Containers for {port}"),
        Thing::Cargo => return freight(scribe, "Goods from {port}"),
        Thing::Tree(species) => return Dossier::named(species.row().name),
        Thing::Bush | Thing::Boulder | Thing::Steps | Thing::Parasol | Thing::Campfire => return plain(thing),
        Thing::Tackle | Thing::Planter | Thing::Flowerbed | Thing::Haystack => return plain(thing),

        Thing::Person => PEOPLE,
        Thing::Dinghy => &["Tender to the {boat}", "The {family} children's dinghy"],
        Thing::Buoy { starboard: true } => &["Starboard channel buoy"],
        Thing::Buoy { starboard: false } => &["Port channel buoy"],
        Thing::Car | Thing::Civic(Civic::Car { .. }) => {
            &["The {family} family's car", "A car from {port}", "Doctor {family}'s car", "A borrowed car"]
        }
        Thing::Lamp { .. } => &["Street lamp"],
        Thing::Bench => &["The {family} memorial bench", "The liars' bench", "The pilots' bench", "The courting bench"],
        Thing::Stall => &["{family}'s stall"],
        Thing::Table => &["Café table"],
        Thing::BeachHut => &["Far Enough", "Sandy Toes", "High and Dry", "The Winkle", "Second Wind", "The Admiralty"],
        Thing::Washing => &["The {family} family's washing"],
        Thing::Barn => &["{family}'s barn", "The tithe barn", "The long barn"],
        Thing::Sheep => &["One of {family}'s ewes", "The bellwether"],
        Thing::Cow => &["Buttercup", "Clover", "Duchess", "Damson", "Old Marigold"],
        Thing::Stones => &["The Nine Sisters", "The Dancers", "The Parliament", "The Grey Fishermen"],
        Thing::Stacks => &["The Old Man", "The Three Sisters", "{family}'s Chimneys", "The Organ Pipes"],
        Thing::SeaFort => &["The Sea Battery", "{family}'s Folly", "The Pepper Pot"],
        Thing::Skerry => &["The Hen and Chicks", "The Teeth", "{family}'s Mistake", "The Seal Rocks"],
        Thing::Boardwalk => &["The Long Planks", "{family}'s Walk", "The Dry Way", "Mind-the-Gap"],
        Thing::Boathouse => &["{family}'s boathouse"],
        Thing::Reef => &["The Sea Garden", "{family}'s Reef", "The Antlers", "Parrotfish Bank"],
        Thing::Waterfall { .. } => &["The Bride's Veil", "The Mare's Tail", "{town} Falls"],
        Thing::Catch => &["The morning's {catch}", "{family}'s share of the {catch}"],
        Thing::Crowd => {
            &["Half of {town}", "The {family} cousins, all of them", "A party from {port}", "Those who came early"]
        }
        Thing::Timber => &["Timber from {port}"],
        Thing::Bandstand => &["The {family} Bandstand", "The Jubilee Bandstand"],
        Thing::Allotment => &["{family}'s vegetable plot"],
    };
    Dossier::named(scribe.call(names))
}

/// It is called what it is.
fn plain(thing: &Thing) -> Dossier {
    let (initial, rest) = thing.kind().split_at(1);
    Dossier::named(initial.to_uppercase() + rest)
}

fn freight(scribe: &mut Scribe, name: &'static str) -> Dossier {
    Dossier::named(scribe.call(&[name])).text("cargo", scribe.word(scribe.lexicon.cargoes))
}
