//! What is built on a landform: a fjord's waterfall, a caldera's stair, and a lagoon's houses on stilts.

use crate::geom::{Vec2, vec2};
use crate::grid::{BOARD, Cell, Climb, Cover, LEVEL, Lot, Patch, QUAY_LEVEL, Side, Spot, Terrain, Thing, Way, spot};
use crate::random::Stream;
use crate::themes::Landform;
use crate::world::features::housing::{self, compose};
use crate::world::harbour::landforms::{LEG, LEG_RISE, ledges};
use crate::world::harbour::levels::HIGHEST;
use crate::world::harbour::port::Port;
use crate::world::planning::choose::Choose;
use crate::world::planning::plan::{Plan, middle};

const WALK: f64 = 0.5;

pub fn build(plan: &mut Plan, port: &Port) {
    match (port.sketch.landform, port.sketch.zigzag) {
        (Some(Landform::Fjord), _) => {
            plan.find(|_, cell| cell.level > HIGHEST)
                .into_iter()
                .for_each(|at| plan.claim(Patch::single(at), Cover::Wild));
            waterfall(plan);
        }
        (Some(Landform::Lagoon), _) => stilts(plan, port.crossing.y - 1),
        (_, Some(foot)) => zigzag(plan, foot, port.crossing),
        _ => {}
    }
}

/// From the highest brink that faces the sea, and near the town.
fn waterfall(plan: &mut Plan) {
    const SIZE: Vec2 = vec2(0.96, 0.9);
    let brinks = plan.find(|_, cell| cell.level > HIGHEST).into_iter();
    let falls = brinks.flat_map(|at| Side::SEAWARD.map(|side| (at, side))).filter(|&(at, side)| {
        (1..=2).all(|out| plan.is(at + side.step() * out, Cell::is_water)) && at.min_element() > 0
    });
    let lot = |(at, side): (Spot, Side)| Lot {
        thing: Thing::Waterfall { height: f64::from(plan.board.cells[at].level) * LEVEL },
        centre: middle(at) + side.vector() * (0.5 + SIZE.y / 2.0),
        front: side.vector(),
        size: SIZE,
        base: 0.0,
    };
    if let Some(fall) = falls.map(lot).cheapest(|fall| fall.centre.distance(vec2(9.5, 3.0))) {
        plan.reserve(fall.footprint().grown(0.3));
        plan.show(fall, 0.1);
    }
}

/// Three legs from the quay to the rim, a row of houses on each ledge, and a promenade at the top.
fn zigzag(plan: &mut Plan, foot: Spot, crossing: Spot) {
    let flight = LEG_RISE / (LEG - 2);
    for (leg, toward) in (0..).zip([Side::East, Side::West, Side::East]) {
        for step in 0..LEG {
            let at = foot + spot(if toward == Side::East { step } else { LEG - 1 - step }, leg);
            let level = QUAY_LEVEL + leg * LEG_RISE + flight * (step - 1).max(0);
            let climb = (0 < step && step < LEG - 1).then_some(Climb { toward, rise: flight });
            plan.board.cells[at] = Cell { climb, ..Cell::bare(Terrain::Grass, level) };
            plan.pave(at, if climb.is_some() { Way::Stairs } else { Way::Lane });
            plan.show_ground(at);
        }
    }
    for (ledge, _) in ledges(foot, crossing) {
        Patch::new(ledge.min, ledge.end.with_y(ledge.min.y + 1)).spots().for_each(|at| plan.pave(at, Way::Square));
        housing::terrace(plan, Patch::new(ledge.min + Spot::Y, ledge.end), Side::South);
    }
    Patch::of(foot.x..foot.x + LEG, crossing.y - 1..crossing.y).spots().for_each(|at| plan.pave(at, Way::Square));
}

/// A boardwalk runs out from the quay at `wall`, and its branches have houses along their far sides.
fn stilts(plan: &mut Plan, wall: i32) {
    let mut random = plan.stream("stilts");
    let (x, wall) = (random.range(7.9, 9.0), f64::from(wall));
    let branches = [wall - random.range(3.0, 3.3), wall - random.range(6.4, 6.8)];
    let end = branches[1] - WALK / 2.0;
    plan.add(walk(vec2(x, wall), vec2(x, end)));
    plan.reserve(Patch::single(spot(x as i32, wall as i32)).bounds());
    for y in branches {
        let last = f64::from(BOARD) - random.range(0.4, 2.2);
        let reached = row(plan, vec2(x + WALK / 2.0 + 0.1, y + WALK / 2.0), last, &mut random);
        plan.add(walk(vec2(x + WALK / 2.0, y), vec2(reached, y)));
    }
    // A short spur the other way, toward the open water.
    let (y, first) = (branches[1], x - WALK / 2.0 - random.pick(&[1.6, 3.0]));
    row(plan, vec2(first, y + WALK / 2.0), x - WALK / 2.0, &mut random);
    plan.add(walk(vec2(x - WALK / 2.0, y), vec2(first, y)));
}

fn walk(from: Vec2, to: Vec2) -> Lot {
    let (front, length) = (to - from).normalize_and_length();
    Lot { thing: Thing::Boardwalk, centre: from.midpoint(to), front, size: vec2(WALK, length), base: 0.0 }
}

/// Houses eastward from a `corner`, as far as the `x` that is `last`. Returns where they end.
fn row(plan: &mut Plan, corner: Vec2, last: f64, random: &mut Stream) -> f64 {
    let (mut x, mut reached) = (corner.x, corner.x + 1.0);
    loop {
        let size = vec2(random.range(1.05, 1.45), random.range(1.15, 1.35));
        if x + size.x > last {
            return reached;
        }
        let building = compose(plan.rules, size, random.pick(&[1, 1, 2]), random.int(0, 200) as u8, random);
        let centre = vec2(x, corner.y) + size / 2.0;
        plan.add(Lot { thing: Thing::StiltHouse(building), centre, front: -Vec2::Y, size, base: 0.0 });
        reached = x + size.x;
        x = reached + random.pick(&[0.22, 0.22, 0.4, 0.9]);
    }
}
