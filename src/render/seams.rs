//! The allowances that close cracks, in pixels.
//!
//! Two anti-aliased shapes that merely meet each cover part of the pixels along their joint, and what lies behind
//! shows through as a hairline. Rounding to tenths of a pixel opens such joints further. So everything that meets
//! something else is made to overlap it, by as little as will do.

/// How far a face is grown.
pub const SEAL: f64 = 0.38;
/// The seals of two faces that are nearer than this lie on each other, so their order matters.
pub const SEALS_MEET: f64 = 0.7;
/// How far paint that runs to its face's edge is grown. It must cover the seal, which would show as a line across it.
pub const PAINT_LAP: f64 = 3.0 * SEAL;
/// How far a band on the water is grown, for the same reason.
pub const WATER_BAND_LAP: f64 = 0.75;
/// The most that a rod is lengthened. Two that met at an angle would leave a nick between them.
pub const ROD_LAP: f64 = 3.0 * SEAL;
/// How far the pieces of a cut shape overlap.
pub const CUT_LAP: f64 = 0.2;
/// What is left of a cut shape is dropped if it is thinner than this.
pub const SLIVER: f64 = 0.03;
/// How far the undercoat of a picture with no background is grown.
pub const UNDERCOAT_LAP: f64 = 0.15;

/// How far a shadow is grown, so that no light shows between two that meet.
pub const SHADOW_LAP: f64 = 0.12;
/// And a broad one, if its caster stands clear or it lies on a cliff: a thread of light would look like a scratch.
pub const WIDE_SHADOW_LAP: f64 = 0.6;
/// On rock, a rock's shadow is shrunk instead, or it would peep out round a buttress's root.
pub const ROCK_SHADOW_TUCK: f64 = -0.6;
/// How far a shadow reaches past its face's edge, whose lit seal would show as a line.
pub const SHADOW_BLEED: f64 = 0.9;
/// A face that is lit only this near its edge is shaded whole.
pub const LIT_FRINGE: f64 = 0.9;
/// How much further the shadows on a low and on a high coat of paint reach than their face's. Along one edge, the
/// coats below would show.
pub const COAT_SHADOW_LAPS: [f64; 2] = [2.0 * SEAL, 4.0 * SEAL];
