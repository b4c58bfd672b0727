use super::Seed;

/// Value noise: a hash at each lattice corner, and smoothstep between them.
#[derive(Clone, Copy, Debug)]
pub struct Noise(Seed);

impl Seed {
    pub fn noise(self, purpose: &str) -> Noise {
        Noise(self.derive(purpose))
    }
}

impl Noise {
    const OCTAVES: i32 = 4;

    /// Four octaves, in `0..1`, with features about one unit wide.
    pub fn at(self, x: f64, y: f64) -> f64 {
        let octaves = (0..Self::OCTAVES).map(|octave| {
            let frequency = f64::from(1 << octave);
            // The shift keeps the octaves' lattices from lining up.
            let shift = f64::from(octave) * 17.37;
            self.smooth(x * frequency + shift, y * frequency + shift) / frequency
        });
        octaves.sum::<f64>() / (2.0 - 2.0 / f64::from(1 << Self::OCTAVES))
    }

    /// One octave, in `0..1`.
    pub fn smooth(self, x: f64, y: f64) -> f64 {
        let split = |value: f64| {
            let whole = value as i32 - i32::from(value < f64::from(value as i32));
            let t = value - f64::from(whole);
            (whole, t * t * (3.0 - 2.0 * t))
        };
        let ((column, across), (row, down)) = (split(x), split(y));
        let along_row = |row| {
            let left = self.0.at(column, row).fraction();
            left + (self.0.at(column + 1, row).fraction() - left) * across
        };
        let near = along_row(row);
        near + (along_row(row + 1) - near) * down
    }
}
