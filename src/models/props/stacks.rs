//! Sea stacks: pillars of rock with turf on top, which a cliff has left behind.

use super::{animals, rocks};
use crate::geom::{Vec2, Vec3, circle, steps, vec2, vec3};
use crate::models::kit::{Frame, Kit, Ring};
use crate::models::marks::blob;
use crate::random::{Seed, Stream};
use crate::scene::Coat;

/// Where each stands, as shares of the lot, then its radius and its height.
const PILLARS: [(Vec2, f64, f64); 3] =
    [(vec2(0.12, 0.14), 0.58, 1.8), (vec2(-0.28, -0.1), 0.37, 1.05), (vec2(0.3, -0.3), 0.27, 0.55)];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("stacks");
    for (index, (at, radius, height)) in PILLARS.into_iter().enumerate() {
        kit.within(Frame::at(at.x * size.x, at.y * size.y, 0.0), |kit| {
            let top = pillar(kit, radius, height * random.range(0.88, 1.05), &mut random);
            for spoke in circle(4 - index, random.range(0.0, 360.0)) {
                let (foot, girth) = (spoke * radius * 0.85, radius * random.range(0.4, 0.5));
                let shoulder = vec3(girth, girth, height * random.range(0.22, 0.5));
                kit.within(Frame::at(foot.x, foot.y, 0.0), |kit| rocks::rock(kit, shoulder, &mut random));
            }
            if index < 2 && kit.mid() {
                let (leaf, bush) = (kit.palette.leaf, radius * 0.36);
                kit.foliage(top + vec3(0.04, 0.04, bush * 0.7), bush, leaf);
                kit.foliage(top + vec3(-bush * 0.7, -bush * 0.4, bush * 0.45), bush * 0.62, leaf.tone(0.1));
            }
        });
    }
    if kit.mid() {
        kit.on_water(Coat::Trim, rocks::shallows(kit), &blob(Vec2::ZERO, size.x * 0.62, &mut random));
        kit.ripple_rings(size * 0.52, &mut random);
        for at in [vec2(-0.06, -0.32), vec2(0.1, -0.36), vec2(0.4, 0.04), vec2(-0.26, 0.26), vec2(0.3, 0.36)] {
            rocks::riprap(kit, at * size, random.range(0.11, 0.18), &mut random);
        }
    }
    animals::gulls(kit, vec3(0.0, 0.0, 1.6), 1.3, 2, &mut seed.stream("gulls"));
}

/// Beds of rock, each set back a little from the one below. Returns the middle of its top.
fn pillar(kit: &mut Kit, radius: f64, height: f64, random: &mut Stream) -> Vec3 {
    let section = Vec::from_iter(circle(6, random.range(0.0, 360.0)).map(|spoke| spoke * random.range(0.84, 1.1)));
    let tones = Vec::from_iter(section.iter().map(|_| random.pick(&[-0.16, -0.05, 0.06])));
    let (rock, turf) = (kit.palette.rock, kit.palette.grass);
    let beds = (height / 0.55).round().max(1.0) as usize;
    let levels = Vec::from_iter(steps(0.0, height, beds).map(|z| z * random.range(0.85, 1.1)));
    let (mut centre, mut girth) = (Vec2::ZERO, radius);
    for (bed, pair) in levels.windows(2).enumerate() {
        let ring =
            |girth: f64, z: f64| Ring::from_iter(section.iter().map(|&spoke| (centre + spoke * girth).extend(z)));
        let solid = kit.loft(&ring(girth, pair[0]), &ring(girth * 0.95, pair[1]), rock);
        kit.repaint(solid.top(), turf);
        for (side, tone) in solid.sides().zip(&tones) {
            kit.repaint(side, rock.tone(tone + [0.0, 0.07][bed % 2]));
            let panel = kit.panel(side);
            if bed == 0 {
                kit.band(&panel, Coat::Wash, rock.tone(-0.22), [0.0, 0.08]);
            }
            if bed + 1 == beds {
                kit.band(&panel, Coat::Wash, turf.tone(-0.06), [panel.height - random.range(0.06, 0.13), panel.height]);
            }
        }
        if bed + 1 < beds {
            centre += vec2(random.jitter(1.0), random.jitter(1.0)).normalize_or_zero() * girth * 0.1;
            girth *= 0.82;
        }
    }
    centre.extend(levels[beds])
}
