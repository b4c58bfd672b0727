//! Explaining how two files differ: in their recipes, their pixels, and the objects under those.

use anyhow::Result;
use tiny_skia::Pixmap;

use super::finding::{Change, Editions, Finding, Object, Status};
use super::overlay::{Overlay, Tolerance};
use crate::cli::pages::report::Report;
use crate::cli::picture::PictureFile;
use crate::export::Format;
use crate::query::picking;
use crate::recipe::{Recipe, Setting, Stored, quoted};

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    /// With one, only pixels count. Without, every byte does.
    pub tolerance: Option<Tolerance>,
    pub report: Option<&'a Report>,
}

impl Examiner<'_> {
    pub fn compare(self, file: &str, before: &PictureFile, after: &PictureFile) -> Result<Finding> {
        if before.is_like(after) {
            return Ok(Finding::new(file, Status::Same));
        }
        let mut finding = Finding::new(file, Status::Changed);
        if Format::of(file.as_ref()).is_some_and(|format| !format.is_picture()) {
            finding.note = Some("the export's bytes differ".into());
            return Ok(finding);
        }
        let stored = [before, after].map(|picture| picture.recipe().ok().flatten());
        finding.seed = stored.iter().flatten().next_back().map(|stored| stored.recipe.seed.clone());
        if let [Some(before), Some(after)] = &stored {
            compare_recipes(&mut finding, before, after);
        }

        let (old, new) = rayon::join(|| before.pixels(), || after.pixels());
        let size = |pixmap: &Pixmap| format!("{}x{}", pixmap.width(), pixmap.height());
        match (&old, &new) {
            (Err(why), _) => finding.note = Some(format!("the earlier picture can't be drawn: {why}")),
            (_, Err(why)) => finding.note = Some(format!("the later picture can't be drawn: {why}")),
            (Ok(old), Ok(new)) if size(old) != size(new) => {
                finding.note =
                    Some(format!("the size was {} and is {}, so pixels can't be compared", size(old), size(new)));
            }
            (Ok(old), Ok(new)) => {
                let overlay = Overlay::new(old, new, self.tolerance.unwrap_or_default().levels);
                finding.pixels = Some(overlay.pixels);
                // An SVG and a PNG never have the same bytes, so they are held to their recipes and pixels.
                let is_mixed = before.format() != after.format();
                let tolerance = self.tolerance.or((is_mixed && finding.recipe.is_empty()).then(Tolerance::default));
                if tolerance.is_some_and(|tolerance| overlay.pixels.percent() <= tolerance.percent) {
                    return Ok(Finding { status: Status::Same, ..finding });
                }
                let mut recipes = stored.iter().rev().flatten().map(|stored| &stored.recipe);
                let recipe = recipes.find(|recipe| recipe.pixels() == [new.width(), new.height()]);
                finding.objects = recipe.map(|recipe| objects(recipe, &overlay)).unwrap_or_default();
                finding.areas = overlay.areas(new.width() as usize);
                finding.images.size = [new.width(), new.height()];
                finding.images.difference = self.show(file, "difference", || Some(overlay.paint(new)))?;
            }
        }
        finding.images.before = self.show(file, "before", || old.ok())?;
        finding.images.after = self.show(file, "after", || new.ok())?;
        Ok(finding)
    }

    /// A file that has nothing to be compared with. `caption` says what its picture in the report is.
    pub fn lone(self, finding: Finding, caption: String, picture: &PictureFile) -> Result<Finding> {
        let mut finding = Finding { seed: picture.recipe().ok().flatten().map(|stored| stored.recipe.seed), ..finding };
        let image = self.show(&finding.file, finding.status.into(), || picture.pixels().ok())?;
        finding.images.lone = image.map(|image| (image, caption));
        Ok(finding)
    }

    fn show(self, file: &str, role: &str, pixmap: impl FnOnce() -> Option<Pixmap>) -> Result<Option<String>> {
        self.report.and_then(|report| Some(report.add_image(file, role, &pixmap()?))).transpose()
    }
}

fn compare_recipes(finding: &mut Finding, before: &Stored, after: &Stored) {
    let (old, new) = (&before.recipe, &after.recipe);
    let change = |setting: Setting| Change {
        field: setting.name(),
        before: old.field(setting),
        after: new.field(setting),
        spelt: [old, new].map(|recipe| match (setting, recipe.city().map(|city| city.status())) {
            (Setting::Seed | Setting::Title | Setting::Subtitle, _) => quoted(&recipe.spell(setting)),
            (Setting::Font, _) if recipe.font.is_some() => "a file's outlines".into(),
            (Setting::City, Some(city)) => format!("at tick {} with {} to spend", city.tick, city.money),
            _ => recipe.spell(setting),
        }),
    };
    finding.recipe = old.differences(new).map(change).collect();
    finding.editions =
        (before.edition != after.edition).then_some(Editions { before: before.edition, after: after.edition });
}

fn objects(recipe: &Recipe, overlay: &Overlay) -> Vec<Object> {
    let found = (overlay.pixels.differing > 0).then(|| picking::objects_under(recipe, &overlay.changed)).flatten();
    found.into_iter().flatten().map(|(id, pixels)| Object { id, pixels }).collect()
}
