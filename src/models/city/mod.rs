//! What only a built city has. Its homes and shops are the district's own, and so share their look.

mod markers;
mod ruin;
mod towers;
mod townhouses;
mod utilities;
mod works;

use super::buildings::{house, warehouse};
use super::kit::{Frame, Kit};
use super::props::car;
use crate::geom::Vec2;
use crate::grid::{BuildingType, Civic, Grown};
use crate::random::Seed;

pub fn build(kit: &mut Kit, civic: &Civic, size: Vec2, seed: Seed) {
    match *civic {
        Civic::Grown(grown) => building(kit, &grown, size, seed),
        Civic::PowerPlant => utilities::power_plant(kit, size, seed),
        Civic::WaterTower => utilities::water_tower(kit, size),
        Civic::Plot(zone) => markers::plot(kit, zone, size),
        Civic::Car { number, gradient } => {
            // One that travels has the slope of where it has got to.
            let pitched =
                Frame::HERE.pitched(if kit.course.is_some() { 0.0 } else { libm::atan(gradient).to_degrees() });
            kit.within(pitched, |kit| car::build(kit, size, Seed::from_text("car").at(number as i32, 0)));
        }
    }
}

fn building(kit: &mut Kit, grown: &Grown, size: Vec2, seed: Seed) {
    let model = match grown.form {
        BuildingType::House | BuildingType::Shop => house::build,
        BuildingType::Apartments => townhouses::apartments,
        BuildingType::Emporium => townhouses::emporium,
        BuildingType::Highrise => towers::highrise,
        BuildingType::Offices => towers::offices,
        BuildingType::Workshop => works::workshop,
        BuildingType::Factory => works::factory,
        BuildingType::Silos => works::silos,
        BuildingType::Warehouse => warehouse::build,
    };
    let start = ruin::Mark::of(kit);
    model(kit, &grown.building, size, seed);
    if grown.abandoned {
        ruin::weather(kit, start, size, seed);
    }
    if grown.blocked {
        markers::badge(kit, start.height_since(kit));
    }
}
