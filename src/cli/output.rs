//! Files are written whole or not at all. Devices and pipes are written to, and never replaced.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};

use super::input;

const DRAFT_PREFIX: &str = ".harbour-";
const DRAFT_SUFFIX: &str = ".tmp";

/// The temporary files that are being written just now.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Where a user asked for output to go.
pub enum Destination {
    StandardOutput,
    Stream(File),
    File(PathBuf),
}

impl Destination {
    /// Creates and changes nothing yet.
    pub fn find(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!is_folder, "{} is a folder: name a file, such as {}", path.display(), path.join("town.svg").display());
        Self::follow(path).map_err(|error| unwritable(path, error))
    }

    /// Follows links one by one. `/dev/stdout` may end at a plain file, which the shell holds open.
    fn follow(path: &Path) -> io::Result<Self> {
        const MOST_LINKS: usize = 40;
        let open = || File::options().append(true).open(path);
        let mut end = path.to_owned();
        for _ in 0..MOST_LINKS {
            if folder_of(&end)
                .canonicalize()
                .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
            {
                return open().map(Self::Stream);
            }
            let Ok(target) = fs::read_link(&end) else { break };
            end = folder_of(&end).join(target);
        }
        // Opening also finds a file that is write-protected, which a rename would replace regardless.
        match open() {
            Ok(file) if !file.metadata()?.is_file() => Ok(Self::Stream(file)),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(Self::File(end)),
        }
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Self::StandardOutput => io::stdout().is_terminal(),
            Self::Stream(stream) => stream.is_terminal(),
            Self::File(_) => false,
        }
    }

    pub fn write(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        match self {
            Self::StandardOutput => buffered(io::stdout().lock(), content).context("can't write to standard output"),
            Self::Stream(stream) => buffered(stream, content).context("can't write to the device or pipe"),
            Self::File(path) => replace(&path, content),
        }
    }
}

/// Makes any missing folders, writes a temporary file, and renames it to `path`. A link at `path` isn't followed.
///
/// There is no sync, which would take longer than drawing does: after a power cut a picture can be made again.
pub fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let write = || {
        fs::create_dir_all(folder_of(path))?;
        let mut drafts_in_hand = drafts();
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .suffix(DRAFT_SUFFIX)
            .make_in(folder_of(path), |path| File::create_new(path))?;
        let name = draft.path().to_owned();
        drafts_in_hand.push(name.clone());
        drop(drafts_in_hand);

        if let Some(old) = fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file) {
            // Some file systems have no permissions to keep.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        let written = buffered(draft.as_file_mut(), content);
        let mut drafts_in_hand = drafts();
        drafts_in_hand.retain(|other| *other != name);
        written.and_then(|()| Ok(draft.persist(path).map(drop)?))
    };
    write().map_err(|error| unwritable(path, error))
}

pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, |out| out.write_all(bytes.as_ref()))
}

/// From now on Ctrl-C removes unfinished files. It costs a thread, so it is only for work that takes a while.
pub fn tidy_when_interrupted() {
    const INTERRUPTED: i32 = 130;
    // This fails where the signal is ignored, as under nohup, and then it should stay ignored.
    let _ = ctrlc::try_set_handler(|| {
        let drafts = drafts();
        drafts.iter().for_each(|draft| drop(fs::remove_file(draft)));
        std::process::exit(INTERRUPTED);
    });
}

/// Removes the temporary files that a killed run left in a folder.
pub fn sweep(folder: &Path) {
    let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn buffered(out: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    content(&mut out)?;
    out.flush()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path, error: io::Error) -> anyhow::Error {
    let fix = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "free some space",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands where a folder should; choose another path"
        }
        _ => "choose a path that you can write to",
    };
    anyhow!("can't write {}: {error}: {fix}", path.display())
}

/// Refuses to let a file of a common name, such as `index.html`, be replaced unless it opens with harbour's mark.
pub fn ensure_ours(path: &Path, mark: &str) -> Result<()> {
    let is_ours = || path.is_file() && input::opening(path).is_some_and(|text| text.is_empty() || text.contains(mark));
    ensure!(
        !path.exists() || is_ours(),
        "{} is someone else's file: move it, or choose another folder",
        path.display()
    );
    Ok(())
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| unwritable(path, error))
}
