//! The amphitheatre behind a harbour: two terraces, and the summit that crowns them.

use super::layouts::{LightSite, Seat, Sketch};
use super::levels::{HIGHEST, UPLAND};
use crate::geom::{Vec2, vec2};
use crate::grid::{BOARD, Cell, Cells, Landmark, Patch, QUAY_LEVEL, Side, Spot, Terrain, spot};
use crate::random::{Seed, Stream};
use crate::themes::{Landform, Locale};
use crate::world::planning::choose::Choose;
use crate::world::planning::silhouette::rightness;

/// The levels that the first terrace and the summit may have. A high first one shows above the waterfront's roofs.
const TERRACE_LEVELS: [[i32; 2]; 2] = [[QUAY_LEVEL + 12, QUAY_LEVEL + 20], [QUAY_LEVEL + 12, HIGHEST]];
/// A terrace holds a way and a row of houses.
const TERRACE_DEPTH: i32 = 3;
const TERRACES: i32 = 2;
/// How far a landmark may stand from where it was meant to, in cells.
const NEAR_ENOUGH: f64 = 5.0;

#[derive(Clone, Copy)]
pub struct Summit {
    pub landmark: Landmark,
    pub plot: Patch,
    pub front: Side,
}

impl Summit {
    /// The plot with the forecourt along its two seaward sides.
    pub fn precinct(&self) -> Patch {
        Patch::new(self.plot.min - 1, self.plot.end)
    }
}

/// Ground that is being raised.
struct Relief<'a> {
    cells: &'a mut Cells<Cell>,
    sketch: &'a Sketch,
    crossing: Spot,
    levels: [i32; 2],
}

/// Returns the site of the landmark, and of a second landmark if the town is to have one.
pub fn raise(
    cells: &mut Cells<Cell>,
    seed: Seed,
    sketch: &Sketch,
    crossing: Spot,
    locale: &Locale,
    wish: Option<Landmark>,
) -> (Summit, Option<Summit>) {
    let mut random = seed.stream("terraces");
    let mut relief = Relief { cells, sketch, crossing, levels: [UPLAND; 2] };
    if let Some(upland) = sketch.upland {
        relief.lift(upland, 1);
    }
    if let LightSite::Headland(plot) = sketch.light {
        relief.lift(Patch::new(plot.min - 2, (plot.end + 2).min(spot(BOARD, crossing.y))), 1);
        // Where the land stays low, the light still has its rock.
        plot.spots().for_each(|at| relief.cells[at].level = relief.cells[at].level.max(UPLAND));
    }
    let is_on_cliffs = relief.cells[crossing].level > QUAY_LEVEL;
    // Some summits stand well out along an arm, over a lower town, so that not every skyline is a pyramid.
    let is_on_an_arm =
        random.chance(0.55) && !(sketch.outlooks == [Side::West] && relief.is_by_the_light(spot(BOARD - 1, 3)));
    // Beyond a gorge, it may be out of reach.
    let is_on_an_arm = is_on_an_arm && !(locale.is_of_a_piece() && is_on_cliffs && sketch.landform.is_none());
    relief.levels =
        if is_on_cliffs { [UPLAND, UPLAND + 12] } else { random.pick(&TERRACE_LEVELS[usize::from(is_on_an_arm)..]) };
    relief.levels = match sketch.landform {
        Some(Landform::Caldera) => [HIGHEST + 8, HIGHEST + 12],
        Some(Landform::Fjord) => [UPLAND + 2, UPLAND + 8],
        Some(Landform::Lagoon) => [QUAY_LEVEL; 2],
        // Any higher, the landmark would stand on a plinth.
        _ if locale.is_of_a_piece() && !is_on_cliffs => [QUAY_LEVEL + 12, QUAY_LEVEL + 18],
        _ => relief.levels,
    };
    let seat = random.pick(&sketch.seats);
    let landmarks = random.rank(locale.landmarks.iter().copied());
    let summit =
        relief.choose_summit(if wish.is_some() { wish.as_slice() } else { &landmarks }, is_on_an_arm, &mut random);
    // A strip beyond the coast road that is too narrow for a terrace stays low, and the road with it.
    let limit = if crossing.y + TERRACE_DEPTH < BOARD { BOARD } else { crossing.y };
    relief.bands(spot(BOARD, limit), TERRACES - i32::from(is_on_an_arm), &mut random);
    relief.mound(&summit);
    if locale.is_of_a_piece() {
        relief.shoulders(&summit);
    }

    // Two towers would look like copies, and two of anything else would leave the skyline blunt.
    let stature = summit.landmark.row().stature;
    let others = landmarks.into_iter().filter(|other| other.row().is_modest && other.row().stature != stature);
    let outlier = relief.choose_outlier(others, seat, &summit, &mut random);
    match (&outlier, seat) {
        (Some(outlier), Seat::Crag(_)) => relief.crag(outlier),
        (Some(outlier), _) => relief.platform(outlier),
        (None, _) => {}
    }
    (summit, outlier)
}

impl Relief<'_> {
    fn lift(&mut self, patch: Patch, terrace: i32) {
        let stays_low = |at: Spot| self.sketch.lowland.is_some_and(|lowland| lowland.contains(at));
        for at in patch.on_board().spots().filter(|&at| !stays_low(at)) {
            let level = if self.is_by_the_light(at) { UPLAND } else { self.levels[terrace.min(TERRACES) as usize - 1] };
            let cell = &mut self.cells[at];
            if cell.terrain == Terrain::Grass && !cell.is_way() {
                cell.level = cell.level.max(level);
            }
        }
    }

    /// No terrace rises close behind a light that stands east of the inland road.
    fn is_by_the_light(&self, at: Spot) -> bool {
        let LightSite::Headland(plot) = self.sketch.light else { return false };
        plot.min.x > self.crossing.x && at.x >= plot.min.x && at.y < (plot.end.y + 2).min(self.crossing.y)
    }

    /// The least corner of the ground that lies `depth` behind the road along one arm.
    fn behind(&self, outlook: Side, depth: i32) -> Spot {
        (self.crossing + depth) * -outlook.step()
    }

    /// Terraces along the roads, as far as the corner `end`.
    fn bands(&mut self, end: Spot, terraces: i32, random: &mut Stream) {
        let first = i32::from(self.cells[self.crossing].level > QUAY_LEVEL);
        for (terrace, &outlook) in
            (1..=terraces).flat_map(|terrace| self.sketch.outlooks.iter().map(move |side| (terrace, side)))
        {
            // Each band stops short of the open coast by its own amount, so that the town steps down along the arms too.
            let short = random.pick(if terrace == 1 { &[0, 0, 2, 3] } else { &[3, 5, 7, 9] });
            let start = if outlook == Side::South { spot(short, 0) } else { spot(0, short + 2) };
            let band = Patch::new(self.behind(outlook, terrace * TERRACE_DEPTH) + start, end).on_board();
            if band.size().min_element() > 1 {
                self.lift(band, first + terrace);
            }
        }
    }

    fn mound(&mut self, summit: &Summit) {
        // It stops at a road that runs behind it.
        let limit = Spot::select(summit.plot.end.cmple(self.crossing), self.crossing, Patch::BOARD.end);
        let top = Patch::new(summit.precinct().min, (summit.plot.end + 2).min(limit));
        self.lift(top, TERRACES);
        // The step below the summit stops short of the waterfront's houses and the square behind the crossing.
        for &outlook in &self.sketch.outlooks {
            self.lift(Patch::new((top.min - 2).max(self.behind(outlook, TERRACE_DEPTH)), (top.end + 2).min(limit)), 1);
        }
    }

    /// Ground for houses on each side of the landmark, at its own level.
    fn shoulders(&mut self, summit: &Summit) {
        const LENGTH: i32 = 5;
        let precinct = summit.precinct();
        for &outlook in &self.sketch.outlooks {
            let along = outlook.next().step().abs() * LENGTH;
            let shoulder = Patch::new(precinct.min - along, precinct.end + along + 1);
            let behind = |first: Spot, &side: &Side| first.max(self.behind(side, TERRACE_DEPTH + 1).min(precinct.min));
            if precinct.min.cmpge(self.behind(outlook, TERRACE_DEPTH)).all() {
                self.lift(Patch::new(self.sketch.outlooks.iter().fold(shoulder.min, behind), shoulder.end), TERRACES);
            }
        }
    }

    fn crag(&mut self, summit: &Summit) {
        // An island has room for only short flights.
        self.levels = [UPLAND, UPLAND + 8];
        self.lift(summit.precinct(), TERRACES);
        // The side toward the bridge is left for stairs and houses.
        let skirt = summit.precinct().grown(2);
        self.lift(Patch::new(skirt.min + Spot::X * 2, skirt.end), 1);
    }

    /// Levels a site on the first terrace, and cuts away whatever is higher before it.
    fn platform(&mut self, outlier: &Summit) {
        let level = self.levels[usize::from(self.cells[self.crossing].level > QUAY_LEVEL)];
        let before = Patch::new(Spot::ZERO, outlier.plot.end);
        before.spots().for_each(|at| self.cells[at].level = self.cells[at].level.min(level));
        outlier.precinct().spots().for_each(|at| self.cells[at].level = level);
    }

    /// The first of the `landmarks` that fits stands far from the water, with room for a terrace before it.
    fn choose_summit(&self, landmarks: &[Landmark], is_on_an_arm: bool, random: &mut Stream) -> Summit {
        let aside = match is_on_an_arm {
            false => vec2(1.0, -1.0) * random.jitter(3.9),
            true => -random.pick(&self.sketch.outlooks).next().vector().abs() * random.range(4.0, 11.0),
        };
        let target = f64::from(BOARD) - 2.5 + aside;
        let in_the_corner = Summit {
            landmark: Landmark::Windmill,
            plot: Patch::new(Patch::BOARD.end - 2, Patch::BOARD.end),
            front: Side::South,
        };
        let mut attempts = [NEAR_ENOUGH, f64::INFINITY]
            .into_iter()
            .flat_map(|reach| landmarks.iter().map(move |&landmark| (landmark, reach)));
        attempts
            .find_map(|(landmark, reach)| self.site(landmark, Seat::None, (target, reach), random))
            .unwrap_or(in_the_corner)
    }

    /// A second landmark keeps well to one side of the first.
    fn choose_outlier(
        &self,
        mut landmarks: impl Iterator<Item = Landmark>,
        seat: Seat,
        summit: &Summit,
        random: &mut Stream,
    ) -> Option<Summit> {
        const APART: f64 = 7.0;
        // At the edge of the board it stands against the sky.
        let far = f64::from(BOARD) - 1.0;
        let target = match seat {
            Seat::None => return None,
            Seat::WestArm => vec2(random.range(3.0, 6.5), far),
            Seat::SouthArm => vec2(far, random.range(5.0, 7.5)),
            Seat::Crag(crag) => crag.bounds().max,
        };
        let is_apart = |outlier: &Summit| {
            rightness(outlier.plot.bounds().centre() - summit.plot.bounds().centre()).abs() > APART
                && !Patch::new(Spot::ZERO, outlier.plot.end).bounds().overlaps(&summit.precinct().grown(1).bounds())
        };
        landmarks.find_map(|landmark| {
            self.site(landmark, seat, (target, NEAR_ENOUGH), random)
                .filter(|site| matches!(seat, Seat::Crag(_)) || is_apart(site))
        })
    }

    /// The best place for a landmark, if there is one within `reach` of the `target`.
    fn site(
        &self,
        landmark: Landmark,
        seat: Seat,
        (target, reach): (Vec2, f64),
        random: &mut Stream,
    ) -> Option<Summit> {
        let fronts = Side::SEAWARD.map(|front| (front, random.float() * 0.8));
        let candidates = fronts.into_iter().flat_map(|(front, favour)| {
            let [width, depth] = landmark.row().plot;
            let size = if front == Side::South { spot(width, depth) } else { spot(depth, width) };
            let corners = Patch::new(Spot::ONE, BOARD + 1 - size).spots();
            corners.map(move |corner| (Summit { landmark, plot: Patch::new(corner, corner + size), front }, favour))
        });
        let distance = |summit: &Summit| summit.plot.bounds().centre().distance(target);
        let cost = |&(summit, favour): &(Summit, f64)| {
            let clearance = (summit.precinct().min - self.crossing).max_element().min(TERRACE_DEPTH + 1);
            distance(&summit) - favour - f64::from(clearance)
        };

        let fitting = candidates.filter(|(summit, _)| distance(summit) < reach && self.has_room(summit, seat));
        fitting.cheapest(cost).map(|(summit, _)| summit)
    }

    fn has_room(&self, summit: &Summit, seat: Seat) -> bool {
        let precinct = summit.precinct();
        if let Seat::Crag(crag) = seat {
            return precinct.spots().all(|at| crag.contains(at));
        }
        let crosses_road = precinct.min.cmple(self.crossing) & precinct.end.cmpgt(self.crossing);
        // A flight of stairs must fit between it and a road, and a longer one unless two roads run on a cliff.
        let flight = if self.cells[self.crossing].level > QUAY_LEVEL && self.sketch.outlooks.len() > 1 {
            2
        } else {
            TERRACE_DEPTH
        };
        let is_too_steep = self.sketch.landform != Some(Landform::Lagoon)
            && self.sketch.outlooks.iter().all(|&outlook| precinct.min.cmplt(self.behind(outlook, flight)).any());
        let can_rise = |at: Spot| {
            let is_lit = matches!(self.sketch.light, LightSite::Headland(plot) if plot.grown(2).contains(at));
            self.cells[at].terrain == Terrain::Grass
                && !is_lit
                && !self.is_by_the_light(at)
                && !self.sketch.lowland.is_some_and(|lowland| lowland.contains(at))
        };
        // Its walls stand on a footing of rock, and never go straight down into the sea.
        let has_footing =
            Patch::new(precinct.min - 1, precinct.end).on_board().spots().all(|at| self.cells[at].is_land());
        !crosses_road.any() && !is_too_steep && has_footing && precinct.spots().all(can_rise)
    }
}
