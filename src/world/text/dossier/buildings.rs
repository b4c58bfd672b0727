//! Houses, shops and warehouses.

use super::Dossier;
use super::scribe::Scribe;
use super::streets::Address;
use crate::grid::{Building, Gable, Roof, Trade};

const HOMES: &[&str] = &[
    "Built for a pilot, who wanted to see the weather coming before his neighbours did.",
    "The stair rail is the topmast of a brig that came ashore in {year}.",
    "Won at cards in {year}, and lost again by the same family within the week.",
    "Five generations of the {family} family have mended nets on its front step.",
    "A cellar that appears on no plan was found in {year}, and in it forty bottles that no one claimed.",
    "The schoolmistress lived here, and half of {town} learnt its letters at her kitchen table.",
    "It has leant a little since the gale of {year}. Marbles are kept in a jar.",
    "Paid for with a single lucky season of {catch}.",
    "A captain's widow kept a lamp in the window for thirty years, and then married the lamplighter.",
    "Its front door came from a wreck, and still swells at spring tides.",
    "The harbour's first barometer hung in the hall, and the neighbours still call in to tap it.",
    "Two sisters shared it from {year}, and divided it with a chalk line that they renewed each spring.",
    "A painter took a room for one week in {year}, and stayed for nineteen years.",
    "The beams still smell of {cargo} in wet weather.",
    "Built from ballast stone, so its walls have travelled further than its owners.",
    "The town band was founded in its kitchen in {year}, and asked to move soon after.",
    "A retired cook off the {port} packet fitted every shelf with a rail, in case of heavy seas.",
    "The customs officer lodged here for years, directly above the brandy.",
    "Each child born in the house has a notch on the pantry door. There are sixty-one.",
    "A parrot left here in {year} went on giving orders to reef for another forty years.",
    "The midwife's house: its knocker has been replaced four times.",
    "Its builder meant to add a ballroom, but the ship with the money put in at {port} instead.",
    "Swallows have nested over the door since {year}, and the painters work round them.",
    "The tide tables for {town} were worked out at its parlour table, and are still only slightly wrong.",
    "A ship's carpenter built it, and there is not a square corner or a leak in the place.",
    "Left in {year} to a cat, with the {family} family as trustees.",
    "The first telephone in {town} was put in here, two years before there was another to ring.",
    "A clockmaker's widow let its rooms to anyone who could stand the ticking.",
    "Love letters from {port}, dated {year}, turned up under a floorboard. They have been put back.",
    "The coxswain of the lifeboat lived here, and slept with his boots pointing at the door.",
    "Sold in {year} for a half share in a boat. Both parties thought they had the better of it.",
    "A chart of an island that no one has since found is drawn on the bedroom wall.",
    "The key was lost in {year}, and has not been missed.",
    "A sailmaker lived here, and the curtains are expected to outlast the house.",
    "It has been repainted every spring since {year}, with whatever was left over from the boat.",
    "The {family} twins were born here, one on each side of midnight on New Year's Eve.",
];
const CHIMNEYS: &[&str] = &[
    "The chimney is one of a pair of marks that pilots line up, so it may never be moved.",
    "A ham was forgotten up the chimney in {year}, and was judged excellent when found.",
    "Its hearth is said not to have gone out since {year}.",
];
const DORMERS: &[&str] = &[
    "The attic was given its windows in {year}, for an apprentice who wished to study the stars.",
    "A lookout rented the attic, and shouted down the stairs whenever the {catch} came in.",
];
const SHAPED_GABLES: &[&str] = &[
    "The gable was raised in {year}, to stand a hand higher than a brother-in-law's.",
    "A dealer in {cargo} spent so much on the gable that the back rooms went unplastered.",
];
const FLAT_ROOFS: &[&str] = &[
    "Figs are dried on the roof in September, and the family sleeps there in August.",
    "Another storey has been promised since {year}. Meanwhile the roof does for dancing.",
];
const STORES: &[&str] = &[
    "One crate, landed in {year}, is still waiting to be collected.",
    "The flood of {year} is marked on the doorpost, a little higher at each repainting.",
    "Its cats are on the payroll, and have been since {year}.",
    "The whole town danced on its top floor when the fleet came home in {year}.",
    "Built on four hundred piles, and on credit.",
    "It held {cargo} until {year}, when the floor gave its opinion.",
];
const TRADESFOLK: &[&str] = &[
    "a pilot",
    "a net mender",
    "a schoolteacher",
    "a crane driver",
    "a retired skipper",
    "a boatbuilder",
    "a nurse",
    "a ferry hand",
    "a piano tuner",
    "a customs clerk",
    "a sign painter",
    "a beekeeper",
    "a diver",
    "a postal worker",
];

pub fn house(scribe: &mut Scribe, house: &Building, address: Address) -> Dossier {
    let built = match house.gable {
        Gable::Plain => scribe.random.int(1720, 1905),
        _ => scribe.random.int(1590, 1760),
    };
    let family = scribe.family();
    let (name, purpose, lines) = match house.trade {
        Some(trade) => shop(scribe, trade, &family),
        None if house.storeys == 1 => (address.line.clone(), "cottage", stories(scribe, house)),
        None => (address.line.clone(), "house", stories(scribe, house)),
    };
    let floors_lived_on = i32::from(house.storeys) - i32::from(house.trade.is_some());
    let residents = scribe.random.int(floors_lived_on.max(1), 2 * floors_lived_on + 1);
    let household = match (residents, house.trade) {
        (1, None) => format!("{family}, {}", scribe.deal(TRADESFOLK)),
        (1, Some(_)) => format!("{family}, who keeps the {purpose}"),
        (2..=5, _) => format!("the {family} family"),
        _ => format!("the {family} family, and {} who lodges with them", scribe.deal(TRADESFOLK)),
    };
    fabric(name, address, purpose, built, house)
        .number("residents", residents)
        .text("household", household)
        .text("history", scribe.tell(lines, built))
}

pub fn warehouse(scribe: &mut Scribe, store: &Building, address: Address) -> Dossier {
    let name = scribe.call(&[
        "{family} & Daughters",
        "{family} & {family}",
        "The Old Bond Store",
        "The {port} Store",
        "{family} Brothers",
    ]);
    let built = scribe.harbour_built + scribe.random.int(1, 50);
    fabric(name, address, "warehouse", built, store)
        .text("cargo", scribe.call(&["{cargo} and {cargo}"]))
        .text("history", scribe.tell(STORES, built))
}

fn fabric(name: String, address: Address, purpose: &str, built: i32, building: &Building) -> Dossier {
    Dossier::named(name)
        .text("address", address.line)
        .text("street", address.street)
        .number("number", address.number)
        .text("use", purpose)
        .number("built", built)
        .number("storeys", building.storeys.into())
        .text("roof", building.roof.name())
        .number("windows", building.window_count() as i32)
}

/// Now and then a house's story is about something that one can see on it.
fn stories(scribe: &mut Scribe, house: &Building) -> &'static [&'static str] {
    let features = [
        (house.gable != Gable::Plain, SHAPED_GABLES),
        (house.dormers > 0, DORMERS),
        (house.roof == Roof::Flat, FLAT_ROOFS),
        (house.chimney, CHIMNEYS),
    ];
    let untold = features.into_iter().find(|&(shows, lines)| shows && !scribe.has_dealt(lines));
    untold.filter(|_| scribe.random.chance(0.4)).map_or(HOMES, |(_, lines)| lines)
}

/// A shop's name, its use and the stories that suit it.
pub fn shop(scribe: &mut Scribe, trade: Trade, family: &str) -> (String, &'static str, &'static [&'static str]) {
    let inns = scribe.lexicon.inns.list();
    let (signs, purpose, lines): (&[_], _, &'static [_]) = match trade {
        Trade::Baker => (
            &["*'s Bakery", "The * Bakehouse"],
            "bakery",
            &[
                "Crews say that they can find the harbour in fog by the smell of its {bake}.",
                "The recipe for its {bake} has been a secret since {year}, and everyone knows it.",
                "The oven was lit in {year}, and next door has not bought fuel since.",
            ],
        ),
        Trade::Chandler => (
            &["* & Son, Chandlers", "*'s Rope and Tar"],
            "chandlery",
            &[
                "It stocks everything that a boat could need, and the owner can find most of it.",
                "The last full stocktaking was begun in {year}.",
                "An anchor ordered from {port} in {year} proved too big for the door, and the shop grew round it.",
            ],
        ),
        Trade::Fishmonger => (
            &["*'s Fresh Fish", "*, Fishmonger"],
            "fish shop",
            &[
                "It opens when the boats are in and shuts when it runs out of {catch}.",
                "The same gull, or its heir, has waited outside since {year}.",
                "Its marble slab was meant for a mayor's tomb, but he recovered.",
            ],
        ),
        Trade::Inn => (
            &inns,
            "inn",
            &[
                "The clock over the bar is kept ten minutes fast, so that no one misses the tide.",
                "A slate run up by the crew of a {port} schooner in {year} is still on the wall.",
                "The town council met here until {year}, and is said to have got more done.",
            ],
        ),
        Trade::Cafe => (
            &["Café *", "The Slack Water Café", "*'s Coffee Room"],
            "café",
            &[
                "The window table has been held by the same game of dominoes since {year}.",
                "Three novels were begun here, and one bill was paid.",
                "It opens at four for the crews, and again at ten for everyone else.",
            ],
        ),
        Trade::Grocer => (
            &["*'s Stores", "* & Niece, Grocers"],
            "grocery",
            &[
                "It sold the first pineapple seen in {town}, after hiring it out for a month.",
                "Its scales were tested in {year}, and found to favour the customer.",
                "Whatever is asked for is expected on Thursday's boat.",
            ],
        ),
        Trade::Bookseller => (
            &["*'s Books and Charts", "The Dog-Ear", "*, Bookseller"],
            "bookshop",
            &[
                "It began with a sea chest of novels, left in {year} in place of rent.",
                "Books are shelved by how well they read in a gale.",
                "A surveyor reported in {year} that the atlases are holding up the ceiling.",
            ],
        ),
    };
    (scribe.deal(signs).replace('*', family), purpose, lines)
}
