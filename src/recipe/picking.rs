//! Which objects show at which pixels, found from the mask.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Picture, Recipe};
use crate::export::png::{self, STRIP_ROWS};
use crate::geom::Rgb;

impl Recipe {
    /// The ids of the objects under the chosen pixels, each with how many it has, most first.
    /// `chosen` has an entry for each pixel, row by row. `None` if the recipe can't be drawn.
    pub(crate) fn objects_under(&self, chosen: &[bool]) -> Option<Vec<(String, usize)>> {
        let mask = Picture::new(&Self { mask: true, ..self.clone() }).ok()?;
        let [width, height] = self.size;
        let mut tally: BTreeMap<Rgb, usize> = BTreeMap::new();
        let strips = (0..height).step_by(STRIP_ROWS as usize).zip(chosen.chunks((width * STRIP_ROWS) as usize));
        for (top, chosen) in strips.filter(|(_, chosen)| chosen.contains(&true)) {
            let strip = png::rasterise(&mask.drawing, top..(top + STRIP_ROWS).min(height)).ok()?;
            for (pixel, _) in strip.pixels().iter().zip(chosen).filter(|(_, chosen)| **chosen) {
                *tally.entry(Rgb::from_channels([pixel.red(), pixel.green(), pixel.blue()])).or_default() += 1;
            }
        }

        let mut objects = Vec::new();
        for board in self.survey().boards() {
            let lots = board.ids().into_iter().enumerate();
            objects.extend(lots.filter_map(|(lot, id)| Some((id, *tally.get(&board.mask(lot))?))));
        }
        objects.sort_by_key(|&(_, pixels)| Reverse(pixels));
        Some(objects)
    }
}
