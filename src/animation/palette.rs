//! The 255 colours that suit a film best, and the fixed dither that fills the gaps between them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU8, Ordering};

use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use crate::geom::{Oklab, Rgb, Vec3};

/// The last entry, which shows what is under it.
pub const CLEAR: u8 = 255;
/// The bits that tell colours apart when they are counted and looked up.
const KEPT_BITS: u32 = 0xfc_fc_fc;
const REFINEMENTS: usize = 4;
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The dither's range in levels, for each unit in OKLab by which the palette misses on average.
const DITHER: f64 = 900.0;

/// For each cube of like colours: the sums of its pixels' channels, and their count.
#[derive(Default)]
pub struct Histogram(BTreeMap<u32, [u64; 4]>);

impl Histogram {
    pub fn of(frame: &Pixmap) -> Self {
        let mut cubes = FxHashMap::<u32, [u64; 4]>::default();
        for colour in frame.pixels().iter().filter_map(|&pixel| solid(pixel)) {
            let [red, green, blue] = colour.channels().map(u64::from);
            accumulate(cubes.entry(colour.0 & KEPT_BITS).or_default(), [red, green, blue, 1]);
        }
        Self(cubes.into_iter().collect())
    }

    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(&cube, &sums)| accumulate(self.0.entry(cube).or_default(), sums));
    }
}

fn accumulate(sums: &mut [u64; 4], more: [u64; 4]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

/// A GIF's pixel is either there or not.
fn solid(pixel: PremultipliedColorU8) -> Option<Rgb> {
    let pixel = pixel.demultiply();
    (pixel.alpha() >= 128).then(|| Rgb::from_channels([pixel.red(), pixel.green(), pixel.blue()]))
}

/// A colour in OKLab, and how much it matters.
type Weighted = (Vec3, f64);

pub struct Palette {
    colours: Vec<Vec3>,
    dither: i32,
    /// For each cube, its nearest entry once that has been asked for, and until then `CLEAR`.
    known: Vec<AtomicU8>,
}

impl Palette {
    /// The widest cluster is split until there are enough, and then each is moved to the middle of what it serves.
    pub fn new(histogram: &Histogram) -> Self {
        // By its count alone the sky would take every entry, and a red sail none.
        let weigh = |&[red, green, blue, count]: &[u64; 4]| {
            let mean = Rgb::from_channels([red, green, blue].map(|sum| ((sum + count / 2) / count) as u8));
            (mean.oklab().0, libm::pow(count as f64, 0.8))
        };
        let all = Vec::from_iter(histogram.0.values().map(weigh));
        let mut clusters = vec![(spread(&all), all.clone())];
        while clusters.len() < usize::from(CLEAR) {
            clusters.sort_by(|a, b| a.0.element_sum().total_cmp(&b.0.element_sum()));
            let Some((spreads, widest)) = clusters.pop_if(|(spreads, _)| spreads.element_sum() > 1e-9) else { break };
            let (axis, centre) = (spreads.max_position(), middle(&widest));
            let halves: (Vec<_>, Vec<_>) = widest.into_iter().partition(|(colour, _)| colour[axis] < centre[axis]);
            clusters.extend([halves.0, halves.1].map(|half| (spread(&half), half)));
        }
        let mut colours = Vec::from_iter(clusters.iter().map(|(_, cluster)| middle(cluster)));
        for _ in 0..REFINEMENTS {
            let mut served = vec![Vec::new(); colours.len()];
            all.iter().for_each(|&one| served[usize::from(nearest(&colours, one.0))].push(one));
            colours = served.iter().map(|cluster| middle(cluster)).collect();
        }
        let miss =
            |&(colour, weight): &Weighted| colour.distance(colours[usize::from(nearest(&colours, colour))]) * weight;
        let mean_miss = all.iter().map(miss).sum::<f64>() / all.iter().map(|one| one.1).sum::<f64>().max(1.0);
        Self { colours, dither: (mean_miss * DITHER) as i32, known: (0..1 << 18).map(|_| CLEAR.into()).collect() }
    }

    /// Red, green and blue, for all 256 entries.
    pub fn channels(&self) -> Vec<u8> {
        let colours = self.colours.iter().map(|&colour| Oklab(colour).rgb()).chain(std::iter::repeat(Rgb::BLACK));
        colours.take(usize::from(CLEAR) + 1).flat_map(Rgb::channels).collect()
    }

    pub fn index(&self, pixel: PremultipliedColorU8, x: usize, y: usize) -> u8 {
        let Some(colour) = solid(pixel) else { return CLEAR };
        let nudge = (2 * BAYER[y % 4][x % 4] - 15) * self.dither / 32;
        let cube = colour.channels().map(|level| (i32::from(level) + nudge).clamp(0, 255) as u8 >> 2);
        let known = &self.known[cube.iter().fold(0, |place, &level| place << 6 | usize::from(level))];
        if known.load(Ordering::Relaxed) == CLEAR {
            let colour = Rgb::from_channels(cube.map(|level| level << 2 | level >> 4));
            known.store(nearest(&self.colours, colour.oklab().0), Ordering::Relaxed);
        }
        known.load(Ordering::Relaxed)
    }
}

/// Black, if there are none.
fn middle(cluster: &[Weighted]) -> Vec3 {
    let total = cluster.iter().map(|&(colour, weight)| (colour * weight).extend(weight)).sum::<glam::DVec4>();
    total.truncate() / total.w.max(1.0)
}

/// The squared error along each axis.
fn spread(cluster: &[Weighted]) -> Vec3 {
    let centre = middle(cluster);
    cluster.iter().map(|&(colour, weight)| (colour - centre) * (colour - centre) * weight).sum()
}

fn nearest(colours: &[Vec3], colour: Vec3) -> u8 {
    let distances = colours.iter().map(|other| other.distance_squared(colour)).zip(0..=u8::MAX);
    distances.reduce(|best, next| if next.0 < best.0 { next } else { best }).map_or(0, |(_, index)| index)
}
