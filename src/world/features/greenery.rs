//! Gardens, trees, bushes and boulders.

use super::farmland;
use crate::geom::{Vec2, smoothstep, vec2};
use crate::grid::{Cell, Cover, Patch, Side, Spot, Terrain, Thing, spot};
use crate::themes::Season;
use crate::world::planning::plan::{Plan, middle};

/// Free ground among the houses is kept as gardens. The shore and the fringes stay wild.
pub fn gardens(plan: &mut Plan) {
    let built_neighbours = |at: Spot| Side::ALL.iter().filter(|side| plan.is(at + side.step(), Cell::is_built)).count();
    // A scrap of rock among masonry would look like a plug.
    let is_scrap = |at: Spot, level: i32| {
        let is_wild = |next: &Cell| next.is_land() && !next.is_built() && next.level == level;
        built_neighbours(at) > 0 && !Side::ALL.iter().any(|side| plan.is(at + side.step(), is_wild))
    };
    let gardens = plan.find(|at, cell| {
        plan.is_free(at) && (is_scrap(at, cell.level) || (!plan.is_on_shore(at) && built_neighbours(at) >= 2))
    });
    gardens.into_iter().for_each(|at| plan.board.cells[at].cover = Cover::Garden);
}

/// Small trees of one kind, in rows, on the largest plot that the houses have left.
pub fn orchards(plan: &mut Plan) {
    let mut random = plan.stream("orchards");
    let suits = |&plot: &Patch| !plan.hides_water(plot) && !plot.spots().any(|at| plan.crowds_the_light(middle(at)));
    let Some(plot) = plan.clearings(&[spot(4, 2), spot(3, 2)]).find(suits) else {
        return;
    };
    let species = if plan.world.season() == Season::Winter {
        plan.rules.winter_trees[0]
    } else {
        random.pick(plan.rules.garden_trees)
    };
    plan.claim(plot, Cover::Garden);
    for at in plot.spots() {
        plan.add(plan.lot(Thing::Tree(species), middle(at), -Vec2::Y, Vec2::splat(random.range(0.46, 0.56))));
    }
}

fn is_green(cell: &Cell) -> bool {
    matches!(cell.terrain, Terrain::Grass | Terrain::Rock)
        && !cell.is_way()
        && matches!(cell.cover, Cover::Wild | Cover::Garden)
}

pub fn plant(plan: &mut Plan) {
    const FEWEST_TREES: usize = 4;
    let mut random = plan.stream("greenery");
    let mut green = plan.find(|_, cell| is_green(cell));
    random.shuffle(&mut green);
    let mut planted = 0;
    for &at in &green {
        let cell = plan.board.cells[at];
        // A tree just in front of a house or the water would hide it from the sea.
        let hides = Patch::new(at, at + 3).spots().any(|behind| plan.is(behind, Cell::is_water));
        let likelihood = match cell.cover {
            _ if cell.terrain == Terrain::Rock => 0.0,
            _ if hides || plan.is_on_shore(at) => 0.16,
            Cover::Garden => 0.5,
            _ => 0.55,
        };
        if random.chance(likelihood) || (likelihood > 0.0 && planted < FEWEST_TREES) {
            let wintry = [0, 0, 0, 1].map(|kind| plan.rules.winter_trees[kind]);
            let species = match cell.cover {
                // Rime alone would leave a town no green.
                _ if plan.world.season() == Season::Winter => &wintry[..],
                Cover::Garden => plan.rules.garden_trees,
                _ => plan.rules.wild_trees,
            };
            let (thing, girth) = (Thing::Tree(random.pick(species)), random.range(0.55, 0.95));
            planted += usize::from(plan.scatter(at, thing, Vec2::splat(girth), &mut random));
        }
    }
    for at in green {
        let cell = plan.board.cells[at];
        let (thing, size) = match (cell.cover, random.int(0, 19)) {
            (_, roll) if cell.terrain == Terrain::Rock && roll % 3 > 0 => {
                (Thing::Boulder, Vec2::splat(random.range(0.35, 0.5)))
            }
            (Cover::Garden, 0..=1) => (Thing::Washing, vec2(0.8, 0.16)),
            (Cover::Garden, 4..=11) => (Thing::Flowerbed, Vec2::splat(0.66)),
            (Cover::Garden, 2..=3) => (Thing::Allotment, vec2(0.76, 0.56)),
            (Cover::Wild, 0..=3) => (Thing::Boulder, Vec2::splat(random.range(0.25, 0.45))),
            (_, 6..=16) => (Thing::Bush, Vec2::splat(random.range(0.26, 0.42))),
            _ => continue,
        };
        plan.scatter(at, thing, size, &mut random);
    }
}

/// Woods where the land is wooded, lone trees and rocks elsewhere, and fruit trees in the gardens.
pub fn woods(plan: &mut Plan) {
    let (mut random, stands) = (plan.stream("woods"), plan.world.seed.noise("stands"));
    for at in plan.find(|_, cell| is_green(cell)) {
        let (cell, global) = (plan.board.cells[at], plan.board.origin() + at);
        let wooded = if global.y < 0 { 0.35 } else { farmland::woodedness(plan.world.seed, global) };
        let roll = random.float();
        let (thing, size) = match cell.cover {
            Cover::Garden if roll < 0.25 => (Thing::Tree(random.pick(plan.rules.garden_trees)), random.range(0.5, 0.7)),
            Cover::Garden if roll < 0.55 => (Thing::Bush, random.range(0.26, 0.4)),
            Cover::Garden => continue,
            _ if cell.terrain == Terrain::Grass && roll < 0.06 + 0.85 * wooded => {
                // Trees of a kind grow together.
                let (species, point) = (plan.rules.wild_trees, global.as_dvec2() / 6.0);
                let share = smoothstep(0.2, 0.8, stands.smooth(point.x, point.y) + random.jitter(0.16));
                (Thing::Tree(species[(share * (species.len() as f64 - 0.01)) as usize]), random.range(0.6, 0.9))
            }
            _ if roll > 0.975 || (cell.terrain == Terrain::Rock && roll > 0.5) => {
                (Thing::Boulder, random.range(0.3, 0.6))
            }
            _ if roll > 0.9 => (Thing::Bush, random.range(0.3, 0.5)),
            _ => continue,
        };
        plan.scatter(at, thing, Vec2::splat(size), &mut random);
    }
}
