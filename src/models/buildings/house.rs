//! A house.

use super::dressing::{self, Dress};
use super::facade::{self, SASH, frame_of, glass, sill};
use super::roofs::Roof;
use super::{gables, manners, rooftop, shop};
use crate::geom::{Bounds, Rgb, Vec2, spread, vec2, vec3};
use crate::grid;
use crate::grid::{Building, Ridge, STOREY, Wall};
use crate::models::kit::{Frame, Kit, Panel, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{BARE_STONE, Cladding, IRON, NAVY, WHITE, nth};

/// What the seed and the theme make of a house's parameters.
struct Look {
    wall: Rgb,
    /// Window frames and door cases, which must stand out from the wall.
    trim: Rgb,
    joinery: Rgb,
    shutters: bool,
    flowers: bool,
    balcony: bool,
    dress: Dress,
    /// The side walls that a climber grows on.
    climbers: [bool; 2],
}

pub fn build(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    let (palette, mut random) = (kit.palette, seed.stream("look"));
    let wall = nth(palette.scheme.walls, building.hue);
    if let Some(build) = manners::builder(kit.locale.manner) {
        return build(kit, building, size, wall, seed);
    }
    let stands_out = |paint: &Rgb| paint.oklab().0.distance(wall.oklab().0) > 0.14;
    let joinery =
        Some(random.pick(palette.joinery)).filter(stands_out).unwrap_or(if stands_out(&NAVY) { NAVY } else { WHITE });
    let is_white = wall.channels().into_iter().all(|channel| channel > 0xd8);
    let look = Look {
        wall,
        trim: match palette.cladding {
            _ if wall.oklab().lightness() < 0.92 => WHITE,
            Cladding::Plaster => palette.stone.tone(0.1),
            _ => joinery.tone(0.5),
        },
        joinery,
        shutters: random.chance(palette.shutters + if is_white { 0.3 } else { 0.0 })
            && size.x / f64::from(building.bays) > 0.36,
        flowers: random.chance(0.45) && palette.snow == 0.0,
        balcony: random.chance(palette.balconies) && building.storeys > 1,
        dress: if kit.near() { Dress::choose(kit, building, wall, &mut random) } else { Dress::Plain },
        climbers: [0, 1].map(|hand| {
            let likelihood = if building.buried[hand] == [0; 2] { 0.3 } else { 0.6 };
            kit.near() && palette.snow == 0.0 && building.party_walls[hand] == 0 && random.chance(likelihood)
        }),
    };

    let body = kit.block(centred(size.x), centred(size.y), [0.0, building.eaves()], wall);
    kit.omit(body.top());
    roof(kit, building, size, &look, seed);
    let walls = Wall::ALL.map(|wall| kit.panel(body.side(wall as usize)));
    if !kit.mid() {
        return facade::lights_only(kit, building, &walls, wall, seed);
    }
    for (wall, panel) in Wall::ALL.into_iter().zip(&walls) {
        kit.band(panel, Coat::Wash, look.wall.mix(palette.stone, 0.6).tone(-0.1), [0.0, 0.07]);
        clad(kit, panel, &look, seed.at(wall as i32, 0));
        match look.dress {
            Dress::HalfTimbered(colour) => {
                dressing::timbers(kit, panel, building.bays_in(wall), building.storeys, colour)
            }
            Dress::Quoined(colour) => kit.quoins(panel, colour),
            Dress::Plain | Dress::Hung(_) => mouldings(kit, panel, &look),
        }
    }
    if kit.near() {
        flanks(kit, building, &walls, &look, seed);
        lanterns(kit, building, size, &walls, seed);
    }
    windows(kit, building, size, &walls, &look, seed);
    kit.door(&walls[2], sill(building, Wall::Back, &walls[2], building.door, 0).x, look.trim, look.joinery);
    let door = sill(building, Wall::Front, &walls[0], building.door, 0).x;
    kit.within(frame_of(Wall::Front, size), |kit| match building.trade {
        Some(trade) => shop::front(kit, &walls[0], door, trade, seed),
        None => {
            kit.door(&walls[0], door, look.trim, look.joinery);
            if kit.near() {
                kit.block(about(door, 0.13), [-0.05, 0.0], [0.0, 0.03], palette.stone);
            }
        }
    });
}

/// Side walls have fewer windows, so there is room for a climber, a sign or a pipe.
fn flanks(kit: &mut Kit, building: &Building, walls: &[Panel; 4], look: &Look, seed: Seed) {
    let mut random = seed.stream("flanks");
    for (hand, wall) in [Wall::Left, Wall::Right].into_iter().enumerate() {
        let panel = &walls[wall as usize];
        if look.climbers[hand] {
            let sills = building
                .wall_windows()
                .filter(|window| window.wall == wall)
                .map(|window| sill(building, wall, panel, window.bay, window.storey));
            let windows =
                Vec::from_iter(sills.map(|at| Bounds::around(at + Vec2::Y * SASH.y / 2.0, SASH / 2.0 + 0.025)));
            let across = if building.side_bays == 2 { 0.5 } else { random.pick(&[0.16, 0.84]) };
            dressing::climber(kit, panel, panel.width * across, &windows, &mut random);
        } else if has_roundel(building, panel, look, hand) {
            dressing::roundel(kit, panel, vec2(panel.width / 2.0, building.eaves() - 0.34), look.wall, &mut random);
        } else if look.dress == Dress::Plain && kit.palette.cladding != Cladding::Boards {
            dressing::downpipe(kit, panel, wall, look.wall.mix(IRON, 0.55));
        }
    }
}

/// A shop's sign goes between the two top windows of a side wall, which then have no room for shutters.
fn has_roundel(building: &Building, panel: &Panel, look: &Look, hand: usize) -> bool {
    const NARROWEST: f64 = 1.26;
    let hidden = building.party_walls[hand].max(building.buried[hand][0]).max(building.buried[hand][1]);
    building.trade.is_some()
        && building.side_bays == 2
        && hidden < building.storeys
        && panel.width > NARROWEST
        && !matches!(look.dress, Dress::HalfTimbered(_))
}

/// At some doors, and most often at the back, where no street lamp reaches. A shop has its window.
fn lanterns(kit: &mut Kit, building: &Building, size: Vec2, walls: &[Panel; 4], seed: Seed) {
    let mut random = seed.stream("lanterns");
    for wall in [Wall::Front, Wall::Back] {
        if random.chance(if wall == Wall::Back {
            0.6
        } else if building.trade.is_none() {
            0.45
        } else {
            0.0
        }) {
            let door = sill(building, wall, &walls[wall as usize], building.door, 0).x;
            kit.within(frame_of(wall, size), |kit| dressing::door_lantern(kit, door, size.x));
        }
    }
}

/// The grain of a wall or a gable.
fn clad(kit: &mut Kit, panel: &Panel, look: &Look, seed: Seed) {
    match kit.palette.cladding {
        Cladding::Boards if kit.near() => kit.courses(panel, look.wall.tone(-0.12), 0.085),
        Cladding::Rubble if kit.near() && look.wall == BARE_STONE => {
            kit.speckle(panel, look.wall, vec2(0.17, 0.09), 0.4, &mut seed.stream("rubble"));
        }
        _ => {}
    }
}

/// Corner boards on timber; a string course and a cornice on plaster.
fn mouldings(kit: &mut Kit, panel: &Panel, look: &Look) {
    match kit.palette.cladding {
        Cladding::Boards => {
            for u in [[0.0, 0.04], [panel.width - 0.04, panel.width]] {
                kit.rect(panel, Coat::Frame, look.trim, u, [0.07, panel.height]);
            }
        }
        Cladding::Plaster | Cladding::Stucco if kit.near() && panel.height > 2.0 * STOREY => {
            kit.band(panel, Coat::Joint, look.wall.tone(0.55), about(STOREY + 0.07, 0.014));
            kit.band(panel, Coat::Joint, look.wall.tone(0.55), [panel.height - 0.04, panel.height]);
        }
        _ => {}
    }
}

fn windows(kit: &mut Kit, building: &Building, size: Vec2, walls: &[Panel; 4], look: &Look, seed: Seed) {
    let (mut lights, mut flowers) = (seed.stream("lights"), seed.stream("flowers"));
    for window in building.wall_windows() {
        let panel = &walls[window.wall as usize];
        let at = sill(building, window.wall, panel, window.bay, window.storey);
        kit.window(panel, at, SASH, look.trim, glass(&mut lights));
        let hand = usize::from(window.wall == Wall::Right);
        let is_street_side = matches!(window.wall, Wall::Front | Wall::Back);
        let is_open = is_street_side || (building.party_walls[hand] == 0 && building.buried[hand] == [0; 2]);
        if look.shutters
            && (is_street_side || !(look.climbers[hand] || has_roundel(building, panel, look, hand)))
            && kit.near()
        {
            kit.shutters(panel, at, look.joinery);
        }
        if kit.near() && look.flowers && !(look.balcony && is_street_side) && is_open && window.storey == 1 {
            kit.within(frame_of(window.wall, size), |kit| kit.window_box(at, &mut flowers));
        }
    }
    if look.balcony && kit.near() {
        let floor = f64::from(building.storeys - 1).min(2.0) * STOREY + 0.15;
        // White rails would vanish against pale boards.
        let is_white = kit.palette.cladding == Cladding::Boards && look.wall.oklab().lightness() < 0.8;
        let rail = if is_white { WHITE } else { look.joinery.mix(IRON, 0.4) };
        for wall in [Wall::Front, Wall::Back] {
            kit.within(frame_of(wall, size), |kit| kit.balcony([0.1, size.x - 0.1], floor, rail));
        }
    }
}

fn roof(kit: &mut Kit, building: &Building, size: Vec2, look: &Look, seed: Seed) {
    let (mut random, mut lights) = (seed.stream("roof"), seed.stream("attic lights"));
    let runs_along = building.ridge == Ridge::Along;
    let size_under = if runs_along { vec2(size.y, size.x) } else { size };
    let pitch = match building.roof {
        // On a shallower roof, the dormers of the far slope would stick up over the ridge.
        _ if building.dormers > 0 => kit.palette.pitch.max(0.6),
        grid::Roof::Hipped => kit.palette.pitch * 0.8,
        _ if runs_along => kit.palette.pitch * 0.8,
        _ => kit.palette.pitch * random.range(0.95, 1.12),
    };
    let is_gabled = building.gable_windows() > 0 && !runs_along;
    let roof = Roof {
        size: size_under,
        eaves: building.eaves(),
        rise: size_under.x * if is_gabled { pitch.max(0.44) } else { pitch },
        // Close up, two roofs of one tile would run together.
        colour: nth(kit.palette.scheme.roofs, building.roof_hue).tone(if kit.near() {
            0.05 * f64::from(building.hue % 4) - 0.09
        } else {
            0.0
        }),
        edge: WHITE,
        seed,
    };
    let [left, right] = building.open_ends();
    let (front, free) =
        if runs_along { (-Vec2::X, [left, true, right, true]) } else { (-Vec2::Y, [true, right, true, left]) };

    kit.within(Frame::HERE.facing(front), |kit| {
        match building.roof {
            grid::Roof::Flat | grid::Roof::Vaulted | grid::Roof::Domed => {
                return rooftop::terrace(kit, size_under, roof.eaves, look.wall, &mut random);
            }
            grid::Roof::Hipped => roof.hipped_over(kit, free.map(|free| if free { 0.055 } else { 0.0 })),
            grid::Roof::Pitched | grid::Roof::Ridged => {
                let gables = gables::roofed(kit, &roof, building.gable, look.wall, free);
                for (gable, is_open) in gables.into_iter().zip(building.open_ends()) {
                    if building.gable == grid::Gable::Plain && kit.mid() {
                        if !matches!(look.dress, Dress::Hung(_)) {
                            clad(kit, &gable, look, seed);
                        }
                        dressing::gable(kit, &gable, look.dress);
                    }
                    if runs_along && is_open && kit.mid() {
                        let radius = (roof.rise * 0.2).min(0.085);
                        kit.oculus(
                            &gable,
                            vec2(gable.width / 2.0, roof.rise * 0.4),
                            radius,
                            look.trim,
                            glass(&mut lights),
                        );
                    } else if is_gabled && kit.mid() {
                        kit.window(
                            &gable,
                            vec2(gable.width / 2.0, 0.08),
                            vec2(0.14, (roof.rise * 0.36).min(0.22)),
                            look.trim,
                            glass(&mut lights),
                        );
                    }
                }
            }
        }
        if !kit.near() {
            return;
        }
        for y in spread(-size_under.y / 2.0, size_under.y / 2.0, building.dormers.into()) {
            [-1.0, 1.0]
                .into_iter()
                .for_each(|side| rooftop::dormer(kit, &roof, side, y, WHITE, facade::glass(&mut lights)));
        }
        if building.chimney {
            let x = if runs_along { 0.0 } else { random.pick(&[-0.17, 0.17]) };
            let reach = if building.roof == grid::Roof::Hipped {
                0.15
            } else {
                size_under.y / 2.0 - if runs_along { 0.14 } else { 0.35 }
            };
            let foot = vec3(x, random.pick(&[-reach, reach]), roof.height_at(x.abs() + 0.2));
            let [brick, cream] = [Rgb(0xc4765a), Rgb(0xf0dcc0)];
            let colour = random.pick(&[brick, cream, look.wall]);
            // One of the roof's own colour would leave its pots hanging in the air.
            let colour = if colour.oklab().0.distance(roof.colour.oklab().0) < 0.13 { cream } else { colour };
            rooftop::chimney(kit, foot, roof.height_at(x * 0.5), colour, random.chance(0.13));
        }
    });
}
