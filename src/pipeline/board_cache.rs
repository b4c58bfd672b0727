//! The boards of a region, each planned the first time that it is asked for.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::selection::Selection;
use crate::city::City;
use crate::geom::{Detail, Vec2};
use crate::grid::{BOARD, Board, Cell, Cells, Patch, Region, Site, Spot};
use crate::models::{Model, Workshop};
use crate::phase::Phase;
use crate::recipe::Recipe;
use crate::scene::Chunk;
use crate::world::World;

pub struct BoardCache {
    pub world: World,
    pub region: Region,
    pub has_city: bool,
    pub selection: Selection,
    /// What its clocks may tell.
    minute: u16,
    pub phase: Phase,
    /// Row by row, with a rim of one board all round the region. Of the rim, only the ground is ever needed.
    boards: Vec<OnceLock<Board>>,
}

impl BoardCache {
    pub fn of(recipe: &Recipe) -> Self {
        Self::new(
            recipe.world(),
            recipe.boards,
            recipe.city(),
            Selection::of(recipe),
            (recipe.minute, Phase(recipe.phase)),
        )
    }

    /// Other boards of the same world.
    pub fn over(self, region: Region, city: Option<&City>) -> Self {
        Self::new(self.world, region, city, self.selection, (self.minute, self.phase))
    }

    pub fn is_one_board(&self) -> bool {
        self.region.first == self.region.last
    }

    fn new(
        world: World,
        region: Region,
        city: Option<&City>,
        selection: Selection,
        (minute, phase): (u16, Phase),
    ) -> Self {
        let count = (region.last - region.first + 3).element_product();
        let boards = (0..count).map(|_| OnceLock::new()).collect();
        let mut cache = Self { world, region, has_city: city.is_some(), selection, minute, phase, boards };
        if let Some(city) = city {
            cache.settle(city);
        }
        cache
    }

    /// Puts a city's boards in place of the world's, in the rim too, so that its neighbours join what was built.
    fn settle(&mut self, city: &City) {
        let cached = Patch::new(self.region.first, self.region.last + 1).grown(1);
        for board in city.boards(self.world.theme).into_iter().filter(|board| cached.contains(board.position)) {
            let place = self.place(board.position);
            self.boards[place] = board.into();
        }
    }

    #[cfg(test)]
    pub fn planned(&self) -> usize {
        self.boards.iter().filter(|board| board.get().is_some()).count()
    }

    fn place(&self, position: Spot) -> usize {
        let (at, width) = (position - self.region.first + 1, self.region.last.x - self.region.first.x + 3);
        (at.y * width + at.x) as usize
    }

    pub fn board(&self, position: Spot) -> &Board {
        self.boards[self.place(position)].get_or_init(|| match self.region.contains(position) {
            true => self.world.board(position),
            false => Board { position, cells: self.world.ground(position), lots: Vec::new() },
        })
    }

    /// Every board of the region, row by row.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.region.boards().map(|position| self.board(position))
    }

    /// As [`Self::boards`], planned on all threads.
    pub fn plan_all(&self) -> Vec<&Board> {
        Vec::from_iter(self.region.boards()).into_par_iter().map(|position| self.board(position)).collect()
    }

    /// The height of the ground at a point in global cells. Off the region it is sea level.
    pub fn height_at(&self, point: Vec2) -> f64 {
        let cell = point.floor().as_ivec2();
        let board = cell.div_euclid(Spot::splat(BOARD));
        if self.region.contains(board) { self.cells(board)[cell - board * BOARD].height() } else { 0.0 }
    }

    /// One sentence. Only a lone board is planned for it, since much of a region may be off screen.
    pub fn description(&self) -> String {
        match self.is_one_board() {
            true => self.world.describe_board(self.board(self.region.first)),
            false => self.world.describe_region(self.region),
        }
    }

    fn cells(&self, position: Spot) -> &Cells<Cell> {
        &self.board(position).cells
    }

    /// Some of the boards in 3D, and then the cut sides of the slab under them.
    pub fn model(&self, positions: &[Spot], detail: Detail) -> Vec<Chunk> {
        self.model_at(positions, detail, self.phase)
    }

    pub fn model_at(&self, positions: &[Spot], detail: Detail, phase: Phase) -> Vec<Chunk> {
        let models: Vec<_> = positions.par_iter().map(|&position| self.model_one(position, detail, phase)).collect();
        let slab = self.slab(models.iter(), detail, phase);
        models.into_iter().map(|model| model.chunk).chain([slab]).collect()
    }

    pub fn model_one(&self, position: Spot, detail: Detail, phase: Phase) -> Model {
        let board = self.board(position);
        let site = Site::new(board, self.region, |at| self.cells(at));
        self.workshop(detail, phase).board(&site, &self.selection.cast(board))
    }

    pub fn slab<'a>(&self, models: impl Iterator<Item = &'a Model>, detail: Detail, phase: Phase) -> Chunk {
        self.workshop(detail, phase).slab(models, self.region)
    }

    fn workshop(&self, detail: Detail, phase: Phase) -> Workshop {
        Workshop { minute: self.minute, phase, ..workshop(&self.world, detail) }
    }
}

/// What models a world's lots.
pub fn workshop(world: &World, detail: Detail) -> Workshop {
    Workshop {
        seed: world.seed,
        palette: world.palette(),
        locale: &world.rules().locale,
        weather: world.weather(),
        event: world.event(Spot::ZERO),
        minute: 0,
        phase: Phase::STILL,
        light_wish: world.wishes.lighthouse.unwrap_or_default(),
        detail,
    }
}
