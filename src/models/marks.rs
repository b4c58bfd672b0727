//! Common kinds of paint: rectangles, arches, lines, stripes, masonry and marks on the water.

use super::kit::{Kit, Panel, Solid, about};
use crate::geom::{Polygon, Rgb, Vec2, Vec3, circle, direction, polygon, steps, vec2};
use crate::grid::Patch;
use crate::phase::rise_and_fall;
use crate::random::Stream;
use crate::scene::{Coat, FaceId, Material};
use crate::themes::palette::SNOW;

pub const FOAM: Rgb = Rgb(0xf2fffb);

pub fn rect(u: [f64; 2], v: [f64; 2]) -> [Vec2; 4] {
    [vec2(u[0], v[0]), vec2(u[1], v[0]), vec2(u[1], v[1]), vec2(u[0], v[1])]
}

/// A rectangle with a round head.
pub fn arch(u: [f64; 2], v: [f64; 2]) -> Polygon {
    let radius = (u[1] - u[0]) / 2.0;
    let centre = vec2(u[0] + radius, v[1] - radius);
    let facets = if radius > 0.12 { 8 } else { 4 };
    let head = circle(facets * 2, 0.0).take(facets + 1).map(|spoke| centre + spoke * radius);
    [vec2(u[0], v[0]), vec2(u[1], v[0])].into_iter().chain(head).collect()
}

pub fn disc(centre: Vec2, radius: f64) -> Polygon {
    circle((8.0 + radius * 50.0).min(24.0) as usize, 0.0).map(|spoke| centre + spoke * radius).collect()
}

pub fn line(from: Vec2, to: Vec2, width: f64) -> [Vec2; 4] {
    let side = (to - from).normalize_or_zero().perp() * (width / 2.0);
    [from - side, to - side, to + side, from + side]
}

/// A rounded, uneven patch.
pub fn blob(centre: Vec2, radius: f64, random: &mut Stream) -> Polygon {
    let (stretch, bulge) = (direction(random.range(0.0, 180.0)), direction(random.range(0.0, 360.0)));
    let rim = |spoke: Vec2| {
        1.0 + 0.22 * spoke.rotate(spoke).dot(stretch) + 0.12 * spoke.rotate(spoke).rotate(spoke).dot(bulge)
    };
    circle(if radius > 0.3 { 16 } else { 8 }, 0.0).map(|spoke| centre + spoke * radius * rim(spoke)).collect()
}

impl Kit {
    /// What a great building is faced with: the town's own stuff in a real place, and elsewhere its `fancy`.
    pub fn facing(&self, fancy: Rgb) -> Rgb {
        if self.locale.is_of_a_piece() { self.palette.landmark_wall } else { fancy }
    }

    /// One bay of a lattice tower, from its lower left corner round, with the widths of its legs, rail and braces.
    pub fn cross_braced(&mut self, corners: [Vec3; 4], paint: Rgb, [leg, rail, brace]: [f64; 3]) {
        let face = self.floodlit_openwork(&corners);
        let [a, b, c, d] = corners.map(|corner| face.locate(self.place(corner)));
        for (from, to, width) in [(a, d, leg), (b, c, leg), (d, c, rail), (a, c, brace), (b, d, brace)] {
            self.bar(&face, paint, from, to, width);
        }
    }

    pub fn rect(&mut self, panel: &Panel, coat: Coat, material: impl Into<Material>, u: [f64; 2], v: [f64; 2]) {
        self.paint(panel, coat, material, rect(u, v));
    }

    /// Paints as much of an outline as lies on the face.
    pub fn paint_within(&mut self, panel: &Panel, coat: Coat, material: impl Into<Material>, outline: &[Vec2]) {
        let within = polygon::clip(outline, &self.outline(panel));
        self.paint(panel, coat, material, within);
    }

    /// A level band across a whole face.
    pub fn band(&mut self, panel: &Panel, coat: Coat, material: impl Into<Material>, v: [f64; 2]) {
        self.paint_within(panel, coat, material, &rect([-panel.width - 1.0, 2.0 * panel.width + 1.0], v));
    }

    /// Snow on the upper part of a cone, if any lies.
    pub fn snow_on(&mut self, cone: Solid) {
        if self.palette.snow > 0.0 {
            for side in cone.sides() {
                let panel = self.panel(side);
                self.band(&panel, Coat::Wash, SNOW, [panel.height * 0.45, panel.height]);
            }
        }
    }

    /// Every other one of `count` upright stripes.
    pub fn stripes(&mut self, panel: &Panel, colour: Rgb, count: usize) {
        let width = panel.width / count as f64;
        for stripe in (1..count).step_by(2) {
            let left = stripe as f64 * width;
            self.rect(panel, Coat::Grain, colour, [left, left + width], [0.0, panel.height]);
        }
    }

    /// Thin level lines about `gap` apart: courses of tiles, or boards.
    pub fn courses(&mut self, panel: &Panel, colour: Rgb, gap: f64) {
        let count = (panel.height / gap).round().max(1.0) as usize;
        for v in steps(0.0, panel.height, count).take(count).skip(1) {
            self.band(panel, Coat::Joint, colour, about(v, 0.006));
        }
    }

    /// Thin upright lines about `gap` apart: planks, ribs or pantiles.
    pub fn ribs(&mut self, panel: &Panel, colour: Rgb, gap: f64) {
        let count = (panel.width / gap).round().max(1.0) as usize;
        for u in steps(0.0, panel.width, count).take(count).skip(1) {
            self.paint_within(panel, Coat::Joint, colour, &rect(about(u, 0.007), [0.0, panel.height]));
        }
    }

    /// A scatter of off-tone stones or tiles, in running bond.
    pub fn speckle(&mut self, panel: &Panel, colour: Rgb, unit: Vec2, share: f64, random: &mut Stream) {
        let rows = (panel.height / unit.y).round().max(1.0);
        let (unit, outline) = (vec2(unit.x, panel.height / rows), self.outline(panel));
        let tones = [colour.tone(0.11), colour.tone(-0.08)];
        for row in 0..rows as i32 {
            for column in -1..(panel.width / unit.x) as i32 + 1 {
                let roll = random.float();
                if roll < share {
                    let corner = vec2(f64::from(column) + f64::from(row % 2) / 2.0, f64::from(row)) * unit;
                    let stone =
                        polygon::clip(&rect([corner.x, corner.x + unit.x], [corner.y, corner.y + unit.y]), &outline);
                    self.paint(panel, Coat::Grain, tones[usize::from(roll < share / 2.0)], stone);
                }
            }
        }
    }

    /// A bar of openwork.
    pub fn bar(&mut self, panel: &Panel, material: impl Into<Material>, from: Vec2, to: Vec2, width: f64) {
        self.paint_within(panel, Coat::Body, material, &line(from, to, width));
    }

    /// Posts and rails between two points on the ground.
    pub fn fence(&mut self, from: Vec3, to: Vec3, height: f64, gap: f64, colour: Rgb) {
        const THICKNESS: f64 = 0.022;
        let up = Vec3::Z * height;
        let panel = self.openwork(&[from, to, to + up, from + up]);
        for v in [height * 0.45, height - THICKNESS / 2.0] {
            self.rect(&panel, Coat::Body, colour, [0.0, panel.width], about(v, THICKNESS / 2.0));
        }
        for u in steps(THICKNESS / 2.0, panel.width - THICKNESS / 2.0, (panel.width / gap).ceil() as usize) {
            self.rect(&panel, Coat::Body, colour, about(u, THICKNESS / 2.0), [0.0, height]);
        }
    }

    /// A rail on posts, round a gallery. Unlike a fence, no length of it vanishes when it is seen edge on.
    pub fn railing(&mut self, ring: &[Vec3], height: f64, posts: usize, colour: Rgb) {
        for (from, to) in polygon::edges(ring) {
            self.tube(&[from, to].map(|end| end + Vec3::Z * height), 0.011, colour);
            for foot in steps(0.0, 1.0, posts).take(posts).map(|along| from.lerp(to, along)) {
                self.post(foot.x, foot.y, [foot.z, foot.z + height], 0.009, colour);
            }
        }
    }

    /// Paints on the sea, which is a board's first face if it has one.
    pub fn on_water(&mut self, coat: Coat, material: Material, outline: &[Vec2]) {
        if self.chunk.seabed.is_some() {
            let outline: Polygon = outline.iter().map(|point| self.place(point.extend(0.0)).truncate()).collect();
            let outline = polygon::clip(&outline, &Patch::BOARD.bounds().corners());
            self.paint_at(&self.panel(FaceId(0)), coat, material, outline.iter().map(|point| point.extend(0.0)));
        }
    }

    /// A line of foam through some points, which thins to nothing at its ends. Bulges run along it, first to last.
    pub fn foam_line(&mut self, points: &[Vec2], width: f64, opacity: u8) {
        let (last, phase, lead) = (points.len() - 1, self.phase, points[0].element_sum() * 0.37);
        let swell = |index: usize| {
            let along = index as f64 / last as f64;
            let heading = points[(index + 1).min(last)] - points[index.saturating_sub(1)];
            let width = width * (1.0 + 0.55 * phase.wave(3, lead - 1.6 * along));
            heading.normalize_or_zero().perp() * (width * 2.0 * along * (1.0 - along))
        };
        let (out, back) = ((0..=last).map(|i| points[i] + swell(i)), (1..last).rev().map(|i| points[i] - swell(i)));
        self.on_water(Coat::Trim, Material::veil(FOAM, opacity), &out.chain(back).collect::<Polygon>());
    }

    /// Broken rings of ripples round something that floats, whose half size is `reach`. They spread and fade.
    pub fn ripple_rings(&mut self, reach: Vec2, random: &mut Stream) {
        for (gap, opacity, lead) in [(0.06, 60, 0.0), (0.19, 30, 0.5)] {
            let start = random.range(0.0, 360.0);
            let spreading = |age: f64| (0.27 * age, (rise_and_fall(age) * (80.0 - 55.0 * age)) as u8);
            let (gap, opacity) = self.phase.age(2, lead + reach.x * 7.3).map_or((gap, opacity), spreading);
            for from in [start, start + 180.0] {
                let arc = steps(from, from + random.range(110.0, 165.0), 9 + (reach.max_element() * 6.0) as usize)
                    .map(|angle| direction(angle) * (reach + gap));
                self.foam_line(&arc.collect::<Polygon>(), 0.045, opacity);
            }
        }
    }
}
