//! The cells as coloured tiles, for the overlays and the minimap.

use super::board_cache::BoardCache;
use crate::city::{City, MOST_LAND_VALUE};
use crate::export::Format;
use crate::geom::{Bounds, Rgb};
use crate::grid::{Board, Cell, MapMark, Patch, Spot, Terrain, Way, Zone};
use crate::recipe::{Correction, Overlay, Recipe};
use crate::render::{Camera, MapTile, Overlays};

/// For no utility, one and both.
const COVERAGE: [Rgb; 3] = [Rgb(0xf02828), Rgb(0xffb000), Rgb(0x10c050)];
/// From the least to the most.
const LAND_VALUE: [Rgb; 3] = [Rgb(0xfffce8), Rgb(0xff8c20), Rgb(0x7010a0)];
const UNZONED: Rgb = Rgb(0xf4f0e8);

/// What the colours of a city's overlays mean.
pub fn key() -> [(Overlay, Vec<(&'static str, Rgb)>); 3] {
    let zones = [
        ("homes", Zone::Residential),
        ("shops", Zone::Commercial),
        ("works", Zone::Industrial),
        ("no zone", Zone::None),
    ];
    [
        (Overlay::Zones, zones.map(|(name, zone)| (name, zone.colour().unwrap_or(UNZONED))).into()),
        (Overlay::Coverage, ["neither", "just one", "both"].into_iter().zip(COVERAGE).collect()),
        (Overlay::LandValue, ["cheap", "middling", "dear"].into_iter().zip(LAND_VALUE).collect()),
    ]
}

pub fn collect(recipe: &Recipe, cache: &BoardCache, visible: &[Spot], camera: &Camera) -> Overlays {
    let origin = cache.region.origin();
    let mut overlays = Overlays::default();
    if recipe.shows(Overlay::Grid) {
        overlays.tinted = visible.iter().flat_map(|&position| cells(cache.board(position), origin)).collect();
    }
    overlays.readings = readings(recipe, cache, visible);
    overlays.lie_on_ground = recipe.allows(Correction::GroundTint, Format::Svg) && overlays.readings_show(camera);
    if recipe.shows(Overlay::Zones) {
        overlays.roof_marks = visible.iter().flat_map(|&position| zoned(cache.board(position), origin)).collect();
    }
    if recipe.shows(Overlay::Minimap) {
        (overlays.minimap, overlays.landmarks) = minimap(cache);
    }
    overlays
}

/// The ground from above, and what stands on it.
pub fn minimap(cache: &BoardCache) -> (Vec<MapTile>, Vec<MapTile>) {
    let (boards, origin) = (cache.plan_all(), cache.region.origin());
    let ground = boards.iter().flat_map(|board| cells(board, origin));
    (ground.collect(), boards.iter().flat_map(|board| buildings(board, origin)).collect())
}

fn cells(board: &Board, origin: Spot) -> impl Iterator<Item = MapTile> {
    Patch::BOARD.spots().map(move |at| {
        let cell = &board.cells[at];
        MapTile {
            area: Patch::single(board.origin() - origin + at).bounds(),
            height: cell.height(),
            colour: tint(cell),
        }
    })
}

/// The city builder's overlays, on land. Each one that is shown lies inside the last, so that all can be read.
fn readings(recipe: &Recipe, cache: &BoardCache, visible: &[Spot]) -> Vec<Vec<MapTile>> {
    const INSET: f64 = 0.14;
    type Tint = fn(Option<&City>, Spot, &Cell) -> Option<Rgb>;
    let layers: [(bool, Tint); 3] = [
        (recipe.shows(Overlay::LandValue), |city, at, _| city?.land_value(at).map(value_tint)),
        (recipe.shows(Overlay::Coverage), |city, at, _| {
            city?.utilities_at(at).map(|count| COVERAGE[usize::from(count)])
        }),
        (recipe.shows(Overlay::Zones), |_, _, cell| cell.zone.colour().or(Some(UNZONED))),
    ];
    let layer = |(depth, (_, tint)): (usize, (bool, Tint))| {
        let boards = visible.iter().map(|&position| cache.board(position));
        let cells = boards.flat_map(|board| Patch::BOARD.spots().map(|at| (board.origin() + at, &board.cells[at])));
        let tile = |(at, cell): (Spot, &Cell)| {
            let area = Patch::single(at - cache.region.origin()).bounds().grown(-INSET * depth as f64);
            Some(MapTile { area, height: cell.height(), colour: tint(recipe.city(), at, cell)? })
        };
        cells.filter(|(_, cell)| cell.is_land()).filter_map(tile).collect()
    };
    layers.into_iter().filter(|&(is_shown, _)| is_shown).enumerate().map(layer).collect()
}

/// The middle of each building that stands in a zone, in that zone's colour.
fn zoned(board: &Board, origin: Spot) -> impl Iterator<Item = MapTile> {
    board.lots.iter().filter(|lot| lot.building().is_some()).filter_map(move |lot| {
        let area = Bounds::around((board.origin() - origin).as_dvec2() + lot.centre, lot.size / 2.0);
        Some(MapTile { area, height: lot.base, colour: board.cells[lot.cell()].zone.colour()? })
    })
}

fn value_tint(value: u8) -> Rgb {
    let [cheap, middling, dear] = LAND_VALUE;
    match 2.0 * f64::from(value) / f64::from(MOST_LAND_VALUE) {
        low @ ..1.0 => cheap.mix(middling, low),
        high => middling.mix(dear, high - 1.0),
    }
}

fn buildings(board: &Board, origin: Spot) -> impl Iterator<Item = MapTile> {
    let shift = (board.origin() - origin).as_dvec2();
    board.lots.iter().filter_map(move |lot| {
        let colour = match lot.describe().map_mark? {
            MapMark::Building => Rgb(0xd9744c),
            MapMark::Sight => Rgb(0xa83444),
            MapMark::Works => Rgb(0xc9ab88),
        };
        let area = lot.footprint().grown(-0.06);
        Some(MapTile { area: Bounds::new(area.min + shift, area.max + shift), height: lot.base, colour })
    })
}

fn tint(cell: &Cell) -> Rgb {
    Rgb(match (cell.way, cell.terrain) {
        (Way::Road, _) => 0x77758a,
        (_, Terrain::Sea) => 0x2f9cc4,
        (_, Terrain::River) => 0x5cc4d0,
        (_, Terrain::Beach) => 0xf9dc8c,
        (_, Terrain::Quay) => 0xd8bc94,
        (_, Terrain::Rock) => 0xa89080,
        (Way::None, Terrain::Grass) => 0x88bc58,
        (_, Terrain::Grass) => 0xf0e2c4,
    })
}
