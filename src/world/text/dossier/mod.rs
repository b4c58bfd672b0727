//! What is known of each object. All of it follows from the lots, so it agrees with what is drawn.

mod boats;
mod buildings;
mod civic;
mod histories;
mod scribe;
mod streets;
mod things;

use serde::{Serialize, Serializer};

use crate::grid::Board;
use crate::world::World;
use scribe::Scribe;

/// Facts in reading order, of which the first is always `name`. Their keys are part of the JSON export.
#[derive(Clone, Debug, PartialEq)]
pub struct Dossier(Vec<(&'static str, Fact)>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Fact {
    Text(String),
    Number(i32),
}

impl Dossier {
    fn named(name: impl Into<String>) -> Self {
        Self(vec![("name", Fact::Text(name.into()))])
    }

    fn text(mut self, key: &'static str, text: impl Into<String>) -> Self {
        self.0.push((key, Fact::Text(text.into())));
        self
    }

    fn number(mut self, key: &'static str, number: i32) -> Self {
        self.0.push((key, Fact::Number(number)));
        self
    }

    pub fn name(&self) -> &Fact {
        &self.0[0].1
    }

    pub fn facts(&self) -> &[(&'static str, Fact)] {
        &self.0
    }

    pub fn get(&self, key: &str) -> Option<&Fact> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, fact)| fact)
    }
}

impl Serialize for Dossier {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, fact)| (key, fact)))
    }
}

impl std::fmt::Display for Fact {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
        }
    }
}

impl World {
    /// One for each lot. They are written together, so that a town doesn't repeat its names or its stories.
    pub fn dossiers(&self, board: &Board) -> Vec<Dossier> {
        let mut scribe = Scribe::new(self, board.position);
        let addresses = streets::addresses(&mut scribe, board);
        board
            .lots
            .iter()
            .zip(addresses)
            .map(|(lot, address)| things::dossier(&mut scribe, &lot.thing, address))
            .collect()
    }
}
