//! The one thing that the planner, the models and the renderer must all agree on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Clear,
    Overcast,
    Rain,
    Fog,
    Snow,
    Storm,
}

impl Weather {
    pub fn is_wet(self) -> bool {
        matches!(self, Self::Rain | Self::Storm)
    }
}
