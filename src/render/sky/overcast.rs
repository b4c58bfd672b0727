//! A sky that is all cloud: a ceiling of it in rolls, with lightning under it or a pale sun behind.

use super::colours::BANDS;
use crate::geom::{Polygon, Rgb, Vec2, lerp, vec2};
use crate::random::{Seed, Stream};
use crate::render::View;
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::{Gradient, Ink, Spread};
use crate::render::lighting::light::Light;
use crate::render::visibility::ball;
use crate::themes::Weather;

const LIGHTNING: Rgb = Rgb(0xfff8dc);

pub fn paint(list: &mut DrawList, view: &View, light: &Light, seed: Seed, sky: &[Rgb; BANDS]) {
    let (size, mut random) = (view.camera.size, seed.stream("overcast"));
    let unit = size.element_product().sqrt();
    let aside = vec2(random.pick(&[0.13, 0.87]), 0.19) * size;
    let is_free = view.overlays.calm.is_none_or(|calm| !calm.grown(unit * 0.1).contains(aside));
    if light.weather == Weather::Fog {
        let disc = [(0.0, Rgb::WHITE, 0.9), (0.11, Rgb::WHITE, 0.85), (0.13, Rgb::WHITE, 0.4), (1.0, Rgb::WHITE, 0.0)];
        let glow = Gradient::new(Spread::circle(aside, unit * 0.24), lerp(0.9, 0.45, light.mood.dark), disc);
        let ink = list.gradient(glow);
        is_free.then(|| list.fill(ink, &ball::casing(aside, unit * 0.24)));
        return;
    }
    // From the furthest roll, which hangs lowest, to the nearest.
    for (roll, down) in [0.26, 0.17, 0.07].into_iter().enumerate() {
        if roll == 1 && light.weather == Weather::Storm && is_free {
            lightning(list, aside.with_y(0.12 * size.y), unit, size.y * 0.4, &mut random);
        }
        let (foot, radius) = (down * size.y, unit * (0.05 + 0.022 * roll as f64));
        let [lit, shaded] = light.mood.cloud;
        let belly = sky[2].mix(shaded, 0.3 + 0.25 * roll as f64);
        let fade = Spread::Linear { from: Vec2::Y * (foot - 0.14 * size.y), to: Vec2::Y * (foot + radius * 0.5) };
        let ink = list.gradient(Gradient::new(
            fade,
            1.0,
            [(0.0, belly.mix(sky[0], 0.6), 1.0), (1.0, belly.mix(lit, 0.3), 1.0)],
        ));
        list.add(
            0,
            ink,
            &crate::geom::Bounds::new(Vec2::splat(-2.0), vec2(size.x + 2.0, foot - radius * 0.5)).corners(),
        );
        let mut x = -random.range(0.0, radius);
        while x < size.x + radius {
            let radius = radius * random.range(0.6, 1.4);
            let rim = ball::round(Vec2::ZERO, radius);
            let centre = vec2(x, foot - radius * 0.45 + random.jitter(0.25) * radius);
            list.add(0, ink, &Polygon::from_iter(rim.iter().map(|&at| centre + at * vec2(1.5, 0.8))));
            x += radius * 1.5;
        }
        list.settle();
    }
}

fn lightning(list: &mut DrawList, top: Vec2, unit: f64, length: f64, random: &mut Stream) {
    const JOINTS: usize = 9;
    let middle = top + Vec2::Y * length * 0.4;
    let glow = list.gradient(Gradient::fading(Spread::circle(middle, unit * 0.24), Rgb(0xc8d4ff), 0.55));
    list.fill(glow, &ball::casing(middle, unit * 0.24));
    let mut bolts = vec![(top, length, unit * 0.0032, true)];
    while let Some((mut at, length, width, forks)) = bolts.pop() {
        let lean = if forks { 0.0 } else { random.pick(&[-0.6, 0.6]) };
        let (mut left, mut right) = (Polygon::new(), Vec::new());
        for joint in 0..=JOINTS {
            let half = Vec2::X * width * (1.0 - joint as f64 / JOINTS as f64);
            left.push(at - half);
            right.push(at + half);
            if forks && (joint == 3 || joint == 5) {
                bolts.push((at, length * 0.35, width * 0.5, false));
            }
            at += vec2(lean + random.range(0.1, 0.8) * if joint % 2 == 0 { 1.0 } else { -1.0 }, 1.0)
                * (length / JOINTS as f64);
        }
        list.fill(Ink::Opaque(LIGHTNING), &Polygon::from_iter(left.into_iter().chain(right.into_iter().rev())));
    }
}
