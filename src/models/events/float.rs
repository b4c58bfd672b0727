//! A festival's barge: a mast, with strings of lanterns from its head to every side.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread};
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, ring};
use crate::models::props::people;
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::Manner;
use crate::themes::palette::{CORAL, DARK_TIMBER, GOLD, LAMPLIGHT, RED, TIMBER, WHITE};

const DECK: f64 = 0.2;
const SIDES: usize = 8;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    // It has no draught, so it must settle before it can rock.
    let rocking = Frame::at(0.0, 0.0, -0.03).leaning(1.3 * kit.phase.wave(1, seed.fraction()));
    kit.moving(rocking, |kit| barge(kit, size, seed));
}

fn barge(kit: &mut Kit, size: Vec2, seed: Seed) {
    let radius = size.min_element() / 2.0 - 0.04;
    let head = Vec3::Z * (DECK + 1.0 + radius * 1.5);
    let barge = kit.drum(SIDES, [radius * 0.9, 0.0], [radius, DECK], RED);
    kit.repaint(barge.top(), TIMBER.tone(0.3));
    kit.rod(Vec3::Z * DECK, head, 0.035, DARK_TIMBER);
    flag(kit, head, 0.3, 0.42, RED);
    let papers: &[Rgb] =
        if kit.locale.manner == Manner::Eaved { &[RED, WHITE] } else { &[RED, GOLD, RED, WHITE, CORAL] };
    for (string, &foot) in ring(SIDES, radius - 0.03, DECK).iter().enumerate() {
        let top = foot + Vec3::Z * 0.45;
        kit.rod(foot, top, 0.016, WHITE);
        flag(kit, top, 0.3, 0.34, papers[string % papers.len()]);
        kit.rod(top, head, 0.005, DARK_TIMBER);
        for (number, along) in spread(-0.04, 0.9, (radius * 8.0) as usize).enumerate() {
            let paper = papers[(number + string) % papers.len()];
            kit.ball(
                top.lerp(head, along.max(0.0)) - Vec3::Z * 0.04,
                0.088,
                Material::lantern(paper, paper.mix(LAMPLIGHT, 0.6).tone(0.15)),
            );
        }
    }
    kit.light(head * 0.5, LAMPLIGHT, radius + 1.8, radius * 1.7);
    if !kit.mid() {
        return;
    }
    for side in barge.sides() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Band, WHITE, [DECK * 0.55, DECK * 0.8]);
    }
    kit.ripple_rings(Vec2::splat(radius), &mut seed.stream("ripples"));
    for (spoke, number) in circle((radius * 9.0) as usize, 10.0).zip(0..) {
        let at = spoke * radius * 0.55;
        kit.within(Frame::at(at.x, at.y, DECK).facing(spoke.perp()), |kit| people::figure(kit, seed.at(number, 0)));
    }
}
