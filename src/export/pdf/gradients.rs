//! Gradients as shadings. A shading has no opacity, so a grey one serves as its soft mask.
//!
//! Each is defined once, a unit long, and a transform puts it in each of its places.

use pdf_writer::types::{FunctionShadingType, MaskType};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref};

use super::channels;
use crate::geom::Vec2;
use crate::render::{Gradient, Spread, Stop, UNITS_PER_PIXEL};

/// A resource's name, and its object.
type Named = Vec<(String, Ref)>;

/// Each kind that has been painted: whether it is radial, and its stops.
#[derive(Default)]
pub struct Gradients<'a>(Vec<(bool, &'a [Stop])>);

fn is_opaque(stops: &[Stop]) -> bool {
    stops.iter().all(|stop| stop.opacity == 100)
}

impl<'a> Gradients<'a> {
    /// Paints over whatever the content is clipped to.
    pub fn paint(&mut self, content: &mut Content, gradient: &'a Gradient) {
        let units = |point: Vec2| (point * f64::from(UNITS_PER_PIXEL)).round();
        let (is_radial, [x, y, origin]) = match gradient.spread {
            Spread::Linear { from, to } => {
                (false, [units(to) - units(from), (units(to) - units(from)).perp(), units(from)])
            }
            Spread::Radial { centre, axes } => (true, [axes[0], axes[1], centre].map(units)),
        };
        if x.perp_dot(y) == 0.0 {
            return;
        }
        let kind = (is_radial, &gradient.stops[..]);
        let number = self.0.iter().position(|&known| known == kind).unwrap_or_else(|| {
            self.0.push(kind);
            self.0.len() - 1
        });
        content.transform([x.x, x.y, y.x, y.y, origin.x, origin.y].map(|number| number as f32));
        if !is_opaque(&gradient.stops) {
            content.set_parameters(Name(format!("M{number}").as_bytes()));
        }
        content.shading(Name(format!("S{number}").as_bytes()));
    }

    /// Returns the shadings, and the graphics states that hold their masks.
    pub fn write(self, pdf: &mut Pdf, next: &mut Ref) -> (Named, Named) {
        let (mut shadings, mut states) = (Vec::new(), Vec::new());
        for (number, (is_radial, stops)) in self.0.into_iter().enumerate() {
            shadings.push((format!("S{number}"), shading(pdf, next, is_radial, stops, |stop| channels(stop.colour))));
            if !is_opaque(stops) {
                let grey = shading(pdf, next, is_radial, stops, |stop| [f32::from(stop.opacity) / 100.0]);
                states.push((format!("M{number}"), soft_mask(pdf, next, grey)));
            }
        }
        (shadings, states)
    }
}

/// In grey or in colour, as a stop's `value` has one number or three.
fn shading<const N: usize>(
    pdf: &mut Pdf,
    next: &mut Ref,
    is_radial: bool,
    stops: &[Stop],
    value: fn(&Stop) -> [f32; N],
) -> Ref {
    let ends = [Stop { offset: 0, ..stops[0] }, Stop { offset: 100, ..stops[stops.len() - 1] }];
    let stops = [&ends[..1], stops, &ends[1..]].concat();
    let spans = Vec::from_iter(stops.windows(2).filter(|pair| pair[0].offset < pair[1].offset));
    let pieces = Vec::from_iter(spans.iter().map(|pair| {
        let piece = next.bump();
        pdf.exponential_function(piece).domain([0.0, 1.0]).c0(value(&pair[0])).c1(value(&pair[1])).n(1.0);
        piece
    }));
    let (function, id) = (next.bump(), next.bump());
    pdf.stitching_function(function)
        .domain([0.0, 1.0])
        .functions(pieces)
        .bounds(spans[1..].iter().map(|pair| f32::from(pair[0].offset) / 100.0))
        .encode(spans.iter().flat_map(|_| [0.0, 1.0]));

    let mut shading = pdf.function_shading(id);
    if N == 1 {
        shading.color_space().device_gray()
    } else {
        shading.color_space().device_rgb()
    }
    match is_radial {
        true => shading.shading_type(FunctionShadingType::Radial).coords([0.0, 0.0, 0.0, 0.0, 0.0, 1.0]),
        false => shading.shading_type(FunctionShadingType::Axial).coords([0.0, 0.0, 1.0, 0.0]),
    };
    shading.function(function).extend([true, true]);
    id
}

fn soft_mask(pdf: &mut Pdf, next: &mut Ref, grey: Ref) -> Ref {
    /// In lengths of the gradient. A cloud is some four of them wide, and all else is within one.
    const REACH: f32 = 8.0;
    let (form, state, name) = (next.bump(), next.bump(), Name(b"S"));
    let mut content = Content::new();
    content.shading(name);
    let content = content.finish();
    let mut group = pdf.form_xobject(form, &content);
    group.bbox(Rect::new(-REACH, -REACH, REACH, REACH));
    group.group().transparency().color_space().device_gray();
    group.resources().shadings().pair(name, grey);
    group.finish();
    pdf.ext_graphics(state).soft_mask().subtype(MaskType::Luminosity).group(form);
    state
}
