//! What a picture of many boards builds, and how its boards bear on each other.

use rayon::prelude::*;

use super::{Picture, Recipe, framing};
use crate::export::png;
use crate::geom::Rgb;
use crate::grid::{Region, Spot, spot};
use crate::random::Stream;
use crate::render::{self, Backdrop, Drawing, Overlays, View};
use crate::scene::{Chunk, Detail};

fn coast(side: i32) -> Recipe {
    Recipe { boards: Region { first: spot(0, 0), last: spot(side - 1, side - 1) }, ..Recipe::new("coast") }
}

#[test]
fn boards_far_off_screen_are_never_planned() {
    let recipe = Recipe { zoom: 24.0, ..coast(16) };
    let survey = recipe.survey();
    let camera = framing::camera(&recipe, &survey).unwrap();
    let visible = framing::visible_boards(&survey, &camera, Detail::Far);
    survey.model(&visible, Detail::Far);
    assert!((1..=9).contains(&visible.len()), "{visible:?}");
    // Their neighbours are planned too, for the cells along the edges.
    let is_needed = |at: &Spot| visible.iter().any(|&seen| (seen - at).abs().max_element() <= 1);
    assert_eq!(survey.planned(), recipe.boards.boards().filter(is_needed).count());
}

#[test]
fn auto_detail_follows_the_scale() {
    let detail = |recipe: Recipe| framing::detail(&recipe, &framing::camera(&recipe, &recipe.survey()).unwrap());
    let levels = [coast(1), coast(3), coast(10), Recipe { zoom: 10.0, ..coast(10) }].map(detail);
    assert_eq!(levels, [Detail::Near, Detail::Mid, Detail::Far, Detail::Near]);
}

#[test]
fn a_low_sun_throws_the_towns_shadow_on_the_board_behind_it() {
    let recipe = Recipe {
        boards: Region { first: spot(0, 0), last: spot(0, 1) },
        blank: true,
        azimuth: 0.0,
        size: [800, 600],
        ..Recipe::new("shade")
    };
    let survey = recipe.survey();
    let camera = framing::camera(&recipe, &survey).unwrap();
    let chunks = survey.model(&[spot(0, 1), spot(0, 0)], Detail::Mid);
    let pixels = |drawing: Drawing| png::rasterise(&drawing, 0..drawing.height).unwrap().pixels().to_vec();
    let slab = recipe.boards.extent();
    let view = View {
        camera,
        slab,
        minute: 18 * 60,
        detail: Detail::Mid,
        backdrop: Backdrop::Clear,
        overlays: Overlays::default(),
    };

    let both: Vec<&Chunk> = chunks.iter().collect();
    let lawn =
        pixels(render::draw_flat(&both, &camera, |chunk, _, _| if chunk == 0 { Rgb::WHITE } else { Rgb::BLACK }));
    let (alone, beside) = (pixels(render::draw(&both[..1], &view)), pixels(render::draw(&both, &view)));
    let shaded =
        (0..lawn.len()).filter(|&at| lawn[at].red() > 0 && beside[at].red().saturating_add(25) < alone[at].red());
    assert!(shaded.count() > 2000);
}

/// `SWEEP=20000 cargo test --release --lib sweep` makes it long.
#[test]
fn a_sweep_of_random_recipes_gives_well_formed_pictures() {
    let count: u32 = std::env::var("SWEEP").map_or(24, |count| count.parse().unwrap());
    (0..count).into_par_iter().for_each(|number| {
        let mut random = Stream::from_state(number);
        let corner = spot(random.pick(&[0, 0, 0, 2, -7, 999_990]), random.pick(&[0, 0, 0, -1, 1, 4]));
        let recipe = Recipe {
            boards: Region {
                first: corner,
                last: corner + spot(random.pick(&[0, 0, 0, 1]), random.pick(&[0, 0, 0, 1])),
            },
            azimuth: if random.chance(0.3) { f64::from(random.int(0, 7)) * 45.0 } else { random.range(0.0, 360.0) },
            minute: random.int(0, 1439) as u16,
            zoom: random.pick(&[0.25, 1.0, 1.0, 1.0, 3.0, 11.0, 64.0]),
            detail: random.pick(&[None, None, Some(Detail::Far), Some(Detail::Mid), Some(Detail::Near)]),
            size: [(); 2].map(|()| random.pick(&[16, 97, 400, 901])),
            minimap: random.chance(0.1),
            mask: random.chance(0.1),
            ..Recipe::new(&format!("sweep {number}"))
        };
        let drawn = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| Picture::new(&recipe).unwrap().svg()));
        let svg = drawn.unwrap_or_else(|_| panic!("{recipe:?}"));
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default());
        assert!(tree.is_ok() && !svg.contains("NaN"), "{recipe:?}");
    });
}
