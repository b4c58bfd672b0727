//! The camera frames a board by its lots' stated heights, so the models must keep to them.

use super::Recipe;
use super::survey::Survey;
use crate::grid::Spot;
use crate::scene::{Chunk, Detail, Shape};

/// Smoke may drift out of the picture, so it doesn't count.
fn summit(chunk: &Chunk, shape: Shape) -> f64 {
    match shape {
        Shape::Solid { corners, .. } => chunk.points(corners).map(|corner| corner.z).fold(0.0, f64::max),
        Shape::Ball { centre, radius, material, .. } if material.is_opaque() => centre.z + radius,
        Shape::Ball { .. } => 0.0,
        Shape::Rod { ends, .. } => ends[0].z.max(ends[1].z),
    }
}

#[test]
fn every_model_stays_under_the_top_of_its_lot() {
    let mut faults = Vec::new();
    for seed in 0..24 {
        let recipe = Recipe::new(&seed.to_string());
        let survey = Survey::new(recipe.world(), recipe.boards);
        let (board, chunk) = (survey.board(Spot::ZERO), &survey.model(&[Spot::ZERO], Detail::Near)[0]);
        for (index, (lot, id)) in board.lots.iter().zip(board.ids()).enumerate() {
            let parts = chunk.parts.iter().filter(|part| part.owner == Some(board.mask(index)));
            let top = parts.map(|part| summit(chunk, part.shape)).reduce(f64::max).expect("every lot has a model");
            if top > lot.top() {
                faults.push(format!("seed {seed}: {id} is {:.2} too tall", top - lot.top()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
