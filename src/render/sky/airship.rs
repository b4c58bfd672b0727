//! A far-off airship, which is part of the sky.

use crate::geom::{Polygon, Rgb, Vec2, direction, spread, steps, vec2};
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::Ink;
use crate::render::lighting::light::{Exposure, Light};

const CREAM: Rgb = Rgb(0xfdf4e0);
/// The envelope, and its stripe and fins.
pub const LIVERIES: [[Rgb; 2]; 3] = [[CREAM, Rgb(0xe0503c)], [Rgb(0xf8c848), Rgb(0x38508c)], [Rgb(0xe86450), CREAM]];
const GONDOLA: Rgb = Rgb(0x48548c);
const PORTHOLE: Rgb = Rgb(0xffe9a8);
const GIRTH: f64 = 0.29;

/// `reach` is half of its length, and negative if it flies to the left.
pub fn paint(list: &mut DrawList, light: &Light, (centre, reach): (Vec2, f64), [skin, trim]: [Rgb; 2]) {
    let mut fill = |colour: Rgb, sun: f64, outline: &[Vec2]| {
        let hazy =
            light.shade(colour, Exposure::rounded(sun).lamplit(0.25 * light.mood.dark)).mix(light.mood.sky[1], 0.12);
        let hazy = if colour == PORTHOLE { hazy.mix(PORTHOLE, light.mood.dark) } else { hazy };
        let place = |at: &Vec2| centre + at.rotate(direction(-4.0)) * vec2(reach, reach.abs());
        list.fill(Ink::Opaque(hazy), &outline.iter().map(place).collect::<Polygon>());
    };

    for (hand, sun) in [(-1.0, 0.9), (1.0, 0.4)] {
        fill(trim, sun, &[[-0.52, 0.2], [-0.8, 0.37], [-1.02, 0.37], [-0.94, 0.04]].map(|[x, y]| vec2(x, y * hand)));
    }
    fill(GONDOLA, 0.5, &[[-0.12, 0.25], [0.46, 0.25], [0.42, 0.39], [0.34, 0.43], [-0.04, 0.43]].map(Vec2::from));
    for x in spread(0.0, 0.38, 4) {
        fill(
            PORTHOLE,
            0.9,
            &[[-0.028, 0.325], [0.028, 0.325], [0.028, 0.38], [-0.028, 0.38]].map(|[u, y]| vec2(x + u, y)),
        );
    }
    // From tail to nose, a share of the way down from its axis. It is fuller toward the nose.
    let seam = |share: f64| {
        steps(180.0, 0.0, 20).map(direction).map(move |at| vec2(at.x, at.y * share * GIRTH * (1.0 + 0.16 * at.x)))
    };
    // Each strake is painted down to the keel, and the next one over it, so that no sky shows between them.
    for (share, colour, sun) in [
        (-1.0, skin.tone(0.3), 1.0),
        (-0.55, skin, 0.8),
        (-0.05, trim, 0.8),
        (0.3, skin.tone(-0.08), 0.5),
        (0.7, skin.tone(-0.18), 0.2),
    ] {
        let keel = Vec::from_iter(seam(1.0));
        fill(colour, sun, &Vec::from_iter(seam(share).chain(keel.into_iter().rev())));
    }
    // The frames show through its skin.
    for x in spread(-0.8, 0.9, 5) {
        let girth = (1.0 - x * x).sqrt() * GIRTH * (1.0 + 0.16 * x) * 0.97;
        let bow = |depth: f64| {
            steps(-90.0, 90.0, 8).map(direction).map(move |at| vec2(x + at.x * depth * girth, at.y * girth))
        };
        let back = Vec::from_iter(bow(0.14));
        fill(skin.tone(-0.15), 0.5, &Vec::from_iter(bow(0.18).chain(back.into_iter().rev())));
    }
}
