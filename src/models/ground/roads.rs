//! A road cell's look, which comes from its four neighbours.

use super::floors::{Floors, Surface};
use crate::geom::{Polygon, Rgb, Vec2, circle, direction, polygon, spread, steps};
use crate::grid::{Patch, Side, Site, Spot, Way};
use crate::models::kit::Kit;
use crate::models::marks::line;
use crate::scene::Coat;
use crate::themes::palette::WHITE;

const FOOTWAY: f64 = 0.14;
const VERGE: f64 = 0.24;

pub fn mark(kit: &mut Kit, floors: &Floors, site: &Site) {
    let paint = kit.palette.road.mix(WHITE, 0.85);
    let onward = |at: Spot| Side::ALL.into_iter().filter(move |side| site.cell(at + side.step()).is_road());
    for at in Patch::BOARD.spots().filter(|&at| Surface::of(site.cell(at)) == Some(Surface::Track)) {
        borders(kit, floors, (site, at), (Surface::Track, kit.palette.grass, VERGE), |next| site.cell(next).is_way());
    }
    for at in Patch::BOARD.spots().filter(|&at| site.cell(at).is_road()) {
        let middle = at.as_dvec2() + 0.5;
        borders(kit, floors, (site, at), (Surface::Road, kit.palette.paving, FOOTWAY), |next| {
            site.cell(next).is_road()
        });
        if let [only] = onward(at).collect::<Vec<_>>()[..] {
            dead_end(kit, floors, middle, -only.vector());
            continue;
        }
        if !kit.mid() || onward(at).count() >= 3 {
            continue;
        }
        let meets_a_junction = onward(at).any(|side| onward(at + side.step()).count() >= 3);
        let is_in_town = Side::ALL.iter().any(|side| site.cell(at + side.step()).way == Way::Square);
        match onward(at).next() {
            Some(side) if meets_a_junction && is_in_town => zebra(kit, floors, middle, side.vector()),
            _ => onward(at).for_each(|side| {
                floors.stain(
                    kit,
                    Surface::Road,
                    Coat::Trim,
                    paint,
                    &line(middle + side.vector() * 0.13, middle + side.vector() * 0.37, 0.03),
                );
            }),
        }
    }
}

/// A border along each side where the way doesn't carry on, and round each inner corner.
fn borders(
    kit: &mut Kit,
    floors: &Floors,
    (site, at): (&Site, Spot),
    (surface, colour, width): (Surface, Rgb, f64),
    carries_on: impl Fn(Spot) -> bool,
) {
    let middle = at.as_dvec2() + 0.5;
    for side in Side::ALL {
        let (out, along) = (side.vector(), side.next().vector());
        // With no border on either hand, a corner would be a stray spot.
        let is_bordered =
            [side, side.next()].iter().any(|side| Surface::of(site.cell(at + side.step())) == Some(surface));
        if !carries_on(at + side.step()) {
            let centre = middle + out * (0.5 - width / 2.0);
            floors.stain(kit, surface, Coat::Wash, colour, &line(centre - along * 0.5, centre + along * 0.5, width));
        } else if is_bordered
            && carries_on(at + side.next().step())
            && !carries_on(at + side.step() + side.next().step())
        {
            let kerb: Polygon = circle(16, 0.0).map(|spoke| middle + (out + along) * 0.5 + spoke * width).collect();
            floors.stain(
                kit,
                surface,
                Coat::Wash,
                colour,
                &polygon::clip(&kerb, &Patch::single(at).bounds().corners()),
            );
        }
    }
}

/// The footway curves round the end of a road.
fn dead_end(kit: &mut Kit, floors: &Floors, middle: Vec2, ahead: Vec2) {
    for aside in [ahead.perp(), -ahead.perp()] {
        let kerb =
            steps(0.0, 90.0, 4).map(direction).map(|spoke| (ahead * spoke.x + aside * spoke.y) * (0.5 - FOOTWAY));
        let kerb: Vec<Vec2> = kerb.map(|offset| middle + offset).collect();
        for pair in kerb.windows(2) {
            let mut wedge = [pair[0], pair[1], middle + (ahead + aside) * 0.5];
            polygon::orient(&mut wedge);
            floors.stain(kit, Surface::Road, Coat::Wash, kit.palette.paving, &wedge);
        }
    }
}

fn zebra(kit: &mut Kit, floors: &Floors, middle: Vec2, along: Vec2) {
    for across in spread(FOOTWAY - 0.5, 0.5 - FOOTWAY, 5) {
        let centre = middle + along.perp() * across;
        floors.stain(
            kit,
            Surface::Road,
            Coat::Trim,
            kit.palette.road.mix(WHITE, 0.85),
            &line(centre - along * 0.2, centre + along * 0.2, 0.075),
        );
    }
}
