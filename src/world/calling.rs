//! What a port lives by, which decides its fleet.

use crate::grid::Vessel;

/// A harbour with more cells of water than this has room for a busier scene.
pub const ROOMY: usize = 112;

#[derive(Clone, Copy)]
pub struct Calling {
    /// The ship under the crane.
    pub at_the_berth: Vessel,
    /// A great ship that is standing in, if she can find room.
    pub caller: Option<Vessel>,
    pub under_way: [Vessel; 3],
    /// Along the quays, and at the piers.
    pub moored: [Vessel; 3],
}

impl Calling {
    /// A liner would fill a small harbour, and a wide one looks empty without a great ship. `water` is in cells.
    pub fn fitted(self, water: usize) -> Self {
        let fits = self.at_the_berth != Vessel::Liner || water > ROOMY;
        Self {
            at_the_berth: if fits { self.at_the_berth } else { Vessel::Coaster },
            caller: self.caller.or((water > ROOMY).then_some(Vessel::Barque)),
            ..self
        }
    }
}

pub const CALLINGS: [Calling; 6] = {
    use Vessel::*;
    [
        // Cargo, by steam and by sail.
        Calling {
            at_the_berth: Coaster,
            caller: None,
            under_way: [Ferry, Yacht, Tug],
            moored: [Trawler, Yacht, Schooner],
        },
        Calling {
            at_the_berth: Coaster,
            caller: Some(Liner),
            under_way: [Tug, Yacht, Trawler],
            moored: [Trawler, Yacht, Tug],
        },
        Calling {
            at_the_berth: Coaster,
            caller: Some(Liner),
            under_way: [Yacht, Tug, Schooner],
            moored: [Yacht, Trawler, Trawler],
        },
        // Passengers.
        Calling {
            at_the_berth: Liner,
            caller: None,
            under_way: [Schooner, Tug, Yacht],
            moored: [Yacht, Trawler, Ferry],
        },
        // Fish.
        Calling {
            at_the_berth: Schooner,
            caller: Some(Barque),
            under_way: [Trawler, Trawler, Yacht],
            moored: [Trawler; 3],
        },
        // A regatta.
        Calling {
            at_the_berth: Coaster,
            caller: Some(Schooner),
            under_way: [Yacht; 3],
            moored: [Yacht, Yacht, Trawler],
        },
    ]
};
