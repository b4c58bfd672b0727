//! A title, in whichever ink shows best. Where neither would it has a shadow, and over the town a plate.

use crate::geom::{Bounds, Polygon, Rgb, direction, steps};
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::Ink;
use crate::render::drawing::recolouring::Pigment;
use crate::render::lighting::light::Light;
use crate::render::{View, sky};

const NAVY: Rgb = Rgb(0x182548);
const CREAM: Rgb = Rgb(0xfff8e8);
/// For the rule: beside navy, and beside cream.
const VERMILION: Rgb = Rgb(0xd8463a);
const GOLD: Rgb = Rgb(0xf6c458);
/// As the WCAG measures it, which asks this much of large type.
const LEAST_CONTRAST: f64 = 3.0;
/// How far a shadow falls, in ems.
const SHADOW: f64 = 0.03;
/// How far a plate reaches round its text, in ems.
pub const PLATE_MARGIN: f64 = 0.62;

fn contrast(one: Rgb, other: Rgb) -> f64 {
    let [one, other] = [one, other].map(|colour| colour.linear().dot([0.2126, 0.7152, 0.0722].into()) + 0.05);
    one.max(other) / one.min(other)
}

pub fn paint(view: &View, light: &Light) -> DrawList {
    let mut list = DrawList::new(&view.camera);
    let Some(title) = &view.overlays.title else { return list };
    let (text, is_dark) = (&title.text, light.mood.dark > 0.5);
    let behind = sky::behind(view, light, text.bounds);
    let least = |ink| {
        behind.iter().map(|&colour| contrast(view.recoloured(ink, Pigment::Own), colour)).fold(f64::INFINITY, f64::min)
    };
    let mut ink = if least(NAVY) >= least(CREAM) { NAVY } else { CREAM };
    if title.is_over_the_town {
        ink = if is_dark { CREAM } else { NAVY };
        plate(&mut list, text.bounds.grown(text.em * PLATE_MARGIN), text.em, is_dark);
    } else if least(ink) < LEAST_CONTRAST {
        ink = CREAM;
        for contour in &text.contours {
            let dropped = Vec::from_iter(contour.iter().map(|point| point + SHADOW * text.em));
            list.add(0, Ink::Opaque(NAVY), &dropped);
        }
        list.settle();
    }
    text.contours.iter().for_each(|contour| list.add(0, Ink::Opaque(ink), contour));
    if let Some(rule) = text.rule {
        list.add(1, Ink::Opaque(if ink == NAVY { VERMILION } else { GOLD }), &rule.corners());
    }
    list.settle();
    list
}

/// Like an enamel sign: rounded, with a keyline, and a soft shadow.
fn plate(list: &mut DrawList, area: Bounds, em: f64, is_dark: bool) {
    let (ground, line) = if is_dark { (NAVY, GOLD) } else { (CREAM, NAVY) };
    let radius = 0.3 * em;
    let rounded = |grown: f64, drop: f64| -> Polygon {
        let corners = area.grown(-radius).corners().into_iter().zip([180.0, 270.0, 0.0, 90.0]);
        let arcs = corners.flat_map(|(corner, start)| steps(start, start + 90.0, 12).map(move |angle| (corner, angle)));
        arcs.map(|(corner, angle)| corner + direction(angle) * (radius + grown * em) + direction(90.0) * drop * em)
            .collect()
    };
    for spread in steps(0.0, 0.16, 3) {
        list.fill(Ink::Sheer(NAVY, 8), &rounded(spread, 0.07));
    }
    for (inset, colour) in [(0.0, ground), (0.14, line), (0.165, ground)] {
        list.fill(Ink::Opaque(colour), &rounded(-inset, 0.0));
    }
}
