//! The scene as JSON. It is written a record at a time, and one a line, so that `grep` and `git diff` are of use.

use std::io::{self, Write};

use serde::Serialize;

use super::numbers::write_json;
use super::sources::SceneData;
use crate::geom::Vec2;
use crate::grid::{BOARD, Board, Cell, Cells, Civic, Cover, Lot, Patch, Spot, Terrain, Thing, Way, Zone};
use crate::scene::Z_UNIT;
use crate::world::{Dossier, World};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct BoardRecord {
    x: i32,
    y: i32,
    name: String,
}

#[derive(Serialize)]
struct CellRecord<'a> {
    x: i32,
    y: i32,
    terrain: &'static str,
    height: f64,
    road: bool,
    way: &'static str,
    cover: &'static str,
    zone: &'static str,
    objects: Vec<&'a str>,
}

#[derive(Serialize)]
pub struct Object {
    pub id: String,
    pub kind: &'static str,
    pub footprint: [f64; 4],
    base: f64,
    facing: [f64; 2],
    mask: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    floors: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roof: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    door: Option<[f64; 2]>,
    #[serde(flatten)]
    growth: Option<Growth>,
    pub dossier: Dossier,
}

/// The state of a building that grew in a city.
#[derive(Serialize)]
struct Growth {
    level: u8,
    abandoned: bool,
    blocked: bool,
}

#[derive(Serialize)]
struct ViewRecord {
    az: serde_json::Number,
    size: [u32; 2],
    scale: f64,
    offset: [f64; 2],
}

pub fn write(scene: &SceneData, out: &mut dyn Write) -> io::Result<()> {
    let SceneData { heading, region, camera, boards, world, .. } = scene;
    let out = &mut io::BufWriter::new(out);
    write!(out, r#"{{"format":"harbour-scene","version":{VERSION},{}"#, &heading[1..heading.len() - 1])?;

    let record =
        |&&Board { position, .. }: &&Board| BoardRecord { x: position.x, y: position.y, name: world.name(position) };
    list(out, "boards", boards.iter().map(record))?;
    let occupancies: Vec<Occupancy> = boards.iter().map(|board| Occupancy::of(board)).collect();
    let rows = occupancies.chunks((region.last.x - region.first.x + 1) as usize);
    let cells = rows.flat_map(|row| (0..BOARD).flat_map(move |y| row.iter().flat_map(move |board| board.row(y))));
    list(out, "cells", cells)?;
    list(out, "objects", boards.iter().flat_map(|board| objects(board, world)))?;

    let view = ViewRecord {
        az: serde_json::Number::from_f64(camera.azimuth)
            .filter(|_| camera.azimuth.fract() != 0.0)
            .unwrap_or((camera.azimuth as u32).into()),
        size: camera.size.to_array().map(|side| side as u32),
        scale: camera.scale,
        offset: camera.offset().into(),
    };
    out.write_all(b",\n\"view\":")?;
    write_json(&mut *out, &view)?;
    out.write_all(b"}\n")?;
    out.flush()
}

fn list(out: &mut impl Write, key: &str, records: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
    write!(out, ",\n\"{key}\":[")?;
    for (index, record) in records.enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        write_json(&mut *out, &record)?;
    }
    out.write_all(b"\n]")
}

pub fn objects<'a>(board: &'a Board, world: &World) -> impl Iterator<Item = Object> + use<'a> {
    let global = |point: Vec2| (board.origin().as_dvec2() + point).to_array().map(rounded);
    let object = move |(index, ((lot, id), dossier)): (usize, ((&Lot, String), Dossier))| {
        let ([x0, y0], [x1, y1]) = (global(lot.footprint().min), global(lot.footprint().max));
        Object {
            id,
            kind: lot.thing.kind(),
            footprint: [x0, y0, x1, y1],
            base: rounded(lot.base / Z_UNIT),
            facing: lot.front.to_array().map(rounded),
            mask: board.mask(index).to_string(),
            floors: lot.building().map(|building| building.storeys),
            roof: lot.building().map(|building| building.roof.name()),
            door: lot.door().map(global),
            growth: match lot.thing {
                Thing::Civic(Civic::Grown(grown)) => {
                    Some(Growth { level: grown.level, abandoned: grown.abandoned, blocked: grown.blocked })
                }
                _ => None,
            },
            dossier,
        }
    };
    board.lots.iter().zip(board.ids()).zip(world.dossiers(board)).enumerate().map(object)
}

/// To four places, and never minus zero.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4 + 0.0
}

/// Which lots reach into each cell of a board.
struct Occupancy<'a> {
    board: &'a Board,
    ids: Vec<String>,
    lots: Cells<Vec<usize>>,
}

impl<'a> Occupancy<'a> {
    fn of(board: &'a Board) -> Self {
        let mut lots = Cells::from_fn(|_| Vec::new());
        for (index, lot) in board.lots.iter().enumerate() {
            // A reach too slight to show in the rounded footprint doesn't count.
            Patch::under(lot.footprint().grown(-5e-5)).on_board().spots().for_each(|at| lots[at].push(index));
        }
        Self { board, ids: board.ids(), lots }
    }

    fn row(&self, y: i32) -> impl Iterator<Item = CellRecord<'_>> {
        Patch::of(0..BOARD, y..y + 1).spots().map(|at| {
            let objects = self.lots[at].iter().map(|&lot| self.ids[lot].as_str()).collect();
            CellRecord::new(self.board.origin() + at, &self.board.cells[at], objects)
        })
    }
}

impl<'a> CellRecord<'a> {
    fn new(Spot { x, y }: Spot, cell: &Cell, objects: Vec<&'a str>) -> Self {
        let terrain = match cell.terrain {
            Terrain::Sea => "sea",
            Terrain::River => "river",
            Terrain::Beach => "beach",
            Terrain::Quay => "quay",
            Terrain::Grass => "grass",
            Terrain::Rock => "rock",
        };
        let way = match cell.way {
            Way::None => "none",
            Way::Road => "road",
            Way::Lane => "lane",
            Way::Stairs => "stairs",
            Way::Square => "square",
        };
        let cover = match cell.cover {
            Cover::Wild => "wild",
            Cover::Garden => "garden",
            Cover::Paved | Cover::Archway => "paved",
            Cover::Field(_) => "field",
        };
        let zone = match cell.zone {
            Zone::None => "none",
            Zone::Residential => "residential",
            Zone::Commercial => "commercial",
            Zone::Industrial => "industrial",
        };
        Self { x, y, terrain, height: rounded(cell.height() / Z_UNIT), road: cell.is_road(), way, cover, zone, objects }
    }
}
