//! Abandonment. Any building is modelled as usual and then weathered, so a ruin is recognisably what it was.

use crate::geom::{Rgb, Vec2, Vec3, polygon, vec2, vec3};
use crate::models::kit::Kit;
use crate::models::marks::{blob, line};
use crate::random::{Seed, Stream};
use crate::scene::{Coat, FaceId, Finish, Material, Shape};
use crate::themes::palette::{DARK_TIMBER, TIMBER};

const GRIME: Rgb = Rgb(0x8c8484);
const FADE: f64 = 0.62;
const DARKNESS: Rgb = Rgb(0x3a3444);
const PLANK: f64 = 0.05;

/// How much a chunk held before a model was added to it.
#[derive(Clone, Copy)]
pub struct Mark {
    parts: usize,
    faces: usize,
    decals: usize,
    lamps: usize,
}

impl Mark {
    pub fn of(kit: &Kit) -> Self {
        let chunk = &kit.chunk;
        Self {
            parts: chunk.parts.len(),
            faces: chunk.faces.len(),
            decals: chunk.decals.len(),
            lamps: chunk.lamps.len(),
        }
    }

    /// The height of the model's highest face, in the frame in hand.
    pub fn height_since(self, kit: &Kit) -> f64 {
        let corners = kit.chunk.faces[self.faces..].iter().flat_map(|face| kit.chunk.points(face.points));
        corners.map(|corner| corner.z).fold(0.0, f64::max) - kit.place(Vec3::ZERO).z
    }
}

pub fn weather(kit: &mut Kit, start: Mark, size: Vec2, seed: Seed) {
    let mut random = seed.stream("ruin");
    let panes = panes(kit, start);
    fade(kit, start);
    if !kit.mid() {
        return;
    }
    for (face, corners) in panes {
        board_up(kit, face, &corners, &mut random);
    }
    for face in start.faces..kit.chunk.faces.len() {
        if (0.3..0.98).contains(&kit.chunk.faces[face].normal.z) {
            hole(kit, FaceId(face as u32), &mut random);
        }
    }
    for corner in [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)] {
        let (root, radius) = (corner * size * 0.97, random.range(0.08, 0.14));
        for tuft in 0..random.int(1, 3) {
            let centre = vec3(root.x, root.y, radius * (0.7 + 1.3 * f64::from(tuft)));
            kit.foliage(centre, radius * (1.0 - 0.2 * f64::from(tuft)), kit.palette.leaf.tone(-0.2));
        }
    }
}

/// Colours go grey, windows go dark, and the lights and the smoke go out.
fn fade(kit: &mut Kit, start: Mark) {
    let faded = |material: &mut Material| {
        *material = match material.finish {
            Finish::Window { .. } => DARKNESS.into(),
            _ => material.colour.mix(GRIME, FADE).into(),
        }
    };
    let chunk = &mut kit.chunk;
    chunk.lamps.truncate(start.lamps);
    chunk.faces[start.faces..].iter_mut().for_each(|face| faded(&mut face.material));
    chunk.decals[start.decals..].iter_mut().for_each(|decal| faded(&mut decal.material));
    for mut part in chunk.parts.split_off(start.parts) {
        match &mut part.shape {
            Shape::Ball { material, .. } if !material.is_opaque() => continue,
            Shape::Ball { material, .. } | Shape::Rod { material, .. } => faded(material),
            Shape::Solid { .. } => {}
        }
        chunk.parts.push(part);
    }
}

/// The corners of each window's glass. Panes that all but touch count as one window.
fn panes(kit: &Kit, start: Mark) -> Vec<(FaceId, Vec<Vec3>)> {
    const GLAZING_BAR: f64 = 0.03;
    let mut windows: Vec<(FaceId, Vec<Vec3>)> = Vec::new();
    let decals = kit.chunk.decals[start.decals..].iter();
    for pane in decals.filter(|decal| matches!(decal.material.finish, Finish::Window { .. })) {
        let corners = kit.chunk.points(pane.points);
        let touches = |other: &Vec3| corners.clone().any(|corner| corner.distance(*other) < GLAZING_BAR);
        match windows.last_mut() {
            Some((face, window)) if *face == pane.face && window.iter().any(touches) => window.extend(corners),
            _ => windows.push((pane.face, corners.collect())),
        }
    }
    windows
}

fn board_up(kit: &mut Kit, face: FaceId, corners: &[Vec3], random: &mut Stream) {
    let wall = kit.panel(face);
    let window = crate::geom::Bounds::of(&corners.iter().map(|&corner| wall.locate(corner)).collect::<Vec<_>>());
    let (middle, reach) = (window.centre(), window.size() * vec2(0.5, 0.34) + vec2(0.025, 0.0));
    let planks = match random.chance(0.5) {
        true => [(-1.0, 1.0), (1.0, -1.0)],
        false => [(-0.75, -0.45), (0.7, 0.5)],
    };
    for (left, right) in planks {
        let plank = line(middle + reach * vec2(-1.0, left), middle + reach * vec2(1.0, right), PLANK);
        kit.paint_within(&wall, Coat::Accent, TIMBER.tone(0.1), &plank);
    }
}

/// Fallen tiles, with the rafters showing.
fn hole(kit: &mut Kit, slope: FaceId, random: &mut Stream) {
    let slope = kit.panel(slope);
    if slope.width.min(slope.height) < 0.3 || !slope.height.is_finite() {
        return;
    }
    let centre = vec2(slope.width * random.range(0.35, 0.65), slope.height * 0.45);
    let gap = polygon::hull(&mut blob(centre, slope.width.min(slope.height) * 0.3, random));
    kit.paint_within(&slope, Coat::Inset, DARKNESS, &gap);
    for offset in [-0.07, 0.06] {
        let rafter = line(vec2(centre.x + offset, 0.0), vec2(centre.x + offset, slope.height), 0.028);
        kit.paint_within(&slope, Coat::Accent, DARK_TIMBER.tone(0.3), &polygon::clip(&rafter, &gap));
    }
}
