//! The table of routes, which the server and the static page both answer from.

use super::link::Fields;
use super::reply::{Answer, Refusal};
use super::studio::Studio;
use super::{playing, views};
use crate::export::Format;
use Effort::*;

pub struct Route {
    pub path: &'static str,
    pub effort: Effort,
    handler: fn(&Studio, Fields) -> Answer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// It draws as much as its fields ask for, which may take seconds.
    Picture,
    /// It plans boards, or draws something small.
    Query,
    /// It reads the game, and must not wait behind pictures.
    Glance,
    /// It changes the game, as no other does.
    Move,
}

const fn route(path: &'static str, effort: Effort, handler: fn(&Studio, Fields) -> Answer) -> Route {
    Route { path, effort, handler }
}

pub static ROUTES: &[Route] = &[
    route("/picture.svg", Picture, |studio, view| views::download(studio, view, Format::Svg)),
    route("/picture.png", Picture, |studio, view| views::download(studio, view, Format::Png)),
    route("/picture.jpg", Picture, |studio, view| views::download(studio, view, Format::Jpeg)),
    route("/picture.pdf", Picture, |studio, view| views::download(studio, view, Format::Pdf)),
    route("/api/command", Picture, views::command),
    route("/api/frame", Picture, views::frame),
    route("/api/link", Query, views::link),
    route("/api/object", Query, views::object),
    route("/api/place", Query, views::place),
    route("/api/sky", Query, views::sky),
    route("/api/chart", Query, views::chart),
    route("/api/cars", Query, views::cars),
    route("/api/found", Query, playing::found),
    route("/api/city", Glance, playing::report),
    route("/api/city/quote", Glance, playing::quote),
    route("/api/city/save", Glance, playing::save),
    route("/api/city/order", Move, playing::give_order),
    route("/api/city/undo", Move, playing::undo),
    route("/api/city/speed", Move, playing::set_speed),
];

impl Route {
    /// A page names the `game` that it shows, so that one left open can't act on the next city at its address.
    pub fn answer(&self, studio: &Studio, mut fields: Fields) -> Answer {
        if fields.remove("game").is_some_and(|id| studio.game.as_ref().is_none_or(|game| game.id != id)) {
            return Err(Refusal::conflict("this page's city is no longer served here: reload to see what is"));
        }
        (self.handler)(studio, fields)
    }
}
