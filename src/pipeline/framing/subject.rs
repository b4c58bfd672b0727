//! What a frame must show.

use super::boards::{ceiling, corners};
use crate::geom::{Bounds, Detail, Vec2, Vec3, circle, spread};
use crate::grid::{BOARD, Board, Landmark, Lot, Patch, Thing};
use crate::phase::Phase;
use crate::pipeline::board_cache::BoardCache;
use crate::pipeline::lookup;
use crate::recipe::{Error, Focus, Frame, Recipe, Setting};
use crate::scene::{Chunk, Part, SLAB_DEPTH, Shape, Z_UNIT};

/// The share of icons that show the lighthouse, and not the landmark.
const LIGHTHOUSE_ICONS: f64 = 0.3;
/// A filled frame with no sights to go by shows this share of its boards' width and depth.
const MIDDLE: f64 = 0.62;
/// The share of a halo's radius that is bright enough to show where it is cut.
const BRIGHT_HALO: f64 = 0.7;

/// Counted from the region's origin.
pub fn points(recipe: &Recipe, cache: &BoardCache) -> Vec<Vec3> {
    let points = match recipe.frame {
        _ if !recipe.only.is_empty() => selected(cache),
        Frame::Fit => return slab(cache),
        Frame::Fill if cache.is_one_board() => sights(cache),
        Frame::Fill => Vec::new(),
        Frame::Icon => {
            emblem(recipe, cache).map_or_else(Vec::new, |(board, lot)| model(cache, board, &[lot], Detail::Far))
        }
    };
    let extent = cache.region.extent();
    let middle = Bounds::around(extent.centre(), extent.size() * MIDDLE / 2.0);
    if points.is_empty() { corners(middle, [0.0, 2.0]).collect() } else { points }
}

/// The upright axis through the middle of some points, and the furthest that they go along `x` and `y` as they turn.
pub fn revolved(points: &[Vec3]) -> (Vec2, Vec<Vec3>) {
    let axis = points.iter().map(|point| point.truncate()).collect::<Bounds>().centre();
    let round = |&point: &Vec3| {
        circle(4, 0.0).map(move |spoke| (axis + spoke * point.truncate().distance(axis)).extend(point.z))
    };
    (axis, points.iter().flat_map(round).collect())
}

/// Whether the focus names what is framed, which is then in the middle already.
pub fn is_the_focus(recipe: &Recipe) -> bool {
    recipe.frame == Frame::Icon && matches!(recipe.focus, Some(Focus::Object(_)))
}

fn slab(cache: &BoardCache) -> Vec<Vec3> {
    let region = cache.region;
    // A single board is framed by what stands on it. A region leaves room for anything, so no board need be planned.
    // So does a city in motion, which may be growing.
    if cache.is_one_board() && !(cache.has_city && cache.phase.moves()) {
        let board = cache.board(region.first);
        let ground = Patch::BOARD
            .spots()
            .flat_map(|at| corners(Patch::single(at).bounds(), [-SLAB_DEPTH, board.cells[at].height()]));
        // A long thing, such as a church, may be tallest at either end.
        let ends = |lot: &Lot| {
            [-1.0, 1.0]
                .map(|hand| (lot.centre + lot.right() * hand * (lot.size.x / 2.0 - 1.0).max(0.0)).extend(lot.top()))
        };
        ground.chain(board.lots.iter().flat_map(ends)).collect()
    } else {
        corners(region.extent(), [-SLAB_DEPTH, ceiling(cache)]).collect()
    }
}

/// The lighthouse and the landmark, whole, and the works of the harbour between them.
fn sights(cache: &BoardCache) -> Vec<Vec3> {
    let board = cache.board(cache.region.first);
    let whole = ["lighthouse", lookup::LANDMARK].into_iter().filter_map(|name| Some(lookup::find(cache, name).ok()?.1));
    let works = board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Crane { .. } | Thing::Breakwater { .. }));
    let mut points = model(cache, board, &Vec::from_iter(whole), Detail::Near);
    points.extend(works.map(|lot| lot.centre.extend(lot.base)));
    points
}

/// What an icon shows: the focus, or what was wished for, or what the seed picks.
fn emblem<'a>(recipe: &Recipe, cache: &'a BoardCache) -> Option<(&'a Board, usize)> {
    let wishes = &cache.world.wishes;
    let shows_the_light = match (wishes.landmark, wishes.lighthouse) {
        // A column is too thin to be told from another when it is small.
        (None, None) if cache.world.landmark() == Landmark::Column => true,
        (None, None) => cache.world.seed.stream("icon").chance(LIGHTHOUSE_ICONS),
        (landmark, _) => landmark.is_none(),
    };
    let names = match &recipe.focus {
        Some(Focus::Object(name)) => [name.as_str(); 2],
        _ if shows_the_light => ["lighthouse", lookup::LANDMARK],
        _ => [lookup::LANDMARK, "lighthouse"],
    };
    names.into_iter().find_map(|name| lookup::find(cache, name).ok())
}

/// The corners of some lots' models, and of the ground under them, since a small thing may have no model at a level.
fn model(cache: &BoardCache, board: &Board, lots: &[usize], detail: Detail) -> Vec<Vec3> {
    let chunk = cache.model_at(&[board.position], detail, Phase::STILL).swap_remove(0);
    let mut points = Vec::from_iter(lots.iter().flat_map(|&lot| {
        let lot = &board.lots[lot];
        corners(lot.footprint().grown(-0.2 * lot.size.min_element()), [lot.base, lot.base + 0.5])
    }));
    let parts = chunk.parts.iter().filter(|part| lots.iter().any(|&lot| part.owner == Some(board.mask(lot))));
    points.extend(parts.flat_map(|part| extremes(&chunk, part)));
    let shift = (board.origin() - cache.region.origin()).as_dvec2().extend(0.0);
    points.into_iter().map(|point| point + shift).collect()
}

/// All that `--only` leaves, with room for the glow of its lamps, and for wherever it may move to.
fn selected(cache: &BoardCache) -> Vec<Vec3> {
    const MOMENTS: usize = 12;
    let moments = spread(0.0, 1.0, if cache.phase.moves() { MOMENTS } else { 0 }).map(|phase| Phase(Some(phase)));
    let boards = Vec::from_iter(cache.region.boards());
    let chunks = moments.chain([Phase::STILL]).flat_map(|phase| cache.model_at(&boards, Detail::Near, phase));
    let of_chunk = |chunk: Chunk| {
        let shift = (chunk.origin - cache.region.origin()).as_dvec2().extend(0.0);
        let parts = chunk.parts.iter().flat_map(|part| extremes(&chunk, part));
        let halos = chunk.lamps.iter().flat_map(|lamp| round(lamp.position, lamp.halo * BRIGHT_HALO));
        Vec::from_iter(parts.chain(halos).map(|point| point + shift))
    };
    chunks.flat_map(of_chunk).collect()
}

/// Points that frame a part from any side.
fn extremes(chunk: &Chunk, part: &Part) -> Vec<Vec3> {
    match part.shape {
        Shape::Solid { corners, .. } => chunk.points(corners).collect(),
        Shape::Rod { ends, radius, .. } => ends.into_iter().flat_map(|end| round(end, radius)).collect(),
        Shape::Ball { centre, radius, .. } => round(centre, radius).collect(),
    }
}

/// The corners of an octagon that holds a ball, and its poles, which are seen foreshortened.
fn round(centre: Vec3, radius: f64) -> impl Iterator<Item = Vec3> {
    let spokes = circle(8, 0.0).map(|spoke| spoke.extend(0.0) * 1.09).chain([Vec3::Z * 1.16, Vec3::Z * -1.16]);
    spokes.map(move |spoke| centre + spoke * radius)
}

/// A focus as a point, counted from the region's origin.
pub fn locate(focus: &Focus, cache: &BoardCache) -> Result<Vec3, Error> {
    let origin = cache.region.origin();
    match focus {
        Focus::Point(point, height) => {
            let near = cache.region.extent().grown(BOARD.into());
            let local = point - origin.as_dvec2();
            if local.cmplt(near.min).any() || local.cmpgt(near.max).any() {
                let end = origin + cache.region.extent().max.as_ivec2();
                let advice = format!(
                    "that is off the boards; give a cell from {},{} to {},{}",
                    origin.x, origin.y, end.x, end.y
                );
                return Err(Setting::Focus.refuse(format!("{},{}", point.x, point.y), advice));
            }
            Ok(local.extend(height.map_or_else(|| cache.height_at(*point), |z| z * Z_UNIT)))
        }
        Focus::Object(name) => {
            let refusal = |advice| Setting::Focus.refuse(name, format!("nothing here is called that; {advice}"));
            let (board, lot) = lookup::find(cache, name).map_err(refusal)?;
            let lot = &board.lots[lot];
            let stature = ((lot.top() - lot.base) * 0.4).min(lot.size.max_element() * 1.2);
            Ok(((board.origin() - origin).as_dvec2() + lot.centre).extend(lot.base + stature))
        }
    }
}
