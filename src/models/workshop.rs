use crate::geom::Detail;
use crate::phase::Phase;
use crate::random::Seed;
use crate::themes::palette::Palette;
use crate::themes::{Event, LightWish, Locale};
use crate::weather::Weather;

/// What every board of a picture is modelled with.
#[derive(Clone, Copy)]
pub struct Workshop {
    pub seed: Seed,
    pub palette: Palette,
    pub locale: &'static Locale,
    pub weather: Weather,
    pub event: Event,
    /// After midnight, for the clocks that tell it.
    pub minute: u16,
    pub phase: Phase,
    /// For the lighthouse of the home board.
    pub light_wish: LightWish,
    pub detail: Detail,
}
