//! A city being played: its clock, its undo and its save.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::city::{City, Order, Status};
use crate::files::SaveFile;
use crate::recipe::Recipe;

/// At each speed. The first is the pause.
pub const TICKS_A_SECOND: [f64; 4] = [0.0, 1.0, 3.0, 8.0];
/// After a stall, such as a closed laptop, the city doesn't race to catch up.
const LONGEST_STEP: Duration = Duration::from_millis(500);
/// Growth is saved and shown this often. Orders are at once.
const CHECKPOINT: Duration = Duration::from_secs(2);
/// How many ticks of each car's way the page is told.
const LOOK_AHEAD: usize = 10;

pub struct Game(Mutex<State>);

struct State {
    city: City,
    /// The city as it would be without the last order. It ticks too, so that undoing doesn't turn back time.
    without_last_order: Option<City>,
    /// `None` until a page first sets it, so that no time passes before anyone is looking.
    speed: Option<usize>,
    /// How much of the next tick has passed.
    phase: f64,
    since_checkpoint: Duration,
    /// The city at the last checkpoint, without its cars, and how many different ones there have been.
    scenery: Recipe,
    revision: u64,
    /// `None` once the game has ended.
    file: Option<SaveFile>,
    is_saved: bool,
    save_error: Option<String>,
}

/// `Report` in `web/types.js`.
#[derive(Serialize)]
pub struct Report {
    status: Status,
    speed: Option<usize>,
    rate: f64,
    phase: f64,
    revision: u64,
    undoable: bool,
    trouble: Option<String>,
    cars: Vec<Car>,
}

#[derive(Serialize)]
struct Car {
    number: u32,
    path: Vec<[f64; 3]>,
}

impl Game {
    pub fn new(file: SaveFile, city: City) -> Self {
        Self(Mutex::new(State {
            scenery: Recipe::of_city(city.without_cars()),
            city,
            without_last_order: None,
            speed: None,
            phase: 0.0,
            since_checkpoint: Duration::ZERO,
            revision: 0,
            file: Some(file),
            is_saved: true,
            save_error: None,
        }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn inspect<T>(&self, look: impl FnOnce(&City) -> T) -> T {
        look(&self.state().city)
    }

    pub fn scenery(&self) -> Recipe {
        self.state().scenery.clone()
    }

    /// The city as it is now, cars and all.
    pub fn snapshot(&self) -> Recipe {
        Recipe::of_city(self.inspect(City::clone))
    }

    pub fn report(&self) -> Report {
        let state = self.state();
        let cars = state.city.journeys().into_iter().map(|journey| Car {
            number: journey.number,
            path: journey.path.into_iter().take(LOOK_AHEAD).map(Into::into).collect(),
        });
        Report {
            status: state.city.status(),
            speed: state.speed,
            rate: state.rate(),
            phase: state.phase,
            revision: state.revision,
            undoable: state.without_last_order.is_some(),
            trouble: state.save_error.clone(),
            cars: cars.collect(),
        }
    }

    /// The error is why the order was refused.
    pub fn apply(&self, order: &Order) -> Result<(), String> {
        let mut state = self.state();
        let before = state.city.clone();
        if !state.city.apply(order).map_err(|refusal| refusal.to_string())?.cells.is_empty() {
            (state.without_last_order, state.is_saved) = (Some(before), false);
            state.checkpoint();
        }
        Ok(())
    }

    /// Whether there was an order to undo.
    pub fn undo(&self) -> bool {
        let mut state = self.state();
        let Some(city) = state.without_last_order.take() else { return false };
        (state.city, state.is_saved) = (city, false);
        state.checkpoint();
        true
    }

    pub fn set_speed(&self, speed: usize) {
        let mut state = self.state();
        state.speed = Some(speed);
        state.checkpoint();
    }

    /// Lets some real time pass.
    pub fn advance(&self, elapsed: Duration) {
        let state = &mut *self.state();
        state.phase += elapsed.min(LONGEST_STEP).as_secs_f64() * state.rate();
        while state.phase >= 1.0 {
            (state.phase, state.is_saved) = (state.phase - 1.0, false);
            state.without_last_order.iter_mut().chain([&mut state.city]).for_each(City::tick);
        }
        state.since_checkpoint += elapsed;
        if state.since_checkpoint >= CHECKPOINT {
            state.checkpoint();
        }
    }

    /// Saves for the last time, and lets go of the file.
    pub fn end(&self) -> Result<()> {
        let mut state = self.state();
        match state.file.take() {
            Some(file) if !state.is_saved => Ok(file.write(&state.city)?),
            _ => Ok(()),
        }
    }
}

impl State {
    fn rate(&self) -> f64 {
        TICKS_A_SECOND[self.speed.unwrap_or(0)]
    }

    /// A failure to save doesn't stop the game: the page warns of it, and the next checkpoint tries again.
    fn checkpoint(&mut self) {
        self.since_checkpoint = Duration::ZERO;
        let Some(file) = self.file.as_ref().filter(|_| !self.is_saved) else { return };
        self.save_error = file.write(&self.city).err().map(|error| error.to_string());
        self.is_saved = self.save_error.is_none();

        let city = self.city.without_cars();
        if self.scenery.city().is_none_or(|shown| shown.boards(city.theme()) != city.boards(city.theme())) {
            self.revision += 1;
        }
        self.scenery = Recipe::of_city(city);
    }
}
