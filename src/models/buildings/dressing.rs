//! What a house wears close up: timbers, corner stones, ivy, painted signs and a lantern at its door.

use crate::geom::{Bounds, Rgb, Vec2, Vec3, lerp, smoothstep, steps, vec2, vec3};
use crate::grid::{Building, STOREY, Wall};
use crate::models::kit::{Kit, Panel, about};
use crate::models::marks::{blob, disc, line, rect};
use crate::random::Stream;
use crate::scene::{Coat, Material};
use crate::themes::palette::{BLOOMS, Cladding, GOLD, IRON, LAMPLIGHT, NAVY, RED, TEAL, WHITE};

const TIMBER_WIDTH: f64 = 0.032;

/// How the walls of one house are finished.
#[derive(Clone, Copy, PartialEq)]
pub enum Dress {
    Plain,
    Quoined(Rgb),
    HalfTimbered(Rgb),
    /// Its gables are hung with slates or boards of another colour.
    Hung(Rgb),
}

impl Dress {
    pub fn choose(kit: &Kit, building: &Building, wall: Rgb, random: &mut Stream) -> Self {
        let (roll, is_pale) = (random.float(), wall.oklab().lightness() > 0.8);
        let dressing = if wall.oklab().lightness() > 0.88 { kit.palette.stone.tone(0.2) } else { wall.tone(0.6) };
        let can_be_framed = is_pale && building.storeys > 1 && building.gable == crate::grid::Gable::Plain;
        match kit.palette.cladding {
            Cladding::Plaster if can_be_framed && roll < 0.55 => {
                Self::HalfTimbered(random.pick(&[Rgb(0x8c5040), Rgb(0xa8443c)]))
            }
            Cladding::Boards if roll < 0.45 => {
                Self::Hung(if is_pale { wall.mix(Rgb(0x6c98b8), 0.7) } else { wall.tone(0.3) })
            }
            Cladding::Rubble if roll < 0.3 => Self::Hung(Rgb(0x8494bc)),
            Cladding::Plaster | Cladding::Rubble | Cladding::Stucco if roll > 0.5 => Self::Quoined(dressing),
            _ => Self::Plain,
        }
    }
}

/// Posts between the bays of the upper storeys, rails at their floors and sills, and braces under the sills.
pub fn timbers(kit: &mut Kit, panel: &Panel, bays: u8, storeys: u8, colour: Rgb) {
    const HALF: f64 = TIMBER_WIDTH / 2.0;
    let floor_of = |storey: u8| f64::from(storey) * STOREY + 0.02;
    // A broad bay takes two more posts, one at each side of its window.
    let count = usize::from(bays) * if panel.width / f64::from(bays) > 0.62 { 3 } else { 1 };
    let posts = Vec::from_iter(steps(HALF, panel.width - HALF, count));
    for &u in &posts {
        kit.rect(panel, Coat::Joint, colour, about(u, HALF), [floor_of(1), panel.height]);
    }
    kit.band(panel, Coat::Joint, colour, [panel.height - TIMBER_WIDTH, panel.height]);
    for floor in (1..storeys).map(floor_of) {
        kit.band(panel, Coat::Joint, colour, about(floor, HALF * 1.3));
        kit.band(panel, Coat::Joint, colour, about(floor + 0.15, HALF * 0.8));
        for (index, pair) in posts.windows(2).enumerate() {
            let (middle, reach) = (pair[0].midpoint(pair[1]), (pair[1] - pair[0]) / 2.0);
            let braces = match index % 3 {
                _ if count == usize::from(bays) => vec![(-reach, 0.0, 0.15), (reach, 0.0, 0.15)],
                0 => vec![(-reach, reach, STOREY)],
                2 => vec![(reach, -reach, STOREY)],
                _ => vec![],
            };
            for (foot, head, rise) in braces {
                let brace = line(vec2(middle + foot, floor), vec2(middle + head, floor + rise), TIMBER_WIDTH * 0.75);
                kit.paint_within(panel, Coat::Joint, colour, &brace);
            }
        }
    }
}

/// A plain gable, finished to go with the walls below it.
pub fn gable(kit: &mut Kit, panel: &Panel, dress: Dress) {
    match dress {
        Dress::HalfTimbered(colour) => {
            let (middle, collar) = (panel.width / 2.0, panel.height * 0.58);
            kit.band(panel, Coat::Joint, colour, about(collar, TIMBER_WIDTH / 2.0));
            let mut timber = |from, to| kit.paint_within(panel, Coat::Joint, colour, &line(from, to, TIMBER_WIDTH));
            timber(vec2(middle, collar), vec2(middle, panel.height));
            for hand in [-1.0, 1.0] {
                timber(vec2(middle + hand * 0.14, 0.0), vec2(middle + hand * 0.14, collar));
                timber(vec2(middle + hand * 0.14, 0.0), vec2(middle + hand * 0.5, 0.4));
            }
        }
        Dress::Hung(colour) => {
            kit.band(panel, Coat::Wash, colour, [0.0, panel.height]);
            kit.band(panel, Coat::Band, WHITE, [0.0, 0.03]);
            match kit.palette.cladding {
                Cladding::Boards => kit.ribs(panel, colour.tone(-0.14), 0.08),
                _ => kit.courses(panel, colour.tone(-0.14), 0.07),
            }
        }
        Dress::Plain | Dress::Quoined(_) => {}
    }
}

/// A climber that fans out from a root at `u`, and keeps off the `windows`.
pub fn climber(kit: &mut Kit, panel: &Panel, u: f64, windows: &[Bounds], random: &mut Stream) {
    let (leaf, height) = (kit.palette.leaf, (panel.height * random.range(0.8, 0.95)).min(1.5));
    let bloom = random.pick(&[leaf.tone(0.3), BLOOMS[0], BLOOMS[2], Rgb(0xe8589c), Rgb(0xb890e8)]);
    let lean = random.jitter(0.25);
    for rise in steps(0.04, 1.0, (height * 26.0) as usize) {
        let spread = lerp(0.05, 0.3, smoothstep(0.0, 0.6, rise)) * lerp(1.0, 0.5, smoothstep(0.7, 1.0, rise));
        let stem = vec2(u + lean * rise, rise * height);
        let clump = stem + Vec2::X * random.jitter(spread);
        // It is dense along its stem, where a gap would look torn.
        kit.paint_within(
            panel,
            Coat::Trim,
            leaf.tone(-0.22),
            &blob(stem.midpoint(clump), 0.03 + spread * 0.25, random),
        );
        kit.paint_within(panel, Coat::Trim, leaf.tone(-0.22), &blob(clump, random.range(0.065, 0.1), random));
        let sprays = [(Coat::Frame, leaf.tone(0.08), 0.042), (Coat::Accent, bloom, 0.021)];
        for (coat, colour, radius) in sprays {
            let at = clump + vec2(random.jitter(0.05), random.jitter(0.05));
            if !windows.iter().any(|window| window.grown(radius * 1.3).contains(at)) {
                kit.paint_within(panel, coat, colour, &blob(at, radius, random));
            }
        }
    }
}

/// A shop's sign, painted on its side wall: a fish, an anchor or a boat on a roundel.
pub fn roundel(kit: &mut Kit, panel: &Panel, centre: Vec2, wall: Rgb, random: &mut Stream) {
    const RADIUS: f64 = 0.16;
    const FISH: &[&[[f64; 2]]] = &[
        &[[0.75, 0.0], [0.4, 0.3], [0.0, 0.3], [-0.45, 0.0], [0.0, -0.3], [0.4, -0.3]],
        &[[-0.3, 0.0], [-0.72, 0.3], [-0.72, -0.3]],
    ];
    const ANCHOR: &[&[[f64; 2]]] = &[
        &[[-0.08, -0.55], [0.08, -0.55], [0.08, 0.7], [-0.08, 0.7]],
        &[[-0.32, 0.3], [0.32, 0.3], [0.32, 0.45], [-0.32, 0.45]],
        &[
            [0.0, -0.72],
            [0.42, -0.52],
            [0.6, -0.1],
            [0.32, -0.38],
            [0.0, -0.5],
            [-0.32, -0.38],
            [-0.6, -0.1],
            [-0.42, -0.52],
        ],
    ];
    const SAILS: &[&[[f64; 2]]] = &[
        &[[0.04, -0.25], [0.55, -0.25], [0.04, 0.72]],
        &[[-0.08, -0.25], [-0.08, 0.5], [-0.5, -0.25]],
        &[[-0.55, -0.36], [-0.35, -0.6], [0.35, -0.6], [0.58, -0.36]],
    ];
    kit.paint(panel, Coat::Frame, WHITE, disc(centre, RADIUS + 0.022));
    let grounds = [NAVY, RED, TEAL].into_iter().filter(|ground| ground.oklab().0.distance(wall.oklab().0) > 0.12);
    kit.paint(panel, Coat::Inset, random.pick(&Vec::from_iter(grounds)), disc(centre, RADIUS));
    for piece in random.pick(&[FISH, ANCHOR, SAILS]) {
        kit.paint(panel, Coat::Accent, GOLD.tone(0.5), piece.iter().map(|&at| centre + Vec2::from(at) * RADIUS));
    }
}

/// A pipe down from the gutter, beside a corner.
pub fn downpipe(kit: &mut Kit, panel: &Panel, wall: Wall, colour: Rgb) {
    let u = if wall == Wall::Right { 0.075 } else { panel.width - 0.075 };
    kit.paint(panel, Coat::Accent, colour, rect(about(u, 0.011), [0.03, panel.height]));
    kit.paint(panel, Coat::Accent, colour, rect(about(u, 0.028), [panel.height - 0.13, panel.height - 0.08]));
}

/// A lantern on a bracket beside the door at `door`, in the wall's own frame.
pub fn door_lantern(kit: &mut Kit, door: f64, width: f64) {
    let at = vec3(door + if door < width / 2.0 { 0.18 } else { -0.18 }, -0.05, 0.36);
    kit.post(at.x, at.y, [at.z, at.z + 0.06], 0.021, Material::lantern(Rgb(0xe8a040), LAMPLIGHT));
    kit.post(at.x, at.y, [at.z + 0.06, at.z + 0.078], 0.026, IRON);
    kit.post(at.x, at.y, [at.z - 0.014, at.z], 0.021, IRON);
    kit.rod(at + Vec3::Z * 0.07, at.with_y(0.0) + Vec3::Z * 0.07, 0.007, IRON);
    kit.light(at.with_y(-0.22), LAMPLIGHT, 1.15, 0.0);
}
