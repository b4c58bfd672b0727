//! Which objects show at which pixels, found from the mask.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use tiny_skia::PremultipliedColorU8;

use crate::export::json::{self, Object};
use crate::export::png::STRIP_ROWS;
use crate::export::raster;
use crate::geom::{Bounds, Detail, Rgb, Vec2, Vec3};
use crate::grid::{Board, Civic, Patch, Thing};
use crate::pipeline::{BoardCache, Picture, framing, lookup};
use crate::recipe::{Error, Recipe, Style};
use crate::render::{self, Camera};
use crate::scene::{Chunk, Shape};

/// An object, and where to stick a pin in it.
#[derive(Serialize)]
pub struct Picked {
    #[serde(flatten)]
    object: Object,
    /// In global cells.
    top: [f64; 3],
    /// In a city: why it doesn't grow.
    #[serde(skip_serializing_if = "Option::is_none")]
    want: Option<String>,
}

/// What shows in front of `point`, which is at sea level. The mask decides, so the answer agrees with the picture.
pub fn in_front_of(recipe: &Recipe, point: Vec2) -> Result<Option<Picked>, Error> {
    const PEEPHOLE: u32 = 16;
    let cache = BoardCache::of(recipe);
    let whole = framing::camera(recipe, &cache)?;
    let detail = framing::detail(recipe, &whole);
    let middle = (point - whole.origin.as_dvec2()).extend(0.0);
    let camera = Camera { size: Vec2::splat(PEEPHOLE.into()), ..whole }.zoomed(1.0, Some(middle));
    let visible = framing::visible_boards(&cache, &camera, detail);
    let chunks = cache.model(&visible, detail);
    let mask = render::draw_mask(&Vec::from_iter(&chunks), &camera);
    let pixel = raster::rasterise(&mask, 0..PEEPHOLE).pixel(PEEPHOLE / 2, PEEPHOLE / 2);
    Ok(visible.into_iter().map(|position| cache.board(position)).find_map(|board| {
        let lot = (0..board.lots.len()).find(|&lot| Some(board.mask(lot)) == pixel.map(colour))?;
        objects(recipe, &cache, board).nth(lot)
    }))
}

/// `name` is an id or a kind.
pub fn named(recipe: &Recipe, name: &str) -> Option<Picked> {
    let cache = BoardCache::of(recipe);
    let (board, lot) = lookup::find(&cache, name).ok()?;
    objects(recipe, &cache, board).nth(lot)
}

pub fn all(recipe: &Recipe) -> Vec<Picked> {
    let cache = BoardCache::of(recipe);
    cache.plan_all().into_iter().flat_map(|board| objects(recipe, &cache, board)).collect()
}

fn objects<'a>(recipe: &'a Recipe, cache: &BoardCache, board: &'a Board) -> impl Iterator<Item = Picked> + use<'a> {
    let chunk = cache.model(&[board.position], Detail::Near).swap_remove(0);
    json::objects(board, &cache.world).zip(&board.lots).enumerate().map(move |(index, (object, lot))| {
        let top = summit(&chunk, board.mask(index), lot.centre).unwrap_or(lot.centre.extend(lot.base));
        let top = top + board.origin().as_dvec2().extend(0.0);
        let grows = lot.building().is_some() || matches!(lot.thing, Thing::Civic(Civic::Plot(_)));
        let ground = Patch::under(lot.footprint()).shifted(board.origin());
        let want = recipe.city().filter(|_| grows).and_then(|city| city.want_of(ground));
        Picked { object, top: ((top * 100.0).round() / 100.0).into(), want }
    })
}

/// The top of an object's model: of its highest solid over a point, or of any if none is there.
fn summit(chunk: &Chunk, owner: Rgb, over: Vec2) -> Option<Vec3> {
    let tops = chunk.parts.iter().filter(|part| part.owner == Some(owner)).filter_map(|part| match part.shape {
        Shape::Solid { corners, .. } => {
            let height = chunk.points(corners).map(|at| at.z).fold(f64::MIN, f64::max);
            let highest = Vec::from_iter(chunk.points(corners).filter(|at| at.z > height - 1e-3));
            let plan: Bounds = chunk.points(corners).map(Vec3::truncate).collect();
            Some((plan.grown(0.02).contains(over), highest.iter().sum::<Vec3>() / highest.len() as f64))
        }
        // Only foliage has lobes. Other balls may be smoke.
        Shape::Ball { centre, radius, lobes: 1.., .. } => Some((centre.truncate().distance(over) < radius, centre)),
        Shape::Ball { .. } | Shape::Rod { .. } => None,
    });
    tops.max_by(|a, b| a.0.cmp(&b.0).then(a.1.z.total_cmp(&b.1.z))).map(|(_, top)| top)
}

/// The ids of the objects under the chosen pixels, each with how many it has, most first.
/// `chosen` has an entry for each pixel, row by row. `None` if the recipe can't be drawn.
pub fn objects_under(recipe: &Recipe, chosen: &[bool]) -> Option<Vec<(String, usize)>> {
    let mask = Picture::new(&Recipe { style: Style::Mask, ..recipe.clone() }).ok()?;
    let [width, height] = recipe.pixels();
    let mut tally: BTreeMap<Rgb, usize> = BTreeMap::new();
    let strips = (0..height).step_by(STRIP_ROWS as usize).zip(chosen.chunks((width * STRIP_ROWS) as usize));
    for (top, chosen) in strips.filter(|(_, chosen)| chosen.contains(&true)) {
        let strip = raster::rasterise(&mask.drawing, top..(top + STRIP_ROWS).min(height));
        for (pixel, _) in strip.pixels().iter().zip(chosen).filter(|(_, chosen)| **chosen) {
            *tally.entry(colour(*pixel)).or_default() += 1;
        }
    }

    let mut objects = Vec::new();
    let cache = BoardCache::of(recipe);
    let camera = framing::camera(recipe, &cache).ok()?;
    for board in framing::widened(recipe, cache, camera).ok()?.0.boards() {
        let lots = board.ids().into_iter().enumerate();
        objects.extend(lots.filter_map(|(lot, id)| Some((id, *tally.get(&board.mask(lot))?))));
    }
    objects.sort_by_key(|&(_, pixels)| Reverse(pixels));
    Some(objects)
}

/// A mask is opaque, so its pixels need no demultiplying.
fn colour(pixel: PremultipliedColorU8) -> Rgb {
    Rgb::from_channels([pixel.red(), pixel.green(), pixel.blue()])
}
