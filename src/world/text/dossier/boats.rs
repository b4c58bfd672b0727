//! Boats, from coasters down to skiffs.

use super::Dossier;
use super::scribe::Scribe;
use crate::grid::{Vessel, Work};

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
    let row = vessel.row();
    let built = scribe.random.int(row.built.0, row.built.1);
    let dossier = Dossier::named(scribe.word(scribe.lexicon.boats))
        .text("use", row.word)
        .number("built", built)
        .text("port", if row.work == Work::Freight { scribe.port() } else { scribe.town.clone() })
        .text("status", if under_way { "under way" } else { "moored" })
        .number("crew", scribe.random.int(row.crew, row.crew + row.crew / 2));
    let (dossier, lines) = match row.work {
        Work::Freight => (dossier.text("cargo", scribe.word(scribe.lexicon.cargoes)), WORKING),
        Work::Fishing => (dossier.text("cargo", scribe.word(scribe.lexicon.catches)), WORKING),
        Work::Passengers => (dossier.text("cargo", scribe.call(&["passengers and post for {port}"])), WORKING),
        Work::Towing => (dossier, WORKING),
        Work::Pleasure => (dossier, PLEASURE),
    };
    dossier.text("history", scribe.tell(lines, built))
}
