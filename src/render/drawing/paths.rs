use std::ops::Range;

use glam::IVec2;

use crate::geom::{Rgb, Vec2};

/// Points are whole tenths of a pixel.
pub const UNITS_PER_PIXEL: i32 = 10;

pub fn in_units(pixels: Vec2) -> IVec2 {
    (pixels * f64::from(UNITS_PER_PIXEL)).round().as_ivec2()
}

/// A finished picture: paths, to be painted in order.
#[derive(Debug)]
pub struct Drawing {
    pub width: u32,
    pub height: u32,
    pub anti_aliased: bool,
    pub paths: Vec<Path>,
    pub gradients: Vec<Gradient>,
    /// If it is for an editor or a plotter. They hold every path, in order.
    pub layers: Vec<Group>,
    /// The width of every stroke, in pixels.
    pub pen: f64,
    /// Whether pixels are to have white under them, which a plotter must not be given.
    pub needs_paper: bool,
    pub(in crate::render) outlines: Vec<Outline>,
    pub(in crate::render) points: Vec<IVec2>,
}

/// Some paths, under a name.
#[derive(Debug)]
pub struct Group {
    pub label: Label,
    pub paths: Range<usize>,
    /// If it has any, they hold all of its paths.
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub id: String,
    pub text: String,
}

impl Label {
    pub fn new(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self { id: id.into(), text: text.into() }
    }
}

/// Outlines that share one ink, filled by the non-zero rule unless it is a pen's.
#[derive(Clone, Debug)]
pub struct Path {
    pub ink: Ink,
    pub(in crate::render) outlines: Range<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outline {
    pub min: IVec2,
    pub max: IVec2,
    pub(in crate::render) start: u32,
    pub(in crate::render) end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ink {
    Opaque(Rgb),
    /// With an opacity in hundredths.
    Sheer(Rgb, u8),
    /// An index into the gradients.
    Gradient(u32),
    /// It strokes open lines, with round ends and joins.
    Pen(Rgb),
}

#[derive(Clone, Debug)]
pub struct Gradient {
    pub spread: Spread,
    pub stops: Vec<Stop>,
}

pub type Likeness = ([IVec2; 3], Vec<Stop>);

/// Where a gradient lies, in pixels.
#[derive(Clone, Copy, Debug)]
pub enum Spread {
    Linear {
        from: Vec2,
        to: Vec2,
    },
    /// An ellipse: the image of the unit circle under these two axes.
    Radial {
        centre: Vec2,
        axes: [Vec2; 2],
    },
}

/// Both numbers are in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stop {
    pub offset: u8,
    pub colour: Rgb,
    pub opacity: u8,
}

impl Drawing {
    pub fn outlines(&self, path: &Path) -> &[Outline] {
        &self.outlines[path.outlines.clone()]
    }

    /// Those of a path that reach into some rows.
    pub fn outlines_in<'a>(&'a self, path: &Path, rows: &Range<u32>) -> impl Iterator<Item = &'a Outline> + use<'a> {
        let (top, bottom) = (rows.start as i32 * UNITS_PER_PIXEL, rows.end as i32 * UNITS_PER_PIXEL);
        self.outlines(path).iter().filter(move |outline| outline.max.y > top && outline.min.y < bottom)
    }

    /// The pen's width in units, as an SVG spells it.
    pub fn stroke_width(&self) -> String {
        format!("{:.3}", self.pen * f64::from(UNITS_PER_PIXEL))
    }

    /// The same paths with other outlines. For each that it has, `choose` is given the number and the ink of its path,
    /// and adds any rectangles, or `None` for itself.
    pub fn reshaped(&self, mut choose: impl FnMut(usize, Ink, &Outline, &mut dyn FnMut(Option<[IVec2; 4]>))) -> Self {
        let (mut paths, mut outlines, mut points) = (Vec::new(), Vec::new(), self.points.clone());
        for (number, path) in self.paths.iter().enumerate() {
            let first = outlines.len();
            for outline in self.outlines(path) {
                choose(number, path.ink, outline, &mut |rectangle| {
                    outlines.push(rectangle.map_or(*outline, |corners| {
                        let (start, [a, _, c, _]) = (points.len() as u32, corners);
                        points.extend(corners);
                        Outline { min: a.min(c), max: a.max(c), start, end: start + 4 }
                    }));
                });
            }
            paths.push(Path { ink: path.ink, outlines: first..outlines.len() });
        }
        Self { paths, outlines, points, gradients: self.gradients.clone(), layers: Vec::new(), ..*self }
    }

    pub fn points(&self, outline: &Outline) -> &[IVec2] {
        &self.points[outline.start as usize..outline.end as usize]
    }
}

impl Ink {
    /// `colour` at an opacity from 0 to 1.
    pub(in crate::render) fn with_opacity(colour: Rgb, opacity: f64) -> Self {
        match hundredths(opacity) {
            100 => Self::Opaque(colour),
            opacity => Self::Sheer(colour, opacity),
        }
    }
}

impl Spread {
    pub(in crate::render) fn circle(centre: Vec2, radius: f64) -> Self {
        Self::Radial { centre, axes: [Vec2::X * radius, Vec2::Y * radius] }
    }
}

impl Gradient {
    /// What two gradients share if they would paint the same.
    pub fn likeness(&self) -> Likeness {
        let points = match self.spread {
            Spread::Linear { from, to } => [from, to, Vec2::MAX],
            Spread::Radial { centre, axes } => [centre, axes[0], axes[1]],
        };
        (points.map(in_units), self.stops.clone())
    }

    /// From rows of offset, colour and opacity, with every opacity scaled by `strength`.
    pub(in crate::render) fn new(
        spread: Spread,
        strength: f64,
        stops: impl IntoIterator<Item = (f64, Rgb, f64)>,
    ) -> Self {
        let stop = |(offset, colour, opacity): (f64, Rgb, f64)| Stop {
            offset: hundredths(offset),
            colour,
            opacity: hundredths(opacity * strength),
        };
        Self { spread, stops: stops.into_iter().map(stop).collect() }
    }

    /// One colour that dies away smoothly from the middle.
    pub(in crate::render) fn fading(spread: Spread, colour: Rgb, strength: f64) -> Self {
        const FALLOFF: [(f64, f64); 5] = [(0.0, 1.0), (0.18, 0.68), (0.42, 0.3), (0.7, 0.08), (1.0, 0.0)];
        Self::new(spread, strength, FALLOFF.map(|(offset, opacity)| (offset, colour, opacity)))
    }
}

fn hundredths(fraction: f64) -> u8 {
    (fraction.clamp(0.0, 1.0) * 100.0 + 0.5) as u8
}
