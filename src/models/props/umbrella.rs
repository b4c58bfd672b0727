//! A striped umbrella on a pole, for beaches, cafés and roofs.

use crate::geom::Rgb;
use crate::models::kit::Kit;
use crate::themes::palette::{DARK_TIMBER, WHITE};

pub fn umbrella(kit: &mut Kit, radius: f64, colour: Rgb) {
    kit.post(0.0, 0.0, [0.0, 0.37], 0.015, DARK_TIMBER);
    let canopy = kit.drum(10, [radius, 0.35], [0.0, 0.46], colour);
    canopy.sides().step_by(2).for_each(|gore| kit.repaint(gore, WHITE));
}
