//! A city being played: its clock, its undo and its save.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Serialize;

use crate::city::{City, Order, Refusal, Status};
use crate::recipe::Recipe;

/// At each speed. The first is the pause.
pub const TICKS_A_SECOND: [f64; 4] = [0.0, 1.0, 3.0, 8.0];
/// After a stall, such as a closed laptop, the city doesn't race to catch up.
const LONGEST_STEP: Duration = Duration::from_millis(500);
/// Growth is saved and shown this often. Orders are at once.
const CHECKPOINT: Duration = Duration::from_secs(2);
/// How many ticks of each car's way the page is told.
const LOOK_AHEAD: usize = 10;
/// Each keeps a city of its own ticking.
const MOST_UNDOS: usize = 50;

/// Writes the save, or says why it can't.
type Keeper = Box<dyn Fn(&City) -> Result<(), String> + Send>;

pub struct Game {
    /// It tells this city from another at the same address.
    pub id: String,
    state: Mutex<State>,
}

struct State {
    city: City,
    /// The city as it would be without each order and those after it. These tick too, so undoing doesn't turn back time.
    without_orders: VecDeque<City>,
    /// `None` until a page first sets it, so that no time passes before anyone is looking.
    speed: Option<usize>,
    /// How much of the next tick has passed.
    phase: f64,
    since_checkpoint: Duration,
    /// The city at the last checkpoint, without its cars.
    scenery: Recipe,
    /// It changes when that looks different. Unlike a count, it isn't met again after a restart.
    revision: u64,
    /// `None` once the game has ended.
    keeper: Option<Keeper>,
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
    revision: String,
    undoable: bool,
    trouble: Option<String>,
    advice: Option<String>,
    cars: Vec<Car>,
}

#[derive(Serialize)]
struct Car {
    number: u32,
    path: Vec<[f64; 3]>,
}

impl Game {
    pub fn new(id: String, city: City, keeper: impl Fn(&City) -> Result<(), String> + Send + 'static) -> Self {
        let scenery = Recipe::of_city(city.without_cars());
        let state = State {
            revision: scenery.fingerprint(),
            scenery,
            city,
            without_orders: VecDeque::new(),
            speed: None,
            phase: 0.0,
            since_checkpoint: Duration::ZERO,
            keeper: Some(Box::new(keeper)),
            is_saved: true,
            save_error: None,
        };
        Self { id, state: state.into() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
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
            revision: state.revision.to_string(),
            undoable: !state.without_orders.is_empty(),
            trouble: state.save_error.clone(),
            advice: state.city.advice(),
            cars: cars.collect(),
        }
    }

    pub fn apply(&self, order: &Order) -> Result<(), Refusal> {
        let mut state = self.state();
        let before = state.city.clone();
        if !state.city.apply(order)?.cells.is_empty() {
            if state.without_orders.len() == MOST_UNDOS {
                state.without_orders.pop_front();
            }
            state.without_orders.push_back(before);
            state.is_saved = false;
            state.checkpoint();
        }
        Ok(())
    }

    /// Whether there was an order to undo.
    pub fn undo(&self) -> bool {
        let mut state = self.state();
        let Some(city) = state.without_orders.pop_back() else { return false };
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
            state.without_orders.iter_mut().chain([&mut state.city]).for_each(City::tick);
        }
        state.since_checkpoint += elapsed;
        if state.since_checkpoint >= CHECKPOINT {
            state.checkpoint();
        }
    }

    /// Saves for the last time, and lets go of the file.
    pub fn end(&self) -> Result<(), String> {
        let mut state = self.state();
        match state.keeper.take() {
            Some(keep) if !state.is_saved => keep(&state.city),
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
        let Some(keep) = self.keeper.as_ref().filter(|_| !self.is_saved) else { return };
        self.save_error = keep(&self.city).err();
        self.is_saved = self.save_error.is_none();

        let city = self.city.without_cars();
        let is_new = self.scenery.city().is_none_or(|shown| shown.boards(city.theme()) != city.boards(city.theme()));
        self.scenery = Recipe::of_city(city);
        if is_new {
            self.revision = self.scenery.fingerprint();
        }
    }
}
