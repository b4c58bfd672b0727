//! The scene's geometry as binary glTF 2.0.
//!
//! The file starts with a description of all its meshes. So each board is meshed twice, once to be described and once
//! to be written, and only a few boards' triangles are ever in memory.

mod document;
mod mesh;
mod shapes;

use std::collections::BTreeMap;
use std::io::{self, Write};

use rayon::prelude::*;

use super::sources::SceneData;
use crate::geom::{Bounds, Vec3};
use crate::grid::{Board, Spot};
use crate::scene::{Role, Shape};
use document::Document;
use mesh::Mesh;

const BOARDS_IN_HAND: usize = 8;
const VERSION: u32 = 2;
const FILE_HEADER: usize = 12;
const CHUNK_HEADER: usize = 8;

pub fn write(scene: &SceneData, out: &mut dyn Write) -> io::Result<()> {
    let (SceneData { name, boards, .. }, origin) = (scene, origin(scene));
    let meshed = || {
        let mesh = |board: &&Board| meshes(scene, board, origin);
        boards.chunks(BOARDS_IN_HAND).flat_map(move |some| some.par_iter().map(mesh).collect::<Vec<_>>())
    };
    let mut document = Document::new();
    meshed().for_each(|meshes| document.add(&meshes));
    let binary_length = document.length;
    let mut json = document.finish(name)?;
    json.resize(json.len().next_multiple_of(4), b' ');

    let length = u32::try_from(FILE_HEADER + 2 * CHUNK_HEADER + json.len() + binary_length)
        .map_err(|_| io::Error::other("a .glb holds at most 4 GiB; ask for fewer boards or less detail"))?;
    out.write_all([*b"glTF", VERSION.to_le_bytes(), length.to_le_bytes()].as_flattened())?;
    out.write_all([(json.len() as u32).to_le_bytes(), *b"JSON"].as_flattened())?;
    out.write_all(&json)?;
    out.write_all([(binary_length as u32).to_le_bytes(), *b"BIN\0"].as_flattened())?;
    meshed().try_for_each(|meshes| out.write_all(&document::binary(&meshes)))
}

/// The region's lowest corner or, for objects with no ground, the middle of where they stand.
fn origin(scene: &SceneData) -> Vec3 {
    if scene.has_ground {
        return scene.region.origin().as_dvec2().extend(0.0);
    }
    let feet = |board: &&Board| {
        let lots = board.lots.iter().zip((scene.lots)(board)).filter(|&(_, is_modelled)| is_modelled);
        Vec::from_iter(lots.map(|(lot, _)| (board.origin().as_dvec2() + lot.centre).extend(lot.base)))
    };
    let feet = Vec::from_iter(scene.boards.iter().flat_map(feet));
    let area: Bounds = feet.iter().map(|foot| foot.truncate()).collect();
    area.centre().extend(feet.iter().map(|foot| foot.z).fold(f64::INFINITY, f64::min))
}

/// A board's ground, its water, and each of its objects.
fn meshes(scene: &SceneData, board: &Board, origin: Vec3) -> Vec<Mesh> {
    let Spot { x, y } = board.position;
    let [mut ground, mut water] = ["ground", "water"].map(|name| Mesh::new(format!("{name} {x},{y}")));
    let mut objects: Vec<Mesh> = board.ids().into_iter().map(Mesh::new).collect();
    let lots: BTreeMap<_, usize> = (0..board.lots.len()).map(|lot| (Some(board.mask(lot)), lot)).collect();
    for chunk in &(scene.model)(board) {
        let shift = chunk.origin.as_dvec2().extend(0.0) - origin;
        objects.iter_mut().chain([&mut ground, &mut water]).for_each(|mesh| mesh.shift = shift);
        if let Some(seabed) = &chunk.seabed {
            shapes::sea_level(&mut water, &mut ground, seabed);
        }
        for part in &chunk.parts {
            let is_sea =
                matches!(part.shape, Shape::Solid { faces, .. } if chunk.faces[faces.range()][0].role == Role::Sea);
            let mesh = match lots.get(&part.owner) {
                Some(&lot) => &mut objects[lot],
                None if is_sea => &mut water,
                None => &mut ground,
            };
            shapes::part(mesh, chunk, &part.shape);
        }
    }
    let objects =
        objects.into_iter().zip((scene.lots)(board)).filter_map(|(mesh, is_modelled)| is_modelled.then_some(mesh));
    [ground, water].into_iter().filter(|_| scene.has_ground).chain(objects).collect()
}
