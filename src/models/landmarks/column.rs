//! A sailors' column: on a square hall, an obelisk, or a banded shaft with a gilded figure on top.

use super::figure;
use super::tower::DOOR;
use crate::geom::{Rgb, Vec2, circle, lerp, polygon, spread, steps, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::models::marks::disc;
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, IRON, LAMPLIGHT, WHITE};

const SIDES: usize = 12;
const HALL: f64 = 1.25;
const EAVES: f64 = 1.1;
const GALLERY: f64 = 3.7;
/// The hall, and the shaft.
const STONES: [[Rgb; 2]; 6] = [
    [Rgb(0xd46c54), WHITE],
    [WHITE, Rgb(0xd46c54)],
    [Rgb(0xf4c464), Rgb(0x4c68b0)],
    [WHITE, Rgb(0x48a490)],
    [Rgb(0x78a8d8), Rgb(0xf8dc9c)],
    [WHITE, Rgb(0xf0a8a0)],
];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let [wall, shaft] = seed.stream("column").pick(&STONES);
    for (width, z) in [(size.x, [0.0, 0.09]), (size.x - 0.3, [0.09, 0.18])] {
        let step = kit.block(centred(width), centred(width), z, kit.palette.stone.tone(0.25));
        kit.repaint(step.top(), WHITE);
    }
    let hall = kit.block(centred(HALL), centred(HALL), [0.18, EAVES], wall);
    for side in hall.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.quoins(&panel, GOLD.tone(0.5));
        kit.opening(&panel, vec2(HALL / 2.0, 0.0), vec2(0.3, 0.62), GOLD, DOOR);
        for u in [0.27, HALL - 0.27] {
            kit.opening(&panel, vec2(u, 0.3), vec2(0.12, 0.3), GOLD, BRIGHT_GLASS);
        }
    }
    let cornice = kit.block(centred(HALL + 0.14), centred(HALL + 0.14), [EAVES, EAVES + 0.1], WHITE);
    kit.repaint(cornice.top(), kit.palette.snowed(kit.palette.landmark_roof));
    if seed.stream("obelisk").chance(0.5) {
        obelisk(kit, shaft)
    } else {
        pillar(kit, shaft)
    }
    for (spoke, z) in circle(4, 0.0).flat_map(|spoke| [(spoke, 1.0), (spoke, 2.6)]) {
        kit.light((spoke * 1.3).extend(z), LAMPLIGHT, 1.7, 0.0);
    }
}

fn obelisk(kit: &mut Kit, stone: Rgb) {
    const SHOULDER: f64 = GALLERY + 0.95;
    let square = |width: f64, z: f64| rectangle(centred(width), centred(width), z);
    kit.block(centred(0.98), centred(0.98), [EAVES + 0.1, EAVES + 0.3], WHITE);
    let needle = kit.loft(&square(0.78, EAVES + 0.3), &square(0.46, SHOULDER), stone);
    kit.omit(needle.top());
    kit.loft(&square(0.46, SHOULDER), &square(0.02, SHOULDER + 0.55), Material::floodlit(GOLD));
    for side in needle.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Band, GOLD, [0.2, 0.3]);
        let middle = panel.width / 2.0;
        kit.paint(&panel, Coat::Trim, GOLD, disc(vec2(middle, panel.height - 0.3), 0.13));
        // Lines of an inscription.
        for (v, half) in spread(0.45, panel.height - 0.55, 16).zip([0.13, 0.08, 0.11].into_iter().cycle()) {
            kit.rect(&panel, Coat::Joint, stone.mix(GOLD, 0.7), about(middle, half), about(v, 0.022));
        }
    }
}

fn pillar(kit: &mut Kit, shaft: Rgb) {
    kit.lathe(SIDES, &[[0.5, EAVES + 0.1], [0.5, EAVES + 0.2], [0.36, EAVES + 0.32]], WHITE);
    let drum = kit.drum(SIDES, [0.36, EAVES + 0.32], [0.28, GALLERY - 0.3], shaft);
    for side in drum.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        for v in steps(0.0, 1.0, 4).skip(1).take(3).map(|share| lerp(0.0, panel.height, share)) {
            kit.band(&panel, Coat::Band, GOLD, [v - 0.05, v + 0.05]);
        }
    }
    kit.lathe(SIDES, &[[0.28, GALLERY - 0.3], [0.42, GALLERY - 0.08]], GOLD);
    kit.block(centred(0.86), centred(0.86), [GALLERY - 0.08, GALLERY], WHITE);
    for (from, to) in
        polygon::edges(&rectangle(centred(0.8), centred(0.8), GALLERY)).filter(|_| kit.mid()).collect::<Vec<_>>()
    {
        kit.fence(from, to, 0.16, 0.13, IRON);
    }
    kit.drum(SIDES, [0.24, GALLERY], [0.22, GALLERY + 0.24], shaft);
    kit.within(Frame::at(0.0, 0.0, GALLERY + 0.24), |kit| figure::torchbearer(kit, 1.3));
}
