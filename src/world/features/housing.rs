//! Warehouses by the water, and houses in rows along the ways.

use crate::geom::{Vec2, smoothstep, vec2};
use crate::grid::{
    Board, Building, Cover, Gable, Lot, Patch, QUAY_LEVEL, Ridge, Roof, STOREY, Side, Spot, Thing, Trade, Way, Zone,
};
use crate::random::Stream;
use crate::themes::ThemeRules;
use crate::world::planning::choose::{Choose, when};
use crate::world::planning::plan::{Plan, middle};

/// The gap between a front wall and its way, and at each end of a row.
const SETBACK: f64 = 0.05;
/// Further than this from a town's heart, in cells, rows give way to cottages.
const OUTSKIRTS: f64 = 9.5;
/// A town with fewer than this builds on poorer plots too.
const FEWEST_HOUSES: usize = 22;
/// Of a house of two storeys.
const LOW_EAVES: f64 = 2.0 * STOREY;
pub const TRADES: [Trade; 7] =
    [Trade::Baker, Trade::Chandler, Trade::Fishmonger, Trade::Inn, Trade::Cafe, Trade::Grocer, Trade::Bookseller];

/// A warehouse or two, as near the crane yard as they can be.
pub fn warehouses(plan: &mut Plan, yard: Vec2) {
    // Costs are in cells of distance.
    const UPHILL: f64 = 3.0;
    const BACK_TO_THE_SEA: f64 = 3.0;
    const HIDES_A_SIGHT: f64 = 12.0;
    const MOST_FOR_A_SECOND: f64 = 6.5;
    let mut random = plan.stream("warehouses");
    for number in 0..random.pick(&[1, 2, 2]) {
        let cost = |&(patch, front): &(Patch, Side)| {
            let is_uphill = plan.board.cells[patch.min].level > QUAY_LEVEL;
            patch.bounds().centre().distance(yard)
                + (when(is_uphill, UPHILL) + when(!Side::SEAWARD.contains(&front), BACK_TO_THE_SEA))
                + when(plan.composition.is_spoilt_by(&plan.massing(patch, 1.5)), HIDES_A_SIGHT)
        };
        let plots = plan.plots(Spot::splat(2), &Side::ALL).filter(|(patch, _)| !plan.hides_water(*patch));
        let Some((patch, front)) = plots.cheapest(cost).filter(|plot| number == 0 || cost(plot) < MOST_FOR_A_SECOND)
        else {
            return;
        };

        let roof = random.pick(&[if number == 0 { Roof::Ridged } else { Roof::Pitched }, Roof::Pitched, Roof::Hipped]);
        let building = Building {
            roof,
            gable: if roof == Roof::Hipped { Gable::Plain } else { random.pick(plan.rules.gables) },
            hue: (number + random.int(0, 1) * 3) as u8,
            roof_hue: random.int(0, 11) as u8,
            bays: if roof == Roof::Ridged { 6 } else { 3 },
            side_bays: 4,
            ..Building::shed(if number == 0 { 3 } else { 2 })
        };
        let mut lot = plan.lot_on(Thing::Warehouse(building), patch, front, 0.08);
        if roof != Roof::Ridged {
            lot.size.x = random.range(1.3, 1.5);
        }
        settle(plan, patch, Cover::Paved, Zone::Industrial);
        plan.add(lot);
    }
}

fn settle(plan: &mut Plan, patch: Patch, cover: Cover, zone: Zone) {
    plan.claim(patch, cover);
    patch.spots().for_each(|at| plan.board.cells[at].zone = zone);
}

/// A strip of plots along a way.
#[derive(Clone, Copy)]
struct Row {
    patch: Patch,
    front: Side,
    length: i32,
    depth: i32,
}

/// Where a row stands in its town.
#[derive(Clone, Copy)]
struct Situation {
    heart: Vec2,
    /// Tall, with shops.
    is_high_street: bool,
    /// In storeys.
    tallest: u8,
}

/// The town's show front: its longest row at the water's edge, clear of the square at its `heart`.
pub fn waterfront(plan: &mut Plan, heart: Spot) {
    // Against one for each cell from the heart. A front that faces south is in the sun for most of the day.
    const LENGTH: i32 = 6;
    const FACING_WATER: i32 = 2;
    const SUNNY: i32 = 5;
    let mut random = plan.stream("waterfront");
    let faces_water = |row: &Row| {
        let before = |at: Spot| (2..=4).any(|out| plan.is(at + row.front.step() * out, |cell| !cell.is_land()));
        row.patch.spots().filter(|&at| before(at)).count() as i32
    };
    let square = Patch::new(heart, heart + 3).bounds().grown(-0.1);
    let rows = frontages(plan).into_iter().filter(|row| {
        (row.depth == 2 && row.length >= 4 && Side::SEAWARD.contains(&row.front))
            && !plan.hides_water(row.patch)
            && !plan.is_sunken(row.patch)
            && !row.patch.bounds().overlaps(&square)
            && !plan.composition.is_spoilt_by(&plan.massing(row.patch, LOW_EAVES))
    });
    let worth = |row: &Row| {
        let remoteness = ((row.patch.min + row.patch.end) / 2 - heart).abs().element_sum();
        Some(LENGTH * row.length + FACING_WATER * faces_water(row) + when(row.front == Side::South, SUNNY) - remoteness)
    };
    if let Some(row) = rows.best(worth) {
        let situation = Situation { heart: row.patch.bounds().centre(), is_high_street: true, tallest: 4 };
        build_row(plan, row, situation, &mut (random.int(0, 50) as u8), &mut random);
    }
}

/// Fills the frontages, best first: long and deep, facing the harbour, and near the `crossing`.
pub fn rows(plan: &mut Plan, crossing: Spot) {
    // Against one for each cell of its area.
    const SEAWARD: f64 = 9.0;
    const REMOTENESS: f64 = 0.5;
    let heart = middle(crossing);
    let mut random = plan.stream("rows");
    let mut hue = random.int(0, 50) as u8;
    let mut rows = frontages(plan);
    rows.retain(|row| {
        (Side::SEAWARD.contains(&row.front) || !plan.hides_water(row.patch)) && !plan.is_sunken(row.patch)
    });
    let worth = |row: &Row| {
        f64::from(row.length * row.depth) + when(Side::SEAWARD.contains(&row.front), SEAWARD)
            - REMOTENESS * row.patch.bounds().centre().distance(heart)
    };
    rows.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    for row in rows {
        if !plan.can_build(row.patch, row.front) {
            continue;
        }
        // Shallow plots and those with their backs to the harbour are as often left for gardens.
        let is_sparse = plan.board.lots.iter().filter(|lot| lot.building().is_some()).count() < FEWEST_HOUSES;
        let massing = plan.massing(row.patch, LOW_EAVES);
        // Rows that hide most of one another make a heap of roofs.
        let overlap = plan.composition.screening(&massing).max(plan.composition.eclipse(&massing));
        if plan.composition.is_spoilt_by(&massing)
            || massing.sunken(&plan.board.cells) > 0.3
            || overlap > if is_sparse { 0.75 } else { 0.42 }
        {
            continue;
        }
        let wanted = match (row.depth, Side::SEAWARD.contains(&row.front)) {
            (2, seaward) if is_sparse => row.length > 1 || (seaward && !plan.hides_water(row.patch)),
            (_, true) if is_sparse => row.length > 1,
            (2, _) if row.length == 1 && plan.hides_water(row.patch) => false,
            (2, true) => row.length > 1 || random.chance(0.4),
            (2, false) => row.length > 1 && random.chance(0.6),
            (_, seaward) => seaward && (2..=3).contains(&row.length) && random.chance(0.22),
        };
        if wanted {
            let street = plan.board.cells[row.patch.beside(row.front).min];
            let seaward = Side::SEAWARD.contains(&row.front);
            let is_high_street = (street.level == QUAY_LEVEL || street.is_road()) && street.way != Way::Lane && seaward;
            let stays_low = row.depth == 1 || !seaward || plan.hides_water(row.patch);
            build_row(
                plan,
                row,
                Situation { heart, is_high_street, tallest: if stays_low { 2 } else { 4 } },
                &mut hue,
                &mut random,
            );
        } else if row.depth == 2 {
            plan.claim(row.patch, Cover::Garden);
        }
    }
}

/// A row along the whole of a `patch` that is two deep, whatever it may hide.
pub fn terrace(plan: &mut Plan, patch: Patch, front: Side) {
    let mut random = plan.stream("terrace");
    let (row, heart) =
        (Row { patch, front, length: patch.size().dot(front.next().step().abs()), depth: 2 }, patch.bounds().centre());
    let mut hue = (random.int(0, 50) + patch.min.x) as u8;
    build_row(plan, row, Situation { heart, is_high_street: false, tallest: 3 }, &mut hue, &mut random);
}

/// Short rows on both sides of every way within `reach` of a village's `heart`.
pub fn village_rows(plan: &mut Plan, heart: Vec2, reach: f64) {
    let mut random = plan.stream("village rows");
    let mut hue = random.int(0, 50) as u8;
    let distance = |row: &Row| row.patch.bounds().centre().distance(heart);
    let mut rows = frontages(plan);
    rows.retain(|row| row.depth == 2 && (2..=3).contains(&row.length) && distance(row) < reach);
    rows.sort_by(|a, b| (distance(a) - f64::from(a.length)).total_cmp(&(distance(b) - f64::from(b.length))));
    for row in rows {
        if plan.can_build(row.patch, row.front) {
            let situation = Situation {
                heart,
                is_high_street: distance(&row) < reach * 0.5,
                tallest: if distance(&row) < 3.0 { 3 } else { 2 },
            };
            build_row(plan, row, situation, &mut hue, &mut random);
        }
    }
}

/// A house on its own, in a garden.
pub fn cottage(plan: &mut Plan, patch: Patch, front: Side, random: &mut Stream) {
    let size = vec2(random.range(1.15, 1.55), random.range(1.0, 1.25));
    let building = compose(plan.rules, size, random.pick(&[1, 2, 2]), random.int(0, 200) as u8, random);
    let centre = patch.bounds().centre() + front.vector() * (0.8 - size.y / 2.0);
    settle(plan, patch, Cover::Garden, Zone::Residential);
    plan.add(plan.lot(Thing::House(building), centre, front.vector(), size));
}

/// Every row that could be built, overlapping or not.
fn frontages(plan: &Plan) -> Vec<Row> {
    const LONGEST: i32 = 6;
    let mut rows = Vec::new();
    for (front, depth) in Side::ALL.into_iter().flat_map(|front| [(front, 2), (front, 1)]) {
        let strip = |first: Spot, length: i32| {
            Patch::spanning(first, first + front.next().step() * (length - 1) - front.step() * (depth - 1))
        };
        for first in
            Patch::BOARD.spots().filter(|&at| plan.is_free(at) && plan.is(at + front.step(), |way| way.is_way()))
        {
            let lengths = (1..=LONGEST).take_while(|&length| plan.can_build(strip(first, length), front));
            rows.extend(lengths.map(|length| Row { patch: strip(first, length), front, length, depth }));
        }
    }
    rows
}

fn build_row(plan: &mut Plan, row: Row, situation: Situation, hue: &mut u8, random: &mut Stream) {
    let Situation { heart, is_high_street, tallest } = situation;
    let rules = plan.rules;
    let (front, right) = (row.front.vector(), row.front.next().vector());
    let length = f64::from(row.length) - 2.0 * SETBACK;
    let left_corner =
        row.patch.bounds().centre() + front * (f64::from(row.depth) / 2.0 - SETBACK) - right * (length / 2.0);

    let count = (length / ((rules.widths.0 + rules.widths.1) / 2.0)).round().max(1.0) as usize;
    let shares: Vec<f64> = (0..count).map(|_| random.range(rules.widths.0, rules.widths.1)).collect();
    let stretch = length / shares.iter().sum::<f64>();
    let mut houses: Vec<Lot> = Vec::new();
    let first_trade = plan.stream("trades").int(0, 99) as usize;
    let (mut along, mut gaps) = (0.0, Vec::new());
    for width in shares.iter().map(|share| share * stretch) {
        let doorstep = left_corner + right * (along + width / 2.0);
        along += width;
        let remoteness = smoothstep(4.0, OUTSKIRTS + 1.5, doorstep.distance(heart));
        if doorstep.distance(heart) > OUTSKIRTS && count > 2 && gaps.is_empty() && random.chance(0.3) {
            gaps.push((doorstep - front * 0.45, width));
            continue;
        }
        let depth = if row.depth == 2 { random.range(1.3, 1.6) } else { 0.86 };
        let size = vec2(width.min(1.5), depth);
        let mut storeys = random.pick(rules.storeys);
        if is_high_street {
            storeys += u8::from(storeys == 2 && random.chance(0.9 - remoteness));
        } else {
            storeys = storeys.min(3) - u8::from(random.chance(remoteness * 0.7 + 0.1));
        }
        // Neighbours seldom share an eaves line.
        if houses.last().and_then(Lot::building).is_some_and(|next_door| next_door.storeys == storeys)
            && random.chance(0.6)
        {
            storeys = if storeys > 2 { storeys - 1 } else { storeys + 1 };
        }
        // On its own, a tall house would look like a tower.
        storeys = storeys.min(tallest).min(1 + count as u8);
        if rules.locale.is_of_a_piece() {
            storeys = storeys.min(rules.storeys.iter().copied().fold(1, u8::max));
        }
        // Neighbours never share a colour.
        *hue = hue.wrapping_add(random.int(1, 3) as u8);
        let mut building = compose(rules, size, storeys.max(1), *hue, random);
        building.trade = (is_high_street && storeys > 1 && random.chance(0.85 - 0.4 * remoteness))
            .then(|| TRADES[(first_trade + plan.board.lots.len() + houses.len()) % TRADES.len()]);
        let house = |building| plan.lot(Thing::House(building), doorstep - front * (depth / 2.0), front, size);
        while building.storeys > 2 && !plan.composition.admits(&house(building)) {
            building.storeys -= 1;
        }
        houses.push(house(building));
    }

    share_walls(&mut houses);

    let cover = if is_high_street { Cover::Paved } else { Cover::Garden };
    settle(plan, row.patch, cover, if is_high_street { Zone::Commercial } else { Zone::Residential });
    plan.claim(row.patch.beside(row.front).shifted(-row.front.step()), Cover::Paved);
    houses.into_iter().for_each(|house| plan.add(house));
    for (centre, width) in gaps {
        let tree = Thing::Tree(random.pick(rules.garden_trees));
        plan.stand(plan.lot(tree, centre, front, Vec2::splat(width.min(1.1) * 0.7)), 0.0, |cell| !cell.is_way());
    }
}

/// A house of a given size, in the local manner.
pub fn compose(rules: &ThemeRules, size: Vec2, storeys: u8, hue: u8, random: &mut Stream) -> Building {
    let (roof, ridge) = random.pick(rules.roofs);
    // A gable wider than it is deep would look squat.
    let ridge = if size.x > size.y * 1.05 { Ridge::Along } else { ridge };
    let shows_gable = (roof, ridge) == (Roof::Pitched, Ridge::Across);
    let bays = if size.x > 1.12 { 3 } else { 2 };
    let has_dormers = (roof, ridge) == (Roof::Pitched, Ridge::Along) && random.chance(rules.dormers);
    Building {
        storeys,
        roof,
        ridge,
        gable: if shows_gable && storeys > 1 { random.pick(rules.gables) } else { Gable::Plain },
        hue,
        roof_hue: random.int(0, 59) as u8,
        bays,
        side_bays: if size.y > 1.2 { 2 } else { 1 },
        door: random.int(0, i32::from(bays) - 1) as u8,
        party_walls: [0; 2],
        buried: [[0; 2]; 2],
        chimney: roof != Roof::Flat && random.chance(rules.chimneys),
        dormers: if has_dormers { bays - 1 } else { 0 },
        trade: None,
    }
}

/// Tells each house of a row, from left to right, how much of its side walls the neighbours hide.
fn share_walls(houses: &mut [Lot]) {
    for right in 1..houses.len() {
        let Ok([left, right]) = houses.get_disjoint_mut([right - 1, right]) else { continue };
        let touching = left.centre.distance(right.centre) < (left.size.x + right.size.x) / 2.0 + 0.1;
        if let (Thing::House(left), Thing::House(right), true) = (&mut left.thing, &mut right.thing, touching) {
            (left.party_walls[1], right.party_walls[0]) = (right.storeys + 1, left.storeys + 1);
        }
    }
}

/// A side wall has no windows where stairs, higher ground or the end of another row run along it.
pub fn bury_walls(plan: &mut Plan) {
    let Board { cells, lots, .. } = &mut plan.board;
    let blocks =
        Vec::from_iter(lots.iter().filter_map(|lot| Some((lot.footprint(), lot.base + lot.building()?.eaves()))));
    let skyline = |point: Vec2| {
        let ground = cells.get(point.floor().as_ivec2()).map_or(0.0, |cell| cell.height_at(point.fract_gl()));
        blocks.iter().find(|(footprint, _)| footprint.contains(point)).map_or(ground, |&(_, eaves)| eaves)
    };
    lots.iter_mut().filter(|lot| lot.building().is_some()).for_each(|lot| bury(skyline, lot));
}

fn bury(skyline: impl Fn(Vec2) -> f64, house: &mut Lot) {
    for (wall, hand) in [-1.0, 1.0].into_iter().enumerate() {
        let beside = |back: f64| {
            house.centre + house.right() * (hand * (house.size.x / 2.0 + 0.2)) + house.front * (back * house.size.y)
        };
        let depths = [[0.33, 0.15], [-0.15, -0.33]]
            .map(|half| skyline(beside(half[0])).max(skyline(beside(half[1]))) - house.base);
        if let Thing::House(building) | Thing::Warehouse(building) = &mut house.thing {
            building.buried[wall] = depths.map(|depth| ((depth / STOREY + 0.85) as u8).min(building.storeys));
        }
    }
}
