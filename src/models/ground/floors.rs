//! The top of the land, as convex tiles.

use super::lattice::Lattice;
use crate::geom::{Bounds, Polygon, Rgb, Vec2, polygon};
use crate::grid::{BOARD, Cell, Cells, Cover, Crop, Patch, QUAY_LEVEL, Side, Spot, Terrain, Way};
use crate::models::kit::{Kit, Panel};
use crate::scene::{Coat, Role};
use crate::themes::palette::Palette;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Road,
    /// An unpaved lane.
    Track,
    Paving,
    Grass,
    Rock,
    Field(Crop),
}

pub struct Floors {
    tiles: Vec<FloorTile>,
    /// Those of each tile, apart from it so that they are quick to search.
    bounds: Vec<Bounds>,
}

struct FloorTile {
    outline: Polygon,
    surface: Surface,
    /// One of its cells, which gives its height.
    cell: (Spot, Cell),
    panel: Panel,
}

impl Surface {
    /// Water, sand and stairs have no floor of their own.
    pub fn of(cell: &Cell) -> Option<Self> {
        match (cell.way, cell.cover) {
            (Way::Road, _) => Some(Self::Road),
            (Way::Stairs, _) => None,
            (Way::Lane, Cover::Wild) => Some(Self::Track),
            (Way::Lane | Way::Square, _) | (_, Cover::Paved) => Some(Self::Paving),
            _ if !cell.is_land() => None,
            _ if cell.terrain == Terrain::Quay => Some(Self::Paving),
            _ if cell.terrain == Terrain::Rock => Some(Self::Rock),
            (_, Cover::Field(crop)) => Some(Self::Field(crop)),
            _ => Some(Self::Grass),
        }
    }

    /// Green ground pales as it rises, and so does paving, which tells one terrace from the next. In winter snow lies.
    fn weathered(self, colour: Rgb, level: i32, palette: &Palette) -> Rgb {
        let step = ((level - QUAY_LEVEL) / 4).max(0);
        match self {
            Self::Grass | Self::Field(_) | Self::Rock if palette.snow > 0.0 => colour.mix(palette.snowed(colour), 0.8),
            Self::Grass | Self::Field(_) => colour.mix(Rgb(0xf0f090), 0.055 * f64::from(step)),
            Self::Paving if step == 0 && palette.snow == 0.0 => colour.mix(Rgb(0xdcb884), 0.2).mix(Rgb(0xd0a8a0), 0.04),
            _ => colour,
        }
    }

    pub fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Road => palette.road,
            Self::Track => palette.sand.mix(palette.strata[0], 0.3),
            Self::Paving => palette.paving,
            Self::Grass => palette.grass,
            Self::Rock => palette.rock.tone(0.2),
            Self::Field(Crop::Pasture) => palette.grass.mix(Rgb(0xc8dc78), 0.45),
            Self::Field(Crop::Grain) => Rgb(0xf0cc6c),
            Self::Field(Crop::Greens) => palette.grass.mix(Rgb(0xb08858), 0.6),
            Self::Field(Crop::Flowers) => palette.grass.tone(-0.08),
            Self::Field(Crop::Ploughed) => Rgb(0xb8865c),
        }
    }
}

impl Floors {
    pub fn lay(kit: &mut Kit, lattice: &Lattice) -> Self {
        let cells = &lattice.site.board.cells;
        let outlines = Cells::from_fn(|at| Surface::of(&cells[at]).map(|_| outline(lattice, at)));
        let is_square =
            |at: Spot| outlines[at].as_ref().is_some_and(|outline| outline[..] == Patch::single(at).bounds().corners());
        let mut floors = Self { tiles: Vec::new(), bounds: Vec::new() };
        let mut laid = Cells::from_fn(|_| false);
        for at in Patch::BOARD.spots() {
            let (Some(surface), Some(outline), false) = (Surface::of(&cells[at]), &outlines[at], laid[at]) else {
                continue;
            };
            if !is_square(at) {
                convex_pieces(outline).into_iter().for_each(|piece| floors.add(kit, piece, surface, (at, cells[at])));
                continue;
            }
            // Square cells in one plane make one tile, as long and then as deep as it can be, within reason.
            const LONGEST: i32 = 6;
            let continues = |next: Spot| {
                let level_there = cells[at].height_at((next - at).as_dvec2() + 0.5);
                next.max_element() < BOARD
                    && !laid[next]
                    && is_square(next)
                    && (Surface::of(&cells[next]), cells[next].climb) == (Some(surface), cells[at].climb)
                    && (cells[next].height() - level_there).abs() < 1e-9
            };
            let mut patch = Patch::single(at);
            for side in [Side::East, Side::North] {
                while patch.size().dot(side.step()) < LONGEST && patch.beside(side).spots().all(continues) {
                    patch.end += side.step();
                }
            }
            patch.spots().for_each(|at| laid[at] = true);
            floors.add(kit, Polygon::from_slice(&patch.bounds().corners()), surface, (at, cells[at]));
        }
        floors
    }

    fn add(&mut self, kit: &mut Kit, outline: Polygon, surface: Surface, cell: (Spot, Cell)) {
        let colour = surface.weathered(surface.colour(&kit.palette), cell.1.level, &kit.palette);
        let panel = match cell.1.climb {
            None => kit.floor(&outline, cell.1.height(), colour, Role::Floor),
            Some(_) => kit.plate(
                &outline.iter().map(|&point| lift(cell, point)).collect::<Vec<_>>(),
                crate::geom::Vec3::Z,
                colour,
            ),
        };
        self.bounds.push(Bounds::of(&outline));
        self.tiles.push(FloorTile { outline, surface, cell, panel });
    }

    /// Paints as much of an outline as lies on one kind of surface.
    pub fn stain(&self, kit: &mut Kit, surface: Surface, coat: Coat, colour: Rgb, outline: &[Vec2]) {
        let bounds = Bounds::of(outline).grown(-1e-6);
        let under = self.bounds.iter().zip(&self.tiles).filter(|(around, _)| around.overlaps(&bounds));
        for (_, tile) in under.filter(|(_, tile)| tile.surface == surface) {
            kit.paint_at(
                &tile.panel,
                coat,
                surface.weathered(colour, tile.cell.1.level, &kit.palette),
                polygon::clip(outline, &tile.outline).iter().map(|&point| lift(tile.cell, point)),
            );
        }
    }
}

fn lift((at, cell): (Spot, Cell), point: Vec2) -> crate::geom::Vec3 {
    point.extend(cell.height_at(point - at.as_dvec2()))
}

fn outline(lattice: &Lattice, at: Spot) -> Polygon {
    let height = lattice.site.cell(at).height();
    let mut outline = Polygon::new();
    for side in Side::ALL {
        let edge = lattice.edge(at, side);
        outline.extend(edge[..edge.len() - 1].iter().map(|post| post.at(height)));
    }
    outline
}

/// Splits an outline, all of which can be seen from its middle, into convex wedges.
fn convex_pieces(outline: &[Vec2]) -> Vec<Polygon> {
    if polygon::is_convex(outline) {
        return vec![Polygon::from_slice(outline)];
    }
    let bounds = Bounds::of(outline);
    let middle = bounds.centre().midpoint(polygon::centre(outline));
    let mut pieces: Vec<Polygon> = Vec::new();
    for (from, to) in polygon::edges(outline) {
        match pieces.last_mut() {
            Some(wedge) if polygon::is_convex(&wedge.iter().copied().chain([to]).collect::<Polygon>()) => {
                wedge.push(to)
            }
            _ => pieces.push(Polygon::from_slice(&[middle, from, to])),
        }
    }
    pieces
}
