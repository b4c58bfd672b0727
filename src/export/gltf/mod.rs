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
use crate::grid::{Board, Spot};
use crate::scene::{Chunk, Role, Shape};
use document::Document;
use mesh::Mesh;

const BOARDS_IN_HAND: usize = 8;
const VERSION: u32 = 2;
const FILE_HEADER: usize = 12;
const CHUNK_HEADER: usize = 8;

/// Points count from the region's origin.
pub fn write(scene: &SceneData, out: &mut dyn Write) -> io::Result<()> {
    let SceneData { name, boards, model, region, .. } = scene;
    let meshed = || {
        let mesh = |board: &&Board| meshes(board, &model(board), region.origin());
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

/// A board's ground, its water, and each of its objects.
fn meshes(board: &Board, chunks: &[Chunk], origin: Spot) -> Vec<Mesh> {
    let Spot { x, y } = board.position;
    let [mut ground, mut water] = ["ground", "water"].map(|name| Mesh::new(format!("{name} {x},{y}")));
    let mut objects: Vec<Mesh> = board.ids().into_iter().map(Mesh::new).collect();
    let lots: BTreeMap<_, usize> = (0..board.lots.len()).map(|lot| (Some(board.mask(lot)), lot)).collect();
    for chunk in chunks {
        let shift = (chunk.origin - origin).as_dvec2().extend(0.0);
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
    [ground, water].into_iter().chain(objects).collect()
}
