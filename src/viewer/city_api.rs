//! The routes of the city builder. Only those that take POST change anything.

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::MethodFilter;
use serde_json::json;

use super::game::{Game, TICKS_A_SECOND};
use super::link::{Fields, invalid};
use super::refusal::Refusal;
use super::studio::{Answer, Studio, as_json, prompt};
use crate::city::Order;
use crate::grid::Spot;

pub fn routes() -> Router<Arc<Studio>> {
    Router::new()
        .route("/api/city", prompt(MethodFilter::GET, |studio, _| report(studio)))
        .route("/api/city/quote", prompt(MethodFilter::GET, quote))
        .route("/api/city/order", prompt(MethodFilter::POST, give_order))
        .route("/api/city/undo", prompt(MethodFilter::POST, undo))
        .route("/api/city/speed", prompt(MethodFilter::POST, set_speed))
}

fn game(studio: &Studio) -> Result<&Game, Refusal> {
    let cause = "no city is open: start the viewer with --city";
    studio.game.as_ref().ok_or_else(|| Refusal(StatusCode::NOT_FOUND, cause.into()))
}

fn report(studio: &Studio) -> Answer {
    Ok(as_json(&game(studio)?.report()))
}

fn order(fields: &Fields) -> Result<Order, Refusal> {
    fields.get("order").map_or("", String::as_str).parse().map_err(Refusal::bad_request)
}

/// An order that would be refused is no bad request: the page shows it in red, with the cause.
fn quote(studio: &Studio, fields: Fields) -> Answer {
    let pairs = |cells: Vec<Spot>| Vec::from_iter(cells.into_iter().map(<[i32; 2]>::from));
    let order = order(&fields)?;
    Ok(as_json(&match game(studio)?.inspect(|city| (city.quote(&order), city.area())) {
        (Ok(quote), _) => json!({ "cells": pairs(quote.cells), "cost": quote.cost }),
        (Err(refusal), area) => {
            let [from, to] = [order.from, order.to].map(|at| at.clamp(area.min - 1, area.end));
            json!({ "cells": pairs(Order { from, to, ..order }.cells()), "cost": 0, "refusal": refusal.to_string() })
        }
    }))
}

fn give_order(studio: &Studio, fields: Fields) -> Answer {
    game(studio)?.apply(&order(&fields)?).map_err(|cause| Refusal(StatusCode::CONFLICT, cause))?;
    report(studio)
}

fn undo(studio: &Studio, _: Fields) -> Answer {
    match game(studio)?.undo() {
        true => report(studio),
        false => Err(Refusal(StatusCode::CONFLICT, "there is no order to undo: only the last one can be".into())),
    }
}

fn set_speed(studio: &Studio, fields: Fields) -> Answer {
    let text = fields.get("speed").map_or("", String::as_str);
    let speed = text.parse().ok().filter(|&speed: &usize| speed < TICKS_A_SECOND.len());
    game(studio)?.set_speed(speed.ok_or_else(|| invalid("speed", text, "use 0 to pause, or 1, 2 or 3"))?);
    report(studio)
}
