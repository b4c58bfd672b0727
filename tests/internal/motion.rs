//! Films: loops have no seam, nothing pops into sight or runs through another, and what stands still is still.

use rayon::prelude::*;

use super::{grown_city, modelled, pixels, real_town, town, towns, with};
use crate::animation::{Film, KeyFrame, Motion, Script};
use crate::export::raster;
use crate::geom::{Bounds, Detail, Rgb, Vec2, Vec3, polygon, steps, vec2};
use crate::grid::Thing;
use crate::pipeline::{BoardCache, Picture, framing};
use crate::recipe::Recipe;
use crate::render::luminary;
use crate::scene::{Chunk, Part, SLAB_DEPTH, Shape};

fn frames(recipe: Recipe, motion: &[Motion], fps: u16) -> Vec<Recipe> {
    let film = Film::new(recipe, Script { motion: motion.iter().copied().collect(), fps, ..Script::default() });
    film.recipes(0..film.script.frames()).map(|(_, recipe)| recipe).collect()
}

fn drawn(recipe: &Recipe) -> Vec<Rgb> {
    pixels(&Picture::new(recipe).unwrap().drawing)
}

fn gap(one: Rgb, other: Rgb) -> u32 {
    one.channels().into_iter().zip(other.channels()).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

fn corners(chunk: &Chunk, part: &Part) -> Vec<Vec3> {
    match part.shape {
        Shape::Solid { corners, .. } => chunk.points(corners).collect(),
        Shape::Rod { ends, .. } => ends.into(),
        Shape::Ball { centre, .. } => vec![centre],
    }
}

#[test]
fn the_step_from_the_last_frame_to_the_first_is_no_larger_than_others() {
    use Motion::*;
    for (recipe, motion) in [
        (with(town("foo"), "landmark=windmill"), &[Life][..]),
        (with(real_town("seam 1"), "weather=rain time=night"), &[Life]),
        (with(real_town("seam 2"), "weather=clear event=festival time=dusk"), &[Life]),
        (with(town("seam 3"), "time=night"), &[Turn]),
        (town("seam 4"), &[Life, Turn, Day]),
    ] {
        let name = format!("{} {motion:?}", recipe.seed);
        let pictures: Vec<_> = frames(with(recipe, "size=240 lod=near"), motion, 3).par_iter().map(drawn).collect();
        let step = |(one, next): (&Vec<Rgb>, &Vec<Rgb>)| one.iter().zip(next).map(|(&a, &b)| gap(a, b)).sum::<u32>();
        let steps = Vec::from_iter(pictures.iter().zip(pictures.iter().cycle().skip(1)).map(step));
        let (seam, others) = steps.split_last().unwrap();
        assert!(*seam > 0 && seam <= others.iter().max().unwrap(), "{name}: {steps:?}");
    }
}

/// A step of a film would hide a small thing that jumps. Between these two moments nothing has time to move.
#[test]
fn the_end_of_life_is_its_beginning() {
    let weathers = ["clear", "storm", "snow", "rain"].into_iter().cycle().zip(0..12);
    let recipes =
        weathers.map(|(weather, seed)| with(real_town(&format!("end {seed}")), &format!("weather={weather}")));
    let fair = with(town("2"), "harbour=sands");
    assert!(modelled(&fair, Detail::Far).0.lots.iter().any(|lot| lot.thing == Thing::Wheel));
    Vec::from_iter(recipes.chain([fair, with(town("7"), "landmark=windmill"), with(real_town("7"), "landmark=mills")]))
        .into_par_iter()
        .enumerate()
        .for_each(|(number, recipe)| {
            let recipe = with(recipe, if number % 3 == 0 { "size=800 time=night" } else { "size=800" });
            let [end, start] = [0.999999, 0.0].map(|phase| drawn(&Recipe { phase: Some(phase), ..recipe.clone() }));
            let jumped = end.iter().zip(&start).filter(|&(&a, &b)| gap(a, b) > 90).count();
            // A dash of a reflection may come or go. The smallest thing that travels, a child, would change more.
            assert!(jumped < 20, "{jumped} pixels jump in {}", recipe.seed);
        });
}

#[test]
fn what_is_away_from_all_that_moves_keeps_its_pixels() {
    /// How far from a moving part its seams, and the faces that it shades as a whole, may reach: in pixels.
    const NEAR: f64 = 9.0;
    let cases =
        [(town("foo"), "az=180"), (town("calm 1"), "az=20 time=night"), (real_town("calm 2"), "weather=clear az=250")];
    for (recipe, options) in cases {
        // The sky and the sea move all over, so there is no sky, and the sea is found from the mask of what isn't.
        let recipes = frames(with(recipe, &format!("size=800 background=#123 {options}")), &[Motion::Life], 1);
        let camera = framing::camera(&recipes[0], &BoardCache::of(&recipes[0])).unwrap();
        let (view, sun) = (&camera.projection, luminary(recipes[0].minute).toward);
        let mut is_near = vec![false; 800 * 600];
        let mut mark = |area: Bounds| {
            let [from, to] =
                [area.min - NEAR, area.max + NEAR].map(|at| at.clamp(Vec2::ZERO, vec2(799.0, 599.0)).as_ivec2());
            (from.y..=to.y).for_each(|y| is_near[(y * 800 + from.x) as usize..=(y * 800 + to.x) as usize].fill(true));
        };
        for recipe in &recipes {
            let (board, chunk) = modelled(recipe, Detail::Near);
            for at in crate::grid::Patch::BOARD.spots().filter(|&at| !board.cells[at].is_land()) {
                mark(
                    crate::grid::Patch::single(at)
                        .bounds()
                        .corners()
                        .map(|at| view.point(at.extend(0.0)))
                        .into_iter()
                        .collect(),
                );
            }
            for part in chunk.parts.iter().filter(|part| part.moves) {
                let own = corners(&chunk, part);
                let ground = |at: Vec3| board.cells.get(at.truncate().as_ivec2()).map_or(0.0, |cell| cell.height());
                let mut ray = steps(0.0, 12.0, 60).map(|far| Vec::from_iter(own.iter().map(|&at| at - sun * far)));
                let above = ray.by_ref().take_while(|shadow| shadow.iter().any(|&at| at.z > ground(at) - 0.5));
                above.for_each(|shadow| mark(shadow.into_iter().map(|at| view.point(at)).collect()));
            }
            for lamp in chunk.lamps.iter().filter(|lamp| lamp.moves && recipe.minute != Recipe::default().minute) {
                let (beam, spread) = lamp.beam.map_or((Vec3::ZERO, 0.0), |beam| (beam, 1.1));
                for along in steps(0.0, 1.0, 12) {
                    let reach = lamp.reach.max(lamp.halo).max(spread * along) * view.magnification();
                    mark(Bounds::around(view.point(lamp.position + beam * along), Vec2::splat(reach)));
                }
            }
        }
        let pictures: Vec<_> = recipes.par_iter().map(drawn).collect();
        let is_steady = |place: usize| pictures.iter().all(|picture| picture[place] == pictures[0][place]);
        let away =
            Vec::from_iter((0..is_near.len()).filter(|&place| !is_near[place] && pictures[0][place] != Rgb(0x112233)));
        let restless =
            Vec::from_iter(away.iter().filter(|&&place| !is_steady(place)).map(|place| (place % 800, place / 800)));
        assert!(away.len() > 30_000 && restless.is_empty(), "{options}: of {}, {restless:?} change", away.len());
        assert!((0..is_near.len()).filter(|&place| !is_steady(place)).count() > 5_000, "{options}: little moves");
    }
}

#[test]
fn a_turn_has_one_scale_and_one_axis_and_crops_nothing() {
    let cases = [
        town("foo"),
        with(real_town("turn 1"), "size=1920x1080 title=Hello"),
        with(town("turn 2"), "size=500x900"),
        grown_city(),
    ];
    for recipe in cases {
        let recipes = frames(recipe, &[Motion::Turn], 6);
        let cache = BoardCache::of(&recipes[0]);
        let (region, mut seen) = (cache.region, Vec::new());
        let mut points = Vec::from_iter(region.extent().corners().map(|corner| corner.extend(-SLAB_DEPTH)));
        for chunk in cache.model(&Vec::from_iter(region.boards()), Detail::Mid) {
            let shift = (chunk.origin - region.origin()).as_dvec2().extend(0.0);
            points.extend(chunk.parts.iter().flat_map(|part| corners(&chunk, part)).map(|point| point + shift));
        }
        for recipe in &recipes {
            let camera = framing::camera(recipe, &cache).unwrap();
            let view = &camera.projection;
            let cropped = points.iter().find(|&&point| !camera.frame().contains(view.point(point)));
            assert_eq!(cropped, None, "{} at {}", recipe.seed, recipe.azimuth);
            let [foot, head] =
                [0.0, 1.0].map(|z| view.point(region.extent().centre().extend(z)).map(|at| (at * 1e3).round()));
            seen.push((foot, head, framing::detail(recipe, &camera)));
        }
        seen.dedup();
        assert_eq!(seen.len(), 1, "{seen:?}");
    }
}

/// Motion dies away as a step is halved again and again, and a jump doesn't.
#[test]
fn the_sky_never_jumps_in_a_turn() {
    const SUSPECTS: usize = 12;
    for options in ["time=night", "time=golden title=Hello size=320x140", "time=night title=Hello align=bottom"] {
        let turning = frames(with(town("sky"), &format!("size=320 {options}")), &[Motion::Turn], 1).swap_remove(0);
        let cache = BoardCache::of(&turning);
        let sky = |azimuth: f64| {
            let recipe = Recipe { azimuth: azimuth % 360.0, ..turning.clone() };
            let shot = framing::shot(&recipe, &cache).unwrap();
            let mut view = crate::pipeline::view(&recipe, shot.camera, Detail::Near, cache.region.extent());
            (view.has_ground, view.overlays.title, view.overlays.calm) = (false, shot.title, shot.calm);
            pixels(&crate::render::draw(&[], &view))
        };
        let changed = |one: &[Rgb], other: &[Rgb]| one.iter().zip(other).filter(|&(&a, &b)| gap(a, b) > 60).count();
        let skies: Vec<_> = (0..360).into_par_iter().map(|degree| sky(degree.into())).collect();
        let step = |degree: usize| changed(&skies[degree % 360], &skies[(degree + 1) % 360]) as i64;
        let mut degrees = Vec::from_iter(0..360);
        degrees.sort_by_cached_key(|&degree| step(degree + 359) + step(degree + 1) - 2 * step(degree));
        degrees[..SUSPECTS].par_iter().for_each(|&degree| {
            let [mut from, mut to] = [degree, degree + 1].map(|end| (end as f64, skies[end % 360].clone()));
            for _ in 0..10 {
                let middle = f64::midpoint(from.0, to.0);
                let middle = (middle, sky(middle));
                let is_earlier = changed(&from.1, &middle.1) > changed(&middle.1, &to.1);
                *if is_earlier { &mut to } else { &mut from } = middle;
            }
            // A star leaves at one edge as it comes in at the other.
            let jumped = changed(&from.1, &to.1);
            assert!(jumped < 10, "{options}: {jumped} pixels jump at {}", from.0);
        });
    }
}

#[test]
fn a_day_passes_every_hour_once_and_lingers_at_dawn_and_dusk() {
    let minutes = Vec::from_iter(frames(town("foo"), &[Motion::Day], 40).iter().map(|recipe| recipe.minute));
    assert!(minutes[0] == 15 * 60 && minutes.is_sorted_by_key(|minute| (minute + 9 * 60) % (24 * 60)), "{minutes:?}");
    let frames_in = |hour: u16| minutes.iter().filter(|&minute| minute / 60 == hour).count();
    assert!((0..24).all(|hour| frames_in(hour) > 0), "{minutes:?}");
    assert!([5, 19].into_iter().all(|twilight| frames_in(twilight) > 2 * frames_in(12).max(frames_in(1))));
}

/// Each car's body, in plan.
fn cars(recipe: &Recipe, phase: f64) -> Vec<Vec<Vec2>> {
    let (board, chunk) = modelled(&Recipe { phase: Some(phase), ..recipe.clone() }, Detail::Mid);
    let is_a_car = |part: &&Part| {
        (0..board.lots.len()).any(|lot| part.owner == Some(board.mask(lot)) && board.lots[lot].thing.kind() == "car")
    };
    let plans = chunk
        .parts
        .iter()
        .filter(is_a_car)
        .map(|part| Vec::from_iter(corners(&chunk, part).iter().map(|at| at.truncate())));
    let bodies = plans.filter(|plan| plan.len() == 8 && plan[0].distance(plan[2]) > 0.58);
    bodies.map(|mut plan| polygon::hull(&mut plan).to_vec()).collect()
}

#[test]
fn cars_neither_pop_into_sight_nor_meet() {
    const MOMENTS: usize = 24;
    let driven = |recipe: &Recipe| {
        let moments = Vec::from_iter((0..MOMENTS).map(|moment| cars(recipe, moment as f64 / MOMENTS as f64)));
        let mut farthest = 0.0;
        for (before, now) in moments.iter().zip(moments.iter().cycle().skip(1)) {
            assert_eq!(before.len(), now.len());
            for (index, car) in now.iter().enumerate() {
                let gaps = before.iter().map(|other| polygon::centre(other).distance(polygon::centre(car)));
                farthest = gaps.fold(f64::MAX, f64::min).max(farthest);
                assert!(
                    !now[..index].iter().any(|other| polygon::overlap(car, other, 0.02)),
                    "{}: {car:?}",
                    recipe.seed
                );
            }
        }
        assert!(farthest < 0.7, "{}: a car leaps {farthest}", recipe.seed);
        farthest > 0.2
    };
    let with_traffic = towns(6).into_par_iter().chain([grown_city()]).filter(driven).count();
    assert!(with_traffic >= 10, "{with_traffic}");
}

#[test]
fn in_most_towns_a_boat_sails_and_people_walk() {
    let travels = |recipe: &Recipe| {
        let [(board, early), (_, late)] =
            [0.1, 0.5].map(|phase| modelled(&Recipe { phase: Some(phase), ..recipe.clone() }, Detail::Near));
        let place = |chunk: &Chunk, lot: usize| {
            chunk.parts.iter().find(|part| part.owner == Some(board.mask(lot))).map(|part| corners(chunk, part)[0])
        };
        let has_gone =
            |lot: usize, far: f64| place(&early, lot).zip(place(&late, lot)).is_some_and(|(a, b)| a.distance(b) > far);
        let any = |kind: &str, far| {
            (0..board.lots.len()).any(|lot| board.lots[lot].thing.kind() == kind && has_gone(lot, far))
        };
        [any("boat", 0.5), any("person", 0.3)]
    };
    let found: Vec<[bool; 2]> = towns(40).par_iter().map(travels).collect();
    let [sailing, walking] = [0, 1].map(|kind| found.iter().filter(|found| found[kind]).count());
    assert!(sailing >= 72 && walking >= 76, "of 80, {sailing} and {walking}");
}

#[test]
fn repainting_what_changed_gives_the_pixels_of_painting_it_all() {
    for options in [
        "time=night weather=rain",
        "weather=clear zoom=3",
        "weather=fog title=Hello",
        "background=none",
        "style=hatch",
        "style=mask",
    ] {
        let recipes = frames(with(real_town("tiles"), &format!("size=403x301 lod=near {options}")), &[Motion::Life], 1);
        let drawing = |number: usize| Picture::new(&recipes[number]).unwrap().drawing;
        let repainted = KeyFrame::new(&drawing(0)).repaint(&drawing(1));
        assert!(repainted == raster::rasterise(&drawing(1), 0..301), "{options}");
    }
}
