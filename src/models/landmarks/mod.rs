//! The buildings that a town is known by.

mod arch;
mod arena;
mod basilica;
mod belvedere;
mod cathedral;
mod chapel;
mod church;
mod citadel;
mod column;
mod custom_house;
mod figure;
mod fort;
mod glasshouse;
mod keep;
mod linden;
mod mills;
mod mosque;
mod observatory;
mod pagoda;
mod palace;
mod rotunda;
pub mod shrine;
mod temple;
pub mod tower;
mod town_hall;
mod windmill;

use super::kit::Kit;
use crate::geom::Vec2;
use crate::grid::Landmark;
use crate::random::Seed;

pub fn build(kit: &mut Kit, landmark: Landmark, size: Vec2, seed: Seed) {
    let model = match landmark {
        Landmark::Church => church::build,
        Landmark::ClockTower => town_hall::build,
        Landmark::Fort => fort::build,
        Landmark::Windmill => windmill::build,
        Landmark::Cathedral => cathedral::build,
        Landmark::Palace => palace::build,
        Landmark::Observatory => observatory::build,
        Landmark::Basilica => basilica::build,
        Landmark::Rotunda => rotunda::build,
        Landmark::Pagoda => pagoda::build,
        Landmark::Temple => temple::build,
        Landmark::Column => column::build,
        Landmark::Arch => arch::build,
        Landmark::Glasshouse => glasshouse::build,
        Landmark::Belvedere => belvedere::build,
        Landmark::Arena => arena::build,
        Landmark::Mosque => mosque::build,
        Landmark::Linden => linden::build,
        Landmark::Chapel => chapel::build,
        Landmark::Mills => mills::build,
        Landmark::Keep => keep::build,
        Landmark::Shrine => shrine::build,
        Landmark::Citadel => citadel::build,
        Landmark::CustomHouse => custom_house::build,
    };
    model(kit, size, seed);
}
