//! What the planner promises of a town, judged from its model and its picture and not by the planner's own estimates.

use rayon::prelude::*;

use super::rays::Caster;
use super::{modelled, pixels, town, view};
use crate::geom::{Detail, Rgb, Vec3};
use crate::grid::{Board, Cells, Patch, Side, Spot, Thing};
use crate::recipe::{Recipe, Size};
use crate::render;
use crate::scene::{Chunk, Owner, Shape};

fn assert_faultless(towns: u32, detail: Detail, fault: fn(&Recipe, &Board, Chunk) -> Option<String>) {
    let examine = |seed: u32| {
        let recipe = Recipe { size: Size::Pixels([400, 300]), ..town(&seed.to_string()) };
        let (board, chunk) = modelled(&recipe, detail);
        Some(format!("seed {seed}: {}", fault(&recipe, &board, chunk)?))
    };
    let faults: Vec<String> = (0..towns).into_par_iter().filter_map(examine).collect();
    assert!(faults.is_empty(), "{} towns are at fault:\n{}", faults.len(), faults.join("\n"));
}

fn owners(board: &Board, test: fn(&Thing) -> bool) -> Vec<(Owner, String)> {
    let lots = board.lots.iter().zip(board.ids()).enumerate().filter(|(_, (lot, _))| test(&lot.thing));
    lots.map(|(index, (_, id))| (Some(board.mask(index)), id)).collect()
}

#[test]
fn no_buildings_hide_much_of_a_landmark() {
    assert_faultless(150, Detail::Far, |recipe, board, mut chunk| {
        let camera = view(recipe, Detail::Far).camera;
        let buildings = owners(board, |thing| matches!(thing, Thing::House(_) | Thing::Warehouse(_) | Thing::Market));
        let among_buildings = pixels(&render::draw_mask(&[&chunk], &camera));
        chunk.parts.retain(|part| buildings.iter().all(|(owner, _)| *owner != part.owner));
        let in_the_open = pixels(&render::draw_mask(&[&chunk], &camera));
        owners(board, |thing| matches!(thing, Thing::Landmark(_))).into_iter().find_map(|(owner, id)| {
            let area = |mask: &[Rgb]| mask.iter().filter(|&&pixel| Some(pixel) == owner).count();
            let (shown, whole) = (area(&among_buildings), area(&in_the_open));
            (shown * 4 <= whole * 3).then(|| format!("{shown} of the {whole} pixels of {id} show"))
        })
    });
}

/// The highest point of an object's solids and masts.
fn summit(chunk: &Chunk, owner: Owner) -> f64 {
    let top = |shape: Shape| match shape {
        Shape::Solid { corners, .. } => chunk.points(corners).map(|corner| corner.z).fold(0.0, f64::max),
        Shape::Rod { ends, .. } => ends[0].z.max(ends[1].z),
        Shape::Ball { .. } => 0.0,
    };
    chunk.parts.iter().filter(|part| part.owner == owner).map(|part| top(part.shape)).fold(0.0, f64::max)
}

#[test]
fn every_boat_could_have_sailed_to_where_she_is() {
    assert_faultless(300, Detail::Mid, |_, board, chunk| {
        let caster = Caster::new(&chunk);
        let swings = |at: Spot| {
            let mut bridges = board.lots.iter().filter(|lot| lot.thing == Thing::SwingBridge);
            bridges.any(|bridge| Patch::under(bridge.footprint()).contains(at))
        };
        // How high the ground's own geometry is over the middle of each cell of water.
        let headroom = Cells::from_fn(|at| match board.cells[at].is_water() {
            false => 0.0,
            true if swings(at) => f64::INFINITY,
            true => {
                let overhead = caster.hits((at.as_dvec2() + 0.5).extend(0.001), Vec3::Z);
                overhead
                    .filter(|(part, _)| part.owner.is_none())
                    .map(|(_, height)| height)
                    .reduce(f64::max)
                    .unwrap_or(f64::INFINITY)
            }
        });
        let boats = board.lots.iter().zip(board.ids()).enumerate();
        boats.filter(|(_, (lot, _))| matches!(lot.thing, Thing::Boat { .. })).find_map(|(index, (boat, id))| {
            let (height, mut reached) = (summit(&chunk, Some(board.mask(index))), Cells::from_fn(|_| false));
            let mut open = vec![boat.cell()];
            while let Some(at) = open.pop() {
                if at.min_element() == 0 && board.cells[at].is_water() {
                    return None;
                }
                let onward = Side::ALL.map(|side| at + side.step()).into_iter();
                let passable = onward.filter(|&next| headroom.get(next).is_some_and(|&room| room > height));
                open.extend(passable.filter(|&next| !std::mem::replace(&mut reached[next], true)));
            }
            Some(format!("{id}, {height:.2} high, has no way to the sea"))
        })
    });
}
