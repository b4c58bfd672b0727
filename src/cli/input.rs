//! Reading files that may be anyone's, within limits.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::export::embedded;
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

pub fn recipe_of(path: &Path) -> Result<Option<Stored>> {
    File::open(path).map_err(anyhow::Error::from).and_then(recipe_in).with_context(|| cannot_read(path))
}
