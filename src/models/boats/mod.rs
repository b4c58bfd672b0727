//! Boats. Each points along the frame's `-y`, and floats at `z = 0`.

mod barque;
mod bezaisen;
mod caique;
mod coaster;
mod ferry;
pub mod homecoming;
pub mod hull;
mod liner;
mod perama;
mod pirogue;
mod racer;
mod rig;
mod schooner;
pub mod skiff;
mod sloop;
mod trawler;
mod tug;
mod wasen;
mod yacht;

use super::kit::{Frame, Kit};
use crate::geom::{Vec2, direction, steps, vec2};
use crate::grid::{Vessel, Work};
use crate::random::Seed;
use crate::themes::Event;
use crate::weather::Weather;

pub fn build(kit: &mut Kit, vessel: Vessel, under_way: bool, seed: Seed) {
    let (size, curvature) = (vessel.size(), kit.course.map(|course| course.curvature));
    let under_way = under_way || curvature.is_some();
    // She is on the tack that spreads her sails to the view from the sea, or to the outside of her turn.
    let tack = -curvature.unwrap_or(kit.local(Vec2::ONE).element_product());
    kit.moving(rocking(kit, size, seed), |kit| ship(kit, vessel, under_way, tack, seed));
    match under_way {
        _ if !kit.mid() => {}
        true => wake(kit, size, curvature),
        // Her waterline lies aft of her deck.
        false => kit.within(Frame::at(0.0, size.y * 0.02, 0.0), |kit| {
            kit.ripple_rings(size * vec2(0.48, 0.43), &mut seed.stream("ripples"))
        }),
    }
}

/// How the swell heaves, rolls and pitches something of a `size`. No hull lifts clear of the water.
fn rocking(kit: &Kit, size: Vec2, seed: Seed) -> Frame {
    let (lead, sea) = (seed.derive("swell").fraction(), if kit.weather == Weather::Storm { 1.35 } else { 1.0 });
    let wave = |lag: f64| sea * kit.phase.wave(if size.y > 2.5 { 1 } else { 2 }, lead - lag);
    let (roll, pitch) = ((3.4 / size.y).min(5.0), (2.6 / size.y).min(3.5));
    Frame::at(0.0, 0.0, 0.016 * wave(0.0) - 0.008).leaning(roll * wave(0.15)).pitched(pitch * wave(0.35))
}

fn ship(kit: &mut Kit, vessel: Vessel, under_way: bool, tack: f64, seed: Seed) {
    let size = vessel.size();
    kit.within(Frame::HERE.handed(tack), |kit| match vessel {
        Vessel::Liner => liner::build(kit, size, seed),
        Vessel::Barque => barque::build(kit, size, seed),
        Vessel::Coaster => coaster::build(kit, size, seed),
        Vessel::Schooner => schooner::build(kit, size, under_way, seed),
        Vessel::Ferry => ferry::build(kit, size, under_way, seed),
        Vessel::Trawler => trawler::build(kit, size, seed),
        Vessel::Tug => tug::build(kit, size, under_way, seed),
        Vessel::Yacht => yacht::build(kit, size, under_way, seed),
        Vessel::Skiff => skiff::build(kit, size, seed),
        Vessel::Caique => caique::build(kit, size, seed),
        Vessel::Perama => perama::build(kit, size, under_way, seed),
        Vessel::Wasen => wasen::build(kit, size, under_way, seed),
        Vessel::Bezaisen => bezaisen::build(kit, size, under_way),
        Vessel::Pirogue => pirogue::build(kit, size, seed),
        Vessel::Sloop => sloop::build(kit, size, under_way, seed),
        Vessel::Racer => racer::build(kit, size, seed),
    });
    if kit.event == Event::Catch && vessel.row().work == Work::Fishing {
        homecoming::dress(kit, size.y, seed);
    }
}

/// A bow wave that spreads astern on each side, and the churn between.
fn wake(kit: &mut Kit, size: Vec2, curvature: Option<f64>) {
    const WATERLINE: [[f64; 2]; 6] =
        [[0.0, -0.42], [0.24, -0.3], [0.39, -0.15], [0.45, 0.02], [0.43, 0.28], [0.28, 0.5]];
    // Astern, it follows the circle that she has sailed.
    let bent = |at: Vec2| match curvature.filter(|_| at.y > 0.0) {
        Some(curvature) => {
            let turn = direction((at.y * curvature).to_degrees());
            vec2(1.0 / curvature, 0.0) + vec2(-turn.x, turn.y) * (1.0 / curvature - at.x)
        }
        None => at,
    };
    for hand in [-1.0, 1.0] {
        kit.foam_line(&WATERLINE.map(|[x, y]| vec2(hand * x, y) * size), 0.12, 60);
        // The stem is raked, so it meets the water well aft of the bow.
        for (start, length, spread, width, opacity) in
            [(-0.4, 0.85, 0.8, 0.11, 75), (-0.1, 0.95, 1.0, 0.05, 35), (0.4, 0.55, 0.28, 0.1, 45)]
        {
            let at = |t: f64| {
                vec2(hand * size.x * spread * t, size.y * start + size.y.min(2.6) * length * t * (0.2 + 0.8 * t))
            };
            kit.foam_line(&steps(0.0, 1.0, 10).map(at).map(bent).collect::<Vec<_>>(), width, opacity);
        }
    }
}
