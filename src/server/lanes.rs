//! Shares the cores and the memory among requests, and drops the work of those that are abandoned.

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::Result;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

/// Requests wait for a turn in a lane, and are forgotten if the browser gives up on them.
pub struct Lane {
    turns: Arc<Semaphore>,
    /// A pool of its own, since a thread that waits inside one picture would take up part of another. Besides, the
    /// global pool counts the main thread as a worker, and that one is busy with the sockets.
    workers: rayon::ThreadPool,
}

/// Collects a body for as long as somebody waits for it.
pub struct Watchful<'a> {
    pub bytes: Vec<u8>,
    is_abandoned: &'a dyn Fn() -> bool,
}

impl Lane {
    pub fn new(at_once: usize) -> Result<Self> {
        let workers = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).panic_handler(drop);
        Ok(Self { turns: Semaphore::new(at_once).into(), workers: workers.build()? })
    }

    /// The result, and the turn, which lasts until it is dropped. `None` if the work panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Watchful) -> T + Send + 'static,
    ) -> Option<(T, OwnedSemaphorePermit)> {
        let turn = Arc::clone(&self.turns).acquire_owned().await.ok()?;
        let (done, result) = oneshot::channel();
        self.workers.spawn(move || {
            let outcome = work(Watchful { bytes: Vec::new(), is_abandoned: &|| done.is_closed() });
            drop(done.send((outcome, turn)));
        });
        result.await.ok()
    }
}

impl Write for Watchful<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.is_abandoned)() { Err(io::ErrorKind::BrokenPipe.into()) } else { self.bytes.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
