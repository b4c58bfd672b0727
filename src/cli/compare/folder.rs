//! The pictures in a folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::cli::pages::gallery::THUMBNAILS;
use crate::cli::{input, manifest};
use crate::export::Format;

/// Every SVG and PNG, as a path with `/` between folders. Thumbnails and hidden files are left out, links to folders
/// aren't followed, and a gallery within a gallery is left to its own manifest.
pub fn pictures(root: &Path) -> Result<BTreeSet<String>> {
    let is_gallery = |folder: &Path| folder.join(manifest::FILE).exists();
    let (mut pictures, mut pending) = (BTreeSet::new(), vec![String::new()]);
    while let Some(prefix) = pending.pop() {
        let folder = root.join(&prefix);
        for entry in fs::read_dir(&folder).with_context(|| input::cannot_read(&folder))? {
            let entry = entry.with_context(|| input::cannot_read(&folder))?;
            let (path, name) = (entry.path(), entry.file_name());
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            let is_wanted = match is_folder {
                true => name != THUMBNAILS && !(is_gallery(root) && is_gallery(&path)),
                false => Format::of(&path).is_some_and(Format::is_picture),
            };
            if !is_wanted || name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let name =
                name.to_str().with_context(|| format!("the name {} isn't Unicode: rename it", path.display()))?;
            if is_folder {
                pending.push(format!("{prefix}{name}/"));
            } else {
                pictures.insert(format!("{prefix}{name}"));
            }
        }
    }
    Ok(pictures)
}
