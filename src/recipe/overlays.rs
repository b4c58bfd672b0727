//! The cells as coloured tiles, for the grid overlay and the minimap.

use super::Recipe;
use super::survey::Survey;
use crate::geom::{Bounds, Rgb};
use crate::grid::{Board, Cell, Patch, Spot, Terrain, Thing, Way};
use crate::render::{Overlays, Tile};

pub fn collect(recipe: &Recipe, survey: &Survey, visible: &[Spot]) -> Overlays {
    let origin = survey.region.origin();
    let mut overlays = Overlays::default();
    if recipe.grid {
        overlays.tinted = visible.iter().flat_map(|&position| cells(survey.board(position), origin)).collect();
    }
    if recipe.minimap {
        overlays.minimap = survey.boards().flat_map(|board| cells(board, origin)).collect();
        overlays.landmarks = survey.boards().flat_map(|board| buildings(board, origin)).collect();
    }
    overlays
}

fn cells(board: &Board, origin: Spot) -> impl Iterator<Item = Tile> {
    Patch::BOARD.spots().map(move |at| {
        let cell = &board.cells[at];
        Tile { area: Patch::single(board.origin() - origin + at).bounds(), height: cell.height(), colour: tint(cell) }
    })
}

fn buildings(board: &Board, origin: Spot) -> impl Iterator<Item = Tile> {
    let shift = (board.origin() - origin).as_dvec2();
    board.lots.iter().filter_map(move |lot| {
        let colour = match lot.thing {
            Thing::House(_) | Thing::Warehouse(_) => Rgb(0xd9744c),
            Thing::Market | Thing::Crown(_) | Thing::Lighthouse { .. } => Rgb(0xa83444),
            Thing::Breakwater { .. } | Thing::Pier => Rgb(0xc9ab88),
            _ => return None,
        };
        let area = lot.footprint().grown(-0.06);
        Some(Tile { area: Bounds::new(area.min + shift, area.max + shift), height: lot.base, colour })
    })
}

fn tint(cell: &Cell) -> Rgb {
    Rgb(match (cell.way, cell.terrain) {
        (Way::Road, _) => 0x77758a,
        (_, Terrain::Sea) => 0x2f9cc4,
        (_, Terrain::River) => 0x5cc4d0,
        (_, Terrain::Beach) => 0xf9dc8c,
        (_, Terrain::Quay) => 0xd8bc94,
        (_, Terrain::Rock) => 0xa89080,
        (Way::None, Terrain::Grass) => 0x88bc58,
        (_, Terrain::Grass) => 0xf0e2c4,
    })
}
