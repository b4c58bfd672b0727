//! What a player is told: what the city or one place lacks, and what an order would lead to.

use super::City;
use super::orders::{Order, Refusal};
use super::rules::ROAD_REACH;
use super::tile::{Content, Utility};
use super::tools::Effect;
use crate::grid::{Patch, Spot};

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl City {
    /// The utilities that don't reach a cell, by the names of their tools.
    pub fn lacking_at(&self, at: Spot) -> Vec<&'static str> {
        let lacks = |utility: &Utility| self.services.coverage.get(at).is_some_and(|has| !has[*utility as usize]);
        Utility::ALL.into_iter().filter(lacks).map(Utility::name).collect()
    }

    /// Why the plot or the building on some ground doesn't grow.
    pub fn want_of(&self, ground: Patch) -> Option<String> {
        let doubled_middle = ground.min + ground.end - 1;
        let zoned = self.tiles.within(ground).filter(|&at| self.tiles[at].zone.is_some());
        let at = zoned.min_by_key(|&at| (at * 2).distance_squared(doubled_middle))?;
        let lacking = self.lacking_at(at);
        match self.is_cut_off(at) {
            true => Some(format!("no road is within {ROAD_REACH} cells through zoned land, so nothing will be built")),
            false => (!lacking.is_empty()).then(|| format!("it needs {} to grow", lacking.join(" and "))),
        }
    }

    /// What most needs doing, if anything does.
    pub fn advice(&self) -> Option<String> {
        let blocked = || self.tiles.iter().filter(|(_, tile)| tile.building().is_some_and(|it| it.blocked));
        let needs = Vec::from_iter(Utility::ALL.into_iter().filter_map(|utility| {
            let count = blocked().filter(|&(at, _)| !self.services.coverage[at][utility as usize]).count();
            (count > 0).then(|| format!("{} for {}", utility.name(), counted(count, "building")))
        }));
        let is_untouched = self.tiles.values().iter().filter(|tile| tile.zone.is_some() && !tile.inherited).count() < 2;
        let has_a_utility = self.tiles.values().iter().any(|tile| matches!(tile.content, Content::Utility(_)));
        let cut_off = self.tiles.iter().filter(|&(at, tile)| !tile.inherited && self.is_cut_off(at)).count();
        if cut_off > 0 {
            Some(format!("{} will stay empty until a road comes near", counted(cut_off, "plot")))
        } else if is_untouched && !has_a_utility {
            Some("draw a road, paint zones beside it, and add power and water".into())
        } else {
            (!needs.is_empty()).then(|| format!("wanted: {}", needs.join(", and ")))
        }
    }

    /// The harm that an order would do, or why it would come to nothing.
    pub fn warning(&self, order: &Order) -> Option<String> {
        let mut after = self.clone();
        let cells = after.apply(order).ok()?.cells;
        let is_lost = |at: &Spot| self.tiles[*at].occupied().is_some() && after.tiles[*at].occupied().is_none();
        let verb = if order.tool.effect == Effect::Bulldoze { "pulls down" } else { "ruins" };
        match (self.area().spots().filter(is_lost).count(), cells.iter().filter(|&&at| after.is_cut_off(at)).count()) {
            (0, 0) => None,
            (0, plots) => Some(format!("{} would have no road in reach, and stay empty", counted(plots, "plot"))),
            (buildings, _) => Some(format!("this {verb} {}", counted(buildings, "building"))),
        }
    }

    fn is_cut_off(&self, at: Spot) -> bool {
        let tile = &self.tiles[at];
        tile.is_empty()
            && !self.services.built_over[at]
            && tile.zone.is_some_and(|zone| !self.has_road_access(at, zone))
    }
}

impl Refusal {
    /// The cell that is in the way.
    pub fn cell(&self) -> Option<Spot> {
        match *self {
            Self::Terrain { at, .. } | Self::Taken { at, .. } => Some(at),
            Self::OffTheMap { .. } | Self::TooDear { .. } => None,
        }
    }

    /// For someone who sees the cell, and so needs no coordinates.
    pub fn for_a_player(&self) -> String {
        match self {
            Self::OffTheMap { .. } => "that is outside the city".into(),
            Self::Terrain { terrain, .. } => format!("{terrain} is in the way"),
            Self::Taken { obstacle, .. } => format!("{obstacle} is in the way: bulldoze it first"),
            Self::TooDear { cost, money } => format!("not enough money: it costs {cost}, and the city has {money}"),
        }
    }
}
