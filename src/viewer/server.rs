//! Listens on loopback until it is interrupted.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use axum::serve::ListenerExt;
use tokio::sync::Notify;

use super::api::{self, Studio};
use crate::recipe::{Recipe, Window};

/// A fixed port keeps links working from one run to the next.
pub const DEFAULT_PORT: u16 = 4272;

pub struct Server {
    listener: TcpListener,
    port: u16,
    studio: Arc<Studio>,
    interrupted: Arc<Notify>,
}

impl Server {
    /// From here on, connections wait to be served and Ctrl-C is a clean exit.
    pub fn new(recipe: Recipe, port: Option<u16>) -> Result<Self> {
        // A focus that isn't there is better refused here than in the browser.
        Window::of(&recipe)?;
        let listener = match port {
            Some(port) => listen(port)?,
            None => listen(DEFAULT_PORT).or_else(|_| listen(0))?,
        };
        let interrupted = Arc::new(Notify::new());
        let signal = Arc::clone(&interrupted);
        ctrlc::set_handler(move || signal.notify_one()).context("can't watch for Ctrl-C")?;
        Ok(Self { port: listener.local_addr()?.port(), listener, studio: Studio::new(&recipe)?.into(), interrupted })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub fn run(self) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            self.listener.set_nonblocking(true)?;
            // Without this, a small answer may wait 40 ms for an acknowledgement.
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|io| drop(io.set_nodelay(true)));
            tokio::spawn(axum::serve(listener, api::router(self.studio)).into_future());
            self.interrupted.notified().await;
            Ok(())
        })
    }
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let cause = if error.kind() == ErrorKind::AddrInUse { "it is in use".into() } else { error.to_string() };
        anyhow!("can't listen on port {port}: {cause}: give another --port, or --port 0 for any free one")
    })
}
