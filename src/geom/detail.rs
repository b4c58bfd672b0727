/// How much is modelled. A higher level only adds: it moves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// Land, water, roads, roofs, landmarks, and plain trees and boats.
    Far,
    /// And windows, doors, foliage, skiffs, cars and shadows.
    Mid,
    /// And chimneys, signs, props, texture and reflections.
    Near,
}
