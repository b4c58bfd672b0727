//! The scene as strokes, for a pen. What is hidden is cut away, and nothing is filled.
//!
//! Lines are found (`edges`, `marks`, `hatching`, `sea`, `sky`) and clipped against all that is in front (`plates`).
//! Those that would run together are thinned (`spacing`), and the rest are joined and put in order (`joining`).
//! Lengths here are in pixels, and the constants that say so in *pens*: widths of a stroke.

mod edges;
mod hatching;
mod joining;
mod lettering;
mod marks;
mod plates;
mod ruling;
mod sea;
mod sky;
mod spacing;

use rayon::prelude::*;

use super::drawing::canvas::Canvas;
use super::drawing::draw_list::DrawList;
use super::drawing::paths::{Drawing, Ink, Label};
use super::drawing::recolouring::{Pigment, Recolouring};
use super::lighting::light::Light;
use super::lighting::shadow::Shadows;
use super::visibility::facet;
use super::{Backdrop, View};
use crate::geom::{Bounds, Detail, Rgb, Segment, Stretches};
use crate::scene::Chunk;
use hatching::Hatcher;
use plates::Plates;
use spacing::{Line, Lines, Rank};

const INK: Rgb = Rgb(0x16161e);
/// Fixed, so that the thread count can't change a byte.
const PLATES_PER_TASK: usize = 128;

#[derive(Clone, Copy)]
pub struct Pen {
    /// In pixels.
    pub width: f64,
    /// Whether it shades as well as outlines.
    pub hatches: bool,
}

pub fn draw(chunks: &[&Chunk], view: &View, pen: Pen) -> Drawing {
    let camera = &view.camera;
    let light = Light::new(view.minute, view.weather, camera);
    let placed = facet::place(chunks, camera);
    let facets = facet::project(&placed, Vec::new(), camera);
    let (plates, shadows) = rayon::join(
        || Plates::new(&facets, camera, pen.width),
        || pen.hatches.then(|| Shadows::new(&placed, &light, view.detail.max(Detail::Mid))),
    );
    let hatcher = shadows.as_ref().map(|shadows| Hatcher { plates: &plates, light: &light, shadows, camera });

    let (seas, others): (Vec<usize>, Vec<usize>) =
        (0..plates.all.len()).partition(|&index| plates.all[index].facet.is_sea());
    let trace = |some: &[usize]| {
        let mut lines = Lines::new(pen.width);
        for &index in some {
            let plate = &plates.all[index];
            edges::trace(&plates, index, &mut lines);
            if plate.facet.is_sea() {
                sea::trace(&plates, plate, hatcher.as_ref(), view, &mut lines);
            } else {
                let marks = marks::trace(&plates, plate, &mut lines);
                hatcher.iter().for_each(|hatcher| hatcher.shade(plate, &marks, &mut lines));
            }
        }
        lines.all
    };
    let tasks = Vec::from_iter(seas.chunks(1).chain(others.chunks(PLATES_PER_TASK)));
    let mut lines: Vec<Line> = tasks.into_par_iter().with_max_len(1).flat_map_iter(trace).collect();
    lines.extend(sky::trace(&plates, view, &light, pen));

    let paper = camera.frame().grown(-pen.width / 2.0);
    let title = view.overlays.title.as_ref();
    let plate = title.and_then(lettering::plate);
    let lines =
        spacing::thin(lines.into_iter().flat_map(|line| trimmed(line, paper, plate)).collect(), paper, pen.width);
    let (hatching, outline): (Vec<Line>, _) = lines.into_iter().partition(|line| line.rank == Rank::Hatching);
    let letters = title.map_or_else(Vec::new, |title| lettering::trace(title, pen));
    let letters = letters.into_iter().flat_map(|line| trimmed(line, paper, None)).collect();

    let mut canvas = Canvas::new(camera.size, None);
    if let Backdrop::Plain(colour) = view.backdrop {
        let mut list = DrawList::new(camera);
        list.fill(Ink::Opaque(colour), &list.everywhere());
        canvas.group(Label::new("paper", "Paper"), |canvas| canvas.lay(list));
    }
    let [dark, paler] = inks(view);
    let layers = [
        ("outline", "Outline", outline, dark),
        ("hatching", "Hatching", hatching, paler),
        ("title", "Title", letters, dark),
    ];
    let stroked = |(id, name, lines, colour): (&str, &str, Vec<Line>, Rgb)| {
        let mut list = DrawList::new(camera);
        joining::strokes(&lines, paper, pen.width).iter().for_each(|stroke| list.stroke(colour, pen.width, stroke));
        (Label::new(id, name), list)
    };
    for (label, list) in layers.into_par_iter().map(stroked).collect::<Vec<_>>() {
        canvas.group_if_any(label, |canvas| canvas.lay(list));
    }
    let mut drawing = canvas.finish(true);
    (drawing.pen, drawing.needs_paper) = (pen.width, matches!(view.backdrop, Backdrop::Sky { .. }));
    drawing
}

/// What lies on the `paper`, and not under a title's `plate`.
fn trimmed(line: Line, paper: Bounds, plate: Option<Bounds>) -> impl Iterator<Item = Line> {
    let within = |area: Bounds| line.segment.within_convex(&area.corners(), 0.0, Segment::WHOLE);
    let [start, end] = within(paper);
    let under = plate.map(within).filter(|[start, end]| start < end).unwrap_or([end, end]);
    [[start, end.min(under[0])], [start.max(under[1]), end]]
        .into_iter()
        .filter(|&stretch| !Stretches::from(stretch).is_empty())
        .map(move |stretch| Line { segment: line.segment.part(stretch), ..line })
}

/// For the outline, and for the hatching. On dark paper they are pale.
fn inks(view: &View) -> [Rgb; 2] {
    const SHADE: Rgb = Rgb(0x5078a8);
    let is_dark = matches!(view.backdrop, Backdrop::Plain(paper) if paper.oklab().lightness() < 0.55);
    let of_palette = |recolouring: &Recolouring| {
        [if is_dark { Rgb::WHITE } else { Rgb::BLACK }, SHADE].map(|colour| recolouring.of(colour, Pigment::SEA))
    };
    view.recolouring.as_ref().map_or([if is_dark { Rgb::WHITE } else { INK }; 2], of_palette)
}
