//! A film is a list of recipes, so any frame can be drawn alone, anywhere.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::recipe::{Recipe, Setting};

/// About how long one loop of life lasts.
const LIFE_SECONDS: f64 = 6.0;
const DAY: usize = 24 * 60;
/// From which minute on each takes how long to pass. Nothing changes at dead of night, and most at dawn and dusk.
const PACE: [(usize, u64); 7] =
    [(0, 1), (3 * 60 + 30, 4), (4 * 60 + 30, 10), (7 * 60, 3), (16 * 60 + 30, 7), (18 * 60, 13), (20 * 60 + 40, 2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Life,
    Turn,
    Day,
    Grow,
}

/// What happens, and for how long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    pub motion: BTreeSet<Motion>,
    pub seconds: f64,
    pub fps: u16,
    /// How far a city grows, and whether its planner spends its money.
    pub ticks: u32,
    pub auto: bool,
}

impl Default for Script {
    fn default() -> Self {
        Self { motion: [Motion::Life].into(), seconds: LIFE_SECONDS, fps: 20, ticks: 0, auto: false }
    }
}

impl Script {
    pub fn has(&self, motion: Motion) -> bool {
        self.motion.contains(&motion)
    }

    pub fn frames(&self) -> usize {
        (self.seconds * f64::from(self.fps)).round() as usize
    }
}

pub struct Film {
    /// That of its first frame.
    pub recipe: Recipe,
    pub script: Script,
}

impl Film {
    /// It must have at least two frames. Each has a phase even if nothing lives, which keeps it steady.
    pub fn new(recipe: Recipe, script: Script) -> Self {
        let (phase, turntable) = (recipe.phase.or(Some(0.0)), recipe.turntable || script.has(Motion::Turn));
        Self { recipe: Recipe { phase, turntable, ..recipe }, script }
    }

    /// Some frames, whose `numbers` must rise, since a city can only grow.
    pub fn recipes(&self, numbers: impl Iterator<Item = usize>) -> impl Iterator<Item = (usize, Recipe)> {
        let (mut city, mut ticks) = (self.recipe.city().filter(|_| self.script.has(Motion::Grow)).cloned(), 0);
        numbers.map(move |number| {
            let mut recipe = self.moment(number as f64 / self.script.frames() as f64);
            // Unlike the loops, growth is at its end in the last frame.
            let due = u64::from(self.script.ticks) * number as u64 / (self.script.frames() as u64 - 1);
            if let Some(city) = &mut city {
                (ticks..due).for_each(|_| if self.script.auto { city.tick_planned() } else { city.tick() });
                ticks = due;
                recipe.replace_city(city.clone());
            }
            (number, recipe)
        })
    }

    /// At a `share` of its length.
    fn moment(&self, share: f64) -> Recipe {
        let mut recipe = self.recipe.clone();
        // Through the options' own rounding, so that a frame's stored recipe reads back exactly.
        let mut set = |setting, value: f64| recipe.set(setting, &value.to_string()).expect("it is within its limits");
        if self.script.has(Motion::Life) {
            let loops = (self.script.seconds / LIFE_SECONDS).round().max(1.0);
            set(Setting::Phase, (self.recipe.phase.unwrap_or(0.0) + share * loops).fract());
        }
        if self.script.has(Motion::Turn) {
            set(Setting::Az, self.recipe.azimuth + 360.0 * share);
        }
        if self.script.has(Motion::Day) {
            recipe.minute = minute_after(self.recipe.minute, share);
        }
        recipe
    }
}

fn minute_after(start: u16, share: f64) -> u16 {
    let length = |minute: usize| PACE[PACE.partition_point(|&(from, _)| from <= minute) - 1].1;
    let due = (share * (0..DAY).map(length).sum::<u64>() as f64) as u64;
    let mut passed = 0;
    let is_now = |&minute: &usize| {
        passed += length(minute);
        passed > due
    };
    (0..DAY).map(|later| (usize::from(start) + later) % DAY).find(is_now).map_or(start, |minute| minute as u16)
}
