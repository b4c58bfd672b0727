//! A board while it is being planned, and the rules for what may stand where.

use super::choose::Choose;
use super::composition::Composition;
use super::silhouette::rightness;
use crate::geom::{Bounds, Vec2};
use crate::grid::{Board, Cell, Cells, Cover, Lot, PARAPET, Patch, Side, Spot, Terrain, Thing, Vessel, Way};
use crate::random::{Seed, Stream};
use crate::themes::{Season, ThemeRules};
use crate::weather::Weather;
use crate::world::World;

/// How far the edge of wild ground may wander from its cell's, in cells.
pub const WANDER: f64 = 0.42;
/// The girth of the smallest tree.
const SAPLING: f64 = 0.44;

#[derive(Clone)]
pub struct Plan {
    pub board: Board,
    pub world: World,
    pub rules: &'static ThemeRules,
    pub composition: Composition,
    seed: Seed,
    /// Cells that are spoken for, by a building or a yard.
    claimed: Cells<bool>,
    /// Footprints, and room that must stay clear.
    occupied: Vec<Bounds>,
}

/// The middle of a cell.
pub fn middle(at: Spot) -> Vec2 {
    at.as_dvec2() + 0.5
}

/// Whether the one is a tree or a bush, and the other would reach into its crown.
fn entangles(tree: &Lot, other: &Lot) -> bool {
    if !matches!(tree.thing, Thing::Tree(_) | Thing::Bush) {
        return false;
    }
    let reach = match other.thing {
        Thing::Lamp { .. } | Thing::Stall | Thing::Washing | Thing::Table if (tree.base - other.base).abs() < 0.7 => {
            other.footprint()
        }
        // Crowns may mingle, but not so far that one swallows the other.
        Thing::Tree(_) => Bounds::around(other.centre, other.size * 0.35),
        _ if other.door().is_some() => other.footprint().grown(0.04),
        _ => return false,
    };
    tree.overhang().overlaps(&reach)
}

impl Plan {
    pub fn new(world: &World, position: Spot, cells: Cells<Cell>) -> Self {
        Self {
            board: Board { position, cells, lots: Vec::new() },
            world: world.clone(),
            rules: world.rules(),
            composition: Composition::default(),
            seed: world.seed.at(position.x, position.y),
            claimed: Cells::from_fn(|_| false),
            occupied: Vec::new(),
        }
    }

    pub fn finish(self) -> Board {
        self.board
    }

    pub fn stream(&self, purpose: &str) -> Stream {
        self.seed.stream(purpose)
    }

    /// The boat that does the work of `vessel` here. A fleet that is asked for from elsewhere keeps its own.
    pub fn local(&self, vessel: Vessel) -> Vessel {
        let locale = &self.rules.locale;
        let is_local = locale.fleets.contains(&self.world.fleet(self.board.position));
        locale.boats.iter().find(|&&(work, _)| is_local && work == vessel).map_or(vessel, |&(_, local)| local)
    }

    pub fn cell(&self, at: Spot) -> Option<&Cell> {
        self.board.cells.get(at)
    }

    /// Whether there is a cell at `at`, and it passes the test.
    pub fn is(&self, at: Spot, test: impl Fn(&Cell) -> bool) -> bool {
        self.cell(at).is_some_and(test)
    }

    /// The cells that pass a test, row by row.
    pub fn find(&self, test: impl Fn(Spot, &Cell) -> bool) -> Vec<Spot> {
        Patch::BOARD.spots().filter(|&at| test(at, &self.board.cells[at])).collect()
    }

    /// Whether a cell is dry land that nothing has a claim on.
    pub fn is_free(&self, at: Spot) -> bool {
        self.is(at, |cell| matches!(cell.terrain, Terrain::Grass | Terrain::Quay) && !cell.is_way())
            && !self.claimed[at]
    }

    pub fn is_claimed(&self, at: Spot) -> bool {
        self.claimed[at]
    }

    /// Whether a cell lies on the natural shore, which is best left wild.
    pub fn is_on_shore(&self, at: Spot) -> bool {
        self.is(at, |cell| cell.terrain != Terrain::Quay)
            && Side::ALL.iter().any(|side| self.is(at + side.step(), |next| !next.is_land()))
    }

    /// Whether something tall on a patch would hide water from the view from the sea.
    pub fn hides_water(&self, patch: Patch) -> bool {
        (1..=2).any(|back| patch.shifted(Spot::splat(back)).spots().any(|at| self.is(at, Cell::is_water)))
    }

    /// Whether higher ground hides a patch from the sea.
    pub fn is_sunken(&self, patch: Patch) -> bool {
        let is_hidden = |at: Spot| self.is(at - 1, |before| before.level > self.board.cells[at].level + 4);
        patch.spots().filter(|&at| is_hidden(at)).count() * 2 >= patch.spots().count()
    }

    /// Whether a patch is free, level, and has a level way along all of its `front`.
    pub fn can_build(&self, patch: Patch, front: Side) -> bool {
        let Some(level) = self.cell(patch.min).map(|cell| cell.level) else { return false };
        // A claim on a way, other than a quay, is a monument's.
        let is_doorstep = |at: Spot| {
            self.is(at, |way| {
                way.is_way()
                    && way.climb.is_none()
                    && way.level == level
                    && (way.terrain == Terrain::Quay || !self.claimed[at])
            })
        };
        patch.beside(front).spots().all(is_doorstep)
            && patch.spots().all(|at| self.is_free(at) && self.board.cells[at].level == level && !self.is_on_shore(at))
    }

    /// Every plot that [can be built on](Self::can_build), of a width and a depth, with its front on one of `sides`.
    pub fn plots(&self, size: Spot, sides: &[Side]) -> impl Iterator<Item = (Patch, Side)> {
        let facing = move |&front: &Side| {
            let size = if front.step().x == 0 { size } else { Spot::new(size.y, size.x) };
            Patch::BOARD.spots().map(move |at| (Patch::new(at, at + size), front))
        };
        sides.iter().flat_map(facing).filter(|&(patch, front)| self.can_build(patch, front))
    }

    /// Free, level patches back from the shore, of each of some sizes in turn, lying either way.
    pub fn clearings(&self, sizes: &[Spot]) -> impl Iterator<Item = Patch> {
        let sizes = sizes.iter().flat_map(|&size| [size, Spot::new(size.y, size.x)]);
        sizes.flat_map(|size| Patch::BOARD.spots().map(move |at| Patch::new(at, at + size))).filter(|patch| {
            let is_level = |at: Spot| self.board.cells[at].level == self.board.cells[patch.min].level;
            patch.spots().all(|at| self.is_free(at) && is_level(at) && !self.is_on_shore(at))
        })
    }

    pub fn claim(&mut self, patch: Patch, cover: Cover) {
        for at in patch.spots() {
            self.claimed[at] = true;
            self.board.cells[at].cover = cover;
        }
    }

    pub fn pave(&mut self, at: Spot, way: Way) {
        self.board.cells[at].way = way;
        self.board.cells[at].cover = Cover::Paved;
    }

    /// A lot that stands on the ground at `centre`, which must lie on the board.
    pub fn lot(&self, thing: Thing, centre: Vec2, front: Vec2, size: Vec2) -> Lot {
        let base = self.cell(centre.floor().as_ivec2()).map_or(0.0, Cell::height);
        Lot { thing, centre, front, size, base }
    }

    /// A lot that fills a patch, less a margin all round.
    pub fn lot_on(&self, thing: Thing, patch: Patch, front: Side, margin: f64) -> Lot {
        let size = patch.bounds().size() - 2.0 * margin;
        let size = if front.step().x == 0 { size } else { Vec2::new(size.y, size.x) };
        self.lot(thing, patch.bounds().centre(), front.vector(), size)
    }

    /// Adds a lot whose place is already settled, and keeps its door clear.
    pub fn add(&mut self, lot: Lot) {
        const DOORSTEP: f64 = 0.2;
        if let Some(door) = lot.door() {
            self.reserve(Bounds::around(door + lot.front * DOORSTEP, Vec2::splat(DOORSTEP)));
        }
        self.reserve(lot.footprint());
        self.composition.note(&lot);
        if self.board.lots.len() < Board::MOST_LOTS {
            self.board.lots.push(lot);
        }
    }

    pub fn reserve(&mut self, area: Bounds) {
        self.occupied.push(area);
    }

    pub fn is_clear(&self, area: Bounds) -> bool {
        Patch::BOARD.bounds().encloses(&area) && !self.occupied.iter().any(|other| other.overlaps(&area))
    }

    /// Adds a lot if it is in season, and has level, firm ground that passes `suits`, and `clearance` all round.
    /// A tree must also hide no sight.
    pub fn stand(&mut self, lot: Lot, clearance: f64, suits: impl Fn(&Cell) -> bool) -> bool {
        let footprint = lot.footprint();
        let is_level = |cell: &Cell| cell.climb.is_none() && cell.height() == lot.base;
        let needs_warmth =
            matches!(lot.thing, Thing::Parasol | Thing::Table | Thing::Washing | Thing::Allotment | Thing::Flowerbed);
        let needs_sun = matches!(lot.thing, Thing::Parasol | Thing::Washing);
        let fits = !(needs_warmth && self.world.season() == Season::Winter)
            && (!needs_sun || self.world.weather() == Weather::Clear)
            && Patch::under(footprint).spots().all(|at| self.is(at, |cell| suits(cell) && is_level(cell)))
            && self.is_clear(footprint.grown(clearance))
            && (!matches!(lot.thing, Thing::Tree(_))
                || (self.composition.admits(&lot)
                    && !self.crowds_the_light(lot.centre)
                    && self.has_room_to_spread(&lot)))
            && !self.board.lots.iter().any(|other| entangles(&lot, other) || entangles(other, &lot))
            && self.has_room_for_an_umbrella(&lot)
            && self.is_clear_of_cliffs(&lot)
            && self.is_clear_of_parapets(&lot)
            && (self.is(lot.cell(), |cell| cell.is_built())
                || Patch::under(Bounds::around(lot.centre, Vec2::splat(WANDER)).union(footprint))
                    .spots()
                    .all(|at| self.cell(at).is_none_or(|cell| cell.is_built() || is_level(cell))));
        if fits {
            self.add(lot);
        }
        fits
    }

    /// Whether a tree would stand beside a lighthouse or just behind it, and blur its outline.
    pub fn crowds_the_light(&self, tree: Vec2) -> bool {
        let lights = self.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Lighthouse { .. }));
        lights
            .map(|light| tree - light.centre)
            .any(|gap| gap.length() < if rightness(gap).abs() < 1.2 { 4.5 } else { 2.0 })
    }

    fn has_room_for_an_umbrella(&self, lot: &Lot) -> bool {
        let is_in_the_way =
            |tree: &Lot| matches!(tree.thing, Thing::Tree(_)) && tree.overhang().overlaps(&lot.footprint());
        !(lot.thing == Thing::Person && self.world.weather().is_wet() && self.board.lots.iter().any(is_in_the_way))
    }

    fn is_clear_of_parapets(&self, lot: &Lot) -> bool {
        // The first series keeps its rare grazes, beside stairs and by washing lines, for the sake of its bytes.
        let is_strict = self.rules.locale.is_of_a_piece();
        let is_a_drop = |at: Spot| self.is(at, |cell| (is_strict || cell.climb.is_none()) && cell.height() < lot.base);
        // A garden has a fence, and a bush spreads past its footprint.
        let margin = match self.cell(lot.cell()) {
            Some(cell) if cell.is_way() => PARAPET,
            Some(cell) if cell.cover == Cover::Garden && matches!(lot.thing, Thing::Bush | Thing::Flowerbed) => {
                2.0 * PARAPET
            }
            Some(cell) if cell.cover == Cover::Garden && is_strict && lot.thing == Thing::Washing => PARAPET,
            _ => return true,
        };
        !Patch::under(lot.footprint().grown(margin)).spots().any(is_a_drop)
    }

    fn has_room_to_spread(&self, tree: &Lot) -> bool {
        let any_within = |margin: f64, test: &dyn Fn(&Cell) -> bool| {
            Patch::under(tree.overhang().grown(margin)).spots().any(|at| self.is(at, test))
        };
        // A cliff's foot stands out from its cell.
        let is_by_a_cliff = any_within(0.14, &|cell| !cell.is_built() && cell.height() > tree.base + 0.35);
        !is_by_a_cliff
            && !any_within(0.1, &|cell| cell.way == Way::Stairs && cell.height() > tree.base)
            && !any_within(0.0, &|cell| cell.height() > tree.base + 0.35)
    }

    /// Rock juts out over the back of a beach.
    fn is_clear_of_cliffs(&self, lot: &Lot) -> bool {
        let mut near = Patch::under(lot.footprint().grown(WANDER)).spots();
        lot.base > 0.0 || !near.any(|at| self.is(at, |cell| cell.is_land() && !cell.is_built()))
    }

    /// Tries to [stand](Self::stand) a thing at a few places in a cell, off the ways. A tree shrinks to fit.
    pub fn scatter(&mut self, at: Spot, thing: Thing, size: Vec2, random: &mut Stream) -> bool {
        let cover = self.board.cells[at].cover;
        let scales: &[f64] =
            if matches!(thing, Thing::Tree(_)) { &[1.0, 1.0, 1.0, 0.85, 0.85, 0.7, 0.7, 0.7] } else { &[1.0; 4] };
        scales.iter().place_one(|scale| {
            let size = (size * scale).max(size.min(Vec2::splat(SAPLING)));
            // A haystack would reach into its field's hedge.
            let play = if thing == Thing::Haystack { 0.02 } else { 0.32 };
            let centre = middle(at) + Vec2::new(random.jitter(play), random.jitter(play));
            let lot = self.lot(thing, centre, random.pick(&Side::ALL).vector(), size);
            self.stand(lot, 0.02, |other| other.cover == cover && other.is_land() && !other.is_way())
        })
    }

    /// Whether an area is open water, clear of the shallows and of all else by `clearance`.
    pub fn is_afloat(&self, area: Bounds, clearance: f64) -> bool {
        const OFF_THE_SAND: f64 = 0.9;
        const OFF_THE_EDGE: f64 = 0.2;
        let keeps_off = |at: Spot, cell: &Cell| {
            let berth = match cell.terrain {
                Terrain::Sea => return true,
                Terrain::Beach => OFF_THE_SAND,
                _ if cell.is_built() => 0.0,
                _ => WANDER + 0.2,
            };
            !Patch::single(at).bounds().grown(berth).overlaps(&area)
        };
        Patch::BOARD.bounds().encloses(&area.grown(OFF_THE_EDGE))
            && Patch::under(area.grown(OFF_THE_SAND)).on_board().spots().all(|at| keeps_off(at, &self.board.cells[at]))
            && !self.occupied.iter().any(|other| other.overlaps(&area.grown(clearance)))
    }

    /// Adds a lot if it is [afloat](Self::is_afloat).
    pub fn float(&mut self, lot: Lot, clearance: f64) -> bool {
        let fits = self.is_afloat(lot.footprint(), clearance);
        if fits {
            self.add(Lot { base: 0.0, ..lot });
        }
        fits
    }
}
