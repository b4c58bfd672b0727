//! What is known of an object without modelling it.

use crate::geom::{Detail, Vec2};

#[derive(Clone, Copy)]
pub struct Description {
    /// What starts its id.
    pub word: &'static str,
    /// What its model stays under, in cells above its base. The camera frames by it, and a test holds models to it.
    pub height: f64,
    /// Below this, it isn't modelled.
    pub lowest_detail: Detail,
    /// Small things have none, and so are no part of the planner's composition.
    pub bulk: Option<Bulk>,
    /// How far its leaves reach beyond its lot, in cells.
    pub overhang: f64,
    pub has_door: bool,
    /// Whether a city must bulldoze it to make room. Anything less is swept away by whatever is put there.
    pub is_solid: bool,
    pub map_mark: Option<MapMark>,
    /// When a city that started bare gains it from its coast's generated town, if ever.
    pub era: Option<Era>,
}

/// A rough block: walls on a rectangle, under a peak. Both heights are above its base.
#[derive(Clone, Copy)]
pub struct Bulk {
    pub size: Vec2,
    pub eaves: f64,
    pub peak: f64,
}

/// What the minimap shows it as.
#[derive(Clone, Copy)]
pub enum MapMark {
    Building,
    Sight,
    Works,
}

/// In the order that they come.
#[derive(Clone, Copy)]
pub enum Era {
    /// Boats pass by.
    Passing,
    Harbour,
    Trade,
    Leisure,
}

impl Description {
    pub(super) fn new(word: &'static str, height: f64, lowest_detail: Detail) -> Self {
        let (bulk, map_mark, era) = (None, None, None);
        Self { word, height, lowest_detail, bulk, overhang: 0.0, has_door: false, is_solid: false, map_mark, era }
    }

    pub(super) fn bulk(self, size: Vec2, [eaves, peak]: [f64; 2]) -> Self {
        Self { bulk: Some(Bulk { size, eaves, peak }), ..self }
    }

    pub(super) fn overhanging(self, overhang: f64) -> Self {
        Self { overhang, ..self }
    }

    pub(super) fn with_a_door(self) -> Self {
        Self { has_door: true, ..self.solid() }
    }

    pub(super) fn solid(self) -> Self {
        Self { is_solid: true, ..self }
    }

    pub(super) fn marked(self, mark: MapMark) -> Self {
        Self { map_mark: Some(mark), ..self }
    }

    pub(super) fn from(self, era: Era) -> Self {
        Self { era: Some(era), ..self }
    }
}
