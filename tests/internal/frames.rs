//! Frames and titles, measured on masks.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{pixels, town};
use crate::geom::{Bounds, Detail, Rgb, vec2};
use crate::grid::{Spot, Thing};
use crate::pipeline::{BoardCache, framing};
use crate::recipe::{Align, Frame, Recipe, Size};
use crate::render::{self, Camera};

const SIZES: [[u32; 2]; 3] = [[1500, 500], [1920, 1080], [1170, 2532]];
const BOARDS: Rgb = Rgb(0x00ff00);
const SLAB: Rgb = Rgb(0xff0000);

/// The towns of the seeds from `0` on: 12 of them, or as many as `FRAMES` says. Every third is seen from elsewhere.
fn towns() -> impl ParallelIterator<Item = (usize, Recipe)> {
    let count = std::env::var("FRAMES").map_or(12, |count| count.parse().unwrap());
    (0..count).into_par_iter().map(|number| {
        let azimuth = if number % 3 == 2 { (number * 47 % 360) as f64 } else { 180.0 };
        (number, Recipe { azimuth, ..town(&number.to_string()) })
    })
}

/// The background is black.
fn mask(cache: &BoardCache, camera: &Camera, detail: Detail) -> Vec<Rgb> {
    let visible = framing::visible_boards(cache, camera, detail);
    let chunks = cache.model(&visible, detail);
    let colour = |chunk, _, _| if chunk < visible.len() { BOARDS } else { SLAB };
    pixels(&render::draw_flat(&Vec::from_iter(&chunks), camera, colour))
}

fn colours(recipe: &Recipe) -> BTreeSet<Rgb> {
    let cache = BoardCache::of(recipe);
    let camera = framing::camera(recipe, &cache).unwrap();
    let (cache, camera) = framing::widened(recipe, cache, camera).unwrap();
    let mut mask = mask(&cache, &camera, Detail::Far);
    mask.dedup();
    mask.into_iter().collect()
}

#[test]
fn a_filled_frame_shows_no_slab_and_no_background() {
    assert_eq!(colours(&town("foo")), [Rgb::BLACK, BOARDS, SLAB].into(), "the mask must be able to show them");
    towns().for_each(|(number, plain)| {
        let extremes = [[1600, 400], [900, 2000]].into_iter().filter(|_| number < 4);
        for size in SIZES.into_iter().chain(extremes) {
            let recipe = Recipe { frame: Frame::Fill, size: Size::Pixels(size), ..plain.clone() };
            assert_eq!(colours(&recipe), [BOARDS].into(), "seed {number} at {size:?}");
        }
    });
}

#[test]
fn a_filled_screen_crops_neither_lighthouse_nor_landmark() {
    let [width, height] = SIZES[1].map(|side| side as usize);
    towns().for_each(|(number, plain)| {
        let recipe = Recipe { frame: Frame::Fill, size: Size::Pixels(SIZES[1]), ..plain };
        let cache = BoardCache::of(&recipe);
        let (camera, board) = (framing::camera(&recipe, &cache).unwrap(), cache.board(Spot::ZERO));
        let mut home = cache.model(&[Spot::ZERO], Detail::Near).swap_remove(0);
        let light = board.lots.iter().position(|lot| matches!(lot.thing, Thing::Lighthouse { .. }));
        let landmark = board.lots.iter().position(|lot| lot.thing == Thing::Landmark(cache.world.landmark()));
        let sights = [light, landmark].map(|lot| board.mask(lot.unwrap()));
        // With all else taken away, so that nothing can hide where they meet the edge.
        home.parts.retain(|part| part.owner.is_some_and(|owner| sights.contains(&owner)));
        let mask = pixels(&render::draw_mask(&[&home], &camera));
        let is_at_the_edge =
            |at: &usize| [0, width - 1].contains(&(at % width)) || [0, height - 1].contains(&(at / width));
        assert!((0..mask.len()).filter(is_at_the_edge).all(|at| mask[at] == Rgb::BLACK), "seed {number}");
        assert!(sights.iter().all(|sight| mask.contains(sight)), "seed {number}");
    });
}

#[test]
fn no_title_touches_the_town_and_neither_is_cropped() {
    let titles = ["A", "{name}", "Why our builds got slow", &"Llanfairpwllgwyngyll and after: ".repeat(5)];
    let sides =
        [None, Some(Align::Left), Some(Align::Right), Some(Align::Top), Some(Align::Bottom), Some(Align::Centre)];
    towns().for_each(|(number, plain)| {
        for (turn, size) in (number..).zip(SIZES.into_iter().chain([[1200, 630]])) {
            let (title, subtitle) = (titles[turn % 4].trim().into(), ["", "Ångström's {seed}"][turn / 4 % 2].into());
            let recipe =
                Recipe { title, subtitle, align: sides[number % 6], size: Size::Pixels(size), ..plain.clone() };
            let cache = BoardCache::of(&recipe);
            let shot = framing::shot(&recipe, &cache).unwrap();
            let letters: Bounds = shot.title.unwrap().text.contours.into_iter().flatten().collect();
            let (mask, inside) = (mask(&cache, &shot.camera, Detail::Mid), shot.camera.frame().grown(-1.0));
            let width = size[0] as usize;
            let covered = (0..mask.len()).filter(|&at| mask[at] != Rgb::BLACK);
            let mut covered = covered.map(|at| vec2((at % width) as f64, (at / width) as f64) + 0.5);
            assert!(inside.encloses(&letters), "{recipe:?}");
            assert!(covered.all(|at| inside.contains(at) && !letters.grown(2.0).contains(at)), "{recipe:?}");
        }
    });
}

#[test]
fn a_scale_holds_at_every_azimuth_and_so_does_its_detail() {
    for scale in [17.99, 18.0, 44.0] {
        let details = BTreeSet::from_iter((0..360).step_by(23).map(|azimuth| {
            let recipe = Recipe { scale: Some(scale), azimuth: azimuth.into(), ..town("foo") };
            let camera = framing::camera(&recipe, &BoardCache::of(&recipe)).unwrap();
            assert!((camera.pixels_per_cell() - scale).abs() < 0.05, "{recipe:?}");
            framing::detail(&recipe, &camera)
        }));
        assert_eq!(details.len(), 1);
    }
}
