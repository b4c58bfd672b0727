//! What must hold of every district, on many seeds.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::wishes::wished;
use crate::geom::steps;
use crate::grid::{Board, Cell, Cells, Cover, Keyword, Lot, Patch, Roof, Side, Spot, Terrain, Thing, Way};
use crate::themes::Theme;
use crate::world::World;

type Districts = LazyLock<Vec<(World, Board)>>;

/// Those of the seeds from `0` on, in each series, and as many with random wishes.
static DISTRICTS: Districts = LazyLock::new(|| plan(|seed| World::new(&seed.to_string(), Default::default(), false)));
static REAL: Districts = LazyLock::new(|| plan(|seed| super::real_town(&seed.to_string()).world()));
static WISHED: Districts = LazyLock::new(|| plan(|number| wished(number).world()));

/// 500 districts, or as many as `DISTRICTS` says.
fn plan(world: fn(u32) -> World) -> Vec<(World, Board)> {
    let count = std::env::var("DISTRICTS").map_or(500, |count| count.parse().unwrap());
    (0..count).into_par_iter().map(world).map(|world| (world.clone(), world.board(Spot::ZERO))).collect()
}

/// Fails with the first fault of each district that has one.
fn assert_faultless(fault: impl Fn(&Board) -> Option<String>) {
    let numbered = [&DISTRICTS, &REAL, &WISHED].into_iter().flat_map(|districts| districts.iter().enumerate());
    let describe = |(number, (world, board)): (usize, &(World, Board))| {
        Some(format!("{number}: {}, with {:?}", fault(board)?, world.wishes))
    };
    let faults: Vec<String> = numbered.filter_map(describe).collect();
    assert!(faults.is_empty(), "{} districts are at fault:\n{}", faults.len(), faults.join("\n"));
}

/// Fails unless every lot passes a test.
fn assert_of_lots(test: impl Fn(&Board, &Lot) -> bool) {
    assert_faultless(|board| Some(board.ids().swap_remove(board.lots.iter().position(|lot| !test(board, lot))?)));
}

/// Whether all the cells under a lot are on the board and pass a test.
fn lies_on(board: &Board, lot: &Lot, test: impl Fn(&Cell) -> bool) -> bool {
    Patch::under(lot.footprint()).spots().all(|at| board.cells.get(at).is_some_and(&test))
}

/// A cell that passes `test`, but can't be reached from the first such by walking on such cells.
fn cut_off(board: &Board, test: fn(&Cell) -> bool) -> Option<Spot> {
    let mut wanted = Patch::BOARD.spots().filter(|&at| test(&board.cells[at]));
    let mut open = vec![wanted.next().expect("a district has roads")];
    let mut reached = Cells::from_fn(|at| at == open[0]);
    while let Some(at) = open.pop() {
        for side in Side::ALL {
            let is_bridged = board.cells.get(at + side.step()).is_some_and(|cell| cell.cover == Cover::Archway);
            let next = at + side.step() * if is_bridged && !board.cells[at].is_road() { 2 } else { 1 };
            let leads = board.cells.get(next).is_some_and(|cell| test(cell) && board.cells[at].leads_to(side, cell));
            if leads && !std::mem::replace(&mut reached[next], true) {
                open.push(next);
            }
        }
    }
    wanted.find(|&at| !reached[at])
}

#[test]
fn every_district_has_every_landmark() {
    assert_faultless(|board| {
        let kinds = ["market", "crane", "breakwater", "lighthouse", "warehouse", "house", "boat", "tree", "car"];
        let missing = kinds.into_iter().find(|&kind| board.lots.iter().all(|lot| lot.thing.kind() != kind));
        missing.map(|kind| format!("no {kind}"))
    });
}

#[test]
fn every_district_has_beach_and_quay() {
    assert_faultless(|board| {
        let lacks = |terrain: &Terrain| Patch::BOARD.spots().all(|at| board.cells[at].terrain != *terrain);
        [Terrain::Sea, Terrain::Beach, Terrain::Quay].into_iter().find(lacks).map(|terrain| format!("no {terrain:?}"))
    });
}

#[test]
fn the_roads_connect_and_so_do_all_the_ways() {
    assert_faultless(|board| cut_off(board, Cell::is_road).map(|at| format!("the road at {at} is cut off")));
    assert_faultless(|board| cut_off(board, Cell::is_way).map(|at| format!("the way at {at} is cut off")));
}

#[test]
fn a_footbridge_has_a_way_at_each_end() {
    assert_faultless(|board| {
        let is_footway = |at: Spot| board.cells.get(at).is_some_and(|cell| cell.is_way() && !cell.is_road());
        let joins =
            |at: Spot| [Spot::X, Spot::Y].into_iter().any(|step| is_footway(at + step) && is_footway(at - step));
        Patch::BOARD.spots().find(|&at| board.cells[at].cover == Cover::Archway && !joins(at)).map(|at| at.to_string())
    });
}

#[test]
fn no_footprints_overlap() {
    assert_faultless(|board| {
        let areas: Vec<_> = board.lots.iter().map(|lot| lot.footprint().grown(-1e-9)).collect();
        let mut pairs = (0..areas.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let (one, other) = pairs.find(|&(one, other)| areas[one].overlaps(&areas[other]))?;
        Some(format!("{} overlaps {}", board.ids()[one], board.ids()[other]))
    });
}

#[test]
fn buildings_stand_on_dry_level_ground_and_off_the_ways() {
    assert_of_lots(|board, lot| {
        lot.door().is_none()
            || lies_on(board, lot, |cell| cell.is_land() && !cell.is_way() && cell.height() == lot.base)
    });
}

#[test]
fn a_light_on_a_headland_has_land_under_all_of_it() {
    assert_of_lots(|board, lot| {
        !matches!(lot.thing, Thing::Lighthouse { approach: None, .. }) || lies_on(board, lot, Cell::is_land)
    });
}

#[test]
fn no_islet_is_cut_by_the_edge_of_the_board() {
    assert_of_lots(|board, lot| {
        let mut round = Patch::under(lot.footprint()).grown(2).on_board().spots();
        !matches!(lot.thing, Thing::Lighthouse { .. })
            || round.all(|at| Patch::BOARD.grown(-1).contains(at) || board.cells[at].terrain != Terrain::Rock)
    });
}

#[test]
fn no_speck_of_land_stands_alone_in_the_sea() {
    assert_faultless(|board| {
        let is_alone =
            |at: Spot| Side::ALL.iter().all(|side| board.cells.get(at + side.step()).is_none_or(Cell::is_water));
        Patch::BOARD.spots().find(|&at| !board.cells[at].is_water() && is_alone(at)).map(|at| at.to_string())
    });
}

#[test]
fn water_lies_at_sea_level_unless_it_is_bridged() {
    let is_raised = |cell: &Cell| cell.is_water() && !cell.is_way() && cell.level != 0;
    assert_faultless(|board| Some(Patch::BOARD.spots().find(|&at| is_raised(&board.cells[at]))?.to_string()));
}

#[test]
fn cranes_stand_on_the_quay() {
    assert_of_lots(|board, lot| {
        !matches!(lot.thing, Thing::Crane { .. }) || lies_on(board, lot, |cell| cell.terrain == Terrain::Quay)
    });
}

#[test]
fn no_boat_is_aground() {
    assert_of_lots(|board, lot| {
        !matches!(lot.thing, Thing::Boat { .. } | Thing::Buoy { .. })
            || (lot.base == 0.0 && lies_on(board, lot, Cell::is_water))
    });
}

#[test]
fn cars_stand_on_roads() {
    assert_of_lots(|board, lot| {
        lot.thing != Thing::Car || lies_on(board, lot, |cell| cell.is_road() && cell.height() == lot.base)
    });
}

#[test]
fn every_door_opens_on_a_level_way() {
    assert_of_lots(|board, lot| {
        lot.door().is_none_or(|door| {
            let outside = board.cells.get((door + lot.front * 0.5).floor().as_ivec2());
            outside.is_some_and(|cell| cell.is_way() && cell.climb.is_none() && cell.height() == lot.base)
        })
    });
}

#[test]
fn nothing_blocks_a_door() {
    assert_of_lots(|board, lot| {
        let is_clear = |point| board.lots.iter().all(|other| !other.footprint().grown(0.03).contains(point));
        lot.door().is_none_or(|door| [0.05, 0.15, 0.25, 0.35].into_iter().all(|step| is_clear(door + lot.front * step)))
    });
}

#[test]
fn no_bunting_runs_through_a_stall_or_a_tree() {
    assert_of_lots(|board, lot| {
        let Thing::Lamp { bunting_to: Some(to) } = lot.thing else { return true };
        let mut obstacles = board.lots.iter().filter(|other| matches!(other.thing, Thing::Stall | Thing::Tree(_)));
        obstacles.all(|other| steps(0.0, 1.0, 30).all(|along| !other.overhang().contains(lot.centre + to * along)))
    });
}

#[test]
fn ids_are_unique() {
    assert_faultless(|board| {
        let mut seen = BTreeSet::new();
        board.ids().into_iter().find(|id| !seen.insert(id.clone()))
    });
}

#[test]
fn every_theme_and_every_kind_of_roof_occurs() {
    for theme in [Theme::Hanseatic, Theme::Nordic, Theme::Cornish, Theme::Mediterranean] {
        assert!(DISTRICTS.iter().filter(|(world, _)| world.theme == theme).count() > 80, "{theme:?}");
    }
    for roof in [Roof::Flat, Roof::Pitched, Roof::Hipped, Roof::Ridged] {
        let has_it = |board: &Board| board.lots.iter().filter_map(Lot::building).any(|building| building.roof == roof);
        assert!(DISTRICTS.iter().filter(|(_, board)| has_it(board)).count() > 50, "{roof:?}");
    }
}

#[test]
fn every_landmark_and_every_sight_occurs() {
    let kinds = [
        "church",
        "tower",
        "fort",
        "windmill",
        "cathedral",
        "palace",
        "observatory",
        "basilica",
        "rotunda",
        "pagoda",
        "temple",
        "column",
        "arch",
        "glasshouse",
        "belvedere",
        "arena",
        "mosque",
        "linden",
        "wheel",
        "bridge",
        "beacon",
        "stacks",
        "battery",
    ];
    for kind in kinds {
        let count = DISTRICTS.iter().filter(|(_, board)| board.lots.iter().any(|lot| lot.thing.kind() == kind)).count();
        assert!((1..50).contains(&(count * 100 / DISTRICTS.len())), "{kind}: {count}");
    }
}

#[test]
fn no_district_is_a_mere_village() {
    assert_faultless(|board| {
        let (houses, boats) = (
            board.lots.iter().filter_map(Lot::building).count(),
            board.lots.iter().filter(|lot| lot.thing.kind() == "boat").count(),
        );
        // A fjord's walls take half of its ground.
        let is_a_fjord = board.lots.iter().any(|lot| lot.thing.kind() == "waterfall");
        (houses < if is_a_fjord { 7 } else { 11 } || boats < 3).then(|| format!("{houses} buildings and {boats} boats"))
    });
}

#[test]
fn every_harbour_has_room() {
    assert_faultless(|board| {
        let water = Patch::BOARD.spots().filter(|&at| board.cells[at].is_water()).count();
        (water < 60).then(|| format!("{water} cells of water"))
    });
}

#[test]
fn a_ship_lies_by_the_crane_unless_once_in_a_thousand_an_islet_takes_her_berth() {
    let all = Vec::from_iter([&DISTRICTS, &REAL, &WISHED].into_iter().flat_map(|districts| districts.iter()));
    let has_none = |board: &Board| {
        let of_kind = |kind| board.lots.iter().filter(move |lot| lot.thing.kind() == kind);
        let is_served =
            |ship: &Lot| ship.size.y > 1.5 && of_kind("crane").any(|crane| crane.centre.distance(ship.centre) < 3.5);
        !of_kind("boat").any(is_served)
    };
    let idle = all.iter().filter(|(_, board)| has_none(board));
    let forms = Vec::from_iter(idle.map(|(world, _)| world.routes.home_layout.form.word()));
    assert!(forms.len() * 1000 <= all.len() && forms.iter().all(|&form| form == "islet"), "{forms:?}");
}

#[test]
fn no_tree_stands_right_behind_a_lighthouse() {
    assert_of_lots(|board, lot| {
        let trees = board.lots.iter().filter(|other| matches!(other.thing, Thing::Tree(_)));
        !matches!(lot.thing, Thing::Lighthouse { .. })
            || trees.map(|tree| tree.centre - lot.centre).all(|gap| gap.length() > 4.0 || (gap.y - gap.x).abs() > 1.0)
    });
}

#[test]
fn many_districts_have_a_grove_and_many_have_none() {
    let is_great_tree = |lot: &&Lot| matches!(lot.thing, Thing::Tree(_)) && lot.size.x > 0.95;
    let wooded = DISTRICTS.iter().filter(|(_, board)| board.lots.iter().filter(is_great_tree).count() > 1).count();
    assert!((30..70).contains(&(wooded * 100 / DISTRICTS.len())), "{wooded}");
}

/// An inner cell that passes a test, but that the sea can't reach by way of such cells.
fn landlocked(board: &Board, test: fn(&Cell) -> bool) -> Option<Spot> {
    let (mut open, mut reached) = (vec![Spot::ZERO], Cells::from_fn(|_| false));
    while let Some(at) = open.pop() {
        if board.cells.get(at).is_some_and(test) && !std::mem::replace(&mut reached[at], true) {
            open.extend(Side::ALL.map(|side| at + side.step()));
        }
    }
    Patch::BOARD.grown(-1).spots().find(|&at| test(&board.cells[at]) && !reached[at])
}

#[test]
fn all_water_and_all_sand_is_open_to_the_sea() {
    assert_faultless(|board| landlocked(board, Cell::is_water).map(|at| format!("a puddle at {at}")));
    let is_low = |cell: &Cell| cell.is_water() || cell.terrain == Terrain::Beach;
    assert_faultless(|board| landlocked(board, is_low).map(|at| format!("a pit at {at}")));
}

#[test]
fn no_two_doors_share_an_address_and_neighbours_share_a_street() {
    for (world, board) in DISTRICTS.iter().take(100).chain(REAL.iter().take(100)) {
        let dossiers = world.dossiers(board);
        let fact = |lot: usize, key| dossiers[lot].get(key).map(ToString::to_string);
        let mut seen = BTreeSet::new();
        for (index, lot) in board.lots.iter().enumerate().filter(|(_, lot)| lot.building().is_some()) {
            assert!(seen.insert(fact(index, "address").unwrap()), "{:?}", dossiers[index]);
            let adjoins = |other: &Lot| {
                let step = other.centre - lot.centre;
                (other.building().is_some() && (other.front, other.base) == (lot.front, lot.base))
                    && step.dot(lot.front).abs() < 0.3
                    && step.length() < (lot.size.x + other.size.x) / 2.0 + 0.1
            };
            for other in (0..index).filter(|&other| adjoins(&board.lots[other])) {
                assert_eq!(fact(index, "street"), fact(other, "street"));
            }
        }
    }
}

#[test]
fn every_gap_in_a_dossier_is_filled() {
    for (world, board) in DISTRICTS.iter().chain(REAL.iter()) {
        for (key, fact) in world.dossiers(board).iter().flat_map(|dossier| dossier.facts()) {
            let text = fact.to_string();
            assert!(!text.is_empty() && !text.contains(['{', '}', '*']), "{key}: {text}");
        }
    }
}

#[test]
fn no_breakwater_runs_alongside_a_quay() {
    assert_of_lots(|board, lot| {
        let flanks = [-0.5, 0.5].map(|hand| (lot.centre + lot.front.perp() * hand).floor().as_ivec2());
        let is_quay = |at: Spot| board.cells.get(at).is_some_and(|cell| cell.terrain == Terrain::Quay);
        !matches!(lot.thing, Thing::Breakwater { .. }) || !flanks.into_iter().any(is_quay)
    });
}

#[test]
fn nothing_stands_on_stairs() {
    assert_of_lots(|board, lot| {
        let is_on_stairs = |at: Spot| board.cells.get(at).is_some_and(|cell| cell.way == Way::Stairs);
        !Patch::under(lot.footprint()).spots().any(is_on_stairs)
    });
}
