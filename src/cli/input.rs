//! Reading files that may be anyone's, within limits.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files::write::end_of_links;

/// The most that is read of a list, and of a picture or manifest, in MiB.
pub const LARGEST_LIST: u64 = 64;
pub const LARGEST_PICTURE: u64 = 512;

pub fn cannot_read(path: &Path) -> String {
    format!("can't read {}", path.display())
}

/// A whole file, of at most `limit` MiB.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || {
        within(fs::metadata(path)?.len(), limit)?;
        read_stream(File::open(path)?, limit)
    };
    read().with_context(|| cannot_read(path))
}

pub fn read_stream(stream: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take((limit << 20) + 1).read_to_end(&mut bytes)?;
    within(bytes.len() as u64, limit)?;
    refuse_pointer(&bytes).map(|()| bytes)
}

/// Git leaves a pointer in a file's place where LFS isn't installed, as in many a CI job.
pub fn refuse_pointer(bytes: &[u8]) -> Result<()> {
    ensure!(
        !bytes.starts_with(b"version https://git-lfs.github.com/spec/"),
        "it is a Git LFS pointer, and not the file itself; run `git lfs pull`, or check out with `lfs: true`"
    );
    Ok(())
}

fn within(length: u64, limit: u64) -> Result<()> {
    ensure!(length <= limit << 20, "it is over the limit of {limit} MiB; give a smaller file");
    Ok(())
}

/// A file of a folder that may be anyone's, or `None` if it is absent. No link is followed out of the folder.
pub fn read_inside(folder: &Path, file: &str) -> Result<Option<Vec<u8>>> {
    let path = inside(folder, file)?;
    if !path.exists() {
        return Ok(None);
    }
    ensure!(path.is_file(), "{} isn't a plain file: move it out of the folder", path.display());
    read(&path, LARGEST_PICTURE).map(Some)
}

/// The path of a file, which need not exist yet, once it is known that links keep it within the folder.
pub fn inside(folder: &Path, file: &str) -> Result<PathBuf> {
    let (path, root) = (folder.join(file), folder.canonicalize().with_context(|| cannot_read(folder))?);
    // A link to nothing can't be resolved, and yet a write would follow it.
    let end = end_of_links(&path);
    let mut named = end.ancestors().take_while(|ancestor| ancestor.exists() || ancestor.file_name().is_some());
    let nearest = named.find_map(|ancestor| ancestor.canonicalize().ok());
    ensure!(
        nearest.is_some_and(|nearest| nearest.starts_with(root)),
        "{} is a link that leaves {}: put the file itself there",
        path.display(),
        folder.display()
    );
    Ok(path)
}

/// The first few hundred bytes of a file, as text.
pub fn opening(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(512).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
