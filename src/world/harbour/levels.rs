//! The heights that the land and the ports agree on.

use crate::grid::QUAY_LEVEL;

/// The level of the ground above a cliff.
pub const UPLAND: i32 = QUAY_LEVEL + 8;
/// No road runs higher. Only a fjord's walls and a caldera's terraces do.
pub const HIGHEST: i32 = QUAY_LEVEL + 24;
