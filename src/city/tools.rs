//! The one table of tools, which drives the command line, the viewer's palette and placement.

use serde_json::{Value, json};

use super::rules;
use super::tile::{Use, Utility};

#[derive(Debug, PartialEq)]
pub struct Tool {
    pub name: &'static str,
    /// For each cell that it changes.
    pub cost: u64,
    pub summary: &'static str,
    pub(super) effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Road,
    Zone(Use),
    Dezone,
    Bulldoze,
    Utility(Utility),
}

const fn tool(name: &'static str, cost: u64, effect: Effect, summary: &'static str) -> Tool {
    Tool { name, cost, summary, effect }
}

pub static TOOLS: [Tool; 8] = [
    tool("road", 25, Effect::Road, "A road, with ramps and river bridges where it needs them"),
    tool("residential", 50, Effect::Zone(Use::Residential), "Land for homes"),
    tool("commercial", 50, Effect::Zone(Use::Commercial), "Land for shops, which raise land value"),
    tool("industrial", 50, Effect::Zone(Use::Industrial), "Land for works, which lower land value"),
    tool("dezone", 0, Effect::Dezone, "Takes a zone away; a building on it is abandoned"),
    tool("bulldoze", 10, Effect::Bulldoze, "Clears zone, road and building"),
    tool("power", 3000, Effect::Utility(Utility::Power), "A power plant"),
    tool("water", 1000, Effect::Utility(Utility::Water), "A water tower"),
];

impl Tool {
    /// In any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        TOOLS.iter().find(|tool| tool.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn with(effect: Effect) -> &'static Self {
        TOOLS.iter().find(|tool| tool.effect == effect).expect("the table has every effect")
    }

    /// Whether two cells give it a line. Otherwise they give it a rectangle.
    pub(super) fn draws_lines(&self) -> bool {
        self.effect == Effect::Road
    }

    /// Whether it is aimed at what stands on the ground, and not at the ground.
    pub fn clears(&self) -> bool {
        matches!(self.effect, Effect::Bulldoze | Effect::Dezone)
    }

    /// What two cells give it, in a word.
    pub fn shape(&self) -> &'static str {
        if self.draws_lines() { "line" } else { "rectangle" }
    }

    /// As `city tools --json` has it.
    pub fn to_json(&self) -> Value {
        let Self { name, cost, summary, .. } = self;
        json!({ "name": name, "cost": cost, "shape": self.shape(), "radius": self.radius(), "summary": summary })
    }

    /// How many cells a utility reaches along each axis.
    pub fn radius(&self) -> Option<i32> {
        match self.effect {
            Effect::Utility(utility) => Some(rules::radius(utility)),
            _ => None,
        }
    }
}
