//! A harbour light: a lantern on a short iron tower, at the head of a breakwater.

use super::breakwater;
use crate::geom::{Rgb, Vec2, Vec3};
use crate::models::kit::{Frame, Kit};
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{GOLD, IRON, RED, WHITE};

const GALLERY: f64 = 0.85;

pub fn build(kit: &mut Kit, approach: Vec2, seed: Seed) {
    let (colour, light) = seed.stream("beacon").pick(&[(RED, Rgb(0xff8878)), (Rgb(0x2ea86c), Rgb(0x8dffc0))]);
    let floor = breakwater::head(kit, approach, seed);
    kit.within(Frame::at(0.0, 0.0, floor), |kit| {
        kit.lathe(8, &[[0.27, 0.0], [0.24, 0.22]], WHITE);
        kit.lathe(8, &[[0.2, 0.22], [0.14, GALLERY]], colour);
        kit.drum(8, [0.25, GALLERY], [0.25, GALLERY + 0.04], WHITE);
        kit.drum(6, [0.12, GALLERY + 0.04], [0.12, GALLERY + 0.26], Material::lantern(IRON.tone(0.6), light));
        kit.drum(8, [0.19, GALLERY + 0.26], [0.0, GALLERY + 0.44], colour);
        kit.ball(Vec3::Z * (GALLERY + 0.46), 0.03, GOLD);
        kit.light(Vec3::Z * (GALLERY + 0.15), light, 0.0, 0.6);
    });
}
