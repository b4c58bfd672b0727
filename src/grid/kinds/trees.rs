//! Trees. Their models are in `models/props/trees.rs`.

use serde::{Deserialize, Serialize};

use crate::grid::table::table;

pub struct TreeKind {
    pub name: &'static str,
    /// How far its crown reaches beyond a lot of some width, in cells.
    pub overhang: fn(f64) -> f64,
}

const ROUND: fn(f64) -> f64 = |width| 0.08 + width * 0.2;
const NARROW: fn(f64) -> f64 = |_| 0.08;
const FRONDS: fn(f64) -> f64 = |width| (0.55 - width / 2.0).max(0.1);

table! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Species: TreeKind {
        Oak = TreeKind { name: "Oak", overhang: ROUND },
        Blossom = TreeKind { name: "Flowering cherry", overhang: ROUND },
        Maple = TreeKind { name: "Maple", overhang: ROUND },
        Birch = TreeKind { name: "Silver birch", overhang: ROUND },
        Fir = TreeKind { name: "Fir", overhang: NARROW },
        Cypress = TreeKind { name: "Cypress", overhang: NARROW },
        StonePine = TreeKind { name: "Stone pine", overhang: ROUND },
        Palm = TreeKind { name: "Palm", overhang: FRONDS },
        Olive = TreeKind { name: "Olive", overhang: ROUND },
        Bougainvillea = TreeKind { name: "Bougainvillea", overhang: ROUND },
        BlackPine = TreeKind { name: "Black pine", overhang: ROUND },
        Flamboyant = TreeKind { name: "Flamboyant", overhang: ROUND },
    }
}
