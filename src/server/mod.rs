//! The viewer's server, which listens on loopback until it is interrupted.

mod guard;
mod lanes;
mod router;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use axum::Router;
use axum::serve::ListenerExt;
use serde_json::json;
use tokio::sync::Notify;

use crate::city::City;
use crate::files::{SaveFile, signals};
use crate::pipeline::Window;
use crate::query::command::{Source, view_command};
use crate::random::fnv1a;
use crate::recipe::Recipe;
use crate::viewer::{Game, Studio, page};

/// A fixed port keeps links working from one run to the next.
pub const DEFAULT_PORT: u16 = 4272;
/// How often a city's clock is looked at.
const BEAT: Duration = Duration::from_millis(20);

pub struct Server {
    listener: TcpListener,
    port: u16,
    router: Router,
    studio: Arc<Studio>,
    interrupted: Arc<Notify>,
}

impl Server {
    /// From here on, connections wait to be served and Ctrl-C is a clean exit.
    pub fn new(recipe: &Recipe, source: Source, port: Option<u16>) -> Result<Self> {
        // A focus that isn't there is better refused here than in the browser.
        Window::of(recipe)?;
        let listener = match port {
            Some(port) => listen(port)?,
            None => listen(DEFAULT_PORT).or_else(|_| listen(0))?,
        };
        let port = listener.local_addr()?.port();
        let game = if let Source::City(path) = &source { Some(open_game(path)?) } else { None };
        let extras = json!({ "game": game.as_ref().map(|game| &game.id), "restart": view_command(&source, port) });
        let usual = recipe.city().cloned().map(Recipe::of_city).unwrap_or_default();
        let studio = Arc::new(Studio::new(source, game, Recipe { edition: recipe.edition, ..usual }));
        let router = router::router(Arc::clone(&studio), page::document(recipe, &extras))?;

        let interrupted = Arc::new(Notify::new());
        let signal = Arc::clone(&interrupted);
        signals::catch(move || signal.notify_one()).context("can't watch for Ctrl-C")?;
        Ok(Self { port, listener, router, studio, interrupted })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until Ctrl-C, and then saves.
    pub fn run(self) -> Result<()> {
        let studio = Arc::clone(&self.studio);
        std::thread::spawn(move || studio.game.as_ref().map(keep_time));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            self.listener.set_nonblocking(true)?;
            // Without this, a small answer may wait 40 ms for an acknowledgement.
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|io| drop(io.set_nodelay(true)));
            tokio::spawn(axum::serve(listener, self.router).into_future());
            self.interrupted.notified().await;
            anyhow::Ok(())
        })?;
        // This waits for any order that is under way.
        drop(runtime);
        self.studio.game.as_ref().map_or(Ok(()), Game::end).map_err(anyhow::Error::msg)
    }
}

/// Its id stays the same over a restart, so that a page that is open carries on.
fn open_game(path: &str) -> Result<Game> {
    let (file, city) = SaveFile::open(Path::new(path))?;
    let id = fnv1a(format!("{:?}", (path, city.seed(), city.region(), city.wishes())).as_bytes());
    Ok(Game::new(format!("{id:x}"), city, move |city: &City| file.write(city).map_err(|error| error.to_string())))
}

/// On a thread of its own, so that no picture holds up a tick.
fn keep_time(game: &Game) {
    let mut last = Instant::now();
    loop {
        std::thread::sleep(BEAT);
        let elapsed = last.elapsed();
        last += elapsed;
        game.advance(elapsed);
    }
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let cause = if error.kind() == ErrorKind::AddrInUse { "it is in use".into() } else { error.to_string() };
        anyhow!("can't listen on port {port}: {cause}: give another --port, or --port 0 for any free one")
    })
}
