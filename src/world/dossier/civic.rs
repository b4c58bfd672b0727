//! What a city has grown or been given.

use super::scribe::Scribe;
use super::streets::Address;
use super::{Dossier, sundries};
use crate::grid::{Civic, Form, Grown, Thing, Zone};

pub fn civic(scribe: &mut Scribe, civic: &Civic, address: Option<Address>) -> Dossier {
    match (civic, address) {
        (Civic::Grown(grown), Some(address)) => building(scribe, grown, address),
        (Civic::PowerPlant, _) => Dossier::named(scribe.call(&["{town} Power Station"])).text("use", "power plant"),
        (Civic::WaterTower, _) => Dossier::named(scribe.call(&["{town} Water Tower"])).text("use", "water tower"),
        (Civic::Plot(Zone::Commercial), _) => Dossier::named("Plot for a shop"),
        (Civic::Plot(Zone::Industrial), _) => Dossier::named("Plot for a works"),
        (Civic::Plot(_), _) => Dossier::named("Plot for a home"),
        (Civic::Car { .. }, _) => sundries::sundry(scribe, &Thing::Car),
        (Civic::Grown(_), None) => sundries::sundry(scribe, &Thing::Civic(*civic)),
    }
}

fn building(scribe: &mut Scribe, grown: &Grown, address: Address) -> Dossier {
    let (form, building) = (grown.form, &grown.building);
    let name = match (form, building.trade) {
        (Form::House | Form::Shop, Some(trade)) => {
            let family = scribe.family();
            super::buildings::shop(scribe, trade, &family).0
        }
        (Form::House | Form::Shop, None) => address.line.clone(),
        (Form::Apartments, _) => scribe.call(&["{family} Court", "{port} House", "{family} Mansions"]),
        (Form::Highrise, _) => scribe.call(&["{family} Tower", "{port} Heights", "{town} View"]),
        (Form::Emporium, _) => scribe.call(&["{family} & {family}", "{family}'s Emporium", "The {port} Arcade"]),
        (Form::Offices, _) => scribe.call(&["The {port} Line Building", "{family} Marine Assurance", "Bank of {port}"]),
        (Form::Workshop, _) => scribe.call(&["{family}'s Cooperage", "{family}'s Forge", "{family}'s Sail Loft"]),
        (Form::Factory, _) => scribe.call(&["{family}'s Cannery", "{family} Ropeworks", "{family}'s Brewery"]),
        (Form::Silos, _) => scribe.call(&["{town} Grain Silos", "{family} Flour Mills"]),
        (Form::Warehouse, _) => scribe.call(&["{family} & Daughters", "The {port} Store", "{family} Brothers"]),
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
