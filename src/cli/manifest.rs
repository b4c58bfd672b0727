//! `manifest.json`: each file of a gallery, with its hash and its whole recipe.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::output::{self, Destination};
use super::{input, text};
use crate::export::Format;
use crate::recipe::{Stored, quoted};

pub const FILE: &str = "manifest.json";
pub const FORMAT: &str = "harbour-manifest";
const VERSION: u64 = 1;
/// In bytes. An entry is parsed into many times its size, and each folder of a path is looked up on its own.
const LONGEST_ENTRY: usize = 4 << 20;
const LONGEST_PATH: usize = 1024;

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Box<RawValue>")]
pub struct Entry {
    /// Inside the gallery, with `/` between folders.
    pub file: String,
    #[serde(skip)]
    pub format: Format,
    #[serde(flatten)]
    pub stored: Stored,
    pub sha256: String,
}

impl TryFrom<Box<RawValue>> for Entry {
    type Error = anyhow::Error;

    fn try_from(entry: Box<RawValue>) -> Result<Self> {
        ensure!(entry.get().len() <= LONGEST_ENTRY, "an entry is over the limit of {} MiB", LONGEST_ENTRY >> 20);
        let mut fields: Map<String, Value> =
            serde_json::from_str(entry.get()).ok().context("an entry isn't an object of plain fields")?;
        let (Some(Value::String(file)), Some(Value::String(sha256))) = (fields.remove("file"), fields.remove("sha256"))
        else {
            bail!("a picture lacks its file or its sha256");
        };
        check_path(&file)?;
        let name = quoted(&file);
        let format = Format::of(Path::new(&file)).filter(|_| !file.eq_ignore_ascii_case(FILE));
        let format = format.with_context(|| format!("{name} is no file that harbour makes"))?;
        let stored = Stored::from_fields(fields).map_err(|error| anyhow::anyhow!("{name}: {error}"))?;
        Ok(Self { file, format, stored, sha256 })
    }
}

/// Refuses a path that no manifest may list.
pub fn check_path(file: &str) -> Result<()> {
    let name = quoted(file);
    ensure!(file.len() <= LONGEST_PATH, "the path {name} is over the limit of {LONGEST_PATH} bytes");
    ensure!(!file.contains('\0'), "the path {name} has a NUL, which no file's name can");
    let stays_inside = file.split('/').all(|part| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']));
    ensure!(stays_inside, "the path {name} leaves the folder; list only files inside it");
    Ok(())
}

/// `None` if the folder has no manifest.
pub fn read(folder: &Path) -> Result<Option<Vec<Entry>>> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
        version: Option<Box<RawValue>>,
    }
    #[derive(Deserialize)]
    struct Body {
        pictures: Vec<Entry>,
    }
    let Some(bytes) = input::read_inside(folder, FILE)? else { return Ok(None) };
    let parse = || {
        let json = text::decode(&bytes)?.content;
        let heading: Heading =
            serde_json::from_str(&json).context("it is damaged; restore it, or run the batch again")?;
        ensure!(heading.format.as_deref() == Some(FORMAT), "it isn't a {FORMAT}; move it out of the folder");
        match heading.version.and_then(|version| version.get().parse().ok()) {
            Some(VERSION) => {}
            Some(later) if later > VERSION => bail!("it isn't version {VERSION}; upgrade harbour"),
            _ => bail!("its \"version\" should be {VERSION}; restore it, or run the batch again"),
        }
        let Body { pictures } = serde_json::from_str(&json)?;
        // `check --update` would write each over the other for ever.
        let mut files = BTreeSet::new();
        if let Some(again) = pictures.iter().find(|entry| !files.insert(&entry.file)) {
            bail!("{} is listed twice; remove one of the two", quoted(&again.file));
        }
        Ok(pictures)
    };
    parse().map(Some).with_context(|| input::cannot_read(&folder.join(FILE)))
}

/// Whether the folder has a manifest, and it is harbour's or what is left of it. A web app's has the same name.
pub fn is_in(folder: &Path) -> bool {
    let is_foreign = |bytes: Vec<u8>| {
        text::decode(&bytes).is_ok_and(|text| !text.content.trim().is_empty() && !text.content.contains(FORMAT))
    };
    input::read_inside(folder, FILE).transpose().is_some_and(|bytes| !bytes.is_ok_and(is_foreign))
}

/// One picture a line, so that `git diff` is of use.
pub fn write(folder: &Path, entries: &[Entry]) -> Result<()> {
    output::replace(&folder.join(FILE), |out| {
        write!(out, "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"pictures\": [")?;
        for (index, entry) in entries.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(out, "{comma}\n    {}", crate::recipe::canonical_json(entry))?;
        }
        writeln!(out, "\n  ]\n}}")
    })
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(bytes))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes a file, and returns its hash.
pub fn write_hashed(to: Destination, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<String> {
    struct Tee<'a>(&'a mut dyn Write, &'a mut Sha256);
    impl Write for Tee<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes).inspect(|&written| self.1.update(&bytes[..written]))
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }
    let mut hasher = Sha256::new();
    to.write(|out| content(&mut Tee(out, &mut hasher)))?;
    Ok(hex(&hasher.finalize()))
}
