//! Street furniture.

use super::awning::awning;
use super::people;
use super::umbrella::umbrella;
use crate::geom::{Rgb, Vec2, Vec3, circle, spread, steps, vec2, vec3};
use crate::models::kit::{Frame, Kit, about, centred, ring};
use crate::models::marks::disc;
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{BRIGHTS, CORAL, GOLD, IRON, LAMPLIGHT, RED, TEAL, TIMBER, WHITE};
use crate::themes::{Event, Manner};

const LAMP_GLASS: Material = Material::lantern(Rgb(0xfdf3d4), Rgb(0xfff4c8));
const LAMP_HEIGHT: f64 = 0.68;
const POOL: f64 = 1.6;

/// `bunting_to` is the next lamp, on the board's axes.
pub fn lamp(kit: &mut Kit, bunting_to: Option<Vec2>) {
    kit.light(Vec3::Z * (LAMP_HEIGHT + 0.05), LAMPLIGHT, POOL, if kit.mid() { 0.33 } else { 0.0 });
    if !kit.mid() {
        return;
    }
    kit.post(0.0, 0.0, [0.0, 0.11], 0.026, IRON);
    kit.post(0.0, 0.0, [0.11, LAMP_HEIGHT], 0.0135, IRON);
    lamp_head(kit, LAMP_HEIGHT);
    if let Some(to) = bunting_to.filter(|_| kit.near()) {
        bunting(kit, kit.local(to));
    }
}

/// A short one, for a wall.
pub fn stair_lamp(kit: &mut Kit) {
    const HEIGHT: f64 = 0.24;
    kit.light(Vec3::Z * (HEIGHT + 0.05), LAMPLIGHT, POOL, 0.28);
    kit.post(0.0, 0.0, [0.0, HEIGHT], 0.0135, IRON);
    lamp_head(kit, HEIGHT);
}

fn lamp_head(kit: &mut Kit, foot: f64) {
    if kit.locale.manner == Manner::Eaved {
        kit.drum(4, [0.062, foot], [0.07, foot + 0.11], LAMP_GLASS);
        kit.drum(4, [0.12, foot + 0.11], [0.02, foot + 0.16], IRON);
        return;
    }
    kit.drum(4, [0.035, foot], [0.062, foot + 0.1], LAMP_GLASS);
    kit.drum(4, [0.08, foot + 0.1], [0.0, foot + 0.17], IRON);
}

fn bunting(kit: &mut Kit, to: Vec2) {
    const SAG: f64 = 0.17;
    const PENNANT: Vec2 = vec2(0.045, 0.1);
    let (top, drop) = (LAMP_HEIGHT - 0.03, SAG + PENNANT.y + 0.01);
    let face = kit.openwork(&[Vec3::Z * top, to.extend(top), to.extend(top - drop), Vec3::Z * (top - drop)]);
    let cloth = |colour: Rgb| Material { colour, finish: Finish::Cloth };
    let hang = |u: f64| vec2(u, 0.006 + 4.0 * SAG * (u / face.width) * (1.0 - u / face.width));
    let string: Vec<Vec2> = steps(0.0, face.width, 8).map(hang).collect();
    string.windows(2).for_each(|pair| kit.bar(&face, cloth(IRON), pair[0], pair[1], 0.011));
    for (u, colour) in
        spread(0.08, face.width - 0.08, (face.width / 0.14) as usize).zip([RED, WHITE, TEAL, GOLD].into_iter().cycle())
    {
        if kit.event == Event::Festival || kit.locale.manner == Manner::Eaved {
            let paper = if kit.locale.manner == Manner::Eaved && colour != WHITE { RED } else { colour };
            kit.paint(
                &face,
                Coat::Body,
                Material::lantern(paper, paper.mix(LAMPLIGHT, 0.6)),
                disc(hang(u) + Vec2::Y * 0.052, 0.048),
            );
            continue;
        }
        let pennant = [hang(u - PENNANT.x), hang(u + PENNANT.x), hang(u) + Vec2::Y * PENNANT.y]
            .map(|corner| corner + Vec2::Y * 0.005);
        // By night the pale ones stand for a string of bulbs.
        let stuff = if [WHITE, GOLD].contains(&colour) { Material::lantern(colour, LAMPLIGHT) } else { cloth(colour) };
        kit.paint(&face, Coat::Body, stuff, pennant);
    }
}

pub fn bench(kit: &mut Kit, size: Vec2) {
    let x = centred(size.x - 0.04);
    kit.block(x, [-0.07, 0.05], [0.075, 0.095], TIMBER);
    kit.block(x, [0.05, 0.07], [0.11, 0.2], TIMBER);
    for x in [x[0] + 0.04, x[1] - 0.04] {
        kit.post(x, -0.05, [0.0, 0.075], 0.011, IRON);
        kit.post(x, 0.075, [0.0, 0.19], 0.011, IRON);
    }
}

pub fn stall(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("stall");
    let (x, half, colour) = (centred(size.x), size.y / 2.0, random.pick(&BRIGHTS));
    kit.block([x[0] + 0.05, x[1] - 0.05], [0.04 - half, 0.04], [0.0, 0.18], TIMBER);
    for y in [-half, half] {
        awning(kit, x, vec2(0.0, 0.6), vec2(y, 0.46), colour);
        x.into_iter().for_each(|x| kit.post(x * 0.92, y * 0.85, [0.0, 0.47], 0.012, WHITE));
    }
    if kit.near() {
        for middle in spread(x[0] + 0.06, x[1] - 0.06, 3) {
            kit.block(
                about(middle, 0.085),
                [0.06 - half, 0.01],
                [0.18, 0.215],
                random.pick(&[RED, GOLD, CORAL, kit.palette.leaf]),
            );
        }
        kit.within(Frame::at(0.1, 0.13, 0.0), |kit| people::person(kit, seed));
    }
}

/// A café table under an umbrella.
pub fn table(kit: &mut Kit, seed: Seed) {
    let mut random = seed.stream("table");
    let colour = random.pick(&[RED, CORAL, TEAL, GOLD]);
    if kit.weather.is_wet() {
        // Furled.
        kit.post(0.0, 0.0, [0.0, 0.2], 0.015, TIMBER);
        kit.drum(6, [0.045, 0.2], [0.0, 0.52], colour);
    } else {
        umbrella(kit, 0.28, colour);
    }
    kit.drum(8, [0.1, 0.13], [0.1, 0.15], WHITE);
    for spoke in circle(3, random.range(0.0, 120.0)) {
        kit.within(Frame::at(spoke.x * 0.19, spoke.y * 0.19, 0.0), |kit| {
            kit.drum(5, [0.03, 0.0], [0.042, 0.085], TIMBER)
        });
    }
}

pub fn fountain(kit: &mut Kit, size: Vec2) {
    let (stone, water, radius) = (kit.palette.stone.tone(0.4), kit.palette.snowed(kit.palette.waters[2]), size.x / 2.0);
    for (radius, foot, rim) in [(radius, [radius, 0.0], 0.11), (radius * 0.42, [0.04, 0.27], 0.34)] {
        let basin = kit.drum(12, foot, [radius, rim], stone);
        let surface = ring(12, radius - 0.045, rim).into_iter().map(|corner| kit.place(corner)).collect::<Vec<_>>();
        kit.paint_at(
            &kit.panel(basin.top()),
            Coat::Inset,
            Material { colour: water, finish: if kit.palette.snow > 0.0 { Finish::Matte } else { Finish::Water } },
            surface,
        );
    }
    kit.post(0.0, 0.0, [0.11, 0.28], 0.04, stone);
    // In winter it is turned off.
    if kit.palette.snow > 0.0 {
        return;
    }
    let jet = Material { colour: Rgb(0xc0f4ff), finish: Finish::Water };
    kit.drum(5, [0.022, 0.34], [0.006, 0.62], jet);
    kit.light(Vec3::Z * 0.45, Rgb(0xbfe8ff), 0.0, 0.3);
    for spoke in circle(if kit.near() { 5 } else { 0 }, 15.0) {
        let fall = |t: f64| (spoke * radius * 0.62 * t).extend(0.35 + t - 1.24 * t * t);
        kit.tube(&[0.0, 0.2, 0.35, 0.5, 0.7, 1.0].map(fall), 0.006, jet);
    }
}

/// Under deep eaves, its place is taken by a stone lantern.
pub fn statue(kit: &mut Kit) {
    let (stone, bronze) = (kit.palette.stone.tone(0.3), Rgb(0x4f9c8c));
    if kit.locale.manner == Manner::Eaved {
        kit.lathe(6, &[[0.18, 0.0], [0.07, 0.12], [0.07, 0.36], [0.15, 0.44]], stone);
        kit.drum(6, [0.09, 0.44], [0.09, 0.58], LAMP_GLASS);
        return kit.lathe(6, &[[0.2, 0.58], [0.06, 0.7], [0.0, 0.8]], stone);
    }
    kit.block(centred(0.38), centred(0.38), [0.0, 0.07], stone);
    kit.block(centred(0.22), centred(0.22), [0.07, 0.4], stone);
    kit.drum(6, [0.075, 0.4], [0.05, 0.7], bronze);
    kit.ball(Vec3::Z * 0.75, 0.048, bronze);
    kit.rod(vec3(0.03, 0.0, 0.65), vec3(0.06, -0.16, 0.76), 0.016, bronze);
}
