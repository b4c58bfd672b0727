//! In the second series, all that is in a town belongs there.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rayon::prelude::*;

use super::{pixels, real_town};
use crate::geom::{Bounds, Detail};
use crate::grid::{Board, Keyword, Spot, Thing, spot};
use crate::pipeline::Picture;
use crate::query::picking;
use crate::recipe::{Recipe, Setting, Size};
use crate::scene::{Coat, Decal};
use crate::themes::palette::GOLD;
use crate::themes::{Event, Theme};
use crate::weather::Weather;
use crate::world::World;

static TOWNS: LazyLock<Vec<(World, Board)>> = LazyLock::new(|| {
    let worlds = (0..1000).into_par_iter().map(|seed| real_town(&seed.to_string()).world());
    worlds.map(|world| (world.clone(), world.board(Spot::ZERO))).collect()
});

/// The landmarks, boats and trees that each theme may have.
fn belongs(theme: Theme) -> &'static str {
    match theme {
        Theme::Hanseatic => {
            "Church ClockTower Cathedral Windmill, Liner Barque Coaster Schooner Ferry Trawler Tug Yacht Skiff Racer, Oak Blossom Maple Fir Birch"
        }
        Theme::Nordic => {
            "Church ClockTower Fort, Liner Barque Coaster Schooner Ferry Trawler Tug Yacht Skiff Racer, Birch Maple Fir"
        }
        Theme::Cornish => {
            "Church ClockTower Fort, Barque Schooner Ferry Trawler Yacht Skiff Racer, Oak Blossom Maple StonePine"
        }
        Theme::Mediterranean => {
            "Church ClockTower Cathedral Fort, Liner Barque Coaster Schooner Ferry Trawler Tug Yacht Skiff Racer, Palm Blossom Cypress Olive StonePine"
        }
        Theme::Cycladic => "Chapel Mills, Perama Caique Ferry Yacht Skiff Racer, Bougainvillea Olive Cypress",
        Theme::Japanese => "Keep Shrine, Bezaisen Wasen Skiff, BlackPine Blossom Maple Fir",
        Theme::Caribbean => {
            "Citadel CustomHouse, Barque Schooner Ferry Sloop Pirogue Skiff Racer, Palm Flamboyant Bougainvillea"
        }
    }
}

fn strangers(theme: Theme, board: &Board) -> BTreeSet<String> {
    let kinds = board.lots.iter().filter_map(|lot| match lot.thing {
        Thing::Landmark(landmark) => Some(format!("{landmark:?}")),
        Thing::Boat { vessel, .. } => Some(format!("{vessel:?}")),
        Thing::Tree(species) => Some(format!("{species:?}")),
        Thing::Wheel => Some("Wheel".into()),
        _ => None,
    });
    kinds
        .filter(|kind| !belongs(theme).split([' ', ',']).any(|listed| listed == kind))
        .map(|kind| format!("{kind} in {theme:?}"))
        .collect()
}

#[test]
fn every_landmark_boat_and_tree_is_of_its_place_in_town_and_country() {
    let in_town = TOWNS.iter().flat_map(|(world, board)| strangers(world.theme, board));
    let round = |(world, _): &(World, Board)| {
        [spot(1, 0), spot(2, 0), spot(0, 1), spot(0, -1)].map(|at| strangers(world.theme, &world.board(at)))
    };
    let outside = Vec::from_par_iter(TOWNS[..100].par_iter().map(round));
    assert_eq!(BTreeSet::from_iter(in_town.chain(outside.into_iter().flatten().flatten())), BTreeSet::new());
}

#[test]
fn every_theme_landform_weather_and_event_comes_in_its_share() {
    let mut counts = BTreeMap::new();
    for (world, _) in TOWNS.iter() {
        let words = [
            world.theme.word(),
            world.routes.home_layout.form.word(),
            world.weather().word(),
            world.event(Spot::ZERO).word(),
        ];
        words.into_iter().for_each(|word| *counts.entry(word).or_insert(0) += 1);
    }
    println!("{counts:?}");
    let listed =
        [Setting::Theme, Setting::Harbour, Setting::Weather, Setting::Event].into_iter().flat_map(Setting::keywords);
    listed.filter(|&word| word != "auto").for_each(|word| assert!(counts.get(word) > Some(&5), "{word}"));
    assert!((200..300).contains(&(counts["fjord"] + counts["caldera"] + counts["lagoon"])));
    assert!((620..720).contains(&counts["clear"]));
}

#[test]
fn what_is_said_to_be_there_is() {
    let wished = Vec::from_par_iter((0..400).into_par_iter().map(|number| {
        let world = super::wishes::wished(number).world();
        (world.clone(), world.board(Spot::ZERO))
    }));
    let mut faults = Vec::new();
    for (number, (world, board)) in TOWNS.iter().enumerate().chain(wished.iter().enumerate()) {
        let count = |test: &dyn Fn(&Thing) -> bool| board.lots.iter().filter(|lot| test(&lot.thing)).count();
        let of_kind = |kind: &'static str| count(&|thing| thing.kind() == kind);
        let has_its_event = match world.event(Spot::ZERO) {
            Event::None => of_kind("crowd") == 0,
            _ if of_kind("crowd") < 3 => false,
            Event::Launch => of_kind("slipway") == 1,
            Event::Catch => of_kind("catch") > 0,
            Event::Regatta => {
                count(&|thing| matches!(thing, Thing::Boat { vessel: crate::grid::Vessel::Racer, .. })) > 2
            }
            Event::Festival => of_kind("float") == 1,
        };
        let has_its_landform = match world.routes.home_layout.form.word() {
            "fjord" => of_kind("waterfall") == 1,
            "lagoon" => count(&|thing| matches!(thing, Thing::StiltHouse(_))) > 6,
            _ => true,
        };
        if !(has_its_event && has_its_landform) {
            faults.push(format!(
                "{number}: {:?} in a {:?}, with {:?}",
                world.event(Spot::ZERO),
                world.routes.home_layout.form,
                world.wishes
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn nobody_bathes_by_the_freight_or_in_the_rain() {
    for (world, board) in TOWNS.iter() {
        let of_kind = |kind| board.lots.iter().filter(move |lot| lot.thing.kind() == kind);
        for parasol in of_kind("parasol") {
            assert!(
                world.weather() == Weather::Clear
                    && of_kind("crane").all(|crane| crane.centre.distance(parasol.centre) > 6.0)
            );
        }
    }
}

#[test]
fn an_event_shows_in_a_small_picture() {
    let shown = |seed: u32| {
        let (event, kind) =
            [(Event::Launch, "slipway"), (Event::Catch, "catch"), (Event::Festival, "float")][seed as usize % 3];
        let recipe = Recipe { event: Some(event), size: Size::Pixels([400, 300]), ..real_town(&seed.to_string()) };
        let objects = picking::objects_under(&recipe, &vec![true; 400 * 300]).unwrap();
        objects
            .into_iter()
            .filter(|(id, _)| id.starts_with(kind) || id.starts_with("crowd"))
            .map(|(_, pixels)| pixels)
            .sum::<usize>()
    };
    let least = (0..60).into_par_iter().map(shown).min().unwrap();
    assert!(least > 200, "{least} pixels");
}

#[test]
fn a_clock_tells_the_time_of_its_picture_from_any_side() {
    for (landmark, azimuth) in
        ["tower", "chapel", "customhouse"].into_iter().flat_map(|kind| [(kind, 180.0), (kind, 20.0)])
    {
        let mut recipe = Recipe { azimuth, minute: 15 * 60 + 45, ..real_town("clock") };
        recipe.set(Setting::Landmark, landmark).unwrap();
        let (view, (_, chunk)) =
            (super::view(&recipe, Detail::Mid).camera.projection, super::modelled(&recipe, Detail::Mid));
        let middle =
            |decal: &Decal| Bounds::from_iter(chunk.points(decal.points).map(|point| view.point(point))).centre();
        let mut clocks = 0;
        for face in chunk.faces.iter().filter(|face| face.normal.as_dvec3().dot(view.toward) > 0.1) {
            let paint = chunk.decals_on(face);
            let dial = paint.iter().find(|decal| decal.coat == Coat::Frame && decal.material.colour == GOLD);
            if let (Some(dial), [.., hour, minute]) = (dial, paint) {
                assert!(
                    middle(minute).x < middle(dial).x && middle(dial).x < middle(hour).x,
                    "{landmark} at {azimuth}"
                );
                clocks += 1;
            }
        }
        assert!(clocks > 0, "{landmark} at {azimuth}");
    }
}

#[test]
fn each_weather_changes_the_town_itself_and_not_only_its_sky() {
    let drawn = |weather: Weather| {
        let background = crate::recipe::Background::Colour(crate::geom::Rgb::BLACK);
        let recipe =
            Recipe { weather: Some(weather), background, size: Size::Pixels([320, 240]), ..real_town("weather") };
        pixels(&Picture::new(&recipe).unwrap().drawing)
    };
    let pictures = Vec::from_iter(Weather::words().into_iter().map(|(_, weather)| drawn(weather)));
    for (one, other) in (0..pictures.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let differing =
            pictures[one].iter().zip(&pictures[other]).filter(|(a, b)| a.oklab().0.distance(b.oklab().0) > 0.03);
        assert!(differing.count() > 320 * 240 / 8, "{:?} is like {:?}", Weather::words()[one], Weather::words()[other]);
    }
}
