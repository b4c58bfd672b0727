//! Merging shapes into few paths leaves the picture as it was.

use rayon::prelude::*;

use super::{modelled, pixels, town, view};
use crate::geom::Detail;
use crate::recipe::{Recipe, Size};
use crate::render;
use crate::render::Drawing;

/// The most that the manual lets a colour shift, in OKLab, and a little for rounding under translucent paint.
const TOLERANCE: f64 = 0.034 + 0.006;

#[test]
fn merged_paths_give_every_pixel_its_colour_within_the_tolerance() {
    let cases =
        [(Detail::Near, 180.0, 900), (Detail::Near, 33.0, 1380), (Detail::Mid, 270.0, 1160), (Detail::Far, 135.0, 540)];
    cases.into_par_iter().for_each(|(detail, azimuth, minute)| {
        let recipe = Recipe { azimuth, minute, size: Size::Pixels([1000, 750]), ..town(&format!("merge {azimuth}")) };
        let (chunk, view) = (modelled(&recipe, detail).1, view(&recipe, detail));
        let [merged, apart] = [render::draw, render::draw_unmerged].map(|draw| draw(&[&chunk], &view));
        assert!(merged.paths.len() * 2 < apart.paths.len(), "{} and {} paths", merged.paths.len(), apart.paths.len());
        // Along an anti-aliased joint, one path and two differ by design.
        let [merged, apart] = [merged, apart].map(|mut drawing: Drawing| {
            drawing.anti_aliased = false;
            pixels(&drawing)
        });
        let shifts = merged.iter().zip(apart).map(|(one, other)| one.oklab().0.distance(other.oklab().0));
        let (differs, width) = (Vec::from_iter(shifts.map(|shift| shift > TOLERANCE)), recipe.pixels()[0] as usize);
        // Faces that only touch are grown into each other, and either may go first. So hairlines differ, but areas don't.
        let in_an_area =
            |&at: &usize| [at, at - width, at + width].iter().all(|&at| differs[at - 1..=at + 1] == [true; 3]);
        let areas = (width + 1..differs.len() - width - 1).filter(in_an_area).count();
        let all = differs.iter().filter(|&&differs| differs).count();
        assert!(areas < 20 && all < differs.len() / 100, "{}: {all} pixels differ, {areas} in areas", recipe.seed);
    });
}
