//! A line drawing against the z-buffer: it draws no edge that is hidden, and leaves no object without its outline.

use rayon::prelude::*;

use super::{pixels, town, zbuffer};
use crate::geom::{Bounds, Rgb, Segment, Vec2, spread, vec2};
use crate::pipeline::{self, BoardCache, framing};
use crate::recipe::{Recipe, Size, Style};
use crate::render::{self, Backdrop, Camera, Pen, UNITS_PER_PIXEL, View};
use crate::scene::{Chunk, Owner, Shape};

/// What the z-buffer sees.
struct Seen<'a> {
    chunks: &'a [&'a Chunk],
    camera: Camera,
    labels: Vec<u32>,
    /// For each label: its chunk, its part and its face.
    sources: Vec<Option<(usize, usize, Option<usize>)>>,
    pen: f64,
}

impl<'a> Seen<'a> {
    fn new(chunks: &'a [&'a Chunk], camera: Camera, pen: f64) -> Self {
        let mut sources =
            vec![None; 1 + chunks.iter().map(|chunk| chunk.faces.len() + chunk.parts.len()).sum::<usize>()];
        for (number, chunk) in chunks.iter().enumerate() {
            for (part, shape) in chunk.parts.iter().map(|part| part.shape).enumerate() {
                let faces = if let Shape::Solid { faces, .. } = shape { faces.range() } else { 0..0 };
                for face in faces.map(Some).chain([None]) {
                    sources[zbuffer::label(chunks, number, part, face) as usize] = Some((number, part, face));
                }
            }
        }
        Self { labels: zbuffer::labels(&zbuffer::surfaces(chunks, &camera), camera.size), chunks, camera, sources, pen }
    }

    fn index(&self, pixel: Vec2) -> usize {
        let pixel = pixel.clamp(Vec2::ZERO, self.camera.size - 1.0);
        pixel.y as usize * self.camera.size.x as usize + pixel.x as usize
    }

    fn near(&self, pixel: Vec2, reach: f64) -> impl Iterator<Item = usize> {
        let steps = -reach.ceil() as i32..=reach.ceil() as i32;
        let offsets = steps.clone().flat_map(move |y| steps.clone().map(move |x| vec2(x.into(), y.into())));
        offsets.filter(move |offset| offset.length() <= reach).map(move |offset| self.index(pixel + offset))
    }

    fn shape(&self, index: usize) -> Option<(Owner, Shape)> {
        let (chunk, part, _) = self.sources[self.labels[index] as usize]?;
        Some((self.chunks[chunk].parts[part].owner, self.chunks[chunk].parts[part].shape))
    }

    /// The z-buffer has a crown's clumps as discs, and so can't say where their scallops are.
    fn is_foliage(&self, index: usize) -> bool {
        matches!(self.shape(index), Some((_, Shape::Ball { lobes: 3.., .. })))
    }

    /// Whether two surfaces meet near by, or the face that shows has paint there. A mast is drawn by its middle.
    fn has_a_line(&self, pixel: Vec2) -> bool {
        let label = self.labels[self.index(pixel)];
        let is_painted = |(chunk, face): (&Chunk, usize)| {
            let view = self.camera.projection.counting_from((chunk.origin - self.camera.origin).as_dvec2());
            chunk.decals_on(&chunk.faces[face]).iter().any(|decal| {
                let outline = Vec::from_iter(chunk.points(decal.points).map(|point| view.point(point)));
                let distance = |side: Segment| {
                    let along = (pixel - side.from).dot(side.direction()).clamp(0.0, side.length());
                    pixel.distance(side.from + side.direction() * along)
                };
                Segment::round(&outline).any(|side| distance(side) < 1.5 * self.pen)
            })
        };
        self.near(pixel, 1.5 * self.pen).any(|index| self.labels[index] != label)
            || self.sources[label as usize]
                .and_then(|(chunk, _, face)| Some((self.chunks[chunk], face?)))
                .is_some_and(is_painted)
    }

    fn hidden_share(&self, lines: impl Iterator<Item = Segment>) -> f64 {
        let (mut hidden, mut all) = (0.0, 0.0);
        for line in lines {
            let count = (line.length() / self.pen).ceil() as usize;
            for pixel in spread(0.0, 1.0, count).map(|share| line.from.lerp(line.to, share)) {
                if !self.is_foliage(self.index(pixel)) {
                    all += line.length() / count as f64;
                    hidden += if self.has_a_line(pixel) { 0.0 } else { line.length() / count as f64 };
                }
            }
        }
        hidden / all
    }

    /// Of the pixels where one object ends, the share with no ink within a pen's width.
    fn missing_share(&self, inked: &[bool]) -> f64 {
        let width = self.camera.size.x as usize;
        let owner = |index: usize| self.shape(index).and_then(|(owner, _)| owner);
        let is_an_outline =
            |&index: &usize| [index + 1, index + width].into_iter().any(|next| owner(next) != owner(index));
        let has_ink = |index: usize| {
            let scallops = [index, index + 1, index + width].into_iter().filter_map(|index| match self.shape(index) {
                Some((_, Shape::Ball { lobes: 3.., radius, .. })) => {
                    Some(0.17 * radius * self.camera.projection.magnification())
                }
                _ => None,
            });
            let pixel = vec2((index % width) as f64, (index / width) as f64) + 0.5;
            self.near(pixel, self.pen + scallops.fold(0.0, f64::max)).any(|index| inked[index])
        };
        let outline = Vec::from_iter((0..inked.len() - width).filter(is_an_outline));
        outline.iter().filter(|&&index| !has_ink(index)).count() as f64 / outline.len() as f64
    }
}

/// Every side of every face that turns to the camera, as a plotter would draw the coloured picture.
fn x_ray(chunk: &Chunk, camera: &Camera) -> Vec<Segment> {
    let faces = chunk.faces.iter().filter(|face| face.normal.as_dvec3().dot(camera.projection.toward) > 0.0);
    let outlines =
        faces.map(|face| Vec::from_iter(chunk.points(face.points).map(|point| camera.projection.point(point))));
    outlines.flat_map(|outline| Vec::from_iter(Segment::round(&outline))).collect()
}

/// `DRAWINGS=100` is the long form.
#[test]
fn a_line_drawing_shows_nothing_hidden_and_every_outline() {
    let count: u32 = std::env::var("DRAWINGS").map_or(6, |count| count.parse().unwrap());
    let judge = |number: u32| {
        let azimuth = if number.is_multiple_of(2) { 180 + number / 2 * 45 } else { number * 67 } % 360;
        let (size, plain) = (Size::Paper([420_000, 297_000]), town(&format!("line {number}")));
        let recipe = Recipe { azimuth: azimuth.into(), style: Style::Line, size, dpi: Some(200), ..plain };
        let (cache, pen) = (BoardCache::of(&recipe), recipe.pen_in_pixels());
        let camera = framing::camera(&recipe, &cache).unwrap();
        let detail = framing::detail(&recipe, &camera);
        let mut chunks = cache.model(&Vec::from_iter(recipe.boards.boards()), detail);
        // Ripples and the shore are no edges of anything.
        chunks[0].seabed = None;
        let chunks = Vec::from_iter(&chunks);
        let view = View { backdrop: Backdrop::Clear, ..pipeline::view(&recipe, camera, detail, Bounds::of(&[])) };
        let mut drawing = render::draw_strokes(&chunks, &view, Pen { width: pen, hatches: false });
        drawing.needs_paper = true;

        let strokes = drawing.paths.iter().flat_map(|path| drawing.outlines(path)).map(|stroke| drawing.points(stroke));
        let lines = strokes.flat_map(|points| points.windows(2)).map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|point| point.as_dvec2() / f64::from(UNITS_PER_PIXEL));
            Segment::new(from, to)
        });
        let seen = Seen::new(&chunks, camera, pen);
        let inked = Vec::from_iter(pixels(&drawing).into_iter().map(|pixel: Rgb| pixel.channels()[0] < 128));
        let (hidden, missing) = (seen.hidden_share(lines), seen.missing_share(&inked));
        assert!(hidden < 0.005 && missing < 0.02, "{number}: {hidden} is hidden, and {missing} is missing");
        if number == 0 {
            assert!(seen.hidden_share(x_ray(chunks[0], &camera).into_iter()) > 0.1, "the judge must know an X-ray");
        }
        vec2(hidden, missing)
    };
    let worst = (0..count).into_par_iter().map(judge).reduce(|| Vec2::ZERO, Vec2::max) * 100.0;
    println!("At worst, {:.2}% is hidden and {:.2}% is missing.", worst.x, worst.y);
}
