//! What stands in the countryside: haystacks, livestock and standing stones.

use super::rocks;
use crate::geom::{Rgb, Vec2, circle, vec2, vec3};
use crate::models::kit::{Frame, Kit, centred};
use crate::models::marks::disc;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{DARK_TIMBER, IRON, STRAW, WHITE};

pub fn haystack(kit: &mut Kit, size: Vec2) {
    let radius = size.x / 2.0;
    kit.lathe(7, &[[radius * 0.85, 0.0], [radius, 0.17], [radius * 0.6, 0.33], [0.0, 0.42]], STRAW.tone(-0.06));
}

pub fn sheep(kit: &mut Kit) {
    [(-0.03, -0.04), (0.03, 0.05)].into_iter().for_each(|(x, y)| kit.post(x, y, [0.0, 0.07], 0.012, IRON));
    kit.ball(vec3(0.0, 0.035, 0.12), 0.078, WHITE);
    kit.ball(vec3(0.0, -0.035, 0.12), 0.074, WHITE);
    kit.ball(vec3(0.0, -0.125, 0.13), 0.036, IRON.tone(0.1));
}

pub fn cow(kit: &mut Kit, seed: Seed) {
    let patches = seed.stream("cow").pick(&[IRON, Rgb(0xa86440)]);
    let body = kit.block(centred(0.13), [-0.11, 0.18], [0.09, 0.22], WHITE);
    kit.block(centred(0.08), [-0.2, -0.11], [0.14, 0.23], patches);
    for (x, y) in [(-0.045, -0.08), (0.045, -0.08), (-0.045, 0.15), (0.045, 0.15)] {
        kit.post(x, y, [0.0, 0.09], 0.015, DARK_TIMBER);
    }
    for face in [body.side(1), body.side(3), body.top()] {
        kit.paint_within(&kit.panel(face), Coat::Inset, patches, &disc(vec2(0.1, 0.11), 0.07));
    }
}

pub fn standing_stones(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("stones");
    for at in circle(8, random.range(0.0, 45.0)).map(|spoke| spoke * size.x * 0.38).chain([Vec2::ZERO]) {
        let size = if at == Vec2::ZERO { vec3(0.24, 0.17, 0.14) } else { vec3(0.12, 0.09, random.range(0.36, 0.62)) };
        kit.within(Frame::at(at.x, at.y, 0.0), |kit| rocks::rock(kit, size, &mut random));
    }
}
