//! A far-off balloon, which is part of the sky.

use crate::geom::{Polygon, Rgb, Vec2, direction, smoothstep, steps, vec2};
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::Ink;
use crate::render::lighting::light::{Exposure, Light};

const CREAM: Rgb = Rgb(0xfdf4e0);
pub const LIVERIES: [[Rgb; 2]; 4] =
    [[Rgb(0xe0503c), CREAM], [Rgb(0xf4b838), Rgb(0xe86848)], [Rgb(0x30a498), CREAM], [Rgb(0xf08c98), Rgb(0xf8d878)]];
const WICKER: Rgb = Rgb(0x9c6c48);
const FLAME: Rgb = Rgb(0xffb850);
const GORES: usize = 7;

pub fn paint(list: &mut DrawList, light: &Light, (centre, radius): (Vec2, f64), livery: [Rgb; 2]) {
    // The right edge of the envelope, from its crown down to its mouth.
    let edge: Vec<Vec2> = steps(-90.0, 42.0, 11).map(direction).chain([vec2(0.2, 1.3)]).collect();
    // After dark, its burner lights it from within.
    let burner = 0.94 * smoothstep(0.3, 0.9, light.mood.dark);
    let mut fill = |colour: Rgb, sun: f64, outline: Polygon| {
        let lantern = colour.mix(FLAME, 0.45).tone(0.15 * (sun - 0.9));
        let hazy = light.shade(colour, Exposure::rounded(sun)).mix(light.mood.sky[1], 0.12).mix(lantern, burner);
        list.fill(Ink::Opaque(hazy), &outline.iter().map(|&at| centre + at * radius).collect::<Polygon>());
    };
    // Each gore is painted to the right edge, and the next one over it, so that no sky shows between them.
    for (gore, angle) in steps(180.0, 0.0, GORES).take(GORES).enumerate() {
        let seam = edge.iter().rev().map(|&at| at * vec2(direction(angle).x, 1.0));
        fill(livery[gore % 2], if gore < 4 { 0.9 } else { 0.35 }, edge.iter().copied().chain(seam).collect());
    }
    let upright = |[left, right]: [f64; 2], [top, foot]: [f64; 2]| {
        Polygon::from_slice(&[vec2(left, top), vec2(right, top), vec2(right * 0.8, foot), vec2(left * 0.8, foot)])
    };
    for x in [[-0.18, -0.15], [0.15, 0.18]] {
        fill(WICKER, 0.3, upright(x, [1.3, 1.52]));
    }
    fill(WICKER, 0.6, upright([-0.16, 0.16], [1.5, 1.74]));
}
