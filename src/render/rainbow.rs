//! A rainbow, which is part of the sky.

use super::drawing::{Gradient, Spread};
use super::hours::colours;
use super::sheet::Sheet;
use crate::geom::{Polygon, Rgb, Vec2, direction, steps};

/// From the outside in.
const BANDS: [Rgb; 6] = colours([0xff7c88, 0xffb474, 0xfff08c, 0x98e8a4, 0x84c4ff, 0xb49cf4]);
/// The width of a band, as a share of the radius.
const BAND: f64 = 0.024;

/// It fades toward its feet, which are level with its `centre`.
pub fn paint(sheet: &mut Sheet, (centre, radius): (Vec2, f64), opacity: f64) {
    let arc = |band: u8| {
        steps(180.0, 360.0, 72).map(move |angle| centre + direction(angle) * radius * (1.0 - BAND * f64::from(band)))
    };
    for (band, colour) in (0..).zip(BANDS) {
        let fade = Spread::Linear { from: centre - Vec2::Y * radius, to: centre };
        let ink =
            sheet.gradient(Gradient::new(fade, opacity, [(0.0, colour, 0.6), (0.5, colour, 0.8), (1.0, colour, 0.0)]));
        let inner: Vec<Vec2> = arc(band + 1).collect();
        sheet.fill(ink, &arc(band).chain(inner.into_iter().rev()).collect::<Polygon>());
    }
}
