//! `--only` and `--hide`, on objects picked at random.

use rayon::prelude::*;

use super::{modelled, pixels, town, with_one, zbuffer};
use crate::export::raster;
use crate::geom::{Detail, Rgb};
use crate::pipeline::{BoardCache, Picture, framing};
use crate::random::Seed;
use crate::recipe::{Recipe, Setting, Size, Style};

fn mask(recipe: &Recipe) -> Vec<Rgb> {
    pixels(&Picture::new(&Recipe { style: Style::Mask, ..recipe.clone() }).unwrap().drawing)
}

#[test]
fn only_shows_all_of_an_object_and_nothing_else_and_hide_leaves_none_of_it() {
    const SIDE: usize = 240;
    (0..48).into_par_iter().for_each(|number| {
        let mut dice = Seed::from_text("parts").at(number, 0).stream("test");
        let (size, azimuth) = (Size::Pixels([SIDE as u32; 2]), dice.int(0, 359).into());
        let recipe = Recipe { size, azimuth, detail: Some(Detail::Near), ..town(&number.to_string()) };
        let (board, mut chunk) = modelled(&recipe, Detail::Near);
        // The first lots are the buildings, which are few beside the trees and the people.
        let lot = dice.int(0, if number % 2 == 0 { 25 } else { board.lots.len() as i32 - 1 }) as usize;
        let (id, colour) = (board.ids().swap_remove(lot), board.mask(lot));

        let alone = with_one(&recipe, Setting::Only, &id);
        let camera = framing::camera(&alone, &BoardCache::of(&alone)).unwrap();
        chunk.parts.retain(|part| part.owner == Some(colour));
        let drawing = Picture::new(&alone).unwrap().drawing;
        let (sprite, flat) = (raster::rasterise(&drawing, 0..drawing.height), mask(&alone));
        let mut is_near_it = vec![false; SIDE * SIDE];
        let mut covered = 0;
        for surface in zbuffer::surfaces(&[&chunk], &camera) {
            for (at, pixel) in surface.pixels(camera.size).filter(|&(_, pixel)| surface.covers(pixel, -1.0)) {
                is_near_it[at] = true;
                if surface.covers(pixel, 1.0) {
                    assert!(flat[at] == colour && sprite.pixels()[at].alpha() == 255, "{id} of {number} lacks {pixel}");
                    covered += 1;
                }
            }
        }
        assert!(covered > 100, "{id} of {number} is framed too small");
        assert!(flat.iter().all(|&pixel| pixel == colour || pixel == Rgb::BLACK), "{id} of {number} has company");
        let is_at_the_edge = |at: usize| [at % SIDE, at / SIDE].iter().any(|&place| place == 0 || place == SIDE - 1);
        assert!((0..SIDE * SIDE).all(|at| !(is_at_the_edge(at) && is_near_it[at])), "{id} of {number} is cropped");
        let is_stray = |&at: &usize| {
            flat[at] == colour && ![at, at - 1, at + 1, at - SIDE, at + SIDE].iter().any(|&at| is_near_it[at])
        };
        assert!((0..SIDE * SIDE).filter(is_stray).count() < covered / 50, "{id} of {number} has more than its own");

        let close = with_one(&Recipe { zoom: 6.0, ..recipe }, Setting::Focus, &id);
        let (before, after) = (mask(&close), mask(&with_one(&close, Setting::Hide, &id)));
        assert!(!after.contains(&colour), "{id} of {number}");
        let others = before.iter().zip(&after).filter(|&(&before, &after)| before != colour && before != after).count();
        assert!(others < SIDE * SIDE / 100, "hiding {id} of {number} moved {others} other pixels");
    });
}
