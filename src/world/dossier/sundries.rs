//! Small things, which have little more than a name.

use super::Dossier;
use super::scribe::Scribe;
use crate::grid::{Species, Thing};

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

pub fn sundry(scribe: &mut Scribe, thing: &Thing) -> Dossier {
    let names: &[&str] = match thing {
        Thing::Containers => return freight(scribe, "Containers for {port}"),
        Thing::Cargo => return freight(scribe, "Goods from {port}"),
        Thing::Tree(species) => return Dossier::named(tree(*species)),
        Thing::Person => PEOPLE,
        Thing::Dinghy => &["Tender to the {boat}", "The {family} children's dinghy"],
        Thing::Buoy { starboard: true } => &["Starboard channel buoy"],
        Thing::Buoy { starboard: false } => &["Port channel buoy"],
        Thing::Car => &["The {family} family's car", "A car from {port}", "Doctor {family}'s car", "A borrowed car"],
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
        Thing::Timber => &["Timber from {port}"],
        Thing::Bandstand => &["The {family} Bandstand", "The Jubilee Bandstand"],
        Thing::Allotment => &["{family}'s vegetable plot"],
        _ => {
            let (initial, rest) = thing.kind().split_at(1);
            return Dossier::named(initial.to_uppercase() + rest);
        }
    };
    Dossier::named(scribe.call(names))
}

fn freight(scribe: &mut Scribe, name: &'static str) -> Dossier {
    Dossier::named(scribe.call(&[name])).text("cargo", scribe.word(scribe.lexicon.cargoes))
}

fn tree(species: Species) -> &'static str {
    match species {
        Species::Oak => "Oak",
        Species::Blossom => "Flowering cherry",
        Species::Maple => "Maple",
        Species::Birch => "Silver birch",
        Species::Fir => "Fir",
        Species::Cypress => "Cypress",
        Species::StonePine => "Stone pine",
        Species::Palm => "Palm",
        Species::Olive => "Olive",
    }
}
