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

/// The same for an editor: an id, a name, and the layer that each starts with.
pub const SUBLAYERS: [(&str, &str, u8); 6] = [
    ("sea", "Sea", 0),
    ("sea-shadows", "Shadows on the sea", SeaLayer::Shadow as u8),
    ("reflections", "Ripples and reflections", SeaLayer::Ripple as u8),
    ("sand", "Sand", SeaLayer::WetSand as u8),
    ("sand-shadows", "Shadows on the sand", SeaLayer::ShadedWetSand as u8),
    ("surf", "Surf", SeaLayer::Foam as u8),
];
