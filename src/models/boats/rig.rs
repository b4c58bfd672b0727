//! Masts, stays and sails.

use crate::geom::{Rgb, Vec3, vec3};
use crate::models::buildings::rooftop::flag;
use crate::models::kit::Kit;
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{IRON, LAMPLIGHT, RED};

pub const SPAR: Rgb = Rgb(0xdcac6c);
pub const CANVAS: Rgb = Rgb(0xfff8e6);

impl Kit {
    /// A mast on the centre line, with a riding light, a pennant and a stay to each of `anchors`. Returns its head.
    pub fn mast(&mut self, y: f64, z: [f64; 2], colour: Rgb, anchors: &[Vec3]) -> Vec3 {
        let head = vec3(0.0, y, z[1]);
        self.post(0.0, y, z, 0.019, colour);
        self.light(head, LAMPLIGHT, 0.0, 0.17);
        if self.near() {
            anchors.iter().for_each(|&anchor| self.rod(head - Vec3::Z * 0.05, anchor, 0.005, IRON));
            flag(self, head, 0.1, 0.16, RED);
        }
        head
    }

    /// A sail that bellies toward `+x`. Its luff runs from `tack` to `head`, and its leech from `clew` to `peak`.
    pub fn sail(&mut self, [tack, head]: [Vec3; 2], [clew, peak]: [Vec3; 2], colour: Rgb, stripe: Option<Rgb>) {
        let belly = Vec3::X * (tack.distance(clew) * 0.13);
        let (foot, top) = (tack.lerp(clew, 0.45) + belly, head.lerp(peak, 0.45));
        // The after half is darker, which parts it from the next sail.
        let after = colour.mix(Rgb(0xc08878), 0.16);
        for (corners, colour) in [
            ([tack, foot, top], colour),
            ([foot, clew, peak], after),
            ([tack, top, head], colour),
            ([foot, peak, top], after),
        ] {
            if corners[1].distance(corners[2]) > 1e-6 {
                let cloth = self.sheet(&corners, Material { colour, finish: Finish::Cloth });
                if let Some(stripe) = stripe.filter(|_| self.mid()) {
                    self.band(&cloth, Coat::Wash, stripe, [cloth.height * 0.52, cloth.height * 0.66]);
                }
            }
        }
    }

    /// A yard across a mast at `y`, with a sail of upright cloths that bellies ahead, or else furled under it.
    pub fn square_sail(&mut self, y: f64, z: [f64; 2], width: f64, colour: Option<Rgb>) {
        const CLOTHS: usize = 6;
        // Braced round, so that no main view sees it edge on.
        let at =
            |across: f64, ahead: f64, z: f64| vec3(across * width / 2.0, y - 0.03 - ahead + across * width * 0.12, z);
        self.rod(at(-1.08, 0.0, z[1]), at(1.08, 0.0, z[1]), 0.018, SPAR);
        let Some(colour) = colour else {
            return self.rod(at(-1.0, 0.0, z[1] - 0.05), at(1.0, 0.0, z[1] - 0.05), 0.045, CANVAS);
        };
        let (belly, waist) = (width * 0.2, z[0] + (z[1] - z[0]) * 0.45);
        for [(low, from), (high, to)] in [[(z[0], belly * 0.5), (waist, belly)], [(waist, belly), (z[1], 0.0)]] {
            let corners = [at(-1.0, from, low), at(1.0, from, low), at(1.0, to, high), at(-1.0, to, high)];
            let cloth = self.sheet(&corners, Material { colour, finish: Finish::Cloth });
            if self.mid() {
                self.ribs(&cloth, colour.tone(-0.3), width / CLOTHS as f64);
            }
        }
    }

    /// A boom with its sail furled along it.
    pub fn furled(&mut self, from: Vec3, to: Vec3, cover: Rgb) {
        self.rod(from, to, 0.014, SPAR);
        self.rod(from.lerp(to, 0.09) + Vec3::Z * 0.04, from.lerp(to, 0.92) + Vec3::Z * 0.035, 0.034, cover);
    }
}
