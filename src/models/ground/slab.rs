//! The slab's cut sides: wavy strata, and the sea in section.

use super::cliffs::TALLEST_BANK;
use super::floors::Surface;
use super::lattice::{Lattice, bedrock};
use super::underground::Find;
use crate::geom::{Bounds, Polygon, Rgb, Vec2, Vec3, lerp, smoothstep, spread, steps, vec2};
use crate::grid::{BOARD, Patch, Side, Spot};
use crate::models::kit::{Kit, Panel, about};
use crate::models::marks::{FOAM, blob, line};
use crate::random::{Seed, Stream};
use crate::scene::{Coat, Finish, Material, SLAB_DEPTH};

/// How deep the open sea is, in cells.
const SEA_DEPTH: f64 = 1.05;
/// The mean height of the top of each stratum below the first.
const STRATA: [f64; 9] = [2.45, 2.0, 1.55, 1.1, 0.62, 0.12, -0.3, -0.68, -1.12];
/// Those of ground that is higher than any hill: a fjord's walls.
const HIGH_STRATA: [f64; 4] = [5.0, 4.4, 3.7, 3.0];
const WATER_BANDS: usize = 7;
const TOPSOIL: f64 = 0.11;

/// The ground along one side of one board.
pub struct Profile {
    side: Side,
    /// The global cell corner where it starts.
    start: Spot,
    stations: Vec<Station>,
}

#[derive(Clone, Copy)]
struct Station {
    along: f64,
    /// The top of the solid ground, which under water is below zero.
    ground: f64,
    /// The colour of the ground's skin, from here to the next station.
    skin: Rgb,
    in_town: bool,
}

impl Profile {
    pub(super) fn new(kit: &mut Kit, lattice: &Lattice, side: Side) -> Self {
        let (start, heading) = (side.corners()[0] * BOARD, side.next());
        let first = Patch::BOARD.spots().find(|&at| at + side.corners()[0] == start).unwrap_or_default();
        let mut stations: Vec<Station> = Vec::new();
        for at in (0..BOARD).map(|index| first + heading.step() * index) {
            let cell = lattice.site.cell(at);
            let [from, to] = side.corners().map(|corner| {
                let height = bedrock(cell, corner.as_dvec2());
                lattice.corner(at + corner).at(height).extend(height)
            });
            let skin = match Surface::of(cell).filter(|_| cell.is_land()) {
                Some(Surface::Road | Surface::Paving) => kit.palette.stone,
                Some(Surface::Rock) => kit.palette.rock,
                Some(_) => kit.palette.grass.tone(-0.12),
                None => kit.palette.sand.tone(-0.05),
            };
            for point in steps(0.0, 1.0, if kit.mid() { 3 } else { 1 }).map(|t| from.lerp(to, t)) {
                let shore_distance =
                    kit.chunk.seabed.as_ref().map_or(0.0, |seabed| seabed.shore_distance(point.truncate()));
                let ground = if cell.is_land() {
                    point.z
                } else {
                    // It shelves at once, since a mere film of water would look like a crack.
                    -(SEA_DEPTH * smoothstep(-2.6, 4.6, shore_distance) * smoothstep(0.0, 1.0, shore_distance))
                        .max(0.1 * smoothstep(0.0, 0.1, shore_distance))
                };
                let station = Station {
                    along: (point.truncate() - start.as_dvec2()).dot(heading.vector()),
                    ground,
                    skin,
                    in_town: cell.is_built(),
                };
                // A cliff leans only above the water.
                if let Some(&last) = stations.last().filter(|last| last.ground * ground < 0.0) {
                    let along = if ground < 0.0 { station.along } else { last.along };
                    stations.push(Station { along, ground: 0.0, skin: kit.palette.rock, in_town: false });
                }
                if let Some(last) = stations
                    .last_mut()
                    .filter(|last| last.ground.min(ground) >= 0.0 && (last.ground - ground).abs() > TALLEST_BANK)
                {
                    last.skin = kit.palette.rock;
                }
                stations.push(station);
            }
        }
        rim(kit, side);
        Self { side, start: lattice.site.board.origin() + start, stations }
    }
}

/// A pale line along the sea's cut edge, which parts it from the sky.
fn rim(kit: &mut Kit, side: Side) {
    const WIDTH: f64 = 0.028;
    let [from, to] = side.corners().map(|corner| (corner * BOARD).as_dvec2() - side.vector() * (WIDTH / 2.0));
    // A sheer one would show the sea's own edge through it, as a row of dashes.
    let pale = Material { colour: kit.palette.waters[2].mix(FOAM, 0.45), finish: Finish::Water };
    kit.on_water(Coat::Band, pale, &line(from, to, WIDTH));
}

/// Models each side of the slab as one face, from the profiles of the boards along it.
pub fn section(kit: &mut Kit, profiles: &[&Profile], seed: Seed) {
    for side in Side::ALL {
        let heading = side.next().step();
        let mut profiles: Vec<&Profile> = profiles.iter().copied().filter(|profile| profile.side == side).collect();
        profiles.sort_by_key(|profile| profile.start.dot(heading));
        let Some(start) = profiles.first().map(|profile| profile.start) else { continue };
        let stations = profiles.iter().flat_map(|profile| {
            let shift = f64::from((profile.start - start).dot(heading));
            profile.stations.iter().map(move |&station| Station { along: station.along + shift, ..station })
        });
        let mut stations: Vec<Station> = stations.collect();
        stations.dedup_by(|next, kept| {
            let same = (next.along - kept.along).abs() + (next.ground - kept.ground).abs() < 1e-6;
            kept.skin = if same { next.skin } else { kept.skin };
            same
        });

        let origin = (start - kit.chunk.origin).as_dvec2();
        let [left, right] = [stations[0], stations[stations.len() - 1]].map(|station| station.along);
        let highest = stations.iter().fold(0.0, |highest, station| station.ground.max(highest));
        let corners = [(left, -SLAB_DEPTH), (right, -SLAB_DEPTH), (right, highest), (left, highest)];
        let face = kit.open_plate(
            &corners.map(|(along, z)| (origin + heading.as_dvec2() * along).extend(z)),
            side.vector().extend(0.0),
        );
        Section { side, face, stations, start, heading, origin, seed }.paint(kit);
    }
}

struct Section {
    side: Side,
    face: Panel,
    stations: Vec<Station>,
    start: Spot,
    heading: Spot,
    origin: Vec2,
    seed: Seed,
}

impl Section {
    fn point(&self, at: Vec2) -> Vec3 {
        (self.origin + self.heading.as_dvec2() * at.x).extend(at.y)
    }

    fn fill(&self, kit: &mut Kit, coat: Coat, material: impl Into<Material>, outline: impl IntoIterator<Item = Vec2>) {
        kit.paint_at(&self.face, coat, material, outline.into_iter().map(|at| self.point(at)));
    }

    /// Paints between two heights at each station, wherever the first is above the second.
    fn band(
        &self,
        kit: &mut Kit,
        coat: Coat,
        material: Material,
        stations: &[Station],
        heights: impl Fn(&Station) -> [f64; 2],
    ) {
        let spans: Vec<(f64, [f64; 2])> = stations.iter().map(|station| (station.along, heights(station))).collect();
        let is_thick = |(_, [top, bottom]): &(f64, [f64; 2])| top > bottom;
        // Where the ground steps right past a band, the neck between its two parts would show as a drip.
        let is_joined = |a: &(f64, [f64; 2]), b: &(f64, [f64; 2])| match b.0 - a.0 > 1e-6 {
            true => is_thick(a) || is_thick(b),
            false => a.1[0].min(b.1[0]) > a.1[1].max(b.1[1]),
        };
        for run in spans.chunk_by(is_joined).filter(|run| run.len() > 1) {
            let lower = run.iter().map(|&(along, [top, bottom])| vec2(along, bottom.min(top)));
            let upper = run.iter().rev().map(|&(along, [top, _])| vec2(along, top));
            self.fill(kit, coat, material, lower.chain(upper));
        }
    }

    fn paint(&self, kit: &mut Kit) {
        let palette = kit.palette;
        let water = |depth: f64| Material {
            colour: palette.waters[3].mix(palette.waters[5].tone(-0.3), depth),
            finish: Finish::Water,
        };
        let mut outline: Vec<Vec2> =
            self.stations.iter().map(|station| vec2(station.along, station.ground.max(0.0))).collect();
        (1..outline.len() - 1).rev().for_each(|index| {
            if outline[index - 1].y == outline[index].y && outline[index].y == outline[index + 1].y {
                outline.remove(index);
            }
        });
        for pair in outline.windows(2).filter(|pair| pair[1].x > pair[0].x) {
            self.fill(
                kit,
                Coat::Body,
                palette.strata[0],
                [pair[0].with_y(-SLAB_DEPTH), pair[1].with_y(-SLAB_DEPTH), pair[1], pair[0]],
            );
        }

        let waves = self.seed.noise("strata");
        let stratum = |layer: usize, station: &Station| {
            let global = self.start.as_dvec2() + self.heading.as_dvec2() * station.along + layer as f64 * 40.0;
            let wave = (waves.smooth(global.x / 2.6, global.y / 2.6) - 0.5) * lerp(0.5, 0.22, layer as f64 / 8.0);
            STRATA.get(layer).map_or(-SLAB_DEPTH, |mean| (mean + wave).min(station.ground - TOPSOIL))
        };
        for (layer, &colour) in [1, 2, 3, 2, 1, 2, 3, 4, 5].map(|layer| palette.strata[layer]).iter().enumerate() {
            self.band(kit, Coat::Wash, colour.into(), &self.stations, |station| {
                [stratum(layer, station), stratum(layer + 1, station)]
            });
        }
        if self.stations.iter().any(|station| station.ground > HIGH_STRATA[1]) {
            for (layer, top) in HIGH_STRATA.into_iter().enumerate() {
                let at = |station: &Station, height: f64| {
                    (height + stratum(layer, &Station { ground: 9.0, ..*station }) - STRATA[layer])
                        .min(station.ground - TOPSOIL)
                };
                self.band(kit, Coat::Wash, palette.strata[1 + layer % 3].into(), &self.stations, |station| {
                    [at(station, top), at(station, top - 0.3)]
                });
            }
        }
        for band in 0..WATER_BANDS {
            let depth = band as f64 / WATER_BANDS as f64;
            let (top, bottom) = (-SEA_DEPTH * depth, -SEA_DEPTH * (depth + 1.0 / WATER_BANDS as f64));
            self.band(kit, Coat::Wash, water(depth), &self.stations, |station| {
                [top, bottom].map(|z| z.max(station.ground).min(0.0))
            });
        }
        let mut first = 0;
        for run in self.stations.chunk_by(|a, b| a.skin == b.skin) {
            // A skin reaches to the next station, unless the ground steps there.
            let end = first + run.len();
            let runs_on = self.stations.get(end).is_some_and(|next| next.along > self.stations[end - 1].along + 1e-6);
            let stations = &self.stations[first..end + usize::from(runs_on)];
            self.band(kit, Coat::Wash, run[0].skin.into(), stations, |station| {
                [station.ground, station.ground - TOPSOIL]
            });
            first = end;
        }
        let surface = Material { colour: palette.waters[0].tone(0.3), finish: Finish::Water };
        // It laps the sea's edge, to cover the seal of the darker bands.
        self.band(kit, Coat::Band, surface, &self.stations, |station| {
            if station.ground < -0.08 { [0.016, -0.026] } else { [0.0; 2] }
        });
        if kit.near() {
            let finds = self.finds(kit);
            self.life(kit, &finds);
        }
    }

    /// Lays a few things open in each board's length, where the ground is deep enough. Returns where they lie.
    fn finds(&self, kit: &mut Kit) -> Vec<Bounds> {
        const PLACES: usize = 24;
        let mut taken: Vec<Bounds> = Vec::new();
        let boards = (self.stations[self.stations.len() - 1].along / f64::from(BOARD)).round() as i32;
        for board in 0..boards {
            let corner = self.start + self.heading * board * BOARD;
            let mut random = self.seed.at(corner.x, corner.y).at(self.heading.x, self.heading.y).stream("finds");
            // The sides take the kinds in turn, so a picture of one board seldom shows the same twice.
            let turn = |kind: &str| self.seed.stream(kind).int(0, 5) as usize + self.side as usize + board as usize;
            let dug = [Find::DUG[if kit.locale.is_of_a_piece() { 0 } else { turn("dug") % 2 }], Find::Grotto];
            for choices in [&dug[..], &[Find::BURIED[turn("buried") % 3]]] {
                let mut site = |&find: &Find| {
                    let margin = find.size().x / 2.0 + 0.6;
                    let places = spread(margin, f64::from(BOARD) - margin, PLACES);
                    let areas =
                        places.filter_map(|along| self.room_for(find, f64::from(board * BOARD) + along, &mut random));
                    let areas = areas.filter(|(area, _)| !taken.iter().any(|other| other.grown(0.8).overlaps(area)));
                    areas.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(area, _)| (find, area))
                };
                if let Some((find, area)) = choices.iter().find_map(&mut site) {
                    let (foot, axes) =
                        (self.point(area.min.with_x(area.centre().x)), [self.heading.as_dvec2().extend(0.0), Vec3::Z]);
                    find.paint(kit, &kit.measured(&self.face, foot, axes, find.size()), &mut random);
                    taken.push(area);
                }
            }
        }
        taken
    }

    /// Where a find could lie at a point along the side, and about how bare the cut is there.
    fn room_for(&self, find: Find, along: f64, random: &mut Stream) -> Option<(Bounds, f64)> {
        const COVER: f64 = 0.32;
        const LOWEST: f64 = 0.3 - SLAB_DEPTH;
        let size = find.size();
        let [first, end] =
            about(along, size.x / 2.0 + 0.4).map(|at| self.stations.partition_point(|station| station.along < at));
        let above = &self.stations[first..end];
        let ground = above.iter().fold(f64::MAX, |lowest, station| lowest.min(station.ground));
        let highest = ground - COVER - size.y;
        let (foot, fits) = match find {
            Find::Cellar | Find::Tunnel => (highest, highest > -0.2 && above.iter().all(|station| station.in_town)),
            // It is bright, and would draw the eye from the harbour.
            Find::Grotto => (lerp(highest, LOWEST, 0.35), highest > 0.2 && !Side::SEAWARD.contains(&self.side)),
            _ => (random.range(LOWEST, (highest - 0.3).clamp(LOWEST, 0.3)), ground > 1.1),
        };
        let area = Bounds::new(vec2(along - size.x / 2.0, foot), vec2(along + size.x / 2.0, foot + size.y));
        fits.then_some((area, ground + random.jitter(0.25)))
    }

    /// Pebbles in the ground, clear of the `finds`; light, weed and fish in the water.
    fn life(&self, kit: &mut Kit, finds: &[Bounds]) {
        for window in self.stations.windows(5).step_by(2) {
            let (station, floor) =
                (window[2], window.iter().fold(f64::MAX, |lowest, station| lowest.min(station.ground)));
            let shallowest = window.iter().fold(f64::MIN, |highest, station| highest.max(station.ground));
            let global = self.start * 3 + self.heading * (station.along * 3.0).round() as i32;
            let mut random = self.seed.at(global.x, global.y).stream("section");
            if shallowest < -0.7 && random.chance(0.3) {
                self.sunbeam(kit, station.along, shallowest, &mut random);
            }
            if floor > -0.7 && random.chance(0.6) {
                let centre = vec2(station.along, random.range(0.15 - SLAB_DEPTH, floor - 0.25));
                let pebble = blob(Vec2::ZERO, random.range(0.03, 0.065), &mut random);
                let colour = random.pick(&[kit.palette.strata[4].tone(-0.15), kit.palette.strata[1].tone(0.2)]);
                if !finds.iter().any(|find| find.grown(0.15).contains(centre)) {
                    self.fill(kit, Coat::Accent, colour, pebble.iter().map(|&at| centre + at * vec2(1.4, 0.8)));
                }
            } else if shallowest < -0.6 && random.chance(0.3) {
                self.weed(kit, station, &mut random);
            } else if shallowest < -0.7 && random.chance(0.2) {
                self.shoal(kit, vec2(station.along, random.range(-0.45, -0.25)), &mut random);
            }
        }
    }

    /// A shaft of light, which slants down from the surface and stops short of the `bed`.
    fn sunbeam(&self, kit: &mut Kit, along: f64, bed: f64, random: &mut Stream) {
        let (reach, tip) = (random.range(0.06, 0.16), vec2(along + 0.25, bed * random.range(0.7, 0.95)));
        let shaft = [vec2(along - 0.2 + reach, 0.0), vec2(along - 0.2 - reach, 0.0), tip];
        self.fill(kit, Coat::Joint, Material::veil(kit.palette.waters[0], 12), shaft);
    }

    fn weed(&self, kit: &mut Kit, station: Station, random: &mut Stream) {
        let material = Material { colour: kit.palette.waters[4].mix(Rgb(0x3cb484), 0.6), finish: Finish::Water };
        for root in [-0.09, 0.0, 0.09] {
            let (height, phase) = (random.range(0.2, 0.45), random.range(0.0, 360.0));
            let stem = |t: f64| {
                vec2(
                    station.along + root + crate::geom::direction(phase + t * 420.0).x * 0.03,
                    station.ground + t * height,
                )
            };
            let edge = |sign: f64| steps(0.0, 1.0, 5).map(move |t| stem(t) + Vec2::X * (sign * 0.02 * (1.0 - t)));
            self.fill(kit, Coat::Grain, material, edge(1.0).chain(edge(-1.0).collect::<Polygon>().into_iter().rev()));
        }
    }

    fn shoal(&self, kit: &mut Kit, centre: Vec2, random: &mut Stream) {
        const FISH: [[f64; 2]; 6] =
            [[0.07, 0.0], [0.01, 0.022], [-0.075, -0.02], [-0.075, 0.02], [0.01, -0.022], [0.04, -0.014]];
        let material = Material { colour: kit.palette.waters[1], finish: Finish::Water };
        let heading = vec2(random.pick(&[-1.0, 1.0]), 1.0);
        for number in 0..random.int(3, 5) {
            let spot = centre + vec2(random.jitter(0.25), f64::from(number - 2) * 0.06);
            self.fill(kit, Coat::Grain, material, FISH.map(|at| spot + Vec2::from(at) * heading));
        }
    }
}
