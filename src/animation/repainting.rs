//! Rasterises only those tiles of a frame in which its shapes differ from a key frame's. The pixels are the same as if
//! it were done whole, since each depends only on the edges that pass through it and on how often it is wound round.

use std::hash::{Hash, Hasher};

use glam::IVec2;
use tiny_skia::Pixmap;

use crate::export::raster;
use crate::export::tiles::{Tiles, Touch};
use crate::random::{fnv1a, scramble};
use crate::render::{Drawing, Ink, Outline};

/// In pixels.
const TILE: usize = 8;

pub struct KeyFrame {
    /// For each tile, a hash of all that is painted there.
    hashes: Vec<u64>,
    pixels: Pixmap,
}

impl KeyFrame {
    pub fn new(drawing: &Drawing) -> Self {
        Self { hashes: hashes(drawing), pixels: raster::rasterise(drawing, 0..drawing.height) }
    }

    /// Of a drawing of the same size.
    pub fn repaint(&self, drawing: &Drawing) -> Pixmap {
        let is_changed = Vec::from_iter(hashes(drawing).iter().zip(&self.hashes).map(|(new, old)| new != old));
        let mut pixels = raster::rasterise(&within(drawing, &is_changed), 0..drawing.height);
        let (width, across) = (drawing.width as usize, Tiles::of(drawing, TILE as u32).count.x as usize);
        let rows = pixels.pixels_mut().chunks_mut(width).zip(self.pixels.pixels().chunks(width));
        for (row, (new, old)) in rows.enumerate() {
            let spans = new.chunks_mut(TILE).zip(old.chunks(TILE)).zip(&is_changed[row / TILE * across..]);
            spans.filter(|&(_, &is_changed)| !is_changed).for_each(|((new, old), _)| new.copy_from_slice(old));
        }
        pixels
    }
}

fn filled<'a>(drawing: &'a Drawing, ink: Ink, outline: &Outline) -> Option<&'a [IVec2]> {
    (!matches!(ink, Ink::Pen(_))).then(|| drawing.points(outline))
}

/// As little of a drawing as paints some tiles. An outline with no edge in any, such as the sky's, becomes just them.
fn within(drawing: &Drawing, is_wanted: &[bool]) -> Drawing {
    let (tiles, mut wound) = (Tiles::of(drawing, TILE as u32), Vec::new());
    drawing.reshaped(|_, ink, outline, add| {
        let mut is_crossed = false;
        wound.clear();
        tiles.under(outline, filled(drawing, ink, outline), |tile, touch| match touch {
            _ if !is_wanted[tile] => {}
            Touch::Crossed => is_crossed = true,
            Touch::Wound(winding) => wound.push((tile, winding)),
        });
        if is_crossed {
            return add(None);
        }
        tiles.rectangles(&wound).for_each(|corners| add(Some(corners)));
    })
}

fn hashes(drawing: &Drawing) -> Vec<u64> {
    let tiles = Tiles::of(drawing, TILE as u32);
    // With each, the last path that reached it: two outlines in one path don't paint as they would in two.
    let mut hashes = vec![(Mixer(0), usize::MAX); tiles.count.element_product() as usize];
    for (number, path) in drawing.paths.iter().enumerate() {
        let mut ink = Mixer(0);
        match path.ink {
            Ink::Gradient(index) => drawing.gradients[index as usize].likeness().hash(&mut ink),
            flat => flat.hash(&mut ink),
        }
        for outline in drawing.outlines(path) {
            let mut shape = ink;
            for point in drawing.points(outline) {
                shape.write_u64(u64::from(point.x as u32) << 32 | u64::from(point.y as u32));
            }
            tiles.under(outline, filled(drawing, path.ink, outline), |tile, touch| {
                let (hash, last) = &mut hashes[tile];
                let paint = if let Touch::Wound(winding) = touch { ink.0 ^ (winding as u64) << 1 } else { shape.0 };
                hash.write_u64(paint ^ u64::from(std::mem::replace(last, number) == number));
            });
        }
    }
    hashes.into_iter().map(|(hash, _)| hash.0).collect()
}

/// It has 64 bits on any machine, so no two tiles will ever be taken for each other.
#[derive(Clone, Copy)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(fnv1a(bytes));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = scramble(self.0.wrapping_add(1) ^ value);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
