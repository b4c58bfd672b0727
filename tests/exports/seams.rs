//! With no background, nothing shows through the slab.

use glam::{DVec2, DVec3, dvec2};
use serde_json::Value;

use crate::scenes::{footprint, list, number, pixels, projection, scene};

/// The slab is at least this deep, in z units.
const DEPTH: f64 = 2.0;
/// The outline is anti-aliased, so a pixel must be this far inside it.
const MARGIN: f64 = 1.5;

/// Boxes that the scene says are solid, each as two corners: the slab, the land's columns, and the houses' walls.
fn solids(scene: &Value) -> Vec<[DVec3; 2]> {
    let cells = list(&scene["cells"]);
    let corner = |cell: &Value| dvec2(number(&cell["x"]), number(&cell["y"]));
    let (first, end) = (corner(&cells[0]), corner(&cells[cells.len() - 1]) + 1.0);
    let mut solids = vec![[first.extend(-DEPTH), end.extend(0.0)]];

    // Wild edges wander and ways slope, so only the lowest of four cells is sure between their centres.
    let width = (end - first).x as usize;
    for index in (0..cells.len() - width - 1).filter(|index| (index + 1) % width != 0) {
        let four = [0, 1, width, width + 1].map(|step| &cells[index + step]);
        let height = four.iter().map(|cell| number(&cell["height"])).fold(f64::MAX, f64::min);
        if four.iter().all(|cell| cell["terrain"] != "river" && cell["way"] != "stairs") {
            solids.push([(corner(four[0]) + 0.5).extend(-DEPTH), (corner(four[3]) + 0.5).extend(height - 0.2)]);
        }
    }
    // Elsewhere a house stands back from its footprint, behind eaves, a veranda or a terrace.
    let fills_its_lot = !["cycladic", "japanese", "caribbean"].iter().any(|theme| scene["theme"] == *theme);
    for house in list(&scene["objects"]).iter().filter(|object| fills_its_lot && object["floors"].is_u64()) {
        let ([min, max], eaves) = (footprint(house), number(&house["base"]) + 0.8 * number(&house["floors"]));
        solids.push([(min + 0.05).extend(-DEPTH), (max - 0.05).extend(eaves)]);
    }
    solids
}

/// The pixels well inside a box's outline, which is bounded in the three directions square to its edges.
fn pixels_inside([min, max]: [DVec3; 2], project: &impl Fn(DVec3) -> DVec2) -> impl Iterator<Item = DVec2> {
    let centre = project(min.midpoint(max));
    let arms = DVec3::AXES.map(|axis| project(min.midpoint(max) + axis * (max - min) / 2.0) - centre);
    let reach = move |way: DVec2| arms.iter().map(|arm| arm.dot(way).abs()).sum::<f64>();
    let limits = arms.map(|arm| arm.perp().normalize()).map(|way| (way, reach(way) - MARGIN));
    let [least, most] = [-1.0, 1.0].map(|sign| (centre + sign * dvec2(reach(DVec2::X), reach(DVec2::Y))).as_ivec2());
    let pixels = (least.y..=most.y).flat_map(move |y| (least.x..=most.x).map(move |x| dvec2(x.into(), y.into())));
    pixels.filter(move |pixel| limits.iter().all(|&(way, limit)| (pixel + 0.5 - centre).dot(way).abs() < limit))
}

fn assert_seamless(views: &[&str]) {
    let mut faults = Vec::new();
    for (view, width) in views.iter().flat_map(|view| [(view, 613), (view, 1001)]) {
        let options = format!("{view} --size {width} --background none");
        let (scene, picture) = (scene(&options), pixels(&options));
        let project = projection(&scene);
        let alpha = |pixel: DVec2| picture.pixel(pixel.x as u32, pixel.y as u32).unwrap().alpha();
        let inside: Vec<DVec2> = solids(&scene).into_iter().flat_map(|solid| pixels_inside(solid, &project)).collect();
        assert!(inside.len() > picture.pixels().len() / 5 && alpha(DVec2::ZERO) == 0, "{options}");
        let leaks: Vec<DVec2> = inside.into_iter().filter(|&pixel| alpha(pixel) < u8::MAX).collect();
        faults
            .extend(leaks.first().map(|&at| format!("{options}: {} leaks; {at} has alpha {}", leaks.len(), alpha(at))));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_district_is_opaque_inside_its_outline() {
    assert_seamless(&[
        "--seed one --az 0",
        "--seed two --az 90 --lod near",
        "--seed three --az 180 --lod near --time night",
        "--seed four --az 270 --lod far",
        "--seed five --az 37",
        "--seed six --az 226 --lod near",
    ]);
}

#[test]
fn so_is_one_of_the_second_series() {
    assert_seamless(&[
        "--series 2 --seed one --theme cycladic --harbour caldera --weather rain --lod near",
        "--series 2 --seed two --theme japanese --harbour fjord --weather fog --az 37",
        "--series 2 --seed three --theme caribbean --harbour lagoon --weather storm --az 270 --lod near",
        "--series 2 --seed four --theme nordic --harbour fjord --boards -1,0:0,1 --weather clear",
    ]);
}

#[test]
fn a_region_is_opaque_across_its_boards() {
    assert_seamless(&["--seed seven --boards -1,-1:0,0", "--seed eight --boards -1,0:1,1 --az 63 --lod mid"]);
}
