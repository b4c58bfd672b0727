//! Rocks: on the shore, along the breakwater and in the fields.

use crate::geom::{Vec3, circle, vec3};
use crate::models::kit::{Kit, Ring};
use crate::random::Stream;

/// An uneven stump, whose radii and height are `size`.
pub fn rock(kit: &mut Kit, size: Vec3, random: &mut Stream) {
    let colour = kit.palette.rock.tone(random.pick(&[-0.12, 0.0, 0.0, 0.16]));
    let foot: Ring = circle(random.int(5, 6) as usize, random.range(0.0, 360.0))
        .map(|spoke| (spoke * random.range(0.85, 1.1)).extend(0.0) * size)
        .collect();
    // Sliding each corner toward one apex keeps the sides flat, however the top is tilted.
    let apex = vec3(random.jitter(0.5), random.jitter(0.5), random.range(1.9, 2.6)) * size;
    let tilt = vec3(random.jitter(0.4), random.jitter(0.4), 1.0);
    let top: Ring =
        foot.iter().map(|&corner| corner.lerp(apex, (size.z - tilt.dot(corner)) / tilt.dot(apex - corner))).collect();
    let rock = kit.loft(&foot, &top, colour);
    kit.repaint(rock.top(), colour.tone(0.14));
}
