//! Gathers shapes of one ink into one path, wherever that can't change the picture.
//!
//! Each path has a tier, and tiers are painted lowest first. A coarse grid remembers the top path over each spot,
//! so a shape may join any path of its ink that lies above all it touches.

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::drawing::{Drawing, Ink, Outline, Path, UNITS_PER_PIXEL};
use super::sheet::{Sheet, Stroke};
use crate::geom::Vec2;

/// The grid's cells along the picture's longer side.
const GRID_SIDE: f64 = 320.0;

struct Canvas {
    /// Grid cells for each unit of the drawing.
    density: f32,
    columns: usize,
    rows: usize,
    /// For each cell, the top path's tier and ink, as `tier << 32 | !ink`.
    tops: Vec<u64>,
    ink_numbers: FxHashMap<Ink, u32>,
    /// For each ink, its paths as tier and index, lowest first.
    paths_by_ink: Vec<Vec<(u32, u32)>>,
    paths: Vec<(u32, Ink)>,
}

pub fn merge(sheets: Vec<Sheet>, size: Vec2, anti_aliased: bool) -> Drawing {
    let mut canvas = Canvas::new(size);
    let mut points = Vec::with_capacity(sheets.iter().map(|sheet| sheet.points.len()).sum());
    let mut placed = Vec::with_capacity(sheets.iter().map(|sheet| sheet.strokes.len()).sum());
    let mut gradients = Vec::new();
    for sheet in sheets {
        let shift = points.len() as u32;
        for group in sheet.strokes.chunk_by(|_, next| next.joined) {
            let ink = match group[0].ink {
                Ink::Gradient(index) => Ink::Gradient(index + gradients.len() as u32),
                flat => flat,
            };
            let path = canvas.place(ink, group);
            let moved =
                |outline: Outline| Outline { start: outline.start + shift, end: outline.end + shift, ..outline };
            placed.extend(group.iter().map(|stroke| (path, moved(stroke.outline))));
        }
        points.extend(sheet.points);
        gradients.extend(sheet.gradients);
    }
    let (paths, outlines) = canvas.arrange(&placed);
    Drawing { width: size.x as u32, height: size.y as u32, anti_aliased, paths, gradients, outlines, points }
}

impl Canvas {
    fn new(size: Vec2) -> Self {
        let per_pixel = GRID_SIDE / size.max_element();
        let (columns, rows) = ((size.x * per_pixel) as usize + 1, (size.y * per_pixel) as usize + 1);
        Self {
            density: per_pixel as f32 / UNITS_PER_PIXEL as f32,
            columns,
            rows,
            tops: vec![0; columns * rows],
            ink_numbers: FxHashMap::default(),
            paths_by_ink: Vec::new(),
            paths: Vec::new(),
        }
    }

    /// The runs of grid cells under an outline.
    fn under(&self, outline: &Outline) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let cell = |point: IVec2| {
            let at = point.as_vec2() * self.density;
            ((at.x as u32 as usize).min(self.columns - 1), (at.y as u32 as usize).min(self.rows - 1))
        };
        let ((left, top), (right, bottom), columns) = (cell(outline.min), cell(outline.max), self.columns);
        (top..bottom + 1).map(move |row| row * columns + left..row * columns + right + 1)
    }

    /// Finds or starts the lowest path that `group` can join.
    fn place(&mut self, ink: Ink, group: &[Stroke]) -> u32 {
        let number = *self.ink_numbers.entry(ink).or_insert_with(|| {
            self.paths_by_ink.push(Vec::new());
            self.paths_by_ink.len() as u32 - 1
        });
        // Over its own opaque ink a shape may stay on the same tier. Over anything else it goes one up.
        let own = if matches!(ink, Ink::Opaque(_)) { !number } else { 0 };
        let mut lowest = 1;
        for run in group.iter().flat_map(|stroke| self.under(&stroke.outline)) {
            for &top in &self.tops[run] {
                lowest = lowest.max((top >> 32) as u32 + u32::from(top as u32 != own));
            }
        }

        let candidates = &mut self.paths_by_ink[number as usize];
        let position = candidates.partition_point(|&(tier, _)| tier < lowest);
        if position == candidates.len() {
            candidates.push((lowest, self.paths.len() as u32));
            self.paths.push((lowest, ink));
        }
        let (tier, path) = candidates[position];
        for stroke in group {
            for run in self.under(&stroke.outline) {
                self.tops[run].fill(u64::from(tier) << 32 | u64::from(!number));
            }
        }
        path
    }

    /// The paths in paint order, and the outlines path by path.
    fn arrange(&self, placed: &[(u32, Outline)]) -> (Vec<Path>, Vec<Outline>) {
        let mut order: Vec<usize> = (0..self.paths.len()).collect();
        order.sort_by_key(|&path| self.paths[path].0);
        let mut next = vec![0; self.paths.len()];
        placed.iter().for_each(|&(path, _)| next[path as usize] += 1);

        let mut start = 0;
        let reserve = |path: usize| {
            let count = std::mem::replace(&mut next[path], start);
            start += count;
            Path { ink: self.paths[path].1, outlines: start - count..start }
        };
        let paths = order.into_iter().map(reserve).collect();
        let mut outlines = vec![Outline::default(); placed.len()];
        for &(path, outline) in placed {
            outlines[next[path as usize]] = outline;
            next[path as usize] += 1;
        }
        (paths, outlines)
    }
}
