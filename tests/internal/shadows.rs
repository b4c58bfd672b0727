//! The painted shadows agree with rays that are cast at the sun.

use rayon::prelude::*;

use super::rays::Caster;
use super::{modelled, pixels, town, view};
use crate::geom::{Detail, Rgb, Vec3};
use crate::random::Stream;
use crate::recipe::Recipe;
use crate::render::{self, View};
use crate::scene::{Chunk, Face, Finish, Part, Role, Shape};

const SAMPLES: usize = 1200;
/// A point counts only if those this far round it, in cells, agree. Shadows are grown a little, to close cracks.
const MARGIN: f64 = 0.05;
/// How much darker a pixel must be to be in shade, in OKLab.
const DARKER: f64 = 0.05;

/// Keeps only what is sure to throw a whole shadow, and paints it all one colour. Lattices, cloth and thin rods are
/// drawn with none or with some, by design.
fn plain(mut chunk: Chunk) -> Chunk {
    let faces = &chunk.faces;
    chunk.parts.retain(|part| match part.shape {
        Shape::Solid { faces: own, .. } => {
            let first = faces[own.start as usize];
            first.role != Role::Open && first.material.is_opaque() && first.material.finish != Finish::Cloth
        }
        Shape::Ball { material, .. } => material.is_opaque() && material.finish != Finish::Cloth,
        Shape::Rod { .. } => false,
    });
    for face in &mut chunk.faces {
        (face.material, face.decals) = (Rgb(0xe0d0b0).into(), Default::default());
    }
    chunk
}

/// A point of a face that is broad enough to have shadows of its own, with four more round it.
fn sample(chunk: &Chunk, face: &Face, random: &mut Stream) -> Option<[Vec3; 5]> {
    let (corners, normal) = (Vec::from_iter(chunk.points(face.points)), face.normal.as_dvec3());
    let middle = corners.iter().sum::<Vec3>() / corners.len() as f64;
    let point = middle.lerp(random.pick(&corners).lerp(random.pick(&corners), random.float()), random.float());
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut gaps = edges.map(|(from, to)| (point - from).cross((to - from).normalize()).length());
    let (u, v) = normal.any_orthonormal_pair();
    gaps.all(|gap| gap > 2.0 * MARGIN)
        .then(|| [Vec3::ZERO, u, -u, v, -v].map(|step| point + step * MARGIN + normal * 0.004))
}

/// How many points the rays find lit and shaded, and those that are painted otherwise.
fn compare(recipe: &Recipe, sun: Vec3) -> ([usize; 2], Vec<Vec3>) {
    let chunk = plain(modelled(recipe, Detail::Mid).1);
    let (caster, view) = (Caster::new(&chunk), view(recipe, Detail::Near));
    let projection = view.camera.projection;
    let shaded = pixels(&render::draw(&[&chunk], &view));
    // At `far` nothing throws a shadow.
    let unshaded = pixels(&render::draw(&[&chunk], &View { detail: Detail::Far, ..view }));

    let faces_of = |part: &Part| if let Shape::Solid { faces, .. } = part.shape { faces.range() } else { 0..0 };
    let mut faces = Vec::from_iter(chunk.parts.iter().flat_map(faces_of).map(|face| &chunk.faces[face]));
    faces.retain(|face| {
        let (normal, corners) = (face.normal.as_dvec3(), Vec::from_iter(chunk.points(face.points)));
        let is_broad = corners.len() > 2 && corners[0].distance(corners[2]) > 0.8;
        is_broad && face.role != Role::Sea && normal.dot(sun) > 0.35 && normal.dot(projection.toward) > 0.35
    });
    let (mut random, mut counts, mut wrong) = (Stream::from_state(1), [0; 2], Vec::new());
    for _ in 0..SAMPLES {
        let Some(points) = sample(&chunk, random.pick(&faces), &mut random) else { continue };
        let blocked = |toward| points.map(|point| caster.hits(point, toward).next().is_some());
        let in_shadow = blocked(sun);
        if in_shadow.contains(&!in_shadow[0]) || blocked(projection.toward).contains(&true) {
            continue;
        }
        let pixel = projection.point(points[0]).as_ivec2();
        let at = (pixel.y * recipe.pixels()[0] as i32 + pixel.x) as usize;
        let is_darker = unshaded[at].oklab().lightness() - shaded[at].oklab().lightness() > DARKER;
        counts[usize::from(in_shadow[0])] += 1;
        wrong.extend((is_darker != in_shadow[0]).then_some(points[0]));
    }
    (counts, wrong)
}

fn cases() -> Vec<Recipe> {
    let views =
        [(180.0, 9 * 60), (180.0, 17 * 60), (135.0, 15 * 60), (250.0, 8 * 60), (90.0, 16 * 60), (20.0, 12 * 60)];
    views.map(|(azimuth, minute)| Recipe { azimuth, minute, ..town(&format!("shadow {minute}")) }).into()
}

#[test]
fn a_surface_is_shaded_just_where_a_ray_to_the_sun_is_blocked() {
    cases().par_iter().for_each(|recipe| {
        let ([lit, shaded], wrong) = compare(recipe, render::luminary(recipe.minute).toward);
        assert!(lit > 50 && shaded > 5, "{}: only {lit} and {shaded} points were judged", recipe.seed);
        assert!(wrong.is_empty(), "{}: of {lit} and {shaded} points, these are wrong: {wrong:.2?}", recipe.seed);
    });
}

#[test]
fn the_same_comparison_finds_the_sun_of_an_hour_later_wrong() {
    let recipe = &cases()[2];
    assert!(compare(recipe, render::luminary(recipe.minute + 60).toward).1.len() > 3);
}
