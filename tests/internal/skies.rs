//! Every sky that can be had, at every hour.

use crate::geom::{Rgb, Vec3, vec2};
use crate::grid::Keyword;
use crate::random::Seed;
use crate::render::{self, Camera};
use crate::themes::Sky;

fn skies() -> impl Iterator<Item = (&'static str, [Rgb; 5])> {
    Sky::words().into_iter().map(|(word, sky)| {
        (word, Sky::of(Seed::from_text(word), false, super::town("").world().rules().locale.skies, Some(sky)).bands())
    })
}

fn at(minute: u16, own: [Rgb; 5], wintry: bool) -> Vec<Rgb> {
    let camera = Camera::fit(glam::IVec2::ZERO, 180.0, vec2(4.0, 3.0), &[Vec3::ZERO, Vec3::X]);
    render::sky_bands(&render::Light::new(minute, crate::weather::Weather::Clear, &camera), own, wintry).into()
}

#[test]
fn a_blue_horizon_never_flashes_green() {
    let blue = Vec::from_iter(skies().filter(|(_, own)| own[4].oklab().0.z < 0.0));
    assert!(!blue.is_empty());
    for (minute, (word, own)) in (0..1440).step_by(10).flat_map(|minute| blue.iter().map(move |sky| (minute, sky))) {
        for band in at(minute, *own, false).iter().rev().take(3).map(|band| band.oklab().0) {
            assert!(band.y > -0.02 || band.z < 0.0, "{word}: {band} at minute {minute}");
        }
    }
}

#[test]
fn no_sky_passes_through_grey() {
    for ((word, own), wintry) in skies().flat_map(|sky| [(sky, false), (sky, true)]) {
        for minute in (0..1440).step_by(10) {
            for band in
                at(minute, own, wintry).windows(2).flat_map(|pair| [0.0, 0.5, 1.0].map(|t| pair[0].mix(pair[1], t)))
            {
                assert!(
                    band.oklab().chroma() > 0.028 || band.oklab().lightness() > 0.9,
                    "{word}: {band} at minute {minute}"
                );
            }
        }
    }
}
