//! What was found of one file, as JSON and in words.

use indicatif::HumanCount;
use serde::Serialize;
use serde_json::Value;

use crate::cli::pages::report::{Area, Images, Step};
use crate::cli::text::count;

#[derive(Serialize)]
pub struct Finding {
    pub file: String,
    pub status: Status,
    /// `--update` or `--prune` has put it right.
    pub resolved: bool,
    pub pixels: Option<Pixels>,
    pub recipe: Vec<Change>,
    pub editions: Option<Editions>,
    /// Under the changed pixels, most first.
    pub objects: Vec<Object>,
    pub note: Option<String>,
    /// Of the later picture, if it is known.
    pub seed: Option<String>,
    /// Where the changed pixels lie, most first.
    pub areas: Vec<Area>,
    /// What draws a picture again that `--prune` has removed.
    pub command: Option<String>,
    #[serde(skip)]
    pub images: Images,
    #[serde(skip)]
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Status {
    Same,
    Changed,
    /// It is in the manifest, or in A, and not in the folder.
    Missing,
    /// It is in the folder, and nothing says how to make it.
    Orphaned,
    /// It is in B and not in A.
    Added,
}

#[derive(Clone, Copy, Serialize)]
pub struct Pixels {
    pub differing: usize,
    pub total: usize,
    /// The most that any channel is off, out of 255.
    pub largest: u8,
}

#[derive(Serialize)]
pub struct Change {
    pub field: &'static str,
    pub before: Value,
    pub after: Value,
    /// Both values as the command line spells them.
    #[serde(skip)]
    pub spelt: [String; 2],
}

#[derive(Clone, Copy, Serialize)]
pub struct Editions {
    pub before: u32,
    pub after: u32,
}

#[derive(Serialize)]
pub struct Object {
    pub id: String,
    pub pixels: usize,
}

impl Status {
    pub const ALL: [Self; 5] = [Self::Same, Self::Changed, Self::Missing, Self::Orphaned, Self::Added];
}

impl From<Status> for &str {
    fn from(status: Status) -> Self {
        match status {
            Status::Same => "same",
            Status::Changed => "changed",
            Status::Missing => "missing",
            Status::Orphaned => "orphaned",
            Status::Added => "added",
        }
    }
}

impl Pixels {
    pub fn percent(self) -> f64 {
        100.0 * self.differing as f64 / self.total as f64
    }

    fn sentence(self) -> String {
        let (differing, total) = (HumanCount(self.differing as u64), HumanCount(self.total as u64));
        let share = if self.percent() < 0.01 { "under 0.01".into() } else { format!("{:.2}", self.percent()) };
        match self.differing {
            0 => format!("0 of {total} pixels differ, but the files do; --tolerance 0 accepts that"),
            _ => format!("{differing} of {total} pixels differ ({share}%), by up to {} of 255 levels", self.largest),
        }
    }
}

impl Finding {
    pub fn new(file: &str, status: Status) -> Self {
        Self {
            file: file.to_owned(),
            status,
            resolved: false,
            pixels: None,
            recipe: Vec::new(),
            editions: None,
            objects: Vec::new(),
            note: None,
            seed: None,
            areas: Vec::new(),
            command: None,
            images: Images::default(),
            steps: Vec::new(),
        }
    }

    pub fn noted(file: &str, status: Status, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..Self::new(file, status) }
    }

    /// The files differ, and yet no pixel does.
    pub fn looks_the_same(&self) -> bool {
        self.pixels.is_some_and(|pixels| pixels.differing == 0)
    }

    pub fn sentences(&self) -> Vec<String> {
        const MOST_NAMED: usize = 6;
        let mut sentences = Vec::from_iter(self.note.clone());
        sentences.extend(self.pixels.map(Pixels::sentence));
        if let [Area { x, y, width, height, .. }] = self.areas[..]
            && self.pixels.is_some_and(|pixels| (width * height) as usize <= pixels.total / 4)
        {
            sentences.push(format!("they lie within {width}x{height} pixels at {x},{y}"));
        }
        for Change { field, spelt: [before, after], .. } in &self.recipe {
            sentences.push(format!("the recipe's {field} was {before} and is {after}"));
        }
        if let Some(Editions { before, after }) = self.editions {
            sentences.push(format!("it was drawn by edition {before}, and now by edition {after}"));
        }
        if !self.objects.is_empty() {
            let named: Vec<&str> = self.objects.iter().take(MOST_NAMED).map(|object| object.id.as_str()).collect();
            let more = if self.objects.len() > MOST_NAMED { ", …" } else { "" };
            sentences.push(format!(
                "the changes touch {}: {}{more}",
                count(self.objects.len(), "object"),
                named.join(", ")
            ));
        }
        sentences.extend(match &self.command {
            Some(command) => Some(format!("it has been removed, and this draws it again: {command}")),
            None => self.resolved.then(|| "it has been written anew".into()),
        });
        sentences
    }
}
