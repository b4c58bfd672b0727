//! Where the camera stands, how much detail it needs, and which boards it sees.

mod boards;
mod layout;
mod subject;

pub use boards::{CEILING, boards_round, visible_boards, widened};

use super::board_cache::BoardCache;
use crate::geom::{Bounds, Detail, Vec2};
use crate::recipe::{Error, Frame, Recipe};
use crate::render::{Camera, Title};
use layout::Layout;

/// The least width of a cell, in pixels, at which `auto` picks `mid`, and `near`.
const DETAIL_FROM: [f64; 2] = [18.0, 44.0];
/// The same where it is set aside, and so is small even on a card of a usual size.
const DETAIL_ASIDE_FROM: [f64; 2] = [10.0, 44.0];
/// And where the town is the whole picture, and would look bare with less. So would a film, with no smoke or people.
const DETAIL_CLOSE_UP_FROM: [f64; 2] = [6.0, 28.0];
/// For a pen, in its own widths.
const DETAIL_IN_PENS_FROM: [f64; 2] = [20.0, 58.0];
/// A filled frame shows at most this many cells across and down, so that it stays a picture of one town.
const WIDEST_FILL: Vec2 = Vec2::new(52.0, 36.0);
/// And at least about this many each way.
const CLOSEST_FILL: f64 = 11.0;
/// The azimuth at which a board's axes run across the picture and down it.
const SQUARE_ON: f64 = 45.0;

/// Where a picture is seen from, and what is laid out round the town.
pub struct Shot {
    pub camera: Camera,
    pub title: Option<Title>,
    pub calm: Option<Bounds>,
}

pub fn shot(recipe: &Recipe, cache: &BoardCache) -> Result<Shot, Error> {
    super::checks::check(recipe, &cache.world)?;
    super::checks::check_selection(recipe, cache)?;
    let (layout, subject) = (Layout::of(recipe), subject::points(recipe, cache));
    // On a turntable all is laid out from one side, and the camera is turned last.
    let (axis, subject) = if recipe.turntable { subject::revolved(&subject) } else { (Vec2::ZERO, subject) };
    let azimuth = if recipe.turntable { SQUARE_ON } else { recipe.azimuth };
    let fitted = Camera::fit(cache.region.origin(), azimuth, layout.stage.size(), &subject);
    let (own, size) = (fitted.pixels_per_cell(), layout.size);
    let zoom = match (recipe.scale, recipe.frame) {
        (Some(width), _) => width / own,
        (None, Frame::Fill) => {
            let width = own.min(size.element_product().sqrt() / CLOSEST_FILL).max((size / WIDEST_FILL).max_element());
            recipe.zoom * if cache.is_one_board() { width / own } else { 1.0 }
        }
        (None, Frame::Fit | Frame::Icon) => recipe.zoom,
    };
    let focus = recipe.focus.as_ref().map(|focus| subject::locate(focus, cache)).transpose()?;
    let middle = focus.filter(|_| !subject::is_the_focus(recipe));
    let camera = fitted.zoomed(zoom, middle).placed(size, layout.stage.min);
    let extent: Bounds = subject.iter().map(|&point| camera.projection.point(point)).collect();
    let shift = if focus.is_some() || recipe.frame != Frame::Fit { Vec2::ZERO } else { layout.push(extent) };
    let town = (recipe.frame == Frame::Fit).then(|| Bounds::new(extent.min + shift, extent.max + shift));

    let room = layout.room(town);
    let title = room.filter(|_| recipe.has_title()).map(|room| layout.title(recipe, room, town)).transpose()?;
    let calm = title.as_ref().map(|title| title.text.bounds).or(room);
    let camera = camera.placed(size, shift);
    let axis = middle.map_or(axis, |point| point.truncate());
    Ok(Shot { camera: if recipe.turntable { camera.turned(recipe.azimuth, axis) } else { camera }, title, calm })
}

pub fn camera(recipe: &Recipe, cache: &BoardCache) -> Result<Camera, Error> {
    Ok(shot(recipe, cache)?.camera)
}

/// The pixel that a focus is put at. A title moves it from the middle.
pub fn focal_pixel(recipe: &Recipe) -> Vec2 {
    Layout::of(recipe).stage.centre()
}

/// Finds the faults of a recipe without drawing it, and without planning its town if none can lie there.
pub fn check(recipe: &Recipe) -> Result<(), Error> {
    let names_objects = recipe.focus.is_some() || !recipe.only.is_empty() || !recipe.hide.is_empty();
    if names_objects || recipe.frame == Frame::Fill {
        let cache = BoardCache::of(recipe);
        let camera = camera(recipe, &cache)?;
        return widened(recipe, cache, camera).map(drop);
    }
    super::checks::check(recipe, &recipe.world())?;
    recipe.has_title().then(|| recipe.words()).transpose().map(drop)
}

pub fn detail(recipe: &Recipe, camera: &Camera) -> Detail {
    let [mid, near] = match recipe.frame {
        _ if recipe.style.is_for_a_pen() => DETAIL_IN_PENS_FROM.map(|pens| pens * recipe.pen_in_pixels()),
        _ if !recipe.only.is_empty() || recipe.phase.is_some() => DETAIL_CLOSE_UP_FROM,
        Frame::Fit if Layout::of(recipe).side.is_none() => DETAIL_FROM,
        Frame::Fit => DETAIL_ASIDE_FROM,
        Frame::Fill | Frame::Icon => DETAIL_CLOSE_UP_FROM,
    };
    // The camera's own is rounded, and might fall either side of a limit as it turns.
    recipe.detail.unwrap_or(match recipe.scale.unwrap_or(camera.pixels_per_cell()) {
        width if width >= near => Detail::Near,
        width if width >= mid => Detail::Mid,
        _ => Detail::Far,
    })
}
