//! The one way to write a file: whole or not at all, through any links, and never over one that is read-only.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::lock::Lock;
use super::temporary::Temporary;

const DRAFT_PREFIX: &str = ".harbour-";
const DRAFT_SUFFIX: &str = ".tmp";

/// Whether a file must outlast a power cut. A picture needn't: it is drawn again sooner than it is synced.
#[derive(Clone, Copy, PartialEq)]
pub enum Durability {
    Synced,
    Unsynced,
}

/// The path, and then each that its symbolic links lead to. The last need not exist.
pub fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS + 1)
}

pub fn end_of_links(path: &Path) -> PathBuf {
    links(path).last().expect("it starts with the path itself")
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A rename would replace such a file regardless.
pub fn refuse_read_only(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_file() && old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        _ => Ok(()),
    }
}

/// Makes any missing folders, writes a draft beside the file, and renames it.
pub fn replace(
    path: &Path,
    durability: Durability,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = end_of_links(path);
    refuse_read_only(&path)?;
    fs::create_dir_all(folder_of(&path))?;
    let (file, draft) = begin_draft(folder_of(&path))?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to keep.
        let _ = file.set_permissions(old.permissions());
    }
    buffered(&file, content)?;
    if durability == Durability::Synced {
        file.sync_all()?;
    }
    rename_patiently(draft, &path)
}

/// Windows refuses to replace a file while a reader, such as a virus scanner or a `city status`, holds it open.
fn rename_patiently(draft: Temporary, path: &Path) -> io::Result<()> {
    const PAUSE: Duration = Duration::from_millis(50);
    const PAUSES: usize = if cfg!(windows) { 40 } else { 0 };
    let mut pauses = std::iter::repeat_n(PAUSE, PAUSES);
    loop {
        match draft.keep_as(path) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied && pauses.next().is_some() => {
                thread::sleep(PAUSE)
            }
            renamed => return renamed,
        }
    }
}

pub fn buffered(out: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    content(&mut out)?;
    out.flush()
}

/// A draft is locked while it is written, which is how [`sweep`] tells it from one that was abandoned.
fn begin_draft(folder: &Path) -> io::Result<(File, Temporary)> {
    let mut names = tempfile::Builder::new();
    names.prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).disable_cleanup(true);
    loop {
        // Only the name comes from `tempfile`, whose own calls fail on Windows' long paths.
        let (file, draft) = Temporary::create(|| {
            let (file, path) = names.make_in(folder, |path| File::create_new(path))?.into_parts();
            Ok((file, path.to_path_buf()))
        })?;
        // A sweep may have come first. On a file system with no locks, none can.
        if file.lock().is_err() || draft.path().exists() {
            return Ok((file, draft));
        }
    }
}

/// Removes the drafts that a killed run left in a folder, and none that a live one is writing.
pub fn sweep(folder: &Path) {
    let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) {
            // A lock takes its file with it.
            drop(Lock::try_take(&entry.path()));
        }
    }
}

/// The file to lock for the sole right to change a folder. It is named as a draft, to be ignored and swept as one.
pub fn lock_of(folder: &Path) -> PathBuf {
    folder.join(format!("{DRAFT_PREFIX}lock{DRAFT_SUFFIX}"))
}
