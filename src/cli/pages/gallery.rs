//! A gallery's `index.html`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::{INDEX, Page, escape, url};
use crate::cli::cards::{self, Card};
use crate::cli::console::Console;
use crate::cli::text::{count, shell_word};
use crate::cli::{input, output};
use crate::query::command::{Source, render_command};
use crate::recipe::Setting;

pub const MARK: &str = "harbour-gallery";

/// Whether the folder has a page that harbour wrote.
pub fn is_in(folder: &Path) -> bool {
    input::inside(folder, INDEX).is_ok_and(|page| output::is_ours(&page, MARK))
}

/// The command that lists a folder's unlisted pictures, and gives it no page that it didn't have.
pub fn take_back_command(folder: &Path, has_page: bool) -> String {
    format!("harbour batch --add {}{}", shell_word(folder), if has_page { "" } else { " --no-index" })
}

/// Whether the page is whole, and offers just these files. One that an earlier release wrote may do so too.
pub fn shows(folder: &Path, cards: &[Card]) -> bool {
    let Ok(Some(page)) = input::read_inside(folder, INDEX) else { return false };
    let page = String::from_utf8_lossy(&page);
    let links = page.split("<a ").skip(1).filter_map(|rest| Some(rest.split_once("</a>")?.0));
    let files = links.filter(|link| link.contains(" data-command="));
    page.trim_end().ends_with("</html>") && files.eq(cards.iter().flat_map(file_links))
}

pub fn note_if_stale(folder: &Path, cards: &[Card], console: Console) {
    if console.is_quiet() || !is_in(folder) {
        return;
    }
    let fault = match shows(folder, cards).then(|| cards.iter().filter(|card| !card.has_thumbnail(folder)).count()) {
        None => "its pictures or its commands aren't the manifest's".into(),
        Some(0) => return,
        Some(lacking) => format!("it lacks {}", count(lacking, "thumbnail")),
    };
    let (page, folder) = (folder.join(INDEX), shell_word(folder));
    console.note(format_args!(
        "{} is stale, since {fault}; `harbour check {folder} --update` puts it right",
        page.display()
    ));
}

pub fn write(folder: &Path, cards: &[Card]) -> Result<()> {
    let edition = cards.iter().flat_map(|card| &card.files).map(|entry| entry.stored.edition).max().unwrap_or_default();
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
            count(cards.len(), "picture")
        )?;
        cards.iter().try_for_each(|card| write_card(out, card))?;
        write!(
            out,
            "</ul>\n<p id=\"nothing\" hidden>No town matches.</p>\n</main>\n<footer>Drawn by harbour, edition {edition}</footer>\n{}",
            include_str!("gallery-dialog.html")
        )
    })
}

fn large<'a>(card: &'a Card) -> &'a str {
    card.files.iter().find(|entry| entry.format.suits_a_page()).map_or(&card.thumbnail, |entry| &entry.file)
}

fn write_card(out: &mut dyn Write, card: &Card) -> io::Result<()> {
    let recipe = card.recipe();
    let (name, seed) = (escape(&recipe.place_name()), escape(&recipe.seed));
    let (small, large) = (url(&card.thumbnail), url(large(card)));
    let view = format!("{} · {}° · {}", recipe.theme_name(), recipe.spell(Setting::Az), recipe.spell(Setting::Time));
    let [width, height] = cards::thumbnail(recipe).pixels();
    write!(
        out,
        r#"<li><a class="open" href="{large}"><img src="{small}" alt="{name}" width="{width}" height="{height}" loading="lazy" decoding="async"></a>
<h2>{name}</h2> <p class="seed" dir="auto" title="{seed}">{seed}</p> <p class="view">{view}</p> <p class="files">"#
    )?;
    file_links(card).try_for_each(|link| write!(out, "<a {link}</a> "))?;
    writeln!(out, "</p></li>")
}

/// For each file, what lies between `<a ` and `</a>`.
fn file_links(card: &Card) -> impl Iterator<Item = String> {
    let carrier = card.picture().map_or(&card.thumbnail, |entry| &entry.file);
    let source = if card.recipe().carries_a_file() { Source::Picture(carrier.into()) } else { Source::Seed };
    card.files.iter().map(move |entry| {
        let command = escape(&render_command(&source, &entry.stored.plainest(entry.format), &entry.file));
        format!(r#"href="{}" data-command="{command}">{}"#, url(&entry.file), entry.format.extension())
    })
}
