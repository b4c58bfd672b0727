//! What all boats share: a flared hull with a sheer, and deckhouses.

use crate::geom::{Polygon, Rgb, Vec2, Vec3, polygon, spread, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Kit, Ring, about, centred};
use crate::models::marks::FOAM;
use crate::scene::{Coat, Finish, Material};
use crate::themes::palette::{IRON, WHITE};

/// Half the deck's outline from stem to stern, as shares of the half beam and the half length.
const PLAN: [[f64; 2]; 6] = [[0.0, -1.0], [0.5, -0.76], [0.86, -0.42], [1.0, 0.0], [0.96, 0.62], [0.66, 1.0]];
/// The hull starts below the water, so that it can heel.
const DRAUGHT: f64 = 0.07;

pub struct Hull {
    pub size: Vec2,
    /// The height of the gunwale amidships.
    pub freeboard: f64,
    /// How far below it the deck lies.
    pub bulwark: f64,
    pub side: Rgb,
    /// The strake under the gunwale, and the one at the waterline.
    pub sheer_strake: Rgb,
    pub boot: Rgb,
    pub rail: Rgb,
    pub deck: Rgb,
}

impl Hull {
    pub fn deck_height(&self) -> f64 {
        self.freeboard - self.bulwark
    }

    /// The top of the stem, and of the stern.
    pub fn ends(&self) -> [Vec3; 2] {
        let gunwale = self.gunwale();
        [gunwale[0], gunwale[PLAN.len() - 1].with_x(0.0)]
    }

    /// Every side of the hull runs down toward this point, which keeps it flat.
    fn keel(&self) -> Vec3 {
        vec3(0.0, self.size.y * 0.12, -self.freeboard * 4.2 - self.size.y * 0.1)
    }

    /// Where the side through a point of the gunwale passes a height.
    fn down_to(&self, point: Vec3, z: f64) -> Vec3 {
        point.lerp(self.keel(), (point.z - z) / (point.z - self.keel().z))
    }

    fn gunwale(&self) -> Ring {
        let starboard = PLAN.iter().map(|&point| Vec2::from(point));
        let plan = starboard.clone().chain(starboard.skip(1).rev().map(|point| point * vec2(-1.0, 1.0)));
        let sheer = |along: f64| self.freeboard * (1.0 + along * along * if along < 0.0 { 0.5 } else { 0.12 });
        plan.map(|point| self.down_to((point * self.size * 0.48).extend(self.freeboard), sheer(point.y))).collect()
    }

    /// Dark water and a thread of foam hug the waterline. Without them she would seem to hover.
    fn seat(&self, kit: &mut Kit, gunwale: &[Vec3]) {
        let here = kit.place(Vec3::ZERO).truncate();
        if kit.chunk.seabed.as_ref().is_some_and(|seabed| seabed.shore_distance(here) > 0.3) {
            let mut waterline = Polygon::from_iter(gunwale.iter().map(|&point| self.down_to(point, 0.0).truncate()));
            polygon::orient(&mut waterline);
            let deep = Material { colour: kit.palette.waters[5].tone(-0.22), finish: Finish::Water };
            kit.on_water(Coat::Wash, deep, &polygon::grow(&waterline, 0.05 + self.freeboard * 0.3));
            kit.on_water(Coat::Trim, Material::veil(FOAM, 60), &polygon::grow(&waterline, 0.028));
        }
    }

    pub fn build(&self, kit: &mut Kit) {
        let gunwale = self.gunwale();
        for (from, to) in polygon::edges(&gunwale) {
            let outward = (to - from).cross(Vec3::Z);
            let side = |floor: f64| [self.down_to(from, floor), self.down_to(to, floor), to, from];
            let outside = kit.plate(&side(-DRAUGHT), outward, self.side);
            // It stands a little inboard, or its edge would show at the stem.
            let inboard = |corner: Vec3| corner - corner.with_z(0.0).normalize() * if kit.near() { 0.014 } else { 0.0 };
            kit.plate(&side(self.deck_height()).map(inboard), -outward, self.rail.mix(WHITE, 0.6));
            if kit.mid() {
                let strake = [
                    self.down_to(from, from.z - self.freeboard * 0.24),
                    self.down_to(to, to.z - self.freeboard * 0.24),
                    to,
                    from,
                ];
                let boot = side(-DRAUGHT).map(|corner| self.down_to(corner, corner.z.min(self.freeboard * 0.2)));
                for (colour, corners) in [(self.sheer_strake, strake), (self.boot, boot)] {
                    kit.paint_at(&outside, Coat::Wash, colour, corners.map(|corner| kit.place(corner)));
                }
                kit.rod(from, to, 0.014, self.rail);
            }
        }
        if kit.mid() {
            self.seat(kit, &gunwale);
        }
        let deck: Ring = gunwale.iter().map(|&point| self.down_to(point, self.deck_height())).collect();
        let deck = kit.plate(&deck, Vec3::Z, self.deck);
        if kit.near() {
            let deck =
                kit.measured(&deck, (-self.size / 2.0).extend(self.deck_height()), [Vec3::X, Vec3::Y], self.size);
            kit.ribs(&deck, self.deck.tone(-0.14), 0.09);
        }
    }
}

impl Kit {
    /// A white deckhouse with a row of windows and a coloured roof. Returns the height of that roof.
    pub fn deckhouse(&mut self, width: f64, y: [f64; 2], z: [f64; 2], roof: Rgb) -> f64 {
        const ROOF: f64 = 0.03;
        let house = self.block(centred(width), y, z, WHITE);
        self.omit(house.top());
        self.block(centred(width + 0.06), [y[0] - 0.04, y[1] + 0.03], [z[1], z[1] + ROOF], roof);
        for side in house.sides().filter(|_| self.mid()).collect::<Vec<_>>() {
            let panel = self.panel(side);
            for u in spread(0.02, panel.width - 0.02, ((panel.width / 0.15) as usize).max(1)) {
                self.rect(
                    &panel,
                    Coat::Inset,
                    BRIGHT_GLASS,
                    about(u, 0.045),
                    [panel.height - 0.135, panel.height - 0.04],
                );
            }
        }
        z[1] + ROOF
    }

    /// A funnel with a dark top, standing on the centre line. Returns its mouth.
    pub fn funnel(&mut self, y: f64, z: [f64; 2], radius: f64, colour: Rgb) -> Vec3 {
        self.within(crate::models::kit::Frame::at(0.0, y, 0.0), |kit| {
            let band = z[1] - (z[1] - z[0]) * 0.22;
            kit.drum(8, [radius, z[0]], [radius, band], colour);
            kit.drum(8, [radius, band], [radius, z[1]], IRON);
        });
        vec3(0.0, y, z[1] + 0.05)
    }
}
