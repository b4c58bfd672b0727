//! Reading files that may be anyone's, within limits.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::export::{Format, embedded, png};
use crate::recipe::Stored;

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
    within(bytes.len() as u64, limit).map(|()| bytes)
}

fn within(length: u64, limit: u64) -> Result<()> {
    ensure!(length <= limit << 20, "it is over the limit of {limit} MiB; give a smaller file");
    Ok(())
}

/// The recipe that a picture carries, if harbour made it.
pub fn recipe_in(picture: impl Read) -> Result<Option<Stored>> {
    Ok(embedded::recipe_text(picture)?.map(|text| Stored::from_json(&text)).transpose()?.flatten())
}

/// With the picture's format, whatever its name.
pub fn recipe_of(path: &Path) -> Result<Option<(Stored, Format)>> {
    let read = || {
        let (mut file, mut signature) = (File::open(path)?, Vec::new());
        file.by_ref().take(png::SIGNATURE.len() as u64).read_to_end(&mut signature)?;
        let format = if signature == png::SIGNATURE { Format::Png } else { Format::Svg };
        anyhow::Ok(recipe_in(signature.as_slice().chain(file))?.map(|stored| (stored, format)))
    };
    read().with_context(|| cannot_read(path))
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
    let nearest = path.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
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
