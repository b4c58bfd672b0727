//! The flags that say what happens in a film, and their limits.

use anyhow::{Result, ensure};

use crate::animation::{Motion, Script};
use crate::city::MOST_TICKS;
use crate::recipe::Recipe;

const MOST_FRAMES: usize = 100_000;
const MOST_FPS: u16 = 120;

#[derive(clap::Args)]
pub struct ScriptFlags {
    /// A comma list of life, turn, day and grow [default: life]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, hide_possible_values = true)]
    motion: Vec<Motion>,
    /// How long it lasts [default: 6]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Frames a second, from 1 to 120 [default: 20]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    fps: Option<u16>,
    /// For grow: how many days pass, up to 1000000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u32>,
    /// For grow: have the built-in planner spend the money
    #[arg(long)]
    auto: bool,
}

impl ScriptFlags {
    /// They override a `base`, which may come from a file, and so is held to the limits too.
    pub fn script(&self, base: Script, recipe: &Recipe) -> Result<Script> {
        let motion = if self.motion.is_empty() { base.motion } else { self.motion.iter().copied().collect() };
        let (seconds, fps) = (self.seconds.unwrap_or(base.seconds), self.fps.unwrap_or(base.fps));
        let grows = motion.contains(&Motion::Grow);
        let (ticks, auto) = if grows { (self.ticks.unwrap_or(base.ticks), self.auto || base.auto) } else { (0, false) };
        let script = Script { motion, seconds, fps, ticks, auto };

        ensure!((1..=MOST_FPS).contains(&fps), "invalid --fps {fps}: give a whole number from 1 to {MOST_FPS}");
        ensure!(
            (2..=MOST_FRAMES).contains(&script.frames()),
            "invalid --seconds {seconds}: a film has 2 to {MOST_FRAMES} frames, and there are {fps} to a second"
        );
        ensure!(grows || (self.ticks.is_none() && !self.auto), "--ticks and --auto are for --motion grow: add that");
        ensure!(
            !grows || recipe.city().is_some(),
            "--motion grow needs a city: give --city, and `harbour city new` starts one"
        );
        ensure!(!grows || (1..=MOST_TICKS).contains(&ticks), "--motion grow needs --ticks, from 1 to {MOST_TICKS}");
        Ok(script)
    }
}
