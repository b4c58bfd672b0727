//! What stands on roofs: chimneys, smoke, dormers, terraces and flags.

use super::roofs::Roof;
use crate::geom::{Rgb, Vec2, Vec3, smoothstep, steps, vec2, vec3};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::props::garden;
use crate::models::props::umbrella::umbrella;
use crate::random::Stream;
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{BRIGHTS, GOLD, WHITE};

const TERRACOTTA: Rgb = Rgb(0xd4764c);
/// Smoke, flags and sails all follow this wind, on the board's axes.
const WIND: Vec2 = vec2(-0.6, 0.8);

/// A stack that rises from `foot` to a little above the height `clear`.
pub fn chimney(kit: &mut Kit, foot: Vec3, clear: f64, colour: Rgb, smoking: bool) {
    let top = clear + 0.17;
    kit.block(about(foot.x, 0.065), about(foot.y, 0.095), [foot.z, top], colour);
    let cap = kit.block(about(foot.x, 0.082), about(foot.y, 0.112), [top, top + 0.035], colour.tone(0.3));
    kit.repaint(cap.top(), colour.tone(-0.15));
    for offset in [-0.045, 0.045] {
        kit.post(foot.x, foot.y + offset, [top + 0.035, top + 0.115], 0.026, TERRACOTTA);
    }
    if smoking {
        smoke(kit, foot.with_z(top + 0.17), 0.8);
    }
}

/// Puffs that swell and thin as the wind takes them.
pub fn smoke(kit: &mut Kit, source: Vec3, size: f64) {
    const OPACITIES: [u8; 8] = [60, 52, 44, 34, 34, 24, 14, 14];
    let (wind, count) = (kit.local(WIND).extend(0.0), OPACITIES.len() as f64);
    let rising = |age: f64| (age * count, (66.0 * smoothstep(0.0, 0.08, age) * (1.0 - age)) as u8);
    for (puff, opacity) in OPACITIES.into_iter().enumerate() {
        let (rank, opacity) = kit.phase.age(2, puff as f64 / count).map_or((puff as f64, opacity), rising);
        let age = rank * 0.6;
        let drift = wind * (0.022 * age * age + 0.02 * age) + Vec3::Z * (0.125 * age - 0.004 * age * age);
        let eddy = wind * if puff % 2 == 0 { -0.012 } else { 0.012 } * age;
        let (centre, radius) = (source + (drift + eddy) * size, (0.045 + 0.02 * age) * size);
        kit.moving(Frame::HERE, |kit| kit.ball(centre, radius, Material::veil(WHITE, opacity)));
    }
}

/// A dormer on the slope that faces `side` along the frame's `x`.
pub fn dormer(kit: &mut Kit, roof: &Roof, side: f64, y: f64, wall: Rgb, glass: Material) {
    const WIDTH: f64 = 0.23;
    const HEIGHT: f64 = 0.19;
    let out = roof.size.x * 0.46;
    let sill = roof.height_at(out);
    let depth = ((HEIGHT + 0.1) * roof.size.x / (2.0 * roof.rise)).min(out);
    kit.within(Frame::at(side * out, y, sill).facing(Vec2::X * side), |kit| {
        let half = WIDTH / 2.0;
        let body = kit.extrude(
            &[[-half, 0.0], [half, 0.0], [half, HEIGHT], [0.0, HEIGHT + 0.09], [-half, HEIGHT]],
            [0.0, depth],
            wall,
        );
        [body.side(2), body.side(3), body.top()].into_iter().for_each(|face| kit.omit(face));
        kit.window(&kit.panel(body.bottom()), vec2(half, 0.04), vec2(0.12, 0.14), WHITE, glass);
        for edge in [-half - 0.025, half + 0.025] {
            let corners = [(edge, -0.035), (edge, depth), (0.0, depth), (0.0, -0.035)];
            kit.sheet(
                &corners.map(|(x, y)| vec3(x, y, HEIGHT + 0.105 - x.abs() * 0.09 / half)),
                kit.palette.snowed(roof.colour.tone(0.06)),
            );
        }
    });
}

/// A flat roof with a parapet, lived on.
pub fn terrace(kit: &mut Kit, size: Vec2, eaves: f64, wall: Rgb, random: &mut Stream) {
    const PARAPET: f64 = 0.06;
    let (x, y) = (centred(size.x), centred(size.y));
    let inner = [y[0] + PARAPET, y[1] - PARAPET];
    let floor =
        kit.plate(&crate::models::kit::rectangle(x, y, eaves), Vec3::Z, TERRACOTTA.mix(kit.palette.paving, 0.55));
    if !kit.mid() {
        return;
    }
    for (x, y) in
        [(x, [y[0], inner[0]]), (x, [inner[1], y[1]]), ([x[0], x[0] + PARAPET], inner), ([x[1] - PARAPET, x[1]], inner)]
    {
        let parapet = kit.block(x, y, [eaves, eaves + 0.11], wall);
        kit.repaint(parapet.top(), WHITE);
    }
    let hand = random.pick(&[-1.0, 1.0]);
    let hut =
        kit.block(about(hand * (x[1] - 0.26), 0.2), [inner[1] - 0.36, inner[1]], [eaves, eaves + 0.4], wall.tone(0.25));
    kit.repaint(hut.top(), WHITE);
    kit.rect(&kit.panel(hut.side(0)), Coat::Inset, kit.palette.joinery[1], about(0.2, 0.075), [0.0, 0.3]);
    if kit.near() {
        kit.ribs(&floor, TERRACOTTA.mix(kit.palette.paving, 0.35), 0.2);
        // On a shallow roof it would run into the hut.
        if size.y > 1.1 {
            kit.within(Frame::at(-hand * 0.12, y[0] + 0.38, eaves), |kit| umbrella(kit, 0.24, random.pick(&BRIGHTS)));
        }
        kit.within(Frame::at(hand * (x[1] - 0.17), y[0] + 0.17, eaves), |kit| {
            garden::tub(kit, random.pick(&[kit.palette.leaf, Rgb(0xe8609c)]))
        });
    }
}

/// A pole with a pennant streaming from it.
pub fn flag(kit: &mut Kit, foot: Vec3, height: f64, length: f64, colour: Rgb) {
    let (top, fly) = (foot + Vec3::Z * height, kit.local(vec2(-0.28, 0.96)).extend(0.0) * length);
    kit.rod(foot, top, 0.013, GOLD.tone(0.1));
    let (hoist, tip) = ([top, top - Vec3::Z * (length * 0.5)], top + fly - Vec3::Z * (length * 0.3));
    let (cloth, phase) = (Material { colour, finish: Finish::Cloth }, kit.phase);
    if !phase.moves() {
        kit.sheet(&[hoist[0], hoist[1], tip], cloth);
        return;
    }
    // Waves run out along it, through upright strips.
    let seam = |along: f64| {
        let wave = phase.wave(6, foot.element_sum() * 2.7 - along * 0.9);
        hoist.map(|end| end.lerp(tip, along) + (fly.cross(Vec3::Z) * 0.2 + Vec3::Z * (length * 0.08)) * (wave * along))
    };
    let seams = Vec::from_iter(steps(0.0, 1.0, if length > 0.2 { 4 } else { 2 }).map(seam));
    for pair in seams.windows(2) {
        kit.moving(Frame::HERE, |kit| kit.sheet(&[pair[0][0], pair[0][1], pair[1][1], pair[1][0]], cloth));
    }
}
