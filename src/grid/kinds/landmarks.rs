//! The buildings that a town is known by. Each has its model in `models/landmarks/`.

use serde::{Deserialize, Serialize};

use super::lore::Lore;
use crate::grid::cell::Cover;
use crate::grid::cell::Cover::{Garden, Paved};
use crate::grid::keyword::Keyword;
use crate::grid::table::table;
use Stature::{Broad, Tall};

pub struct LandmarkKind {
    /// What starts its id.
    pub word: &'static str,
    /// The cells that it takes up, across its front and from front to back.
    pub plot: [i32; 2],
    /// Round one that fills its plot, turf would be a hairline.
    pub ground: Cover,
    /// What its model stays under, in cells.
    pub height: f64,
    /// As the planner sees it: the share of its plot's sides that it fills, and the heights of its eaves and peak.
    pub bulk: (f64, [f64; 2]),
    pub stature: Stature,
    /// Whether it may be a town's second landmark.
    pub is_modest: bool,
    pub lore: Lore,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stature {
    Tall,
    Broad,
}

const SOLID: (f64, [f64; 2]) = (1.0, [1.5, 3.5]);
const SLENDER: (f64, [f64; 2]) = (0.8, [2.0, 4.0]);

table! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Landmark: LandmarkKind {
        Church = LandmarkKind {
            word: "church", plot: [4, 2], ground: Garden, height: 5.5, bulk: SOLID,
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["{church}"],
                purpose: "church",
                built: (1280, 1620),
                lines: &[
                    "A model ship hangs in the nave for every crew that came home against the odds.",
                    "Its bell was fished out of the bay in {year}, and is held to sound wet.",
                    "The tower was paid for by the pilots, who needed something to steer by.",
                    "Sermons are shortened by custom when the {catch} come in.",
                ],
            },
        },
        ClockTower = LandmarkKind {
            word: "tower", plot: [3, 2], ground: Garden, height: 5.5, bulk: SOLID,
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["{town} Town Hall", "The Guildhall", "The Clock House"],
                purpose: "town hall",
                built: (1540, 1860),
                lines: &[
                    "Its clock has run four minutes slow since {year}, and the town has adjusted.",
                    "The {family} family has wound the clock every Saturday for seven generations.",
                    "Its clock struck thirteen once, in {year}, and the day is still kept as a holiday.",
                ],
            },
        },
        Column = LandmarkKind {
            word: "column", plot: [2, 2], ground: Paved, height: 5.45, bulk: SLENDER,
            stature: Tall, is_modest: false,
            lore: Lore {
                names: &["The Sailors' Column", "The {family} Column", "Golden Meg"],
                purpose: "monument",
                built: (1805, 1880),
                lines: &[
                    "She holds her lamp for every boat that is still out.",
                    "The victory that it marks is claimed by {port} as well.",
                ],
            },
        },
        Belvedere = LandmarkKind {
            word: "belvedere", plot: [2, 2], ground: Garden, height: 5.45, bulk: SLENDER,
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["The Iron Belvedere", "{town} Tower", "{family}'s Ladder"],
                purpose: "lookout tower",
                built: (1889, 1912),
                lines: &[
                    "The painters finish at the top on the day that they must start again at the foot.",
                    "It was built by the shipyard in a year with no orders.",
                ],
            },
        },
        Cathedral = LandmarkKind {
            word: "cathedral", plot: [4, 3], ground: Garden, height: 5.5, bulk: SOLID,
            stature: Tall, is_modest: false,
            lore: Lore {
                names: &["{town} Cathedral", "{town} Minster"],
                purpose: "cathedral",
                built: (1210, 1520),
                lines: &[
                    "Two guilds paid for a tower each, and each still holds its own to be the finer.",
                    "It was planned for a city. The town has promised to grow into it.",
                    "The rose window came from {port} in {year}, as ballast.",
                ],
            },
        },
        Basilica = LandmarkKind {
            word: "basilica", plot: [3, 3], ground: Garden, height: 4.6, bulk: SOLID,
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["The Basilica of {town}", "The Five Domes", "The Sailors' Basilica"],
                purpose: "basilica",
                built: (1550, 1800),
                lines: &[
                    "Each dome was vowed in a different storm, and the smallest in a mere squall.",
                    "The gilding was paid for by a good year for {catch}.",
                ],
            },
        },
        Pagoda = LandmarkKind {
            word: "pagoda", plot: [2, 2], ground: Garden, height: 5.5, bulk: SLENDER,
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["The Pagoda", "{family}'s Folly", "The Captain's Tower"],
                purpose: "folly",
                built: (1750, 1880),
                lines: &[
                    "Captain {family} had it built from a picture on a tea chest.",
                    "A storey was added whenever {port} was thought to be watching.",
                ],
            },
        },
        Mosque = LandmarkKind {
            word: "mosque", plot: [3, 3], ground: Garden, height: 4.6, bulk: SOLID,
            stature: Tall, is_modest: false,
            lore: Lore {
                names: &["The Blue Mosque of {town}", "The Pilots' Mosque", "The Mosque of the Four Winds"],
                purpose: "mosque",
                built: (1480, 1760),
                lines: &[
                    "Pilots line up two of its minarets to find the channel.",
                    "Its tiles came from {port}, and not one was broken on the way.",
                ],
            },
        },
        Fort = LandmarkKind {
            word: "fort", plot: [3, 3], ground: Garden, height: 4.6, bulk: SOLID,
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["{town} Castle", "Fort {family}", "The Old Battery"],
                purpose: "fort",
                built: (1380, 1690),
                lines: &[
                    "It was finished the year after the war, and has never been taken.",
                    "Its guns were fired in anger once, in {year}, at what proved to be a whale.",
                    "The powder store keeps an even cool, and now holds the town's cheeses.",
                ],
            },
        },
        Windmill = LandmarkKind {
            word: "windmill", plot: [2, 2], ground: Garden, height: 5.15, bulk: SLENDER,
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["{family}'s Mill", "The High Mill", "{town} Mill"],
                purpose: "windmill",
                built: (1690, 1860),
                lines: &[
                    "The miller used to stop the sails in a cross when the customs cutter was about.",
                    "In the gale of {year} it ground a month's flour in one night, with no one asking it to.",
                    "It still grinds on Fridays, for the town's {bake}.",
                ],
            },
        },
        Observatory = LandmarkKind {
            word: "observatory", plot: [3, 2], ground: Garden, height: 4.2, bulk: SOLID,
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["{town} Observatory", "The {family} Observatory"],
                purpose: "observatory",
                built: (1790, 1900),
                lines: &[
                    "It found a comet in {year}, which {port} had found the night before.",
                    "Ships set their clocks by it, and the astronomer sets hers by the ferry.",
                    "On cloudy nights the telescope is used to look for the {catch}.",
                ],
            },
        },
        Rotunda = LandmarkKind {
            word: "rotunda", plot: [3, 3], ground: Garden, height: 4.6, bulk: SOLID,
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["The Rotunda", "The {family} Library", "The Temple of the Winds"],
                purpose: "rotunda",
                built: (1720, 1850),
                lines: &[
                    "A whisper carries all the way round it, so nothing said there has ever stayed a secret.",
                    "It was built round, to end a quarrel over which way it should face.",
                ],
            },
        },
        Glasshouse = LandmarkKind {
            word: "glasshouse", plot: [4, 2], ground: Paved, height: 4.6, bulk: SOLID,
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["The Palm House", "The Winter Garden", "The {family} Conservatory"],
                purpose: "glasshouse",
                built: (1845, 1905),
                lines: &[
                    "All that grows in it came home in some sailor's pocket.",
                    "The roof was raised in {year}, when the oldest palm would not be reasoned with.",
                ],
            },
        },
        Arch = LandmarkKind {
            word: "arch", plot: [3, 2], ground: Paved, height: 4.6, bulk: SOLID,
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["The Sea Gate", "The {family} Arch", "The Homecoming Arch"],
                purpose: "triumphal arch",
                built: (1770, 1890),
                lines: &[
                    "Every crew walks through it after a voyage, and none before.",
                    "It was put up in plaster for a parade, and so admired that it was done again in stone.",
                ],
            },
        },
        Palace = LandmarkKind {
            word: "palace", plot: [4, 2], ground: Garden, height: 4.6, bulk: SOLID,
            stature: Broad, is_modest: false,
            lore: Lore {
                names: &["The Summer Palace", "{family} House", "The Governor's Residence"],
                purpose: "palace",
                built: (1680, 1810),
                lines: &[
                    "It was built for a royal visit, which is still expected.",
                    "The {family} family made the money in {cargo}, and spent it on windows.",
                    "Its ballroom dried the town's nets all through the wet summer of {year}.",
                ],
            },
        },
        Temple = LandmarkKind {
            word: "temple", plot: [4, 3], ground: Paved, height: 4.2, bulk: SOLID,
            stature: Broad, is_modest: false,
            lore: Lore {
                names: &["The Temple of the Tides", "{family}'s Temple", "The Old Exchange"],
                purpose: "temple",
                built: (1760, 1840),
                lines: &[
                    "It was meant as a customs house, and the architect was not to be stopped.",
                    "The columns came from {port}, one at a time, as the town could afford them.",
                ],
            },
        },
        Arena = LandmarkKind {
            word: "arena", plot: [4, 3], ground: Garden, height: 3.1, bulk: (0.85, [1.8, 2.2]),
            stature: Broad, is_modest: false,
            lore: Lore {
                names: &["The Arena", "The Old Ring", "The Giants' Bowl"],
                purpose: "arena",
                built: (1100, 1300),
                lines: &[
                    "Its seaward side went, stone by stone, to make the quay.",
                    "It has seen lions, opera and, in {year}, a record catch of {catch}.",
                ],
            },
        },
        Linden = LandmarkKind {
            word: "linden", plot: [3, 3], ground: Garden, height: 4.9, bulk: SOLID,
            stature: Broad, is_modest: false,
            lore: Lore {
                names: &["The Dancing Linden", "The Wedding Tree", "Old {family}"],
                purpose: "dancing floor",
                built: (1400, 1650),
                lines: &[
                    "The tree was here first, and the town has never let itself forget it.",
                    "A lantern is hung in it for each new boat.",
                ],
            },
        },
        Chapel = LandmarkKind {
            word: "chapel", plot: [3, 2], ground: Paved, height: 3.9, bulk: (0.9, [1.6, 3.2]),
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["{church}"],
                purpose: "chapel",
                built: (1580, 1860),
                lines: &[
                    "It was vowed in a gale, and built a little smaller once the wind had dropped.",
                    "It is whitewashed every spring, and is a hand wider than it was built.",
                ],
            },
        },
        Mills = LandmarkKind {
            word: "mills", plot: [4, 2], ground: Garden, height: 3.7, bulk: (0.9, [2.0, 3.0]),
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["The Three Brothers", "The Upper Mills", "{family}'s Mills"],
                purpose: "windmills",
                built: (1600, 1850),
                lines: &[
                    "Each miller set his sails by watching the next, and so all were late together.",
                    "They ground for every ship that passed, and still turn for the town's {bake}.",
                ],
            },
        },
        Keep = LandmarkKind {
            word: "keep", plot: [3, 3], ground: Garden, height: 5.1, bulk: SOLID,
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["{town} Castle", "The White Heron Keep"],
                purpose: "castle keep",
                built: (1575, 1640),
                lines: &[
                    "It has four roofs outside and five floors within, to puzzle an enemy who never came.",
                    "The gilt fish on its ridge guard against fire, and have not failed since {year}.",
                ],
            },
        },
        Shrine = LandmarkKind {
            word: "shrine", plot: [4, 2], ground: Paved, height: 4.5, bulk: (0.9, [1.4, 3.0]),
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["{church}"],
                purpose: "shrine",
                built: (1200, 1700),
                lines: &[
                    "The first of the season's {catch} is carried up its steps at a run.",
                    "It has been rebuilt eleven times, exactly, and is held to be the original.",
                ],
            },
        },
        Citadel = LandmarkKind {
            word: "citadel", plot: [3, 3], ground: Garden, height: 4.0, bulk: (1.0, [1.3, 2.8]),
            stature: Broad, is_modest: true,
            lore: Lore {
                names: &["Fort {family}", "The {town} Citadel", "Fort Patience"],
                purpose: "fort",
                built: (1650, 1790),
                lines: &[
                    "It changed flags nine times, and the same cook stayed on throughout.",
                    "Its cistern watered the whole town in the drought of {year}.",
                ],
            },
        },
        CustomHouse = LandmarkKind {
            word: "customhouse", plot: [3, 2], ground: Garden, height: 4.2, bulk: (0.9, [1.7, 3.4]),
            stature: Tall, is_modest: true,
            lore: Lore {
                names: &["{town} Custom House", "The Old Treasury"],
                purpose: "custom house",
                built: (1790, 1900),
                lines: &[
                    "Its roof came down in {port} after the hurricane of {year}, and was charged duty on the way back.",
                    "All business is done on the veranda. The rooms are kept for the papers.",
                ],
            },
        },
    }
}

impl Keyword for Landmark {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (value.row().word, value)).collect()
    }
}
