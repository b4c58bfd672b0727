//! What shows in a clouded sky: a pale sun in fog, and lightning in a storm.

use crate::geom::{Polygon, Rgb, Vec2, lerp, smoothstep, vec2};
use crate::random::Seed;
use crate::render::View;
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::{Gradient, Ink, Spread};
use crate::render::lighting::light::Light;
use crate::render::visibility::ball;

const LIGHTNING: Rgb = Rgb(0xfff8dc);

/// A place to one side of the town, unless a title is there, and a length that follows the picture's size.
fn aside(view: &View, seed: Seed) -> Option<(Vec2, f64)> {
    let (size, across) = (view.camera.size, seed.stream("aside").pick(&[0.13, 0.87]));
    let (place, unit) = (vec2(across, 0.15) * size, size.element_product().sqrt());
    view.overlays.calm.is_none_or(|calm| !calm.grown(unit * 0.1).contains(place)).then_some((place, unit))
}

pub fn pale_sun(list: &mut DrawList, view: &View, light: &Light, seed: Seed) {
    let Some((place, unit)) = aside(view, seed) else { return };
    let disc = [(0.0, Rgb::WHITE, 0.9), (0.11, Rgb::WHITE, 0.85), (0.13, Rgb::WHITE, 0.4), (1.0, Rgb::WHITE, 0.0)];
    let ink = list.gradient(Gradient::new(Spread::circle(place, unit * 0.24), lerp(0.9, 0.6, light.mood.dark), disc));
    list.fill(ink, &ball::casing(place, unit * 0.24));
}

pub fn lightning(list: &mut DrawList, view: &View, seed: Seed) {
    const JOINTS: usize = 9;
    let Some((top, unit)) = aside(view, seed) else { return };
    let (length, mut random) = (view.camera.size.y * 0.36, seed.stream("lightning"));
    // In motion it strikes once a loop, and dies away.
    let flash = view.phase.age(1, 0.6).map_or(1.0, |age| smoothstep(0.0, 0.015, age) * smoothstep(0.14, 0.03, age));
    let middle = top + Vec2::Y * length * 0.4;
    let glow = list.gradient(Gradient::fading(Spread::circle(middle, unit * 0.24), Rgb(0xc8d4ff), 0.55 * flash));
    list.fill(glow, &ball::casing(middle, unit * 0.24));
    let mut bolts = vec![(top, length, unit * 0.0032, true)];
    while let Some((mut at, length, width, forks)) = bolts.pop() {
        let lean = if forks { 0.0 } else { random.pick(&[-0.6, 0.6]) };
        let (mut left, mut right) = (Polygon::new(), Vec::new());
        for joint in 0..=JOINTS {
            let half = Vec2::X * width * (1.0 - joint as f64 / JOINTS as f64) * f64::from(joint > 0 || !forks);
            left.push(at - half);
            right.push(at + half);
            if forks && (joint == 3 || joint == 5) {
                bolts.push((at, length * 0.35, width * 0.5, false));
            }
            at += vec2(lean + random.range(0.05, 0.55) * if joint % 2 == 0 { 1.0 } else { -1.0 }, 1.0)
                * (length / JOINTS as f64);
        }
        list.fill(
            Ink::with_opacity(LIGHTNING, flash),
            &Polygon::from_iter(left.into_iter().chain(right.into_iter().rev())),
        );
    }
}
