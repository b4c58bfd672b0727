//! These are compiled into the library, as `cargo test --lib`, since they look at its insides.

mod contact;
mod cover;
mod districts;
mod endless;
mod headroom;
mod paint_order;
mod regions;
mod sweep;
mod zbuffer;

use crate::city::{City, Start};
use crate::recipe::Recipe;

fn town(seed: &str) -> Recipe {
    Recipe { seed: seed.into(), ..Recipe::default() }
}

/// One that the planner has grown until it has every tier.
fn grown_city() -> Recipe {
    let mut city = City::found("foo", None, City::USUAL_BOARDS, Start::Bare).unwrap();
    (0..1200).for_each(|_| city.tick_planned());
    Recipe::of_city(city)
}
