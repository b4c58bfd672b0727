//! Each reader, with sound input to start from, and what must hold of whatever it accepts.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Component, Path};
use std::sync::LazyLock;

use clap::Parser;
use tempfile::TempDir;

use crate::animation::{Film, Record, Script, apng, gif};
use crate::city::{City, Start};
use crate::cli::console::Console;
use crate::cli::picture::PictureFile;
use crate::cli::{Arguments, Command, manifest, text};
use crate::export::Format;
use crate::lettering::Face;
use crate::query::command::Source;
use crate::recipe::{Recipe, Setting, Stored};
use crate::viewer::{Fields, ROUTES, Studio};

#[cfg_attr(not(test), allow(dead_code, reason = "libFuzzer needs neither the exercise nor the walks"))]
pub struct Reader {
    pub name: &'static str,
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Whether the input is accepted. It panics at any fault.
    pub read: fn(&[u8]) -> bool,
    /// Uses accepted input in ways that are too slow for every change.
    pub exercise: fn(&[u8]),
    /// From each sample, in the short test.
    pub walks: u32,
}

pub static READERS: [Reader; 11] = [
    Reader { name: "options", samples: options, read: read_option, exercise: |_| (), walks: 4 },
    Reader { name: "flags", samples: flags, read: read_flag, exercise: |_| (), walks: 2 },
    Reader { name: "lists", samples: lists, read: read_list, exercise: |_| (), walks: 2 },
    Reader { name: "plans", samples: plans, read: read_plan, exercise: |_| (), walks: 4 },
    Reader { name: "saves", samples: saves, read: read_save, exercise: play_and_draw, walks: 2 },
    Reader { name: "recipes", samples: pictures, read: read_recipe, exercise: |_| (), walks: 4 },
    Reader { name: "pixels", samples: pictures, read: read_pixels, exercise: |_| (), walks: 2 },
    Reader { name: "films", samples: films, read: read_film, exercise: |_| (), walks: 2 },
    Reader { name: "manifests", samples: manifests, read: read_manifest, exercise: |_| (), walks: 4 },
    Reader { name: "fonts", samples: fonts, read: read_font, exercise: |_| (), walks: 2 },
    Reader { name: "links", samples: links, read: read_link, exercise: |_| (), walks: 1 },
];

fn texts<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Vec<u8>> {
    texts.into_iter().map(Vec::from).collect()
}

fn assert_reads_back(stored: &Stored) {
    assert_eq!(Stored::from_json(&stored.to_json()).unwrap().as_ref(), Some(stored));
}

fn options() -> Vec<Vec<u8>> {
    texts("6:30:15 p.m.|18.5|dusk|-22.5°|640x480|a4-portrait|8.5x11in|stout-navy|-2,-1:2,2|4.5,-7|house--4-7|#a1b|grid, minimap|#123,#abcdef 654321|riso|0.3mm|boat,house-4-7|Ålesund".split('|'))
}

/// The text is offered to every option. A seed or a title can be nearly anything, so those don't count as accepting it.
fn read_option(input: &[u8]) -> bool {
    let accepts = |&setting: &Setting| {
        let mut recipe = Recipe::default();
        if let Err(error) = recipe.set(setting, &String::from_utf8_lossy(input)) {
            assert!(!error.to_string().contains(char::is_control));
            assert_eq!(recipe, Recipe::default());
            return false;
        }
        let mut again = Recipe::default();
        again.set(setting, &recipe.spell(setting)).unwrap();
        assert_eq!(again, recipe);
        assert_reads_back(&Stored::new(recipe.edition(), &recipe));
        ![Setting::Seed, Setting::Name, Setting::Title, Setting::Subtitle].contains(&setting)
            || recipe.seed == "Ålesund"
    };
    Setting::typed().filter(accepts).count() > 0
}

fn flags() -> Vec<Vec<u8>> {
    texts(["001-100", "-5--2", "2/3", "8,0.5%"])
}

fn read_flag(input: &[u8]) -> bool {
    let value = String::from_utf8_lossy(input);
    let lines = [&["batch", "dir", "--range"][..], &["batch", "dir", "--shard"], &["diff", "a", "b", "--tolerance"]];
    lines.into_iter().any(|line| Arguments::try_parse_from([&["harbour"], line, &[&value]].concat()).is_ok())
}

fn lists() -> Vec<Vec<u8>> {
    let table = "Towns\n\nseed;az;time;size;format;note\r\n\"St \"\"Ives\";22,5;6:30pm;640;png;x\n=\"007\";;;;;\n";
    let utf16 = "\u{feff}seed\ttheme\r\nfoo\tnordic\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    [
        texts(["foo\n Foo \n\n港\n#1\n", table, "seed,boards,zoom\na,\"0,0:1,1\",2\nb,,\n"]),
        vec![utf16, b"\xc5lesund".into()],
    ]
    .concat()
}

fn read_list(input: &[u8]) -> bool {
    let folder = TempDir::new().unwrap();
    let accepts = |name: &&str| {
        let path = folder.path().join(name);
        fs::write(&path, input).unwrap();
        let arguments = Arguments::parse_from(["harbour", "batch", "dir", "--seeds", path.to_str().unwrap()]);
        let Command::Batch(batch) = arguments.command else { unreachable!() };
        let Ok(plan) = batch.plan(Console::new(true)) else { return false };
        let jobs = Vec::from_iter(plan.slots.iter().map(|&slot| plan.job(slot)));
        let names: BTreeSet<&str> = jobs.iter().map(|job| job.file.as_str()).collect();
        assert!(!jobs.is_empty() && names.len() == jobs.len());
        let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_.".contains(&byte);
        for name in names {
            assert!(name.len() < 200 && name.bytes().all(is_plain) && !name.starts_with(['.', '-']), "{name}");
        }
        true
    };
    ["list.txt", "table.csv"].into_iter().filter(accepts).count() > 0
}

fn city(start: Start) -> City {
    City::found("foo", Default::default(), Recipe::default().boards, start).unwrap()
}

fn assert_saves(city: &City) {
    assert!(City::from_json(&city.to_json()).unwrap() == *city, "the save loads as another city");
}

fn plans() -> Vec<Vec<u8>> {
    texts([
        "road 0,5 17,5\nResidential 0 , 3  17,7 # homes\npower 8,9\r\nwater 9,9\n",
        "commercial 2,2 9,9\nindustrial 4,4\ndezone 3,3 5,5\nbulldoze 0,0 17,17\n",
    ])
}

fn read_plan(input: &[u8]) -> bool {
    static BEFORE: LazyLock<City> = LazyLock::new(|| city(Start::Flat));
    let Ok(plan) = text::decode(input) else { return false };
    let mut city = BEFORE.clone();
    let Ok(quote) = city.apply_plan(&plan.content) else {
        assert!(city == *BEFORE, "a plan that was refused changed the city");
        return false;
    };
    assert_eq!(city.status().money + quote.cost, BEFORE.status().money);
    assert_saves(&city);
    true
}

fn saves() -> Vec<Vec<u8>> {
    let grown = |start| {
        let mut city = city(start);
        (0..150).for_each(|_| city.tick_planned());
        city.to_json().into_bytes()
    };
    [Start::District, Start::Bare].map(grown).into()
}

fn load(input: &[u8]) -> Option<City> {
    City::from_json(&String::from_utf8_lossy(input)).ok()
}

fn read_save(input: &[u8]) -> bool {
    let Some(mut city) = load(input) else { return false };
    city.tick_planned();
    assert_saves(&city);
    true
}

fn play_and_draw(input: &[u8]) {
    let mut city = load(input).unwrap();
    let mut recipe = Recipe::default();
    recipe.set(Setting::Lod, "near").and(recipe.set(Setting::Time, "dusk")).unwrap();
    recipe.set_city(city.clone());
    for format in [Format::Svg, Format::Json, Format::Glb] {
        format.render(&recipe).unwrap().into_bytes().unwrap();
    }
    (0..50).for_each(|_| city.tick_planned());
    assert_saves(&city);
}

/// So that the recipe is a fair share of a picture's file.
fn open_sea() -> Recipe {
    let mut recipe = Recipe::default();
    for option in "seed=<é> boards=0,-9 size=16x16 zoom=64 focus=4.5,-155 overlay=grid".split(' ') {
        let (name, value) = option.split_once('=').unwrap();
        recipe.set(Setting::named(name).unwrap(), value).unwrap();
    }
    recipe
}

fn pictures() -> Vec<Vec<u8>> {
    let mut recipe = open_sea();
    let draw = |format: Format, recipe: &Recipe| format.render(recipe).unwrap().into_bytes().unwrap();
    let mut pictures = Vec::from([Format::Svg, Format::Png, Format::Jpeg].map(|format| draw(format, &recipe)));
    let mut gzipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzipped.write_all(&pictures[0]).unwrap();
    pictures.push(gzipped.finish().unwrap());
    let boards = recipe.boards;
    recipe.set_city(city(Start::Flat));
    recipe.boards = boards;
    pictures.push(draw(Format::Svg, &recipe));
    pictures
}

fn read_recipe(input: &[u8]) -> bool {
    let picture = PictureFile::open(input);
    assert!(!picture.is_like(&PictureFile::open(&[b"x", input].concat())));
    assert!(picture.is_like(&picture) || picture.recipe().is_err());
    picture.recipe().ok().flatten().inspect(assert_reads_back).is_some()
}

fn read_pixels(input: &[u8]) -> bool {
    let picture = PictureFile::open(input);
    picture.ensure_drawable().is_ok() && picture.pixels().is_ok()
}

fn films() -> Vec<Vec<u8>> {
    let film = Film::new(open_sea(), Script { seconds: 0.1, ..Script::default() });
    let mut files = vec![Vec::new(); 2];
    gif::write(&film, &mut files[0], &|| ()).and(apng::write(&film, &mut files[1], &|| ())).unwrap();
    files
}

fn read_film(input: &[u8]) -> bool {
    let reads_back = |record: &Record| assert!(Record::from_json(&record.to_json()).unwrap().as_ref() == Some(record));
    PictureFile::open(input).record().ok().flatten().inspect(reads_back).is_some()
}

fn manifests() -> Vec<Vec<u8>> {
    texts([r#"{"format":"harbour-manifest","version":1,"pictures":[
{"file":"a/b/c.svg","edition":1,"seed":"foo","boards":"0,0:1,1","az":22.5,"time":900,"size":[640,480],"sha256":"0"},
{"file":"d.png","edition":1,"seed":"bar","blank":true,"zoom":2,"focus":"4,7","overlay":["grid"],"sha256":"1"}
]}"#])
}

fn read_manifest(input: &[u8]) -> bool {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(manifest::FILE), input).unwrap();
    let Ok(Some(entries)) = manifest::read(folder.path()) else { return false };
    let files: BTreeSet<&Path> = entries.iter().map(|entry| Path::new(&entry.file)).collect();
    assert_eq!(files.len(), entries.len(), "a file has two recipes");
    assert!(files.iter().flat_map(|file| file.components()).all(|part| matches!(part, Component::Normal(_))));

    manifest::write(folder.path(), &entries).unwrap();
    let again = manifest::read(folder.path()).unwrap().unwrap();
    assert!(entries.iter().map(|entry| &entry.stored).eq(again.iter().map(|entry| &entry.stored)));
    true
}

fn fonts() -> Vec<Vec<u8>> {
    vec![include_bytes!("../../src/lettering/font/Vollkorn-Bold.ttf").into()]
}

fn read_font(input: &[u8]) -> bool {
    let mut recipe = open_sea();
    recipe.set(Setting::Title, "Office Ærø, Ωμέγα & Жук 12").unwrap();
    if !Face::new(input.into()).is_ok_and(|face| recipe.set_font(&face).is_ok()) {
        return false;
    }
    assert_reads_back(&Stored::new(recipe.edition(), &recipe));
    Format::Svg.render(&recipe).unwrap().into_bytes().unwrap();
    true
}

fn links() -> Vec<Vec<u8>> {
    texts([
        "s=foo&az=22.5&time=6:30pm&at=4.5,-7&px=62&alone=0,-9&palette=#123,#abcdef",
        "boards=0,-9&focus=4,-155,2&zoom=3",
    ])
}

/// Whatever is left of a link can be followed, with no fault.
fn read_link(input: &[u8]) -> bool {
    let studio = Studio::new(Source::Seed, None, Recipe::default());
    let tidy = |fields: Fields| -> (Fields, bool) {
        let (route, mut body) = (ROUTES.iter().find(|route| route.path == "/api/link").unwrap(), Vec::new());
        route.answer(&studio, fields).unwrap().write(&mut body).unwrap();
        let reading: serde_json::Value = serde_json::from_slice(&body).unwrap();
        (serde_json::from_value(reading["fields"].clone()).unwrap(), reading["faults"][0].is_null())
    };
    let text = String::from_utf8_lossy(input);
    let pairs = text.split('&').filter_map(|field| field.split_once('=')).filter(|&(name, _)| name != "game");
    let (kept, is_whole) = tidy(pairs.map(|(name, value)| (name.into(), value.into())).collect());
    assert_eq!(tidy(kept.clone()), (kept, true));
    is_whole
}
