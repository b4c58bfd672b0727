//! How each theme builds and plants. A choice that is listed twice is twice as likely.

use crate::grid::Season::{Autumn, Spring, Summer, Winter};
use crate::grid::Species::{Birch, Blossom, Cypress, Fir, Maple, Oak, Olive, Palm, StonePine};
use crate::grid::{Gable, Ridge, Roof, Season, Species, Theme};

pub struct Customs {
    /// The storeys of a house in the heart of a town. Those further out are lower.
    pub storeys: &'static [u8],
    /// The least and the greatest width of a house in a row.
    pub widths: (f64, f64),
    pub roofs: &'static [(Roof, Ridge)],
    /// For houses that turn a gable to the street.
    pub gables: &'static [Gable],
    pub chimneys: f64,
    pub dormers: f64,
    pub street_trees: &'static [Species],
    pub garden_trees: &'static [Species],
    pub wild_trees: &'static [Species],
    /// The chief tree of a grove, and the one that is mixed with it.
    pub groves: &'static [[Species; 2]],
    pub seasons: &'static [Season],
}

const GABLED: (Roof, Ridge) = (Roof::Pitched, Ridge::Across);
const EAVED: (Roof, Ridge) = (Roof::Pitched, Ridge::Along);
const HIPPED: (Roof, Ridge) = (Roof::Hipped, Ridge::Across);
const FLAT: (Roof, Ridge) = (Roof::Flat, Ridge::Along);

const HANSEATIC: Customs = Customs {
    storeys: &[3, 3, 3, 4, 4, 2],
    widths: (0.9, 1.12),
    roofs: &[GABLED, GABLED, GABLED, GABLED, GABLED, EAVED, HIPPED],
    gables: &[Gable::Plain, Gable::Plain, Gable::Stepped, Gable::Stepped, Gable::Bell, Gable::Bell],
    chimneys: 0.8,
    dormers: 0.9,
    street_trees: &[Oak, Blossom],
    garden_trees: &[Oak, Oak, Blossom, Maple],
    wild_trees: &[Oak, Oak, Fir],
    groves: &[[Oak, Fir], [Blossom, Oak], [Maple, Oak], [Fir, Oak]],
    seasons: &[Spring, Spring, Summer, Summer, Summer, Summer, Autumn, Autumn, Winter],
};

const NORDIC: Customs = Customs {
    storeys: &[2, 2, 3, 3, 3],
    widths: (0.95, 1.25),
    roofs: &[GABLED, GABLED, GABLED, GABLED, EAVED],
    gables: &[Gable::Plain],
    chimneys: 0.75,
    dormers: 0.7,
    street_trees: &[Birch, Maple],
    garden_trees: &[Birch, Birch, Maple, Fir],
    wild_trees: &[Fir, Fir, Fir, Birch],
    groves: &[[Fir, Birch], [Fir, Fir], [Birch, Fir], [Maple, Fir]],
    seasons: &[Spring, Spring, Summer, Summer, Summer, Autumn, Autumn, Winter],
};

const CORNISH: Customs = Customs {
    storeys: &[2, 2, 3, 3],
    widths: (1.0, 1.4),
    roofs: &[EAVED, EAVED, EAVED, GABLED, GABLED, HIPPED],
    gables: &[Gable::Plain],
    chimneys: 1.0,
    dormers: 0.65,
    street_trees: &[Oak, Blossom],
    garden_trees: &[Oak, Oak, Blossom, Maple],
    wild_trees: &[Oak, Oak, Oak, StonePine],
    groves: &[[Oak, Maple], [Blossom, Oak], [StonePine, Oak], [Maple, Oak]],
    seasons: &[Spring, Summer, Summer, Autumn],
};

const MEDITERRANEAN: Customs = Customs {
    storeys: &[2, 3, 3, 4, 4],
    widths: (0.9, 1.2),
    roofs: &[HIPPED, HIPPED, HIPPED, EAVED, EAVED, GABLED, GABLED, FLAT, FLAT],
    gables: &[Gable::Plain],
    chimneys: 0.4,
    dormers: 0.0,
    street_trees: &[Palm, Palm, Blossom],
    garden_trees: &[Cypress, Cypress, Olive, Blossom, Palm],
    wild_trees: &[Cypress, Cypress, StonePine, Olive],
    groves: &[[StonePine, Cypress], [Cypress, Olive], [Palm, Palm], [Blossom, Cypress]],
    seasons: &[Spring, Summer, Summer],
};

impl Customs {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Hanseatic => &HANSEATIC,
            Theme::Nordic => &NORDIC,
            Theme::Cornish => &CORNISH,
            Theme::Mediterranean => &MEDITERRANEAN,
        }
    }
}
