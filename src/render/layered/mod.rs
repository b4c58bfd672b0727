//! The picture for an editor: in named layers, with each object whole, over ground that is whole.
//!
//! Where a hill or a wall hides an object, a copy of that ground stands among the objects, in front of it.

mod conflicts;
mod grouping;

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::drawing::canvas::Canvas;
use super::drawing::draw_list::DrawList;
use super::drawing::paths::{Drawing, Label};
use super::drawing::snap;
use super::lighting::lamps::Lamps;
use super::lighting::light::Light;
use super::lighting::shadow::Shadows;
use super::paint::painter::{LAMPLIGHT_LAYERS, Lighting, POOL_LAYER, SHADOW_LAYERS, TINT_LAYERS};
use super::paint::tint::GroundTint;
use super::paint::{flat, overlay, title};
use super::visibility::facet::{self, Facet};
use super::visibility::order::cut_hidden;
use super::visibility::stage::Stage;
use super::{Backdrop, View, air, sky, water};
use crate::geom::{Detail, Rgb};
use crate::scene::Chunk;
use grouping::Run;

/// What has fewer square pixels isn't cut out of a glow, which it would only shred.
const SMALLEST_SCREEN: f64 = 16.0;

/// `labels` has each object's, by its mask colour.
pub fn draw(chunks: &[&Chunk], view: &View, labels: &BTreeMap<Rgb, Label>) -> Drawing {
    let camera = &view.camera;
    let light = Light::new(view.minute, view.weather, camera);
    let placed = facet::place(chunks, camera);
    let (lamps, shadows) = (
        Lamps::new(&placed, &light, view.detail, view.overlays.open_title()),
        Shadows::new(&placed, &light, view.detail),
    );
    let tint = GroundTint::new(&view.overlays, view.slab);
    let lighting = Lighting { camera, light: &light, shadows: &shadows, lamps: &lamps, tint: tint.as_ref() };

    let facets = facet::project(&placed, Vec::new(), camera);
    let (objects, ground): (Vec<_>, Vec<_>) = facets.iter().cloned().partition(|facet| facet.owner().is_some());
    let (whole, mut ground) = rayon::join(|| Stage::new(facets, camera), || Stage::new(ground, camera));
    let seas = Vec::from_iter(ground.floors.extract_if(.., |floor| floor.is_sea()));

    let mut canvas = Canvas::new(camera.size, view.recolouring.as_ref());
    canvas.group(Label::new("sky", "Sky"), |canvas| canvas.lay(sky::paint(view, &light, &placed)));
    let (bare, shaded) = paint_ground(&ground, &lighting, &Shadows::new(&placed, &light, Detail::Far));
    canvas.group(Label::new("water", "Water"), |canvas| {
        if view.backdrop == Backdrop::Clear {
            let undercoat = flat::undercoat(seas.iter().chain(&ground.floors).chain(&ground.standing), camera);
            canvas.group_if_any(Label::new("undercoat", "Undercoat"), |canvas| canvas.lay(undercoat));
        }
        ground.floors.iter().for_each(|floor| ground.occlusion.mark(&floor.outline));
        add_water(canvas, &water::paint(&seas, &whole.standing, &ground.occlusion, &lighting, view));
    });
    let tolerance = snap::tolerance(view.detail);
    let add = |canvas: &mut Canvas, painted: Painted| {
        painted.floors.into_iter().for_each(|list| canvas.lay(list));
        canvas.merge_paths(painted.standing, &ground.behind, tolerance);
    };
    canvas.group(Label::new("ground", "Ground"), |canvas| add(canvas, bare));
    canvas.group(Label::new("shadows", "Shadows"), |canvas| add(canvas, shaded.only(SHADOW_LAYERS)));
    canvas.group_if_any(Label::new("lamplight", "Lamplight"), |canvas| add(canvas, shaded.only(LAMPLIGHT_LAYERS)));
    canvas.group_if_any(Label::new("readings", "Readings"), |canvas| add(canvas, shaded.only(TINT_LAYERS)));
    canvas.group(Label::new("objects", "Objects"), |canvas| {
        let runs = grouping::runs(objects, ground.floors.iter().chain(&ground.standing), &seas, camera);
        let painted: Vec<_> = runs.par_iter().map(|run| lighting.paint_each(&run.facets)).collect();
        for ((run, lists), label) in runs.iter().zip(painted).zip(name(&runs, labels)) {
            canvas.group_if_any(label, |canvas| canvas.merge_paths(lists, &run.behind, tolerance));
        }
    });
    canvas.group(Label::new("lights", "Lights"), |canvas| {
        let (mut glows, screens) = (lamps.haze(camera), whole.floors.iter().chain(&whole.standing));
        cut_hidden(&mut glows, &Vec::from_iter(screens.filter(|screen| screen.area > SMALLEST_SCREEN)), camera);
        lighting.paint_each(&glows).into_iter().for_each(|list| canvas.lay(list));
    });
    canvas.group_if_any(Label::new("weather", "Weather"), |canvas| {
        let (mut wisps, screens) = (air::wisps(&placed, &light, camera), whole.standing.iter());
        cut_hidden(&mut wisps, &Vec::from_iter(screens.filter(|screen| screen.area > SMALLEST_SCREEN)), camera);
        lighting.paint_each(&wisps).into_iter().for_each(|list| canvas.lay(list));
        canvas.lay(air::falling(view, &light));
    });
    canvas.group_if_any(Label::new("overlay", "Overlay"), |canvas| canvas.lay(overlay::paint(view)));
    canvas.group(Label::new("title", "Title"), |canvas| canvas.lay(title::paint(view, &light)));
    canvas.finish(true)
}

struct Painted {
    floors: Vec<DrawList>,
    standing: Vec<DrawList>,
}

impl Painted {
    fn only(&self, layers: Range<u8>) -> Self {
        let some =
            |lists: &[DrawList]| lists.iter().map(|list| list.filtered(|fill| layers.contains(&fill.layer))).collect();
        Self { floors: some(&self.floors), standing: some(&self.standing) }
    }
}

/// The land with no cast shadows or pools of light. Then the same with them, less all that it hides of itself.
fn paint_ground(ground: &Stage, lighting: &Lighting, no_shadows: &Shadows) -> (Painted, Painted) {
    let paint = |lighting: &Lighting, floors: &[Facet], standing: &[Facet]| Painted {
        floors: lighting.paint_floors(floors, &ground.occlusion),
        standing: lighting.paint_each(standing),
    };
    let mut bare = paint(&Lighting { shadows: no_shadows, tint: None, ..*lighting }, &ground.floors, &ground.standing);
    for list in bare.floors.iter_mut().chain(&mut bare.standing) {
        list.fills.retain(|fill| !POOL_LAYER.contains(&fill.layer));
    }

    let screens = Vec::from_iter(ground.floors.iter().chain(&ground.standing));
    let [mut floors, mut standing] = [&ground.floors, &ground.standing].map(Vec::clone);
    cut_hidden(&mut floors, &screens, lighting.camera);
    cut_hidden(&mut standing, &screens, lighting.camera);
    let mut shaded = paint(lighting, &floors, &standing);
    // A face that is turned from the sun is dark of itself.
    let mut facets = standing.iter();
    for list in &mut shaded.standing {
        let is_sunlit =
            |facet: &Facet| facet.face().is_some_and(|face| lighting.light.exposure(face.normal.as_dvec3()).sun > 0);
        let sunlit = Vec::from_iter(facets.by_ref().take(list.groups as usize).map(is_sunlit));
        list.fills.retain(|fill| sunlit[fill.group as usize] || !SHADOW_LAYERS.contains(&fill.layer));
    }
    (bare, shaded)
}

fn add_water(canvas: &mut Canvas, list: &DrawList) {
    let ends = water::SUBLAYERS.iter().skip(1).map(|&(.., first)| first).chain([u8::MAX]);
    for ((id, name, first), end) in water::SUBLAYERS.into_iter().zip(ends) {
        canvas.group_if_any(Label::new(id, name), |canvas| {
            canvas.lay(list.filtered(|fill| (first..end).contains(&fill.layer)))
        });
    }
}

/// An object's id goes to the largest of its runs, and starts those of the others.
fn name(runs: &[Run], labels: &BTreeMap<Rgb, Label>) -> Vec<Label> {
    let area = |run: &Run| run.facets.iter().map(|facet| facet.area).sum::<f64>();
    let mut by_size = Vec::from_iter(runs.iter().map(area).zip(0..));
    by_size.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut counts, mut numbers) = (BTreeMap::new(), vec![0; runs.len()]);
    for (_, index) in by_size {
        numbers[index] = *counts.entry(runs[index].owner).and_modify(|count| *count += 1).or_insert(1);
    }
    let label = |(run, number): (&Run, u32)| match (run.owner.map(|owner| &labels[&owner]), number) {
        (None, _) => Label::new(format!("foreground_{number}"), "Ground in front"),
        (Some(label), 1) => label.clone(),
        (Some(Label { id, text }), _) => Label::new(format!("{id}_part{number}"), format!("{text}, part {number}")),
    };
    runs.iter().zip(numbers).map(label).collect()
}
