//! A scene's parts as triangles.

use earcut::Earcut;

use super::mesh::Mesh;
use crate::geom::polygon::edges;
use crate::geom::{Vec2, Vec3, circle, direction, steps};
use crate::scene::{Chunk, Decal, Face, Finish, Material, Role, Seabed, Shape};

/// How far each coat of paint stands off the one below, in cells, so that a depth buffer can tell them apart.
const LIFT: f64 = 0.0012;
const ROD_SIDES: usize = 5;
/// Squares of water along a cell's side.
const WATER_FINENESS: usize = 3;

pub fn part(mesh: &mut Mesh, chunk: &Chunk, shape: &Shape) {
    match *shape {
        Shape::Solid { faces, .. } => {
            let faces = &chunk.faces[faces.range()];
            // A sheet's two sides lie in one plane, where they would fight.
            let lift = if faces.len() == 2 { LIFT / 3.0 } else { 0.0 };
            faces.iter().for_each(|each| face(mesh, chunk, each, lift));
        }
        Shape::Ball { centre, radius, material, .. } => ball(mesh, centre, radius, material),
        Shape::Rod { ends, radius, material } => rod(mesh, ends, radius, material),
    }
}

fn face(mesh: &mut Mesh, chunk: &Chunk, face: &Face, lift: f64) {
    let normal = face.normal.as_dvec3();
    let corners: Vec<Vec3> = chunk.points(face.points).map(|corner| corner + normal * lift).collect();
    if corners.is_empty() {
        return;
    }
    if matches!(face.role, Role::Plain | Role::Floor) {
        mesh.fan(&corners, normal, face.material);
    }
    chunk.decals_on(face).iter().for_each(|each| decal(mesh, chunk, each, normal));
}

fn decal(mesh: &mut Mesh, chunk: &Chunk, decal: &Decal, normal: Vec3) {
    let lift = normal * (LIFT * f64::from(decal.coat as u8 + 1));
    let corners: Vec<Vec3> = chunk.points(decal.points).map(|corner| corner + lift).collect();
    let (u, v) = normal.normalize().any_orthonormal_pair();
    let mut indices: Vec<u32> = Vec::new();
    Earcut::new().earcut(corners.iter().map(|corner| [corner.dot(u), corner.dot(v)]), &[], &mut indices);
    for triangle in indices.as_chunks().0 {
        mesh.triangle(triangle.map(|index| (corners[index as usize], decal.material)), normal);
    }
}

fn ball(mesh: &mut Mesh, centre: Vec3, radius: f64, material: Material) {
    let bands = (3.0 + radius * 10.0).min(6.0) as usize;
    let ring = |latitude: f64| {
        let Vec2 { x: reach, y: rise } = direction(latitude) * radius;
        circle(2 * bands, 0.0).map(|spoke| centre + (spoke * reach).extend(rise)).collect()
    };
    let rings: Vec<Vec<Vec3>> = steps(-90.0, 90.0, bands).map(ring).collect();
    rings.windows(2).for_each(|pair| band(mesh, &pair[0], &pair[1], centre, material));
}

fn rod(mesh: &mut Mesh, ends: [Vec3; 2], radius: f64, material: Material) {
    let Some(along) = (ends[1] - ends[0]).try_normalize() else { return };
    let (u, v) = along.any_orthonormal_pair();
    let [from, to]: [Vec<Vec3>; 2] =
        ends.map(|end| circle(ROD_SIDES, 0.0).map(|spoke| end + (u * spoke.x + v * spoke.y) * radius).collect());
    band(mesh, &from, &to, ends[0].midpoint(ends[1]), material);
    mesh.fan(&from, -along, material);
    mesh.fan(&to, along, material);
}

/// The sides of a convex solid round `inside`, between two of its rings.
fn band(mesh: &mut Mesh, lower: &[Vec3], upper: &[Vec3], inside: Vec3, material: Material) {
    for ((a, b), (d, c)) in edges(lower).zip(edges(upper)) {
        let normal = (c - a).cross(d - b);
        mesh.fan(&[a, b, c, d], normal * normal.dot(a - inside).signum(), material);
    }
}

/// The plane at sea level, cut along the shore into water and sand.
pub fn sea_level(water: &mut Mesh, ground: &mut Mesh, seabed: &Seabed) {
    let lines: Vec<f64> = steps(0.0, seabed.side as f64, seabed.side * WATER_FINENESS).collect();
    let sound = |x: f64, y: f64| (Vec3::new(x, y, 0.0), seabed.shore_distance(Vec2::new(x, y)));
    let rows: Vec<Vec<(Vec3, f64)>> = lines.iter().map(|&y| lines.iter().map(|&x| sound(x, y)).collect()).collect();
    let tinted =
        |(point, shore_distance)| (point, Material { colour: seabed.water(shore_distance), finish: Finish::Water });
    for (near, far) in rows.windows(2).flat_map(|pair| pair[0].windows(2).zip(pair[1].windows(2))) {
        for triangle in [[near[0], near[1], far[1]], [near[0], far[1], far[0]]] {
            let (mut wet, mut dry) = (Vec::new(), Vec::new());
            for ((from, depth), (to, next_depth)) in edges(&triangle) {
                if depth > 0.0 {
                    wet.push((from, depth))
                } else {
                    dry.push(from)
                }
                if (depth > 0.0) != (next_depth > 0.0) {
                    let shore = from.lerp(to, depth / (depth - next_depth));
                    wet.push((shore, 0.0));
                    dry.push(shore);
                }
            }
            ground.fan(&dry, Vec3::Z, seabed.sand.into());
            wet.windows(2).skip(1).for_each(|pair| water.triangle([wet[0], pair[0], pair[1]].map(tinted), Vec3::Z));
        }
    }
}
