//! The answers about a view, whose fields are the request's. None depends on what was asked before.

use serde_json::json;

use super::link::{self, Fields};
use super::place::{Place, file_name};
use super::reply::{Answer, Refusal, Reply};
use super::studio::Studio;
use crate::export::Format;
use crate::grid::Region;
use crate::pipeline::{Picture, Window, lookup, traffic, viewer_layers};
use crate::query::command::render_command;
use crate::query::{self, picking};
use crate::recipe::{Background, Recipe};

pub fn download(studio: &Studio, view: Fields, format: Format) -> Answer {
    let recipe = studio.still(view)?;
    Ok(Reply::picture(Picture::new(&recipe)?, format).saved_as(file_name(&recipe.place_name(), format)))
}

/// For the `format`, or else for SVG.
pub fn command(studio: &Studio, mut view: Fields) -> Answer {
    let format = view.remove("format").map_or(Ok(Format::Svg), |name| Format::named(&name));
    let (format, recipe) = (format.map_err(Refusal::bad_request)?, studio.still(view)?);
    if recipe.seed.contains('\0') {
        return Err(Refusal::bad_request("no command can hold a NUL character: take it out of the seed"));
    }
    let command = render_command(&studio.source, &recipe, &file_name(&recipe.place_name(), format));
    Ok(Reply::text("text/plain; charset=utf-8", command))
}

/// The town without its sky, and exactly where it lies: `Drawing` in `web/types.js`.
pub fn frame(studio: &Studio, view: Fields) -> Answer {
    let recipe = Recipe { background: Background::None, ..studio.link(view)?.picture()? };
    let roads = studio.game.is_some().then(|| traffic::open_roads(&recipe)).transpose()?;
    let svg = Picture::with(&recipe, &studio.models)?.svg();
    Ok(Reply::json(&json!({ "window": Window::of(&recipe)?, "size": recipe.pixels(), "svg": svg, "roads": roads })))
}

/// `Reading` in `web/types.js`.
pub fn link(studio: &Studio, mut fields: Fields) -> Answer {
    // Another seed would drop the city.
    fields.retain(|name, _| studio.game.is_none() || name != link::SEED);
    let (fields, faults) = link::tidy(fields, &studio.scenery());
    Ok(Reply::json(&json!({ "fields": fields, "faults": faults })))
}

/// The object with an `id`, or the one in front of a `point` at sea level. It is null if there is none.
pub fn object(studio: &Studio, mut view: Fields) -> Answer {
    let (id, point) = (view.remove("id"), view.remove("point"));
    let link = studio.link(view)?;
    Ok(Reply::json(&match (id, point) {
        (Some(id), None) => match lookup::board_of(&id).filter(|_| !link.alone) {
            Some(board) => picking::named(&Recipe { boards: Region::single(board), ..link.recipe }, &id),
            None => picking::named(&link.picture()?, &id),
        },
        (None, Some(point)) => picking::in_front_of(&link.picture()?, link::point("point", &point)?)?,
        _ => return Err(Refusal::bad_request("no one object is asked for: give either id or point")),
    }))
}

pub fn place(studio: &Studio, view: Fields) -> Answer {
    Ok(Reply::json(&Place::of(&studio.link(view)?.recipe)?))
}

pub fn sky(studio: &Studio, view: Fields) -> Answer {
    Ok(Reply::text(Format::Svg.media_type(), viewer_layers::sky(&studio.link(view)?.recipe)?))
}

pub fn chart(studio: &Studio, view: Fields) -> Answer {
    Ok(Reply::json(&query::chart::chart(&studio.link(view)?.recipe)))
}

pub fn cars(studio: &Studio, view: Fields) -> Answer {
    Ok(Reply::json(&traffic::car_sheet(&studio.link(view)?.recipe)))
}
