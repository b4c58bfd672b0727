//! The gradients of an SVG. One whose stops another has already inherits them.

use glam::IVec2;
use rustc_hash::FxHashMap;
use svg::Node;
use svg::node::element::Element;

use super::paths::fraction;
use crate::export::sources::Workarounds;
use crate::geom::Vec2;
use crate::render::{Drawing, Gradient, Spread, Stop, in_units};

/// Each gradient once, with the first of its kind that has the same stops, if that is another.
pub fn with_parents(drawing: &Drawing, mut used: Vec<u32>) -> impl Iterator<Item = (u32, Option<u32>)> {
    used.sort_unstable();
    used.dedup();
    let mut firsts: FxHashMap<(_, &[Stop]), u32> = FxHashMap::default();
    used.into_iter().map(move |index| {
        let Gradient { spread, stops } = &drawing.gradients[index as usize];
        let first = *firsts.entry((std::mem::discriminant(spread), stops)).or_insert(index);
        (index, (first != index).then_some(first))
    })
}

pub fn definitions(drawing: &Drawing, used: Vec<u32>, prefix: &str, workarounds: Workarounds) -> Element {
    let mut definitions = Element::new("defs");
    for (index, parent) in with_parents(drawing, used) {
        let gradient = &drawing.gradients[index as usize];
        let mut element = placed(gradient, workarounds);
        element.assign("id", format!("{prefix}{index}"));
        if matches!(gradient.spread, Spread::Radial { .. }) && (parent.is_none() || workarounds.own_circles) {
            [("cx", 0), ("cy", 0), ("r", 1)].into_iter().for_each(|(name, value)| element.assign(name, value));
        }
        match parent {
            Some(parent) => element.assign("xlink:href", format!("#{prefix}{parent}")),
            None => add_stops(&mut element, gradient),
        }
        definitions.append(element);
    }
    definitions
}

fn placed(gradient: &Gradient, workarounds: Workarounds) -> Element {
    match gradient.spread {
        Spread::Linear { from, to } => {
            let mut element = Element::new("linearGradient");
            let is_sky = from == Vec2::ZERO;
            let (from, mut to) = (in_units(from), in_units(to));
            if is_sky && workarounds.unit_sky {
                element.assign("gradientTransform", format!("matrix({0} 0 0 {0} 0 0)", to.y));
                to = IVec2::Y;
            }
            [("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)]
                .into_iter()
                .for_each(|(name, value)| element.assign(name, value));
            element
        }
        Spread::Radial { centre, axes } => {
            let mut element = Element::new("radialGradient");
            let [u, v, centre] = [axes[0], axes[1], centre].map(in_units);
            element.assign(
                "gradientTransform",
                format!("matrix({} {} {} {} {} {})", u.x, u.y, v.x, v.y, centre.x, centre.y),
            );
            element
        }
    }
}

fn add_stops(element: &mut Element, gradient: &Gradient) {
    element.assign("gradientUnits", "userSpaceOnUse");
    for stop in &gradient.stops {
        let mut child = Element::new("stop");
        child.assign("offset", fraction(stop.offset));
        child.assign("stop-color", stop.colour.to_string());
        if stop.opacity < 100 {
            child.assign("stop-opacity", fraction(stop.opacity));
        }
        element.append(child);
    }
}
