//! `batch --add`: new pictures join those that a gallery has, and none takes another's place.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::Result;

use super::names;
use super::plan::Job;
use crate::cli::cards::{self, Card, stem};
use crate::cli::console::Console;
use crate::cli::manifest::{self, Entry};
use crate::cli::picture::{self, PictureFile};
use crate::cli::text::count;
use crate::cli::{folder, input, workers};
use crate::export::Format;
use crate::recipe::{Recipe, Stored};

/// Entries for the pictures in the gallery that carry a recipe, and that neither `listed` nor `jobs` has.
pub fn take_back(dir: &Path, listed: &[Entry], jobs: &[Job], console: Console) -> Result<Vec<Entry>> {
    let known: HashSet<&String> =
        listed.iter().map(|entry| &entry.file).chain(jobs.iter().map(|job| &job.file)).collect();
    let present = folder::galleries(dir)?.remove("").into_iter().flatten();
    let orphans = Vec::from_iter(present.filter(|file| !known.contains(file)));
    let found =
        workers::map(&orphans, console.progress(orphans.len(), "unlisted pictures"), |file| examine(dir, file))?;
    let (fit, edited): (Vec<_>, Vec<_>) = found.into_iter().flatten().partition(|(_, is_fit)| *is_fit);
    if !fit.is_empty() {
        console.note(format_args!("took back {} that the manifest didn't list", count(fit.len(), "picture")));
    }
    if let Some((first, _)) = edited.first() {
        console.note(format_args!(
            "left {} unlisted, such as {}: it isn't what its recipe draws, so `check --update` would write over it",
            count(edited.len(), "picture"),
            first.file
        ));
    }
    Ok(fit.into_iter().map(|(entry, _)| entry).collect())
}

/// An orphan's entry, and whether it is safe to list. One that a user named may be their own work, so it is drawn again.
fn examine(dir: &Path, file: &str) -> Result<Option<(Entry, bool)>> {
    let Some(format) = Format::of(file.as_ref()).filter(|_| manifest::check_path(file).is_ok()) else {
        return Ok(None);
    };
    let Some(bytes) = input::read_inside(dir, file)? else { return Ok(None) };
    let saved = PictureFile::open(&bytes);
    let Ok(Some(stored)) = saved.recipe() else { return Ok(None) };
    let is_fit = stored.pinned().is_ok_and(|recipe| {
        let draw = || format.render(&recipe).ok()?.into_bytes().ok();
        names::could_be(stem(file), &recipe) || draw().is_some_and(|fresh| saved.is_like(&PictureFile::open(&fresh)))
    });
    Ok(Some((Entry { file: file.to_owned(), format, stored, sha256: manifest::sha256(&bytes) }, is_fit)))
}

/// Gives each job the name that its picture has in the gallery already, or else one that no other picture has.
pub fn place(dir: &Path, listed: &[Entry], jobs: &mut [Job]) {
    let (mut holders, mut homes) = (HashMap::new(), HashMap::new());
    for Entry { file, stored, .. } in listed {
        holders.entry(stem(file).to_owned()).or_insert_with(Vec::new).push(stored.recipe.clone());
        if names::could_be(stem(file), &stored.recipe) {
            homes.entry(stored.recipe.fingerprint()).or_insert_with(|| stem(file).to_owned());
        }
    }
    let editions: HashMap<&str, u32> = listed.iter().map(|entry| (&*entry.file, entry.stored.edition)).collect();
    let cards = cards::of(dir, listed);
    let shown: HashMap<&str, &str> =
        cards.iter().filter_map(Card::picture).map(|entry| (stem(&entry.file), &*entry.file)).collect();
    for job in jobs {
        let recipe = Recipe { edition: None, ..job.recipe.clone() };
        let rival = |stem: &str| {
            let pictures = Format::ALL.iter().filter(|format| format.is_picture());
            let on_disk = pictures.filter_map(|format| picture::recipe_at(&dir.join(names::file(stem, *format))));
            let listed = holders.get(stem).into_iter().flatten().cloned();
            listed.chain(on_disk.map(|Stored { recipe, .. }| recipe)).find(|other| *other != recipe)
        };
        let usual = homes.get(&recipe.fingerprint()).map_or(stem(&job.file), String::as_str);
        let name = match rival(usual).map(|rival| names::stem(&recipe, &rival)) {
            None => usual.to_owned(),
            Some(beside) if rival(&beside).is_none() => beside,
            Some(_) => names::unique_stem(&recipe),
        };
        job.file = names::file(&name, job.format);
        // Another format of a stored picture may be of a later edition, and leaves its thumbnail alone.
        job.leads = shown.get(&*name).map_or(job.leads, |&file| file == job.file);
        job.listed_edition = editions.get(&*job.file).copied();
        homes.insert(recipe.fingerprint(), name.clone());
        holders.entry(name).or_default().push(recipe);
    }
}

/// Each file keeps its place in the list, and new ones follow.
pub fn merge(mut entries: Vec<Entry>, made: Vec<Entry>) -> Vec<Entry> {
    let mut places: HashMap<String, usize> = entries.iter().map(|entry| entry.file.clone()).zip(0..).collect();
    for entry in made {
        match *places.entry(entry.file.clone()).or_insert(entries.len()) {
            place if place < entries.len() => entries[place] = entry,
            _ => entries.push(entry),
        }
    }
    entries
}

/// How many files a batch without `--add` leaves out of the manifest: those that it listed, and harbour's other pictures.
pub fn unlisted(dir: &Path, earlier: &[Entry], entries: &[Entry]) -> usize {
    let mut known: HashSet<&String> = entries.iter().map(|entry| &entry.file).collect();
    let dropped = earlier.iter().filter(|entry| known.insert(&entry.file) && dir.join(&entry.file).exists()).count();
    let (present, _) = folder::contents(dir).unwrap_or_default();
    dropped
        + present.iter().filter(|file| !known.contains(file) && picture::recipe_at(&dir.join(file)).is_some()).count()
}
