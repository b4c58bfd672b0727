//! What is asked of a town is in it, or is refused with advice, and disturbs as little else as it can.

use rayon::prelude::*;

use super::{pixels, town, with_one};
use crate::geom::Rgb;
use crate::grid::{Cell, Cover, Keyword, Lot, Patch, Spot, Thing};
use crate::pipeline::{Picture, checks};
use crate::query::traits::Traits;
use crate::random::Seed;
use crate::recipe::{Recipe, Setting, Size};

/// A town with about half of its traits asked for.
pub fn wished(number: u32) -> Recipe {
    let mut recipe = town(&format!("wish-{number}"));
    let mut dice = Seed::from_text(&recipe.seed).stream("test");
    for (setting, words) in Traits::choices().0.into_iter().chain([(Setting::Name, vec!["Port Test"])]) {
        if dice.chance(0.5) {
            recipe.set(setting, dice.pick(&words)).unwrap();
        }
    }
    recipe
}

fn drawn(recipe: &Recipe) -> Vec<Rgb> {
    let small = Recipe { size: Size::Pixels([240, 180]), detail: Some(crate::geom::Detail::Mid), ..recipe.clone() };
    pixels(&Picture::new(&small).unwrap().drawing)
}

#[test]
fn a_wish_is_met_or_is_refused_with_one_that_would_be() {
    const TOWNS: u32 = 1000;
    let is_refused = |recipe: &Recipe| {
        let world = recipe.world();
        if let Err(error) = checks::check(recipe, &world) {
            let advice = error.to_string();
            let first_after = |words| advice.split_once(words).unwrap().1.split([',', ';']).next().unwrap();
            for other in [
                with_one(recipe, Setting::Landmark, first_after("use one of ")),
                with_one(recipe, Setting::Harbour, first_after("--harbour of ")),
            ] {
                assert!(checks::check(&other, &other.world()).is_ok(), "{advice}");
            }
            return true;
        }
        let board = world.board(Spot::ZERO);
        let has = |test: &dyn Fn(&Lot) -> bool| board.lots.iter().any(test);
        assert!(recipe.landmark.is_none_or(|wish| has(&|lot| lot.thing.kind() == wish.word())), "{recipe:?}");
        assert!(recipe.name.is_none() || world.describe_board(&board).starts_with("Port Test, "), "{recipe:?}");
        for (setting, own) in Traits::of(&world).0 {
            let wish = recipe.spell(setting);
            assert!(wish == "auto" || own == wish || own.split('-').any(|part| part == wish), "{own}: {recipe:?}");
        }
        false
    };
    let refused = (0..TOWNS).into_par_iter().map(wished).filter(is_refused).count();
    println!("{refused} of {TOWNS} were refused");
    assert!(refused * 20 < TOWNS as usize, "{refused} were refused");
}

#[test]
fn a_town_s_own_traits_draw_it_as_it_is_and_any_other_shows() {
    (0..16).into_par_iter().map(|number| (town(&number.to_string()), number)).for_each(|(plain, number)| {
        let (own, picture) = (Traits::of(&plain.world()).0, drawn(&plain));
        let asked = own.iter().fold(plain.clone(), |recipe, (setting, value)| with_one(&recipe, *setting, value));
        assert!(drawn(&asked) == picture, "{asked:?}");
        for ((setting, words), (_, own)) in Traits::choices().0.into_iter().zip(&own) {
            let is_other = |word: &&&str| !own.contains(**word) && (word.contains('-') || !own.contains('-'));
            let other = with_one(&plain, setting, words.iter().filter(is_other).cycle().nth(number * 5).unwrap());
            assert!(drawn(&other) != picture, "{other:?}");
        }
    });
}

#[test]
fn a_season_a_sky_a_light_or_a_name_keeps_the_plan() {
    let plan = |recipe: &Recipe| {
        let board = recipe.world().board(Spot::ZERO);
        let is_built = |lot: &&Lot| lot.door().is_some() || matches!(lot.thing, Thing::Lighthouse { .. });
        // Nothing is sown in winter, so what covers the ground may change.
        let ground = Vec::from_iter(Patch::BOARD.spots().map(|at| Cell { cover: Cover::Wild, ..board.cells[at] }));
        (Vec::from_iter(board.lots.iter().filter(is_built).map(|lot| (lot.centre, lot.size))), ground)
    };
    (0..200).into_par_iter().map(|number| town(&number.to_string())).for_each(|plain| {
        let own = plan(&plain);
        for (setting, value) in [
            (Setting::Season, "winter"),
            (Setting::Season, "summer"),
            (Setting::Sky, "jade"),
            (Setting::Lighthouse, "pharos-plum"),
            (Setting::Name, "Port Test"),
        ] {
            assert!(plan(&with_one(&plain, setting, value)) == own, "seed {} with {value}", plain.seed);
        }
    });
}
