//! A save on disk: read by anyone at any time, and changed by one writer at a time, whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::lock::Lock;
use super::write::{self, Durability};
use crate::city::{City, Damage, LARGEST_SAVE};

/// A second writer waits for this many pauses, which is ten seconds.
const PATIENCE: u32 = 1000;
const PAUSE: Duration = Duration::from_millis(10);

/// Why a save could not be read or written. Whatever the cause, the file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("can't load {}: {}", .0.display(), .1)]
    Damaged(PathBuf, Damage),
    #[error("can't read {}: there is no such file; start a city with `harbour city new`", .0.display())]
    Missing(PathBuf),
    #[error("can't read {}: {}; check the path and its permissions", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{} isn't a plain file; name a file, such as town.json", .0.display())]
    NotAFile(PathBuf),
    #[error("{} exists already; choose another name, or give --force to replace it", .0.display())]
    Exists(PathBuf),
    #[error("another harbour is changing {}; wait for it to finish, or close its viewer", .0.display())]
    Busy(PathBuf),
    #[error("can't use the lock file {}: {}; if no other harbour is running, remove it", .0.display(), .1)]
    Unlockable(PathBuf, io::Error),
    #[error("can't write {}: {}; nothing was changed; free some space or check the permissions", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

/// The sole right to change a save, for as long as it is held. The system takes it back from a killed process.
#[derive(Debug)]
pub struct SaveFile {
    /// As the user gave it, and with links followed.
    name: PathBuf,
    path: PathBuf,
    /// It locks a file beside the save, since each write replaces the save itself.
    _lock: Lock,
}

impl SaveFile {
    /// Loads a city that will only be looked at.
    pub fn read(path: &Path) -> Result<City, SaveError> {
        let mut bytes = Vec::new();
        File::open(path).and_then(|file| file.take((LARGEST_SAVE << 20) + 1).read_to_end(&mut bytes)).map_err(
            |error| match error.kind() {
                ErrorKind::NotFound => SaveError::Missing(path.into()),
                _ => SaveError::Unreadable(path.into(), error),
            },
        )?;
        City::from_bytes(&bytes).map_err(|damage| SaveError::Damaged(path.into(), damage))
    }

    /// Whether a file is a save, even one that is damaged or too new to load.
    pub fn is_at(path: &Path) -> bool {
        let text = |most: u64| {
            let mut bytes = Vec::new();
            File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok()?;
            Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
        };
        let has_format = |json: String| {
            let mut keys = json.match_indices("\"harbour-city\"").map(|(at, _)| json[..at].trim_end());
            keys.any(|key| key.strip_suffix(':').is_some_and(|key| key.trim_end().ends_with("\"format\"")))
        };
        path.is_file()
            && text(512).is_some_and(|opening| opening.trim_start().starts_with('{'))
            && text(LARGEST_SAVE << 20).is_some_and(has_format)
    }

    /// Loads a city in order to change it.
    pub fn open(path: &Path) -> Result<(Self, City), SaveError> {
        if !path.try_exists().map_err(|error| SaveError::Unreadable(path.into(), error))? {
            return Err(SaveError::Missing(path.into()));
        }
        Ok((Self::lock(path)?, Self::read(path)?))
    }

    /// Writes a new save, with any folders that it needs.
    pub fn create(path: &Path, city: &City, may_replace: bool) -> Result<Self, SaveError> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).map_err(|error| SaveError::Unwritable(path.into(), error))?;
        let file = Self::lock(path)?;
        if !may_replace && path.symlink_metadata().is_ok() {
            return Err(SaveError::Exists(path.into()));
        }
        file.write(city).map(|()| file)
    }

    /// A failure or a kill at any point leaves the old save.
    pub fn write(&self, city: &City) -> Result<(), SaveError> {
        write::replace(&self.path, Durability::Synced, |out| out.write_all(city.to_json().as_bytes()))
            .map_err(|error| SaveError::Unwritable(self.name.clone(), error))
    }

    fn lock(name: &Path) -> Result<Self, SaveError> {
        let unwritable = |error| SaveError::Unwritable(name.into(), error);
        let path = name.canonicalize().unwrap_or_else(|_| write::end_of_links(name));
        if fs::metadata(&path).is_ok_and(|old| !old.is_file()) {
            return Err(SaveError::NotAFile(name.into()));
        }
        write::refuse_read_only(&path).map_err(unwritable)?;
        let lock_file = lock_beside(&path);
        for _ in 0..PATIENCE {
            match Lock::try_take(&lock_file) {
                Ok(Some(lock)) => {
                    write::sweep(write::folder_of(&path));
                    return Ok(Self { name: name.into(), path, _lock: lock });
                }
                Ok(None) => std::thread::sleep(PAUSE),
                Err(error) if lock_file.symlink_metadata().is_ok() => {
                    return Err(SaveError::Unlockable(lock_file, error));
                }
                Err(error) => return Err(unwritable(error)),
            }
        }
        Err(SaveError::Busy(name.into()))
    }
}

/// A hidden file in the same folder.
fn lock_beside(path: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), ".harbour-lock".as_ref()]);
    path.with_file_name(name)
}
