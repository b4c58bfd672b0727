//! Pricing an order, and carrying it out.

use std::fmt;

use super::City;
use super::tile::{Content, Tile, Utility};
use super::tools::{Effect, Tool};
use crate::grid::{Patch, Spot, Terrain, spot};

/// One stroke of a tool, between two global cells, which may be the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub tool: &'static Tool,
    pub from: Spot,
    pub to: Spot,
}

/// What an order changes, and what that costs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quote {
    pub cells: Vec<Spot>,
    pub cost: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(
        "{},{} is off the map; use cells from {},{} to {},{}",
        at.x, at.y, map.min.x, map.min.y, map.end.x - 1, map.end.y - 1
    )]
    OffTheMap { at: Spot, map: Patch },
    #[error("{},{} is {terrain}, where `{tool}` can't be used; choose grass or quay", at.x, at.y)]
    Terrain { at: Spot, terrain: &'static str, tool: &'static str },
    #[error("{},{} has {obstacle} on it; bulldoze that first", at.x, at.y)]
    Taken { at: Spot, obstacle: &'static str },
    #[error("not enough money: the order costs {cost} and the city has {money}; order less, or let taxes come in")]
    TooDear { cost: u64, money: u64 },
}

impl Order {
    pub(super) fn new(effect: Effect, from: Spot, to: Spot) -> Self {
        Self { tool: Tool::with(effect), from, to }
    }

    /// The part of it that lies in an area. One that lies wholly outside is left as it is, to be refused.
    pub fn clipped(self, area: Patch) -> Self {
        let [from, to] = [self.from, self.to].map(|at| at.clamp(area.min, area.end - 1));
        let (least, most) = (self.from.min(self.to), self.from.max(self.to));
        if from.clamp(least, most) == from { Self { from, to, ..self } } else { self }
    }

    /// A line that isn't straight runs along `x` first, and then turns.
    pub fn cells(&self) -> Vec<Spot> {
        if !self.tool.draws_lines() {
            return Patch::spanning(self.from, self.to).spots().collect();
        }
        let corner = spot(self.to.x, self.from.y);
        let turned = Patch::spanning(corner, self.to).spots().filter(|&at| at != corner);
        Patch::spanning(self.from, corner).spots().chain(turned).collect()
    }
}

/// As a line of a plan.
impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {},{}", self.tool.name, self.from.x, self.from.y)?;
        if self.to != self.from {
            write!(formatter, " {},{}", self.to.x, self.to.y)?;
        }
        Ok(())
    }
}

impl City {
    /// What an order would do, or why it would be refused.
    pub fn quote(&self, order: &Order) -> Result<Quote, Refusal> {
        if let Some(at) = [order.from, order.to].into_iter().find(|&at| !self.tiles.area.contains(at)) {
            return Err(Refusal::OffTheMap { at, map: self.tiles.area });
        }
        // Roads and utilities go exactly where they are put. The other tools flow round what is in their way.
        let is_strict = matches!(order.tool.effect, Effect::Road | Effect::Utility(_));
        let (mut cells, mut fits_somewhere, mut obstacle) = (Vec::new(), false, None);
        for at in order.cells() {
            match self.would_change(order.tool, at) {
                Ok(changes) => {
                    fits_somewhere = true;
                    cells.extend(changes.then_some(at));
                }
                Err(refusal) => obstacle = obstacle.or(Some(refusal)),
            }
        }
        let cost = order.tool.cost * cells.len() as u64;
        match obstacle {
            Some(refusal) if is_strict || !fits_somewhere => Err(refusal),
            _ if cost > self.economy.money => Err(Refusal::TooDear { cost, money: self.economy.money }),
            _ => Ok(Quote { cells, cost }),
        }
    }

    /// Carries out all of an order, or none of it.
    pub fn apply(&mut self, order: &Order) -> Result<Quote, Refusal> {
        let quote = self.quote(order)?;
        if quote.cells.is_empty() {
            return Ok(quote);
        }
        self.economy.money -= quote.cost;
        let mut roads_changed = false;
        for &at in &quote.cells {
            let was_road = self.tiles[at].is_road();
            self.paint(order.tool.effect, at);
            roads_changed |= was_road != self.tiles[at].is_road();
        }
        self.review_services();
        if roads_changed {
            self.reroute();
        }
        Ok(quote)
    }

    fn would_change(&self, tool: &Tool, at: Spot) -> Result<bool, Refusal> {
        let tile = &self.tiles[at];
        let may_bridge = tool.effect == Effect::Road && tile.ground.terrain == Terrain::River;
        if !(tile.is_firm() || tile.is_road() || may_bridge) {
            return Err(Refusal::Terrain { at, terrain: terrain_name(tile.ground.terrain), tool: tool.name });
        }
        let is_built_over = self.services.built_over[at];
        match (tool.effect, tile.content) {
            (Effect::Dezone, _) => Ok(tile.zone.is_some()),
            (Effect::Bulldoze, _) => {
                Ok(!tile.is_empty() || tile.zone.is_some() || tile.ground.is_way() || is_built_over)
            }
            (Effect::Road, Content::Road) => Ok(false),
            (Effect::Utility(wanted), Content::Utility(there)) if wanted == there => Ok(false),
            (Effect::Zone(usage), Content::Building(_)) => Ok(tile.zone != Some(usage)),
            (Effect::Zone(usage), Content::Empty) if tile.zone.is_some() => Ok(tile.zone != Some(usage)),
            (_, Content::Empty) if !is_built_over => Ok(true),
            _ => Err(Refusal::Taken { at, obstacle: obstacle(tile) }),
        }
    }

    fn paint(&mut self, effect: Effect, at: Spot) {
        let tile = &mut self.tiles[at];
        tile.zone = if let Effect::Zone(usage) = effect { Some(usage) } else { None };
        match (effect, &mut tile.content) {
            (Effect::Zone(_) | Effect::Dezone, Content::Building(building)) => return building.abandon(),
            (Effect::Zone(_) | Effect::Dezone, _) if self.services.built_over[at] => return,
            (Effect::Road, content) => *content = Content::Road,
            (Effect::Utility(utility), content) => *content = Content::Utility(utility),
            (_, content) => *content = Content::Empty,
        }
        self.clear_site(at);
    }
}

fn terrain_name(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Sea => "sea",
        Terrain::River => "river",
        Terrain::Beach => "beach",
        Terrain::Rock => "bare rock",
        Terrain::Quay | Terrain::Grass => "land",
    }
}

fn obstacle(tile: &Tile) -> &'static str {
    match tile.content {
        Content::Road => "a road",
        Content::Utility(Utility::Power) => "a power plant",
        Content::Utility(Utility::Water) => "a water tower",
        Content::Building(_) | Content::Empty => "a building",
    }
}
