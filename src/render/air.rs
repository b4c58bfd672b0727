//! What is in the air: wisps of fog among the houses, and rain or snow before them.

use super::drawing::draw_list::DrawList;
use super::drawing::paths::Ink;
use super::lighting::light::Light;
use super::visibility::ball;
use super::visibility::facet::{Facet, Placed, Source};
use super::{Backdrop, Camera, View};
use crate::geom::{Bounds, Polygon, Rgb, Vec2, direction, lerp, polygon, spread, vec2};
use crate::phase::rise_and_fall;
use crate::random::Seed;
use crate::scene::Role;
use crate::weather::Weather;

/// They take their places in the paint order, so that a house stands before one and behind the next.
pub fn wisps<'a>(placed: &'a [Placed<'a>], light: &Light, camera: &Camera) -> Vec<Facet<'a>> {
    const ACROSS_A_BOARD: usize = 5;
    /// Over the higher ground there are none.
    const HIGHEST: f64 = 2.4;
    let mut wisps = Vec::new();
    for placed in placed.iter().filter(|_| light.weather == Weather::Fog) {
        let (chunk, view) = (placed.chunk, &placed.projection);
        let Some(seabed) = &chunk.seabed else { continue };
        let rows = spread(0.5, seabed.side as f64 - 0.5, ACROSS_A_BOARD);
        let mut random = Seed::from_text("fog").at(chunk.origin.x, chunk.origin.y).stream("wisps");
        for at in rows.clone().flat_map(|x| rows.clone().map(move |y| vec2(x, y))) {
            let at = at + vec2(random.jitter(1.2), random.jitter(1.2));
            let half = vec2(random.range(2.4, 4.2), random.range(0.55, 0.85)) * view.magnification();
            let floors = chunk.faces.iter().filter(|face| face.role == Role::Floor).filter_map(|face| {
                let mut outline = Polygon::from_iter(chunk.points(face.points).map(|corner| corner.truncate()));
                polygon::orient(&mut outline);
                chunk.points(face.points).next().filter(|_| polygon::contains(&outline, at))
            });
            let ground = floors.fold(0.0, |highest, corner| corner.z.max(highest));
            let centre = at.extend(ground + 0.6);
            let bounds = Bounds::around(view.point(centre), half);
            if ground < HIGHEST && bounds.overlaps(&camera.frame()) {
                let (outline, depth) = (Polygon::from_slice(&bounds.corners()), view.plane(centre, view.toward));
                wisps.push(Facet::new(placed, u32::MAX, Source::Mist, outline, depth, ground));
            }
        }
    }
    wisps
}

/// Where there is no sky, it falls only on the slab.
pub fn falling(view: &View, light: &Light) -> DrawList {
    let mut list = DrawList::new(&view.camera);
    let size = view.camera.size;
    let unit = size.element_product().sqrt();
    // In motion each falls a short way so many times a loop, growing and then dwindling.
    let (count, slant, times, fall, flutter) = match light.weather {
        _ if !view.has_ground => return list,
        Weather::Rain => (900, 100.0, 12, 0.24, 0.0),
        Weather::Storm => (1100, 118.0, 12, 0.24, 0.0),
        Weather::Snow => (1100, 90.0, 2, 0.13, 0.006),
        Weather::Clear | Weather::Overcast | Weather::Fog => return list,
    };
    let mut random = Seed::from_text("air").stream("falling");
    for number in 0..count {
        let (at, nearness) =
            (vec2(random.float(), random.float()) * size, random.pick(&[0.0, 0.0, 0.0, 0.5, 0.5, 1.0]));
        let lead = Seed::from_text("air").at(number, 0).fraction();
        let falling = |age: f64| {
            let sway = Vec2::X * view.phase.wave(2, lead * 7.0) * flutter;
            (at + (direction(slant) * (age - 0.5) * fall * (1.0 + nearness) + sway) * unit, rise_and_fall(age).sqrt())
        };
        let (at, fullness) = view.phase.age(times, lead).map_or((at, 1.0), falling);
        let is_in_the_picture =
            matches!(view.backdrop, Backdrop::Sky { .. }) || view.slab.contains(view.camera.projection.sea_level(at));
        if !is_in_the_picture || view.overlays.open_title().is_some_and(|title| title.contains(at)) {
            continue;
        }
        if light.weather == Weather::Snow {
            let ink = Ink::with_opacity(
                Rgb::WHITE.mix(light.mood.cloud[0], 0.3 * light.mood.dark),
                lerp(0.7, 0.95, nearness),
            );
            list.add(0, ink, &ball::round(at, (unit * lerp(0.0009, 0.0023, nearness)).max(0.6) * fullness));
        } else {
            let (along, width) = (
                direction(slant) * unit * lerp(0.012, 0.026, nearness) * fullness,
                (unit * lerp(0.0004, 0.0007, nearness)).max(0.3),
            );
            let ink = Ink::with_opacity(
                Rgb(0xe4f0fc).mix(light.mood.cloud[0], 0.5 * light.mood.dark),
                lerp(0.3, 0.5, nearness),
            );
            list.add(
                0,
                ink,
                &[at - along, at + along * 0.6 + Vec2::X * width, at + along, at + along * 0.6 - Vec2::X * width],
            );
        }
    }
    list.settle();
    list
}
