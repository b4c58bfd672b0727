//! What must hold across the edges of boards, on many seeds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rayon::prelude::*;

use crate::grid::{BOARD, Board, Cell, Cover, Patch, Region, Side, Spot, Terrain, Thing, spot};
use crate::themes::Series;
use crate::world::{HarbourForm, Wishes, World};

/// Some boards of one world.
struct Tract {
    world: World,
    region: Region,
    boards: BTreeMap<[i32; 2], Board>,
}

/// From 40 on they are of the second series, and each landform is among them.
fn world(seed: i32) -> World {
    let landforms = [HarbourForm::Fjord, HarbourForm::Caldera, HarbourForm::Lagoon];
    let real = Wishes {
        series: Series::Two,
        harbour: (seed % 4 == 0).then_some(landforms[seed as usize % 3]),
        ..Wishes::default()
    };
    World::new(&format!("coast {seed}"), if seed < 40 { Wishes::default() } else { real }, false)
}

/// Round home, far to its west, and at the eastern limit.
static TRACTS: LazyLock<Vec<Tract>> = LazyLock::new(|| {
    let survey = |seed: i32| {
        let west = [-3, -3, -40, 999_994][seed as usize % 4];
        let (world, region) = (world(seed), Region { first: spot(west, -1), last: spot(west + 6, 3) });
        Tract { boards: region.boards().map(|at| (at.to_array(), world.board(at))).collect(), world, region }
    };
    (0..76).into_par_iter().map(survey).collect()
});

impl Tract {
    fn cell(&self, at: Spot) -> Option<&Cell> {
        let board = self.boards.get(&at.div_euclid(Spot::splat(BOARD)).to_array())?;
        Some(&board.cells[at.rem_euclid(Spot::splat(BOARD))])
    }

    fn cells(&self) -> impl Iterator<Item = (Spot, &Cell)> {
        self.boards
            .values()
            .flat_map(|board| Patch::BOARD.spots().map(move |at| (board.origin() + at, &board.cells[at])))
    }

    /// Each pair of neighbouring cells, both ways round, and whether a board's edge lies between them.
    fn neighbours(&self) -> impl Iterator<Item = (Spot, &Cell, Side, &Cell, bool)> {
        let board = |at: Spot| at.div_euclid(Spot::splat(BOARD));
        self.cells().flat_map(move |(at, cell)| {
            let pair = move |side: Side| {
                Some((at, cell, side, self.cell(at + side.step())?, board(at) != board(at + side.step())))
            };
            Side::ALL.into_iter().filter_map(pair)
        })
    }
}

#[test]
fn a_board_is_the_same_in_any_order_and_on_its_own() {
    for tract in TRACTS.iter().take(4) {
        for position in tract.region.boards().collect::<Vec<_>>().into_iter().rev() {
            assert_eq!(tract.world.board(position), tract.boards[&position.to_array()], "{position}");
        }
    }
}

#[test]
fn roads_and_lanes_carry_on_across_edges_at_the_same_height() {
    let mut crossings = 0;
    for tract in TRACTS.iter() {
        for (at, cell, side, next, at_edge) in tract.neighbours() {
            let ground = || tract.world.ground(at.div_euclid(Spot::splat(BOARD)))[at.rem_euclid(Spot::splat(BOARD))];
            if (cell.is_road() && next.is_road()) || (at_edge && cell.is_way() && ground().is_way()) {
                assert!(cell.leads_to(side, next), "{:?} at {at}, {side:?}", tract.world.seed);
                crossings += usize::from(at_edge);
            }
        }
    }
    assert!(crossings > 1000, "{crossings}");
}

#[test]
fn no_road_runs_into_the_sea_and_those_on_rivers_are_bridges() {
    let mut bridges = 0;
    for (at, cell) in TRACTS.iter().flat_map(Tract::cells).filter(|(_, cell)| cell.is_way()) {
        assert!(at.y > 0 && !matches!(cell.terrain, Terrain::Sea | Terrain::Beach), "{at}");
        assert!(cell.height() >= 0.5, "{at}");
        bridges += usize::from(cell.terrain == Terrain::River);
    }
    assert!(bridges > 50, "{bridges}");
}

#[test]
fn every_river_reaches_the_sea() {
    let mut rivers = 0;
    for tract in TRACTS.iter() {
        let mut open = vec![tract.region.origin()];
        let mut reached = std::collections::BTreeSet::new();
        while let Some(at) = open.pop() {
            if tract.cell(at).is_some_and(Cell::is_water) && reached.insert(at.to_array()) {
                open.extend(Side::ALL.map(|side| at + side.step()));
            }
        }
        for (at, _) in tract.cells().filter(|(_, cell)| cell.terrain == Terrain::River) {
            assert!(reached.contains(&at.to_array()), "{:?} at {at}", tract.world.seed);
            rivers += 1;
        }
    }
    assert!(rivers > 1000, "{rivers}");
}

/// If edges were special, the ground would change more often across them than between other cells.
#[test]
fn shore_height_and_fields_change_no_more_at_edges_than_elsewhere() {
    let crop = |cell: &Cell| if let Cover::Field(crop) = cell.cover { Some(crop) } else { None };
    type Differs<'a> = &'a dyn Fn(&Cell, &Cell) -> bool;
    let changes: [(&str, Differs); 3] = [
        ("shore", &|a, b| a.is_water() != b.is_water()),
        ("height", &|a, b| (a.level - b.level).abs() > 2),
        ("crop", &|a, b| crop(a).zip(crop(b)).is_some_and(|(a, b)| a != b)),
    ];
    for (name, differs) in changes {
        let mut counts = [[0.0; 2]; 2];
        for (_, cell, _, next, at_edge) in TRACTS.iter().flat_map(Tract::neighbours) {
            counts[usize::from(at_edge)][usize::from(differs(cell, next))] += 1.0;
        }
        let [inside, across] = counts.map(|[same, different]| different / (same + different));
        assert!(across < inside * 1.35, "{name}: {across} across edges, {inside} inside");
    }
}

#[test]
fn lots_stay_on_their_board_apart_and_in_their_element() {
    for board in TRACTS.iter().flat_map(|tract| tract.boards.values()) {
        for (index, lot) in board.lots.iter().enumerate() {
            let (area, id) = (lot.footprint().grown(-1e-9), || board.ids().swap_remove(index));
            assert!(Patch::BOARD.bounds().encloses(&area), "{}", id());
            assert!(board.lots[..index].iter().all(|other| !other.footprint().overlaps(&area)), "{}", id());
            let mut under = Patch::under(area).spots().map(|at| board.cells[at]);
            match lot.thing {
                Thing::Boat { .. } => assert!(under.all(|cell| cell.is_water()), "{}", id()),
                _ if lot.door().is_some() => {
                    assert!(under.all(|cell| cell.is_land() && cell.height() == lot.base), "{}", id())
                }
                _ => {}
            }
        }
    }
}

#[test]
fn every_inland_board_has_a_way() {
    for board in TRACTS.iter().flat_map(|tract| tract.boards.values()).filter(|board| board.position.y >= 0) {
        assert!(Patch::BOARD.spots().any(|at| board.cells[at].is_way()), "{}", board.position);
    }
}

#[test]
fn roads_and_rivers_come_in_their_shares() {
    const COUNT: i32 = 5000;
    let routes = world(0).routes;
    let share = |test: &dyn Fn(i32) -> bool| (1..=COUNT).filter(|&index| test(index)).count() as f64 / f64::from(COUNT);
    let column = |index: i32| routes.column(index - COUNT / 2);
    assert!((share(&|row| routes.row_road(row).is_none()) - 0.30).abs() < 0.02);
    assert!((share(&|index| column(index).road.is_none()) - 0.35).abs() < 0.02);
    assert!((share(&|index| column(index).river.is_some()) - 0.12).abs() < 0.02);
}

#[test]
fn the_far_east_is_as_varied_as_the_land_round_home() {
    let kinds = |far: bool| {
        // Only home has a landform or an event, and the first series has neither.
        let tracts = TRACTS[..40].iter().filter(|tract| (tract.region.first.x > 1000) == far);
        let lots = tracts.flat_map(|tract| tract.boards.values()).flat_map(|board| &board.lots);
        // There are more landmarks than a few tracts have ports.
        lots.filter(|lot| !matches!(lot.thing, Thing::Landmark(_)))
            .map(|lot| lot.thing.kind())
            .collect::<std::collections::BTreeSet<_>>()
    };
    // The rarest kinds may be missing from either by chance.
    let (far, home) = (kinds(true), kinds(false));
    assert!(far.len() > 35 && far.symmetric_difference(&home).count() <= 3, "{far:?}\n{home:?}");
}

#[test]
fn a_blank_world_is_plain_grass_outside_home() {
    let blank = World::new("coast 0", Default::default(), true);
    assert_eq!(blank.board(Spot::ZERO), world(0).board(Spot::ZERO));
    for board in [spot(1, 0), spot(0, -1), spot(-4, 7)].map(|position| blank.board(position)) {
        assert!(board.lots.is_empty());
        assert!(
            Patch::BOARD.spots().all(|at| board.cells[at] == Cell::bare(Terrain::Grass, board.cells[Spot::ZERO].level))
        );
    }
}
