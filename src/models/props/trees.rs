//! Trees. `girth` is the width of the lot, which the crown overhangs a little.

use crate::geom::{Rgb, Vec3, circle, direction, lerp};
use crate::grid::Species;
use crate::models::kit::{Frame, Kit};
use crate::random::{Seed, Stream};
use crate::scene::{Finish, Material};
use crate::themes::palette::{DARK_TIMBER, TIMBER, WHITE};

const NEEDLES: Rgb = Rgb(0x2f8462);

/// A round-headed tree.
struct Broadleaf {
    leaf: Rgb,
    bark: Rgb,
    /// The height of the trunk below the crown.
    bole: f64,
    /// Half the crown's width, and half its height.
    crown: [f64; 2],
}

pub fn build(kit: &mut Kit, species: Species, girth: f64, seed: Seed) {
    let mut random = seed.stream("tree");
    let leaf = random.pick(&kit.palette.canopy);
    let reach = girth * 0.62 + 0.08;
    let oak = Broadleaf { leaf, bark: DARK_TIMBER, bole: 0.3, crown: [reach, reach] };
    let tree = match species {
        Species::Oak => oak,
        Species::Blossom => Broadleaf { leaf: kit.palette.ornamentals[0], crown: [reach * 0.9, reach * 0.85], ..oak },
        Species::Maple => Broadleaf { leaf: kit.palette.ornamentals[1], crown: [reach * 0.9, reach], ..oak },
        Species::Birch => {
            Broadleaf { leaf: leaf.tone(0.14), bark: WHITE, bole: 0.38, crown: [reach * 0.72, reach * 1.15] }
        }
        Species::Olive => Broadleaf { leaf: Rgb(0x93ae78), bole: 0.32, crown: [reach * 0.9, reach * 0.66], ..oak },
        Species::StonePine => Broadleaf {
            leaf: kit.palette.leaf.mix(NEEDLES, 0.5),
            bole: 0.62 + girth * 0.25,
            crown: [reach * 1.15, reach * 0.52],
            ..oak
        },
        Species::Bougainvillea => Broadleaf {
            leaf: kit.palette.snowed(Rgb(0xe8509c)),
            bole: 0.22,
            crown: [reach * 0.85, reach * 0.75],
            ..oak
        },
        Species::Flamboyant => Broadleaf { leaf: Rgb(0xf06038), bole: 0.5, crown: [reach * 1.05, reach * 0.55], ..oak },
        Species::BlackPine => return black_pine(kit, reach, &mut random),
        Species::Fir => return fir(kit, girth, &mut random),
        Species::Cypress => return cypress(kit, girth, &mut random),
        Species::Palm => return palm(kit, girth, &mut random),
    };
    tree.build(kit, &mut random);
}

impl Broadleaf {
    fn build(&self, kit: &mut Kit, random: &mut Stream) {
        let [wide, tall] = self.crown;
        let (centre, size) = (Vec3::Z * (self.bole + tall * 0.85), wide.min(tall * 1.7));
        kit.post(0.0, 0.0, [0.0, centre.z], 0.028 + wide * 0.04, self.bark);
        kit.foliage(centre, size * if kit.mid() { 0.8 } else { 1.0 }, self.leaf.tone(-0.08));
        // Count, distance from the trunk, height, and size: each a share of the crown's.
        let tiers = [(5, 0.6, -0.3, 0.5), (3, 0.42, 0.32, 0.52), (1, 0.05, 0.66, 0.46)];
        for (count, out, up, share) in tiers.into_iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
            for spoke in circle(count, random.range(0.0, 360.0)) {
                let offset = (spoke * wide * out * random.range(0.9, 1.15)).extend(tall * (up + random.jitter(0.1)));
                kit.foliage(centre + offset, size * share * random.range(0.9, 1.12), self.leaf);
            }
        }
    }
}

fn fir(kit: &mut Kit, girth: f64, random: &mut Stream) {
    const TIERS: usize = 4;
    let (height, colour) = (girth * 1.5 + random.range(0.5, 0.8), NEEDLES.tone(random.pick(&[-0.08, 0.0, 0.08])));
    kit.post(0.0, 0.0, [0.0, 0.22], 0.045, DARK_TIMBER);
    if !kit.mid() {
        kit.drum(5, [girth * 0.55, 0.2], [0.0, height], colour);
        return;
    }
    for tier in 0..TIERS {
        let [from, to] = [tier, tier + 1].map(|edge| edge as f64 / TIERS as f64);
        let radius = girth * lerp(0.58, 0.12, from);
        let top = if tier + 1 == TIERS { 0.0 } else { radius * 0.45 };
        let cone = kit.drum(
            7,
            [radius, lerp(0.2, height - 0.12, from)],
            [top, lerp(0.2, height - 0.12, to) + if top == 0.0 { 0.12 } else { 0.0 }],
            colour,
        );
        kit.omit(cone.top());
        kit.snow_on(cone);
    }
}

/// A crooked trunk, with its needles in flat pads.
fn black_pine(kit: &mut Kit, reach: f64, random: &mut Stream) {
    let (height, bearing) = (0.55 + reach * 1.3, random.range(0.0, 360.0));
    let trunk = [(0.0, 0.02), (0.14, 0.35), (-0.1, 0.68), (0.04, 0.95)]
        .map(|(out, up)| (direction(bearing) * out * reach).extend(up * height));
    kit.tube(&trunk, 0.036, DARK_TIMBER);
    // How far up the trunk, which way, how far out and how wide.
    let pads = [
        (3, 0.0, 0.0, 0.58),
        (2, 170.0, 0.42, 0.56),
        (1, 10.0, 0.42, 0.56),
        (2, 60.0, 0.5, 0.44),
        (1, 250.0, 0.5, 0.46),
    ];
    for (joint, turn, out, width) in pads.into_iter().take(if kit.mid() { 5 } else { 3 }) {
        let at = trunk[joint] + (direction(bearing + turn) * out * reach).extend(turn / 2500.0);
        let (radius, colour) = (width * reach, NEEDLES.tone(random.pick(&[-0.1, 0.0, 0.06])));
        kit.within(Frame::at(at.x, at.y, at.z), |kit| {
            kit.lathe(7, &[[radius * 0.9, -0.02], [radius, 0.04]], Material { colour, finish: Finish::Faceted });
            let top = kit.palette.snowed(colour.tone(0.1));
            kit.drum(
                7,
                [radius, 0.04],
                [radius * 0.45, 0.06 + radius * 0.36],
                Material { colour: top, finish: Finish::Faceted },
            );
        });
        if out > 0.0 && kit.mid() {
            kit.rod(trunk[joint], at, 0.018, DARK_TIMBER);
        }
    }
}

fn cypress(kit: &mut Kit, girth: f64, random: &mut Stream) {
    const SPINDLE: [[f64; 2]; 5] = [[0.55, 0.06], [1.0, 0.22], [0.9, 0.5], [0.5, 0.8], [0.0, 1.0]];
    let (radius, height) = (0.11 + girth * 0.13, girth * 1.1 + random.range(0.7, 1.1));
    kit.post(0.0, 0.0, [0.0, 0.14], 0.035, DARK_TIMBER);
    let colour = NEEDLES.mix(kit.palette.leaf, random.pick(&[0.15, 0.3]));
    kit.lathe(
        if kit.mid() { 7 } else { 4 },
        &SPINDLE.map(|[share, level]| [share * radius, level * height]),
        Material { colour, finish: Finish::Faceted },
    );
}

fn palm(kit: &mut Kit, girth: f64, random: &mut Stream) {
    let (height, lean) = (0.75 + girth * random.range(0.4, 0.7), direction(random.range(0.0, 360.0)) * 0.09);
    let trunk = [0.0, 0.35, 0.7, 1.0].map(|t: f64| (lean * t * t).extend(lerp(0.02, height, t)));
    kit.tube(&trunk, 0.033, TIMBER.tone(-0.15));
    let leaf = kit.palette.leaf.mix(NEEDLES, 0.25);
    for (count, lift, reach) in [(7, 0.04, 0.5), (5, 0.17, 0.42)] {
        for spoke in circle(count, random.range(0.0, 360.0)) {
            let at = |out: f64, side: f64, up: f64| trunk[3] + (spoke * out * reach + spoke.perp() * side).extend(up);
            let [left, right] = [-0.09, 0.09].map(|side| at(0.52, side, lift + 0.05));
            kit.sheet(&[trunk[3], left, right], leaf.tone(lift * 0.6));
            kit.sheet(&[left, right, at(1.0, 0.0, lift - 0.18)], leaf.tone(lift * 0.6));
        }
    }
}
