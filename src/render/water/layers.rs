//! The order in which the plane at sea level is painted.

/// The distance from the shore at which each band starts.
pub const BANDS: [f64; 11] = [0.0, 0.2, 0.45, 0.78, 1.15, 1.55, 2.0, 2.5, 3.05, 3.65, 4.3];

/// The layers above the bands, lowest first.
#[derive(Clone, Copy)]
pub enum SeaLayer {
    Mark = BANDS.len() as isize,
    Shadow,
    Ripple,
    Reflection,
    Streak,
    WetSand,
    Sand,
    ShadedWetSand,
    ShadedSand,
    Foam,
}
