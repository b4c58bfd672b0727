//! Huts, parasols and dinghies on the sand.

use super::plan::{Plan, middle};
use crate::geom::{Vec2, direction, vec2};
use crate::grid::{Cell, Patch, Side, Spot, Terrain, Thing};

fn is_sand(cell: &Cell) -> bool {
    cell.terrain == Terrain::Beach
}

pub fn furnish(plan: &mut Plan) {
    const HUT: Vec2 = vec2(0.38, 0.44);
    let mut random = plan.stream("beach");
    let wetness = |at: Spot| Patch::single(at).grown(1).spots().filter(|&next| plan.is(next, Cell::is_water)).count();
    let mut sand: Vec<(Spot, usize)> = plan
        .find(|at, cell| is_sand(cell) && Patch::BOARD.grown(-1).contains(at))
        .into_iter()
        .map(|at| (at, wetness(at)))
        .collect();

    // Huts stand in a line at the back of the beach, facing the water.
    let (mut huts, mut facing) = (0, None);
    for &(at, _) in sand.iter().filter(|(_, wetness)| *wetness <= 1) {
        let backs_on_land =
            |side: &Side| plan.is(at - side.step(), Cell::is_land) && plan.is(at + side.step(), is_sand);
        let Some(front) = Side::SEAWARD
            .into_iter()
            .filter(|&side| facing.is_none_or(|facing| facing == side))
            .find(backs_on_land)
            .filter(|_| huts < 8)
        else {
            continue;
        };
        facing = (huts > 1).then_some(front);
        for offset in [-0.25, 0.25] {
            let centre = middle(at) + front.next().vector() * offset + front.vector() * 0.3;
            huts += i32::from(plan.stand(plan.lot(Thing::BeachHut, centre, front.vector(), HUT), 0.02, is_sand));
        }
    }

    random.shuffle(&mut sand);
    let mut wanted = [Thing::Parasol, Thing::Campfire, Thing::Dinghy]
        .into_iter()
        .chain(
            [Thing::Parasol, Thing::Person, Thing::Parasol, Thing::Person, Thing::Parasol, Thing::Dinghy]
                .into_iter()
                .cycle(),
        )
        .take(8.max(sand.len() * 2 / 3))
        .peekable();
    for (at, _) in sand.into_iter().filter(|(_, wetness)| *wetness <= 3) {
        let Some(&thing) = wanted.peek() else { return };
        let size = match thing {
            Thing::Parasol => Vec2::splat(0.42),
            Thing::Dinghy => vec2(0.3, 0.66),
            Thing::Campfire => Vec2::splat(0.26),
            _ => Vec2::splat(0.08),
        };
        let (centre, front) =
            (middle(at) + vec2(random.jitter(0.1), random.jitter(0.1)), direction(random.range(170.0, 280.0)));
        if plan.stand(plan.lot(thing, centre, front, size), 0.02, is_sand) || thing == Thing::Parasol {
            wanted.next();
        }
    }
}
