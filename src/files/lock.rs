//! Taking turns with other runs of harbour, whoever started them.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use same_file::Handle;

use super::temporary::Temporary;

/// A locked file, which exists only while it is held. The system takes the lock back from a killed process.
#[derive(Debug)]
pub struct Lock {
    // In this order, so that the file goes while it is still held.
    _name: Temporary,
    _held: Handle,
}

impl Lock {
    /// `None` if another run has it just now.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let Some(file) = open(path)? else { return Ok(None) };
        match file.try_lock() {
            Ok(()) => {
                // The last holder may have removed this file since it was opened, and then it locks nothing.
                let held = Handle::from_file(file)?;
                let is_current = Handle::from_path(path).is_ok_and(|current| current == held);
                Ok(is_current.then(|| Self { _name: Temporary::new(path.into()), _held: held }))
            }
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

/// `None` if it went while it was being opened.
fn open(path: &Path) -> io::Result<Option<File>> {
    let existing = || {
        if !fs::symlink_metadata(path)?.is_file() {
            return Err(io::Error::other("it isn't a plain file"));
        }
        // NFS locks only what is open for writing. Elsewhere reading will do, which is all that another user's allows.
        File::options().write(true).open(path).or_else(|_| File::open(path))
    };
    match File::create_new(path) {
        Ok(file) => {
            // Whatever the umask, other users must be able to open it. Some file systems have no permissions to set.
            #[cfg(unix)]
            let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o644));
            Ok(Some(file))
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => match existing() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            opened => opened.map(Some),
        },
        Err(error) => Err(error),
    }
}
