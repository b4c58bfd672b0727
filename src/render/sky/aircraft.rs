//! Over some towns, balloons or an airship are up.

use super::{airship, balloon};
use crate::geom::{Bounds, Vec2, vec2};
use crate::random::Seed;
use crate::render::View;
use crate::render::drawing::draw_list::DrawList;
use crate::render::lighting::light::Light;
use crate::render::visibility::facet::Placed;
use crate::scene::Shape;

/// Where across from the middle, how far down and how large, as shares of the picture. The sun stands between them.
const BALLOONS: [(f64, f64, f64); 3] = [(0.26, 0.07, 0.022), (0.455, 0.11, 0.014), (-0.26, 0.06, 0.011)];

pub fn paint(list: &mut DrawList, view: &View, light: &Light, seed: Seed, placed: &[Placed]) {
    let mut random = seed.stream("balloons");
    let (count, side) = (random.pick(&[1, 2, 3]), random.pick(&[-1.0, 1.0]));
    let draw = random.float();
    if draw >= 0.42 {
        return;
    }
    let size = view.camera.size;
    // In a turn, the town may pass before it.
    let town = extents(if view.camera.is_turning { &[] } else { placed });
    let (unit, obstacles) = ((size.x * size.y).sqrt(), Vec::from_iter(town.chain(view.overlays.calm)));
    let bob = |lead: f64| Vec2::Y * (0.004 * unit * view.phase.wave(1, lead));
    let place = |across: f64, down: f64| vec2(0.5 + side * across, down) * size;

    if draw < 0.25 {
        for (across, down, radius) in BALLOONS.into_iter().take(count) {
            let centre = place(across + random.jitter(0.008), down + random.jitter(0.02));
            let livery = random.pick(&balloon::LIVERIES);
            if let Some(radius) = fitted(radius * unit, centre, vec2(1.8, 3.4), &obstacles) {
                balloon::paint(list, light, (centre + bob(across), radius), livery);
            }
        }
    } else {
        let centre = place(random.range(0.23, 0.28), random.range(0.06, 0.08));
        if let Some(reach) = fitted(0.042 * size.x.min(unit * 1.2), centre, vec2(1.3, 0.7), &obstacles) {
            airship::paint(list, light, (centre + bob(0.0), -side * reach), random.pick(&airship::LIVERIES));
        }
    }
}

/// A craft needs `berth` times its radius to each side. With less room it stands farther off, or stays away.
fn fitted(radius: f64, centre: Vec2, berth: Vec2, obstacles: &[Bounds]) -> Option<f64> {
    let room = |other: &Bounds| ((centre.clamp(other.min, other.max) - centre).abs() / berth).max_element();
    Some(obstacles.iter().map(room).fold(radius, f64::min)).filter(|&fitted| fitted > radius / 2.0)
}

/// Of each part of the scene that stands still, in pixels.
fn extents<'a>(placed: &'a [Placed]) -> impl Iterator<Item = Bounds> + 'a {
    placed.iter().flat_map(|Placed { chunk, projection, .. }| {
        chunk.parts.iter().filter(|part| !part.moves).map(|part| match part.shape {
            Shape::Solid { corners, .. } => chunk.points(corners).map(|point| projection.point(point)).collect(),
            Shape::Rod { ends, .. } => Bounds::of(&ends.map(|end| projection.point(end))),
            Shape::Ball { centre, radius, .. } => {
                Bounds::around(projection.point(centre), Vec2::splat(radius * projection.magnification()))
            }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_craft_gives_way_to_whatever_comes_near() {
        let beside_a_spire =
            |gap: f64| fitted(10.0, Vec2::ZERO, vec2(2.0, 3.0), &[Bounds::new(vec2(gap, -5.0), vec2(gap + 4.0, 90.0))]);
        assert_eq!([30.0, 16.0, 8.0, -2.0].map(beside_a_spire), [Some(10.0), Some(8.0), None, None]);
    }
}
