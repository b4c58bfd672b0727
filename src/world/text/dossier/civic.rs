//! What a city has grown or been given.

use super::Dossier;
use super::scribe::Scribe;
use super::streets::Address;
use crate::grid::{BuildingType, Grown, Zone};

pub fn utility(scribe: &mut Scribe, name: &'static str, purpose: &str) -> Dossier {
    Dossier::named(scribe.call(&[name])).text("use", purpose)
}

pub fn plot(zone: Zone) -> Dossier {
    Dossier::named(match zone {
        Zone::Commercial => "Plot for a shop",
        Zone::Industrial => "Plot for a works",
        Zone::Residential | Zone::None => "Plot for a home",
    })
}

pub fn building(scribe: &mut Scribe, grown: &Grown, address: Address) -> Dossier {
    let (form, building) = (grown.form, &grown.building);
    let name = match (form, building.trade) {
        (BuildingType::House | BuildingType::Shop, Some(trade)) => {
            let family = scribe.family();
            super::buildings::shop(scribe, trade, &family).0
        }
        (BuildingType::House | BuildingType::Shop, None) => address.line.clone(),
        (BuildingType::Apartments, _) => scribe.call(&["{family} Court", "{port} House", "{family} Mansions"]),
        (BuildingType::Highrise, _) => scribe.call(&["{family} Tower", "{port} Heights", "{town} View"]),
        (BuildingType::Emporium, _) => {
            scribe.call(&["{family} & {family}", "{family}'s Emporium", "The {port} Arcade"])
        }
        (BuildingType::Offices, _) => {
            scribe.call(&["The {port} Line Building", "{family} Marine Assurance", "Bank of {port}"])
        }
        (BuildingType::Workshop, _) => {
            scribe.call(&["{family}'s Cooperage", "{family}'s Forge", "{family}'s Sail Loft"])
        }
        (BuildingType::Factory, _) => scribe.call(&["{family}'s Cannery", "{family} Ropeworks", "{family}'s Brewery"]),
        (BuildingType::Silos, _) => scribe.call(&["{town} Grain Silos", "{family} Flour Mills"]),
        (BuildingType::Warehouse, _) => scribe.call(&["{family} & Daughters", "The {port} Store", "{family} Brothers"]),
    };
    let dossier = Dossier::named(name)
        .text("address", address.line)
        .text("street", address.street)
        .number("number", address.number)
        .text("use", form.name())
        .number("level", grown.level.into())
        .number("storeys", building.storeys.into())
        .text("roof", building.roof.name())
        .number("residents", grown.residents as i32)
        .number("jobs", grown.jobs as i32);
    dossier.text(
        "state",
        match (grown.abandoned, grown.blocked) {
            (true, _) => "abandoned",
            (_, true) => "held back for want of power or water",
            _ => "in use",
        },
    )
}
