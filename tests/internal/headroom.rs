//! The camera frames a board by its lots' stated heights, so the models must keep to them.

use super::{grown_city, towns};
use crate::geom::Detail;
use crate::pipeline::BoardCache;
use crate::recipe::Recipe;
use crate::scene::{Chunk, Shape};
use crate::themes::Theme;

/// Smoke may drift out of the picture, so it doesn't count.
fn summit(chunk: &Chunk, shape: Shape) -> f64 {
    match shape {
        Shape::Solid { corners, .. } => chunk.points(corners).map(|corner| corner.z).fold(0.0, f64::max),
        Shape::Ball { centre, radius, material, .. } if material.is_opaque() => centre.z + radius,
        Shape::Ball { .. } => 0.0,
        Shape::Rod { ends, .. } => ends[0].z.max(ends[1].z),
    }
}

fn assert_headroom(recipes: impl IntoIterator<Item = Recipe>) {
    let mut faults = Vec::new();
    for recipe in recipes {
        let cache = BoardCache::of(&recipe);
        for board in cache.boards() {
            let chunk = &cache.model(&[board.position], Detail::Near)[0];
            for (index, (lot, id)) in board.lots.iter().zip(board.ids()).enumerate() {
                let parts = chunk.parts.iter().filter(|part| part.owner == Some(board.mask(index)));
                let top = parts.map(|part| summit(chunk, part.shape)).reduce(f64::max).expect("every lot has a model");
                if top > lot.top() {
                    faults.push(format!("seed {}: {id} is {:.2} too tall", recipe.seed, top - lot.top()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_model_stays_under_the_top_of_its_lot() {
    assert_headroom(towns(200));
}

#[test]
fn so_does_every_model_of_a_city_in_each_theme() {
    let city = grown_city();
    assert_headroom(Theme::ALL.iter().map(|&theme| Recipe { theme: Some(theme), ..city.clone() }));
}
