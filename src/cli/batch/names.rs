//! File names that are readable, legal on Windows, and distinct even where case is ignored.
//!
//! A name is `SEED-azDEGREES-TIME`, in lower-case ASCII. Whatever had to be simplified for that is followed by `_`
//! and a hash of the original. Nothing else has a `_`, so no seed can take another's name.

use crate::cli::manifest::sha256;
use crate::cli::text::slug;
use crate::export::Format;
use crate::recipe::{Recipe, Setting};

const HASH_DIGITS: usize = 12;

/// Options that all the batch shares, as `base` has them, are left out.
pub fn stem(recipe: &Recipe, base: &Recipe) -> String {
    let seed = if slug(&recipe.seed) == recipe.seed { recipe.seed.clone() } else { marked(&recipe.seed) };
    let stem = format!("{seed}-az{}-{}", recipe.spell(Setting::Az), recipe.spell(Setting::Time).replace(':', ""));
    let own =
        recipe.differences(base).filter(|setting| !matches!(setting, Setting::Seed | Setting::Az | Setting::Time));
    let spell = |setting| {
        if setting == Setting::Font { sha256(recipe.spell(setting))[..8].into() } else { recipe.spell(setting) }
    };
    let own: Vec<String> = own.map(|setting| format!("{} {}", setting.name(), spell(setting))).collect();
    if own.is_empty() { stem } else { format!("{stem}-{}", marked(&own.join(" "))) }
}

/// For a picture whose every plainer name is taken.
pub fn unique_stem(recipe: &Recipe) -> String {
    format!("{}-other_{:016x}", stem(recipe, recipe), recipe.fingerprint())
}

/// Whether some batch could have given this stem to a picture of this recipe.
pub fn could_be(name: &str, recipe: &Recipe) -> bool {
    let is_hash = |hash: &str| hash.len() >= HASH_DIGITS && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_marked = |rest: &str| rest.starts_with('-') && rest.split_once('_').is_some_and(|(_, hash)| is_hash(hash));
    name.strip_prefix(&stem(recipe, recipe)).is_some_and(|rest| rest.is_empty() || is_marked(rest))
}

pub fn file(stem: &str, format: Format) -> String {
    format!("{stem}.{}", format.extension())
}

fn marked(text: &str) -> String {
    format!("{}_{}", slug(text), &sha256(text)[..HASH_DIGITS])
}
