//! A save on disk: read by anyone at any time, and changed by one writer at a time, whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;

use crate::city::{City, Damage};

/// In MiB.
const LARGEST: u64 = 64;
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
    #[error("can't load {}: it is over the limit of {} MiB; name a file made by `harbour city new`", .0.display(), .1)]
    TooLarge(PathBuf, u64),
    #[error("{} isn't a plain file; name a file, such as town.json", .0.display())]
    NotAFile(PathBuf),
    #[error("{} exists already; choose another name, or give --force to replace it", .0.display())]
    Exists(PathBuf),
    #[error("another harbour is changing {}; wait for it to finish, or close its viewer", .0.display())]
    Busy(PathBuf),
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
    _lock: Handle,
}

impl SaveFile {
    /// Loads a city that will only be looked at.
    pub fn read(path: &Path) -> Result<City, SaveError> {
        let mut bytes = Vec::new();
        File::open(path).and_then(|file| file.take((LARGEST << 20) + 1).read_to_end(&mut bytes)).map_err(|error| {
            match error.kind() {
                ErrorKind::NotFound => SaveError::Missing(path.into()),
                _ => SaveError::Unreadable(path.into(), error),
            }
        })?;
        if bytes.len() as u64 > LARGEST << 20 {
            return Err(SaveError::TooLarge(path.into(), LARGEST));
        }
        // An editor may have saved it as UTF-16, which a byte-order mark then shows.
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let city = match City::from_json(&text) {
            Ok(_) if is_garbled => Err(Damage::NotJson("its text is not UTF-8".into())),
            loaded => loaded,
        };
        city.map_err(|damage| SaveError::Damaged(path.into(), damage))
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
        // Only the holder of the lock uses this name, so the next write clears up after a killed one.
        let draft = beside(&self.path, "new");
        let _ = fs::remove_file(&draft);
        let write = || {
            let mut file = File::create_new(&draft)?;
            if let Ok(old) = fs::metadata(&self.path) {
                // Some file systems have no permissions to keep.
                let _ = file.set_permissions(old.permissions());
            }
            file.write_all(city.to_json().as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &self.path)
        };
        write().map_err(|error| {
            let _ = fs::remove_file(&draft);
            SaveError::Unwritable(self.name.clone(), error)
        })
    }

    fn lock(name: &Path) -> Result<Self, SaveError> {
        let unwritable = |error| SaveError::Unwritable(name.into(), error);
        let path = name.canonicalize().unwrap_or_else(|_| name.into());
        match fs::metadata(&path) {
            Ok(old) if !old.is_file() => return Err(SaveError::NotAFile(name.into())),
            // A rename would replace it regardless.
            Ok(old) if old.permissions().readonly() => return Err(unwritable(io::Error::other("it is read-only"))),
            _ => {}
        }
        for _ in 0..PATIENCE {
            match try_lock(&beside(&path, "lock")).map_err(unwritable)? {
                Some(lock) => return Ok(Self { name: name.into(), path, _lock: lock }),
                None => std::thread::sleep(PAUSE),
            }
        }
        Err(SaveError::Busy(name.into()))
    }
}

impl Drop for SaveFile {
    /// The lock's file goes while it is still held. One that stays does no harm.
    fn drop(&mut self) {
        let _ = fs::remove_file(beside(&self.path, "lock"));
    }
}

fn try_lock(path: &Path) -> io::Result<Option<Handle>> {
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    match file.try_lock() {
        Ok(()) => {
            // The last holder may have removed this file since it was opened, and then it locks nothing.
            let held = Handle::from_file(file)?;
            Ok(Handle::from_path(path).is_ok_and(|current| current == held).then_some(held))
        }
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// A hidden file in the same folder.
fn beside(path: &Path, extension: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), ".harbour-".as_ref(), extension.as_ref()]);
    path.with_file_name(name)
}
