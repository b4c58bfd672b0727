//! The seal is a net only under what it shows. So every option, plan, season and kind of object must be in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::city::{City, Start};
use crate::export::Format;
use crate::geom::Detail;
use crate::grid::{Civic, Landmark, Lot, Region, Species, Thing, Vessel};
use crate::pipeline::{BoardCache, framing};
use crate::query::picking;
use crate::recipe::syntax::Shape;
use crate::recipe::{EDITION, Recipe, Setting};
use crate::themes::{Series, Theme};
use crate::world::{Layout, World};

/// An object that has fewer pixels than this may not show its colours.
const FEWEST_PIXELS: usize = 25;
/// The sealed city that has every kind of building.
const CITY: &str = "grown.json";

fn seal() -> String {
    let of_edition =
        |edition| fs::read_to_string(format!("{}/golden/edition-{edition}.txt", env!("CARGO_MANIFEST_DIR")));
    (1..=EDITION).map(|edition| of_edition(edition).unwrap()).collect()
}

/// The sealed pictures in colour, with nothing over them.
fn sealed_recipes() -> Vec<Recipe> {
    let mut city = City::found("foo", Default::default(), City::USUAL_BOARDS, Start::District).unwrap();
    (0..4000).for_each(|_| city.tick_planned());
    let seal = seal();
    assert!(seal.contains(&format!(" city new {CITY} --seed foo --from-district\n")));
    assert!(seal.contains(&format!(" city run {CITY} --ticks 4000 --auto\n")));
    let recipe = |options: &str| {
        let (mut recipe, words) = (Recipe::default(), shlex::split(options).unwrap());
        for option in words.chunk_by(|_, next| !next.starts_with("--")) {
            match (option[0].strip_prefix("--")?, option.get(1)?.as_str()) {
                ("format", "svg" | "png") => {}
                ("city", CITY) => recipe.set_city(city.clone()),
                ("format" | "city" | "font" | "style" | "overlay", _) => return None,
                (name, value) => recipe.set(Setting::named(name)?, value).unwrap(),
            }
        }
        Some(recipe)
    };
    seal.lines().filter_map(|line| recipe(line.split_once(" render ")?.1)).collect()
}

/// The names of an enum's variants, from its source.
fn variants(source: &'static str, name: &str) -> impl Iterator<Item = &'static str> + use<> {
    let body = source.split_once(&format!("pub enum {name} {{")).unwrap().1.split_once("\n}").unwrap().0;
    let lines = body.lines().filter_map(|line| line.strip_prefix("    "));
    lines.filter(|line| line.starts_with(char::is_uppercase)).map(first_word)
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphabetic()).next().unwrap()
}

fn every_kind() -> BTreeSet<String> {
    let (things, civic) =
        (include_str!("../../src/grid/kinds/things.rs"), include_str!("../../src/grid/kinds/civic.rs"));
    let enums = [(things, "Thing"), (civic, "Civic"), (civic, "BuildingType")];
    let kinds = enums.into_iter().flat_map(|(source, name)| variants(source, name).map(move |v| format!("{name} {v}")));
    kinds
        .chain(Landmark::ALL.iter().map(|landmark| format!("Landmark {landmark:?}")))
        .chain(Vessel::ALL.iter().map(|vessel| format!("Vessel {vessel:?}")))
        .chain(Species::ALL.iter().map(|species| format!("Species {species:?}")))
        .collect()
}

fn kinds_of(lot: &Lot) -> Vec<String> {
    let name = |of: &str, value: &dyn std::fmt::Debug| format!("{of} {}", first_word(&format!("{value:?}")));
    let finer = match lot.thing {
        Thing::Landmark(landmark) => vec![name("Landmark", &landmark)],
        Thing::Boat { vessel, .. } => vec![name("Vessel", &vessel)],
        Thing::Tree(species) => vec![name("Species", &species)],
        Thing::Civic(civic @ Civic::Grown(grown)) => vec![name("Civic", &civic), name("BuildingType", &grown.form)],
        Thing::Civic(civic) => vec![name("Civic", &civic)],
        _ => Vec::new(),
    };
    finer.into_iter().chain([name("Thing", &lot.thing)]).collect()
}

#[test]
fn every_kind_of_object_shows_in_a_sealed_picture() {
    let mut unseen = every_kind();
    for recipe in sealed_recipes() {
        let cache = BoardCache::of(&recipe);
        let lots: BTreeMap<String, &Lot> =
            cache.boards().flat_map(|board| board.ids().into_iter().zip(&board.lots)).collect();
        if lots.values().flat_map(|lot| kinds_of(lot)).any(|kind| unseen.contains(&kind)) {
            let shown =
                picking::objects_under(&recipe, &vec![true; (recipe.pixels()[0] * recipe.pixels()[1]) as usize])
                    .unwrap();
            for (id, _) in shown.into_iter().filter(|&(_, pixels)| pixels >= FEWEST_PIXELS) {
                kinds_of(lots[&id]).iter().for_each(|kind| _ = unseen.remove(kind));
            }
        }
    }
    assert!(unseen.is_empty(), "no sealed picture shows {unseen:?}");
}

#[test]
fn the_list_of_kinds_is_of_those_that_there_are() {
    let mut kinds = BTreeSet::new();
    for recipe in sealed_recipes() {
        kinds.extend(BoardCache::of(&recipe).boards().flat_map(|board| &board.lots).map(|lot| lot.thing.kind()));
    }
    assert_eq!(kinds, Thing::kinds().collect());
}

#[test]
fn every_plan_and_each_theme_in_each_of_its_seasons_is_sealed_whole_and_in_full_detail() {
    let is_whole = |recipe: &Recipe| {
        let camera = framing::camera(recipe, &BoardCache::of(recipe)).unwrap();
        (recipe.boards, recipe.zoom) == (Region::HOME, 1.0)
            && recipe.city().is_none()
            && framing::detail(recipe, &camera) == Detail::Near
    };
    let worlds: Vec<World> = sealed_recipes().iter().filter(|recipe| is_whole(recipe)).map(Recipe::world).collect();
    assert_eq!(Layout::all().count(), 47);
    for layout in Layout::all().chain(Layout::landforms()) {
        assert!(worlds.iter().any(|world| world.routes.home_layout == layout), "no sealed picture has {layout:?}");
    }
    for theme in Theme::ALL.iter().copied() {
        for &season in theme.rules(Series::One).seasons {
            let is_sealed = worlds.iter().any(|world| (world.theme, world.season()) == (theme, season));
            assert!(is_sealed, "no sealed picture is {theme:?} in {season:?}");
        }
    }
}

#[test]
fn every_option_and_format_is_sealed_with_each_word_that_it_takes() {
    let mut given: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for words in seal().lines().filter_map(|line| shlex::split(line.split_once(" render ")?.1)) {
        for option in words.chunk_by(|_, next| !next.starts_with("--")) {
            let values = option[1..].iter().flat_map(|value| value.split([',', '-'])).map(String::from);
            given.entry(option[0].trim_start_matches('-').into()).or_default().extend(values);
        }
    }
    let formats = Format::ALL.iter().filter(|&&format| format != Format::Html).map(|format| format.extension());
    let mut wanted = vec![("format", formats.collect())];
    // The test of the seal gives the edition itself.
    for &setting in Setting::ALL.iter().filter(|&&setting| setting != Setting::Edition) {
        let mut words = setting.keywords();
        words.retain(|&word| word != Recipe::default().spell(setting) && setting.shape() != Shape::Switch);
        wanted.push((setting.row().name, words));
    }
    let mut lacking = Vec::new();
    for (name, words) in wanted {
        let sealed = given.get(name).unwrap_or_else(|| panic!("no sealed picture has --{name}"));
        let unsealed = words.into_iter().filter(|word| !word.split('-').all(|part| sealed.contains(part)));
        lacking.extend(unsealed.map(|word| format!("--{name} {word}")));
    }
    assert!(lacking.is_empty(), "no sealed picture has {lacking:?}");
}
