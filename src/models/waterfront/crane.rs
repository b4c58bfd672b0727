//! A lattice portal crane.

use crate::geom::{Rgb, Vec2, Vec3, circle, direction, polygon, smoothstep, steps, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::models::props::cargo;
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{BRIGHTS, IRON, LAMPLIGHT, RED, WHITE};

const PORTAL: f64 = 0.62;
const MAST: f64 = 0.19;
const CHORD: f64 = 0.045;
const BRACE: f64 = 0.024;
/// It catches the floodlight, or a load would hang from nothing at night.
const CABLE: Material = Material { colour: IRON, finish: Finish::Lantern { glow: Rgb(0xb8a898), wakes: 55 } };

pub fn build(kit: &mut Kit, size: Vec2, hook: Vec2, laden: bool, seed: Seed) {
    let turntable = if laden { 1.5 } else { 1.15 };
    for spoke in circle(4, 45.0).map(|spoke| spoke * std::f64::consts::SQRT_2) {
        let foot = spoke * (size.x / 2.0 - 0.07);
        kit.beam(foot.extend(0.08), (spoke * MAST).extend(PORTAL), 0.07, kit.palette.crane);
        kit.block(about(foot.x, 0.075), about(foot.y, 0.06), [0.0, 0.1], IRON);
    }
    kit.block(centred(0.52), centred(0.52), [PORTAL, PORTAL + 0.07], kit.palette.crane);
    let [lower, upper] = [PORTAL + 0.07, turntable].map(|z| rectangle(centred(2.0 * MAST), centred(2.0 * MAST), z));
    truss(kit, &lower, &upper);
    kit.drum(8, [0.28, turntable], [0.28, turntable + 0.06], IRON);

    let reach = kit.local(hook);
    let CranePose { slew, luff, hoist } = CranePose::of(kit, seed);
    let upper_works = |kit: &mut Kit| {
        let tip = vec3(0.0, -reach.length(), if laden { 1.15 } else { 0.9 });
        let tip = tip + vec3(0.0, tip.z, -tip.y) * luff;
        cab(kit);
        jib(kit, tip);
        if kit.mid() {
            let hook = tip.with_z(if laden { -0.35 } else { 0.0 } + hoist);
            kit.rod(tip, hook, 0.009, CABLE);
            kit.ball(hook, 0.045, RED);
            if laden {
                sling(kit, hook, reach.normalize() * vec2(-1.0, 1.0), seed.stream("load").pick(&BRIGHTS));
            }
        }
    };
    kit.within(Frame::at(0.0, 0.0, turntable + 0.06).facing(reach.normalize()), |kit| kit.moving(slew, upper_works));
}

/// Where a crane is in its round of work. It lifts its load clear before it swings, and swings back before it lowers.
pub struct CranePose {
    pub slew: Frame,
    /// How far the jib is raised, in radians.
    pub luff: f64,
    /// How far the hook is, in cells.
    pub hoist: f64,
}

impl CranePose {
    pub fn of(kit: &Kit, seed: Seed) -> Self {
        let age = kit.phase.age(1, seed.fraction()).unwrap_or(0.0);
        let [lifted, swung] = [[0.0, 0.26], [0.16, 0.47]].map(|[from, to]| smoothstep(from, to, age.min(1.0 - age)));
        Self { slew: Frame::HERE.facing(direction(14.0 * swung - 90.0)), luff: 0.16 * swung, hoist: 0.6 * lifted }
    }
}

/// Lattice sides between two rings.
fn truss(kit: &mut Kit, from: &[Vec3], to: &[Vec3]) {
    let ends: Vec<(Vec3, Vec3)> = from.iter().copied().zip(to.iter().copied()).collect();
    for ((a, b), (c, d)) in polygon::edges(&ends) {
        let face = kit.openwork(&[a, b, d, c]);
        let [a, b, c, d] = [a, b, c, d].map(|corner| face.locate(kit.place(corner)));
        kit.bar(&face, kit.palette.crane, a, b, 2.0 * CHORD * 0.8);
        kit.bar(&face, kit.palette.crane, c, d, 2.0 * CHORD * 0.8);
        let bays = (face.width / 0.22).round() as usize;
        let nodes: Vec<Vec2> = steps(0.0, 1.0, bays)
            .enumerate()
            .map(|(node, t)| if node % 2 == 0 { a.lerp(b, t) } else { c.lerp(d, t) })
            .collect();
        nodes.windows(2).for_each(|pair| kit.bar(&face, kit.palette.crane, pair[0], pair[1], BRACE));
    }
}

fn cab(kit: &mut Kit) {
    let cab = kit.block(centred(0.46), [-0.26, 0.3], [0.0, 0.34], kit.palette.crane);
    kit.block(centred(0.52), [-0.3, 0.33], [0.34, 0.38], WHITE);
    kit.block(centred(0.38), [0.3, 0.5], [0.02, 0.24], IRON.mix(kit.palette.crane, 0.45).mix(Rgb(0x803858), 0.3));
    for (side, u) in
        [(0, [0.05, 0.41]), (1, [0.04, 0.26]), (3, [0.3, 0.52])].into_iter().filter(|_| kit.mid()).collect::<Vec<_>>()
    {
        kit.rect(&kit.panel(cab.side(side)), Coat::Inset, BRIGHT_GLASS, u, [0.15, 0.29]);
    }
    kit.light(vec3(0.0, -0.45, -0.3), LAMPLIGHT, 1.9, 0.0);
}

fn jib(kit: &mut Kit, tip: Vec3) {
    let section = |centre: Vec3, size: f64| {
        [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.7)].map(|at| centre + vec3(at.x, at.y * 0.5, at.y * 0.87) * size)
    };
    truss(kit, &section(vec3(0.0, -0.28, 0.06), 0.13), &section(tip, 0.04));
    kit.light(tip + Vec3::Z * 0.12, Rgb(0xff5a4a), 0.0, 0.16);
    if kit.mid() {
        let apex = vec3(0.0, 0.14, 0.98);
        [-0.17, 0.17].into_iter().for_each(|x| kit.rod(vec3(x, 0.0, 0.38), apex, 0.018, kit.palette.crane));
        [tip + Vec3::Z * 0.02, vec3(0.0, 0.45, 0.24)].into_iter().for_each(|end| kit.rod(apex, end, 0.007, CABLE));
    }
}

/// A container on its chains, turned to `front` so that it hangs square to the quay.
fn sling(kit: &mut Kit, hook: Vec3, front: Vec2, colour: Rgb) {
    let top = hook.z - 0.22;
    kit.within(Frame::at(hook.x, hook.y, top - cargo::CONTAINER.z).facing(front), |kit| {
        cargo::container(kit, colour);
        for x in [-0.3, 0.3] {
            kit.rod(Vec3::Z * (cargo::CONTAINER.z + 0.2), vec3(x, 0.0, cargo::CONTAINER.z), 0.007, CABLE);
        }
    });
}
