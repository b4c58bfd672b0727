//! Rocks: on the shore, along the breakwater and in the fields.

use crate::geom::{Rgb, Vec2, Vec3, circle, vec2, vec3};
use crate::models::kit::{Frame, Kit, Ring};
use crate::models::marks::blob;
use crate::random::{Seed, Stream};
use crate::scene::{Coat, Material};

/// An uneven stump, whose radii and height are `size`.
pub fn rock(kit: &mut Kit, size: Vec3, random: &mut Stream) {
    let colour = kit.palette.rock.mix(Rgb(0xc0a8a8), 0.25).tone(random.pick(&[-0.2, -0.08, 0.0, 0.14]));
    let foot: Ring = circle(random.int(5, 6) as usize, random.range(0.0, 360.0))
        .map(|spoke| (spoke * random.range(0.85, 1.1)).extend(0.0) * size)
        .collect();
    // Sliding each corner toward one apex keeps the sides flat, however the top is tilted.
    let apex = vec3(random.jitter(0.5), random.jitter(0.5), random.range(1.7, 2.2)) * size;
    let tilt = vec3(random.jitter(0.4), random.jitter(0.4), 1.0);
    // A low one's top may tilt into the water. Released pictures have such rocks, and real places don't.
    let evenness = if kit.locale.is_of_a_piece() { (size.z / size.x / 0.7).min(1.0) } else { 1.0 };
    let tilt = (tilt * evenness).with_z(1.0);
    let top: Ring =
        foot.iter().map(|&corner| corner.lerp(apex, (size.z - tilt.dot(corner)) / tilt.dot(apex - corner))).collect();
    let rock = kit.loft(&foot, &top, colour);
    kit.repaint(rock.top(), colour.tone(0.14));
}

/// A few rocks in the sea, in their own shallows.
pub fn skerry(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("skerry");
    for (at, girth) in
        [(vec2(0.0, 0.0), 0.3), (vec2(0.26, -0.16), 0.17), (vec2(-0.2, 0.24), 0.2), (vec2(-0.24, -0.2), 0.12)]
    {
        let bulk = Vec3::splat(girth * size.x).with_z(girth * random.range(1.2, 2.4));
        kit.within(Frame::at(at.x * size.x, at.y * size.x, 0.0), |kit| rock(kit, bulk, &mut random));
    }
    if kit.mid() {
        kit.on_water(Coat::Trim, shallows(kit), &blob(Vec2::ZERO, size.x * 0.7, &mut random));
        kit.ripple_rings(size * 0.48, &mut random);
    }
}

/// The lighter water over sunken rocks.
pub fn shallows(kit: &Kit) -> Material {
    Material::veil(kit.palette.waters[2], 16)
}

/// One rock of a heap in the water, of about a size and near a place.
pub fn riprap(kit: &mut Kit, near: Vec2, size: f64, random: &mut Stream) {
    let (at, size) = (near + vec2(random.jitter(0.04), random.jitter(0.04)), size * random.range(0.82, 1.2));
    // Of one height, they would be a row of teeth.
    let height = size * random.range(0.4, 0.75) + size * size * random.range(0.4, 3.4);
    kit.within(Frame::at(at.x, at.y, 0.0), |kit| rock(kit, vec3(size, size, height), random));
}
