//! How a picture is shared between the town and the room beside it.

use crate::geom::{Bounds, Vec2, vec2};
use crate::lettering::{Justify, TextBlock, length};
use crate::recipe::{Align, Error, Frame, Recipe};
use crate::render::{PLATE_MARGIN, Title};

/// From this width for its height, a picture has its title beside the town, and not under it.
const WIDE: f64 = 1.5;
/// The share of the picture that the town may take: beside its room, and over or under it.
const TOWN_SHARE: Vec2 = vec2(0.61, 0.76);
/// These are shares of the side of a square of the picture's area.
const MARGIN: f64 = 0.055;
const GUTTER: f64 = 0.025;
const LARGEST_TYPE: f64 = 0.105;
const LARGEST_TYPE_ON_A_PLATE: f64 = 0.07;
/// A title of fewer ems than this is enlarged, as a monogram is, to at most as many times its size.
const MONOGRAM: f64 = 2.4;
/// Beside the town, a title keeps to about the town's own share of the height.
const TALLEST_COLUMN: f64 = 0.72;
const TALLEST_BAND: f64 = 0.3;
/// The share of its stage that each frame's subject takes. An icon's is then within a circle.
const SIGHTS_SHARE: f64 = 0.88;
const ICON_SHARE: f64 = 0.84;

pub struct Layout {
    pub size: Vec2,
    /// What the subject is fitted into.
    pub stage: Bounds,
    /// `None` if the town has the whole picture.
    pub side: Option<Align>,
    unit: f64,
}

impl Layout {
    pub fn of(recipe: &Recipe) -> Self {
        let size = Vec2::from(recipe.pixels().map(f64::from));
        let side = match recipe.align {
            None | Some(Align::Centre) if !recipe.has_title() => None,
            None if size.x >= size.y * WIDE => Some(Align::Right),
            None => Some(Align::Centre),
            side => side,
        };
        let (own, rest) = (size * TOWN_SHARE, size * (1.0 - TOWN_SHARE));
        // So that the town is as far from its edge as the title is from the other.
        let unit = size.element_product().sqrt();
        let inset = Vec2::X * (MARGIN * unit / 2.0).min(own.x / 10.0);
        let stage = match side {
            None => Bounds::new(Vec2::ZERO, size),
            Some(Align::Left) => Bounds::new(inset, size.with_x(own.x)),
            Some(Align::Right) => Bounds::new(Vec2::X * rest, size - inset),
            Some(Align::Top | Align::Centre) => Bounds::new(Vec2::ZERO, size.with_y(own.y)),
            Some(Align::Bottom) => Bounds::new(Vec2::Y * rest, size),
        };
        let stage = match recipe.frame {
            Frame::Fit => stage,
            Frame::Fill => Bounds::around(stage.centre(), stage.size() * SIGHTS_SHARE / 2.0),
            Frame::Icon => Bounds::around(stage.centre(), Vec2::splat(stage.size().min_element() * ICON_SHARE / 2.0)),
        };
        Self { size, stage, side, unit }
    }

    /// How far to move a town from the middle of its stage, to take up the slack on its own side.
    pub fn push(&self, town: Bounds) -> Vec2 {
        let slack = ((self.stage.size() - town.size()) / 2.0 - MARGIN * self.unit).max(Vec2::ZERO);
        match self.side {
            None => Vec2::ZERO,
            Some(Align::Left) => -Vec2::X * slack,
            Some(Align::Right) => Vec2::X * slack,
            Some(Align::Top) => -Vec2::Y * slack,
            Some(Align::Bottom) => Vec2::Y * slack,
            // With its title, it is in the middle.
            Some(Align::Centre) => {
                Vec2::Y * slack.y.min((self.size.y - self.stage.max.y - TALLEST_BAND * self.unit).max(0.0) / 2.0)
            }
        }
    }

    /// What is left beside the town. A `town` that has edges and keeps to its stage leaves all up to them.
    pub fn room(&self, town: Option<Bounds>) -> Option<Bounds> {
        let (margin, gutter) = ((MARGIN * self.unit).min(self.size.min_element() * 0.08), GUTTER * self.unit);
        let taken = town.filter(|town| self.stage.encloses(town)).unwrap_or(self.stage).grown(gutter.min(margin / 2.0));
        let Bounds { mut min, mut max } = Bounds::new(Vec2::splat(margin), self.size - margin);
        match self.side? {
            Align::Left => min.x = taken.max.x,
            Align::Right => max.x = taken.min.x,
            Align::Top => min.y = taken.max.y,
            Align::Bottom => max.y = taken.min.y,
            Align::Centre => (min.y, max.y) = (taken.max.y, max.y.min(taken.max.y + TALLEST_BAND * self.unit)),
        }
        Some(Bounds::new(min, max))
    }

    pub fn title(&self, recipe: &Recipe, room: Bounds, town: Option<Bounds>) -> Result<Title, Error> {
        let (words, is_over_the_town) = (recipe.words()?, town.is_none_or(|town| town.overlaps(&room)));
        let is_beside = matches!(self.side, Some(Align::Left | Align::Right));
        let text = if is_over_the_town {
            let largest =
                (LARGEST_TYPE_ON_A_PLATE * self.unit).min(room.size().min_element() / (1.0 + 2.0 * PLATE_MARGIN));
            let set = |em: f64| TextBlock::set(&words, room.grown(-PLATE_MARGIN * em), em, Justify::Centre);
            // The plate's margin follows the type, so smaller type leaves the text more room.
            let sizes = std::iter::successors(Some(largest), |em| Some(em * 0.92)).take(40).map(|em| (em, set(em)));
            sizes.filter(|(em, text)| text.em > em * 0.85).map(|(_, text)| text).next().unwrap_or_else(|| set(largest))
        } else {
            let enlarged = if words[0].is_empty() { 1.0 } else { (MONOGRAM / length(&words[0])).clamp(1.0, MONOGRAM) };
            let largest = LARGEST_TYPE * self.unit * enlarged;
            let column = Bounds::around(room.centre(), room.size().min(self.size * vec2(1.0, TALLEST_COLUMN)) / 2.0);
            TextBlock::set(&words, column, largest, if is_beside { Justify::Start } else { Justify::Centre })
        };
        Ok(Title { text, is_over_the_town })
    }
}
