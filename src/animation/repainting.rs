//! Rasterises only those tiles of a frame in which its shapes differ from a key frame's. The pixels are the same as if
//! it were done whole, since no outline touches any pixel outside its bounds.

use std::hash::{Hash, Hasher};
use std::io;

use glam::IVec2;
use tiny_skia::Pixmap;

use crate::export::png;
use crate::render::{Drawing, Ink, Outline, UNITS_PER_PIXEL};

/// In pixels.
const TILE: usize = 8;

pub struct KeyFrame {
    /// For each tile, row by row, a hash of all that is painted there.
    tiles: Vec<u64>,
    pixels: Pixmap,
}

impl KeyFrame {
    pub fn new(drawing: &Drawing) -> io::Result<Self> {
        Ok(Self { tiles: hashes(drawing), pixels: png::rasterise(drawing, 0..drawing.height)? })
    }

    /// Of a drawing of the same size.
    pub fn repaint(&self, mut drawing: Drawing) -> io::Result<Pixmap> {
        let is_changed = Vec::from_iter(hashes(&drawing).iter().zip(&self.tiles).map(|(new, old)| new != old));
        let grid = Grid::of(&drawing);
        drawing.retain(|outline| grid.under(outline).any(|tile| is_changed[tile]));
        let mut pixels = png::rasterise(&drawing, 0..drawing.height)?;
        let width = drawing.width as usize;
        let rows = pixels.pixels_mut().chunks_mut(width).zip(self.pixels.pixels().chunks(width));
        for (row, (new, old)) in rows.enumerate() {
            let spans = new.chunks_mut(TILE).zip(old.chunks(TILE)).zip(&is_changed[row / TILE * grid.0.x as usize..]);
            spans.filter(|&(_, &is_changed)| !is_changed).for_each(|((new, old), _)| new.copy_from_slice(old));
        }
        Ok(pixels)
    }
}

/// How many tiles there are, across and down.
#[derive(Clone, Copy)]
struct Grid(IVec2);

impl Grid {
    fn of(drawing: &Drawing) -> Self {
        Self(IVec2::from([drawing.width, drawing.height].map(|side| side.div_ceil(TILE as u32) as i32)))
    }

    /// The tiles that an outline may touch, with a little to spare for rounding.
    fn under(self, outline: &Outline) -> impl Iterator<Item = usize> + use<> {
        let tile = |point: IVec2| (point / (TILE as i32 * UNITS_PER_PIXEL)).clamp(IVec2::ZERO, self.0 - 1);
        let (first, last) = (tile(outline.min - 3), tile(outline.max + 3));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (y * self.0.x + x) as usize))
    }
}

fn hashes(drawing: &Drawing) -> Vec<u64> {
    let grid = Grid::of(drawing);
    // With each, the last path that reached it: two outlines in one path don't paint as they would in two.
    let mut tiles = vec![(Mixer(0), usize::MAX); grid.0.element_product() as usize];
    for (number, path) in drawing.paths.iter().enumerate() {
        let mut ink = Mixer(0);
        match path.ink {
            Ink::Gradient(index) => drawing.gradients[index as usize].likeness().hash(&mut ink),
            flat => flat.hash(&mut ink),
        }
        for outline in drawing.outlines(path) {
            let mut shape = ink;
            drawing
                .points(outline)
                .iter()
                .for_each(|point| shape.write_u64(u64::from(point.x as u32) << 32 | u64::from(point.y as u32)));
            for tile in grid.under(outline) {
                let (hash, last) = &mut tiles[tile];
                hash.write_u64(shape.0 ^ u64::from(std::mem::replace(last, number) == number));
            }
        }
    }
    tiles.into_iter().map(|(hash, _)| hash.0).collect()
}

/// It has 64 bits on any machine, so no two tiles will ever be taken for each other.
#[derive(Clone, Copy)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(crate::random::fnv1a(bytes));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = crate::random::scramble(self.0.wrapping_add(1) ^ value);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
