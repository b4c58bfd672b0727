//! Which object shows at a point of a picture.

use serde::Serialize;

use super::inspection::Object;
use super::survey::Survey;
use super::{Error, Recipe, exports, framing, lookup};
use crate::export::{json, png};
use crate::geom::{Rgb, Vec2, lerp};
use crate::grid::Board;
use crate::render::{self, Camera};

/// An object, and where to stick a pin in it.
#[derive(Serialize)]
pub struct Picked {
    #[serde(flatten)]
    object: Object,
    /// In global cells.
    top: [f64; 3],
}

/// What shows in front of `point`, which is at sea level. The mask decides, so the answer agrees with the picture.
pub fn in_front_of(recipe: &Recipe, point: Vec2) -> Result<Option<Picked>, Error> {
    const PEEPHOLE: u32 = 16;
    let survey = recipe.survey();
    let whole = framing::camera(recipe, &survey)?;
    let detail = framing::detail(recipe, &whole);
    let middle = (point - whole.origin.as_dvec2()).extend(0.0);
    let camera = Camera { size: Vec2::splat(PEEPHOLE.into()), ..whole }.zoomed(1.0, Some(middle));
    let visible = framing::visible_boards(&survey, &camera, detail);
    let chunks = survey.model(&visible, detail);
    let mask = render::draw_mask(&Vec::from_iter(&chunks), &camera);
    let pixel = png::rasterise(&mask, 0..PEEPHOLE).ok().and_then(|pixels| pixels.pixel(PEEPHOLE / 2, PEEPHOLE / 2));
    let colour = pixel.map(|pixel| Rgb::from_channels([pixel.red(), pixel.green(), pixel.blue()]));
    Ok(visible.into_iter().map(|position| survey.board(position)).find_map(|board| {
        let lot = (0..board.lots.len()).find(|&lot| Some(board.mask(lot)) == colour)?;
        objects(&survey, board).nth(lot)
    }))
}

/// `name` is an id or a kind.
pub fn named(recipe: &Recipe, name: &str) -> Option<Picked> {
    let survey = recipe.survey();
    let (board, lot) = lookup::find(&survey, name).ok()?;
    objects(&survey, board).nth(lot)
}

pub fn all(recipe: &Recipe) -> Vec<Picked> {
    let survey = recipe.survey();
    exports::all_boards(&survey).into_iter().flat_map(|board| objects(&survey, board)).collect()
}

fn objects<'a>(survey: &Survey, board: &'a Board) -> impl Iterator<Item = Picked> + use<'a> {
    json::objects(board, survey.world.dossiers(board)).zip(&board.lots).map(|(object, lot)| {
        // A lot's top leaves room for chimneys and flags. The pin belongs in the roof.
        let top = (board.origin().as_dvec2() + lot.centre).extend(lerp(lot.base, lot.top(), 0.75));
        Picked { object, top: ((top * 100.0).round() / 100.0).into() }
    })
}
