//! What models are written with: a local frame, `solids` to put in it, and a `panel` to paint on each face.
//!
//! In a lot's frame `x` runs across its front, `y` toward its back and `z` up, from the middle of its base.

mod panel;
mod solids;

pub use super::frame::Frame;
pub use panel::Panel;
pub use solids::{Ring, Solid, about, centred, rectangle, ring};

use super::workshop::Workshop;
use crate::geom::{Detail, Rgb, Vec2, Vec3};
use crate::grid::Spot;
use crate::phase::Phase;
use crate::scene::{Chunk, Lamp, Owner};
use crate::themes::palette::Palette;
use crate::themes::{Event, LightWish, Locale};
use crate::weather::Weather;

pub struct Kit {
    pub chunk: Chunk,
    pub palette: Palette,
    pub locale: &'static Locale,
    pub weather: Weather,
    pub minute: u16,
    pub phase: Phase,
    pub owner: Owner,
    /// If the object in hand is travelling.
    pub course: Option<Course>,
    /// These two are of the board in hand.
    pub event: Event,
    pub light_wish: LightWish,
    pub detail: Detail,
    frame: Frame,
    moves: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Course {
    /// How sharply it turns toward its `+x`, in radians a cell.
    pub curvature: f64,
    /// Its place among those that take turns along one route.
    pub rank: usize,
}

impl Kit {
    pub fn new(origin: Spot, workshop: &Workshop) -> Self {
        let Workshop { palette, locale, weather, event, minute, phase, light_wish, detail, .. } = *workshop;
        let (light_wish, event) =
            if origin == Spot::ZERO { (light_wish, event) } else { (LightWish::default(), Event::None) };
        let (chunk, frame, owner, course, moves) = (Chunk::new(origin), Frame::HERE, None, None, false);
        Self { chunk, palette, locale, weather, minute, phase, event, light_wish, owner, course, detail, frame, moves }
    }

    /// Whether to model what shows from `mid` detail on.
    pub fn has(&self, detail: Detail) -> bool {
        self.detail >= detail
    }

    pub fn mid(&self) -> bool {
        self.detail >= Detail::Mid
    }

    pub fn near(&self) -> bool {
        self.detail >= Detail::Near
    }

    pub fn within<T>(&mut self, frame: Frame, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.frame;
        self.frame = Frame(outer.0 * frame.0);
        let built = build(self);
        self.frame = outer;
        built
    }

    /// Whatever depends on the phase is built within this. A still ignores the `frame`.
    pub fn moving<T>(&mut self, frame: Frame, build: impl FnOnce(&mut Self) -> T) -> T {
        if !self.phase.moves() {
            return build(self);
        }
        let outer = std::mem::replace(&mut self.moves, true);
        let built = self.within(frame, build);
        self.moves = outer;
        built
    }

    /// From the frame in hand to the board.
    pub fn place(&self, point: Vec3) -> Vec3 {
        self.frame.0.transform_point3(point)
    }

    /// A direction on the board, in the frame in hand.
    pub fn local(&self, vector: Vec2) -> Vec2 {
        (self.frame.0.matrix3.transpose() * vector.extend(0.0)).truncate()
    }

    /// A light that throws a pool of radius `reach`, and glows in the air within `halo`.
    pub fn light(&mut self, position: Vec3, colour: Rgb, reach: f64, halo: f64) -> &mut Lamp {
        let (index, position) = (self.chunk.lamps.len(), self.place(position));
        self.chunk.lamps.push(Lamp { position, colour, reach, halo, beam: None, moves: self.moves });
        &mut self.chunk.lamps[index]
    }
}
