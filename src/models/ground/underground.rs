//! What the slab's cut lays open: cellars and a railway under the town, caves, and old bones and jars.

use crate::geom::{Polygon, Rgb, Vec2, circle, direction, spread, steps, vec2};
use crate::models::kit::{Kit, Panel, about};
use crate::models::marks::{arch, disc, line, rect};
use crate::random::Stream;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, IRON, RED, TEAL, TIMBER};

const BONE: Rgb = Rgb(0xf8e8c8);
/// All in a cellar is lit together, or the wall's light would shine through the rest.
const VAULT: Material = Material::lit_within(Rgb(0x6c4460), Rgb(0xe89050));
const LAMPLIT_VAULT: Material = Material::lit_within(Rgb(0x94585c), Rgb(0xffbc66));
const TUNNEL: Material = Material::lit_within(Rgb(0x6c4460), Rgb(0x80486c));
const CASK: Material = Material::lit_within(TIMBER, Rgb(0xb86840));
const HOOP: Material = Material::lit_within(Rgb(0x4c3448), Rgb(0x70384c));
const FLAME: Material = Material::lit_within(Rgb(0xffe8a0), Rgb(0xfff8d8));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Find {
    Cellar,
    Tunnel,
    Grotto,
    Ammonites,
    Skeleton,
    Amphorae,
}

impl Find {
    pub const DUG: [Self; 2] = [Self::Cellar, Self::Tunnel];
    pub const BURIED: [Self; 3] = [Self::Ammonites, Self::Skeleton, Self::Amphorae];

    /// Its width and height, in cells.
    pub fn size(self) -> Vec2 {
        match self {
            Self::Cellar => vec2(3.1, 1.0),
            Self::Tunnel => vec2(4.0, 0.85),
            Self::Grotto => vec2(2.1, 1.15),
            Self::Ammonites => vec2(1.3, 0.62),
            Self::Skeleton => vec2(2.4, 0.7),
            Self::Amphorae => vec2(1.2, 0.6),
        }
    }

    /// Paints it on a panel whose origin is the middle of its foot.
    pub fn paint(self, kit: &mut Kit, panel: &Panel, random: &mut Stream) {
        if Self::BURIED.contains(&self) {
            // A pocket of dark earth sets it off from any stratum.
            let half = self.size() / 2.0;
            let pocket = circle(18, 0.0)
                .map(|spoke| vec2(0.0, half.y) + spoke * (half + vec2(0.2, 0.1)) * random.range(0.96, 1.06));
            kit.paint(panel, Coat::Grain, kit.palette.strata[4].tone(-0.08), pocket);
        }
        match self {
            Self::Cellar => cellar(kit, panel, random),
            Self::Tunnel => tunnel(kit, panel, random),
            Self::Ammonites => {
                ammonite(kit, panel, vec2(-0.25, 0.31), 0.3, random.range(0.0, 360.0));
                ammonite(kit, panel, vec2(0.42, 0.18), 0.17, random.range(0.0, 360.0));
            }
            Self::Skeleton => skeleton(kit, panel),
            Self::Grotto => grotto(kit, panel, random),
            Self::Amphorae => {
                for (foot, bearing) in [(vec2(-0.3, 0.02), 18.0), (vec2(-0.02, 0.0), -8.0), (vec2(0.14, 0.06), -62.0)] {
                    amphora(kit, panel, foot, bearing + random.jitter(5.0));
                }
            }
        }
    }
}

/// A round-headed hollow in a ring of cut stones.
fn vault(kit: &mut Kit, panel: &Panel, u: f64, size: Vec2) {
    const RING: f64 = 0.1;
    let (stone, radius) = (kit.palette.stone.tone(0.45), size.x / 2.0);
    kit.paint(panel, Coat::Grain, stone, arch(about(u, radius + RING), [0.0, size.y + RING]));
    let hub = vec2(u, size.y - radius);
    for spoke in steps(0.0, 180.0, 7).map(direction) {
        let joint = line(hub + spoke * radius * 0.9, hub + spoke * (radius + RING * 0.9), 0.018);
        kit.paint(panel, Coat::Joint, kit.palette.stone.tone(-0.15), joint);
    }
    kit.paint(panel, Coat::Trim, VAULT, arch(about(u, radius), [0.07, size.y]));
}

fn cellar(kit: &mut Kit, panel: &Panel, random: &mut Stream) {
    let racked = random.int(0, 2);
    for (u, bay) in spread(-1.5, 1.5, 3).zip(0..) {
        vault(kit, panel, u, vec2(0.8, 0.9));
        kit.paint(panel, Coat::Frame, LAMPLIT_VAULT, arch(about(u, 0.31), [0.07, 0.81]));
        kit.rect(panel, Coat::Inset, HOOP, about(u, 0.007), [0.72, 0.9]);
        kit.paint(panel, Coat::Accent, FLAME, disc(vec2(u, 0.69), 0.04));
        if bay == racked {
            for shelf in [0.09, 0.33] {
                kit.rect(panel, Coat::Inset, HOOP, about(u, 0.33), about(shelf, 0.018));
                for x in spread(u - 0.3, u + 0.3, 6) {
                    let glass = Material::lit_within(random.pick(&[TEAL, TEAL, GOLD]), Rgb(0x588058));
                    kit.rect(panel, Coat::Accent, glass, about(x, 0.027), [shelf + 0.018, shelf + 0.13]);
                    kit.rect(panel, Coat::Accent, glass, about(x, 0.01), [shelf + 0.12, shelf + 0.19]);
                }
            }
        } else {
            for at in [vec2(-0.245, 0.19), vec2(0.0, 0.19), vec2(0.245, 0.19), vec2(-0.122, 0.4), vec2(0.122, 0.4)] {
                kit.paint(panel, Coat::Inset, HOOP, disc(at + Vec2::X * u, 0.122));
                for hand in [-1.0, 1.0] {
                    let stave = steps(-84.0, 84.0, 6).map(|angle| direction(angle) * vec2(hand, 1.0) * 0.097);
                    kit.paint(panel, Coat::Accent, CASK, stave.map(|rim| at + Vec2::X * u + rim));
                }
            }
        }
    }
}

/// A length of it, with a train passing through.
fn tunnel(kit: &mut Kit, panel: &Panel, random: &mut Stream) {
    const ENGINE: [[f64; 2]; 12] = [
        [0.0, 0.2],
        [0.82, 0.2],
        [0.82, 0.43],
        [0.74, 0.43],
        [0.77, 0.62],
        [0.63, 0.62],
        [0.66, 0.43],
        [0.3, 0.43],
        [0.3, 0.55],
        [0.33, 0.6],
        [-0.03, 0.6],
        [0.0, 0.55],
    ];
    let hollow = |margin: f64| {
        let shoulder = move |hand: f64, from: f64| {
            steps(from, from + 90.0, 4).map(move |angle| vec2(hand * 1.6, 0.45) + direction(angle) * (0.3 + margin))
        };
        [vec2(-1.9, 0.07) - margin, vec2(1.9 + margin, 0.07 - margin)]
            .into_iter()
            .chain(shoulder(1.0, 0.0))
            .chain(shoulder(-1.0, 90.0))
    };
    kit.paint(panel, Coat::Grain, kit.palette.stone.tone(0.45), hollow(0.07));
    kit.paint(panel, Coat::Trim, TUNNEL, hollow(0.0));
    let [engine, coach] = random
        .pick(&[[RED, TEAL], [TEAL, RED], [TEAL, GOLD]])
        .map(|paint| Material::lit_within(paint, paint.mix(Rgb(0x40305c), 0.3)));
    let iron = Material::lit_within(IRON, Rgb(0x1c1c44));
    kit.rect(panel, Coat::Frame, iron, [-1.9, 1.9], [0.07, 0.095]);
    kit.rect(panel, Coat::Frame, iron, [-1.6, 1.4], [0.18, 0.22]);
    kit.paint(panel, Coat::Inset, engine, ENGINE.map(|at| Vec2::from(at) + Vec2::X * 0.6));
    kit.rect(panel, Coat::Accent, FLAME, [0.67, 0.83], [0.41, 0.53]);
    kit.paint(panel, Coat::Accent, FLAME, [[1.42, 0.33], [1.8, 0.24], [1.8, 0.46], [1.42, 0.38]].map(Vec2::from));
    for u in [0.76, 1.0, 1.24] {
        kit.paint(panel, Coat::Accent, iron, disc(vec2(u, 0.19), 0.1));
    }
    for middle in [-1.08, 0.0] {
        kit.rect(panel, Coat::Inset, coach, about(middle, 0.5), [0.22, 0.55]);
        kit.rect(panel, Coat::Accent, Material::lit_within(BONE, Rgb(0xc8a8b8)), about(middle, 0.52), [0.55, 0.59]);
        spread(middle - 0.46, middle + 0.46, 4)
            .for_each(|u| kit.rect(panel, Coat::Accent, FLAME, about(u, 0.07), [0.37, 0.5]));
        for u in about(middle, 0.32) {
            kit.paint(panel, Coat::Accent, iron, disc(vec2(u, 0.165), 0.07));
        }
    }
}

/// A cave with a pool, and crystals that shine at night.
fn grotto(kit: &mut Kit, panel: &Panel, random: &mut Stream) {
    const FLOOR: f64 = 0.24;
    const POOL: Material = Material::lit_within(Rgb(0x50d0d8), Rgb(0x3080c0));
    const HOLLOW: Material = Material::lit_within(Rgb(0x504070), Rgb(0x44489c));
    let rock = kit.palette.strata[1].tone(0.2);
    let roof =
        Vec::from_iter(steps(0.0, 180.0, 11).map(|angle| direction(angle) * vec2(0.95, 0.8) * random.range(0.9, 1.0)));
    let bed = [[-0.8, -0.1], [-0.4, -0.17], [0.3, -0.18], [0.75, -0.1]].map(Vec2::from);
    let cave = |grown: Vec2| roof.iter().chain(&bed).map(move |&at| at + at.normalize() * grown + Vec2::Y * FLOOR);
    kit.paint(panel, Coat::Grain, rock, cave(vec2(0.1, 0.08)));
    kit.paint(panel, Coat::Trim, HOLLOW, cave(Vec2::ZERO));
    let pool = [roof[0], roof[roof.len() - 1]].into_iter().chain(bed);
    kit.paint(panel, Coat::Frame, POOL, pool.map(|at| at + Vec2::Y * FLOOR));
    for pair in roof[3..9].windows(2) {
        let tip = pair[0].midpoint(pair[1]) - Vec2::Y * random.range(0.12, 0.28);
        let stalactite = [pair[0].lerp(pair[1], 0.2), pair[0].lerp(pair[1], 0.8), tip];
        kit.paint(panel, Coat::Frame, rock, stalactite.map(|at| at + Vec2::Y * (FLOOR + 0.01)));
    }
    let gem = random.pick(&[Rgb(0xf088d0), Rgb(0xb898f8), Rgb(0xf8c850)]);
    for (u, size) in [(-0.45, 1.0), (0.5, 0.75)] {
        for (lean, length) in [(-38.0, 0.26), (34.0, 0.3), (-3.0, 0.42)] {
            let turn = direction(lean + random.jitter(5.0)) * size;
            for (hand, tone) in [(-1.0, 0.55), (1.0, 0.0)] {
                let facet = [vec2(0.0, 0.0), vec2(hand * 0.06, length * 0.72), vec2(0.0, length)];
                let facet = facet.map(|at| vec2(u, FLOOR - 0.04) + at.rotate(turn));
                kit.paint(panel, Coat::Accent, Material::lit_within(gem.tone(tone), gem.tone(tone + 0.15)), facet);
            }
        }
    }
}

/// A coil of chambers, each smaller than the last.
fn ammonite(kit: &mut Kit, panel: &Panel, centre: Vec2, radius: f64, start: f64) {
    const CHAMBER: f64 = 24.0;
    const SHRINK: f64 = 0.95;
    let mut outer = radius;
    for bearing in (0..32).map(|chamber| start + f64::from(chamber) * CHAMBER) {
        let (from, to) = (direction(bearing) * outer, direction(bearing + CHAMBER * 0.82) * outer * SHRINK);
        kit.paint(panel, Coat::Inset, BONE, [from, to, to * 0.54, from * 0.54].map(|corner| centre + corner));
        outer *= SHRINK;
    }
}

/// Of a great fish.
fn skeleton(kit: &mut Kit, panel: &Panel) {
    const SKULL: [[f64; 2]; 7] =
        [[0.0, -0.17], [0.3, -0.14], [0.56, -0.08], [0.24, -0.02], [0.6, 0.04], [0.3, 0.15], [0.0, 0.19]];
    const TAIL: [[f64; 2]; 4] = [[0.03, 0.0], [-0.3, 0.26], [-0.17, 0.0], [-0.27, -0.22]];
    let spine = |t: f64| vec2(0.56 - 1.42 * t, 0.35 + 0.06 * direction(t * 300.0).y);
    let mut bone = |outline: Polygon| kit.paint(panel, Coat::Inset, BONE, outline);
    bone(SKULL.into_iter().map(|at| spine(0.0) + Vec2::from(at)).collect());
    bone(TAIL.into_iter().map(|at| spine(1.0) + Vec2::from(at)).collect());
    for t in spread(0.0, 1.0, 11) {
        bone(line(spine(t - 0.036), spine(t + 0.036), 0.055).into_iter().collect());
        for reach in [-0.28, 0.25].map(|reach| reach * direction(58.0 + t * 112.0).y) {
            let rib = [
                vec2(0.024, 0.0),
                vec2(0.0, reach * 0.6),
                vec2(-0.08, reach),
                vec2(-0.036, reach * 0.55),
                vec2(-0.02, 0.0),
            ];
            bone(rib.into_iter().map(|at| spine(t) + at).collect());
        }
    }
    kit.paint(panel, Coat::Accent, kit.palette.strata[4].tone(-0.08), disc(spine(0.0) + vec2(0.17, 0.07), 0.042));
}

fn amphora(kit: &mut Kit, panel: &Panel, foot: Vec2, bearing: f64) {
    const SIDE: [[f64; 2]; 7] =
        [[0.012, 0.0], [0.085, 0.16], [0.115, 0.3], [0.09, 0.39], [0.035, 0.43], [0.035, 0.52], [0.06, 0.55]];
    let (place, side) = (|at: Vec2| foot + at.rotate(direction(bearing)), SIDE.map(Vec2::from));
    let mirrored = side.into_iter().rev().map(|at| at * vec2(-1.0, 1.0));
    kit.paint(panel, Coat::Inset, Rgb(0xf8d098), side.into_iter().chain(mirrored).map(place));
    kit.paint(panel, Coat::Accent, TEAL.tone(-0.15), rect(about(0.0, 0.108), [0.27, 0.32]).map(place));
    for hand in [vec2(-1.0, 1.0), Vec2::ONE] {
        for (from, to) in [(vec2(0.03, 0.49), vec2(0.11, 0.48)), (vec2(0.1, 0.485), vec2(0.085, 0.38))] {
            kit.paint(panel, Coat::Inset, Rgb(0xf8d098), line(from * hand, to * hand, 0.02).map(place));
        }
    }
}
