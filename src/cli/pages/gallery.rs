//! A batch's `index.html`, and its thumbnails.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::{Page, escape, url};
use crate::cli::manifest::Entry;
use crate::cli::text::count;
use crate::geom::Detail;
use crate::query::command::{Source, render_command};
use crate::recipe::{Recipe, SHORTEST_SIDE, Setting};

pub const MARK: &str = "harbour-gallery";
pub const THUMBNAILS: &str = "thumbs";

const THUMBNAIL_BOX: [u32; 2] = [480, 360];

/// The thumbnail's path in the gallery. All formats of one picture share it.
pub fn thumbnail_of(file: &str) -> String {
    format!("{THUMBNAILS}/{}.png", file.rsplit_once('.').map_or(file, |(stem, _)| stem))
}

pub fn thumbnail(recipe: &Recipe) -> Recipe {
    let scale = (0..2).map(|axis| f64::from(THUMBNAIL_BOX[axis]) / f64::from(recipe.size[axis])).fold(1.0, f64::min);
    let size = recipe.size.map(|side| ((f64::from(side) * scale).round() as u32).max(SHORTEST_SIDE));
    // At this size `auto` would give `far`, but a town without its windows and boats looks deserted.
    let is_town = recipe.boards.first == recipe.boards.last;
    let detail = match recipe.detail {
        _ if scale == 1.0 => recipe.detail,
        Some(detail) => Some(detail.min(Detail::Mid)),
        None => (is_town && recipe.zoom < 2.0).then_some(Detail::Mid),
    };
    Recipe { size, detail, ..recipe.clone() }
}

pub fn write(folder: &Path, entries: &[Entry]) -> Result<()> {
    let cards = || entries.chunk_by(|one, next| one.stored.recipe == next.stored.recipe);
    let edition = entries.iter().map(|entry| entry.stored.edition).max().unwrap_or_default();
    let page = Page {
        mark: MARK,
        title: "Harbour towns",
        style: include_str!("gallery.css"),
        script: include_str!("gallery.js"),
    };
    page.write(folder, |out| {
        write!(
            out,
            r#"<header>
<div><h1>Harbour towns</h1><p id="tally" role="status">{}</p></div>
<input id="filter" type="search" placeholder="Filter by name, seed, theme or time" aria-label="Filter the pictures">
</header>
<main>
<ul id="cards">
"#,
            count(cards().count(), "picture")
        )?;
        cards().try_for_each(|files| card(out, files))?;
        write!(
            out,
            "</ul>\n<p id=\"nothing\" hidden>No town matches.</p>\n</main>\n<footer>Drawn by harbour, edition {edition}</footer>\n{}",
            include_str!("gallery-dialog.html")
        )
    })
}

/// One picture, in all its formats.
fn card(out: &mut dyn Write, files: &[Entry]) -> io::Result<()> {
    let recipe = &files[0].stored.recipe;
    let small = thumbnail_of(&files[0].file);
    let large = files.iter().find(|entry| entry.format.is_picture()).map_or(&small, |entry| &entry.file);
    // A city's save is nowhere but in its pictures.
    let source = if recipe.city().is_some() { Source::Picture(large.clone()) } else { Source::Seed };
    let (name, seed, small, large) = (escape(&recipe.place_name()), escape(&recipe.seed), url(&small), url(large));
    let view = format!("{} · {}° · {}", recipe.theme_name(), recipe.spell(Setting::Az), recipe.spell(Setting::Time));
    let [width, height] = thumbnail(recipe).size;
    write!(
        out,
        r#"<li><a class="open" href="{large}"><img src="{small}" alt="{name}" width="{width}" height="{height}" loading="lazy" decoding="async"></a>
<h2>{name}</h2> <p class="seed" dir="auto">{seed}</p> <p class="view">{view}</p> <p class="files">"#
    )?;
    for entry in files {
        let command = escape(&render_command(&source, &entry.stored.plainest(entry.format), &entry.file));
        write!(out, r#"<a href="{}" data-command="{command}">{}</a> "#, url(&entry.file), entry.format.extension())?;
    }
    writeln!(out, "</p></li>")
}
