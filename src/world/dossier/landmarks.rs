//! The things that a town is known by.

use super::Dossier;
use super::scribe::Scribe;
use crate::grid::{Crown, Thing};

/// A kind of landmark: what it may be called, what it is for, when it was built and what is told of it.
struct Lore {
    names: &'static [&'static str],
    purpose: &'static str,
    built: (i32, i32),
    lines: &'static [&'static str],
}

const MARKET: Lore = Lore {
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
const CHURCH: Lore = Lore {
    names: &["{church}"],
    purpose: "church",
    built: (1280, 1620),
    lines: &[
        "A model ship hangs in the nave for every crew that came home against the odds.",
        "Its bell was fished out of the bay in {year}, and is held to sound wet.",
        "The tower was paid for by the pilots, who needed something to steer by.",
        "Sermons are shortened by custom when the {catch} come in.",
    ],
};
const CLOCK_TOWER: Lore = Lore {
    names: &["{town} Town Hall", "The Guildhall", "The Clock House"],
    purpose: "town hall",
    built: (1540, 1860),
    lines: &[
        "Its clock has run four minutes slow since {year}, and the town has adjusted.",
        "The {family} family has wound the clock every Saturday for seven generations.",
        "Its clock struck thirteen once, in {year}, and the day is still kept as a holiday.",
    ],
};
const FORT: Lore = Lore {
    names: &["{town} Castle", "Fort {family}", "The Old Battery"],
    purpose: "fort",
    built: (1380, 1690),
    lines: &[
        "It was finished the year after the war, and has never been taken.",
        "Its guns were fired in anger once, in {year}, at what proved to be a whale.",
        "The powder store keeps an even cool, and now holds the town's cheeses.",
    ],
};
const WINDMILL: Lore = Lore {
    names: &["{family}'s Mill", "The High Mill", "{town} Mill"],
    purpose: "windmill",
    built: (1690, 1860),
    lines: &[
        "The miller used to stop the sails in a cross when the customs cutter was about.",
        "In the gale of {year} it ground a month's flour in one night, with no one asking it to.",
        "It still grinds on Fridays, for the town's {bake}.",
    ],
};
const CATHEDRAL: Lore = Lore {
    names: &["{town} Cathedral", "{town} Minster"],
    purpose: "cathedral",
    built: (1210, 1520),
    lines: &[
        "Two guilds paid for a tower each, and each still holds its own to be the finer.",
        "It was planned for a city. The town has promised to grow into it.",
        "The rose window came from {port} in {year}, as ballast.",
    ],
};
const PALACE: Lore = Lore {
    names: &["The Summer Palace", "{family} House", "The Governor's Residence"],
    purpose: "palace",
    built: (1680, 1810),
    lines: &[
        "It was built for a royal visit, which is still expected.",
        "The {family} family made the money in {cargo}, and spent it on windows.",
        "Its ballroom dried the town's nets all through the wet summer of {year}.",
    ],
};
const OBSERVATORY: Lore = Lore {
    names: &["{town} Observatory", "The {family} Observatory"],
    purpose: "observatory",
    built: (1790, 1900),
    lines: &[
        "It found a comet in {year}, which {port} had found the night before.",
        "Ships set their clocks by it, and the astronomer sets hers by the ferry.",
        "On cloudy nights the telescope is used to look for the {catch}.",
    ],
};
const BASILICA: Lore = Lore {
    names: &["The Basilica of {town}", "The Five Domes", "The Sailors' Basilica"],
    purpose: "basilica",
    built: (1550, 1800),
    lines: &[
        "Each dome was vowed in a different storm, and the smallest in a mere squall.",
        "The gilding was paid for by a good year for {catch}.",
    ],
};
const ROTUNDA: Lore = Lore {
    names: &["The Rotunda", "The {family} Library", "The Temple of the Winds"],
    purpose: "rotunda",
    built: (1720, 1850),
    lines: &[
        "A whisper carries all the way round it, so nothing said there has ever stayed a secret.",
        "It was built round, to end a quarrel over which way it should face.",
    ],
};
const PAGODA: Lore = Lore {
    names: &["The Pagoda", "{family}'s Folly", "The Captain's Tower"],
    purpose: "folly",
    built: (1750, 1880),
    lines: &[
        "Captain {family} had it built from a picture on a tea chest.",
        "A storey was added whenever {port} was thought to be watching.",
    ],
};
const TEMPLE: Lore = Lore {
    names: &["The Temple of the Tides", "{family}'s Temple", "The Old Exchange"],
    purpose: "temple",
    built: (1760, 1840),
    lines: &[
        "It was meant as a customs house, and the architect was not to be stopped.",
        "The columns came from {port}, one at a time, as the town could afford them.",
    ],
};
const COLUMN: Lore = Lore {
    names: &["The Sailors' Column", "The {family} Column", "Golden Meg"],
    purpose: "monument",
    built: (1805, 1880),
    lines: &[
        "She holds her lamp for every boat that is still out.",
        "The victory that it marks is claimed by {port} as well.",
    ],
};
const ARCH: Lore = Lore {
    names: &["The Sea Gate", "The {family} Arch", "The Homecoming Arch"],
    purpose: "triumphal arch",
    built: (1770, 1890),
    lines: &[
        "Every crew walks through it after a voyage, and none before.",
        "It was put up in plaster for a parade, and so admired that it was done again in stone.",
    ],
};
const GLASSHOUSE: Lore = Lore {
    names: &["The Palm House", "The Winter Garden", "The {family} Conservatory"],
    purpose: "glasshouse",
    built: (1845, 1905),
    lines: &[
        "All that grows in it came home in some sailor's pocket.",
        "The roof was raised in {year}, when the oldest palm would not be reasoned with.",
    ],
};
const BELVEDERE: Lore = Lore {
    names: &["The Iron Belvedere", "{town} Tower", "{family}'s Ladder"],
    purpose: "lookout tower",
    built: (1889, 1912),
    lines: &[
        "The painters finish at the top on the day that they must start again at the foot.",
        "It was built by the shipyard in a year with no orders.",
    ],
};
const ARENA: Lore = Lore {
    names: &["The Arena", "The Old Ring", "The Giants' Bowl"],
    purpose: "arena",
    built: (1100, 1300),
    lines: &[
        "Its seaward side went, stone by stone, to make the quay.",
        "It has seen lions, opera and, in {year}, a record catch of {catch}.",
    ],
};
const MOSQUE: Lore = Lore {
    names: &["The Blue Mosque of {town}", "The Pilots' Mosque", "The Mosque of the Four Winds"],
    purpose: "mosque",
    built: (1480, 1760),
    lines: &[
        "Pilots line up two of its minarets to find the channel.",
        "Its tiles came from {port}, and not one was broken on the way.",
    ],
};
const LINDEN: Lore = Lore {
    names: &["The Dancing Linden", "The Wedding Tree", "Old {family}"],
    purpose: "dancing floor",
    built: (1400, 1650),
    lines: &[
        "The tree was here first, and the town has never let itself forget it.",
        "A lantern is hung in it for each new boat.",
    ],
};
const BEACON: Lore = Lore {
    names: &["The Pierhead Light", "The Little Sister", "The Candle"],
    purpose: "harbour light",
    built: (1870, 1935),
    lines: &[
        "It was knocked flat by the ferry in {year}, having been lit at the time.",
        "Keep it in line with the baker's chimney, and you will clear the rocks.",
    ],
};
const SWING_BRIDGE: Lore = Lore {
    names: &["The Iron Bridge", "{family}'s Bridge", "The Excuse"],
    purpose: "swing bridge",
    built: (1860, 1930),
    lines: &[
        "Everyone who has ever been late in {town} has blamed it.",
        "The keeper takes his toll in a shoe, let down on a fishing line.",
    ],
};
const WHEEL: Lore = Lore {
    names: &["The Great Wheel", "{family}'s Wheel", "The {town} Eye"],
    purpose: "fairground wheel",
    built: (1895, 1965),
    lines: &[
        "From the top one can see {port}, and be glad to be here.",
        "It stuck for six hours in {year}, and three weddings came of it.",
    ],
};
const LIGHTHOUSE: Lore = Lore {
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
const CRANE: Lore = Lore {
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
const PIER: Lore = Lore {
    names: &["{family}'s Landing", "The Packet Pier", "Ha'penny Pier", "The Long Jetty"],
    purpose: "pier",
    built: (1850, 1950),
    lines: &[
        "The third plank from the end has been about to be mended since {year}.",
        "Every child in {town} has caught a first crab here, quite possibly the same one.",
        "More goodbyes have been said here than boats have left.",
    ],
};
const FOUNTAIN: Lore = Lore {
    names: &["The Fishwives' Fountain", "The {family} Fountain", "The Sweet Well"],
    purpose: "fountain",
    built: (1650, 1890),
    lines: &[
        "Whoever drinks from it is bound to come back to {town}, if only to complain.",
        "It ran with wine for one hour in {year}, and has been watched closely ever since.",
    ],
};
const STATUE: Lore = Lore {
    names: &["Admiral {family}", "The Unknown Pilot", "Mayor {family}", "Captain {family}"],
    purpose: "statue",
    built: (1790, 1920),
    lines: &[
        "The sculptor had never seen the subject, and worked from a description by the creditors.",
        "Ordered by {port} and delivered here by mistake. The town has grown fond of it.",
        "It is given a scarf each winter, by no one who will own to it.",
    ],
};

/// `None` for a thing that is no landmark.
pub fn landmark(scribe: &mut Scribe, thing: &Thing) -> Option<Dossier> {
    let lore = match thing {
        Thing::Market => MARKET,
        Thing::Crown(Crown::Church) => CHURCH,
        Thing::Crown(Crown::ClockTower) => CLOCK_TOWER,
        Thing::Crown(Crown::Fort) => FORT,
        Thing::Crown(Crown::Windmill) => WINDMILL,
        Thing::Crown(Crown::Cathedral) => CATHEDRAL,
        Thing::Crown(Crown::Palace) => PALACE,
        Thing::Crown(Crown::Observatory) => OBSERVATORY,
        Thing::Crown(Crown::Basilica) => BASILICA,
        Thing::Crown(Crown::Rotunda) => ROTUNDA,
        Thing::Crown(Crown::Pagoda) => PAGODA,
        Thing::Crown(Crown::Temple) => TEMPLE,
        Thing::Crown(Crown::Column) => COLUMN,
        Thing::Crown(Crown::Arch) => ARCH,
        Thing::Crown(Crown::Glasshouse) => GLASSHOUSE,
        Thing::Crown(Crown::Belvedere) => BELVEDERE,
        Thing::Crown(Crown::Arena) => ARENA,
        Thing::Crown(Crown::Mosque) => MOSQUE,
        Thing::Crown(Crown::Linden) => LINDEN,
        Thing::Lighthouse { .. } => LIGHTHOUSE,
        Thing::Crane { .. } => CRANE,
        Thing::Pier | Thing::PleasurePier => PIER,
        Thing::Wheel => WHEEL,
        Thing::SwingBridge => SWING_BRIDGE,
        Thing::Beacon { .. } => BEACON,
        Thing::Fountain => FOUNTAIN,
        Thing::Statue => STATUE,
        Thing::Breakwater { .. } => {
            let dossier = Dossier::named(format!("{} Breakwater", scribe.town));
            return Some(dossier.text("use", "breakwater").number("built", scribe.harbour_built));
        }
        _ => return None,
    };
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
    Some(dossier.text("history", scribe.tell(lore.lines, built)))
}
