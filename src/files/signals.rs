//! Ctrl-C, and the other requests to stop.

use std::io;
use std::sync::{Mutex, Once, PoisonError};

/// It is given the way to end the program, which it need not take.
type Response = Box<dyn Fn(&dyn Fn()) + Send>;

static RESPONSE: Mutex<Option<Response>> = Mutex::new(None);

/// From now on `last_words` runs at a request to stop, unless [`catch`] has taken those over.
pub(super) fn before_dying(last_words: fn(die: &dyn Fn())) {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| {
        let mut response = RESPONSE.lock().unwrap_or_else(PoisonError::into_inner);
        if response.is_none() {
            *response = Some(Box::new(last_words));
            // At worst a temporary file is left, which a later run sweeps away.
            let _ = system::watch(false);
        }
    });
}

/// From now on a request to stop only calls `action`, for a program that ends in its own way.
pub fn catch(action: impl Fn() + Send + 'static) -> io::Result<()> {
    *RESPONSE.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(move |_| action()));
    system::watch(true)
}

fn respond(die: &dyn Fn()) {
    if let Some(response) = &*RESPONSE.lock().unwrap_or_else(PoisonError::into_inner) {
        response(die);
    }
}

#[cfg(unix)]
mod system {
    use std::sync::OnceLock;
    use std::{fs, io, process, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::{Handle, Signals};

    /// A signal that is ignored, as a hang-up is under `nohup`, stays so. But a server has no other way to end, so it
    /// heeds SIGINT even as a script's background job, for which the shell ignores it.
    pub fn watch(is_server: bool) -> io::Result<()> {
        static WATCHER: OnceLock<Handle> = OnceLock::new();
        if WATCHER.get().is_none() {
            let mut signals = Signals::new::<_, i32>([])?;
            let handle = signals.handle();
            thread::Builder::new()
                .spawn(move || signals.forever().for_each(|signal| super::respond(&|| die(signal))))?;
            WATCHER.get_or_init(|| handle);
        }
        let ignored = ignored();
        let is_heeded = |&signal: &i32| ignored & bit(signal) == 0 || (is_server && signal != SIGHUP);
        let mut heeded = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(is_heeded);
        heeded.try_for_each(|signal| WATCHER.wait().add_signal(signal))
    }

    fn bit(signal: i32) -> u64 {
        1 << (signal - 1)
    }

    /// Only Linux tells safe code. Elsewhere a hang-up is left alone, which is right with `nohup` and harmless without.
    fn ignored() -> u64 {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(bit(SIGHUP))
    }

    /// A shell leaves its loop only if the program died by the signal, whatever status it might exit with.
    fn die(signal: i32) {
        // A container's first process can't.
        if process::id() != 1 {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        process::exit(128 + signal);
    }
}

#[cfg(not(unix))]
mod system {
    use std::{io, process};

    pub fn watch(_is_server: bool) -> io::Result<()> {
        const INTERRUPTED: i32 = 130;
        match ctrlc::set_handler(|| super::respond(&|| process::exit(INTERRUPTED))) {
            Err(ctrlc::Error::MultipleHandlers) => Ok(()),
            set => set.map_err(io::Error::other),
        }
    }
}
