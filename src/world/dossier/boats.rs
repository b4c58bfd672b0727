//! Boats, from coasters down to skiffs.

use super::Dossier;
use super::scribe::Scribe;
use crate::grid::Vessel;

const WORKING: &[&str] = &[
    "She towed a stranger in through the gale of {year}, and her skipper has not bought a drink since.",
    "Given up for lost in {year}, she came home nine days later with a full hold and no explanation.",
    "Every plank and plate of her has been replaced, but she pulls to port just as she always did.",
    "Bought from a yard in {port}, where they still ask after her.",
    "She answers her helm only for the {family} family.",
    "A seal has followed her out every morning since {year}.",
    "She was launched a day early, by accident, and has been punctual ever since.",
    "Her bell came from an older boat of the same name, which had it from another.",
];
const PLEASURE: &[&str] = &[
    "She set out round the world in {year}, and got as far as {port}, where it was very pleasant.",
    "Second in the {town} regatta eleven years running.",
    "Built in a loft, from which a wall had then to be removed.",
    "She has been varnished more often than sailed.",
    "Three proposals have been made aboard her, and two accepted.",
    "Found adrift in {year} with a picnic laid, and never claimed.",
    "Half of {town} first learnt to bail in her.",
];

pub fn boat(scribe: &mut Scribe, vessel: Vessel, under_way: bool) -> Dossier {
    let (purpose, (earliest, latest), crew, lines) = match vessel {
        Vessel::Liner => ("liner", (1910, 1960), 40, WORKING),
        Vessel::Barque => ("barque", (1860, 1910), 18, WORKING),
        Vessel::Coaster => ("coaster", (1950, 1985), 6, WORKING),
        Vessel::Schooner => ("schooner", (1880, 1925), 7, WORKING),
        Vessel::Ferry => ("ferry", (1930, 1980), 3, WORKING),
        Vessel::Trawler => ("trawler", (1935, 1985), 3, WORKING),
        Vessel::Tug => ("tug", (1925, 1975), 2, WORKING),
        Vessel::Yacht => ("yacht", (1910, 1985), 2, PLEASURE),
        Vessel::Skiff => ("skiff", (1920, 1990), 1, PLEASURE),
    };
    let built = scribe.random.int(earliest, latest);
    let is_trader = matches!(vessel, Vessel::Barque | Vessel::Coaster | Vessel::Schooner);
    let dossier = Dossier::named(scribe.word(scribe.lexicon.boats))
        .text("use", purpose)
        .number("built", built)
        .text("port", if is_trader { scribe.port() } else { scribe.town.clone() })
        .text("status", if under_way { "under way" } else { "moored" })
        .number("crew", scribe.random.int(crew, crew + crew / 2));
    match vessel {
        _ if is_trader => dossier.text("cargo", scribe.word(scribe.lexicon.cargoes)),
        Vessel::Trawler => dossier.text("cargo", scribe.word(scribe.lexicon.catches)),
        Vessel::Ferry | Vessel::Liner => dossier.text("cargo", scribe.call(&["passengers and post for {port}"])),
        _ => dossier,
    }
    .text("history", scribe.tell(lines, built))
}
