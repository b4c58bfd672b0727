//! What stands in the countryside: barns, haystacks, livestock and standing stones.

use crate::geom::{Rgb, Vec2, circle, vec2, vec3};
use crate::grid::Gable;
use crate::models::buildings::gables;
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::{disc, line};
use crate::models::palette::{DARK_TIMBER, IRON, LAMPLIGHT, WHITE};
use crate::models::props::rocks;
use crate::random::Seed;
use crate::scene::Coat;

const STRAW: Rgb = Rgb(0xeec064);

pub fn barn(kit: &mut Kit, size: Vec2, seed: Seed) {
    const EAVES: f64 = 0.72;
    const DOOR: Vec2 = vec2(0.6, 0.56);
    let (palette, mut random) = (kit.palette, seed.stream("barn"));
    let wall = random.pick(palette.warehouse_walls);
    let body = kit.block(centred(size.x), centred(size.y), [0.0, EAVES], wall);
    kit.omit(body.top());
    let roof = Roof {
        size,
        eaves: EAVES,
        rise: size.x * palette.pitch.clamp(0.36, 0.52),
        colour: random.pick(palette.scheme.roofs),
        edge: WHITE,
        seed,
    };
    let gables = gables::roofed(kit, &roof, Gable::Plain, wall, [true; 4]);
    kit.light(vec3(0.0, -size.y / 2.0 - 0.3, 0.7), LAMPLIGHT, 1.2, 0.0);
    for (gable, side) in gables.iter().zip([0, 2]).filter(|_| kit.mid()).collect::<Vec<_>>() {
        let (panel, u) = (kit.panel(body.side(side)), about(size.x / 2.0, DOOR.x / 2.0));
        kit.rect(&panel, Coat::Frame, WHITE, [u[0] - 0.03, u[1] + 0.03], [0.0, DOOR.y + 0.03]);
        kit.rect(&panel, Coat::Inset, wall.tone(-0.3), u, [0.0, DOOR.y]);
        [[u[0], u[1]], [u[1], u[0]]].into_iter().for_each(|[from, to]| {
            kit.paint(&panel, Coat::Accent, WHITE, line(vec2(from, 0.02), vec2(to, DOOR.y), 0.028))
        });
        kit.opening(gable, vec2(size.x / 2.0, 0.06), vec2(0.2, 0.24), WHITE, STRAW);
    }
    if kit.near() {
        body.sides().for_each(|side| kit.ribs(&kit.panel(side), wall.tone(-0.13), 0.1));
    }
}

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
