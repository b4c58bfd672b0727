//! A church: tower, buttressed nave and apse in a line.

use super::tower;
use crate::geom::{Rgb, Vec2, Vec3, spread, steps, vec2};
use crate::grid::Gable;
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::gables;
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{LAMPLIGHT, Spire, WHITE};

/// The length that the other dimensions are given for.
const FULL_LENGTH: f64 = 3.92;
const TOWER: f64 = 1.08;
const APSE: f64 = 0.56;
const EAVES: f64 = 1.3;
const BAYS: usize = 3;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let palette = kit.palette;
    let wall =
        kit.facing(seed.stream("church").pick(&[palette.landmark_wall, palette.landmark_wall, WHITE, Rgb(0xf8d878)]));
    let dressing = palette.stone.tone(0.25);
    let (span, length) = (size.y - 0.4, FULL_LENGTH - TOWER - APSE);
    // Turned so that the nave runs along `y`, with the tower at its front, which is the seaward end.
    kit.within(Frame::HERE.facing(Vec2::X * kit.local(-Vec2::ONE).x.signum()).scaled(size.x / FULL_LENGTH), |kit| {
        kit.within(Frame::at(0.0, (TOWER - FULL_LENGTH) / 2.0, 0.0), |kit| tower::build(kit, TOWER, 2.7, wall));
        kit.within(Frame::at(0.0, (TOWER - APSE) / 2.0, 0.0), |kit| {
            let nave = kit.block(centred(span), centred(length), [0.0, EAVES], wall);
            kit.omit(nave.top());
            for x in centred(span + 1.3) {
                kit.light(Vec3::new(x, length * 0.2, 0.6), LAMPLIGHT, 1.5, 0.0);
            }
            let roof = Roof {
                size: vec2(span, length),
                eaves: EAVES,
                rise: span * (palette.pitch + 0.04),
                colour: palette.scheme.roofs[0],
                edge: WHITE,
                seed,
            };
            gables::roofed(kit, &roof, Gable::Plain, wall, [true; 4]);
            for (side, hand) in [(1, 1.0), (3, -1.0)].into_iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
                let panel = kit.panel(nave.side(side));
                kit.band(&panel, Coat::Wash, dressing.tone(-0.1), [0.0, 0.14]);
                for u in spread(0.0, length, BAYS) {
                    kit.opening(&panel, vec2(u, 0.36), vec2(0.24, 0.72), dressing, BRIGHT_GLASS);
                }
                for y in steps(0.09 - length / 2.0, length / 2.0 - 0.09, BAYS) {
                    let [inner, outer] = [span / 2.0, span / 2.0 + 0.17].map(|x| x * hand);
                    let buttress =
                        kit.extrude(&[[inner, 0.0], [outer, 0.0], [outer, 0.72], [inner, 1.05]], about(y, 0.06), wall);
                    kit.repaint(buttress.side(2), dressing);
                }
            }
            kit.within(Frame::at(0.0, length / 2.0, 0.0), |kit| {
                let apse = kit.drum(8, [APSE, 0.0], [APSE, 1.05], wall);
                for side in 3..if kit.mid() { 6 } else { 0 } {
                    let panel = kit.panel(apse.side(side));
                    kit.opening(&panel, vec2(panel.width / 2.0, 0.38), vec2(0.15, 0.46), dressing, BRIGHT_GLASS);
                }
                kit.drum(8, [APSE + 0.06, 1.05], [0.0, 1.05 + APSE * palette.pitch * 1.6], roof.colour);
            });
            if palette.spire == Spire::Dome {
                kit.within(Frame::at(0.0, length * 0.24, 0.0), |kit| {
                    kit.drum(12, [0.52, EAVES], [0.52, EAVES + 0.8], wall);
                    tower::dome(kit, 0.56, EAVES + 0.8, palette.landmark_roof);
                    kit.lathe(6, &[[0.09, EAVES + 1.42], [0.09, EAVES + 1.66], [0.0, EAVES + 1.82]], WHITE);
                });
            }
        });
    });
}
