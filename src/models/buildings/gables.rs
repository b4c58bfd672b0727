//! The walls at the ends of a pitched roof.

use super::roofs::Roof;
use crate::geom::{Rgb, Vec2, direction, steps, vec2, vec3};
use crate::grid::Gable;
use crate::models::kit::{Frame, Kit, Panel};
use crate::models::marks::line;
use crate::scene::Coat;
use crate::themes::palette::WHITE;

/// The thickness of a gable that stands proud of its roof.
const PARAPET: f64 = 0.08;
const OVERHANG: f64 = 0.055;

/// A pitched roof with both its gables. It overhangs only the front, right, back and left walls that are `free`.
///
/// Returns a panel on each gable, whose `u` runs across the whole width and whose `v` starts at the eaves.
pub fn roofed(kit: &mut Kit, roof: &Roof, gable: Gable, wall: Rgb, free: [bool; 4]) -> [Panel; 2] {
    let mut overhang = free.map(|free| if free { OVERHANG } else { 0.0 });
    if gable != Gable::Plain {
        (overhang[0], overhang[2]) = (-PARAPET, -PARAPET);
    }
    roof.pitched(kit, overhang);
    [-Vec2::Y, Vec2::Y].map(|front| {
        let end = front * roof.size.y / 2.0;
        kit.within(Frame::at(end.x, end.y, roof.eaves).facing(front), |kit| {
            let half = roof.size.x / 2.0;
            let face = match gable {
                Gable::Plain => kit.plate(
                    &[vec3(-half, 0.0, 0.0), vec3(half, 0.0, 0.0), vec3(0.0, 0.0, roof.rise)],
                    -crate::geom::Vec3::Y,
                    wall,
                ),
                Gable::Stepped => stepped(kit, half, roof.rise, wall),
                Gable::Bell => bell(kit, half, roof.rise, wall),
            };
            let face = kit.squared(&face, vec3(-half, 0.0, 0.0), roof.size.x, roof.rise);
            if gable == Gable::Plain && kit.near() {
                // In shade a pale wall can be the very colour of the sky, so a darker line marks its top.
                for foot in [Vec2::ZERO, Vec2::X * roof.size.x] {
                    kit.paint_within(&face, Coat::Trim, wall.tone(-0.22), &line(foot, vec2(half, roof.rise), 0.07));
                }
            }
            face
        })
    })
}

/// An upright slice of a gable under a convex `skyline`, with a white coping.
fn slice(kit: &mut Kit, skyline: &[Vec2], wall: Rgb) -> Panel {
    let (left, right) = (skyline[0].x, skyline[skyline.len() - 1].x);
    let profile: Vec<[f64; 2]> =
        [[left, 0.0], [right, 0.0]].into_iter().chain(skyline.iter().rev().map(|point| point.to_array())).collect();
    let solid = kit.extrude(&profile, [0.0, PARAPET], wall);
    (2..=skyline.len()).for_each(|side| kit.repaint(solid.side(side), WHITE));
    let face = kit.panel(solid.bottom());
    for pair in skyline.windows(2).filter(|_| kit.mid()).collect::<Vec<_>>() {
        let (from, to) = (pair[0] - Vec2::X * left, pair[1] - Vec2::X * left);
        let reach = (to - from).normalize() * 0.03;
        kit.paint_within(&face, Coat::Wash, WHITE, &line(from - reach, to + reach, 0.07));
    }
    face
}

fn stepped(kit: &mut Kit, half: f64, rise: f64, wall: Rgb) -> Panel {
    const STEPS: usize = 3;
    let crest = half * 0.27;
    let edges: Vec<f64> = steps(half, crest, STEPS).collect();
    for pair in edges.windows(2) {
        let top = rise * (1.0 - pair[1] / half) + 0.09;
        slice(kit, &[vec2(pair[1], top), vec2(pair[0], top)], wall);
        slice(kit, &[vec2(-pair[0], top), vec2(-pair[1], top)], wall);
    }
    slice(kit, &[vec2(-crest, rise + 0.14), vec2(crest, rise + 0.14)], wall)
}

fn bell(kit: &mut Kit, half: f64, rise: f64, wall: Rgb) -> Panel {
    let (neck, shoulder) = (half * 0.42, rise * 0.92);
    let sweep = [
        vec2(half, 0.17),
        vec2(half * 0.76, rise * 0.24 + 0.1),
        vec2(half * 0.54, rise * 0.46 + 0.1),
        vec2(neck, shoulder),
    ];
    for pair in sweep.windows(2) {
        slice(kit, &[pair[1], pair[0]], wall);
        slice(kit, &[pair[0] * vec2(-1.0, 1.0), pair[1] * vec2(-1.0, 1.0)], wall);
    }
    let head: Vec<Vec2> = steps(180.0, 0.0, 6).map(|angle| Vec2::Y * shoulder + direction(angle) * neck).collect();
    slice(kit, &head, wall)
}
