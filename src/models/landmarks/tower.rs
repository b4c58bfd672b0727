//! A square tower with a clock and a belfry, which ends as its theme has it.

use crate::geom::{Rgb, Vec2, Vec3, circle, direction, spread, steps, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::disc;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, IRON, LAMPLIGHT, RED, Spire, WHITE};

pub const DOOR: Rgb = Rgb(0xa8343a);
const BELFRY: f64 = 0.72;

/// The shaft is `height` tall, and the belfry and the spire add about 2.3.
/// Its back has no clock, since a roof may run into it.
pub fn build(kit: &mut Kit, width: f64, height: f64, wall: Rgb) {
    let dressing = kit.palette.stone.tone(0.25);
    let shaft = kit.block(centred(width), centred(width), [0.0, height], wall);
    let belfry = kit.block(centred(width - 0.12), centred(width - 0.12), [height + 0.07, height + BELFRY], wall);
    for (z, reach) in [(height, 0.05), (height + BELFRY, 0.02)] {
        kit.block(centred(width + 2.0 * reach), centred(width + 2.0 * reach), [z, z + 0.07], WHITE);
    }
    for side in 0..4 {
        let (lower, upper) = (kit.panel(shaft.side(side)), kit.panel(belfry.side(side)));
        if side != 2 {
            kit.clock(&lower, vec2(width / 2.0, height - width * 0.42), width * 0.29);
        }
        for u in spread(0.1, upper.width - 0.1, 2) {
            kit.opening(&upper, vec2(u, 0.1), vec2(0.19, 0.44), dressing, Material::lantern(IRON, Rgb(0xffb85c)));
        }
        if kit.mid() {
            kit.band(&lower, Coat::Wash, dressing.tone(-0.1), [0.0, 0.14]);
            kit.band(&lower, Coat::Band, dressing, about(height - width * 0.86, 0.03));
            kit.opening(&lower, vec2(width / 2.0, 0.0), vec2(0.32, 0.62), dressing, DOOR);
            kit.paint(&lower, Coat::Frame, dressing, disc(vec2(width / 2.0, height * 0.42), 0.125));
            kit.paint(&lower, Coat::Inset, BRIGHT_GLASS, disc(vec2(width / 2.0, height * 0.42), 0.09));
        }
        if kit.near() {
            kit.quoins(&lower, dressing);
        }
    }
    // Floodlights.
    for spoke in circle(4, 0.0) {
        kit.light((spoke * (width / 2.0 + 0.75)).extend(1.3), LAMPLIGHT, 1.9, 0.0);
    }
    kit.within(Frame::at(0.0, 0.0, height + BELFRY + 0.07), |kit| spire(kit, width, wall));
}

pub fn spire(kit: &mut Kit, width: f64, wall: Rgb) {
    let (roof, half) = (Material::floodlit(kit.palette.landmark_roof), width / 2.0);
    let corners = circle(4, 45.0).map(|spoke| spoke * (half - 0.07) * std::f64::consts::SQRT_2);
    let tip = match kit.palette.spire {
        Spire::Needle => {
            kit.lathe(8, &[[half * 1.08, 0.0], [half * 0.56, 0.34], [0.0, 1.62]], roof);
            corners.for_each(|corner| pinnacle(kit, corner, wall, roof.colour));
            1.6
        }
        Spire::Stave => {
            kit.lathe(4, &[[half * 1.62, 0.0], [half * 0.7, 0.32]], roof);
            kit.lathe(4, &[[half * 0.7, 0.32], [half * 0.7, 0.52]], wall);
            kit.lathe(4, &[[half * 1.05, 0.52], [half * 0.45, 0.76], [0.0, 1.66]], roof);
            1.64
        }
        Spire::Battlements => {
            battlements(kit, width, wall);
            corners.for_each(|corner| pinnacle(kit, corner, wall, wall.tone(-0.1)));
            kit.lathe(4, &[[half * 1.0, 0.0], [0.0, 0.62]], roof);
            return flag(kit, Vec3::Z * 0.6, 0.85, 0.5, RED);
        }
        Spire::Onion => {
            let bulb = |girth: f64, foot: f64| {
                [[0.62, 0.0], [1.0, 0.42], [0.88, 0.85], [0.3, 1.35]]
                    .map(|[radius, z]| [radius * girth, foot + z * girth])
            };
            kit.lathe(8, &[[half * 1.05, 0.0], [half * 0.56, 0.14]], roof);
            kit.lathe(12, &bulb(half * 0.9, 0.14), roof);
            let lantern = 0.14 + half * 1.2;
            kit.lathe(6, &[[half * 0.28, lantern], [half * 0.28, lantern + 0.22]], WHITE);
            kit.lathe(8, &bulb(half * 0.42, lantern + 0.22), roof);
            kit.lathe(6, &[[half * 0.126, lantern + 0.22 + half * 0.56], [0.0, 1.6]], roof);
            1.58
        }
        Spire::Pyramid => {
            kit.lathe(4, &[[half * 1.15, 0.0], [half * 1.15, 0.26]], wall);
            kit.lathe(4, &[[half * 1.36, 0.26], [0.0, 1.36]], roof);
            1.34
        }
        Spire::Dome => {
            kit.lathe(8, &[[half * 0.92, 0.0], [half * 0.92, 0.24]], wall);
            dome(kit, half * 0.9, 0.24, roof.colour);
            kit.lathe(6, &[[0.08, half * 1.08 + 0.2], [0.08, half * 1.08 + 0.42], [0.0, half * 1.08 + 0.56]], WHITE);
            half * 1.08 + 0.56
        }
    };
    kit.ball(Vec3::Z * tip, 0.05, GOLD);
    flag(kit, Vec3::Z * tip, 0.3, 0.24, GOLD);
}

fn pinnacle(kit: &mut Kit, at: Vec2, wall: Rgb, roof: Rgb) {
    kit.within(Frame::at(at.x, at.y, 0.0), |kit| {
        kit.drum(4, [0.1, 0.0], [0.1, 0.2], wall);
        kit.drum(4, [0.125, 0.2], [0.0, 0.5], roof);
    });
}

/// A pointed dome that springs at the height `spring`.
pub fn dome(kit: &mut Kit, radius: f64, spring: f64, colour: Rgb) {
    let profile: Vec<[f64; 2]> =
        steps(0.0, 90.0, 4).map(direction).map(|spoke| [spoke.x * radius, spring + spoke.y * radius * 1.2]).collect();
    kit.lathe(12, &profile[..3], Material::floodlit(colour));
    kit.lathe(12, &profile[2..], Material::floodlit(kit.palette.snowed(colour)));
}

/// Merlons round the edge of a square top.
pub fn battlements(kit: &mut Kit, width: f64, colour: Rgb) {
    for front in circle(4, 0.0) {
        let edge = front * width / 2.0;
        kit.within(Frame::at(edge.x, edge.y, 0.0).facing(front), |kit| {
            merlons(kit, [-width / 2.0, width / 2.0 - 0.09], colour)
        });
    }
}

/// A parapet with merlons, along the frame's `x`.
pub fn merlons(kit: &mut Kit, x: [f64; 2], colour: Rgb) {
    kit.block(x, [0.0, 0.09], [0.0, 0.08], colour);
    for middle in spread(x[0], x[1], if kit.mid() { ((x[1] - x[0]) / 0.26).round() as usize } else { 0 }) {
        let merlon = kit.block(about(middle, 0.072), [0.0, 0.09], [0.08, 0.19], colour);
        kit.repaint(merlon.top(), colour.tone(0.35));
    }
}
