//! File names that are readable, legal on Windows, and distinct even where case is ignored.
//!
//! A name is `SEED-azDEGREES-TIME`, in lower-case ASCII. Whatever had to be simplified for that is followed by `_`
//! and a hash of the original. Nothing else has a `_`, so no seed can take another's name.

use crate::cli::manifest::sha256;
use crate::cli::text::slug;
use crate::recipe::{Recipe, Setting};

const HASH_DIGITS: usize = 12;

/// Options that all the batch shares, as `base` has them, are left out.
pub fn stem(recipe: &Recipe, base: &Recipe) -> String {
    let seed = if slug(&recipe.seed) == recipe.seed { recipe.seed.clone() } else { marked(&recipe.seed) };
    let stem = format!("{seed}-az{}-{}", recipe.spell(Setting::Az), recipe.spell(Setting::Time).replace(':', ""));
    let own =
        recipe.differences(base).filter(|setting| !matches!(setting, Setting::Seed | Setting::Az | Setting::Time));
    let own: Vec<String> = own.map(|setting| format!("{} {}", setting.name(), recipe.spell(setting))).collect();
    if own.is_empty() { stem } else { format!("{stem}-{}", marked(&own.join(" "))) }
}

fn marked(text: &str) -> String {
    format!("{}_{}", slug(text), &sha256(text)[..HASH_DIGITS])
}
