//! The pictures in a folder, and the galleries that they belong to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::cards::THUMBNAILS;
use super::{input, manifest, picture};
use crate::export::Format;

/// For `root` and each gallery within it, the pictures that aren't in some deeper gallery.
///
/// A gallery's path is empty or ends in `/`, and a picture's goes on from there. Thumbnails and hidden files are left
/// out, and links to folders aren't followed.
pub fn galleries(root: &Path) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let mut galleries = BTreeMap::<_, BTreeSet<_>>::new();
    let mut pending = vec![(String::new(), String::new())];
    while let Some((gallery, within)) = pending.pop() {
        let folder = path_of(root, &format!("{gallery}{within}"));
        let has_manifest = root.join(&gallery).join(manifest::FILE).exists();
        let (pictures, folders) = contents(&folder)?;
        galleries.entry(gallery.clone()).or_default().extend(pictures.iter().map(|name| format!("{within}{name}")));
        for name in folders {
            let inner = folder.join(&name);
            if manifest::is_in(&inner) {
                pending.push((format!("{gallery}{within}{name}/"), String::new()));
            // Within a gallery, a folder with another program's manifest is that program's.
            } else if !(has_manifest && inner.join(manifest::FILE).exists()) {
                pending.push((gallery.clone(), format!("{within}{name}/")));
            }
        }
    }
    Ok(galleries)
}

/// With no `/` at its end, since messages show it.
pub fn path_of(root: &Path, gallery: &str) -> PathBuf {
    gallery.strip_suffix('/').map_or_else(|| root.to_owned(), |inner| root.join(inner))
}

/// The names of the pictures, and of the folders, that lie directly in a folder.
pub fn contents(folder: &Path) -> Result<(Vec<String>, Vec<String>)> {
    let (mut pictures, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).with_context(|| input::cannot_read(folder))? {
        let entry = entry.with_context(|| input::cannot_read(folder))?;
        let (path, name) = (entry.path(), entry.file_name());
        let (is_wanted, names) = match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            true => (name != THUMBNAILS, &mut folders),
            false => (is_picture(&path), &mut pictures),
        };
        if is_wanted && !name.as_encoded_bytes().starts_with(b".") {
            let name = name.into_string().ok();
            names.push(name.with_context(|| format!("the name {} isn't Unicode: rename it", path.display()))?);
        }
    }
    Ok((pictures, folders))
}

/// Any SVG or PNG counts, so that one which has lost its recipe is noticed. Others' photographs and papers don't,
/// and nor does a film.
fn is_picture(path: &Path) -> bool {
    match Format::of(path) {
        Some(Format::Svg) => true,
        Some(Format::Png) => {
            !(path.is_file() && matches!(picture::origin_of(path), Ok(Some(picture::Origin::Film(_)))))
        }
        format => format.is_some_and(Format::is_picture) && picture::is_ours(path),
    }
}
