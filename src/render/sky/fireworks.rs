//! A festival's fireworks, on each side of the town.

use crate::geom::{Rgb, Vec2, circle, smoothstep, vec2};
use crate::random::Seed;
use crate::render::View;
use crate::render::drawing::draw_list::DrawList;
use crate::render::drawing::paths::{Gradient, Ink, Spread};
use crate::render::drawing::recolouring::Pigment;
use crate::render::lighting::light::Light;
use crate::render::visibility::ball;

/// Where across, how far down and how wide, as shares of the picture.
const BURSTS: [(f64, f64, f64); 5] =
    [(0.15, 0.2, 0.11), (0.3, 0.11, 0.065), (0.83, 0.17, 0.125), (0.69, 0.09, 0.055), (0.93, 0.33, 0.05)];
/// In motion, they go off by turns on each side.
const LEADS: [f64; 5] = [0.4, 0.8, 0.2, 0.6, 0.0];
const STARS: [Rgb; 5] = [Rgb(0xffd070), Rgb(0xff7890), Rgb(0x80e8e0), Rgb(0xffa050), Rgb(0xd8a8ff)];

pub fn paint(list: &mut DrawList, view: &View, light: &Light, seed: Seed) {
    let (size, brightness) = (view.camera.size, smoothstep(0.5, 0.75, light.mood.dark));
    let (unit, mut random, mut colours) = (size.element_product().sqrt(), seed.stream("fireworks"), STARS);
    random.shuffle(&mut colours);
    let mirrored = random.chance(0.5);
    list.pigment = Pigment::Light;
    for (((across, down, width), colour), lead) in
        BURSTS.into_iter().zip(colours).zip(LEADS).filter(|_| brightness > 0.0)
    {
        let centre =
            vec2(if mirrored { 1.0 - across } else { across } + random.jitter(0.02), down + random.jitter(0.02)) * size;
        let radius = width * unit * random.range(0.85, 1.1);
        if view.overlays.calm.is_some_and(|calm| calm.grown(radius).contains(centre)) {
            continue;
        }
        // In motion each bursts, slows, sinks and dies.
        let bursting = |age: f64| {
            let (spent, alight) = (1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age), smoothstep(0.95, 0.45, age));
            (centre + Vec2::Y * (0.25 * radius * age * age), radius * 1.1 * spent, brightness * alight)
        };
        let (centre, radius, brightness) = view.phase.age(2, lead).map_or((centre, radius, brightness), bursting);
        let glow = list.gradient(Gradient::fading(Spread::circle(centre, radius * 1.7), colour, 0.4 * brightness));
        list.fill(glow, &ball::casing(centre, radius * 1.7));
        for (count, reach, tone) in [(26, 1.0, 0.0), (16, 0.66, 0.3), (9, 0.34, 0.7)] {
            let ink = Ink::with_opacity(colour.tone(tone), brightness);
            for spoke in circle(count, random.range(0.0, 360.0)) {
                // Each star droops as it slows.
                let reach = reach * random.range(0.9, 1.05);
                let at = |share: f64| centre + (spoke * share + Vec2::Y * 0.12 * share * share) * radius;
                let (tail, head, girth) = (at(reach * 0.5), at(reach), (unit * 0.0017).max(0.6));
                list.add(0, ink, &[tail, head - spoke.perp() * girth * 0.7, head + spoke.perp() * girth * 0.7]);
                list.add(0, ink, &ball::round(head, girth * 1.2));
            }
        }
        list.settle();
    }
    list.pigment = Pigment::Own;
}
