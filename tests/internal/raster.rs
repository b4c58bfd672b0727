//! Neither going straight to the rasteriser nor sparing it hidden work changes a pixel.

use rayon::prelude::*;
use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

use super::{real_town, town, with};
use crate::export::raster::{rasterise, without_hidden};
use crate::pipeline::Picture;
use crate::random::Stream;
use crate::recipe::{Recipe, Size};

fn by_resvg(picture: &Picture) -> Pixmap {
    let tree = usvg::Tree::from_str(&picture.svg(), &Default::default(), &Default::default()).unwrap();
    let mut pixels = Pixmap::new(picture.drawing.width, picture.drawing.height).unwrap();
    if picture.drawing.needs_paper {
        pixels.fill(tiny_skia::Color::WHITE);
    }
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    pixels
}

#[test]
fn the_pixels_are_those_that_resvg_makes_of_the_whole_svg() {
    let count = std::env::var("TOWNS").map_or(12, |count| count.parse().unwrap());
    let holes = (0..count).into_par_iter().map(|number: u32| {
        let mut random = Stream::from_state(number);
        let recipe = Recipe {
            azimuth: random.range(0.0, 360.0),
            minute: random.int(0, 1439) as u16,
            zoom: random.pick(&[0.5, 1.0, 1.0, 5.0]),
            size: Size::Pixels([random.int(16, 900) as u32, random.int(16, 600) as u32]),
            ..[town, real_town][number as usize % 2](&format!("raster {number}"))
        };
        let picture = Picture::new(&recipe).unwrap();
        let spared = without_hidden(&picture.drawing);
        assert!(rasterise(&spared, 0..spared.height) == by_resvg(&picture), "{number}");
        let [before, after] =
            [&picture.drawing, &spared].map(|it| it.paths.iter().map(|path| it.outlines(path).len()).sum::<usize>());
        after - before
    });
    assert!(holes.sum::<usize>() > 100 * count as usize, "little is hidden");
}

#[test]
fn so_are_those_of_strokes_masks_and_the_setting_sun() {
    let styles = ["style=hatch pen=0.1234", "style=line pen=0.05", "style=mask", "background=none time=night"];
    let sunset = (30..50).step_by(3).map(|minute| format!("az=120 time=19:{minute}"));
    for options in styles.map(String::from).into_iter().chain(sunset) {
        let picture = Picture::new(&with(town("raster"), &format!("size=327x243 {options}"))).unwrap();
        assert!(rasterise(&picture.drawing, 0..243) == by_resvg(&picture), "{options}");
    }
}
