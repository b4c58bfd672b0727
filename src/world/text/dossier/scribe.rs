//! Draws the names, dates and stories of one board.

use std::collections::BTreeMap;

use crate::grid::Spot;
use crate::random::Stream;
use crate::themes::lexicon::{Lexicon, Words};
use crate::world::World;

/// Nothing is dated later.
const PRESENT: i32 = 1998;

pub struct Scribe {
    pub lexicon: &'static Lexicon,
    pub random: Stream,
    pub town: String,
    /// Other places along the coast.
    ports: [String; 4],
    /// For each list that has been dealt from, what is left of it.
    decks: BTreeMap<Vec<&'static str>, Vec<&'static str>>,
    /// For what has only one history, however many lots it takes up.
    pub harbour_built: i32,
}

impl Scribe {
    pub fn new(world: &World, board: Spot) -> Self {
        let mut random = world.seed.at(board.x, board.y).stream("dossiers");
        Self {
            lexicon: &world.theme.row().lexicon,
            town: world.name(board),
            ports: [-2, -1, 1, 2].map(|along| world.name(Spot::new(board.x + along, 0))),
            decks: BTreeMap::new(),
            harbour_built: random.int(1760, 1850),
            random,
        }
    }

    /// One of `choices`. None comes again until all have come.
    pub fn deal(&mut self, choices: &[&'static str]) -> &'static str {
        let deck = self.decks.entry(choices.to_vec()).or_default();
        if deck.is_empty() {
            deck.extend(choices);
        }
        deck.swap_remove(self.random.int(0, deck.len() as i32 - 1) as usize)
    }

    pub fn has_dealt(&self, choices: &[&'static str]) -> bool {
        self.decks.contains_key(choices)
    }

    pub fn word(&mut self, words: Words) -> &'static str {
        self.deal(&words.list())
    }

    pub fn family(&mut self) -> String {
        let stem = self.word(self.lexicon.family_stems);
        self.random.pick(&self.lexicon.family_patterns.list()).replace('*', stem)
    }

    pub fn port(&mut self) -> String {
        self.ports[self.random.int(0, 3) as usize].clone()
    }

    /// Deals a line and fills its gaps. Its `{year}` is later than `built`.
    pub fn tell(&mut self, lines: &[&'static str], built: i32) -> String {
        let mut pieces = self.deal(lines).split(['{', '}']);
        let mut told = String::new();
        while let Some(text) = pieces.next() {
            told += text;
            told += &match pieces.next() {
                None => break,
                Some("year") => self.random.int(built + 1, PRESENT.min(built + 110)).to_string(),
                Some("town") => self.town.clone(),
                Some("port") => self.port(),
                Some("family") => self.family(),
                Some("cargo") => self.word(self.lexicon.cargoes).into(),
                Some("catch") => self.word(self.lexicon.catches).into(),
                Some("bake") => self.word(self.lexicon.bakes).into(),
                Some("church") => self.word(self.lexicon.churches).into(),
                Some("boat") => self.word(self.lexicon.boats).into(),
                Some(gap) => unreachable!("no line has a gap called {gap}"),
            };
        }
        told
    }

    /// Deals a name and fills its gaps.
    pub fn call(&mut self, names: &[&'static str]) -> String {
        self.tell(names, 0)
    }
}
