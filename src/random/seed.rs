use super::Stream;

/// The most bytes in a seed's text.
pub const LONGEST_SEED: usize = 4096;

/// The root of all randomness. Each use derives its own stream, so a draw for one purpose shifts no other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u64);

impl Seed {
    /// `text` must already be trimmed and in NFC.
    pub fn from_text(text: &str) -> Self {
        Self(fnv1a(text.as_bytes()))
    }

    /// The seed for one purpose.
    pub fn derive(self, purpose: &str) -> Self {
        Self(scramble(self.0 ^ scramble(fnv1a(purpose.as_bytes()))))
    }

    /// The seed for one place, in global coordinates.
    #[inline]
    pub fn at(self, x: i32, y: i32) -> Self {
        let place = u64::from(x as u32) << 32 | u64::from(y as u32);
        Self(scramble(self.0.wrapping_add(scramble(place ^ 0x9e37_79b9_7f4a_7c15))))
    }

    pub fn stream(self, purpose: &str) -> Stream {
        let Self(key) = self.derive(purpose);
        Stream::from_state((key >> 32) as u32 ^ key as u32)
    }

    /// This seed itself as a number in `0..1`, for a single draw.
    #[inline]
    pub fn fraction(self) -> f64 {
        f64::from((self.0 >> 32) as u32) / 4_294_967_296.0
    }
}

/// 64-bit FNV-1a.
pub fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The SplitMix64 finaliser: each input bit reaches every output bit.
#[inline]
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_hash_to_their_published_values() {
        assert_eq!(Seed::from_text("foo"), Seed(0xdcb27518fed9d577));
        assert_eq!(Seed::from_text("Ålesund"), Seed(0xc01504945783f808));
        assert_eq!(Seed::from_text("港"), Seed(0x33b5d51b74c82a34));
    }
}
