//! A drawing as pixels. The rasteriser is spared the work that can't change any of them.

use std::ops::Range;

use glam::{IVec2, ivec2};
use tiny_skia::{Color, Pixmap};

use super::skia;
use super::tiles::{Tiles, Touch};
use crate::render::{Drawing, Ink, Outline, Path, Spread, UNITS_PER_PIXEL};

/// Along a picture's longer side, when looking for what is hidden.
const TILES_A_SIDE: u32 = 128;
/// An outline whose bounds have fewer tiles is too small to be worth looking at.
const BROAD: i32 = 200;

/// Some rows of the picture, as premultiplied pixels.
pub fn rasterise(drawing: &Drawing, rows: Range<u32>) -> Pixmap {
    let blank = |width| Pixmap::new(width, rows.len() as u32).expect("a picture has pixels");
    let mut pixmap = blank(drawing.width);
    let (wash, rest) = drawing.paths.split_at(usize::from(opens_with_a_wash(drawing)));
    if drawing.needs_paper {
        pixmap.fill(Color::WHITE);
    } else if !wash.is_empty() {
        let mut column = blank(1);
        skia::paint(drawing, wash, &rows, &mut column);
        pixmap.pixels_mut().chunks_mut(drawing.width as usize).zip(column.pixels()).for_each(|(row, &it)| row.fill(it));
    }
    skia::paint(drawing, rest, &rows, &mut pixmap);
    pixmap
}

/// Whether the first path covers the picture, and is the same all along each row, as the sky is.
fn opens_with_a_wash(drawing: &Drawing) -> bool {
    let Some(path @ &Path { ink: Ink::Gradient(gradient), .. }) = drawing.paths.first() else { return false };
    let end = ivec2(drawing.width as i32, drawing.height as i32) * UNITS_PER_PIXEL;
    let is_outside = |corner: &IVec2| (corner.cmplt(IVec2::ZERO) | corner.cmpgt(end)).all();
    let covers = |outline: &Outline| {
        let corners = drawing.points(outline);
        corners.len() == 4
            && corners.iter().all(is_outside)
            && (outline.min.cmplt(IVec2::ZERO) & outline.max.cmpgt(end)).all()
    };
    !drawing.needs_paper
        && matches!(drawing.gradients[gradient as usize].spread, Spread::Linear { from, to } if from.x == to.x)
        && matches!(drawing.outlines(path), [outline] if covers(outline))
}

/// The same pixels, with holes in the glows, clouds and shadows where something opaque will be painted over them.
///
/// A hole keeps a whole tile in from the edge of what covers it, so however its sides are rounded, they are hidden.
pub fn without_hidden(drawing: &Drawing) -> Drawing {
    let tiles = Tiles::of(drawing, drawing.width.max(drawing.height).div_ceil(TILES_A_SIDE));
    let is_broad = |outline: &Outline| tiles.spanned(outline) >= BROAD;
    let covers = inset(&last_covers(drawing, tiles, is_broad), tiles);
    let (wash, mut hidden) = (usize::from(opens_with_a_wash(drawing)), Vec::new());
    drawing.reshaped(|number, ink, outline, add| {
        add(None);
        if number >= wash && matches!(ink, Ink::Sheer(..) | Ink::Gradient(_)) && is_broad(outline) {
            hidden.clear();
            tiles.under(outline, Some(drawing.points(outline)), |tile, touch| match touch {
                Touch::Wound(winding) if covers[tile] > number => hidden.push((tile, -winding)),
                _ => {}
            });
            tiles.rectangles(&hidden).for_each(|hole| add(Some(hole)));
        }
    })
}

/// For each tile, the number of the last path that is opaque over all of it, or 0.
fn last_covers(drawing: &Drawing, tiles: Tiles, is_broad: impl Fn(&Outline) -> bool) -> Vec<usize> {
    let mut covers = vec![0; tiles.count.element_product() as usize];
    for (number, path) in drawing.paths.iter().enumerate() {
        let outlines = drawing.outlines(path);
        if matches!(path.ink, Ink::Opaque(_)) && outlines.iter().any(&is_broad) {
            // `None` once an edge has crossed it.
            let mut windings = vec![Some(0); covers.len()];
            for outline in outlines {
                tiles.under(outline, Some(drawing.points(outline)), |tile, touch| {
                    windings[tile] = match touch {
                        Touch::Wound(winding) => windings[tile].map(|sum| sum + winding),
                        Touch::Crossed => None,
                    }
                });
            }
            let is_covered = windings.iter().map(|winding| winding.is_some_and(|winding| winding != 0));
            covers.iter_mut().zip(is_covered).filter(|(_, it)| *it).for_each(|(cover, _)| *cover = number);
        }
    }
    covers
}

/// For each tile, the least of the values on it and round it.
fn inset(values: &[usize], tiles: Tiles) -> Vec<usize> {
    let (across, last) = (tiles.count.x as usize, values.len() - 1);
    let least = |values: &[usize], step: usize| {
        let round = |tile: usize| [tile.saturating_sub(step), tile, (tile + step).min(last)].map(|at| values[at]);
        Vec::from_iter((0..values.len()).map(|tile| round(tile).into_iter().min().unwrap_or(0)))
    };
    least(&least(values, 1), across)
}
