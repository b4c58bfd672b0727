//! Things with a history. A landmark has its lore in its own description.

use super::Dossier;
use super::scribe::Scribe;
use crate::grid::{Lore, Thing};

pub const MARKET: Lore = Lore {
    names: &["{town} Market Hall", "The Corn and Fish Exchange", "The Old Weigh House"],
    purpose: "market hall",
    built: (1610, 1840),
    lines: &[
        "By its charter, no {catch} may be sold until the bell has rung, or praised after noon.",
        "Built a yard longer than the one at {port}, which was the whole of the architect's brief.",
        "The corner pitch has been the {family} family's since {year}.",
        "The town's standard yard is set in its floor, worn a little short by people checking.",
    ],
};
pub const BEACON: Lore = Lore {
    names: &["The Pierhead Light", "The Little Sister", "The Candle"],
    purpose: "harbour light",
    built: (1870, 1935),
    lines: &[
        "It was knocked flat by the ferry in {year}, having been lit at the time.",
        "Keep it in line with the baker's chimney, and you will clear the rocks.",
    ],
};
pub const SWING_BRIDGE: Lore = Lore {
    names: &["The Iron Bridge", "{family}'s Bridge", "The Excuse"],
    purpose: "swing bridge",
    built: (1860, 1930),
    lines: &[
        "Everyone who has ever been late in {town} has blamed it.",
        "The keeper takes his toll in a shoe, let down on a fishing line.",
    ],
};
pub const SEA_GATE: Lore = Lore {
    names: &["The Gate of {church}", "The Tide Gate"],
    purpose: "shrine gate",
    built: (1500, 1880),
    lines: &[
        "It stands by its own weight, and has not shifted since {year}.",
        "Each new boat is rowed through it once, and each new skipper twice.",
    ],
};
pub const SLIPWAY: Lore = Lore {
    names: &["The launch of the {boat}"],
    purpose: "slipway",
    built: (1820, 1900),
    lines: &[
        "The ways are greased with soap and tallow, as they have been since {year}.",
        "She was promised for the spring. The {family} yard did not say which.",
    ],
};
pub const FLOAT: Lore = Lore {
    names: &["The {town} Lantern Float"],
    purpose: "festival float",
    built: (1800, 1900),
    lines: &[
        "It has a lantern for each boat in the harbour, and one for the boat that is late.",
        "It caught fire only once, in {year}, which is still thought the best festival of all.",
    ],
};
pub const WHEEL: Lore = Lore {
    names: &["The Great Wheel", "{family}'s Wheel", "The {town} Eye"],
    purpose: "fairground wheel",
    built: (1895, 1965),
    lines: &[
        "From the top one can see {port}, and be glad to be here.",
        "It stuck for six hours in {year}, and three weddings came of it.",
    ],
};
pub const LIGHTHOUSE: Lore = Lore {
    names: &["{town} Light"],
    purpose: "lighthouse",
    built: (1851, 1905),
    lines: &[
        "When the clockwork failed in {year}, the keeper's daughter turned the lens by hand until dawn.",
        "Its first keeper logged the weather daily for forty years, and never once called it fine.",
        "The lens came from {port} packed in {cargo}, and both were put to use.",
        "It has been dark for one night only, in {year}, and no one will say why.",
    ],
};
pub const CRANE: Lore = Lore {
    names: &["Long Meg", "The Heron", "Old Patience", "Goliath", "The Duchess", "Little Samson", "The Stork"],
    purpose: "quay crane",
    built: (1925, 1978),
    lines: &[
        "In {year} it landed a circus elephant, which had to be persuaded to let go.",
        "Its driver can set a crate down on an egg, and will if asked.",
        "It stood idle all one spring, because a pair of gulls had nested on the jib.",
        "Bought second-hand from {port}, where it is still spoken of.",
    ],
};
pub const PIER: Lore = Lore {
    names: &["{family}'s Landing", "The Packet Pier", "Ha'penny Pier", "The Long Jetty"],
    purpose: "pier",
    built: (1850, 1950),
    lines: &[
        "The third plank from the end has been about to be mended since {year}.",
        "Every child in {town} has caught a first crab here, quite possibly the same one.",
        "More goodbyes have been said here than boats have left.",
    ],
};
pub const FOUNTAIN: Lore = Lore {
    names: &["The Fishwives' Fountain", "The {family} Fountain", "The Sweet Well"],
    purpose: "fountain",
    built: (1650, 1890),
    lines: &[
        "Whoever drinks from it is bound to come back to {town}, if only to complain.",
        "It ran with wine for one hour in {year}, and has been watched closely ever since.",
    ],
};
pub const STATUE: Lore = Lore {
    names: &["Admiral {family}", "The Unknown Pilot", "Mayor {family}", "Captain {family}"],
    purpose: "statue",
    built: (1790, 1920),
    lines: &[
        "The sculptor had never seen the subject, and worked from a description by the creditors.",
        "Ordered by {port} and delivered here by mistake. The town has grown fond of it.",
        "It is given a scarf each winter, by no one who will own to it.",
    ],
};

pub fn breakwater(scribe: &Scribe) -> Dossier {
    Dossier::named(format!("{} Breakwater", scribe.town))
        .text("use", "breakwater")
        .number("built", scribe.harbour_built)
}

pub fn storied(scribe: &mut Scribe, thing: &Thing, lore: &Lore) -> Dossier {
    let name = scribe.call(lore.names);
    let built = scribe.random.int(lore.built.0, lore.built.1);
    let dossier = Dossier::named(name).text("use", lore.purpose).number("built", built);
    let dossier = match thing {
        Thing::Market => dossier.text("cargo", scribe.call(&["{catch}, {bake} and {cargo}"])),
        Thing::Lighthouse { .. } => {
            let flashes = scribe.deal(&["one flash", "two flashes", "three flashes"]);
            dossier.text("light", format!("{flashes} every {} seconds", scribe.random.pick(&[8, 10, 12, 15, 20])))
        }
        Thing::Crane { laden, .. } => dossier
            .number("tonnes", scribe.random.pick(&[5, 8, 12, 15, 20]))
            .text("status", if *laden { "lifting" } else { "idle" }),
        _ => dossier,
    };
    dossier.text("history", scribe.tell(lore.lines, built))
}
