//! The glTF export, read back by another crate.

use std::collections::BTreeMap;

use glam::{DVec3, Vec3, Vec3Swizzles};

use crate::scenes::{footprint, list, number, render, scene, text};

type Triangle = [DVec3; 3];

/// Each node's triangles, by its name.
fn nodes(options: &str) -> BTreeMap<String, Vec<Triangle>> {
    let bytes = render("glb", options);
    assert_eq!(bytes[8..12], (bytes.len() as u32).to_le_bytes());
    let file = gltf::Gltf::from_slice(&bytes).unwrap();
    let mut nodes = BTreeMap::new();
    for node in file.default_scene().unwrap().nodes() {
        let mut triangles = Vec::new();
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let reader = primitive.reader(|_| file.blob.as_deref());
            let points: Vec<Vec3> = reader.read_positions().unwrap().map(Vec3::from).collect();
            let bounds = [Vec3::min, Vec3::max].map(|pick| points.iter().copied().reduce(pick).unwrap().to_array());
            assert_eq!(bounds, [primitive.bounding_box().min, primitive.bounding_box().max]);
            assert_eq!(reader.read_colors(0).unwrap().into_rgba_u16().count(), points.len());
            let corners = reader.read_indices().unwrap().into_u32().map(|index| points[index as usize].as_dvec3());
            triangles.extend_from_slice(Vec::from_iter(corners).as_chunks().0);
        }
        assert!(nodes.insert(node.name().unwrap().to_owned(), triangles).is_none());
    }
    nodes
}

/// Toward the side from which its corners run anticlockwise, and twice as long as its area.
fn normal([a, b, c]: &Triangle) -> DVec3 {
    (b - a).cross(c - a)
}

#[test]
fn there_is_a_node_for_each_object_and_for_each_boards_ground_and_water() {
    let options = "--seed nodes --boards -1,0:0,0";
    let mut nodes = nodes(&format!("{options} --lod near"));
    for object in list(&scene(options)["objects"]) {
        assert!(!nodes.remove(text(&object["id"])).unwrap().is_empty(), "{object}");
    }
    assert_eq!(Vec::from_iter(nodes.keys()), ["ground -1,0", "ground 0,0", "water -1,0", "water 0,0"]);
}

#[test]
fn houses_stand_where_the_scene_says_counted_from_the_regions_corner() {
    let options = "--seed placed --boards -1,-1:0,0 --lod far";
    let (nodes, scene) = (nodes(options), scene(options));
    let houses: Vec<_> = list(&scene["objects"]).iter().filter(|object| object["kind"] == "house").collect();
    assert!(houses.len() > 10);
    for house in houses {
        let points = nodes[text(&house["id"])].as_flattened();
        let [least, most] = [DVec3::min, DVec3::max].map(|pick| points.iter().copied().reduce(pick).unwrap());
        let [min, max] = footprint(house).map(|corner| corner + 18.0);
        assert!(least.xz().abs_diff_eq(min, 0.3) && most.xz().abs_diff_eq(max, 0.3), "{least} to {most}: {house}");
        assert!((least.y - 0.6 * number(&house["base"])).abs() < 0.01, "{least}: {house}");
    }
}

#[test]
fn triangles_face_outward() {
    let nodes = nodes("--seed winding --lod far");
    assert!(nodes["water 0,0"].iter().all(|triangle| normal(triangle).y > 0.0));
    for (name, triangles) in nodes.iter().filter(|(name, _)| name.starts_with("house") || name.starts_with("tree")) {
        // By the divergence theorem, this is positive for surfaces that face away from what they enclose.
        let middle = triangles.as_flattened().iter().sum::<DVec3>() / (3 * triangles.len()) as f64;
        let volume: f64 = triangles.iter().map(|triangle| normal(triangle).dot(triangle[0] - middle)).sum();
        assert!(volume > 0.0, "{name}");
    }
}

#[test]
fn more_detail_adds_triangles_but_no_nodes() {
    let levels = ["far", "mid", "near"].map(|level| nodes(&format!("--seed levels --lod {level}")));
    assert!(levels.iter().all(|nodes| nodes.keys().eq(levels[0].keys())));
    let [far, mid, near] = levels.map(|nodes| nodes.values().map(Vec::len).sum::<usize>());
    assert!(far < mid && mid < near, "{far}, {mid}, {near}");
}

#[test]
fn objects_alone_stand_at_the_origin_and_hidden_ones_have_no_node() {
    let alone = nodes("--seed nodes --only market");
    let corners = Vec::from_iter(alone.values().flatten().flatten().copied());
    let [least, most] = [DVec3::min, DVec3::max].map(|pick| corners.iter().copied().reduce(pick).unwrap());
    assert!(alone.len() == 1 && alone.keys().all(|name| name.starts_with("market-")));
    assert!(least.y.abs() < 0.02 && (least + most).xz().length() < 0.1 && most.y > 1.0, "{least} to {most}");
    let (all, fewer) = (nodes("--seed nodes"), nodes("--seed nodes --hide boat"));
    assert!(fewer.len() < all.len() && fewer.keys().eq(all.keys().filter(|name| !name.starts_with("boat-"))));
}
