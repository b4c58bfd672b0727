//! Fields, and what stands in them. The pattern is a function of the global cell, so it hides the boards' edges.

use crate::geom::{Vec2, vec2};
use crate::grid::{Cover, Crop, Patch, Spot, Terrain, Thing, spot};
use crate::random::Seed;
use crate::themes::Season;
use crate::world::planning::plan::Plan;

/// Fields are cut from estates of this size, which are laid like bricks and share no measure with a board.
const ESTATE: Spot = spot(23, 17);
/// A parcel with a longer side than this is split.
const LONGEST_FIELD: i32 = 7;

/// How wooded the land is at a global cell, from 0 to 1.
pub fn woodedness(seed: Seed, at: Spot) -> f64 {
    let point = at.as_dvec2() / 17.0;
    crate::geom::smoothstep(0.47, 0.6, seed.noise("woods").at(point.x, point.y))
}

/// The parcel that a global cell lies in.
fn parcel(seed: Seed, at: Spot) -> Patch {
    let row = at.y.div_euclid(ESTATE.y);
    let shift = (seed.at(0, row).fraction() * f64::from(ESTATE.x)) as i32;
    let corner = spot((at.x - shift).div_euclid(ESTATE.x) * ESTATE.x + shift, row * ESTATE.y);
    let mut parcel = Patch::new(corner, corner + ESTATE);
    while parcel.size().max_element() > LONGEST_FIELD {
        let axis = usize::from(parcel.size().y > parcel.size().x);
        let share = 0.36 + 0.28 * seed.at(parcel.min.x, parcel.min.y).at(parcel.end.x, parcel.end.y).fraction();
        let cut = parcel.min[axis] + (f64::from(parcel.size()[axis]) * share).round() as i32;
        *(if at[axis] < cut { &mut parcel.end[axis] } else { &mut parcel.min[axis] }) = cut;
    }
    parcel
}

/// Turns the free mainland into fields, except for woods, meadows and a strip along the water.
pub fn enclose(plan: &mut Plan) {
    const CROPS: [Crop; 8] = [
        Crop::Pasture,
        Crop::Pasture,
        Crop::Pasture,
        Crop::Grain,
        Crop::Grain,
        Crop::Greens,
        Crop::Flowers,
        Crop::Ploughed,
    ];
    let seed = plan.world.seed.derive("parcels");
    let is_dry =
        |at: Spot| Patch::single(at).grown(1).spots().all(|near| plan.cell(near).is_none_or(|cell| cell.is_land()));
    let mut known: Vec<(Patch, Option<Crop>)> = Vec::new();
    for at in plan.find(|at, cell| plan.is_free(at) && cell.terrain == Terrain::Grass && is_dry(at)) {
        let global = plan.board.origin() + at;
        let crop =
            known.iter().rev().find(|(parcel, _)| parcel.contains(global)).map(|&(_, crop)| crop).unwrap_or_else(
                || {
                    let parcel = parcel(seed, global);
                    let mut random = seed.at(parcel.min.x, parcel.min.y).stream("crop");
                    let is_farmed = parcel.min.y > 3
                        && random.chance(0.74 - 1.5 * woodedness(plan.world.seed, (parcel.min + parcel.end) / 2));
                    known.push((parcel, is_farmed.then(|| random.pick(&CROPS))));
                    known[known.len() - 1].1
                },
            );
        if let Some(crop) = crop {
            plan.board.cells[at].cover = Cover::Field(crop);
        }
    }
}

/// A port may have a field, on level ground at its fringes.
pub fn allot(plan: &mut Plan, centre: Spot) {
    const FRINGE: f64 = 7.0;

    let mut random = plan.stream("field");
    if random.chance(0.75) && plan.world.season() != Season::Winter {
        let is_remote = |field: &Patch| field.bounds().centre().distance(centre.as_dvec2()) > FRINGE;
        let field = plan.clearings(&[spot(3, 3), spot(4, 2)]).find(is_remote);
        if let Some(field) = field {
            plan.claim(field, Cover::Field(random.pick(&[Crop::Greens, Crop::Flowers, Crop::Flowers, Crop::Grain])));
        }
    }
}

/// Sheep and cattle in the pastures, and stacks in the grain.
pub fn stock(plan: &mut Plan) {
    let (mut random, herds) = (plan.stream("stock"), plan.world.seed.noise("herds"));
    for at in plan.find(|_, cell| matches!(cell.cover, Cover::Field(_))) {
        let global = (plan.board.origin() + at).as_dvec2();
        let (thing, size, likelihood) = match plan.board.cells[at].cover {
            Cover::Field(Crop::Pasture) if herds.smooth(global.x / 9.0, global.y / 9.0) < 0.55 => {
                (Thing::Sheep, Vec2::splat(0.26), 0.24)
            }
            Cover::Field(Crop::Pasture) => (Thing::Cow, vec2(0.2, 0.42), 0.14),
            Cover::Field(Crop::Grain) => (Thing::Haystack, Vec2::splat(0.42), 0.07),
            _ => continue,
        };
        if random.chance(likelihood) {
            plan.scatter(at, thing, size, &mut random);
        }
    }
}
