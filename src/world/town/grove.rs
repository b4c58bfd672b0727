//! A quarter of a town that is left to trees. Among so many roofs it rests the eye, and it marks the town from afar.

use crate::geom::{Vec2, vec2};
use crate::grid::{BOARD, Cover, Patch, Species, Spot, Terrain, Thing};
use crate::themes::Season;
use crate::world::harbour::layouts::LightSite;
use crate::world::harbour::port::Port;
use crate::world::planning::plan::{Plan, middle};
use crate::world::planning::silhouette::rightness;

/// In cells.
const AREA: usize = 26;
const REACH: f64 = 5.5;

#[derive(Clone, Copy)]
pub struct Grove {
    centre: Vec2,
    /// Most of its trees are the first.
    species: [Species; 2],
}

impl Grove {
    /// It lies on the skyline, well to one side of the landmarks and the light.
    pub fn choose(plan: &Plan, port: &Port) -> Option<Self> {
        const APART: f64 = 4.5;
        let mut random = plan.stream("grove");
        let far = f64::from(BOARD) - 1.0;
        let light = if let LightSite::Headland(plot) = port.sketch.light { Some(plot) } else { None };
        let sights: Vec<Patch> = port.outlier.iter().chain([&port.summit]).map(|site| site.plot).chain(light).collect();
        let left_end = plan.find(|at, cell| at.x == BOARD - 1 && cell.terrain == Terrain::Grass).into_iter().next()?;
        let mut centres = [vec2(1.0, far), vec2(far, far), middle(left_end) + Vec2::Y * 2.0, vec2(8.0, far)];
        random.shuffle(&mut centres);
        let is_apart =
            |&centre: &Vec2| sights.iter().all(|sight| rightness(sight.bounds().centre() - centre).abs() > APART);
        // It draws as the seed's own season would, so that a wish for another leaves the grove where it is.
        let leafy = match plan.world.own_season {
            Season::Winter => random.clone().pick(plan.rules.groves),
            _ => random.pick(plan.rules.groves),
        };
        let species = if plan.world.season() == Season::Winter { plan.rules.winter_trees } else { leafy };
        centres.into_iter().find(is_apart).filter(|_| random.chance(0.85)).map(|centre| Self { centre, species })
    }

    /// Keeps houses off the free ground nearest its centre, and returns that.
    pub fn claim(self, plan: &mut Plan) -> Vec<Spot> {
        let distance = |at: Spot| middle(at).distance(self.centre);
        let mut ground = plan.find(|at, cell| {
            plan.is_free(at)
                && cell.terrain == Terrain::Grass
                && distance(at) < REACH
                && !plan.hides_water(Patch::single(at))
                && !plan.crowds_the_light(middle(at))
        });
        ground.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        ground.truncate(AREA);
        ground.iter().for_each(|&at| plan.claim(Patch::single(at), Cover::Wild));
        ground
    }

    pub fn plant(self, plan: &mut Plan, ground: &[Spot]) {
        let mut random = plan.stream("grove trees");
        for &at in ground {
            let (species, girth) = (self.species[usize::from(random.chance(0.2))], random.range(0.85, 1.25));
            plan.scatter(at, Thing::Tree(species), Vec2::splat(girth), &mut random);
        }
    }
}
