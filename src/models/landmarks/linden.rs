//! A dancing linden: a vast old tree, with a floor built round its trunk and lanterns on the rail.

use crate::geom::{Vec2, Vec3, circle, spread, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, ring};
use crate::models::props::people;
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{BRIGHTS, DARK_TIMBER, LAMPLIGHT, RED, TIMBER, WHITE};

const FLOOR: f64 = 0.62;
const FORK: f64 = 1.55;
/// Each ring of the crown: its count of clumps, their distance from the trunk, their height and their radius.
const CLUMPS: [(usize, f64, f64, f64); 5] =
    [(11, 1.4, 2.6, 0.42), (9, 1.22, 3.05, 0.48), (7, 0.88, 3.52, 0.48), (4, 0.45, 3.88, 0.46), (1, 0.0, 4.1, 0.42)];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("linden");
    let leaf = random.pick(&[kit.palette.ornamentals[0], kit.palette.canopy[0]]);
    let radius = size.x / 2.0 - 0.1;
    let plinth = kit.drum(8, [radius, 0.0], [radius, FLOOR - 0.07], WHITE);
    for side in plinth.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        for u in spread(0.05, panel.width - 0.05, 3) {
            kit.opening(&panel, vec2(u, 0.0), vec2(0.2, 0.42), RED, BRIGHT_GLASS);
        }
    }
    let floor = kit.drum(8, [radius + 0.08, FLOOR - 0.07], [radius + 0.08, FLOOR], RED);
    kit.repaint(floor.top(), kit.palette.snowed(TIMBER.tone(0.25)));
    if kit.mid() {
        kit.railing(&ring(8, radius + 0.03, FLOOR), 0.2, 6, WHITE);
    }
    kit.lathe(12, &[[0.46, FLOOR], [0.36, FLOOR + 0.25], [0.32, FORK], [0.45, FORK + 0.7]], DARK_TIMBER);
    if kit.mid() {
        well(kit, radius, seed);
    }
    for spoke in circle(6, random.range(0.0, 60.0)) {
        let bough = [(0.34, FORK - 0.05), (0.8, FORK + 0.4), (1.2, FORK + 0.9)].map(|(out, z)| (spoke * out).extend(z));
        kit.tube(&bough, 0.085, DARK_TIMBER);
    }
    kit.foliage(Vec3::Z * 3.1, 1.05, leaf.tone(-0.15));
    for (count, out, height, girth) in CLUMPS {
        for spoke in circle(count, random.range(0.0, 360.0)) {
            let centre = (spoke * out * random.range(0.92, 1.05)).extend(height + random.jitter(0.1));
            kit.foliage(centre, girth * random.range(0.9, 1.1), leaf.tone(random.pick(&[-0.06, 0.0, 0.08])));
        }
    }
    for (at, colour) in ring(8, radius + 0.03, FLOOR + 0.45).into_iter().zip(BRIGHTS.into_iter().cycle()) {
        kit.post(at.x, at.y, [FLOOR, at.z], 0.018, WHITE);
        kit.ball(at, 0.07, Material::lantern(colour, LAMPLIGHT));
    }
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * 1.7).extend(1.8), LAMPLIGHT, 2.2, 0.0));
}

/// Shrubs fill the well that the trunk comes up through, and people stand on the floor round it.
fn well(kit: &mut Kit, radius: f64, seed: Seed) {
    let mut random = seed.stream("well");
    for spoke in circle(13, 0.0) {
        let girth = random.range(0.11, 0.16);
        let colour = random.pick(&[kit.palette.leaf, kit.palette.leaf.tone(0.1), kit.palette.blooms]);
        kit.foliage((spoke * 0.58).extend(FLOOR + girth * 0.7), girth, kit.palette.snowed(colour));
    }
    for (spoke, number) in circle(7, random.range(0.0, 60.0)).zip(0..).filter(|_| kit.near()).collect::<Vec<_>>() {
        let at = spoke * (radius - random.range(0.22, 0.3)) + spoke.perp() * random.jitter(0.15);
        kit.within(Frame::at(at.x, at.y, FLOOR), |kit| people::person(kit, seed.at(number, 0)));
    }
}
