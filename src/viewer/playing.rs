//! The answers of the city builder.

use serde_json::json;

use super::game::{Game, TICKS_A_SECOND};
use super::link::{Fields, invalid};
use super::place::file_name;
use super::reply::{Answer, Refusal, Reply};
use super::studio::Studio;
use crate::city::{City, Order, Start};
use crate::export::Format;
use crate::grid::Spot;
use crate::pipeline::founding;

fn game(studio: &Studio) -> Result<&Game, Refusal> {
    studio.game.as_ref().ok_or_else(|| Refusal::not_found("no city is open: start the viewer with --city"))
}

fn as_save(city: &City) -> Reply {
    Reply::text(Format::Json.media_type(), city.to_json()).saved_as(file_name(&city.name(), Format::Json))
}

/// The save of a new city on a view's boards. It is for the page to keep.
pub fn found(studio: &Studio, mut view: Fields) -> Answer {
    let start = match view.remove("start").unwrap_or_default().as_str() {
        "district" => Start::District,
        "bare" => Start::Bare,
        other => return Err(invalid("start", other, "use district or bare")),
    };
    Ok(as_save(&founding::found(&studio.link(view)?.recipe, start)?))
}

pub fn save(studio: &Studio, _: Fields) -> Answer {
    Ok(game(studio)?.inspect(as_save))
}

pub fn report(studio: &Studio, _: Fields) -> Answer {
    Ok(Reply::json(&game(studio)?.report()))
}

/// A hand may slip past the edge of the map, so the order stops there.
fn order(game: &Game, fields: &Fields) -> Result<Order, Refusal> {
    let order: Order = fields.get("order").map_or("", String::as_str).parse().map_err(Refusal::bad_request)?;
    Ok(order.clipped(game.inspect(City::area)))
}

/// `Quote` in `web/types.js`. An order that would be refused is no bad request: the page shows it in red.
pub fn quote(studio: &Studio, fields: Fields) -> Answer {
    let pairs = |cells: &[Spot]| Vec::from_iter(cells.iter().copied().map(<[i32; 2]>::from));
    let order = order(game(studio)?, &fields)?;
    Ok(Reply::json(&game(studio)?.inspect(|city| match city.quote(&order) {
        Ok(quote) => json!({ "cells": pairs(&quote.cells), "cost": quote.cost, "warning": city.warning(&order) }),
        Err(refusal) => {
            let [from, to] = [order.from, order.to].map(|at| at.clamp(city.area().min - 1, city.area().end));
            let (cells, obstacle) = (Order { from, to, ..order }.cells(), refusal.cell().map(<[i32; 2]>::from));
            json!({ "cells": pairs(&cells), "cost": 0, "refusal": refusal.for_a_player(), "obstacle": obstacle })
        }
    })))
}

pub fn give_order(studio: &Studio, fields: Fields) -> Answer {
    let game = game(studio)?;
    game.apply(&order(game, &fields)?).map_err(|refusal| Refusal::conflict(refusal.for_a_player()))?;
    report(studio, fields)
}

pub fn undo(studio: &Studio, fields: Fields) -> Answer {
    match game(studio)?.undo() {
        true => report(studio, fields),
        false => Err(Refusal::conflict("there is no order left to undo")),
    }
}

pub fn set_speed(studio: &Studio, fields: Fields) -> Answer {
    let text = fields.get("speed").map_or("", String::as_str);
    let speed = text.parse().ok().filter(|&speed: &usize| speed < TICKS_A_SECOND.len());
    game(studio)?.set_speed(speed.ok_or_else(|| invalid("speed", text, "use 0 to pause, or 1, 2 or 3"))?);
    report(studio, fields)
}
