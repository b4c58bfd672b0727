//! Files that must not outlast the work in hand, even if that is interrupted.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use super::signals;

static IN_HAND: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A file that is removed when this is dropped, or at Ctrl-C, unless it has been kept.
#[derive(Debug)]
pub struct Temporary(PathBuf);

impl Temporary {
    /// The file need not exist yet.
    pub fn new(path: PathBuf) -> Self {
        signals::before_dying(remove_all);
        in_hand().insert(path.clone());
        Self(path)
    }

    /// Creates the file too, with no moment between in which Ctrl-C could miss it.
    pub(super) fn create<T>(create: impl FnOnce() -> io::Result<(T, PathBuf)>) -> io::Result<(T, Self)> {
        signals::before_dying(remove_all);
        let mut in_hand = in_hand();
        let (file, path) = create()?;
        in_hand.insert(path.clone());
        Ok((file, Self(path)))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    pub fn keep(self) {
        in_hand().remove(&self.0);
    }

    pub(super) fn keep_as(&self, path: &Path) -> io::Result<()> {
        let mut in_hand = in_hand();
        fs::rename(&self.0, path).map(|()| _ = in_hand.remove(&self.0))
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut in_hand = in_hand();
        if in_hand.remove(&self.0) {
            // One that stays does no harm.
            let _ = fs::remove_file(&self.0);
        }
    }
}

/// The list stays locked to the end, so that no other thread begins or finishes a file meanwhile.
fn remove_all(die: &dyn Fn()) {
    let in_hand = in_hand();
    in_hand.iter().for_each(|path| drop(fs::remove_file(path)));
    die();
}

fn in_hand() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    IN_HAND.lock().unwrap_or_else(PoisonError::into_inner)
}
