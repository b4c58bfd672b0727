//! The work that the rasteriser is spared changes no pixel.

use rayon::prelude::*;
use tiny_skia::{Pixmap, Transform};

use super::{real_town, town};
use crate::export::raster::{rasterise, without_hidden};
use crate::pipeline::Picture;
use crate::random::Stream;
use crate::recipe::{Recipe, Size};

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
        let tree = usvg::Tree::from_str(&picture.svg(), &Default::default(), &Default::default()).unwrap();
        let mut whole = Pixmap::new(picture.drawing.width, picture.drawing.height).unwrap();
        resvg::render(&tree, Transform::identity(), &mut whole.as_mut());

        let spared = without_hidden(&picture.drawing);
        assert!(rasterise(&spared, 0..spared.height).unwrap() == whole, "{number}");
        let [before, after] =
            [&picture.drawing, &spared].map(|it| it.paths.iter().map(|path| it.outlines(path).len()).sum::<usize>());
        after - before
    });
    assert!(holes.sum::<usize>() > 100 * count as usize, "little is hidden");
}
