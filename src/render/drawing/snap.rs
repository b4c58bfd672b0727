//! Lets a colour that only ever covers small areas borrow a near one, so that the two can share paths.

use super::paths::Ink;
use crate::geom::{Detail, lerp, smoothstep};

/// How far a colour may shift in OKLab if it is on nothing but specks, and if it is on something broad.
const SHIFT: [f64; 2] = [0.034, 0.009];
/// What counts as a speck and as broad, as shares of the picture's side.
const SIZES: [f64; 2] = [0.003, 0.03];

/// Less detail has a smaller budget of elements, and simpler colours suit it.
pub fn tolerance(detail: Detail) -> f64 {
    match detail {
        Detail::Far => 1.0,
        Detail::Mid => 1.0,
        Detail::Near => 0.6,
    }
}

/// For each ink, given with the share of the picture that its largest outline spans, the ink to paint it with.
pub fn stand_ins(inks: &[(Ink, f64)], tolerance: f64) -> Vec<u32> {
    let mut stand_ins: Vec<u32> = (0..inks.len() as u32).collect();
    let mut by_size = stand_ins.clone();
    by_size.sort_by(|&a, &b| inks[b as usize].1.total_cmp(&inks[a as usize].1));
    // Sorted by lightness, so that only a narrow band need be searched.
    let mut kept: Vec<(crate::geom::Vec3, u32)> = Vec::new();
    for index in by_size.into_iter().filter(|_| tolerance > 0.0) {
        let (Ink::Opaque(colour), share) = inks[index as usize] else { continue };
        let colour = colour.oklab().0;
        let reach = tolerance * lerp(SHIFT[0], SHIFT[1], smoothstep(SIZES[0], SIZES[1], share.sqrt()));
        let band = &kept[kept.partition_point(|(other, _)| other.x < colour.x - reach)..];
        let near = band.iter().take_while(|(other, _)| other.x < colour.x + reach);
        let nearest =
            near.map(|&(other, ink)| (other.distance_squared(colour), ink)).min_by(|a, b| a.0.total_cmp(&b.0));
        match nearest {
            Some((distance, ink)) if distance < reach * reach => stand_ins[index as usize] = ink,
            _ => kept.insert(kept.partition_point(|(other, _)| other.x < colour.x), (colour, index)),
        }
    }
    stand_ins
}
