//! Where output goes. Files are replaced whole; devices and pipes are written to; a city's save is spared.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::console::Console;
use super::input;
use crate::files::write::{self, Durability, buffered};
use crate::files::{Lock, SaveFile};

/// The flag of each command that writes pictures, exports or tables.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Force {
    /// Write even over a city's save
    #[arg(long)]
    force: bool,
}

/// Where a user asked for output to go.
pub enum Destination {
    StandardOutput,
    Stream(File),
    File(PathBuf),
}

impl Destination {
    /// Creates and changes nothing yet.
    pub fn find(path: &Path, Force { force }: Force) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        let name = path.display();
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!is_folder, "{name} is a folder: name a file, such as {}", path.join("town.svg").display());
        let found = Self::follow(path).map_err(|error| unwritable(path, error))?;
        ensure!(
            force || !matches!(found, Self::File(_)) || !SaveFile::is_at(path),
            "{name} is a city's save: choose another name, or give --force to replace it"
        );
        Ok(found)
    }

    fn follow(path: &Path) -> io::Result<Self> {
        let open = || File::options().append(true).open(path);
        // `/dev/stdout` may end at a plain file, which the shell holds open.
        let is_descriptor = |link: PathBuf| {
            let folder = write::folder_of(&link).canonicalize();
            folder.is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
        };
        if write::links(path).any(is_descriptor) {
            return open().map(Self::Stream);
        }
        write::refuse_read_only(path)?;
        // Opening also finds a file that only its owner may write to.
        match open() {
            // Windows has nothing to tell of a device such as `NUL`.
            Ok(file) if !file.metadata().is_ok_and(|it| it.is_file()) => Ok(Self::Stream(file)),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(Self::File(path.to_owned())),
        }
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Self::StandardOutput => io::stdout().is_terminal(),
            Self::Stream(stream) => stream.is_terminal(),
            Self::File(_) => false,
        }
    }

    /// A reader that has gone away is no error, so whatever else the command has to do is still done.
    pub fn write(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let (written, name) = match self {
            Self::StandardOutput => (buffered(io::stdout().lock(), content), "standard output"),
            Self::Stream(stream) => (buffered(stream, content), "the device or pipe"),
            Self::File(path) => {
                return write::replace(&path, Durability::Unsynced, content).map_err(|error| unwritable(&path, error));
            }
        };
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.with_context(|| format!("can't write to {name}")),
        }
    }
}

/// For the files that harbour names itself, such as a manifest.
pub fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    Destination::find(path, Force::default())?.write(content)
}

fn unwritable(path: &Path, error: io::Error) -> anyhow::Error {
    let fix = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "free some space",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands where a folder should; choose another path"
        }
        ErrorKind::PermissionDenied if cfg!(windows) => "close whatever has it open, or choose another path",
        _ => "choose a path that you can write to",
    };
    anyhow!("can't write {}: {error}: {fix}", path.display())
}

/// Whether it is a file that opens with harbour's mark.
pub fn is_ours(path: &Path, mark: &str) -> bool {
    path.is_file() && input::opening(path).is_some_and(|text| text.is_empty() || text.contains(mark))
}

/// Refuses to let someone else's file of a common name, such as `index.html`, be replaced.
pub fn ensure_ours(path: &Path, mark: &str) -> Result<()> {
    ensure!(
        !path.exists() || is_ours(path, mark),
        "{} is someone else's file: move it, or choose another folder",
        path.display()
    );
    Destination::find(path, Force::default()).map(drop)
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| unwritable(path, error))
}

/// Waits for the sole right to change a folder's list of pictures.
///
/// `None` where no lock can be had. If that is because the folder can't be written to, the first write will say so.
pub fn take_turn(folder: &Path, console: Console) -> Option<Lock> {
    const PAUSE: Duration = Duration::from_millis(20);
    let mut notice = Some(format!("another harbour is changing {}; waiting for it to finish", folder.display()));
    loop {
        if let Some(lock) = Lock::try_take(&write::lock_of(folder)).ok()? {
            return Some(lock);
        }
        notice.take().inspect(|notice| console.note(notice));
        std::thread::sleep(PAUSE);
    }
}
